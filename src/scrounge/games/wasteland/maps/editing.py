"""The GM draws on a map, rubs out, and says what is lit and what is seen."""

from itertools import product
from math import ceil, dist
from typing import Annotated, Literal, cast, get_args

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.maps.cutting import Box, make_room, outside, within
from scrounge.games.wasteland.maps.features import (
    HAZARDS,
    MOST_SQUARES,
    MOST_WALLS,
    Cloud,
    Hazard,
    Lamp,
    Light,
    Patch,
    PatchKind,
    Square,
    Veil,
    Wall,
    WallKind,
    centre,
)
from scrounge.games.wasteland.maps.props import under
from scrounge.games.wasteland.maps.records import Board, Map
from scrounge.games.wasteland.maps.shelving import WhichMap, map_meant
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene

Drawable = Literal[WallKind, "rough", "water", Hazard, "lamp", Veil, "party start", "foes start"]
_LAMP_METRES = 9
_TAP = 0.3
"""Half the side of what a tap rubs out."""


def _place(label: str) -> Ask:
    return Ask("In squares from the top left", label=label, arg=True, low=0, high=MOST_SQUARES)


class _Stroke(Action, frozen=True, kw_only=True):
    page = "maps"

    x1: Annotated[float, _place("From X")]
    y1: Annotated[float, _place("From Y")]
    x2: Annotated[float | None, _place("To X")] = None
    y2: Annotated[float | None, _place("To Y")] = None
    map: WhichMap = ""

    @property
    def end(self) -> tuple[float, float]:
        return self.x1 if self.x2 is None else self.x2, self.y1 if self.y2 is None else self.y2

    @property
    def box(self) -> Box:
        (left, right), (top, bottom) = sorted((self.x1, self.end[0])), sorted((self.y1, self.end[1]))
        return left, top, right, bottom

    def squares(self, map: Map) -> set[Square]:
        left, top, right, bottom = self.box
        columns, rows = (range(int(low), max(int(low) + 1, ceil(high))) for low, high in ((left, right), (top, bottom)))
        if not (found := set(filter(map.has, product(columns, rows)))):
            raise Refusal(f"That is off the map, which is {map.width} by {map.height} squares.")
        return found


class Draw(_Stroke, frozen=True, kw_only=True):
    """Draw a wall or a door between two points, ground over a box, or a lamp or a cloud from its middle to its edge."""

    verb = "draw"
    title = "Draw on the map"

    kind: Annotated[Drawable, Ask("What to draw")] = "wall"
    trap: Annotated[bool, Ask("A hazard that players see only once it is sprung")] = False

    def apply(self, scene: Scene) -> None:
        map, board = map_meant(scene, self.map)
        square = min(int(self.x1), map.width - 1), min(int(self.y1), map.height - 1)
        metres = round(dist(centre(square), self.end) * map.metres, 1) if self.x2 is not None else 0
        if self.kind in get_args(WallKind):
            self._wall(scene, map, board)
        elif self.kind == "lamp":
            scene.change(map, lamps=(*map.lamps, Lamp(square, metres if metres > map.metres else _LAMP_METRES)))
        elif self.kind in get_args(Veil):
            cloud = Cloud(cast(Veil, self.kind), square, max(metres, map.metres))
            scene.change(board, clouds=(*board.clouds, cloud))
        elif self.kind.endswith("start"):
            scene.change(map, **{self.kind.replace(" ", "_"): square})
        else:
            squares = self.squares(map)
            patch = Patch(cast(PatchKind, self.kind), tuple(sorted(squares)), self.trap and self.kind in HAZARDS)
            scene.change(map, patches=(*_without(map, squares), patch))
        scene.whisper(f"Drawn on {map.name}: {self.kind}.")

    def _wall(self, scene: Scene, map: Map, board: Board) -> None:
        drawn = Wall(self.x1, self.y1, *self.end, cast(WallKind, self.kind))
        if not (wall := next(within(map, [drawn]), None)):
            raise Refusal(f"A {self.kind} runs from one point on the map to another.", field="x2")
        if len(walls := (*make_room(map.walls, wall), wall)) > MOST_WALLS:
            raise Refusal(f"A map has {MOST_WALLS:,} walls at most. Erase some first.")
        _set_walls(scene, map, board, walls)


class Erase(_Stroke, frozen=True, kw_only=True):
    """Rub out whatever is drawn at a point, or in a box."""

    verb = "erase"
    title = "Erase from the map"

    def apply(self, scene: Scene) -> None:
        map, board = map_meant(scene, self.map)
        left, top, right, bottom = self.box
        wider, taller = (max(0, _TAP - length / 2) for length in (right - left, bottom - top))
        box, squares = (left - wider, top - taller, right + wider, bottom + taller), self.squares(map)
        _set_walls(scene, map, board, tuple(outside(map.walls, box)))
        scene.change(board, clouds=tuple(each for each in board.clouds if each.square not in squares))
        scene.change(
            map,
            patches=_without(map, squares),
            props=tuple(each for each in map.props if squares.isdisjoint(under(each))),
            lamps=tuple(each for each in map.lamps if each.square not in squares),
            party_start=None if map.party_start in squares else map.party_start,
            foes_start=None if map.foes_start in squares else map.foes_start,
        )
        if (scene.get(Map, map.id), scene.get(Board, board.id)) == (map, board):
            raise Refusal("Nothing is drawn there. What is part of the picture cannot be erased.")
        scene.whisper(f"Erased from {map.name}.")


def _set_walls(scene: Scene, map: Map, board: Board, walls: tuple[Wall, ...]) -> None:
    middles = {each.middle for each in walls if "door" in each.kind}
    scene.change(map, walls=walls)
    scene.change(
        board,
        opened=tuple(each for each in board.opened if each in walls),
        seen_open=tuple(each for each in board.seen_open if each.middle in middles),
    )


def _without(map: Map, squares: set[Square]) -> tuple[Patch, ...]:
    """Roads and floors lie under all else."""
    left = (
        it if it.kind in ("road", "floor") else structs.replace(it, squares=tuple(sorted(set(it.squares) - squares)))
        for it in map.patches
    )
    return tuple(each for each in left if each.squares)


class SetLight(Action, frozen=True, kw_only=True):
    """Say how light a map is. In the dark, the party sees by lamps and by any special senses."""

    verb = "map-light"
    title = "Set the light"
    page = "maps"

    light: Annotated[Light, Ask("Away from any lamp", arg=True)]
    map: WhichMap = ""

    def apply(self, scene: Scene) -> None:
        map, board = map_meant(scene, self.map)
        scene.change(board, light=self.light)
        told = {"lit": "It is light.", "dim": "The light is dim.", "dark": "It is dark."}[self.light]
        scene.say(told * board.in_play, gm=told if board.in_play else f"{map.name}: {told}")


class SetFog(Action, frozen=True, kw_only=True):
    """Show players a box of the map, or have them forget it; all of it, unless a box is given."""

    verb = "fog"
    title = "Reveal or hide"
    page = "maps"

    how: Annotated[Literal["reveal", "hide"], Ask("What to do", arg=True)]
    x1: Annotated[float, _place("From X")] = 0
    y1: Annotated[float, _place("From Y")] = 0
    x2: Annotated[float, _place("To X")] = MOST_SQUARES
    y2: Annotated[float, _place("To Y")] = MOST_SQUARES
    map: WhichMap = ""

    def apply(self, scene: Scene) -> None:
        from scrounge.games.wasteland.maps import fog
        from scrounge.games.wasteland.maps.knowing import doors_in

        map, board = map_meant(scene, self.map)
        seen = fog.unpacked(board.seen, map).copy()
        (top, bottom), (left, right) = (
            sorted(round(each * fog.CELLS) for each in ends) for ends in ((self.y1, self.y2), (self.x1, self.x2))
        )
        seen[top:bottom, left:right] = self.how == "reveal"
        scene.change(board, seen=fog.packed(seen), seen_open=tuple(doors_in(seen, board.seen_open)))
        stays = " What the party sees now stays in view." * (self.how == "hide")
        scene.whisper(f"Part of {map.name} is {'revealed' if self.how == 'reveal' else 'hidden'}.{stays}")
