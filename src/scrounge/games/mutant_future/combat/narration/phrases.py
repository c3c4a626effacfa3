"""What an event comes to, in the few words that a headline and its working share."""

from collections.abc import Callable, Sequence

from scrounge.games.mutant_future.combat.model import events as it
from scrounge.games.mutant_future.rules.vocabulary import ROUND, WORDS
from scrounge.games.wasteland.combat.events import Fled, Seen
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.kit.clock import MINUTE, duration
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.names import counted, listed

Names = Callable[[str], str]
_LOSSES = {
    "dropped": "drops {name}",
    "stolen": "loses {name}",
    "ruined": "has {name} ruined",
    "drained": "has {name} drained of power",
}


class Vanished(Seen, frozen=True):
    """They have got away, where there was no fight to get away from."""


def as_told(scene: Scene, events: Sequence[Event]) -> list[Event]:
    return [Vanished(each.who) if isinstance(each, Fled) and not scene.one(Fight) else each for each in events]


def lasting(seconds: int) -> str:
    """Part of a round counts as one."""
    return counted(-(-seconds // ROUND), "round") if seconds < 10 * MINUTE else duration(seconds)


def state_of(event: it.Started | it.Ended) -> str:
    statuses = event.statuses or (event.ailments if isinstance(event, it.Ended) else ())
    return listed(WORDS.condition(status).name for status in statuses) or f"under {event.name}"


def in_brief(event: Seen) -> str:
    match event:
        case it.Saved():
            return f"{'saves' if event.saved else 'fails a save'} against {event.against}"
        case it.Unaffected() | it.Wounded(damage=0):
            return "unharmed"
        case it.Healed():
            return f"regains {event.points}"
        case it.Started():
            pool = f", with {counted(event.pool, 'point')}" * bool(event.pool)
            return f"{state_of(event)}{f' for {lasting(event.seconds)}' if event.seconds else ''}{pool}"
        case it.SetOff():
            return event.name
        case it.Astray(wasted=True):
            return "confused, and wastes the attack"
        case it.Lost():
            return _LOSSES[event.how].format(name=event.name)
        case it.Reverted():
            return f"loses {event.name} for good"
        case it.Mutating():
            return "starts to change"
        case it.Unfelt():
            return "is hurt, and feels nothing"
        case Fled():
            return "gets away"
        case Vanished():
            return "vanishes, and turns up elsewhere"
        case it.Ended():
            return f"no longer {state_of(event)}"
        case it.Died():
            return "dead"
    return ""
