import pytest

from scrounge import Forbidden, Refusal, Seat
from scrounge.kit.records import Character, Item, Owed


def seat_of(campaign, name):
    return Seat(role="player", name=name, characters=(campaign.world().find(Character, name).id,))


def holdings(campaign, name):
    world = campaign.world()
    holder = name if name in ("stash", "loot") else world.find(Character, name).id
    return {item.name: item.count for item in world.held_by(Item, holder)}


def test_part_of_a_stack_is_handed_over(phoenix):
    phoenix.do("give", item="Rook's tape", to="ada", count=1, seat=seat_of(phoenix, "rook"))
    assert holdings(phoenix, "rook")["Duct tape"] == holdings(phoenix, "ada")["Duct tape"] == 1


def test_more_than_the_stack_cannot_be_handed_over(phoenix):
    with pytest.raises(Refusal, match="only 2"):
        phoenix.do("give", item="tape", to="stash", count=3)


def test_a_player_acts_only_for_their_own(phoenix):
    ada = seat_of(phoenix, "ada")
    with pytest.raises(Forbidden, match="not yours"):
        phoenix.do("give", item="rifle", to="ada", seat=ada)
    with pytest.raises(Forbidden):
        phoenix.do("edit", what="ada", field="notes", value="rich", seat=ada)
    with pytest.raises(Forbidden):
        phoenix.do("roll", expression="d6", hidden=True, seat=ada)
    with pytest.raises(Forbidden):
        phoenix.do("roll", expression="d6", seed=1, seat=ada)


def test_of_two_players_who_reach_for_one_item_the_second_is_refused(phoenix):
    rifle = phoenix.do("give", item="rifle", to="stash").facts["id"]
    phoenix.do("give", item=rifle, to="ada", seat=seat_of(phoenix, "ada"))
    with pytest.raises(Forbidden):
        phoenix.do("give", item=rifle, to="rook", seat=seat_of(phoenix, "rook"))
    assert "Old assault rifle" in holdings(phoenix, "ada")


def test_a_hidden_item_is_neither_matched_nor_suggested_to_a_player(phoenix):
    phoenix.do("edit", what="crossbow", field="hidden", value="yes")
    with pytest.raises(Refusal) as refused:
        phoenix.do("give", item="crossbo", to="ada", seat=seat_of(phoenix, "rook"))
    assert "Leaf-spring" not in refused.value.message


def test_a_roll_that_the_gm_asks_for_is_made_once_by_its_player(phoenix):
    phoenix.do("request", who="rook", command="roll", values=["2d6"])
    (owed,) = phoenix.world().all(Owed)
    with pytest.raises(Forbidden):
        phoenix.do("make", owed=owed.id, seat=seat_of(phoenix, "ada"))
    assert phoenix.do("make", owed=owed.id, dice=[2, 3], seat=seat_of(phoenix, "rook")).text.endswith("= 5")
    with pytest.raises(Refusal):
        phoenix.do("make", owed=owed.id)


@pytest.mark.parametrize(
    ("field", "value"), [("count", "0"), ("count", "many"), ("condition", "A9"), ("colour", "red")]
)
def test_an_impossible_edit_is_refused(phoenix, field, value):
    before = phoenix.show()
    with pytest.raises(Refusal, match=field if field != "condition" else "A"):
        phoenix.do("edit", what="rifle", field=field, value=value)
    assert phoenix.show() == before


def test_a_value_deep_in_a_record_is_edited_by_part_of_its_path(mutant_future):
    mutant_future.do("edit", what="bramble", field="wil", value="18")
    assert mutant_future.world().find(Character, "bramble").abilities.WIL == 18


def test_a_removed_character_leaves_their_gear_as_loot(phoenix):
    gear = holdings(phoenix, "ada")
    phoenix.do("remove", what="Ada Quill")
    assert holdings(phoenix, "loot") == gear


def test_trying_an_option_names_whom_it_affects_and_changes_nothing(phoenix):
    # With points left, the option would also change what Ada can buy.
    for what, by in (("EGO", 7), ("BODY", 7), ("PRE", 1)):
        phoenix.do("improve", who="ada", what=what, by=by)
    assert phoenix.ask("what-if", option="maxima", value="hard-cap").facts["affects"] == ["Rook Ibáñez"]
    assert phoenix.show()["options"]["maxima"] == "double-cost"


def test_the_gms_own_ruling_shows_with_its_rule(phoenix):
    phoenix.do("my-ruling", rule="p14", text="A kick restarts it.")
    assert "A kick restarts it." in str(phoenix.ask("rulings", rule="P14").blocks)


def test_a_rest_is_eight_hours_unless_given_and_a_wait_must_say(phoenix):
    assert phoenix.do("rest").facts["clock"] == "Day 1, 16:00"
    with pytest.raises(Refusal, match="how long"):
        phoenix.do("wait")


def test_a_sheet_shows_the_dcv_that_worn_armor_leaves(phoenix):
    phoenix.do("edit", what="vest", field="condition", value="C1")
    rook = phoenix.world().find(Character, "rook")
    assert "label='DCV', value='3', hint='5 unburdened'" in str(phoenix.page(rook.id))


def test_a_weight_of_nothing_can_be_edited_to_a_fraction(phoenix):
    assert phoenix.do("edit", what="Rook's rifle", field="gear.kg", value="0,250").facts["value"] == "0.25"


def test_a_value_with_no_effect_is_refused_and_not_taken_for_another(mutant_future):
    mutant_future.do("quick-foe", name="Bandit")
    with pytest.raises(Refusal, match="would do nothing"):
        mutant_future.do("edit", what="Bandit", field="level", value="5")


@pytest.mark.parametrize(("asked", "verb"), [("Perception", "skill"), ("2d6", "roll")])
def test_a_request_may_name_just_the_skill_or_the_dice(phoenix, asked, verb):
    phoenix.do("request", who="ada", command=asked)
    assert phoenix.world().one(Owed).options[0].verb == verb


def test_a_roll_that_could_never_be_made_is_not_asked_for(phoenix):
    with pytest.raises(Refusal, match="Can't roll"):
        phoenix.do("request", who="ada", command="roll", values=["Perception"])
