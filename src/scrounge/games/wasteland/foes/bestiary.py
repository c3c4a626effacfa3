"""The list of foes, to search and sift by terrain and strength, and what anyone may see of one on the table."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from scrounge.games.wasteland.foes.creature import STRENGTHS, TERRAINS, Creature
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.on_table import AddFoes
from scrounge.games.wasteland.foes.prepared import PrepareFight
from scrounge.games.wasteland.foes.simulating import EvenFight
from scrounge.kit.buttons import button, editable
from scrounge.kit.records import Character
from scrounge.kit.views import Badge, Block, Button, CustomBlock, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import listed


class Entry(Struct, frozen=True):
    name: str
    strength: str
    terrain: Sequence[str]
    style: str
    source: str
    look: str
    notes: Sequence[tuple[str, str]]
    """For the GM, each under its label."""
    usual: Button
    buttons: Sequence[Button]


class Bestiary(CustomBlock, frozen=True):
    template = "bestiary.html"

    entries: Sequence[Entry]
    terrains: Sequence[str]
    strengths: Sequence[str]

    def fallback(self) -> Iterator[Block]:
        yield Rows(list(map(_row, self.entries)))


def _row(entry: Entry) -> Row:
    detail = " ".join((entry.look, *(f"{label}: {text}" for label, text in entry.notes))).strip()
    badges = [Badge(word, "quiet") for word in (entry.strength, *entry.terrain, entry.source)]
    return Row(entry.name, detail, badges, [entry.usual, *entry.buttons])


def bestiary(world: World) -> Iterator[Block]:
    """The campaign's own foes come first."""
    listings = sorted(world.content(foe_rules(world).foe).values(), key=lambda foe: (foe.source == "ours", foe.name))
    yield Section("Foes", [Bestiary([_entry(world, foe) for foe in listings], TERRAINS, STRENGTHS)])


def _entry(world: World, foe: Creature) -> Entry:
    usual = button(world, AddFoes, f"Add {foe.usual_number}", foe=foe.id, usual=True)
    buttons = [
        button(world, AddFoes, "Add in hiding", foe=foe.id, usual=True, hidden=True),
        button(world, AddFoes, "Add some", ask=("count", "hidden"), foe=foe.id),
        button(world, PrepareFight, "Prepare", ask=("count", "hidden"), foe=foe.id),
        button(world, EvenFight, "Even fight?", foe=foe.id),
    ]
    notes = [*gm_notes(foe), ("Figures", foe_rules(world).describe(foe))]
    style = foe.style if foe.tactics else ""
    return Entry(
        foe.name, foe_rules(world).strength(foe), foe.terrain, style, foe.source, foe.look, notes, usual, buttons
    )


def gm_notes(foe: Creature) -> list[tuple[str, str]]:
    loot = listed(each.name + (f" ({each.chance}%)" if each.chance < 100 else "") for each in foe.loot)
    notes = {
        "About": foe.description,
        "Tactics": foe.tactics,
        "Leaves": loot and f"{loot}.",
    }
    return [(label, text) for label, text in notes.items() if text]


def look(world: World, character: Character) -> Iterator[Block]:
    if character.side != "party" and (foe := foe_rules(world).listing_of(character)) and foe.look:
        yield Text(foe.look, edit=editable(world, character, "foe.look"))
