import subprocess
import sys
from fractions import Fraction

import pytest

from scrounge import scratch_campaign
from scrounge.api.games import titles


@pytest.fixture
def party(cli, samples):
    cli("new a.scrounge --game phoenix")
    cli(f"-c a.scrounge add '{samples}/characters/ada.toml' '{samples}/characters/rook.toml'")
    return cli


def test_rolling_loads_neither_the_campaign_nor_rich():
    script = """
import sys
from scrounge.cli.root import root
root(["roll", "3d6"], standalone_mode=False)
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"rich", "msgspec", "sqlite3"}.isdisjoint(loaded)


def test_a_seed_gives_the_same_rolls(cli):
    assert cli("roll 20d100 --seed 7") == cli("roll 20d100 --seed 7") != cli("roll 20d100 --seed 8")


def test_a_negative_number_is_not_taken_for_an_option(cli):
    assert cli.json("roll -3 + d4 --dice 1")["total"] == -2
    assert cli.json("mf attack --level 1 --ac -1 --bonus -2 --dice 19")["needs"] == 20


def test_odds_roll_nothing_and_change_nothing(party):
    log = party.json("-c a.scrounge log")
    odds = party.json("-c a.scrounge use rook rifle --odds")["odds"]
    assert sorted(Fraction(each["chance"]) for each in odds) == [Fraction(3, 8), Fraction(5, 8)]
    assert party.json("-c a.scrounge log") == log


def test_a_rule_without_dice_has_one_certain_result(cli):
    ((only),) = cli.json("mf level 3001 --odds")["odds"]
    assert (only["result"]["level"], only["chance"]) == (2, "1")


def test_the_campaign_can_be_named_anywhere_or_in_the_environment(party, monkeypatch):
    shown = party.json("-c a.scrounge show")
    assert party.json("show -c a.scrounge") == shown
    monkeypatch.setenv("SCROUNGE_CAMPAIGN", "a.scrounge")
    assert party.json("show") == shown


def test_the_stash_is_shown_by_name(party):
    assert "The stash is empty." in party("-c a.scrounge show stash")
    party("-c a.scrounge give tape stash")
    assert "Duct tape  × 2" in party("-c a.scrounge show Stash")


@pytest.mark.parametrize("line", ["use rook rifle", "maintain rifle"])
def test_a_name_given_to_a_rule_on_bare_numbers_points_to_the_campaigns_command(party, line):
    assert "without `phoenix`" in party(f"-c a.scrounge phoenix {line}", status=2)
    assert "without `phoenix`" not in party(f"phoenix {line}", status=2)


def test_a_campaigns_command_says_that_it_needs_one(cli):
    assert "needs a campaign" in cli("give rifle ada", status=2)
    assert "roll" in cli("rol 3d6", status=2)


def test_users_text_cannot_steer_the_terminal(party):
    party("-c a.scrounge edit 'Ada Quill' name '\x1b[2J[bold]Ada[/x]'")
    for command in ("show", "log"):
        shown = party(f"-c a.scrounge {command}")
        assert "[bold]Ada[/x]" in shown
        assert "\x1b" not in shown


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_every_command_has_help_and_every_page_draws(cli, title):
    cli(f"new a.scrounge --game {title.id} --demo")
    for command in scratch_campaign(title.id).game.commands.values():
        if command.open_to in ("gm", "players"):
            assert command.__doc__, command
            assert "Usage:" in cli(f"-c a.scrounge {title.command if command.bare_rule else ''} {command.verb} --help")
    for page in cli("-c a.scrounge show").splitlines()[-1].partition(": ")[2].rstrip(".").split(", "):
        assert "Day " in cli(f"-c a.scrounge show {page}")
