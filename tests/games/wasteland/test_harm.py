"""Every figure is worked by hand from the rulings. A campaign starts on Day 1 at 08:00."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scrounge import Refusal, scratch_campaign
from scrounge.games.wasteland.effects.in_force import Course
from scrounge.games.wasteland.harm.bearing import courses
from scrounge.games.wasteland.harm.course import Situation, after, dosed, turns_in
from scrounge.games.wasteland.harm.stages import AILMENTS, stage_of
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.records import Item
from tests.games.wasteland.table import held, item, seat_of, who


def ailing(campaign, name):
    return [stage_of(ailment, course.level).name for ailment, course in courses(who(campaign, name)).items()]


def sheet(campaign, name):
    return str(campaign.page(who(campaign, name).id, seat=seat_of(campaign, name)))


@pytest.fixture(params=[("phoenix", "rook"), ("mutant_future", "bramble")], ids=lambda each: each[0])
def either(request):
    game, name = request.param
    return request.getfixturevalue(game), name


def test_66_days_without_food_or_water_kill_once_the_gm_has_been_warned(either):
    campaign, name = either
    before = campaign.show()
    # Nothing counts until Day 15 begins, and thirst takes 4 days.
    with pytest.raises(Refusal, match="would die of thirst on Day 19, 00:00"):
        campaign.do("wait", days=66)
    assert campaign.show() == before
    assert "dies of thirst on Day 19, 00:00" in campaign.do("wait", days=66, anyway=True).text
    assert who(campaign, name).status == "dead"
    assert campaign.world().clock == 66 * DAY + 8 * HOUR


def test_a_campaign_that_never_chose_gets_a_fortnight_and_notice(phoenix):
    assert "start to count in 14 days" in str(phoenix.page("camp"))
    assert "count" not in phoenix.do("wait", days=9).text
    assert "start to count in 2 days" in phoenix.do("wait", days=3).text
    phoenix.do("wait", days=1)
    assert ailing(phoenix, "rook") == []
    phoenix.do("wait", hours=16)
    assert ailing(phoenix, "rook") == ["Hungry", "Dry"]


def test_thirst_is_seen_coming_stage_by_stage_and_the_last_kills_unasked(either):
    campaign, name = either
    campaign.do("set", option="provisions", value="food-and-water")
    assert "water runs short in 16 hours" in sheet(campaign, name)
    campaign.do("wait", hours=16 + 27)
    assert "Parched in 9 hours. Without water, dead in 2 days 21 hours." in sheet(campaign, name)
    for hours, stage in ((8, "Thirsty"), (1, "Parched"), (24, "Delirious"), (35, "Delirious")):
        campaign.do("wait", hours=hours)
        assert stage in ailing(campaign, name)
    campaign.do("wait", hours=1)
    assert who(campaign, name).status == "dead"


def test_hunger_alone_takes_30_days(either):
    campaign, _ = either
    campaign.do("set", option="provisions", value="food")
    assert "dies of hunger on Day 32, 00:00" in campaign.do("wait", days=66, anyway=True).text


def test_options_slow_it_down_or_keep_it_from_killing(phoenix):
    phoenix.do("set", option="provisions", value="food-and-water")
    phoenix.do("set", option="harm_pace", value="gentle")
    with pytest.raises(Refusal, match="on Day 10, 00:00"):
        phoenix.do("wait", days=66)
    phoenix.do("set", option="harm_kills", value="no")
    phoenix.do("wait", days=66)
    assert ailing(phoenix, "rook") == ["Skin and bone", "Delirious"]


def test_phoenix_rolls_count_each_stage(phoenix):
    def target():
        return phoenix.do("skill", who="rook", skill="stealth").facts["target"]

    usual, end = target(), who(phoenix, "rook").health.end
    for penalty in (1, 2, 3):
        phoenix.do("inflict", who="rook", ailment="thirst")
        assert target() == usual - penalty
    assert who(phoenix, "rook").health.end == end // 2
    phoenix.do("relieve", who="rook")
    assert (target(), who(phoenix, "rook").health.end) == (usual, end)


def test_mutant_future_saves_and_hit_points_count_each_stage(mutant_future):
    # A first-level character saves against stun on 14. Bramble has 47 hit points.
    for penalty, hp in ((1, 47), (2, 35), (3, 23)):
        mutant_future.do("inflict", who="bramble", ailment="hunger")
        saves = [mutant_future.do("save", who="bramble", against="stun", dice=[13 + penalty + more]) for more in (0, 1)]
        assert [each.facts["saved"] for each in saves] == [False, True]
        assert who(mutant_future, "bramble").hp == hp
    mutant_future.do("relieve", who="bramble", ailment="hunger")
    assert who(mutant_future, "bramble").hp == 47


def test_canteens_are_drunk_kept_and_filled_again(phoenix):
    phoenix.do("set", option="provisions", value="food-and-water")
    phoenix.do("add-item", name="dented-army-canteen", to="rook", count=3)

    def full():
        return sorted((it.count, not it.spent) for it in phoenix.world().all(Item) if it.gear.refill == "water")

    phoenix.do("wait", days=1)
    assert full() == [(1, False), (1, False), (1, True)]
    phoenix.do("weather", water="yes")
    phoenix.do("wait", days=2)
    assert full() == [(1, True)] * 3
    assert ailing(phoenix, "rook") == ["Hungry"]


def test_a_hen_lays_each_day_and_is_not_eaten(phoenix):
    phoenix.do("set", option="provisions", value="food")
    phoenix.do("add-item", name="laying-hen-in-a-cat-carrier", to="stash", count=8)
    phoenix.do("wait", days=20)
    assert (ailing(phoenix, "rook"), item(phoenix, "hen in").count) == ([], 8)


def test_a_player_drinks_in_a_tap_which_undoes_a_day_and_the_rest_passes(mutant_future):
    seat = seat_of(mutant_future, "bramble")
    mutant_future.do("set", option="provisions", value="food-and-water")
    mutant_future.do("wait", hours=16 + 40)
    with pytest.raises(Refusal, match="has not a day's food or water"):
        mutant_future.do("eat", who="bramble", seat=seat)
    mutant_future.do("grant", item="water-a-day", count=2)
    assert "label='Drink'" in sheet(mutant_future, "bramble")
    mutant_future.do("eat", who="bramble", seat=seat)
    # 40 hours less 24, at four times the pace.
    assert "Over in 4 hours" in sheet(mutant_future, "bramble")
    mutant_future.do("wait", hours=4)
    assert (ailing(mutant_future, "bramble"), held(mutant_future, "stash")) == (["Hungry"], {"Water, a day": 1})


def test_a_settlement_feeds_and_someone_away_is_left_alone(phoenix):
    phoenix.do("set", option="provisions", value="food-and-water")
    phoenix.do("inflict", who="ada", ailment="poison", strength=10)
    phoenix.do("away", who="ada")
    phoenix.do("weather", weather="bitter", place="settlement")
    phoenix.do("wait", days=66)
    assert (ailing(phoenix, "rook"), ailing(phoenix, "ada")) == ([], ["Poisoned"])


def test_cold_is_undone_by_a_night_at_the_fire_but_bitter_cold_only_by_shelter(either):
    campaign, name = either
    campaign.do("weather", weather="cold")
    assert "Shivering in 4 hours" in sheet(campaign, name)
    campaign.do("wait", hours=16)
    assert ailing(campaign, name) == ["Numb with cold"]
    campaign.do("rest", hours=8)
    assert ailing(campaign, name) == []
    campaign.do("weather", weather="bitter")
    with pytest.raises(Refusal, match="would die of cold on Day 3, 04:00"):
        campaign.do("wait", days=1)
    campaign.do("rest", hours=30)
    assert ailing(campaign, name) == ["Freezing"]
    campaign.do("weather", place="shelter")
    campaign.do("wait", hours=15)
    assert ailing(campaign, name) == []


def test_heat_strikes_by_day_and_doubles_the_water(mutant_future):
    mutant_future.do("set", option="provisions", value="food-and-water")
    mutant_future.do("grant", item="water-a-day", count=5)
    mutant_future.do("weather", weather="hot")
    mutant_future.do("wait", hours=10)
    assert ailing(mutant_future, "bramble") == ["Overheated"]
    mutant_future.do("wait", hours=6)
    assert (ailing(mutant_future, "bramble"), held(mutant_future, "stash")) == (["Hungry"], {"Water, a day": 3})


def test_a_strong_disease_kills_the_busy_and_spares_those_who_rest(either):
    campaign, name = either
    campaign.do("set", option="provisions", value="off")
    campaign.do("inflict", who=name, ailment="disease", strength=5)
    assert "Feverish in 12 hours. Without rest, treatment or a drug, dead in 9 days." in sheet(campaign, name)
    # Ten days at half the pace, and then five days' worth at double.
    campaign.do("rest", days=10)
    assert ailing(campaign, name) == ["Very ill"]
    campaign.do("rest", hours=60)
    assert ailing(campaign, name) == []


@pytest.mark.parametrize(
    ("game", "name", "miss", "hit"),
    [("phoenix", "rook", [6, 6, 5], [1, 1, 2]), ("mutant_future", "bramble", [20], [1])],
)
def test_treatment_takes_off_two_points_and_can_be_tried_once_a_day(request, game, name, miss, hit):
    campaign = request.getfixturevalue(game)
    campaign.do("inflict", who=name, ailment="disease", strength=5)
    seat = seat_of(campaign, name)
    assert not campaign.do("treat", who=name, patient=name, seat=seat, dice=miss).facts.get("success")
    with pytest.raises(Refusal, match="Try again in 1 day"):
        campaign.do("treat", who=name, patient=name, seat=seat)
    campaign.do("wait", days=1)
    campaign.do("treat", who=name, patient=name, dice=hit)
    assert "At its worst in 5 days" in sheet(campaign, name)


def test_phoenix_radiation_is_two_points_a_strength_and_half_after_a_con_roll(phoenix):
    phoenix.do("inflict", who="rook", ailment="radiation", strength=4, save=True, dice=[6, 6, 5])
    phoenix.do("inflict", who="rook", ailment="radiation", strength=4, save=True, dice=[1, 1, 1])
    assert "A dose of 12, where 24 kills." in sheet(phoenix, "rook")
    phoenix.do("wait", days=3)
    assert ailing(phoenix, "rook") == ["Losing hair"]
    assert "Over in 24 days" in sheet(phoenix, "rook")


def test_fallout_is_the_gms_secret_until_it_strikes_at_midnight(phoenix):
    before = sheet(phoenix, "rook"), str(phoenix.page("camp", seat=seat_of(phoenix, "rook")))
    phoenix.do("weather", fallout=1)
    assert (sheet(phoenix, "rook"), str(phoenix.page("camp", seat=seat_of(phoenix, "rook")))) == before
    phoenix.do("wait", hours=16, dice=[1, 1, 1, 6, 6, 6])
    assert (ailing(phoenix, "ada"), ailing(phoenix, "rook")) == ([], ["Irradiated"])


def test_a_machine_has_no_ailments(mutant_future):
    mutant_future.do("dies", who="bramble")
    mutant_future.do("generate", race="basic-android", name="Unit", seed=1)
    mutant_future.do("weather", weather="bitter")
    mutant_future.do("wait", days=66)
    assert ailing(mutant_future, "unit") == []
    with pytest.raises(Refusal, match="not troubled by poison"):
        mutant_future.do("inflict", who="unit", ailment="poison")


def test_only_the_gm_inflicts_lifts_or_sets_the_weather(phoenix):
    for verb, args in (("inflict", {"who": "ada", "ailment": "cold"}), ("relieve", {"who": "rook"}), ("weather", {})):
        with pytest.raises(Refusal, match="Only the GM"):
            phoenix.do(verb, seat=seat_of(phoenix, "rook"), **args)


@settings(max_examples=12)
@given(
    cuts=st.lists(st.integers(1, 999), min_size=1, max_size=8),
    weather=st.sampled_from(["cold", "mild", "hot", "scorching"]),
    verb=st.sampled_from(["wait", "rest"]),
    ailment=st.sampled_from(list(AILMENTS)),
    water=st.integers(1, 6),
)
def test_a_long_jump_gives_the_same_as_many_short_ones(samples, cuts, weather, verb, ailment, water):
    def played(steps):
        with scratch_campaign("phoenix") as campaign:
            campaign.do("add", files=[samples / "characters/ada.toml", samples / "characters/rook.toml"])
            campaign.do("set", option="provisions", value="food-and-water")
            campaign.do("add-item", name="dented-army-canteen", to="stash", count=water)
            campaign.do("add-item", name="army-ration-menu-4", to="stash", count=3)
            campaign.do("edit", what="Ada Quill", field="body", value="2")
            campaign.do("weather", weather=weather)
            campaign.do("inflict", who="ada", ailment=ailment, strength=3)
            for minutes in steps:
                campaign.do(verb, hours=minutes // 60, minutes=minutes % 60, anyway=True)
            people = [who(campaign, name) for name in ("ada", "rook")]
            stock = sorted((each.name, each.count, each.spent) for each in campaign.world().all(Item))
            return [(each.status, each.body_lost, courses(each)) for each in people], stock

    steps = [17 * cut for cut in cuts]
    assert played(steps) == played([sum(steps)])


@given(
    st.sampled_from(["disease", "poison", "radiation"]), st.integers(1, 9), st.booleans(), st.sampled_from([0.5, 1, 2])
)
def test_walking_by_turns_agrees_with_counting_quarter_hours(hazard, points, resting, pace):
    ailment, now = AILMENTS[hazard], Situation(resting=resting, pace=pace)
    course, left, level, dose = dosed(ailment, Course(), points), 3 * DAY, 0, points * ailment.point
    for _ in range(left // 900):
        up, down = pace / (1 + (resting and hazard != "radiation")), ailment.recovery * (1 + resting)
        level, dose = max(0, level + 900 * (up if dose else -down)), max(0, dose - 900)
        if level >= ailment.fatal:
            break
    while left and course and course.level < ailment.fatal:
        step = min(left, turns_in(ailment, course, now))
        course, left = after(ailment, course, now, step), left - step
    assert (course.level if course else 0) == min(level, ailment.fatal)


def test_mutant_future_poison_and_radiation_do_the_sheets_damage_and_then_linger(mutant_future):
    mutant_future.do("poison", who=["bramble"], class_=3, dice=[20, 1, 1, 1])
    assert ailing(mutant_future, "bramble") == []
    mutant_future.do("poison", who=["bramble"], class_=3, dice=[1, 1, 1, 1])
    mutant_future.do("radiation", who=["bramble"], class_=4, dice=[20, 1, 1, 1, 1])
    assert who(mutant_future, "bramble").hp == 47 - 1 - 3 - 2
    assert "At its worst, racked, in 4 hours" in sheet(mutant_future, "bramble")
    assert "A dose of 2," in sheet(mutant_future, "bramble")
    mutant_future.do("relieve", who="bramble")
    mutant_future.do("set", option="poison_lingers", value="no")
    mutant_future.do("poison", who=["bramble"], class_=1, dice=[1, 1])
    assert ailing(mutant_future, "bramble") == []


def test_a_drug_ends_a_dose_with_all_that_was_still_to_come(mutant_future):
    mutant_future.do("inflict", who="bramble", ailment="radiation", strength=10)
    mutant_future.do("wait", days=1)
    mutant_future.do("grant", item="rad-purge-shot", to="bramble")
    mutant_future.do("use", item="rad-purge")
    mutant_future.do("wait", days=1)
    assert ailing(mutant_future, "bramble") == []


def test_a_waterskin_is_drunk_by_hand_or_at_midnight_and_kept(mutant_future):
    mutant_future.do("set", option="provisions", value="food-and-water")
    mutant_future.do("wait", hours=16 + 13)
    mutant_future.do("grant", item="waterskin", to="bramble")
    mutant_future.do("use", item="waterskin")
    assert (ailing(mutant_future, "bramble"), item(mutant_future, "waterskin").charges) == (["Hungry"], 0)
    mutant_future.do("weather", water="yes")
    mutant_future.do("weather", water="no")
    mutant_future.do("wait", days=1)
    assert (ailing(mutant_future, "bramble"), item(mutant_future, "waterskin").charges) == (["Hungry"], 0)


@pytest.mark.parametrize("steps", [1, 11])
def test_a_tarp_keeps_the_cold_off_for_8_of_11_hours(phoenix, steps):
    phoenix.do("add-item", name="billboard-tarp", to="rook")
    phoenix.do("use", item="billboard")
    phoenix.do("weather", weather="cold")
    for _ in range(steps):
        phoenix.do("wait", hours=11 // steps)
    assert "Shivering in 1 hour" in sheet(phoenix, "rook")


def test_five_nights_of_fallout_are_not_five_failed_saves_in_a_day(mutant_future):
    mutant_future.do("weather", fallout=1)
    mutant_future.do("wait", days=5, dice=[1, 1] * 5)
    assert (who(mutant_future, "bramble").hp, who(mutant_future, "bramble").failed_radiation_saves) == (42, 1)
