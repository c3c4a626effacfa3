"""The index of the sheets names only tables, forms, commands and options that exist."""

import re
from pathlib import Path

from scrounge.kit.commands import title_of

PAGE = (Path(__file__).parents[3] / "docs/mutant-future-index.md").read_text(encoding="utf-8")
ROWS = [[cell.strip() for cell in line.strip("|").split("|")] for line in PAGE.splitlines() if line.startswith("|")][2:]


def test_every_table_can_be_printed(cli):
    listed = [line.strip() for line in cli("tables --game mutant-future").splitlines()]
    assert [row[1] for row in ROWS if row[1] not in listed] == []


def test_every_form_exists(mutant_future):
    titles = set(map(title_of, mutant_future.game.commands.values()))
    assert {title for row in ROWS for title in re.findall(r"\*\*(.+?)\*\*", row[2])} - titles == set()


def test_every_command_takes_the_options_shown(cli):
    cli("new w.scrounge --game mutant-future")
    for line in {line for row in ROWS for line in re.findall(r"`(.+?)`", row[3])}:
        command = re.match(r"(mf )?\S+", line)[0]
        usage = cli(f"-c w.scrounge {command} --help")
        assert [option for option in re.findall(r"--[\w-]+", line) if option not in usage] == [], line
