"""The examples in the README and the docs run, and print what they show."""

import re
from pathlib import Path

import pytest

import scrounge
from scrounge.api.games import game, titles
from tests.manual import blocks, check_console, pages_with, pycon_failures

ROOT = Path(__file__).parent.parent
PAGES = {page.name: page.read_text(encoding="utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}


@pytest.mark.parametrize("page", pages_with(PAGES, "console"))
def test_each_command_prints_the_lines_under_it(page, cli, monkeypatch):
    check_console(PAGES[page], monkeypatch)


@pytest.mark.parametrize("page", pages_with(PAGES, "pycon"))
def test_each_python_example_gives_what_it_shows(page, cli):
    assert pycon_failures(PAGES[page], page) == 0


def anchors(text):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", text)}


@pytest.mark.parametrize("page", sorted(PAGES))
def test_each_link_leads_to_a_file_and_its_heading(page):
    folder = ROOT if (ROOT / page).exists() else ROOT / "docs"
    for file, heading in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)", PAGES[page]):
        target = folder / (file or page)
        assert target.exists()
        assert not heading or heading in anchors(target.read_text(encoding="utf-8"))


def test_the_api_page_lists_every_public_name():
    assert [name for name in scrounge.__all__ if f"`{name}" not in PAGES["api.md"]] == []
    assert all(getattr(scrounge, name) for name in scrounge.__all__)


@pytest.mark.parametrize("page", ["phoenix-characters.md", "mutant-future-characters.md"])
def test_each_character_file_that_is_shown_is_read(page):
    (text,) = blocks(PAGES[page], "toml")
    assert f'name = "{scrounge.check(scrounge.Upload("shown.toml", text.encode())).name}"' in text


def test_the_pack_that_is_shown_makes_its_site(cli):
    (text,) = blocks(PAGES["content.md"], "toml")
    Path("shed.toml").write_text(text, encoding="utf-8")
    cli("new shed.scrounge --game mutant-future")
    cli("-c shed.scrounge add-pack shed.toml")
    cli("-c shed.scrounge site lighthouse easy --name Beacon")
    assert "The lamp" in cli("-c shed.scrounge show Beacon")


def test_each_ruling_and_option_that_is_named_exists():
    books = [game(title.id).rulebook for title in titles()]
    text = " ".join(PAGES.values())
    named = {*re.findall(r"\b[PMW][0-9]+\b", text), *re.findall(r"option\s`(\w+)`", text)}
    assert named - {id for book in books for id in (*book.rules, *book.options)} == set()
