import pytest

from scrounge import Refusal


def imported(campaign, heading, cell):
    campaign.do("import-table", name="Arms", text=f"d2\tItem\tDamage\t{heading}\n1-2\tZapper\t1d6\t{cell}")
    (kind,) = {shelf.type for shelf in campaign.game.shelves if shelf.kind == "item"}
    return campaign.world().content(kind)["zapper"]


@pytest.mark.parametrize(
    ("heading", "cell", "figures"),
    [
        ("Weight (kg)", "2.5", {"weight": 5.512}),
        ("Weight （kg）", "２．５", {"weight": 5.512}),
        ("Weight [kg]", "3 lbs.", {"weight": 3}),
        ("Weight", "8 oz", {"weight": 0.5}),
        ("Cost (sp)", "25", {"gp": 2.5}),
        ("Range", "30/60/90 m", {"short_range": 98, "medium_range": 197, "long_range": 295}),
        ("Range", "30'/60'/90'", {"short_range": 30, "medium_range": 60, "long_range": 90}),
        ("Notes", "6\u00a0shots", {"charges": 6}),
    ],
)
def test_figures_come_into_pounds_feet_and_gold(mutant_future, heading, cell, figures):
    item = imported(mutant_future, heading, cell)
    assert {field: getattr(item, field) for field in figures} == figures


@pytest.mark.parametrize(
    ("heading", "cell", "figures"),
    [("Weight (lb)", "10", {"kg": 4.536}), ("lbs", "10", {"kg": 4.536}), ("Range (ft)", "100", {"range": 30})],
)
def test_figures_come_into_kilograms_and_metres(phoenix, heading, cell, figures):
    item = imported(phoenix, heading, cell)
    assert {field: getattr(item, field) for field in figures} == figures


def test_a_unit_of_something_else_is_refused(phoenix):
    with pytest.raises(Refusal, match="row 2: kg: 'm' is no unit of weight"):
        imported(phoenix, "Weight", "3 m")


@pytest.mark.parametrize("heading", ["Weight (kg)", "Weight [kg]", "Weight （oz）"])
def test_a_weight_with_a_unit_is_not_how_often_a_row_comes_up(mutant_future, heading):
    outcome = mutant_future.do("import-table", name="Arms", text=f"Item\t{heading}\nZapper\t5\nClub\t2")
    assert outcome.facts["tables"][0]["die"] == "d2"
