"""Moving the game clock."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.kit.clock import DAY, HOUR, MINUTE, duration, moment
from scrounge.kit.commands import Action, Facts, title_of
from scrounge.kit.forms import Ask, fields_of
from scrounge.kit.records import Character, Owed
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World


class Wait(Action, frozen=True, kw_only=True):
    """Let time pass, on the road or otherwise busy."""

    verb = "wait"
    title = "Let time pass"
    page = "camp"
    passed = "The clock has moved since you looked, so no more time has passed."
    usual: ClassVar[int] = 0
    """The seconds that pass if no time is given."""

    hours: Annotated[float, Ask("Hours", arg=True, low=0, high=1_000)] = 0
    days: Annotated[int, Ask("Days", low=0, high=365)] = 0
    minutes: Annotated[int, Ask("Minutes", low=0, high=1_000)] = 0

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return world.clock

    def apply(self, scene: Scene) -> Facts:
        seconds = self.days * DAY + round(self.hours * HOUR) + self.minutes * MINUTE or self.usual
        if not seconds:
            raise Refusal("Say for how long, in hours, days or minutes.", field="hours")
        resting = self.resting(scene)
        what = "The party rests for" if resting else "Time passes:"
        scene.say(f"{what} {duration(seconds)}. It is {moment(scene.clock + seconds)}.")
        scene.advance(seconds, resting=resting)
        return {"clock": moment(scene.clock)}

    def resting(self, scene: Scene) -> list[str]:
        return []


class Rest(Wait, frozen=True, kw_only=True):
    """Let time pass with the whole party at rest: 8 hours, unless given."""

    verb = "rest"
    title = "Rest"
    usual = 8 * HOUR

    def resting(self, scene: Scene) -> list[str]:
        return [who.id for who in scene.all(Character) if who.side != "foe"]


class Decline(Action, frozen=True, kw_only=True):
    """Turn down a player's request for time."""

    verb = "decline"
    open_to = "owed"

    request: str

    def apply(self, scene: Scene) -> None:
        scene.say(f"Not now, says the GM: {self.request}.")


def ask_for_time(scene: Scene, action: Action) -> None:
    """Put a player's action before the GM, who alone moves the clock."""
    request = _described(action, scene.seen_by(SCREEN))[:500]
    text = f"{scene.seat.name or 'A player'} asks for time: {request}"
    if any(owed.name == text for owed in scene.all(Owed)):
        raise Refusal("You have asked for that already. It waits for the GM.")
    owed = scene.offer(None, text, {"Allow": action, "Not now": Decline(request=request)})
    allow, decline = owed.options
    scene.change(owed, options=(structs.replace(allow, faces=scene.dice.typed.put_by()), decline))
    scene.say(f"{text}. It waits for the GM.")


def drop_requests(scene: Scene, *verbs: str) -> None:
    """Those for time to do these, which the GM has overtaken."""
    for owed in scene.all(Owed):
        if [each.verb for each in owed.options[1:]] == [Decline.key()] and owed.options[0].verb in verbs:
            scene.remove(owed)


def _described(action: Action, table: World) -> str:
    """'Work out (Humming box, Bramble, tries 20)'."""
    parts = []
    for field in fields_of(type(action)):
        if (value := getattr(action, field.name)) != field.default:
            if field.ask.pick:
                parts += [table.holder_name(id) for id in (value if field.many else [value])]
            else:
                parts.append(field.label.lower() if value is True else f"{field.label.lower()} {value}")
    details = ", ".join(filter(None, parts))
    return f"{title_of(type(action))} ({details})" if details else title_of(type(action))
