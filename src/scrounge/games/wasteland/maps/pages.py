"""The GM's shelf of maps, a map's own page, and the look that players get."""

from collections.abc import Iterator
from typing import get_args

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.prepared import PreparedFight
from scrounge.games.wasteland.maps.fields.making import FieldKind, MakeField
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.maps.importing import ImportMap
from scrounge.games.wasteland.maps.placing import Portrait
from scrounge.games.wasteland.maps.records import Board, Map, the_board
from scrounge.games.wasteland.maps.shelving import DiscardMap, FightOn, PutMapAway, UseMap
from scrounge.games.wasteland.maps.view import map_view
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import Badge, Block, Button, Buttons, Form, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import listed


def shelf(world: World) -> Iterator[Block]:
    yield Rows([_row(world, each) for each in reversed(world.all(Map))], "No maps yet. Bring one, or make one up.")
    yield Section("Bring a map", [Form(button(world, ImportMap, "Import", ask=("square", "later"), later=True))])
    kinds = [button(world, MakeField, kind.capitalize(), kind=kind, later=True) for kind in get_args(FieldKind)]
    yield Section(
        "Make up a field",
        [Text("It is kept here, and players see nothing until it is in play.", "quiet"), Buttons(kinds)],
    )


def _row(world: World, map: Map) -> Row:
    size = f"{map.width} by {map.height} squares of {map_rules(world).distance(map.metres)}."
    fights = listed(each.name for each in world.all(PreparedFight) if each.map == map.id)
    badges = [Badge("in play", "good")] * (in_play := world.get(Board, map.board_id).in_play)
    return Row(map.name, f"{size} For {fights}." if fights else size, badges, _buttons(world, map), map.id, in_play)


def _buttons(world: World, map: Map) -> list[Button]:
    in_play = world.get(Board, map.board_id).in_play
    return [
        button(world, PutMapAway, "Put away")
        if in_play
        else button(world, UseMap, "Put in play", map=map.id, primary=True),
        *[button(world, FightOn, "For a prepared fight", map=map.id)] * bool(world.all(PreparedFight)),
        button(world, DiscardMap, "Discard", map=map.id, confirm=f"Discard {map.name}? Undo brings it back."),
    ]


def map_page(world: World, map: Map) -> Iterator[Block]:
    yield map_view(world, world.get(Board, map.board_id))
    yield Buttons(_buttons(world, map))


def map_of_the_fight(world: World, prepared: PreparedFight) -> Iterator[Block]:
    if map := world.maybe(Map, prepared.map):
        change = button(world, FightOn, "Another map", ask=["map"], prepared=prepared.id)
        yield Rows([Row(map.name, "It is laid out when the foes come on.", buttons=[change], link=map.id)])
    elif world.all(Map):
        yield Buttons([button(world, FightOn, "Give it a map", ask=["map"], prepared=prepared.id)])


def portrait(world: World, who: Character) -> Iterator[Block]:
    label = "Change the token's picture" if who.portrait else "Give the token a picture"
    yield Buttons([button(world, Portrait, label, ask=["file"], who=who.id)])


class Preview(Question, frozen=True, kw_only=True):
    """See the map as the players do."""

    verb = "players-view"
    title = "What players see"
    page = "maps"

    def answer(self, world: World) -> Answer:
        theirs = world.seen_by(SCREEN)
        return Answer(blocks=[map_view(theirs, the_board(theirs), still=True)])
