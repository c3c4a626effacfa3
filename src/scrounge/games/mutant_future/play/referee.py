"""The Mutant Lord's page of rolls."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.commands.hazards import Irradiate, MakeSave, Poison
from scrounge.games.mutant_future.combat.commands.wounds import Afflict, Heal, Hurt
from scrounge.games.mutant_future.figures.mutating import Mutate
from scrounge.games.mutant_future.play.artifacts import needs_repair
from scrounge.games.mutant_future.play.doors import ForceDoor
from scrounge.games.mutant_future.play.finds import Find
from scrounge.games.mutant_future.play.item_views import item_row
from scrounge.games.mutant_future.play.reactions import CheckMorale, React
from scrounge.games.mutant_future.records import Character, Item
from scrounge.kit.buttons import button
from scrounge.kit.records import LOOT, STASH
from scrounge.kit.views import Block, Buttons, Rows, Section
from scrounge.kit.world import World


def referee_page(world: World) -> Iterator[Block]:
    dose = ["class_", "bonus", "ask"]
    yield Section(
        "Hazards",
        [
            Buttons(
                [
                    button(world, Irradiate, ask=dose),
                    button(world, Poison, ask=dose),
                    button(world, MakeSave, ask=["bonus", "heat_or_cold"]),
                    button(world, Hurt, ask=["cause"]),
                    button(world, Heal),
                    button(world, Afflict),
                    button(world, ForceDoor, ask=["bonus"]),
                ]
            )
        ],
    )
    meeting = [button(world, React, ask=["meets", "modifier"]), button(world, CheckMorale, ask=["modifier"])]
    yield Section("Strangers", [Buttons(meeting)])
    party = {STASH, LOOT, *(member.id for member in world.party(Character))}
    puzzles = [item for item in world.all(Item) if item.holder in party and (not item.worked_out or needs_repair(item))]
    rows = Rows([item_row(world, item) for item in puzzles], empty="The party has nothing to work out or repair.")
    yield Section("Artifacts", [rows, Buttons([button(world, Find, ask=["artifact", "to", "looks", "complexity"])])])
    yield Section("Mutations", [Buttons([button(world, Mutate, ask=["kind", "mutation"])])])
