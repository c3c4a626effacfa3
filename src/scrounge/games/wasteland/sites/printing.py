"""A site's plan with its rooms' numbers, on its page and on paper."""

from typing import Annotated, NamedTuple

from scrounge.errors import Refusal
from scrounge.games.wasteland.paper.game import on_paper
from scrounge.games.wasteland.paper.printable import Printable
from scrounge.games.wasteland.plans.keyed import Key, KeyedPlan, keyed_plan
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.key import exits_told, key_lines, read_aloud
from scrounge.games.wasteland.sites.room import Room, plan_of, rooms_of
from scrounge.kit.commands import Answer
from scrounge.kit.forms import Ask
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import capitalized, listed


class _Entry(NamedTuple):
    number: int
    name: str
    text: str
    lines: list[tuple[str, str]]
    exits: str = ""


def drawn(world: World, site: Site, rooms: dict[int, Room], *, whole: bool = True) -> KeyedPlan:
    """With each of these rooms under its number."""
    keys = {room.space: Key(str(at), room.name, room.id) for at, room in rooms.items() if room.space is not None}
    return keyed_plan(plan, keys, whole=whole) if (plan := plan_of(world, site)) else KeyedPlan([])


class PrintSite(Printable, frozen=True, kw_only=True):
    """Print a site's plan and the key to its rooms, or for the players only what they have explored."""

    verb = "print-site"
    title = "Print a site"
    page = "sites"

    site: Annotated[str, Ask("The site", arg=True, pick=Site)]
    players: Annotated[bool, Ask("The players' copy, with only the rooms that they have entered")] = False

    def answer(self, world: World) -> Answer:
        site = world.get(Site, self.site)
        if not (rooms := rooms_of(world, site)):
            raise Refusal(f"{site.name} has no rooms yet. Make them on its page first.")
        if self.players:
            return self._explored(world, site, rooms)
        told = {"What happened": site.story, "Who lives here": site.tenants, "What people say": site.hook}
        entries = [
            _Entry(room.number, room.name, read_aloud(room), list(key_lines(world, room)), exits_told(world, room))
            for room in rooms
        ]
        plan = drawn(world, site, {room.number: room for room in rooms})
        return self._paper(world, site, site.name, f"{site.what} · {site.danger}", told, plan, entries)

    def _explored(self, world: World, site: Site, rooms: list[Room]) -> Answer:
        table, plan = world.seen_by(SCREEN), plan_of(world, site)

        def place(room: Room) -> tuple[int, ...]:
            where = plan.rooms[room.space].middle[::-1] if plan and room.space is not None else ()
            return not where, abs(room.floor), room.floor, *where

        # The GM's numbers would show by their gaps how much is still to be found.
        numbered = dict(enumerate(sorted((room for room in rooms if table.record(room.id)), key=place), 1))
        if not numbered:
            raise Refusal(f"The party has entered no room of {site.name}, so their copy would be blank.")
        entries = [_as_they_know_it(at, table.get(Room, room.id)) for at, room in numbered.items()]
        known, explored = table.get(Site, site.id), drawn(world, site, numbered, whole=False)
        return self._paper(world, known, f"{known.name}, as explored", known.what, {}, explored, entries)

    def _paper(
        self,
        world: World,
        site: Site,
        title: str,
        what: str,
        told: dict[str, str],
        plan: KeyedPlan,
        entries: list[_Entry],
    ) -> Answer:
        return on_paper(
            world,
            "site",
            title,
            self.paper,
            what=what,
            description=site.description,
            told=[each for each in told.items() if each[1]],
            floors=plan.floors,
            rooms=[each._asdict() for each in entries],
        )


def _as_they_know_it(number: int, room: Room) -> _Entry:
    told = {"Beware": room.hazard and f"{capitalized(room.hazard.name)}.", "Found": room.clue}
    told["Taken"] = f"{listed(room.taken)}." if room.taken else ""
    return _Entry(number, room.name, room.text, [(what, text) for what, text in told.items() if text])
