"""Between fights: who lies beaten, and the way into the next."""

from collections.abc import Iterator
from typing import Any, cast

from msgspec import structs

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.combat.roster import order_of, waiting_foes
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.fight_screen.game import fight_rules, in_an_interlude
from scrounge.games.wasteland.fight_screen.spoils import just_fought
from scrounge.games.wasteland.fight_screen.starting import StartOnField
from scrounge.games.wasteland.foes.on_table import AddFoes, ClearFoes, foes
from scrounge.games.wasteland.foes.prepared import PreparedFight
from scrounge.games.wasteland.foes.views import before_the_fight, prepared_row
from scrounge.games.wasteland.maps.fields.making import MakeField
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.maps.importing import ImportMap
from scrounge.games.wasteland.maps.records import Map, board_in_play
from scrounge.games.wasteland.maps.shelving import PutMapAway, UseMap
from scrounge.kit.buttons import button
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import listed


def after_the_fight(world: World) -> Iterator[Block]:
    if world.one(Fight):
        return
    if not (world.seat.is_gm or in_an_interlude(world) or just_fought(world)):
        yield Text("No fight is going on.", "quiet")
    if left := left_on_the_field(world):
        folded = world.seat.is_gm and just_fought(world) is not None
        yield Section("Left on the field", list(_left_over(world, left)), folded=folded)
    if world.seat.is_gm and (waiting := waiting_foes(world)):
        unseen = all(each.hidden for each in waiting)
        buttons = [*_starts(world, primary=not unseen), *before_the_fight(world, appear_first=unseen)]
        buttons.append(button(world, ClearFoes, "They go their way", who=[each.id for each in waiting]))
        yield Section("On the table", [Text(f"{listed(each.name for each in waiting)}."), Buttons(buttons)])
    yield from fight_rules(world).between_fights(world)


def left_on_the_field(world: World) -> list[Character]:
    """In a ruin, those on their feet still live there."""
    left, in_the_open = [cast(Character, each) for each in foes(world) if active(each)], not in_an_interlude(world)
    return [each for each in left if (each.fought and in_the_open) or order_of(world).is_down(world, each)]


def _left_over(world: World, left: list[Character]) -> Iterator[Block]:
    """Each of the fallen has a fate of their own, and those on their feet share one."""
    down = [each for each in left if order_of(world).is_down(world, each)]
    standing = [each for each in left if each not in down]
    if not world.seat.is_gm:
        told = (("Beaten", down), ("Still standing", standing))
        yield Text(" ".join(f"{state}: {listed(each.name for each in group)}." for state, group in told if group))
        return
    rows = [_fallen(world, each) for each in down]
    if ids := [each.id for each in standing]:
        go = [
            button(world, ClearFoes, "Let go", who=ids),
            button(world, ClearFoes, "Let go, without their gear", who=ids, loot=True),
        ]
        rows.append(Row(listed(each.name for each in standing), badges=[Badge("still standing")], buttons=go))
    yield Rows(rows)
    yield Text("Until you leave them, they can be questioned or kept as prisoners.", "quiet")
    if len(rows) > 1:
        yield Buttons([button(world, ClearFoes, "Leave them all", who=[each.id for each in left])])


def _fallen(world: World, foe: Character) -> Row:
    fates = [
        button(world, ClearFoes, "Leave behind", who=[foe.id]),
        button(world, world.game.commands["dies"], "Finish off", who=foe.id),
    ]
    return Row(foe.name, "", map_rules(world).standing(world, foe).statuses or [Badge("down")], fates, link=foe.id)


def the_next_fight(world: World) -> Iterator[Block]:
    if world.one(Fight) or in_an_interlude(world):
        return
    waiting = [each for each in world.all(PreparedFight) if not (each.fought or each.wandering or each.place)]
    yield Section(
        "The next fight",
        [
            Buttons([button(world, AddFoes, ask=("count", "hidden")), *map_buttons(world)]),
            Rows([_prepared(world, each) for each in waiting]),
        ],
    )


def _starts(world: World, primary: bool, **prepared: Any) -> list[Button]:
    """The likeliest comes first."""
    mapped = board_in_play(world) is not None
    here = button(
        world, world.game.commands["start-fight"], "Start here" if mapped else "Start with no map", **prepared
    )
    field = button(world, StartOnField, "Start on a new field", **prepared)
    first, second = (here, field) if mapped else (field, here)
    return [structs.replace(first, primary=primary), second]


def _prepared(world: World, prepared: PreparedFight) -> Row:
    row = prepared_row(world, prepared)
    if world.record(prepared.map):
        return row
    return structs.replace(row, buttons=[*_starts(world, True, prepared=prepared.id), *row.buttons[1:]])


def map_buttons(world: World) -> Iterator[Button]:
    if board_in_play(world):
        yield button(world, MakeField, "Another field", ask=["kind"])
        yield button(world, PutMapAway)
    else:
        yield button(world, MakeField)
    yield button(world, UseMap, "A kept map") if world.all(Map) else button(world, ImportMap, ask=["square"])
