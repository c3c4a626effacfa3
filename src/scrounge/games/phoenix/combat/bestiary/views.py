"""The GM's notes on a foe, and their ways to add one."""

from collections.abc import Iterator

from scrounge.games.phoenix.combat.bestiary.adding import QuickFoe
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.foes.bestiary import gm_notes
from scrounge.games.wasteland.foes.on_table import AddFoes
from scrounge.kit.buttons import button, editable
from scrounge.kit.views import Block, Buttons, Section, Text
from scrounge.kit.world import World


def quick_foe_panel(world: World) -> Iterator[Block]:
    yield Buttons(
        [
            button(world, AddFoes, "Add foes…", ask=("count", "hidden"), primary=True),
            button(world, QuickFoe, ask=QuickFoe.__struct_fields__[1:]),
        ]
    )


def foe_notes(world: World, character: Character) -> Iterator[Block]:
    if not (foe := character.foe):
        return
    words = editable(world, character, "foe.tactics", "foe.description", "foe.terrain")
    nerve = editable(world, character, "foe.morale", "foe.breaks")
    notes = [Text(f"{label}: {text}", edit=words) for label, text in gm_notes(foe)]
    notes += [Text(f"Morale: {foe.morale}-, and then it {foe.breaks}.", edit=nerve)] * bool(foe.morale)
    if notes:
        yield Section("How it fights", notes)
