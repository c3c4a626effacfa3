"""What came of a deed, in a few words: 'Bramble hits Rat 1: 7 damage, dead'."""

from collections.abc import Iterable, Sequence

from scrounge.games.mutant_future.combat.model import events as it
from scrounge.games.mutant_future.combat.narration.phrases import Names, as_told, in_brief
from scrounge.games.wasteland.combat.events import Seen
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.names import listed

_VERBS = ("is ", "regains ", "saves ", "fails ", "drops ", "loses ", "has ", "starts ", "gets ", "vanishes")
"""What came of it follows a name with no colon, if it starts with one of these."""


def headline(scene: Scene, events: Sequence[Event], otherwise: str = "", seen: str = "") -> None:
    """If nothing came of it, the GM hears `otherwise`, and players `seen`."""
    table, events = scene.seen_by(SCREEN), as_told(scene, events)
    if full := _gist(events, scene.holder_name) or otherwise:
        known = _gist(filter(None, (event.as_known(table) for event in events)), scene.holder_name)
        scene.headline(known or seen, gm=full)


def _gist(events: Iterable[Event], name: Names) -> str:
    """Each who was aimed at or touched, with what it came to. Those who fared alike are told together."""
    openings: dict[str, str] = {}
    damage: dict[str, int] = {}
    besides: dict[str, list[str]] = {}
    for event in events:
        if isinstance(event, it.Attacked):
            verb = "hits" if event.hit else "misses"
            if event.hit or event.target not in openings:
                openings[event.target] = (
                    f"{name(event.who)} {verb} {name(event.target) if event.target else 'the spot'}"
                )
        elif isinstance(event, Seen) and ((note := in_brief(event)) or isinstance(event, it.Wounded)):
            openings.setdefault(event.who, name(event.who))
            besides.setdefault(event.who, []).append(note)
            damage[event.who] = damage.get(event.who, 0) + (event.damage if isinstance(event, it.Wounded) else 0)
    notes = {who: [f"{damage[who]} damage" * bool(damage[who]), *dict.fromkeys(besides[who])] for who in besides}
    alike: dict[tuple[str, str], list[str]] = {}
    for who, opening in openings.items():
        came_to = ", ".join(filter(None, notes.get(who, ())))
        alike.setdefault((came_to, who * (opening != name(who))), []).append(opening)
    return "; ".join(_clause(all_, came_to, bool(struck)) for (came_to, struck), all_ in alike.items())


def _clause(openings: Sequence[str], came_to: str, struck: bool) -> str:
    """'Moss is hurt', but 'Rat hits Moss: hurt' and 'Moss: 3 damage'."""
    if came_to.startswith(_VERBS) and len(openings) == 1 and not struck:
        return f"{openings[0]} {came_to}"
    return ": ".join(filter(None, (listed(openings), came_to.removeprefix("is "))))
