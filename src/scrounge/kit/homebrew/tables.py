"""A GM's roll tables: previewed, imported, rolled on and exported."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import structs

from scrounge.forecast.odds import Odds
from scrounge.forecast.tables import Entry, odds_of_table
from scrounge.formats.upload import Upload
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Answer, Command, Facts, Question
from scrounge.kit.forms import MOST_LONG_CHARACTERS, Ask
from scrounge.kit.homebrew.packs import AddPack, file_or_text
from scrounge.kit.homebrew.shelves import in_brief, in_figures, kinds_of, replacing
from scrounge.kit.homebrew.shelving import shelve_all
from scrounge.kit.homebrew.table_uses import Drawn, FoesDrawn, Used, use_for_foes
from scrounge.kit.reference import shown
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Buttons, Table, Text, percent
from scrounge.kit.world import World
from scrounge.names import file_stem
from scrounge.tables.chances import chances
from scrounge.tables.exporting import table_csv
from scrounge.tables.listing import CAMPAIGN
from scrounge.tables.pack import Pack, write_pack
from scrounge.tables.rolling import draw
from scrounge.tables.table import RollTable

if TYPE_CHECKING:
    from scrounge.tables.importing import Imported

MOST_ROWS_SHOWN = 500


def _table_names(world: World) -> list[str]:
    return [table.name for table in world.content(RollTable).values()]


def with_chances(table: RollTable) -> Table:
    listed = shown(structs.replace(table, rows=table.rows[:MOST_ROWS_SHOWN]))
    rows = [(*row, percent(chance)) for row, chance in zip(listed.rows, chances(table), strict=False)]
    note = f"The first {len(rows):,} of {len(table.rows):,} rows." if len(rows) < len(table.rows) else ""
    return structs.replace(listed, columns=(*listed.columns, "Chance"), rows=rows, note=note)


Encoding = Annotated[str, Ask("Only if accents come out wrong: windows-1251, shift-jis…")]


class _Offered(Command, frozen=True, kw_only=True):
    """The fields that an import and its preview share."""

    file: Annotated[Upload | None, Ask("CSV, TSV, Excel, OpenDocument or plain text", arg=True)] = None
    text: Annotated[str, Ask("Or type or paste it, one entry to a line: 1-3 Rope", long=True)] = ""
    name: Annotated[str, Ask("Unless given, its title or the file's name")] = ""
    replaces: Annotated[str, Ask("A table that it takes the place of", suggest=_table_names)] = ""
    sheet: Annotated[str, Ask("One sheet of a workbook. Otherwise each sheet is a table")] = ""
    encoding: Encoding = ""
    used: Used = ()


def _read(form: _Offered, world: World) -> "Imported":
    from scrounge.tables.importing import read_tables
    from scrounge.tables.items import ItemList

    item_type = kinds_of(world.game).get("item")
    imported = read_tables(
        file_or_text(form.file, form.text, "Pasted table"),
        name=form.name,
        replaces=world.listing(RollTable, form.replaces, "table") if form.replaces else None,
        sheet=form.sheet,
        encoding=form.encoding if form.file else None,
        known=world.content(RollTable),
        items=ItemList(item_type, world.content(item_type)) if item_type else None,
    )
    # The others are those that it leads to.
    led_to = {link.id for table in imported.tables for link in table.links() if link.shelf == "table"}
    tables = [it if it.id in led_to else structs.replace(it, used=form.used) for it in imported.tables]
    return imported._replace(tables=tables)


def _facts(imported: "Imported") -> Facts:
    return {
        "tables": [{"id": it.id, "name": it.name, "die": it.die, "rows": len(it.rows)} for it in imported.tables],
        "items": [item.id for item in imported.items],
        "notes": [str(note) for note in imported.notes],
    }


def _entries(table: RollTable) -> list[Facts]:
    return [structs.asdict(row) | {"chance": str(odds)} for row, odds in zip(table.rows, chances(table), strict=True)]


class ImportTable(_Offered, Action, frozen=True, kw_only=True):
    """Add a roll table from a spreadsheet or from text. Columns of an item's figures make usable items."""

    verb = "import-table"
    title = "Import a table"
    page = "content"

    def apply(self, scene: Scene) -> Facts:
        imported = _read(self, scene)
        listings = [*imported.tables, *imported.items]
        names = ", ".join(f"{table.name} ({table.die})" for table in imported.tables)
        shelve_all(scene, listings, f"The GM imports {in_brief(scene, listings)}: {names}.")
        scene.blocks += [Text(str(note), "warn") for note in imported.notes]
        return _facts(imported)


class PreviewTable(_Offered, Question, frozen=True, kw_only=True):
    """See how a table would be read, with each entry's chance, before importing it."""

    verb = "preview-table"
    title = "Preview a table"
    page = "content"

    def answer(self, world: World) -> Answer:
        imported = _read(self, world)
        entries = {table.id: _entries(table) for table in imported.tables}
        return Answer(blocks=list(self._blocks(imported, world)), facts={**_facts(imported), "entries": entries})

    def _blocks(self, imported: "Imported", world: World) -> Iterator[Block]:
        listings = [*imported.tables, *imported.items]
        yield from map(with_chances, imported.tables)
        if imported.items:
            rows = [(item.name, in_figures(item)) for item in imported.items[:MOST_ROWS_SHOWN]]
            yield Table("Items", ("Name", "Figures"), rows)
        yield from (Text(str(note), "warn") for note in imported.notes)
        if replaced := replacing(world, listings):
            yield Text(replaced, "warn")
        # A button cannot carry a file, so it carries what was read from it.
        name = ", ".join(table.name for table in imported.tables)
        text = f'source = "{CAMPAIGN}"\n' + write_pack(Pack(name, listings), world.game.id, kinds_of(world.game))
        label = f"Import {in_brief(world, listings)}"
        if len(text) <= MOST_LONG_CHARACTERS:
            yield Buttons([button(world, AddPack, label, primary=True, text=text)])
        else:
            again = {field: getattr(self, field) for field in ("text", "name", "replaces", "sheet", "encoding", "used")}
            yield Buttons([button(world, ImportTable, label, ask=["file"] if self.file else [], primary=True, **again)])


def _roll(scene: Scene, table: RollTable, others: Sequence[RollTable] = ()) -> Facts:
    drawn = draw(table, {**scene.content(RollTable), **{other.id: other for other in others}}, scene.dice)
    for line in drawn.told():
        scene.say(line)
    scene.announce(Drawn(table, drawn))
    return drawn.facts()


class RollOnFile(Action, frozen=True, kw_only=True):
    """Roll on a table in a file, without keeping the table."""

    verb = "roll-file"
    title = "Roll on a file's table"
    page = "content"

    file: Annotated[Upload, Ask("CSV, TSV, Excel, OpenDocument or plain text", arg=True)]
    sheet: Annotated[str, Ask("Which of a workbook's sheets")] = ""
    encoding: Encoding = ""

    def apply(self, scene: Scene) -> Facts:
        imported = self._imported(scene)
        scene.blocks += [Text(str(note), "warn") for note in imported.notes]
        return _roll(scene, imported.table(self.sheet), imported.tables)

    def odds(self, world: World) -> Odds[Entry]:
        return odds_of_table(self._imported(world).table(self.sheet))

    def _imported(self, world: World) -> "Imported":
        from scrounge.tables.importing import read_tables

        return read_tables(self.file, known=world.content(RollTable), encoding=self.encoding or None)


class RollOnTable(Action, frozen=True, kw_only=True):
    """Roll on a table, and on any that it leads to. A table of foes gives a secret encounter."""

    verb = "roll-table"
    title = "Roll on a table"
    page = "content"

    table: Annotated[str, Ask("Its name", arg=True, suggest=_table_names)]

    def apply(self, scene: Scene) -> Facts:
        table = scene.listing(RollTable, self.table, "table")
        if not use_for_foes(scene, table):
            return _roll(scene, table)
        drawn = draw(table, scene.content(RollTable), scene.secret_dice)
        for line in drawn.told():
            scene.whisper(line)
        scene.announce(FoesDrawn(drawn))
        return drawn.facts()

    def odds(self, world: World) -> Odds[Entry]:
        return odds_of_table(world.listing(RollTable, self.table, "table"))


class ExportTable(Question, frozen=True, kw_only=True):
    """Write a roll table to CSV, to change in a spreadsheet and import again."""

    verb = "export-table"
    title = "Download a table"
    page = "content"
    gives_file = True

    table: Annotated[str, Ask("Its name", arg=True, suggest=_table_names)]

    def answer(self, world: World) -> Answer:
        table = world.listing(RollTable, self.table, "table")
        return Answer(file=Upload(f"{file_stem(table.name)}.csv", table_csv(table)))
