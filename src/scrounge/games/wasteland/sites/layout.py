"""Which rooms a site has, and where each lies."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.wasteland.plans.drawing import draw_plan
from scrounge.games.wasteland.plans.plan import Plan
from scrounge.games.wasteland.plans.wanted import Layout, Lock, Role, Wanted
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Room, SitePlan, plan_id, rooms_of
from scrounge.games.wasteland.sites.tables import Blueprint, RoomKind, room_kind
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

MOST_ROOMS = 40
_MOST_WANTED = 36
"""The plan adds corridors and stairwells."""
_FEWEST_FOR_A_SECRET = 6
_PLAIN = ("entrance", "room", "room", "room")


class Chosen(NamedTuple):
    kind: RoomKind
    door: Lock = "door"
    collapsed: bool = False


def choose_rooms(world: World, blueprint: Blueprint, dice: Dice) -> list[Chosen]:
    """The first is the way in. The last has the cache, and is locked or hidden."""
    kinds = [
        room_kind(world, name)
        for fewest, most, name in blueprint.wanted()
        for _ in range(fewest + dice.die(most - fewest + 1) - 1)
    ]
    kinds += [room_kind(world, name) for name in _PLAIN[len(kinds) :]]
    while len(kinds) > _MOST_WANTED:
        kinds.pop(max(range(1, len(kinds) - 1), key=lambda at: kinds.count(kinds[at])))
    first, *middle, last = kinds
    secret = last.size in ("small", "medium") and len(kinds) > _FEWEST_FOR_A_SECRET and dice.die(6) == 1
    inner = [_in_its_state(kind, dice) for kind in middle]
    return [Chosen(first), *inner, Chosen(last, "secret door" if secret else "locked door")]


def _in_its_state(kind: RoomKind, dice: Dice) -> Chosen:
    """One in six is barred, and one in twelve has partly fallen in."""
    if kind.role not in ("room", "closet", "back") or kind.furniture in ("yard", "garden"):
        return Chosen(kind)
    roll = dice.die(12)
    return Chosen(kind, "locked door" if roll <= 2 else "door", collapsed=roll == 12 and kind.size != "small")


def plan_for(layout: Layout, chosen: Sequence[Chosen], dice: Dice) -> Plan:
    def role(at: int, kind: RoomKind) -> Role:
        if not at:
            return "entrance"
        if kind.role == "entrance":
            return "front"
        return "back" if at == len(chosen) - 1 and kind.role != "closet" else kind.role

    wanted = [
        Wanted(
            kind=kind.id,
            size=kind.size,
            role=role(at, kind),
            floor=kind.floor if at else 0,
            furniture=kind.furniture,
            door=door,
            collapsed=collapsed,
        )
        for at, (kind, door, collapsed) in enumerate(chosen)
    ]
    return draw_plan(layout, wanted, dice)


def drawn_to_size(layout: Layout, chosen: list[Chosen], dice: Dice) -> tuple[list[Chosen], Plan]:
    """Where its corridors would take a site past the most rooms, it loses some of its commonest."""
    while (over := len((plan := plan_for(layout, chosen, dice)).rooms) - MOST_ROOMS) > 0:
        kinds = [each.kind for each in chosen]
        spare = sorted(range(1, len(kinds) - 1), key=lambda at: kinds.count(kinds[at]))[-over:]
        chosen = [each for at, each in enumerate(chosen) if at not in spare]
    return chosen, plan


def use_of(plan: Plan, space: int, chosen: Sequence[Chosen], blueprint: Blueprint | None) -> str:
    if space < len(chosen):
        return chosen[space].kind.id
    added = plan.rooms[space].kind
    return blueprint.way if blueprint and blueprint.way and added != "stairwell" else added


def key_order(plan: Plan) -> list[int]:
    """As a party might walk it: a floor at a time, and the rooms off a corridor before the next corridor."""

    def walk(space: int, seen: set[int]) -> Iterator[int]:
        seen.add(space)
        yield space
        for beyond in sorted(
            plan.rooms[space].exits, key=lambda it: (len(plan.rooms[it].exits) > 2, plan.rooms[it].middle)
        ):
            if beyond not in seen:
                yield from walk(beyond, seen)

    walked = list(dict.fromkeys((*walk(plan.entrance, set()), *range(len(plan.rooms)))))
    levels = list(dict.fromkeys(plan.rooms[space].floor for space in walked))
    return sorted(walked, key=lambda space: levels.index(plan.rooms[space].floor))


def lay_out(scene: Scene, site: Site, plan: Plan, rooms: dict[int, Room]) -> list[Room]:
    """Store a plan, and a room for each of its spaces, numbered and joined as it has them."""
    scene.put(SitePlan(id=plan_id(site), name=f"Plan of {site.name}", site=site.id, plan=plan))
    stored = {
        space: scene.put(structs.replace(rooms[space], number=number, space=space, floor=plan.rooms[space].floor))
        for number, space in enumerate(key_order(plan), 1)
    }
    for space, room in stored.items():
        exits = sorted((stored[each] for each in plan.rooms[space].exits), key=lambda each: each.number)
        scene.change(room, exits=tuple(each.id for each in exits))
    return rooms_of(scene, site)
