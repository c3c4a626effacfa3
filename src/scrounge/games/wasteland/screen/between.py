"""Between fights: what the last one left, and the way into the next."""

from collections.abc import Iterator

from scrounge.games.wasteland.combat.roster import waiting_foes
from scrounge.games.wasteland.encounters.foes import AddFoes
from scrounge.games.wasteland.encounters.views import before_meeting, fights_to_come
from scrounge.games.wasteland.maps.fields.making import MakeField
from scrounge.games.wasteland.maps.importing import ImportMap
from scrounge.games.wasteland.maps.records import Map, board_in_play
from scrounge.games.wasteland.maps.shelving import UseMap
from scrounge.games.wasteland.screen.game import fight_rules
from scrounge.kit.buttons import button
from scrounge.kit.views import Block, Button, Buttons, Text
from scrounge.kit.world import World
from scrounge.names import listed


def between_fights(world: World) -> Iterator[Block]:
    yield from fight_rules(world).between_fights(world)
    if not world.seat.is_gm:
        yield Text("No fight is going on.", "quiet")
        return
    if waiting := waiting_foes(world):
        unseen = all(each.hidden for each in waiting)
        yield Text(f"On the table: {listed(each.name for each in waiting)}.")
        start = button(world, world.game.commands["start-fight"], primary=not unseen)
        yield Buttons([start, *before_meeting(world, appear_first=unseen)])
    yield Buttons([button(world, AddFoes, ask=("count", "hidden")), *map_buttons(world)])
    yield from fights_to_come(world)


def map_buttons(world: World) -> Iterator[Button]:
    if board_in_play(world):
        yield button(world, MakeField, "Another field", ask=["kind"])
    else:
        yield button(world, MakeField)
    yield button(world, UseMap, "A kept map") if world.all(Map) else button(world, ImportMap, ask=["square"])
