"""The released manual's Python names still take the same parameters, and give the same attributes."""

from inspect import Parameter, signature
from operator import attrgetter
from pathlib import Path

import pytest

import scrounge
from scrounge.kit.seats import GM
from tests.released.breaks import BREAKS

SIGNATURES = (Path(__file__).parent / "api.txt").read_text(encoding="utf-8").splitlines()


def lacking(value, names):
    return [name for name in names.split() if not hasattr(value, name)]


@pytest.mark.parametrize("line", [line for line in SIGNATURES if line not in BREAKS])
def test_each_name_takes_the_same_parameters(line):
    name, _, parameters = line.removesuffix(")").partition("(")
    released = signature(eval(f"lambda {parameters}: None", {"GM": GM})).parameters
    today = signature(attrgetter(name)(scrounge)).parameters
    for place, old in enumerate(released.values()):
        if old.kind is Parameter.VAR_KEYWORD:
            assert Parameter.VAR_KEYWORD in [new.kind for new in today.values()]
            continue
        assert old.default in (Parameter.empty, today[old.name].default)
        assert old.kind is Parameter.KEYWORD_ONLY or list(today)[place] == old.name
    added = [new for new in today.values() if new.name not in released and new.kind is not Parameter.VAR_KEYWORD]
    assert [new.name for new in added if new.default is Parameter.empty] == []


def test_dice_and_files_give_the_same_attributes(samples):
    assert not lacking(scrounge.roll("3d6"), "total success faces comment")
    assert not lacking(scrounge.odds("11-"), "mean outcomes chance truncated")
    assert not lacking(scrounge.odds("11-", sample=True), "samples")
    report = scrounge.check(samples / "characters/illegal.toml")
    assert not lacking(report, "name legal findings facts")
    assert not lacking(report.findings[0], "severity message rule fix")
    read = scrounge.read_tables(samples / "tables/glovebox.csv")
    assert not lacking(read, "tables notes")
    assert not lacking(scrounge.roll_table(read.tables[0]), "roll result count")
    assert scrounge.simulate(samples / "encounter.toml", 2, workers=1).facts.keys() >= {"fights", "wins"}


def test_a_campaign_gives_the_same_attributes(phoenix):
    assert not lacking(phoenix, "name path")
    for outcome in phoenix.do("roll", expression="3d6"), phoenix.undo(), phoenix.redo():
        assert not lacking(outcome, "text lines facts")
        assert not lacking(outcome.lines[0], "text rule secret")
    assert sum(chance for _, chance in phoenix.odds("rule.maintain", condition="A4", skill=11).items()) == 1
    assert not lacking(phoenix.ask("owed"), "facts blocks")
    assert not lacking(phoenix.heard()[0], "number clock lines undone")
    assert not lacking(phoenix.page("party"), "id title blocks")


@pytest.mark.parametrize("name", ["Objection", "Forbidden", "TooMuchWork", "Damaged"])
def test_each_error_is_a_refusal(name):
    error = getattr(scrounge, name)("No.")
    assert isinstance(error, scrounge.Refusal)
    assert not lacking(error, "message field")
