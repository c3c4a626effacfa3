"""A tap means what was on the screen, and a refusal costs nothing but tells nothing."""

import pytest

from scrounge import Refusal, Seat
from scrounge.errors import Passed
from scrounge.kit.records import Character
from scrounge.kit.views import buttons_in


def shown(campaign, page, verb):
    return next(button.args for button in buttons_in(campaign.page(page)) if button.verb == verb)


def test_undo_and_redo_take_up_only_the_action_that_was_seen(phoenix):
    phoenix.do("wait", hours=1)
    seen = phoenix.next_step("undo").entry
    phoenix.do("roll", expression="d6")
    with pytest.raises(Passed, match="nothing was undone"):
        phoenix.undo(entry=seen)
    rolled = phoenix.undo().facts["entry"]
    assert phoenix.undo(entry=seen).facts["verb"] == "wait"
    with pytest.raises(Passed, match="nothing was redone"):
        phoenix.redo(entry=rolled)


def test_a_day_off_tapped_on_two_devices_is_one_day(phoenix):
    tap = shown(phoenix, "camp", "rest")
    phoenix.do("rest", tap)
    with pytest.raises(Passed):
        phoenix.do("rest", tap)
    assert phoenix.show()["clock"] == "Day 2, 08:00"


def test_a_downtime_runs_only_the_jobs_that_the_gm_saw(phoenix):
    phoenix.do("job", who="ada", job="rest", hours=2)
    tap = shown(phoenix, "camp", "downtime")
    phoenix.do("job", who="rook", job="rest", hours=72)
    with pytest.raises(Passed, match="jobs have changed"):
        phoenix.do("downtime", tap)
    assert phoenix.do("downtime", shown(phoenix, "camp", "downtime")).facts["hours"] == 72


def test_a_deal_is_struck_only_at_the_prices_that_were_seen(phoenix):
    phoenix.do("trader", kind="peddler", name="Mags", seed=1)
    phoenix.do("edit", what="rifle", field="gear.value", value="100")
    phoenix.do("offer", who="rook", item="Old assault rifle")
    tap = shown(phoenix, "trade", "deal")
    phoenix.do("edit", what="Mags", field="favour", value="-5")
    with pytest.raises(Passed, match="prices"):
        phoenix.do("deal", tap)


@pytest.fixture
def rook(phoenix):
    return Seat(role="player", name="Pat", characters=(phoenix.world().find(Character, "rook").id,))


def test_a_players_faces_stand_though_some_are_left_over(phoenix, rook):
    told = phoenix.do("use", item="rifle", dice=[1, 1, 2, 5, 9], seat=rook).text
    assert "1 + 1 + 2 = 4" in told
    assert told.endswith("no roll could use: 5, 9.")


@pytest.mark.parametrize("faces", [[1, 1], [1, 1, 7], [1, 1, 1, 1]])
def test_faces_that_do_not_fit_a_plain_roll_are_refused(phoenix, rook, faces):
    with pytest.raises(Refusal, match="face"):
        phoenix.do("roll", expression="3d6", dice=faces, seat=rook)


def test_the_log_marks_real_dice(phoenix, rook):
    phoenix.do("roll", expression="2d6", dice=[3, 4], seat=rook)
    phoenix.do("roll", expression="2d6", seat=rook)
    assert [entry.real_dice for entry in phoenix.heard(rook, 2)] == [True, False]
    assert [list(faces) for _, faces in phoenix.log()[-2].real] == [[3, 4]]
