"""A ruin as the GM knows it: its rooms, and the passages between them."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from scrounge.games.wasteland.exploring.records import OUTSIDE, the_chart, the_delve
from scrounge.games.wasteland.maps.features import Square, Wall
from scrounge.games.wasteland.plans import plan as plans
from scrounge.games.wasteland.plans.plan import Plan, Space
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Room, plan_of, rooms_of
from scrounge.kit.world import World


class Side(NamedTuple):
    room: str
    level: int
    square: Square


class Step(NamedTuple):
    """A door, a gap or a stair, taken in one direction."""

    passage: int
    near: Side
    far: Side
    kind: str
    wall: Wall | None = None


class Ruin:
    def __init__(self, world: World, site: Site, plan: Plan) -> None:
        self.world, self.site, self.plan = world, site, plan
        rooms = rooms_of(world, site)
        drawn = tuple((room.space, room.id) for room in rooms if room.space is not None)
        self._spaces = {id: plan.rooms[at] for at, id in drawn}
        self._ids = _with_the_removed(plan, dict(drawn))
        self.steps = list(_steps(plan, self._ids))
        self.annexes: dict[str, str] = {}
        """Each room that is on no plan, with the one that stands for it on the map."""
        for room in rooms:
            if room.space is None and drawn:
                self._annex(room, next((id for id in room.exits if id in self._spaces), drawn[0][1]))

    def _annex(self, room: Room, host: str) -> None:
        self._spaces[room.id] = space = self._spaces[host]
        self.annexes[room.id] = self.annexes.get(host, host)
        one, other = (Side(id, space.floor, space.middle) for id in (host, room.id))
        self.steps += [Step(-room.number, one, other, "annex"), Step(-room.number, other, one, "annex")]

    def room(self, id: str) -> Room | None:
        """As it is now. There is none outside."""
        return self.world.get(Room, id) if id in self._spaces else None

    def rooms(self) -> list[Room]:
        return [self.world.get(Room, id) for id in self._spaces]

    def space(self, id: str) -> Space | None:
        return self._spaces.get(id)

    def room_at(self, level: int, square: Square) -> str:
        at = self.plan.room_at(level, square)
        return OUTSIDE if at is None else self._ids.get(at, OUTSIDE)

    def is_entered(self, id: str) -> bool:
        return not (room := self.room(id)) or room.entered

    def barring(self, step: Step) -> Room | None:
        """The room whose door stands in the way."""
        rooms = filter(None, (self.room(step.far.room), self.room(step.near.room)))
        return next((room for room in rooms if room.door and not (room.door.forced or room.entered)), None)

    def is_secret(self, step: Step) -> bool:
        return step.kind == "secret door" and step.passage not in the_chart(self.world).passages

    def is_free(self, step: Step) -> bool:
        return not (self.is_secret(step) or self.barring(step))

    def out_of(self, room: str) -> Iterator[Step]:
        return (step for step in self.steps if step.near.room == room)

    def routes(self, start: str, may_take: Callable[[Step], bool]) -> dict[str, list[Step]]:
        """The shortest to each room that can be reached, nearest first."""
        routes: dict[str, list[Step]] = {start: []}
        waiting = deque([start])
        while waiting:
            for step in self.out_of(room := waiting.popleft()):
                if step.far.room not in routes and may_take(step):
                    routes[step.far.room] = [*routes[room], step]
                    waiting.append(step.far.room)
        return routes

    def known_routes(self, start: str) -> dict[str, list[Step]]:
        """They depend on nothing that the party has not seen."""
        known = the_chart(self.world).passages
        return self.routes(start, lambda step: step.passage in known and self.is_entered(step.far.room))


def the_ruin(world: World) -> Ruin:
    """For a scene, or the GM's world."""
    site = world.get(Site, the_delve(world).site)
    plan = plan_of(world, site)
    assert plan
    return Ruin(world, site, plan)


def _with_the_removed(plan: Plan, ids: dict[int, str]) -> dict[int, str]:
    """The space of a room that the GM has removed is part of a neighbour."""
    for _ in range(len(plan.rooms) - len(ids)):
        for at, space in enumerate(plan.rooms):
            if beside := [it for it in space.exits if it in ids and plan.rooms[it].floor == space.floor]:
                ids.setdefault(at, ids[beside[0]])
    return ids


def _steps(plan: Plan, rooms: dict[int, str]) -> Iterator[Step]:
    ids = {plans.OUTSIDE: OUTSIDE, **rooms}
    passages = [
        *((it.rooms, (it.floor, it.floor), it.squares, it.kind, it.wall) for it in plan.doors),
        *((it.rooms, it.floors, (it.square, it.square), "stairs", None) for it in plan.stairs),
    ]
    for at, (spaces, levels, squares, kind, wall) in enumerate(passages):
        if all(each in ids for each in spaces) and ids[spaces[0]] != ids[spaces[1]]:
            one, other = (Side(ids[spaces[end]], levels[end], squares[end]) for end in (0, 1))
            yield from (Step(at, one, other, kind, wall), Step(at, other, one, kind, wall))
