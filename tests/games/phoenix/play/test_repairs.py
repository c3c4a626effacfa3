import pytest

from scrounge.errors import Objection, Refusal
from scrounge.games.phoenix.play.repairs import at_hand, repair
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.clock import FIRST_MORNING, HOUR

MADE, MISSED = [2, 2, 2], [5, 5, 5]
BY_FOUR = [3, 3, 3]


def test_three_levels_take_one_item_from_a4_to_a1_and_the_clock_moves(evening):
    facts = evening.do("repair", who="Rook", items=["rifle"], hours=6, dice=[4, 4, 3]).facts
    assert (facts, evening.item("rifle").condition) == ({"target": 15, "levels": 3}, "A1")
    assert evening.campaign.world().clock == FIRST_MORNING + 6 * HOUR


def test_three_levels_can_go_to_three_items_including_a_companions(evening):
    evening.do("repair", who="Rook", hours=2, dice=BY_FOUR)
    for name in ("rifle", "crossbow", "medkit"):
        evening.do("choose", option=name, seat=evening.seat("Rook"))
    assert [evening.item(name).condition for name in ("rifle", "crossbow", "medkit")] == ["A3", "B7", "A1"]
    assert evening.owed() == []


def test_worst_first_spends_every_level_on_the_highest_letters(evening):
    evening.do("repair", who="Rook", hours=2, dice=BY_FOUR)
    evening.do("choose", option="worst")
    assert (evening.item("crossbow").condition, evening.item("rifle").condition) == ("B5", "A4")


def test_levels_left_from_a_technical_skill_go_only_to_what_it_fits(evening):
    evening.do("add-item", name="zip gun", to="Rook", condition="B8")
    evening.do("repair", who="Ada", items=["rifle"], hours=8, dice=MADE)
    assert evening.options() == ["B8 on Plumber's zip gun (Rook Ibáñez)", "Worst first", "Stop"]


def test_a_hidden_holders_gear_is_not_offered_for_repair(evening):
    evening.do("edit", what="Rook", field="hidden", value="yes")
    assert evening.item("crossbow") not in at_hand(evening.campaign.world())
    assert evening.item("Service pistol") in at_hand(evening.campaign.world())


def test_repair_gives_armor_back_the_point_that_it_lost_last(evening):
    evening.do("make-item", name="Plate", pd=6, ed=6, condition="A2", to="Rook", dice=[1, 6])
    evening.do("repair", who="Rook", items=["plate"], hours=2, dice=[5, 4, 4])
    assert evening.item("plate").protection == (5, 6)


def test_what_the_absent_took_with_them_cannot_be_repaired(evening):
    def mend_rifle(scene):
        rook, ada = scene.find(Character, "Rook"), scene.find(Character, "Ada")
        repair(scene, ada, 2, [scene.find(Item, "rifle")], absent=[rook.id])

    with pytest.raises(Objection, match="not at hand"):
        evening.play(mend_rifle)


@pytest.mark.parametrize(("dice", "left"), [(MADE, "A2"), (MISSED, "A2+B1")])
def test_removing_a_letter_uses_up_a_consumable_pass_or_fail(evening, dice, left):
    evening.do("remove-letter", who="Rook", item="vest", dice=dice)
    assert (evening.item("vest").condition, evening.item("tape").count) == (left, 1)


def test_removing_a_letter_needs_level_one_and_a_consumable(evening):
    with pytest.raises(Refusal, match="level 1"):
        evening.do("remove-letter", who="Rook", item="rifle")
    evening.do("remove", what="tape")
    with pytest.raises(Refusal, match="consumable"):
        evening.do("remove-letter", who="Rook", item="vest")


def test_an_item_at_d_is_past_repair(evening):
    evening.do("maintain", item="crossbow", dice=[6, 6, 6])
    with pytest.raises(Refusal, match="past repair"):
        evening.do("repair", who="Rook", items=["crossbow"], hours=2)
