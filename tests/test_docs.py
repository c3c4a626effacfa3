"""The examples in the README and the docs run, and print what they show."""

import re
from pathlib import Path

import pytest

import scrounge
from scrounge.api.games import game, titles
from tests.manual import pages_with, pycon_failures, run_console

ROOT = Path(__file__).parent.parent
PAGES = {page.name: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize("page", pages_with(PAGES, "console"))
def test_each_command_prints_the_lines_under_it(page, beside_samples, monkeypatch):
    for line, expected, result in run_console(PAGES[page], monkeypatch):
        refused = any(text.startswith(("Error:", "Warning:")) for text in expected)
        assert result.exit_code != 2 or refused, f"{line}\n{result.output}"
        for text in expected:
            for part in text.split("…"):
                assert squeezed(part) in squeezed(result.output), f"{line}\n{result.output}"


@pytest.mark.parametrize("page", pages_with(PAGES, "pycon"))
def test_each_python_example_gives_what_it_shows(page, beside_samples):
    assert pycon_failures(PAGES[page], page) == 0


@pytest.mark.parametrize("page", sorted(PAGES))
def test_each_link_leads_to_a_file(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", PAGES[page])
    assert [link for link in links if not (folder / link).exists()] == []


def test_the_api_page_lists_every_public_name():
    assert [name for name in scrounge.__all__ if f"`{name}" not in PAGES["api.md"]] == []
    assert all(getattr(scrounge, name) for name in scrounge.__all__)


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_the_rulings_page_lists_every_ruling_and_option(title):
    book = game(title.id).rulebook
    ids = [*book.options, *(rule.id for rule in book.rules.values() if rule.standing != "original")]
    assert [id for id in ids if f"`{id}`" not in PAGES["rulings.md"]] == []
