"""A group's own content: foes, tables, encounters and packs."""

import csv
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO

import msgspec
from odf import opendocument, table, text
from openpyxl import Workbook

import scrounge
from scrounge import Refusal, Upload
from scrounge.formats import toml
from scrounge.kit.homebrew.drafting import Drafted
from scrounge.kit.homebrew.recipes import recipe_for
from scrounge.kit.homebrew.shelves import everything
from scrounge.kit.homebrew.slots import shown
from scrounge.kit.records import Character, Homebrew
from trials import mutations
from trials.parsers.cases import GAMES, MUTANT_FUTURE, PHOENIX, Case, borrowed, demo, give, of_file, of_text, samples

_OWN = "Zzyzx"
_LISTS = [
    "Junk (d6)\n1-3 Rope\n4-5 2d6 fuses\n6 Roll twice",
    "- Rope\n- Wire x3\n- Roll on hoards",
    "# Junk\n\n| d4 | Find |\n|---|---|\n| 1–2 | [[1d4]] nails |\n| 3 | Wire (1 in 6) |\n| 4 | Nothing |",
    "1. Rope  4. Tin\n2. Wire  5. Tape\n3. Nails  6. Glue",
    "Item\tWeight (kg)\tDamage\tRange\tNotes\nPipe gun\t2,5\t1d8\t30/60/90\t6 shots\nClub\t1 lb\t1d4\t\ttwo-handed",
]
# By shelf, the commands that put a listing to use. `...` stands for its name.
_USES = {
    "table": [("roll-table", {"table": ...}), ("export-table", {"table": ...}), ("encounter", {"table": ...})],
    "foe": [("foe", {"foe": ...})],
    "item": [("add-item", {"name": ..., "to": Character}), ("grant", {"item": ..., "to": Character})],
    "skill": [("learn", {"what": ..., "who": Character})],
    "mutation": [("mutate", {"mutation": ..., "who": Character})],
    "encounter": [("encounter", {"entry": ...})],
    "site": [("site", {"kind": ...})],
    "phrases": [("person", {})],
    "creed": [("faction", {})],
    "job": [("new-job", {})],
    "tale": [("rumour", {})],
    "trouble": [("settlement", {})],
}


def _bring(title: str, verb: str, **fields: object) -> None:
    """Whatever it adds to the campaign's own content is then used."""
    with borrowed(title) as campaign:
        give(campaign, verb, **fields)
        for own in campaign.world().all(Homebrew)[:3]:
            give(campaign, "listing", name=f"{own.shelf}:{own.listing}")
            for use, given in _USES.get(own.shelf, ()):
                if use in campaign.game.commands:
                    with suppress(Refusal):
                        give(campaign, use, **{key: own.listing if it is ... else it for key, it in given.items()})


def _bring_file(title: str, verb: str, name: str, data: bytes) -> None:
    _bring(title, verb, file=Upload(name, data))


def stat_blocks() -> Iterator[Case]:
    blocks = samples("stat-blocks/*")
    yield of_file("file", partial(_bring_file, MUTANT_FUTURE, "rule.monster", "a.txt"), blocks)
    yield of_text("pasted", lambda text: _bring(MUTANT_FUTURE, "paste-foe", block=text), [*blocks, "\n".join(blocks)])


def bestiaries() -> Iterator[Case]:
    yield of_file("csv", partial(_bring_file, MUTANT_FUTURE, "import-foes", "a.csv"), samples("bestiary.csv"))


def tables() -> Iterator[Case]:
    for title in GAMES:
        yield of_file(title, partial(_bring_file, title, "import-table", "a.csv"), samples("tables/*.csv") + _LISTS)


def workbooks() -> Iterator[Case]:
    sheets = [list(csv.reader(each.splitlines())) for each in samples("tables/*.csv")]
    for name, saved in (("a.xlsx", _as_excel), ("a.ods", _as_open_document)):
        read = partial(_bring_file, MUTANT_FUTURE, "import-table", name)
        yield Case(name, read, [saved(rows) for rows in sheets], mutations.in_zip)


def _as_excel(rows: list[list[str]]) -> bytes:
    book = Workbook()
    for row in rows:
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(written := BytesIO())
    return written.getvalue()


def _as_open_document(rows: list[list[str]]) -> bytes:
    book = opendocument.OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet := table.Table(name="Junk"))
    for row in rows:
        sheet.addElement(line := table.TableRow(numberrowsrepeated=1))
        for words in row:
            line.addElement(cell := table.TableCell(valuetype="string", numbercolumnsrepeated=1))
            cell.addElement(text.P(text=words))
    book.write(written := BytesIO())
    return written.getvalue()


def encounter_tables() -> Iterator[Case]:
    rows = [
        "3 feral dogs\n2d6 cable rats\nA wagon",
        "1-2 2-5 raiders led by a slaver\n3 A pack of cable rats x3, asleep\n4 Rumor jay. No. appearing: 1d4 (hungry)",
    ]
    for title in GAMES:
        yield of_file(
            f"{title} file", partial(_bring_file, title, "encounter-table", "a.csv"), samples("encounters.csv")
        )
        yield of_text(f"{title} rows", lambda text, title=title: _bring(title, "encounter-table", text=text), rows)


def encounters() -> Iterator[Case]:
    def read(title: str, data: bytes) -> None:
        scrounge.simulate(Upload("a.toml", data), 2, seed=1, workers=1, campaign=demo(title))

    for title, name in ((PHOENIX, "phoenix-encounter.toml"), (MUTANT_FUTURE, "encounter.toml")):
        yield of_file(title, partial(read, title), samples(name), mutations.in_toml)


def packs() -> Iterator[Case]:
    """A pack for each of a spread of the built-in listings, on every shelf."""
    for title in GAMES:
        by_shelf: dict[str, list[dict[str, object]]] = {}
        for kind, listing in everything(demo(title).world()):
            by_shelf.setdefault(kind, []).append(msgspec.to_builtins(listing.written()))
        for kind, listings in by_shelf.items():
            spread = listings[:: 1 + len(listings) // (8 if kind in _USES else 2)]
            # The game reads phrases by their ids, so those replace the built-in ones.
            own = spread if kind == "phrases" else [{**it, "id": "own", "name": _OWN} for it in spread]
            seeds = [toml.write({"name": "A pack", "game": title, kind: [it]}) for it in own]
            yield of_file(
                f"{title} {kind}", partial(_bring_file, title, "add-pack", "a.toml"), seeds, mutations.in_toml
            )


def bench() -> Iterator[Case]:
    """The form for changing the first listing of each sort, as the browser sends it."""

    def read(title: str, key: str, sent: str) -> None:
        demo(title).ask("preview-listing", of=key, way="change", sent=sent)
        _bring(title, "keep-listing", of=key, way="change", sent=sent)

    for title in GAMES:
        world, sorts = demo(title).world(), set()
        for shelved in everything(world):
            if (recipe := recipe_for(world.game, shelved)).name not in sorts:
                sorts.add(recipe.name)
                drafted = Drafted(world, "", shelved.key, "change")
                seeds = [json.dumps(shown(drafted.slots, drafted.start))]
                yield of_text(f"{title} {recipe.name}", partial(read, title, shelved.key), seeds, mutations.in_json)
