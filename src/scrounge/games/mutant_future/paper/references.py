"""What goes on the player's reference and on the Mutant Lord's screen: all of the two original sheets."""

from collections.abc import Iterator

from scrounge.games.mutant_future.figures.lists import table as roll_table
from scrounge.games.wasteland.paper.layout import Piece
from scrounge.games.wasteland.paper.references import abreast, printed_tables, rules
from scrounge.kit.world import World

_FIGHTING = ("Mental attacks", "Armor Class", "Missile ranges", "Firearms")


def reference(world: World) -> Iterator[Piece]:
    table, bonus = printed_tables(world), roll_table(world, "level-bonus").name
    yield abreast(table["Strength"], table["Dexterity"])
    yield abreast(table["Constitution"], table["Intelligence"])
    yield abreast(table["Charisma"], [table["Movement"], table["Coins"]])
    yield from (table[title] for title in ("Racial modifiers", "Combat sequence", "Character attacks", *_FIGHTING))
    yield table["Saving throws"]
    yield abreast([table["Weapons"], table["Armor prices"]], table["Adventuring gear"])
    yield abreast(table["Monster experience"], [table["Levels"], table["Condition grade"]])
    yield from (table[bonus], table["Technology and repair"])
    yield rules(world, "Rules in short", "attack", "naturals", "surprise", "death")


def screen(world: World) -> Iterator[Piece]:
    table, bonus = printed_tables(world), roll_table(world, "level-bonus").name
    yield from (table[title] for title in ("Combat sequence", "Character attacks", "Monster attacks", *_FIGHTING))
    yield from (table[title] for title in ("Movement", "Reaction", "Saving throws", "Radiation class", "Poison class"))
    yield rules(world, "Rules in short", "naturals", "surprise", "death", "radiation-mutation", "M9", "M10")
    yield table["Racial modifiers"]
    yield abreast(table["Monster experience"], [table["Levels"], table["Condition grade"]])
    yield from (table[bonus], table["Technology and repair"])
