"""The map as one seat sees it."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.maps.features import DOORS, Square
from scrounge.games.wasteland.maps.game import OUT_OF_ACTION, Wounds, map_rules
from scrounge.games.wasteland.maps.records import Board, Map, Token
from scrounge.games.wasteland.maps.scenery import Scenery, fog_picture, line, scenery
from scrounge.games.wasteland.maps.tokens import standing_on, waiting_for_a_place
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, CustomBlock, Meter, Row, Rows, Text
from scrounge.kit.world import World

_NUMBER = re.compile(r"(\d{1,3})\)?$")


class Face(Struct, frozen=True, kw_only=True):
    """How someone looks on the map and in a list. Side, wounds and statuses each have a shape as well as a colour."""

    id: str
    name: str
    initials: str
    side: str
    wounds: Wounds
    statuses: Sequence[Badge]
    portrait: str
    hidden: bool
    acting: bool


class Piece(Struct, frozen=True):
    face: Face
    square: Square
    moves: Literal["", "walk", "place"]
    """What dragging it does."""
    unseen: bool
    """By the party."""


class DoorView(Struct, frozen=True):
    path: str
    middle: tuple[float, float]
    kind: str
    open: bool


class Glow(Struct, frozen=True):
    """A lamp or a cloud. Its radius is in squares."""

    kind: str
    square: Square
    radius: float


class Mark(Struct, frozen=True):
    """A label on the map, such as a room's number. With a verb, a tap on it gives that command."""

    text: str
    at: tuple[float, float]
    kind: str
    title: str
    verb: str = ""
    fields: dict[str, str] = {}


class MapView(CustomBlock, frozen=True, kw_only=True):
    template = "map.html"
    has_buttons = False

    id: str
    name: str
    width: int
    height: int
    square: str
    """Its side, in the game's words."""
    soil: str
    light: str
    tiles: Sequence[tuple[str, float, float, float, float]]
    scenery: Scenery
    doors: Sequence[DoorView]
    glows: Sequence[Glow]
    fog: str
    pieces: Sequence[Piece]
    starts: dict[str, Square] = {}  # noqa: RUF012
    unplaced: Sequence[Face] = ()
    marks: Sequence[Mark] = ()
    in_play: bool = True
    mode: Literal["watch", "play", "referee"] = "watch"

    @property
    def kinds_of_prop(self) -> list[str]:
        return sorted({kind for kind, _ in (*self.scenery.litter, *self.scenery.props)})

    def fallback(self) -> Iterator[Block]:
        yield Text(f"{self.name}: {self.width} by {self.height} squares of {self.square}; {self.light}.")
        yield Rows([Row(each.face.name, "At {}, {}".format(*each.square)) for each in self.pieces])


def map_view(world: World, board: Board, *, still: bool = False) -> MapView:
    """`still` is for one that is only looked at."""
    from scrounge.games.wasteland.maps.backdrop import tiles

    map, gm = world.get(Map, board.map), world.seat.is_gm
    opened = {door.middle for door in board.opened}
    starts = {"party": map.party_start, "foes": map.foes_start}
    pieces = [_piece(world, token, who) for token, who in standing_on(world, board)] if board.in_play else []
    return MapView(
        id=map.id,
        name=map.name,
        width=map.width,
        height=map.height,
        square=map_rules(world).distance(map.metres),
        soil=map.soil,
        light=board.light,
        tiles=tiles(map, None if gm else board.seen),
        scenery=scenery(map),
        doors=[DoorView(line(it), it.middle, it.kind, it.middle in opened) for it in map.walls if it.kind in DOORS],
        glows=[
            *(Glow("lamp", it.square, round(it.metres / map.metres, 2)) for it in map.lamps),
            *(Glow(it.kind, it.square, round(it.metres / map.metres, 2)) for it in board.clouds),
        ],
        fog=fog_picture(map, board.seen, board.in_view, for_gm=gm) if board.in_play or board.seen else "",
        pieces=sorted(pieces, key=lambda each: (each.face.wounds not in OUT_OF_ACTION, each.face.acting)),
        starts={side: square for side, square in starts.items() if square},
        unplaced=[face(world, each) for each in waiting_for_a_place(world, board)] if gm and board.in_play else (),
        in_play=board.in_play,
        mode="watch" if still or world.seat.role == "screen" else "referee" if gm else "play",
    )


def face(world: World, who: Character) -> Face:
    """It is kept while they are unchanged, since a move changes nothing of anyone but where they stand."""
    return at_a_glance(world, who)[0]


def at_a_glance(world: World, who: Character) -> tuple[Face, Sequence[Meter]]:
    return world.in_common(_at_a_glance, who)[0]


def _at_a_glance(world: World, who: Character) -> Iterator[tuple[Face, Sequence[Meter]]]:
    standing, fight = map_rules(world).standing(world, who), world.one(Fight)
    number = found[1] if (found := _NUMBER.search(who.name)) else ""
    words = re.findall(r"[^\W\d_]+", who.name.removesuffix(f"(hidden {number})")) or ["?"]
    initials = (words[0][0] + words[-1][0]).upper() if len(words) > 1 else words[0][:2].capitalize()
    letters = words[-1][0].upper() + number if number else initials
    looks = Face(
        id=who.id,
        name=who.name,
        initials=letters,
        side="npc" if who.peaceable else who.side,
        wounds=standing.wounds,
        statuses=standing.statuses,
        portrait=who.portrait,
        hidden=who.hidden,
        acting=bool(fight and fight.acting == who.id),
    )
    yield looks, standing.meters


def _piece(world: World, token: Token, who: Character) -> Piece:
    fight = world.one(Fight)
    waits = fight and fight.has(who.id) and not fight.may_act(who.id)
    walks = active(who) and not waits and world.is_mine(who)
    if world.seat.is_gm:
        return Piece(
            face(world, who),
            token.square,
            "walk" if walks and fight and fight.has(who.id) else "place",
            not token.spotted,
        )
    return Piece(face(world, who), token.square, "walk" if walks else "", unseen=False)
