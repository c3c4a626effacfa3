import pytest

from scrounge import Refusal
from tests.games.wasteland.table import held, item, seat_of, who


@pytest.mark.parametrize("steps", [1, 8, 192])
def test_body_heals_by_the_serum_or_by_rec_however_the_days_are_cut(phoenix, steps):
    phoenix.do("edit", what="Ada Quill", field="body", value="2")
    phoenix.do("edit", what="Rook Ibáñez", field="body", value="4")
    for _ in range(steps):
        phoenix.do("wait", hours=192 / steps)
    # The serum gives 1 a day. REC 8 a month is 1 in 90 hours.
    assert (who(phoenix, "ada").health.body, who(phoenix, "rook").health.body) == (10, 6)


def test_days_spent_whole_are_not_saved_up_for_a_later_wound(phoenix):
    phoenix.do("wait", hours=23)
    phoenix.do("edit", what="Ada Quill", field="body", value="10")
    phoenix.do("wait", hours=23)
    assert who(phoenix, "ada").health.body == 10


def test_a_day_of_rest_heals_1d3_in_one_step_or_in_24_and_a_busy_day_nothing(mutant_future):
    mutant_future.do("hurt", who="bramble", amount="20")
    mutant_future.do("wait", days=3)
    mutant_future.do("rest", hours=24, dice=[2])
    for hour in range(24):
        assert who(mutant_future, "bramble").hp == 29
        mutant_future.do("rest", hours=1, dice=[3] * (hour == 23))
    assert who(mutant_future, "bramble").hp == 32


@pytest.mark.parametrize(
    ("mutation", "faces", "healed"),
    [("Regenerative Capability", [1, 2], 23), ("Hemophilia", [2], 2)],
)
def test_mutations_change_what_two_days_of_rest_heal(mutant_future, mutation, faces, healed):
    mutant_future.do("hurt", who="bramble", amount="40")
    mutant_future.do("edit", what="Bramble", field="mutations", value=mutation)
    mutant_future.do("rest", days=2, dice=faces)
    assert who(mutant_future, "bramble").hp == 7 + healed


def test_three_days_of_faster_healing_end_in_the_middle_of_a_longer_rest(mutant_future):
    mutant_future.do("hurt", who="bramble", amount="40")
    mutant_future.do("grant", item="superegen", to="bramble")
    mutant_future.do("use", item="superegen")
    mutant_future.do("rest", days=5, dice=[1, 1, 2, 3, 1])
    assert who(mutant_future, "bramble").hp == 7 + 3 * (1 + 1 + 2) + 3 + 1


def test_an_android_does_not_heal_but_can_be_repaired(mutant_future):
    mutant_future.do("generate", race="basic-android", name="Unit", seed=1)
    mutant_future.do("edit", what="Unit", field="hp", value="20")
    mutant_future.do("rest", days=10)
    assert who(mutant_future, "unit").hp == 20
    mutant_future.do("downtime", jobs=["bramble repair unit"], dice=[1, 4, 5, 6])
    assert who(mutant_future, "unit").hp == 35


@pytest.mark.parametrize("steps", [1, 96])
def test_food_runs_out_at_midnights_and_the_hungry_stop_healing(phoenix, steps):
    phoenix.do("set", option="provisions", value="food")
    phoenix.do("add-item", name="smoked two-tailed catfish", to="stash")
    phoenix.do("edit", what="Ada Quill", field="body", value="2")
    for _ in range(steps):
        phoenix.do("wait", hours=96 / steps)
    # Three days of fish feed both on the first night, and Ada on the second. She is fed for 16 + 24 + 24 hours.
    assert held(phoenix, "stash") == {}
    assert who(phoenix, "ada").health.body == 4
    assert "will not heal while hungry" in str(phoenix.page("camp"))


def test_nothing_is_eaten_unless_the_gm_tracks_it(mutant_future):
    mutant_future.do("grant", item="rations-trail-a-day", count=3)
    mutant_future.do("wait", days=2)
    assert item(mutant_future, "rations").count == 3
    mutant_future.do("set", option="provisions", value="food-and-water")
    assert "Bramble is dry" in mutant_future.do("wait", days=1).text
    assert item(mutant_future, "rations").count == 2


def test_jobs_run_side_by_side_and_the_clock_moves_once_by_the_longest_day(phoenix):
    done = phoenix.do("downtime", jobs=["Ada: forage for 3 hours; ada rest 2h", "rook repair rifle 4"], dice=[6] * 6)
    assert (done.facts["hours"], done.facts["clock"]) == (5, "Day 1, 13:00")


def test_a_forager_takes_their_gear_along_unless_they_leave_it(phoenix):
    rook = seat_of(phoenix, "rook")
    phoenix.do("job", who="rook", job="forage", seat=rook)
    phoenix.do("job", who="ada", job="repair", on="rifle", hours=2, seat=seat_of(phoenix, "ada"))
    before = phoenix.show()
    with pytest.raises(Refusal, match=r"Ada Quill cannot repair.*takes Old assault rifle along"):
        phoenix.do("downtime")
    assert phoenix.show() == before
    phoenix.do("leave-in-camp", item="rifle", seat=rook)
    phoenix.do("downtime", dice=[6, 6, 6, 4, 4, 5])
    assert (item(phoenix, "rifle").condition, item(phoenix, "rifle").left_in_camp) == ("A3", False)


@pytest.mark.parametrize(
    ("job", "why"),
    [
        ("rook scrounge 1", "at least 2 hours"),
        ("rook juggle", "is not a job"),
        ("rook help ada", "No companion who scrounges"),
        ("rook rest 900", "72 at most"),
        ("rook remove a fault", "letter at level 1"),
    ],
)
def test_a_job_that_cannot_be_done_says_why_and_changes_nothing(phoenix, job, why):
    before = phoenix.show()
    with pytest.raises(Refusal, match=why):
        phoenix.do("downtime", jobs=["ada forage", job])
    assert phoenix.show() == before


def test_a_player_picks_only_their_own_jobs_and_cannot_run_them(phoenix):
    rook = seat_of(phoenix, "rook")
    with pytest.raises(Refusal, match="not yours"):
        phoenix.do("job", who="ada", job="rest", seat=rook)
    with pytest.raises(Refusal, match="Only the GM"):
        phoenix.do("downtime", jobs=["rook rest"], seat=rook)


def test_a_mount_carries_up_to_its_load_which_then_weighs_on_nobody(mutant_future):
    mutant_future.do("grant", item="pack goat", to="bramble")
    mutant_future.do("grant", item="water-a-day", to="bramble", count=16)
    with pytest.raises(Refusal, match="64 of 60 lb"):
        mutant_future.do("load", item="water", onto="goat")
    mutant_future.do("load", item="water", onto="goat", count=15, seat=seat_of(mutant_future, "bramble"))
    assert held(mutant_future, item(mutant_future, "goat").id) == {"Water, a day": 15}
    assert "60 lb" in mutant_future.do("unequip", item="shield").text


def test_a_written_job_takes_a_decimal_comma(phoenix):
    assert phoenix.do("downtime", jobs=["ada, rest, 1,5 hours"]).facts["hours"] == 1.5
