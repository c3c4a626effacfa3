"""What only the Mutant Lord decides: the clock, modifiers, service and edited values."""

import pytest

from scrounge.errors import Objection, Refusal
from scrounge.kit.basics.editing import values_of
from scrounge.kit.clock import HOUR
from scrounge.kit.records import Owed


@pytest.fixture
def asked(wastes):
    """Bramble's player has asked to work out a toaster, and has rolled a 50 for it."""
    wastes.do("find", artifact="Toaster", complexity=1, looks="A box", to="bramble", dice=[1, 1])
    wastes.start = wastes.campaign.world().clock
    wastes.do("work-out", who="bramble", item="a box", dice=[50], seat=wastes.seat("bramble"))
    return wastes.campaign.world().one(Owed).id


def test_a_players_hours_pass_only_when_the_gm_allows_them(wastes, asked):
    assert wastes.campaign.world().clock == wastes.start
    wastes.do("choose", owed=asked, option="Allow")
    assert wastes.campaign.world().clock == wastes.start + 2 * HOUR
    heard = " ".join(each.line.text for each in wastes.campaign.world(wastes.seat("bramble")).recall(0))
    assert "d100: 50" in heard
    assert "Toaster" not in heard


def test_hours_of_work_in_the_middle_of_a_fight_are_protested(wastes, asked):
    wastes.do("quick-foe", name="Rat")
    wastes.do("start-fight")
    with pytest.raises(Objection, match="A fight is going on"):
        wastes.do("choose", owed=asked, option="Allow")


def test_a_request_to_work_something_out_never_becomes_a_repair(wastes, asked):
    wastes.do("edit", what="toaster", field="worked_out", value="yes")
    with pytest.raises(Refusal, match="already understood"):
        wastes.do("choose", owed=asked, option="Allow")


def test_the_log_says_who_gave_a_modifier(wastes):
    save = {"who": "bramble", "against": "stun", "bonus": 50}
    assert "+ 50 (GM)" in wastes.do("save", save).text
    assert "+ 50 (from Player)" in wastes.do("save", save, seat=wastes.seat("bramble")).text
    assert "+2 (from Player)" in wastes.do("door", who="bramble", bonus=2, seat=wastes.seat("bramble")).text


def test_nobody_hires_themselves(wastes):
    wastes.do("generate", name="Nix", npc=True)
    with pytest.raises(Refusal, match="cannot hire themselves"):
        wastes.do("hire", who="nix", candidate="nix", dice=[6, 6])


def test_a_morale_that_the_gm_has_set_stands_through_hiring(wastes):
    wastes.do("generate", name="Nix", npc=True, race="mutant-animal")
    wastes.do("edit", what="nix", field="morale", value="11")
    wastes.do("hire", who="bramble", candidate="nix", dice=[1, 1])
    assert (wastes.who("nix").side, wastes.who("nix").morale) == ("party", 11)


def test_only_what_has_an_effect_is_offered_for_editing(wastes):
    wastes.do("quick-foe", name="Rat")
    wastes.do("grant", item="crowbar")
    rat, crowbar, sword = (
        values_of(it).keys() for it in (wastes.who("rat"), wastes.item("crowbar"), wastes.item("sword"))
    )
    assert rat.isdisjoint({"race", "abilities.STR", "level", "xp", "foe.gear", "foe.hp"})
    assert rat >= {"hp", "foe.ac", "foe.hd", "mutations"}
    assert crowbar.isdisjoint({"gear.damage", "gear.armor_class", "loaded", "equipped"})
    assert {"gear.damage", "gear.to_hit"} <= sword


def test_an_item_can_still_be_made_a_weapon(wastes):
    wastes.do("grant", item="crowbar", to="bramble")
    wastes.do("edit", what="crowbar", field="gear.kind", value="weapon")
    wastes.do("edit", what="crowbar", field="gear.damage", value="1d6")
    assert ("Crowbar", "1d6") in [(each.name, each.gear.damage) for each in wastes.figures("bramble").weapons]
    with pytest.raises(Refusal, match="cannot be 'wand'"):
        wastes.do("edit", what="crowbar", field="gear.kind", value="wand")


def test_a_foes_worth_can_be_edited_in_the_middle_of_a_fight(wastes):
    wastes.do("quick-foe", name="Rat")
    wastes.do("start-fight")
    wastes.do("edit", what="rat", field="foe.xp", value="77")
    wastes.do("hurt", who="rat", amount="99")
    assert wastes.do("end-fight").facts["xp"] == 77
