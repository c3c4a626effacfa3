"""The GM puts anyone anywhere."""

from typing import Annotated, Literal

from scrounge.errors import Refusal
from scrounge.formats.pictures import as_webp
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.combat.fight import Fight, the_fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.prepared import BroughtOn
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.maps.moving import X, Y
from scrounge.games.wasteland.maps.records import Map, the_board
from scrounge.games.wasteland.maps.shelving import put_in_play
from scrounge.games.wasteland.maps.spacing import set_range
from scrounge.games.wasteland.maps.tokens import (
    gather,
    on_the_map,
    put_token,
    standing_on,
    token_of,
    waiting_for_a_place,
)
from scrounge.games.wasteland.maps.watching import look
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.names import listed

PORTRAIT_PIXELS = 160
_Who = Annotated[str, Ask("A character or a foe", arg=True, pick=Character)]


class PlaceToken(Action, frozen=True, kw_only=True):
    """Put someone on a square. It costs them nothing."""

    verb = "place"
    page = "fight"

    who: _Who
    x: X
    y: Y

    def apply(self, scene: Scene) -> Facts:
        board, who = the_board(scene), scene.get(Character, self.who)
        square = on_the_map(scene.get(Map, board.map), self.x, self.y)
        put_token(scene, board, who.id, square)
        scene.whisper(f"{who.name} is put at {self.x}, {self.y}.", about=[who])
        return {"x": self.x, "y": self.y}


class PlaceSide(Action, frozen=True, kw_only=True):
    """Put the party around a square, or the foes who have no place yet."""

    verb = "place-side"
    title = "Place a side"
    page = "fight"

    side: Annotated[Literal["party", "foes"], Ask("Who", arg=True)]
    x: X
    y: Y

    def apply(self, scene: Scene) -> Facts:
        board, ours = the_board(scene), self.side == "party"
        square = on_the_map(scene.get(Map, board.map), self.x, self.y)
        group = [each for each in waiting_for_a_place(scene, board) if (each.side == "party") == ours]
        if ours or not group:
            group += [who for _, who in standing_on(scene, board) if (who.side == "party") == ours and active(who)]
        if not group:
            raise Refusal("Nobody is in the party yet." if ours else "No foes are on the table. Add some first.")
        gather(scene, board, [each.id for each in group], square)
        scene.whisper(f"Put around {self.x}, {self.y}: {listed(each.name for each in group)}.")
        return {"placed": [each.name for each in group]}


class Unplace(Action, frozen=True, kw_only=True):
    """Take someone off the map. On one with starting places, they go back to their side's."""

    verb = "unplace"
    title = "Take off the map"
    page = "fight"

    who: _Who

    def apply(self, scene: Scene) -> None:
        board, who = the_board(scene), scene.get(Character, self.who)
        token = token_of(board, who)
        scene.change(board, tokens=tuple(each for each in board.tokens if each != token))
        scene.whisper(f"{who.name} is taken off the map.", about=[who])


class ShowToken(Action, frozen=True, kw_only=True):
    """Show players where someone stands, though the party does not see them."""

    verb = "show-token"
    page = "fight"

    who: _Who
    stop: Annotated[bool, Ask("Go back to showing them only while they are seen")] = False

    def apply(self, scene: Scene) -> None:
        board, who = the_board(scene), scene.get(Character, self.who)
        put_token(scene, board, who.id, token_of(board, who).square, shown=not self.stop)
        scene.whisper(f"{who.name} is shown {'only while seen' if self.stop else 'wherever they go'}.", about=[who])


class Lurk(Action, frozen=True, kw_only=True):
    """Have hidden foes appear by themselves, each when the party first sees it."""

    verb = "lurk"
    title = "Appear when seen"
    page = "fight"

    who: Annotated[tuple[str, ...], Ask("Hidden foes", arg=True, pick=Character, where=lambda each: each.hidden)]
    stop: Annotated[bool, Ask("They stay hidden until you say")] = False

    def apply(self, scene: Scene) -> None:
        names = listed(scene.change(scene.get(Character, id), lurking=not self.stop).name for id in self.who)
        scene.whisper(f"{'Hidden until you say' if self.stop else 'Hidden only until seen'}: {names}.")


class SetRange(Action, frozen=True, kw_only=True):
    """With no map: say how far foes are from the party. Every shot either way then counts it."""

    verb = "range"
    title = "Set the range"
    page = "fight"

    metres: Annotated[float, Ask("In metres", arg=True, low=0)]
    who: Annotated[tuple[str, ...], Ask("Foes; all of them unless given", arg=True, pick=Character)] = ()
    cover: Annotated[int | None, Ask("How much of each is hidden, in percent", low=0, high=99)] = None

    def apply(self, scene: Scene) -> Facts:
        fighting = (scene.record(each.id) for each in the_fight(scene, Fight).entrants if not each.gone)
        foes = [each for each in fighting if isinstance(each, Character) and each.side != "party"]
        if not (named := [each for each in foes if each.id in self.who or not self.who]):
            raise Refusal("A range is kept for each foe in the fight, and none of them is named.", field="who")
        for each in named:
            set_range(scene, each.id, self.metres, None if self.cover is None else self.cover / 100)
        scene.say(f"At {map_rules(scene).distance(self.metres)}: {listed(each.name for each in named)}.", about=named)
        return {"metres": self.metres}


class Portrait(Action, frozen=True, kw_only=True):
    """Give someone's token a picture."""

    verb = "portrait"
    page = "party"
    open_to = "players"

    who: Annotated[str, Ask("Whose", arg=True, pick=Character, own=True)]
    file: Annotated[Upload | None, Ask("A picture; with none, it is taken away", label="Picture", arg=True)] = None

    def apply(self, scene: Scene) -> None:
        picture = scene.keep_picture(as_webp(self.file, PORTRAIT_PIXELS)) if self.file else ""
        who = scene.change(scene.get(Character, self.who), portrait=picture)
        scene.say(f"{who.name} has {'a new' if picture else 'no'} portrait.", about=[who])


def set_the_stage(scene: Scene, brought: BroughtOn) -> None:
    """A prepared fight's foes wait on its map, and players learn of each only on seeing it."""
    map = scene.get(Map, brought.map)
    put_in_play(scene, map)
    if not map.foes_start:
        scene.whisper(f"{map.name} has no start for the foes. Place them; each appears when the party first sees it.")
    for id in brought.waiting:
        scene.change(scene.get(Character, id), lurking=True)
    look(scene)
