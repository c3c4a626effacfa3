"""The released manual's examples, commands, flags and JSON keys still work."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from scrounge import new_campaign
from scrounge.cli.root import root
from tests.manual import pages_with, pycon_failures, run_console
from tests.released.breaks import BREAKS

HERE = Path(__file__).parent
PAGES = {page.name: page.read_text(encoding="utf-8") for page in (HERE / "examples").iterdir()}
COMMANDS = (HERE / "commands.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("page", pages_with(PAGES, "console"))
def test_each_command_ends_with_the_same_status(page, beside_samples, monkeypatch):
    for line, shown, result in run_console(PAGES[page], monkeypatch):
        assert [f"exit {result.exit_code}"] == (shown or ["exit 0"]) or line in BREAKS, f"{line}\n{result.output}"


@pytest.mark.parametrize("page", [page for page in pages_with(PAGES, "pycon") if page not in BREAKS])
def test_each_python_example_gives_the_same_values(page, beside_samples):
    assert pycon_failures(PAGES[page], page) == 0


def test_each_command_is_there_with_its_flags(cli):
    new_campaign("phoenix", "phoenix").close()
    new_campaign("mf", "mutant-future").close()
    lost = []
    for line in (line for line in COMMANDS if line not in BREAKS):
        flags = re.findall(r"--[\w-]+", line)
        helped = CliRunner().invoke(root, [*(word for word in line.split() if word not in flags), "--help"])
        if helped.exit_code or not set(flags) <= set(re.findall(r"--[\w-]+", helped.output)):
            lost.append(line)
    assert lost == []


def test_json_has_the_same_keys(cli):
    assert cli.json("table level bonus --dice 15").keys() >= {"roll", "result", "count"}
    assert cli.json("odds 3d6<=11").keys() >= {"mean", "outcomes", "chance"}
    cli("new home --game phoenix --demo")
    cli("-c home export -o home.json")
    export = json.loads(Path("home.json").read_bytes())
    assert export.keys() >= {"scrounge", "game", "name", "records", "log", "drafts"}
    assert export["records"][0].keys() >= {"noun", "rank", "record"}
    assert export["log"][0]["changes"][0].keys() >= {"noun", "id", "rank", "before", "after"}
    keys = {"number", "heard", "at", "clock", "by", "verb", "args", "rolls", "lines", "kind", "target"}
    assert export["log"][0]["entry"].keys() >= keys


def test_the_changelog_tells_of_each_break():
    changelog = HERE.parent.parent / "CHANGELOG.md"
    assert [words for words in BREAKS.values() if words not in changelog.read_text(encoding="utf-8")] == []
