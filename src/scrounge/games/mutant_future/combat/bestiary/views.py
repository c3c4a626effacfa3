"""A foe's stat block, and the GM's ways to make a new one."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.bestiary.adding import PasteFoe, QuickFoe
from scrounge.games.mutant_future.combat.bestiary.correcting import corrections
from scrounge.games.mutant_future.combat.bestiary.importing import ImportFoes
from scrounge.games.mutant_future.combat.bestiary.linking import hoard_of, mutations_of
from scrounge.games.mutant_future.combat.model.state import Fight
from scrounge.games.mutant_future.figures.figures import figures_of, hit_point_meter
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.foes.brackets import aside
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.foes.writer import routines_text, stat_line
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.foes.bestiary import gm_notes
from scrounge.games.wasteland.foes.on_table import AddFoes
from scrounge.kit.buttons import button, editable
from scrounge.kit.views import Block, Button, Buttons, Form, Row, Rows, Section, Stat, Stats
from scrounge.kit.world import World
from scrounge.names import fold

_WORDS = ("foe.tactics", "foe.description", "foe.look", "foe.terrain")


def stat_block(world: World, character: Character) -> Iterator[Block]:
    if foe := character.foe:
        yield hit_point_meter(figures_of(world, character))
        yield Stats(list(_figures(world, character, foe)))
        lines = [
            ("Figures", stat_line(foe), ("foe.xp",)),
            ("Attacks", routines_text(foe), ("foe.attacks",)),
            ("Movement", foe.movement, ("foe.movement",)),
            ("Mutations", "; ".join(_mutations(world, character, foe)), ("mutations",)),
            ("Special", "; ".join(foe.specials), ("foe.specials",)),
            *((it.name, it.mutation.in_words, (f"foe.tricks.{place}",)) for place, it in enumerate(foe.tricks, 1)),
            *((label, text, _WORDS) for label, text in gm_notes(foe)),
            ("Alignment", foe.alignment, ("foe.alignment",)),
            ("Appearing", foe.appearing, ("foe.appearing",)),
            ("Hoard", hoard_of(world, foe), ("foe.hoard",)),
        ]
        rows = [Row(label, text, edit=editable(world, character, *paths)) for label, text, paths in lines if text]
        yield Section(foe.name, [Rows(rows)])
        if foe.id in world.content(Foe):
            yield Buttons(corrections(world, world.content(Foe)[foe.id]))


def _figures(world: World, character: Character, foe: Foe) -> Iterator[Stat]:
    figures = (
        ("Armor class", foe.ac, ("foe.ac",)),
        ("Hit dice", foe.hd or "none", ("foe.hd", "foe.hp")),
        ("Saves as level", foe.saves_at, ("foe.save_level",)),
        (
            "Morale",
            character.morale or foe.morale or "never breaks",
            ("foe.morale",) if not character.morale else ("morale",),
        ),
        ("Willpower", foe.wil, ("foe.wil",)),
    )
    return (Stat(label, str(value), edit=editable(world, character, *paths)) for label, value, paths in figures)


def _mutations(world: World, character: Character, foe: Foe) -> Iterator[str]:
    """Under today's names, with any detail that the stat line gives."""
    lists = mutation_lists(world)
    written = {each.id: text for each, text in zip(mutations_of(world, foe), foe.mutations, strict=True)}
    for mutated in map(lists.current, character.mutations):
        detail = aside(written.get(mutated.id, ""))[1]
        told = f"{mutated.name} ({detail})" if fold(detail) not in fold(mutated.name) else str(mutated)
        yield told if lists.of(mutated).id else f"{told}, which is not listed"


def quick_foe(world: World) -> Button:
    return button(world, QuickFoe, ask=("hd", "ac", "damage", "hp", "morale", "count", "hidden"))


def adding(world: World) -> Iterator[Block]:
    yield Buttons([button(world, AddFoes, "Add foes…", ask=("count", "hidden"), primary=True), quick_foe(world)])


def paste_box(world: World) -> Iterator[Block]:
    # Between fights the GM is preparing, and players should not hear of it.
    hidden, asked = world.one(Fight) is None, ("count", "hidden", "machine")
    form = Form(button(world, PasteFoe, "Read it", ask=asked, primary=True, hidden=hidden, check=True))
    importing = button(world, ImportFoes, "Import a spreadsheet", ask=("file", "terrain"), check=True)
    yield Section("Paste a stat block", [form, Buttons([importing])])
