"""The table shows whatever is happening, as far as each seat knows."""

import pytest

from scrounge import Seat
from scrounge.api.campaigns import scratch_campaign
from scrounge.kit.pages import happening
from scrounge.kit.seats import GM

PLAYER = Seat(role="player", name="Pat")


@pytest.fixture(params=["phoenix", "mutant-future"])
def campaign(request):
    with scratch_campaign(request.param) as campaign:
        yield campaign


def now(campaign, seat=GM):
    return happening(campaign.world(seat))[0].name


def test_an_evening_goes_from_first_steps_to_a_settlement_a_trade_and_a_fight(campaign):
    campaign.do("region", columns=8, rows=8, seed=1)
    campaign.do("generate", seed=1)
    assert (now(campaign), now(campaign, PLAYER)) == ("first steps", "a settlement")
    campaign.do("start-night")
    assert now(campaign) == "a settlement"
    campaign.do("trader", name="Quennel")
    assert now(campaign) == "a trade"
    campaign.do("quick-foe", name="Raider")
    campaign.do("start-fight")
    assert now(campaign) == now(campaign, PLAYER) == "a fight"


def test_what_is_hidden_is_not_happening_for_players(campaign):
    campaign.do("trader", name="Quennel", hidden=True)
    campaign.do("quick-foe", name="Raider", hidden=True)
    assert now(campaign, PLAYER) == "camp"
