"""A ruin on one screen: the map, the room, and what can be done in it."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring import choices, exits, faced
from scrounge.games.wasteland.exploring.choices import Spoils
from scrounge.games.wasteland.exploring.company import members
from scrounge.games.wasteland.exploring.exits import Exit
from scrounge.games.wasteland.exploring.faced import Faced
from scrounge.games.wasteland.exploring.gauges import gauges
from scrounge.games.wasteland.exploring.moving import Explore
from scrounge.games.wasteland.exploring.party import here, is_up, ruins_board
from scrounge.games.wasteland.exploring.records import Delve, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, the_ruin
from scrounge.games.wasteland.exploring.secrets import numbered, room_numbers, secrets_of
from scrounge.games.wasteland.fight_screen.wrapping_up import is_aftermath
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.games.wasteland.maps.records import Board, board_in_play
from scrounge.games.wasteland.maps.view import MapView, Mark, map_view
from scrounge.games.wasteland.people.rows import jobs_at
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Room
from scrounge.games.wasteland.wording import sentences
from scrounge.kit.buttons import button, editable
from scrounge.kit.views import Badge, Block, Button, Buttons, Frame, Row, Rows, Section, Spots, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, lowered


class RuinScreen(Frame, frozen=True, kw_only=True):
    template = "ruin.html"

    site: str
    floor: str
    gauges: Sequence[Stat]
    map: MapView | None
    title: str
    link: str
    text: str
    """To read aloud."""
    edit: Spots = ()
    known: Sequence[tuple[str, str]]
    """What the party has learnt of the room, each with what kind of thing it is."""
    secrets: Sequence[tuple[str, str]] = ()
    faced: Sequence[Faced] = ()
    now: Sequence[Button] = ()
    exits: Sequence[Exit] = ()
    alone: str = ""
    jobs: Sequence[Row] = ()
    """Those that are to be done here."""
    finds: Spoils | None = None
    rooms: Sequence[Row] = ()
    more: Sequence[Button] = ()
    leave: Button | None = None
    aftermath: bool = False
    """Someone is down, so the rest of the page matters."""

    def fallback(self) -> Iterator[Block]:
        yield Section(f"{self.site}: {self.floor}", [Stats(self.gauges)])
        told = [Text(f"{kind}: {text}", "warn") for kind, text in self.known]
        told += [Text(f"{kind}: {text}", "secret") for kind, text in self.secrets]
        yield Section(self.title, [Text(self.text), *told, Buttons(self.now)])
        for them in self.faced:
            about = sentences(them.doing, f"{them.manner}.", *them.told, them.secrets)
            yield Section(them.who, [Text(about), Buttons(them.buttons)])
        yield Section("Ways on", [Rows(list(map(_as_a_row, self.exits)))])
        if self.jobs:
            yield Section("Jobs here", [Rows(self.jobs)])
        if self.finds:
            yield Section("Found", [Rows([*self.finds.fresh, *self.finds.rest]), Buttons(self.finds.buttons)])
        if self.rooms:
            yield Section("Other rooms", [Rows(self.rooms)])
        yield from (Buttons([*self.more, *filter(None, [self.leave])]), *self.rest)


def _as_a_row(way: Exit) -> Row:
    badges = [Badge(way.warning, "secret")] * bool(way.warning)
    detail = ". ".join(filter(None, (way.leads, way.note)))
    return Row(f"{way.key}: {way.name}", detail, badges, [*filter(None, [way.go]), *way.buttons])


def is_exploring(world: World) -> bool:
    """Not while the GM has some other map in play."""
    delve, board = world.one(Delve), board_in_play(world)
    return delve is not None and (board is None or board.map == delve.map)


def in_the_ruin(world: World) -> Iterator[Block]:
    """Nothing, unless the party is exploring one and no fight is going on."""
    if not (delve := world.one(Delve)) or world.one(Fight):
        return
    if not is_exploring(world):
        yield Buttons([button(world, Explore, f"Back to {lowered(delve.name)}", site=delve.site, primary=True)])
        return
    id, board, site = here(world), ruins_board(world), world.get(Site, delve.site)
    ruin, room = the_ruin(world) if world.seat.is_gm else None, world.record(id)
    room = room if isinstance(room, Room) else None
    screen = RuinScreen(
        site=site.name,
        floor=delve.floor,
        gauges=gauges(world),
        map=_labelled(world, board, id, ruin) if board else None,
        title=(numbered(room) if ruin else room.name) if room else "Outside",
        link=(room or site).id,
        text=room.text if room else site.description,
        edit=editable(world, room, "text", "name", "clue") if room else editable(world, site, "description", "name"),
        known=list(_known(world, room)) if room else (),
        secrets=list(secrets_of(world, ruin, id)) if ruin else (),
        faced=list(faced.faced(world)),
    )
    if world.seat.role == "screen":
        yield screen
        return
    now = choices.likely_actions(world, room)
    yield structs.replace(
        screen,
        now=now,
        exits=exits.exits(world, id, ruin),
        alone=choices.going_alone(world),
        jobs=jobs_at(world, site),
        finds=choices.spoils(world),
        rooms=list(choices.rooms_to_go_to(world, id)),
        more=[each for each in choices.other_actions(world, room) if all(each.label != it.label for it in now)],
        leave=choices.leaving(world),
        aftermath=_needs_seeing_to(world),
    )


def _needs_seeing_to(world: World) -> bool:
    """A fight waits to be wrapped up, one of the party is down, or the GM has put foes on the table by hand."""
    if world.seat.is_gm and is_aftermath(world):
        return True
    met = {who.id for company in the_delve(world).companies for who in members(world, company)}
    others = (it for it in foes(world) if isinstance(it, Character) and it.id not in met and not it.fought)
    return any(not is_up(world, who) for who in world.present(Character)) or any(is_up(world, it) for it in others)


def _known(world: World, room: Room) -> Iterator[tuple[str, str]]:
    hazard, sign = room.hazard, the_chart(world).signs.get(room.id)
    if sign:
        yield "Sign", sign
    if hazard and (hazard.noticed or hazard.sprung):
        yield "Sprung" if hazard.sprung else "Danger", f"{capitalized(hazard.name)}."
    if room.clue and room.searched:
        yield "Clue", room.clue


def _labelled(world: World, board: Board, room: str, ruin: Ruin | None) -> MapView:
    """With the letters of the ways out of the room and of any unexplored, and for the GM the rooms' numbers."""
    level, marks = the_delve(world).level, list(room_numbers(world, ruin)) if ruin else []
    for way in the_chart(world).ways:
        if way.level == level and (way.room == room or way.to is None or way.kind == "stairs"):
            kind = "barred" if way.bar else "new" if way.to is None else "done"
            verb = "" if way.bar or world.seat.role == "screen" else "go"
            marks.append(Mark(way.key, way.at, f"doorway {kind}", way.name, verb, {"way": way.key}))
    return structs.replace(map_view(world, board), marks=marks)
