"""`table`: a roll on a file, or on one of a game's tables."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scrounge.api.tables import read_tables, roll_table
from scrounge.cli import paths, session
from scrounge.cli.odds import print_odds
from scrounge.cli.output import report, report_roll, say
from scrounge.dice.typed import read_faces
from scrounge.names import match
from scrounge.tables.table import RollTable

if TYPE_CHECKING:
    from scrounge.campaign.campaign import Campaign

_SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".xlsx", ".xls", ".ods")


@click.command("table")
@click.argument("words", nargs=-1, required=True, metavar="FILE-or-NAME")
@click.option("--game", "only", metavar="GAME", help="Look only among this game's tables. A file may refer to them.")
@click.option("--sheet", metavar="NAME", help="Which of a workbook's sheets.")
@click.option("--encoding", metavar="NAME", help="A text file's, if it is not UTF-8, UTF-16 or Windows-1252.")
@click.option("--hidden", "--secret", is_flag=True, help="In a campaign, log it for the GM alone.")
@session.rule_options
def table_command(
    words: Sequence[str],
    only: str | None,
    sheet: str | None,
    encoding: str | None,
    hidden: bool,
    faces: str,
    seed: int | None,
    want_odds: bool,
    as_json: bool,
) -> None:
    """Roll on a table by its name, or on one in a CSV, Excel, OpenDocument or text file."""
    typed, dice = " ".join(words).strip(), read_faces(faces)
    if not _is_file(typed):
        campaign, table = _named(typed, only)
        if want_odds:
            print_odds(campaign.odds("roll-table", table=table.id), as_json)
            return
        report_roll(campaign.do("roll-table", table=table.id, secret=hidden, dice=dice, seed=seed), as_json)
        return
    typed = paths.one(typed)
    known = [table for _, table in _tables(only)] if only or session.campaign_path() else []
    imported = read_tables(typed, known, encoding=encoding)
    table = imported.table(sheet)
    for note in imported.notes:
        say(f"Note: {note}", err=True)
    if want_odds:
        from scrounge.forecast.tables import odds_of_table

        print_odds(odds_of_table(table), as_json)
    elif session.campaign_path():
        file = {"file": Path(typed), "sheet": sheet, "encoding": encoding}
        report_roll(session.campaign().do("roll-file", file, secret=hidden, dice=dice, seed=seed), as_json)
    else:
        drawn = roll_table(table, [*known, *imported.tables], dice=dice, seed=seed)
        text = "\n".join(drawn.told())
        report(as_json, drawn.facts() | {"text": text}, text)


def _is_file(typed: str) -> bool:
    in_a_folder = "/" in typed or os.sep in typed
    return len(typed) > 200 or in_a_folder or typed.lower().endswith(_SUFFIXES) or Path(typed).is_file()


def _tables(only: str | None) -> "list[tuple[Campaign, RollTable]]":
    from scrounge.cli.reference import campaigns

    return [(campaign, table) for campaign in campaigns(only) for table in campaign.world().content(RollTable).values()]


def _named(typed: str, only: str | None) -> "tuple[Campaign, RollTable]":
    tables = _tables(only)
    by_id = [each for each in tables if each[1].id == typed.lower()]
    if len(by_id) == 1 and "-" in typed:
        return by_id[0]
    return match(typed, tables, "table or file", lambda it: it[1].name, lambda it: f"{it[1].name} ({it[0].game.id})")
