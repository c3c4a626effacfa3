"""Into a ruin, about it and out again."""

from collections.abc import Sequence
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring import visiting
from scrounge.games.wasteland.exploring.charting import key_of
from scrounge.games.wasteland.exploring.going import lead
from scrounge.games.wasteland.exploring.party import at_hand, here, played, refuse_in_a_fight, room_of
from scrounge.games.wasteland.exploring.records import OUTSIDE, Delve, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, Step
from scrounge.games.wasteland.exploring.tasks import InARuin, WayKey, laid_out, way_at
from scrounge.games.wasteland.exploring.turns import pass_turns, turns_due
from scrounge.games.wasteland.region.places import is_here, way_to
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.making import furnish
from scrounge.games.wasteland.sites.redrawing import DrawSite
from scrounge.games.wasteland.sites.room import DOOR_STRENGTHS, Room, plan_of
from scrounge.games.wasteland.sites.site import discover
from scrounge.kit.basics.time_requests import drop_requests
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.menu import TABLE
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import lowered


class Explore(Action, frozen=True, kw_only=True):
    """Put the party before the way into a ruin, to go through it room by room."""

    verb = "explore"
    page = "fight"
    opens_page = True
    invents = True

    site: Annotated[str, Ask("A site", arg=True, pick=Site)]

    def apply(self, scene: Scene) -> Facts:
        site, delve = scene.get(Site, self.site), scene.one(Delve)
        if delve and delve.site == site.id:
            laid_out(scene)
            scene.say(f"The party is in {lowered(site.name)}.", about=[site])
            return {"site": site.name, **_whereabouts(scene)}
        refuse_in_a_fight(scene)
        if not scene.present(Character):
            raise Refusal("Nobody is here to explore it. Add a character first.")
        if not is_here(scene, site):
            scene.protest(f"{site.name} lies {way_to(scene, site.hex)}. Travel there first.")
        if delve:
            visiting.end(scene)
        again = site.last_entered > 0
        furnish(scene, site)
        if not plan_of(scene, site):
            DrawSite(site=site.id).apply(scene)
        plan = plan_of(scene, site)
        assert plan
        if site.hidden:
            discover(scene, site)
        site = scene.change(site, visited=True)
        told = f"The party {'is back at' if again else 'stands before'} {lowered(site.name)}"
        scene.say(f"{told}.", rule="exploring", about=[site], event="explored")
        scene.headline(told)
        visiting.begin(scene, site, plan)
        return {"site": site.name, "room": "", "floor": the_delve(scene).floor}


def _whereabouts(world: World) -> Facts:
    delve = the_delve(world)
    return {"room": room.name if (room := world.record(delve.room)) else "", "floor": delve.floor}


class _Going(InARuin, frozen=True, kw_only=True):
    """The GM moves the whole party, and a player their own characters. Nobody takes the stairs alone."""

    open_to = "players"

    def changes_floor(self, world: World) -> bool:
        raise NotImplementedError

    def takes_time(self, world: World) -> bool:
        refuse_in_a_fight(world)
        return self.changes_floor(world)

    def go(self, scene: Scene, ruin: Ruin, route: Sequence[Step]) -> Facts:
        known = scene.seen_by(scene.seat)
        start, walkers = here(known), [scene.get(Character, who.id) for who in played(known)]
        if not scene.seat.is_gm:
            walkers = [who for who in walkers if room_of(the_delve(scene), who) == start]
            if any(step.near.level != step.far.level for step in route):
                raise Refusal("The way there is by another floor, and the party takes the stairs together.")
        if not (walkers and (scene.seat.is_gm or at_hand(known, start))):
            raise Refusal("Nobody of yours is on their feet.")
        if scene.seat.is_gm:
            drop_requests(scene, Go.verb, Enter.verb)
        arrived = lead(scene, ruin, walkers, route)
        return {"arrived": arrived, **_whereabouts(scene)}


class Go(_Going, frozen=True, kw_only=True):
    """Go through a door or take the stairs. The GM moves the whole party, and a player their own characters."""

    verb = "go"
    title = "Go through a door"

    way: WayKey

    def changes_floor(self, world: World) -> bool:
        way = way_at(world, self.way)
        return not way.bar and (way.kind == "stairs" or way.level != the_delve(world).level)

    def apply(self, scene: Scene) -> Facts:
        ruin, known = laid_out(scene), scene.seen_by(scene.seat)
        if (way := way_at(known, self.way)).bar:
            raise Refusal(
                f"It is {DOOR_STRENGTHS[way.strength]}: {way.bar}. Force it, or open it otherwise.", field="way"
            )
        routes = ruin.known_routes(here(known))
        steps = [it for it in ruin.steps if key_of(scene, it) == way.key and it.near.room in routes]
        if not steps:
            raise Refusal("The party knows no way to it from here.", field="way")
        step = min(steps, key=lambda it: len(routes[it.near.room]))
        return self.go(scene, ruin, [*routes[step.near.room], step])


class Enter(_Going, frozen=True, kw_only=True):
    """Go to a room by the shortest way, stopping at anything that happens on it."""

    verb = "enter"
    title = "Go to a room"

    room: Annotated[str, Ask("A room, by its name or its number", arg=True, among=lambda world: _rooms(world))]

    def changes_floor(self, world: World) -> bool:
        return any(way.room == self.room and way.level != the_delve(world).level for way in the_chart(world).ways)

    def apply(self, scene: Scene) -> Facts:
        ruin, start = laid_out(scene), here(scene.seen_by(scene.seat))
        apart = scene.seat.is_gm and len(set(the_delve(scene).where.values())) > 1
        if self.room == start and not apart:
            raise Refusal("They are there already.", field="room")
        if self.room == start:
            start = next(room for room in the_delve(scene).where.values() if room != start)
        route = ruin.known_routes(start).get(self.room)
        if route is None and scene.seat.is_gm:
            route = ruin.routes(start, ruin.is_free).get(self.room) or self._as_far_as_it_goes(scene, ruin, start)
        if not route:
            raise Refusal("The party knows no way there.", field="room")
        return self.go(scene, ruin, route)

    def _as_far_as_it_goes(self, scene: Scene, ruin: Ruin, start: str) -> list[Step]:
        route = ruin.routes(start, lambda _: True).get(self.room, [])
        for at, step in enumerate(route):
            if not ruin.is_free(step):
                why = "a secret door that the party has not found" if ruin.is_secret(step) else "a barred door"
                if not at:
                    raise Refusal(f"The way there is by {why}.", field="room")
                scene.whisper(f"The way on is by {why}.")
                return route[:at]
        return route


def _rooms(world: World) -> dict[str, str]:
    site, gm = the_delve(world).site, world.seat.is_gm
    rooms = [room for room in world.all(Room) if room.site == site]
    rooms.sort(key=lambda room: (room.number, room.name, room.id))
    return {room.id: f"{room.number}. {room.name}" if gm else room.name for room in rooms}


class LeaveRuin(Action, frozen=True, kw_only=True):
    """The party goes back the way it came, and out. The ruin keeps its fog, its open doors and whoever lives there."""

    verb = "leave-ruin"
    title = "Leave the ruin"
    page = TABLE.id
    opens_page = True

    @classmethod
    def is_timely(cls, world: World) -> bool:
        return world.one(Delve) is not None

    def apply(self, scene: Scene) -> Facts:
        ruin, delve = laid_out(scene), the_delve(scene)
        way_out = ruin.known_routes(delve.room).get(OUTSIDE, ())
        delve = scene.change(delve, minutes=delve.minutes + len(way_out))
        pass_turns(scene, turns_due(delve))
        visiting.end(scene)
        scene.headline(f"The party leaves {lowered(delve.name)}")
        return {"site": delve.name}
