import pytest


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("mf door --str 16 --dice 4", {"needs": 4, "opened": True}),
        ("mf range longbow 141", {"band": "long", "modifier": -1}),
        ("mf range dagger 31", {"band": None, "modifier": None}),
        ("mf morale 8 --dice 4,5", {"holds": False}),
        ("mf hire --cha 18 --dice 2,2", {"answer": "eager", "morale": 11, "most_retainers": 7}),
        ("mf hire --race replicant --meets pure-human --dice 3,3", {"answer": "declines", "morale": None}),
        ("mf level-bonus --android --dice 30,1,5", {"bonus": "+1 WIL"}),
        ("mf coins 1234 cp", {"coins": {"gp": 12, "sp": 3, "cp": 4}}),
        ("mf price torches --count 3", {"copper": 90, "pounds": 24}),
        ("mf ability 19", {"to_hit": 3, "damage": 4, "technology": 20}),
        ("mf xp 26 --abilities 1", {"xp": 7500}),
        ("mf move 41 --armor", {"turn": 60}),
        ("mf tech --complexity 1 --int 21 --bonus 60 --dice 99", {"chance": 100, "success": False, "mishap": True}),
    ],
)
def test_a_rule_on_bare_numbers_gives_its_facts(cli, line, facts):
    assert cli.json(line).items() >= facts.items()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("mf attack --ac 5", "either a character's level or a monster's hit dice"),
        ("mf attack --ac 5 --level 1 --hd 2", "either a character's level or a monster's hit dice"),
        ("mf attack --ac 5 --hd lots", "not hit dice"),
        ("mf radiation 11 --level 1", "from 1 to 10"),
        ("mf reaction --race synthetic", "both race and meets"),
        ("mf mental --wil 3 --against 20 --dice 20", "Too many faces"),
    ],
)
def test_bad_numbers_are_refused_with_their_cause(cli, line, cause):
    assert cause in cli(line, status=2)


def test_the_odds_of_an_attack_count_the_natural_20(cli):
    odds = cli.json("mf attack --level 1 --ac=-2 --bonus=-3 --odds")["odds"]
    assert {each["result"]["hit"]: each["chance"] for each in odds} == {True: "1/20", False: "19/20"}


def test_figures_may_be_typed_as_a_stat_block_has_them(cli):
    assert {cli.json(f"mf xp '{hd}'")["xp"] for hd in ("3+1", "3d8+1", "3+1 HD", "HD 3+1*")} == {65}
    assert cli.json("mf save stun --level L4")["needs"] == 12
