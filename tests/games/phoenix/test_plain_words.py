"""Wear is told in words, where the rules have codes."""

import pytest

from scrounge import scratch_campaign
from scrounge.games.phoenix.forecasts.choosing import advice
from scrounge.kit.records import Character


@pytest.fixture
def cranked():
    campaign = scratch_campaign("phoenix", demo=True)
    campaign.do("make-item", name="Crank", kind="tool", to=campaign.world().party(Character)[0].id, condition="A4")
    return campaign


def test_a_choice_of_condition_is_put_in_words(cranked):
    cranked.do("maintain", item="Crank", dice=[6, 6, 5])
    assert (
        next(advice(cranked.world())).text == "A4+C1: burns out after 38% of uses, half DCV. B4: jams on 38% of uses."
    )


def test_wrapping_up_names_what_wore(cranked):
    cranked.do("quick-foe", name="Raider")
    cranked.do("start-fight", surprise="nobody")
    cranked.do("use", item="Crank", dice=[1, 1, 2])
    cranked.do("end-fight")
    assert "The worse for wear: Crank." in cranked.do("wrap-up", dice=[6, 5, 5]).headline
