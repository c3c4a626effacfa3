"""What a Hero Designer file says is what is played."""

import pytest

from scrounge import Upload
from scrounge.api.files import check
from scrounge.errors import Refusal
from scrounge.games.hero.catalog import hero_skills
from scrounge.games.phoenix.paper.sheet import sheet as printed
from scrounge.games.phoenix.play.powers.abilities import abilities_of
from tests.games.phoenix.creation.hdc import (
    OAF,
    adder,
    container,
    element,
    hdc,
    modifier,
    perk,
    power,
    skill,
    stat,
    talent,
)
from tests.games.phoenix.powers.conftest import REAL, real

STRONG = stat("STR", 10)
NO_STR = modifier("NOSTRBONUS", -0.5, ALIAS="No STR Bonus")


def line(metres):
    return modifier("AOE", 0, metres, OPTIONID="LINE")


def armed(vera, xmlid, levels, *modifiers, against="PD", **sections):
    return vera.load(
        hdc(CHARACTERISTICS=STRONG, POWERS=power(xmlid, 0, levels, *modifiers, NAME="It", INPUT=against), **sections)
    )


@pytest.mark.parametrize(
    ("against", "modifiers", "dice"),
    [
        ("ED", (OAF,), "2d6+1"),  # 3 Damage Classes, and 4 for STR 20
        ("ED", (), "2d6+1"),
        ("PD", (OAF, line(2)), "2d6+1"),
        ("PD", (OAF, NO_STR), "1d6"),
        ("PD", (NO_STR,), "1d6"),
    ],
)
def test_a_killing_blow_is_hand_to_hand_and_str_adds_unless_it_says_not(vera, against, modifiers, dice):
    armed(vera, "HKA", 1, *modifiers, against=against)
    assert vera.weapon("It").attack.range == 0
    assert f"{dice} killing" in vera.strike("It").text


@pytest.mark.parametrize("focus", [(), (OAF,)])
def test_stun_only_does_no_body(vera, focus):
    facts = armed(vera, "ENERGYBLAST", 4, modifier("STUNONLY"), *focus).strike("It", 6, 6, 6, 6).facts
    assert (facts["stun"], facts["body"]) == (24, 0)


@pytest.mark.parametrize("focus", [(), (OAF,)])
def test_a_line_is_a_line(vera, focus):
    attack = armed(vera, "ENERGYBLAST", 6, line(16), *focus).weapon("It").attack
    assert (attack.shape, attack.area) == ("line", 16)


@pytest.mark.parametrize(
    ("option", "values"),
    [
        ({"OPTIONID": "NONMENTALOMCV", "OPTION_ALIAS": "uses OMCV against DMCV"}, ("OMCV", "DMCV")),
        ({"OPTIONID": "NONMENTALDMCV"}, ("OCV", "DMCV")),
    ],
)
def test_an_alternate_combat_value_rolls_the_values_that_it_names(vera, option, values):
    told = armed(vera, "ENERGYBLAST", 4, modifier("ACV", 0.25, **option)).strike("It").text
    assert all(f"{value} 3" in told for value in values)


@pytest.mark.parametrize("xmlid", ["WEAPON_MASTER", "DEADLYBLOW"])
def test_mastery_adds_a_killing_die_to_the_weapon_that_it_names(vera, xmlid):
    armed(vera, "HKA", 1, OAF, TALENTS=talent(xmlid, 0, 1, OPTIONID="VERYLIMITED", OPTION_ALIAS="It"))
    assert "3d6+1 killing" in vera.strike("It").text
    assert "4d6 normal" in vera.strike("Unarmed").text


def test_a_deadly_blow_that_names_no_weapon_is_switched_on_when_it_applies(vera):
    armed(vera, "HKA", 1, TALENTS=talent("DEADLYBLOW", 0, 1, OPTIONID="LIMITED", OPTION_ALIAS="[from behind]"))
    assert "2d6+1 killing" in vera.strike("It").text
    vera.fight().use("Deadly Blow")
    assert "3d6+1 killing" in vera.strike("It").text


def test_density_increase_gives_its_figures_until_it_is_switched_off(vera):
    def figures():
        has = vera.fighter().profile.characteristics
        return has.STR, has.PD, has.ED

    vera.load(hdc(POWERS=power("DENSITYINCREASE", 0, 2, NAME="Stone flesh")))
    vera.tap(vera.sheet()["Stone flesh"].buttons[0])
    assert figures() == (20, 4, 4)
    vera.tap(vera.sheet()["Stone flesh"].buttons[0])
    assert figures() == (10, 2, 2)


def test_a_reputation_is_known_on_its_own_roll_and_then_adds_its_levels(vera):
    renown = adder("HOWWIDE", OPTION_ALIAS="A small group"), adder("HOWWELL", OPTIONID="11", OPTION_ALIAS="11-")
    file = hdc(PERKS=perk("REPUTATION", 0, 3, *renown), SKILLS=skill("PERSUASION", 3))
    assert check(file).facts["skills"]["Positive Reputation"] == 11
    vera.load(file)
    assert not vera.use("reputation", dice=[4, 4, 4]).facts["works"]
    assert vera.do("skill", who="Vera", skill="Persuasion").facts["target"] == 11
    assert vera.use("reputation", dice=[4, 4, 3]).facts["works"]
    assert vera.do("skill", who="Vera", skill="Persuasion").facts["target"] == 14


def test_a_potion_heals_whoever_has_it_and_runs_out(vera):
    doses = modifier("CHARGES", -1.5, 0, adder("NEVERRECOVER", -2), OPTIONID="TWO", OPTION_ALIAS=2)
    vera.load(hdc(EQUIPMENT=power("HEALING", 0, 4, OAF, doses, NAME="Potion", INPUT="BODY"))).make("Wick")
    vera.do("give", item="Potion", to="Wick")
    vera.wound(body=1)
    vera.do("use", item="Potion", dice=[2, 2, 2, 2])
    assert vera.who().health.body == 1 + 8 // 2
    vera.do("wait", hours=24)
    vera.do("use", item="Potion", dice=[1, 1, 1, 1])
    assert vera.who().health.body == 7
    with pytest.raises(Refusal, match="No item matches"):
        vera.do("use", item="Potion")


def test_a_shields_dcv_goes_with_the_shield(vera):
    slots = stat("DCV", 1, PARENTID=9) + power("HANDTOHANDATTACK", 0, 1, PARENTID=9, NAME="Bash")
    vera.load(hdc(EQUIPMENT=container("MULTIPOWER", 5, 0, OAF, NAME="Shield") + slots))
    assert vera.fighter().value("DCV").total == 4
    vera.do("give", item=vera.item("Shield").id, to="stash")
    assert vera.fighter().value("DCV").total == 3


@pytest.mark.parametrize(
    ("id", "label", "cost", "grade"), [("TWO", "I-II", 5, "II"), ("", "I-II", 5, "II"), ("THREE", "I-III", 8, "III")]
)
def test_a_label_that_spells_another_option_does_not_outrank_the_price(id, label, cost, grade):
    (item,) = check(hdc(SKILLS=skill("DEFENSE_MANEUVER", cost, OPTIONID=id, OPTION_ALIAS=label))).facts["items"]
    assert (item["name"], item["cost"]) == (f"Defense Maneuver ({grade})", cost)


def test_a_naked_advantage_costs_end():
    (item,) = check(hdc(POWERS=power("NAKEDMODIFIER", 0, 52, modifier("PENETRATING", 0, 1)))).facts["items"]
    assert (item["active"], item["end"]) == (26, 3)


def test_a_weapon_element_of_102_weapons_loads_and_downloads(vera):
    weapons = (adder(f"W{n}", 1, ALIAS=f"Weapon of school {n} style") for n in range(102))
    vera.load(hdc(MARTIALARTS=element("WEAPON_ELEMENT", "WEAPON_ELEMENT", 0, 0, *weapons)))
    assert len(vera.who().profile.weapon_elements) == 102
    assert check(vera.campaign.ask("download", who="Vera").file).facts["points"]["total"] == 102
    assert vera.sheet()


def test_a_name_is_not_cut_at_the_price_of_an_adder():
    text = b'game = "phoenix"\nname = "Eel"\npowers = ["Life Support (radiation, gills = 5)"]'
    (item,) = check(Upload("eel.toml", text)).facts["items"]
    assert (item["name"], item["cost"]) == ("Life Support (radiation, gills)", 7)


@pytest.mark.parametrize(
    "stock", [adder("DISMISSABLE", 5, ALIAS="Dismissable"), adder("RARE", 5, ALIAS="Dismissable", INCLUDEINBASE="No")]
)
def test_a_stock_adder_brings_no_warning_but_says_that_it_is_not_applied(stock):
    report = check(hdc(POWERS=power("FORCEWALL", 3, 4, OAF, stock, NAME="Wall", BODYLEVELS=3)))
    assert not [each for each in report.findings if "unknown" in each.message]
    assert report.facts["not_applied"] == {"Wall": ["Dismissable"]}


@pytest.mark.parametrize(
    ("thing", "gap"),
    [
        (power("ZAP", 9, ALIAS="Zap", NAME="It"), "all of it"),
        (power("RKA", 0, 1, modifier("STICKY", 0.5, ALIAS="Sticky"), NAME="It"), "Sticky"),
        (
            power(
                "RKA", 0, 1, modifier("AOE", 0, 4, adder("MOBILE", 0.25, ALIAS="Mobile"), OPTIONID="RADIUS"), NAME="It"
            ),
            "Area Of Effect (Mobile)",
        ),
        (
            power("RKA", 0, 1, modifier("EXTRATIME", -4, OPTIONID="DAY", OPTION_ALIAS="1 Day"), NAME="It"),
            "Extra Time (1 Day)",
        ),
        (power("RKA", 0, 1, modifier("LIMITEDPOWER", -0.25, COMMENTS="Not in rain"), NAME="It"), "Not in rain"),
        (power("RKA", 0, 1, NAME="It", USESTANDARDEFFECT="Yes"), "standard effect"),
        (power("FLASH", 0, 2, modifier("ARMORPIERCING", 0, 1), NAME="It", OPTIONID="SIGHTGROUP"), "Armor Piercing"),
        (power("REGENERATION", 0, 1, OAF, NAME="It", OPTIONID="HOUR"), "losing it with its focus"),
    ],
    ids=lambda each: each if len(each) < 40 else "",
)
def test_what_is_not_applied_says_so_on_the_sheet_and_on_paper(vera, thing, gap):
    vera.load(hdc(POWERS=thing))
    row = [each for each in vera.sheet().values() if each.title == "It"][-1]
    assert vera.ability("It").gaps == (gap,)
    assert "Not applied" in row.detail and "applied" in row.badges[-1].text
    assert row.detail in str(printed(vera.campaign.world(), vera.who()))


# Each file's things: those wholly applied, those partly applied, and those not at all.
SWEEP = {"brannoc": (9, 0, 0), "oriel": (5, 0, 0), "darci": (15, 10, 0), "darci-earlier": (19, 10, 0)}


@real
@pytest.mark.parametrize("name", SWEEP)
def test_everything_in_a_sample_file_applies_or_says_that_it_does_not(vera, name):
    vera.load(REAL / f"{name}.hdc", name.partition("-")[0])
    abilities, rows, build = abilities_of(vera.who().build), vera.sheet(), vera.who().build
    rolled = [each for each in build.skills if each.kind in hero_skills()]
    folded = [each for each in build.equipment if each.kind == "DCV"]
    assert len(abilities) == len(build.abilities) + len(build.equipment) - len(rolled) - len(folded)
    for each in abilities:
        assert each.does or each.is_inert
        assert ("Not applied" in rows[each.title].detail) == bool(each.gaps)
        for button in rows[each.title].buttons:
            if not button.ask:
                vera.tap(button)
                vera.campaign.undo()
    inert, partly = sum(each.is_inert for each in abilities), sum(bool(each.gaps) for each in abilities)
    assert (len(abilities) - partly, partly - inert, inert) == SWEEP[name]


@real
def test_brannocs_attacks_are_as_he_bought_them(vera):
    vera.load(REAL / "brannoc.hdc", "Brannoc")
    dice = {"Hot edge": "2d6+1", "Sweep axe": "2d6+1", "Buzz saw": "1d6", "Stinger": "1d6"}
    for name, expected in dice.items():
        assert f"{expected} killing" in vera.strike(name).text and not vera.weapon(name).attack.ranged
    assert vera.strike("Shock", 6, 6, 6, 6).facts["body"] == 0
    assert vera.weapon("Flame jet").attack.shape == "line"
    assert "DMCV" in vera.strike("Brain ray").text


@real
def test_darcis_potion_and_shield_work(vera):
    vera.load(REAL / "darci.hdc", "Darci")
    assert vera.fighter().value("DCV").total == vera.who().profile.characteristics.DCV + 1
    vera.wound(body=2)
    vera.do("use", item="Healing Potion", dice=[3, 3, 3, 3])
    assert (vera.who().health.body, vera.item("Healing Potion").spent) == (8, 1)
