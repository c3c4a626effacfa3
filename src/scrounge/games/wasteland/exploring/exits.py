"""The ways out of a room, with what can be done at each."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from scrounge.games.wasteland.exploring.doors import Force, Listen, OpenWith, PickLock
from scrounge.games.wasteland.exploring.game import exploring_rules
from scrounge.games.wasteland.exploring.moving import Go
from scrounge.games.wasteland.exploring.party import at_hand, played
from scrounge.games.wasteland.exploring.records import Way, the_chart
from scrounge.games.wasteland.exploring.ruin import Ruin
from scrounge.games.wasteland.exploring.secrets import beyond, numbered, warning
from scrounge.games.wasteland.exploring.tasks import task_button
from scrounge.games.wasteland.sites.room import DOOR_STRENGTHS, STUCK
from scrounge.kit.buttons import button
from scrounge.kit.records import Item
from scrounge.kit.views import Button
from scrounge.kit.world import World
from scrounge.names import capitalized

_MOST_GADGETS = 2
_ORDINALS = {1: "2nd", 2: "3rd"}


class Exit(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    leads: str
    """Where to, as far as the seat knows."""
    note: str = ""
    warning: str = ""
    """For the GM."""
    new: bool
    go: Button | None = None
    buttons: Sequence[Button] = ()


def exits(world: World, room: str, ruin: Ruin | None) -> list[Exit]:
    """The unexplored come first. Only the GM has the ruin."""
    leads = beyond(world, ruin, room) if ruin else {}
    ways = sorted((way for way in the_chart(world).ways if way.room == room), key=lambda way: way.to is not None)
    found, kept = [], dict[str, Button]()
    for way in ways:
        there = None if way.to is None else known.name if (known := world.record(way.to)) else "Outside"
        heard = the_chart(world).heard.get(way.key, "") if way.to is None else ""
        bar = f"{DOOR_STRENGTHS[way.strength].capitalize()}: {way.bar}" if way.bar else ""
        found.append(
            Exit(
                key=way.key,
                name=_told_apart(way, ways),
                leads=capitalized(numbered(leads.get(way.key))) if ruin else there or "Unexplored",
                note=". ".join(filter(None, (bar, heard))),
                warning=warning(world, leads.get(way.key)),
                new=way.to is None,
                go=None if way.bar or not played(world) else button(world, Go, "Go", way=way.key),
                buttons=list(_at_the_door(world, way, kept, heard=bool(heard))) if at_hand(world, room) else (),
            )
        )
    return found


def _told_apart(way: Way, ways: Sequence[Way]) -> str:
    """A corridor has many a south door: 'South door, 2nd from the west'."""
    alike = sorted((each for each in ways if each.name == way.name), key=lambda each: each.at)
    if len(alike) == 1 or len({each.at for each in alike}) < len(alike):
        return way.name
    place, (across, down) = (
        alike.index(way),
        (abs(far - near) for near, far in zip(alike[0].at, alike[-1].at, strict=True)),
    )
    if across < down:
        place = sorted(alike, key=lambda each: each.at[::-1]).index(way)
    first, last = ("north", "south") if across < down else ("west", "east")
    if place in (0, len(alike) - 1):
        return f"{way.name}, {last if place else first} end"
    return f"{way.name}, {_ORDINALS.get(place, f'{place + 1}th')} from the {first}"


def _at_the_door(world: World, way: Way, kept: dict[str, Button], *, heard: bool) -> Iterator[Button]:
    """A corridor has many doors, and the chance of hearing is the same at each."""
    if way.bar:
        yield task_button(world, Force, way=way.key)
        if way.strength != STUCK:
            yield task_button(world, PickLock, way=way.key)
        carried = (item for who in at_hand(world, way.room) for item in world.held_by(Item, who.id))
        gadgets = {world.name(item): item.id for item in carried if exploring_rules(world).opens_doors(item)}
        for name, id in list(gadgets.items())[:_MOST_GADGETS]:
            yield button(world, OpenWith, name, way=way.key, item=id)
    if way.to is None and way.kind == "door" and not heard:
        listen = kept["listen"] = kept.get("listen") or task_button(world, Listen, way=way.key)
        yield structs.replace(listen, args=listen.args | {"way": way.key})
