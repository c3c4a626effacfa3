import pytest


def test_a_result_shows_each_die_each_modifier_and_the_target(cli):
    told = " ".join(cli("phoenix repair --skill 11- --hours 8 --dice 4,3,3").split())
    assert "4 + 3 + 3 = 10 against 14- (skill 11-, +3 for 8 hours). Made it by 4. 3 levels of repair." in told


def test_the_odds_of_a_use_are_those_of_3d6(cli):
    odds = cli.json("phoenix use B4 --odds")["odds"]
    assert {each["result"]["works"]: each["chance"] for each in odds} == {True: "5/8", False: "3/8"}


def test_the_odds_of_a_search_are_of_its_levels(cli):
    odds = cli.json("phoenix search --skill 9 --hours 3 --odds")["odds"]
    assert odds == [{"result": 0, "chance": "1/2"}, {"result": 1, "chance": "1/2"}]


def test_a_successful_search_names_its_find(cli):
    assert len(cli.json("phoenix search --skill 11 --hours 2 --dice 3,3,3")["finds"]) == 1


def test_a_hidden_roll_takes_the_players_two_dice_and_then_the_gms(cli):
    facts = cli.json("phoenix condition --hidden --dice 1,1,2")
    assert (facts["condition"], facts["possible"]) == ("C1", ["B1", "C1", "B2", "C2", "A3", "C3"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("use D", "parts"),
        ("maintain A1+B1 --skill 11", "armor"),
        ("search --skill 11 --hours 1", "at least 2 hours"),
        ("ammo 18", "3 to 17"),
        ("restock 2 --charges 6 --add 1", "3- to 17-"),
        ("find-ammo --dc 0", "1 to 100"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, line, cause):
    assert cause in cli(f"phoenix {line}", status=2)
