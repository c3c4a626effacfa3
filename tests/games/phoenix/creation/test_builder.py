import re
from random import Random

import pytest

from scrounge import Upload
from scrounge.errors import Refusal
from scrounge.games.hero.catalog import modifier_catalog
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.creation.builder.words import words
from scrounge.games.phoenix.creation.roles import roles
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.builder.blocks import Chip, Held, Pick, Problem, Reveal, Stepper
from scrounge.kit.views import Button
from tests.games.phoenix.creation.tapping import Phone, found

SHORT = re.compile(r"\b(WF|TF|KS|AK|CuK|SS|PS|DNPC|HTH|NND|[OI][AI]F)\b")


@pytest.fixture
def phone(campaign):
    return Phone(campaign)


@pytest.fixture
def mutant(phone):
    for label in ("From nothing", "Topsider", "Constitution"):
        phone.tap(label)
    phone.pick("Mutant")
    return phone


def opened(phone, text):
    phone.tap("Open it", file=Upload("fen.toml", f'game = "phoenix"\nname = "Fen"\n{text}'.encode()))


@pytest.mark.parametrize("concept", ["Surprise me", *(role.name for role in roles().role)])
def test_each_concept_is_a_legal_character_with_gear_in_two_taps(phone, campaign, concept):
    phone.tap(concept)
    phone.tap("Roll the rest")
    assert phone.report().legal
    (reveal,) = found(phone.page, Reveal)
    assert reveal.covered == len(reveal.finds) > 1
    phone.drafts.approve(phone.id)
    assert campaign.world().one(Character).build.gear_points_spent >= 100


def test_a_power_of_ones_own_is_built_by_taps_and_tells_its_effect(mutant):
    mutant.tap("Abilities")
    mutant.pick("Blast")
    for _ in range(2):
        mutant.tap("+1", "Dice")
    mutant.tap("Energy Defense")
    # 30 Active Points, at -1.
    assert next(it.price for it in found(mutant.thing("Charges"), Chip) if it.button.label == "4 charges") == "saves 15"
    mutant.tap("4 charges")
    mutant.tap("Only at night")
    blast = mutant.thing("Blast", Held)
    assert blast.does == "Up to 300 m away: 6d6 normal against ED. 4 charges, back each midnight. Only at night."
    assert "6d6 at 5 each: 30" in blast.working
    report = mutant.report()
    assert (report.findings, report.facts["points"]["total"]) == ([], 13)  # 30 / 2.25


def test_a_power_is_gear_for_whoever_has_no_other_source(phone):
    for label in ("From nothing", "Topsider", "Strength", "Abilities"):
        phone.tap(label)
    assert phone.thing("Blast").price == "9 points"  # 20 / (1 + 1 + 1/4)
    phone.pick("Blast")
    assert (phone.report().findings, phone.left) == ([], 175 - 9)
    phone.tap("A mutation")
    phone.tap("Take Mutant")
    assert (phone.report().findings, phone.left) == ([], 175 - 20)


def test_specialities_are_tapped_on_and_off(mutant):
    mutant.tap("Skills")
    for label, skill in [("Small Arms", "Weapon Fam"), ("Blades", "Weapon Fam"), ("Desert", "Survival")]:
        mutant.tap(label, skill)
    mutant.tap("Old Maps", "Knowledge Skill")
    mutant.tap("Add", "Knowledge Skill", subject="Fungi (edible) +3")
    assert mutant.left == 175 - (2 + 1) - 2 - 2 - 2
    for label in ("Small Arms", "Blades", "Desert", "Old Maps"):
        mutant.tap(label)
    assert [each.subject for each in mutant.draft.build.skills] == ["Fungi [edible] +3"]


def test_a_skill_says_what_raising_it_costs(mutant):
    mutant.tap("Skills")
    mutant.pick("Stealth")
    for cost in (2, 2, 4):  # From 11-. Past 13- it is double.
        left = mutant.left
        mutant.tap(f"+1 for {cost}", "Stealth")
        assert mutant.left == left - cost


def test_taps_made_before_the_page_has_changed_all_count(mutant):
    mutant.tap("Characteristics")
    more = mutant.thing("Strength").more
    for _ in range(5):
        mutant.press(more)
    assert mutant.thing("Strength", Stepper).note == "+1 for 2 points, doubled"
    mutant.tap("Skills")
    for name in ("Acting", "Charm", "Riding"):
        mutant.pick(name)
    acting, charm = (mutant.thing(name, Pick).button for name in ("Acting", "Charm"))
    for stale in (acting, acting, charm):
        mutant.press(stale)
    assert (mutant.draft.build.characteristics.STR, [it.kind for it in mutant.draft.build.skills]) == (15, ["riding"])


@pytest.mark.parametrize("spread", words().spreads)
def test_a_spread_is_within_a_topsiders_maxima(mutant, spread):
    mutant.tap("Characteristics")
    mutant.tap(spread)
    report = mutant.report()
    assert not any("Surcharge" in item["name"] for item in report.facts["items"])
    assert 60 <= report.facts["points"]["total"] <= 100


@pytest.mark.parametrize("stage", ["Origin", "Skills", "Abilities", "Complications", "a power"])
def test_everything_on_offer_has_a_full_name_and_a_line(mutant, stage):
    mutant.tap(stage.replace("a power", "Abilities"))
    if stage == "a power":
        mutant.pick("Blast")
    for pick in found(mutant.page, Pick):
        assert pick.about, pick.name
        assert not SHORT.search(" ".join((pick.name, pick.about, *(it.button.label for it in pick.chips))))


@pytest.mark.parametrize("stage", ["Skills", "Abilities", "Complications"])
def test_everything_on_offer_costs_what_it_says(mutant, stage):
    mutant.tap(stage)
    picks = [it for it in found(mutant.page, Pick) if it.button and it.price != "varies"]
    for pick in picks[:: 3 if stage == "Abilities" else 2]:
        mutant.press(pick.button)
        held = mutant.report().facts["items"][-1]
        assert held["cost"] == int(re.search(r"\d+", pick.price)[0]), pick.name
        mutant.drafts.step(mutant.id, "drop", {"place": next(iter(mutant.draft.places))})


def test_the_words_are_of_things_that_exist():
    it = words()
    ids = [*it.first_skills, *it.first_abilities, *it.first_modifiers, *it.starts, *it.subjects, *it.about]
    ids += [id for group in it.powers.values() for id in group]
    assert [id for id in ids if not (catalog_of(Build()).get(id) or modifier_catalog().get(id))] == []
    assert sorted(id for group in it.characteristics.values() for id in group) == sorted(NAMES)


def test_the_rest_is_spent_on_top_of_what_was_chosen(mutant):
    mutant.drafts.step(mutant.id, "characteristic", {"characteristic": "DEX", "value": 17})
    mutant.tap("Skills")
    mutant.pick("Stealth")
    mutant.tap("Review")
    mutant.tap("Spend the rest")
    build = mutant.draft.build
    assert (mutant.left, mutant.report().findings) == (0, [])
    assert (build.characteristics.DEX, [each.kind for each in build.skills]) == (17, ["stealth"])


def test_a_closed_choice_says_what_opens_it(mutant):
    esper = mutant.thing("Esper")
    assert (esper.badges[0].text, esper.button) == ("needs the TMP origin", None)
    mutant.tap("Skills")
    trading = mutant.thing("Trading")
    assert (trading.badges[0].text, trading.button) == ("needs the Merchant background", None)
    mutant.tap("Unlock", "Trading")
    mutant.pick("Trading")
    assert mutant.left == 175 - 5 - 3


def test_starting_over_rerolls_nothing(phone, samples):
    phone.tap("Gear")
    phone.tap("Weapons")
    rolled = phone.draft.rolled
    for label in ("Review", "Start over", "Surprise me", "Start"):
        phone.tap(label)
    phone.tap("Open it", file=samples / "characters/ada.toml")
    assert (phone.draft.rolled, phone.draft.build.gear_points_spent) == (rolled, 20)


def test_gear_points_cannot_be_overspent(phone):
    phone.tap("Gear")
    weapons = next(button for button in found(phone.page, Button) if button.label.startswith("Weapons"))
    phone.tap("Roll the rest")
    with pytest.raises(Refusal, match="0 gear points"):
        phone.press(weapons)


def test_an_upload_is_asked_for_its_origin_and_sources_and_pays_for_the_template_once(phone):
    skills = '<SKILL XMLID="STEALTH" BASECOST="3"/><SKILL XMLID="PROFESSIONAL_SKILL" BASECOST="2" INPUT="Cook"/>'
    powers = '<POWER XMLID="TELEPATHY" LEVELS="4"/><POWER XMLID="REGENERATION" LEVELS="1" OPTIONID="DAY"/>'
    text = f"<CHARACTER><SKILLS>{skills}</SKILLS><POWERS>{powers}</POWERS></CHARACTER>"
    phone.tap("Open it", file=Upload("Vera.hdc", text.encode()))
    assert next(found(phone.page.blocks[1], Problem)).text == "The character has no origin."
    phone.tap("TMP")
    phone.tap("Psionics", "Telepathy")
    phone.tap("Take Esper")
    report = phone.report()
    assert (report.findings, report.facts["points"]["total"]) == ([], 27 + 20)


def test_a_player_cannot_bring_their_own_waivers_or_experience(phone):
    opened(phone, 'experience = 90\n[[waivers]]\nfinding = "The character has no origin."')
    assert (phone.draft.build.experience, phone.draft.build.waivers) == (0, ())


def test_every_button_that_asks_nothing_can_be_pressed(phone):
    random = Random(1)
    for _ in range(40):
        phone.press(random.choice([it for it in found(phone.page, Button) if not it.ask and it.label != "Save"]))
    assert phone.report().name


def test_each_error_is_put_right_by_the_first_of_its_fixes(phone, campaign):
    campaign.do("set", option="maxima", value="hard-cap")
    opened(
        phone,
        """origin = "Topsider"
        backgrounds = ["Esper", "Wizard"]
        money = 2
        skills = ["Paramedics", "PS: Herbalist (everyman)"]
        powers = [{ buy = "Blast 2d6", name = "Sling", modifiers = ["OAF"] }, "Flight 4m"]
        characteristics = { DEX = 19 }""",
    )
    assert len(list(found(phone.page, Problem))) == 9
    for _ in range(9):
        phone.press(next(found(phone.page, Problem)).fixes[0])
    assert not list(found(phone.page, Problem))


def test_a_problem_shows_in_its_own_stage_and_on_its_own_purchase(phone):
    opened(
        phone, 'origin = "Topsider"\nhigh_maximum = "CON"\nskills = ["Paramedics", "Juggling"]\npowers = ["Blast 2d6"]'
    )
    assert [(it.button.label, it.problems) for it in phone.page.blocks[0].stops if it.problems] == [
        ("Skills", 2),
        ("Abilities", 1),
    ]
    phone.tap("Change", "Blast names no source.")
    assert [it.text for it in found(phone.page, Problem)] == ["Blast names no source."]
    phone.tap("Skills")
    phone.tap("Drop", "'Juggling")
    assert [it.text for it in found(phone.page, Problem)] == ["Paramedics needs the Healer background."]


def test_only_one_of_several_rolled_suits_of_armor_is_worn(phone, campaign):
    phone.tap("Surprise me")
    for _ in range(5):
        phone.tap("Armor")
    phone.drafts.approve(phone.id)
    suits = [item for item in campaign.world().all(Item) if item.is_armor and not item.paid]
    assert len(suits) > 1
    assert sum(suit.worn for suit in suits) == any(not (suit.wear.c or suit.wear.broken) for suit in suits)
