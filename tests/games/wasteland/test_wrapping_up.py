"""After a fight, one action sees to everything, and nothing stays stuck on the table."""

import pytest

from scrounge import Refusal
from scrounge.games.wasteland.fight_screen.spoils import new_loot
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import party_hex
from scrounge.games.wasteland.region.records import Region
from scrounge.kit.pages import happening, page
from scrounge.kit.records import LOOT, STASH, Owed
from scrounge.kit.seats import GM, SCREEN
from scrounge.kit.views import buttons_in
from tests.games.wasteland.exploring.clinic import explored, rats
from tests.games.wasteland.table import held, item, who

FOES = {"phoenix": "Road raider", "mutant-future": "Toll raider"}


@pytest.fixture(params=["phoenix", "mutant_future"])
def campaign(request):
    return request.getfixturevalue(request.param)


def now(campaign, seat=GM):
    return happening(campaign.world(seat))[0].name


def in_town(campaign):
    campaign.do("region", columns=8, rows=8, seed=1)
    campaign.do("start-night")
    campaign.do("foe", foe=FOES[campaign.game.id], count="2")


def win(campaign):
    """One foe dies, and the other is left standing."""
    campaign.do("start-on-field")
    campaign.do("dies", who=foes(campaign.world())[0].id)
    campaign.do("end-fight")


def move_on(campaign):
    world = campaign.world()
    campaign.do("move-party", hex=next(it for it in world.one(Region).hexes if distance(it, party_hex(world)) == 1))


def test_wrapping_up_goes_back_to_the_town(campaign):
    in_town(campaign)
    win(campaign)
    assert now(campaign) == "the aftermath"
    loot = {each.name for each in new_loot(campaign.world())}
    campaign.do("wrap-up")
    assert loot and loot <= set(held(campaign, STASH)) and not held(campaign, LOOT)
    assert not (foes(campaign.world()) or board_in_play(campaign.world()))
    assert now(campaign) == now(campaign, SCREEN) == "a settlement"
    with pytest.raises(Refusal, match="No fight has just ended"):
        campaign.do("wrap-up")


def test_prisoners_and_loot_can_be_kept_without_holding_the_table(campaign):
    in_town(campaign)
    win(campaign)
    campaign.do("wrap-up", keep_foes=True, leave_loot=True)
    assert now(campaign) == "a settlement" and held(campaign, LOOT)
    move_on(campaign)
    assert len(foes(campaign.world())) == 1


@pytest.mark.parametrize("fought", [True, False])
def test_moving_on_leaves_an_aftermath_or_a_stand_off_behind(campaign, fought):
    in_town(campaign)
    if fought:
        win(campaign)
    move_on(campaign)
    assert now(campaign) in ("the road", "a settlement", "an encounter")
    assert not (foes(campaign.world()) or board_in_play(campaign.world()))


def test_a_ruin_keeps_its_map(campaign):
    explored(campaign, "Hall", Hall={"inhabitants": rats(campaign, mood="unaware")})
    campaign.do("fight-them")
    for each in foes(campaign.world()):
        campaign.do("dies", who=each.id)
    campaign.do("end-fight")
    campaign.do("wrap-up")
    assert now(campaign) == "a ruin" and board_in_play(campaign.world())
    campaign.do("go", way="east")


def test_the_dying_are_tended_and_owed_rolls_are_made(phoenix):
    phoenix.do("foe", foe="Road raider")
    phoenix.do("start-fight", surprise="nobody")
    phoenix.do("edit", what="rifle", field="fired", value="yes")
    phoenix.do("edit", what="rifle", field="maintenance", value="after the fight")
    phoenix.do("edit", what="rook", field="STUN", value="-15")
    phoenix.do("edit", what="rook", field="BODY", value="-1")
    phoenix.do("end-fight")
    assert who(phoenix, "rook").bleeding and len(phoenix.world().all(Owed)) == 2
    assert "wrap-up" in {each.verb for each in buttons_in(page(phoenix.world(), "fight"))}
    phoenix.do("wrap-up", dice=[6, 6, 6, 1, 1, 1, *[2] * 6])
    assert who(phoenix, "rook").stable and not phoenix.world().all(Owed)
    assert not item(phoenix, "rifle").maintenance


def test_wounds_are_bound(mutant_future):
    mutant_future.do("foe", foe="Toll raider")
    mutant_future.do("start-fight", surprise="nobody")
    mutant_future.do("afflict", who="Bramble", effect="bleeding", rounds=10)
    mutant_future.do("end-fight")
    mutant_future.do("wrap-up")
    assert not who(mutant_future, "Bramble").has("bleeding")
