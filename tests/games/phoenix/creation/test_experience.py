import pytest

from scrounge import Upload
from scrounge.api.files import check
from scrounge.errors import Forbidden, Objection
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.seats import Seat
from scrounge.kit.views import buttons_in


def ada(campaign):
    return campaign.world().find(Character, "Ada")


@pytest.fixture
def player(phoenix):
    return Seat(role="player", name="Pat", characters=(ada(phoenix).id,))


def test_experience_is_awarded_and_then_spent(phoenix, player):
    phoenix.do("award", points=3)
    phoenix.do("learn", who="Ada", what="lockpicking", seat=player)
    assert phoenix.do("improve", who="Ada", what="dex", by=3).facts == {"cost": 6, "total": 169, "unspent": 9}
    assert phoenix.do("improve", who="Ada", what="stealth").facts["cost"] == 4
    assert (ada(phoenix).profile.roll("Lockpicking"), ada(phoenix).profile.roll("Stealth")) == (13, 14)


@pytest.mark.parametrize(
    ("what", "told"),
    [("Trading", "Merchant"), ("OCV 9", "points are spent"), ("Genius = 1", "set a price"), ("STR 5", "back")],
)
def test_a_player_cannot_buy_outside_the_rules(phoenix, player, what, told):
    with pytest.raises(Objection, match=told):
        phoenix.do("learn", who="Ada", what=what, seat=player)


def test_a_player_cannot_award_or_waive(phoenix, player):
    with pytest.raises(Forbidden):
        phoenix.do("award", points=3, seat=player)
    with pytest.raises(Forbidden):
        phoenix.do("waive", who="Ada", finding="any", seat=player)


def test_a_waiver_makes_one_error_a_note_on_the_sheet(phoenix):
    phoenix.do("learn", who="Ada", what="AK: Ohio", anyway=True)
    assert not check(phoenix.ask("download", who="Ada").file).legal
    phoenix.do("waive", who="Ada", finding="ohio", note="She grew up there")
    assert check(phoenix.ask("download", who="Ada").file).legal
    assert "She grew up there" in str(phoenix.page(ada(phoenix).id))


def test_a_focus_bought_with_points_is_gear_until_it_is_sold_back(phoenix):
    phoenix.do("learn", who="Ada", what="Resistant Protection 8", name="Flak vest", modifier=["OIF"])
    vest = phoenix.world().find(Item, "Flak vest")
    assert (vest.protection, vest.paid, vest.wears, vest.condition) == ((4, 4), True, False, "pristine")
    assert phoenix.do("unlearn", who="Ada", what="flak").facts["cost"] == -8
    assert phoenix.world().record(vest.id) is None


def test_a_skill_of_the_gms_own_is_bought_rolled_and_saved(phoenix):
    pack = b'[[skill]]\nname = "Dowsing"\ncharacteristic = "EGO"\ncost = 4'
    phoenix.do("add-pack", file=Upload("pack.toml", pack))
    assert phoenix.do("learn", who="Ada", what="dowsing +1").facts["cost"] == 6
    assert check(phoenix.ask("download", who="Ada").file).facts["skills"]["Dowsing"] == 13


def test_a_complaint_that_two_rules_share_is_made_once(phoenix):
    with pytest.raises(Objection) as objection:
        phoenix.do("learn", who="Rook", what="Automaton", source="robot")
    assert objection.value.message.count("needs the Robot background") == 1


def test_the_sheet_offers_spending_while_there_are_points(phoenix, player):
    def offered():
        return [each.label for each in buttons_in(phoenix.page("sheet", player)) if each.verb == "plan-spending"]

    assert offered() == ["Spend experience (15 points)"]
    for what in ("OCV", "DCV", "DCV"):
        phoenix.do("improve", who="Ada", what=what, seat=player)
    assert not offered()
