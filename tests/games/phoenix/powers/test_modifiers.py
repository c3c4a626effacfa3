"""Advantages, limitations and foci in play (P75 to P77)."""

import pytest

from scrounge.errors import Objection, Refusal
from scrounge.games.hero.catalog import offers
from scrounge.games.phoenix.combat.model.state import Fight
from tests.games.phoenix.powers.conftest import HIT

BLAST, CLAW, HIDE, EYES = "Blast 4d6", "HTH Killing 1d6", "Resistant Protection 8", "Nightvision"

# Each modifier that is not for a plain Blast as it stands, on a power that it suits.
SUITS = {
    **dict.fromkeys(("hardened", "impenetrable", "ablative"), (HIDE,)),
    **dict.fromkeys(("ranged", "range-based-on-str", "no-str-bonus", "increased-stun-multiplier"), (CLAW,)),
    **dict.fromkeys(("usable-by-other", "costs-end"), (EYES,)),
    "area-of-effect": (BLAST, "Area Of Effect 8m (cone, selective)"),
    "autofire": (BLAST, "Autofire 3"),
    "str-minimum": (CLAW, "STR Minimum 12"),
    "increased-end": (BLAST, "Increased END 2"),
    "alternate-combat-value": (BLAST, "Alternate Combat Value: OMCV against DCV"),
    "limited-power": (BLAST, "Limited Power: Only at night"),
    "personal-immunity": (BLAST, "Personal Immunity", "Area Of Effect 4m"),
    "uncontrolled": (BLAST, "Uncontrolled", "Constant"),
    "trigger": ("Healing 1d6",),
    "does-body": ("Mental Blast 2d6",),
    "end-only-to-activate": ("Invisibility",),
    "gliding": ("Flight 8m",),
    "only-to-create-light": ("Images",),
    "linked": (EYES, "Linked: Cloak"),
}
NOT_APPLIED = {"cumulative", "unified-power"}


@pytest.mark.parametrize("offer", offers()["modifiers"], ids=lambda offer: offer.id)
def test_each_modifier_is_applied_or_says_that_it_is_not(vera, offer):
    buy, *lines = SUITS.get(offer.id, (BLAST,))
    vera.make(
        powers=[
            {"name": "Gift", "buy": buy, "modifiers": lines or [offer.name]},
            {"name": "Cloak", "buy": "Invisibility"},
        ]
    )
    assert vera.ability().gaps == (offer.name,) * (offer.id in NOT_APPLIED)


def test_a_focus_with_charges_runs_out_recovers_and_can_be_lost(vera):
    def row():
        return vera.sheet()["Gift"]

    vera.power("Aid: STR 1d6", "OAF", "Charges 2", origin="TMP")
    for _ in range(2):
        vera.tap(row().buttons[0])
    assert ([badge.text for badge in row().badges], row().buttons) == (["0 of 2 charges"], [])
    with pytest.raises(Objection, match="0 charges left"):
        vera.use()
    vera.do("wait", hours=16)
    vera.use(dice=[5])
    assert vera.who().profile.characteristics.STR == 15
    vera.do("give", item="Gift", to="stash")
    assert [badge.text for badge in row().badges] == ["1 of 2 charges", "not at hand"]
    with pytest.raises(Objection, match="does not have Gift"):
        vera.use()


def test_what_needs_no_use_goes_to_whoever_has_the_focus(vera):
    vera.make("Wick").power("STR +10", "OIF")
    assert vera.do("skill", who="Vera", skill="STR").facts["target"] == 13
    vera.do("give", item="Gift", to="Wick")
    assert [vera.do("skill", who=who, skill="STR").facts["target"] for who in ("Vera", "Wick")] == [11, 13]


def test_a_power_that_is_on_goes_off_with_its_focus_or_when_it_is_sold_back(vera):
    vera.power("Invisibility", "OIF", origin="TMP").use()
    assert vera.who().effects
    vera.do("give", item="Gift", to="stash")
    assert not vera.who().effects
    vera.campaign.undo()
    vera.do("unlearn", who="Vera", what="Gift")
    assert not vera.who().effects


def test_switching_on_takes_no_time_and_costs_end_each_phase_until_it_is_off(vera):
    vera.power("Desolidification", characteristics={"SPD": 4, "REC": 0}).fight().use()
    assert (vera.who().end_lost, vera.fighter().half_spent) == (4, False)
    vera.do("next")
    assert vera.fight().who().end_lost == 8
    vera.use(off=True)
    vera.do("next")
    assert (vera.fight().who().end_lost, vera.who().effects) == (8, ())


def test_end_only_to_activate_is_paid_once(vera):
    vera.power("Invisibility", "END Only To Activate", characteristics={"REC": 0}).fight().use()
    vera.do("next")
    assert vera.fight().who().end_lost == 2 and vera.who().effects


def test_a_continuing_charge_lasts_its_time(vera):
    vera.power(EYES, "Charges 2 (continuing x6)").use()
    vera.do("wait", hours=0.9)
    assert vera.who().effects
    vera.do("wait", hours=0.1)
    assert not vera.who().effects


@pytest.mark.parametrize("focus", [(), ("OAF",)])
def test_extra_time_is_got_ready_first(vera, focus):
    vera.power(BLAST, "Extra Time (Turn)", *focus).fight()
    with pytest.raises(Objection, match="got ready first"):
        vera.strike("Gift")
    vera.tap(vera.sheet()["Gift"].buttons[0])
    with pytest.raises(Objection, match="ready in 6 seconds"):
        vera.strike("Gift")
    vera.do("next")
    assert vera.strike("Gift").facts["hits"] == 1
    with pytest.raises(Objection, match="got ready first"):
        vera.strike("Gift")


def test_a_long_extra_time_moves_the_clock_out_of_a_fight(vera):
    before = vera.campaign.world().clock
    vera.power("Healing 1d6", "Extra Time (5 minutes)").use()
    assert vera.campaign.world().clock == before + 300


def test_a_full_phase_needs_all_of_one_and_ends_it(vera):
    vera.power(EYES, "Extra Time (full Phase)").fight().do("move", metres=2)
    with pytest.raises(Objection, match="Full Phase"):
        vera.use()
    vera.campaign.undo()
    vera.use()
    assert vera.campaign.world().one(Fight).acting != vera.who().id


def test_concentration_lowers_dcv_until_the_next_phase(vera):
    vera.power(BLAST, "Concentration (0 DCV)").strike("Gift")
    assert vera.fighter().value("DCV").total == 0
    assert vera.fight().fighter().value("DCV").total == 3


@pytest.mark.parametrize(("limitation", "status"), [("Gestures", "entangled"), ("Incantations", "in-silence")])
def test_hands_and_voice_must_be_free(vera, limitation, status):
    vera.power(EYES, limitation).do("effect", name=status, who=["Vera"])
    with pytest.raises(Objection, match="Gift needs"):
        vera.use()


def test_a_side_effect_comes_with_a_failed_roll(vera):
    vera.power(EYES, "Requires A Roll (11-)", "Side Effects: 2d6 STUN")
    vera.use(dice=[6, 6, 5, 3, 4])
    assert (vera.who().stun_lost, vera.who().effects) == (7, ())
    vera.use(dice=HIT)
    assert vera.who().stun_lost == 7 and vera.who().effects


def test_a_roll_may_name_its_skill(vera):
    vera.power(BLAST, "Requires A Roll: Stealth (skill)", skills=["Stealth +2"])
    assert vera.ability().power.activation == 13 - 20 // 10


def test_a_roll_with_no_skill_to_make_it_says_so(vera):
    assert vera.power(BLAST, "Requires A Roll (skill)").ability().gaps == ("Requires A Roll",)


def test_only_at_night_asks_the_clock(vera):
    vera.power("STR +10", "Only at night = -1/2")
    assert vera.fighter().profile.characteristics.STR == 10
    vera.do("wait", hours=14)
    assert vera.fighter().profile.characteristics.STR == 20


def test_a_condition_for_the_table_to_judge_makes_a_switch(vera):
    vera.power("ED +10", "Only against fire = -1/2")
    assert vera.fighter().guard("ED").normal == 2 and "Only against fire" in vera.ability().does
    vera.use()
    assert vera.fighter().guard("ED").normal == 12


def test_lockout_linked_and_no_conscious_control(vera):
    limited = {"Alone": "Lockout", "Along": "Linked: Cloak", "Wild": "No Conscious Control"}
    powers = [{"name": name, "buy": EYES, "modifiers": [line]} for name, line in limited.items()]
    vera.make(powers=[*powers, {"name": "Cloak", "buy": "Invisibility"}])
    with pytest.raises(Objection, match="only while Cloak is on"):
        vera.use("Along")
    vera.use("Cloak")
    vera.use("Along")
    with pytest.raises(Objection, match="cannot be used while"):
        vera.use("Alone")
    with pytest.raises(Objection, match="no control"):
        vera.use("Wild", seat=vera.seat)


def test_a_power_that_is_usable_by_another_is_given_and_taken_back(vera):
    vera.make("Wick").power("Flight 10m", "Usable By Other").use(on=["Wick"])
    assert ("flight" in vera.fighter("Wick").figures.gifts, vera.fighter().figures.gifts) == (True, {})
    vera.use(off=True)
    assert not vera.who("Wick").effects


def test_the_rest_of_a_compound_lands_with_its_first_attack(vera):
    vera.make(powers=[{"name": "Gift", "buy": "Compound Power", "parts": [{"buy": BLAST}, {"buy": "Flash 2d6"}]}])
    assert vera.strike("Gift", 2, 2, 2, 2, 6, 6).facts["stun"] == 8
    assert ("blinded" in vera.fighter("Dummy").figures.statuses, vera.who().end_lost) == (True, 3)


def test_a_constant_attack_hurts_again(vera):
    vera.power(BLAST, "Constant", characteristics={"END": 100}).strike("Gift", 1, 1, 1, 1)
    for _ in range(6):
        vera.do("next", seed=1)
    assert vera.who("Dummy").body_lost > 0


def test_two_powers_of_one_name_are_both_in_play(vera):
    vera.make(powers=["Blast 2d6", "Blast 5d6"])
    assert [vera.weapon(name).attack.damage for name in ("Blast", "Blast 2")] == ["2d6 normal", "5d6 normal"]


def test_a_vulnerability_to_a_type_of_damage_applies_and_any_other_says_that_it_does_not(vera):
    vera.make(complications=["Vulnerability: energy (common, double damage)", "Vulnerability: silver"])
    vera.do("hurt", who=["Vera"], damage="2d6", against="ED", dice=[3, 3])
    assert vera.who().stun_lost == 2 * (6 - 2)
    assert ["Not applied" in row.detail for name, row in vera.sheet().items() if "Vulnerability" in name] == [
        False,
        True,
    ]


def test_a_foes_power_of_the_same_name_cannot_be_switched_off(vera):
    vera.make(powers=["Invisibility"]).do("effect", name="Invisibility", who=["Vera"], dcv=-2)
    with pytest.raises(Refusal, match="is not on"):
        vera.use("Invisibility", off=True)


def test_nightvision_spares_perception_the_dark(vera):
    vera.make("Wick").power(EYES).do("wait", hours=14)
    assert [vera.do("skill", who=who, skill="Perception").facts["target"] for who in ("Vera", "Wick")] == [11, 9]


@pytest.mark.parametrize(
    ("lines", "gap"),
    [
        (("Ranged DC",), "all of it"),
        (("Skill Levels (all movement) +1",), "all of it"),
        ((BLAST, "Trigger"), "Trigger"),
        (("Flash 2d6", "Focus (OAF, fragile)"), "Focus (fragile)"),
        ((BLAST, "Charges 4 (boostable)"), "Charges (boostable)"),
        (("Healing 1d6 (limbs)",), "regrowing limbs"),
        (("Flight 8m (noncombat doubling)",), "noncombat doubling"),
        (("Barrier 4 (BODY x2, metre long x4)",), "metre long x4"),
        (("Telekinesis 10 (fine work)",), "fine work"),
    ],
)
def test_the_catalogs_other_gaps_are_named(vera, lines, gap):
    assert vera.power(*lines).ability().gaps == (gap,)
