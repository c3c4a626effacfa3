"""The player's reference and the GM's screen, from the campaign's own tables, options and rulings."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from scrounge.games.wasteland.paper.game import on_paper, paper_rules
from scrounge.games.wasteland.paper.layout import Beside, Box, Column, Grid, Piece, Ruled, Words
from scrounge.games.wasteland.paper.printable import Printable
from scrounge.kit.commands import Answer
from scrounge.kit.forms import Ask
from scrounge.kit.records import Homebrew, Note
from scrounge.kit.reference import shown, tables
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import Table
from scrounge.kit.world import World
from scrounge.tables.table import RollTable

MOST_ROWS = 300
_ROWS_KEPT_WHOLE = 24
_LONGEST_FIGURE = 13
_LONGEST_NAME = 20
_NOTES = Ruled("Notes")


class PlayerReference(Printable, frozen=True, kw_only=True):
    """Print the rules and tables that a player needs, as this campaign has them."""

    verb = "player-reference"
    title = "Print the player's reference"
    open_to = "players"
    standalone = True

    def answer(self, world: World) -> Answer:
        table = world.seen_by(SCREEN)
        pieces = [*paper_rules(table).reference(table), *_house_rules(table)]
        return on_paper(world, "reference", "Player's reference", self.paper, pieces=[*pieces, _NOTES], landscape=False)


class GmScreen(Printable, frozen=True, kw_only=True):
    """Print the panels of a GM's screen, with this campaign's options, rulings and own tables."""

    verb = "gm-screen"
    title = "Print the GM's screen"
    standalone = True

    all_tables: Annotated[bool, Ask("Add every roll table, and not only the campaign's own")] = False

    def answer(self, world: World) -> Answer:
        pieces = [*paper_rules(world).screen(world), *_house_rules(world)]
        titles = {piece.title for piece in pieces if isinstance(piece, Box)}
        own = {each.listing for each in world.all(Homebrew) if each.shelf == "table"}
        rolled = (table for id, table in world.content(RollTable).items() if self.all_tables or id in own)
        boxes = [boxed(shown(table)) for table in rolled]
        pieces += [box for box in boxes if box.title not in titles]
        return on_paper(world, "reference", "GM's screen", self.paper, pieces=[*pieces, _NOTES], landscape=True)


def rules(world: World, title: str, *ids: str) -> Box:
    """Rules in the rulebook's own words."""
    told = (world.game.rulebook.rules[id] for id in ids)
    return Box(title, [Words(rule.text, f"{rule.name}{' †' * (rule.standing == 'unverified')}.") for rule in told])


def printed_tables(world: World) -> dict[str, Box]:
    """The game's own tables, by title."""
    return {table.title: boxed(table) for table in tables(world.seen_by(SCREEN))}


def abreast(*stacks: Box | list[Box]) -> Beside:
    """Narrow tables side by side, whole if they are short."""
    boxes = [stack if isinstance(stack, list) else [stack] for stack in stacks]
    return Beside(boxes, whole=all(box.whole for stack in boxes for box in stack))


def boxed(table: Table) -> Box:
    title = f"{table.title}{' †' * (table.source == 'unverified')}"
    if len(table.rows) > MOST_ROWS:
        return Box(title, [Words(f"Its {len(table.rows):,} rows are left out: paper takes {MOST_ROWS} at most.")])
    note = [Words(table.note, small=True)] if table.note else []
    grid = Grid(_columns(table.columns, table.rows), table.rows)
    return Box(title, [grid, *note], whole=len(table.rows) <= _ROWS_KEPT_WHOLE)


def _columns(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    """Columns of words share what the columns of figures leave."""
    lengths = [max((len(row[at]) for row in rows), default=0) for at in range(len(headings))]
    if max(lengths) <= _LONGEST_FIGURE:
        widths = (max([length, *map(len, name.split())]) + 2 for name, length in zip(headings, lengths, strict=True))
        return [Column(name, share=width, style="centred") for name, width in zip(headings, widths, strict=True)]
    return [_column(name, length, max(lengths)) for name, length in zip(headings, lengths, strict=True)]


def _column(heading: str, length: int, longest: int) -> Column:
    if length <= _LONGEST_FIGURE:
        return Column(heading, style="centred")
    return Column(heading) if length <= _LONGEST_NAME < longest / 2 else Column(heading, share=min(length, 40))


def _house_rules(world: World) -> Iterator[Piece]:
    rulebook = world.game.rulebook
    # The many numbers of our own additions earn their room only once they are changed.
    options = [
        (option.name, world.option(id).replace("-", " "))
        for id, option in rulebook.options.items()
        if rulebook.rules[option.rule].standing != "ours" or world.option(id) != option.default
    ]
    yield boxed(Table("In this campaign", ("Option", "Setting"), options))
    if rulings := list(_rulings(world, world.all(Note))):
        yield Box("The GM's rulings", rulings)


def _rulings(world: World, notes: Iterable[Note]) -> Iterator[Words]:
    for note in notes:
        if rule := world.game.rulebook.rules.get(note.rule):
            yield Words(note.text, f"{rule.name}.")
