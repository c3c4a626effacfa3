from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from scrounge import Refusal, scratch_campaign
from scrounge.errors import Passed
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.phoenix.rules.barter import amount, tins
from scrounge.games.wasteland.people.records import Settlement
from scrounge.games.wasteland.trade.blocks import PriceList
from scrounge.games.wasteland.trade.prices import Rates, rounded, tag, total
from scrounge.games.wasteland.trade.records import Trader
from scrounge.games.wasteland.trade.sellers import dearest, sellers
from scrounge.kit.records import Item, Setting
from tests.games.wasteland.table import held, seat_of, who


@pytest.mark.parametrize(
    ("exact", "down", "up"),
    [(8151, 8100, 8200), (1000, 1000, 1000), (630, 600, 650), (125, 120, 130), (63, 60, 70), (13, 13, 13), (0, 0, 0)],
)
def test_prices_are_rounded_as_they_are_said(exact, down, up):
    assert (rounded(exact, 1, up=False), rounded(exact, 1, up=True)) == (down, up)


def test_barter_is_reckoned_in_tins_and_bits():
    said = ["0 tins", "1 bit", "5 bits", "1 tin", "1½ tins", "2 tins 3 bits", "1,200 tins"]
    assert [amount(each) for each in (0, 10, 50, 100, 150, 230, 120_000)] == said
    assert (tins(0.01), tins(12)) == ("1 bit", "12 tins")


def test_what_is_too_cheap_for_change_goes_by_the_ten(phoenix):
    market = Rates(phoenix.world(), None).market
    tags = [tag(market, 13, count, up=True) for count in (1, 4, 50)]
    assert tags == ["2 bits", "4 for 6 bits", "10 for 1 tin 3 bits"]


@cache
def goods(game):
    """A world with every kind of trader's stock in it."""
    campaign = scratch_campaign(game)
    for seed, kind in enumerate(("peddler", "provisioner", "gunsmith", "tinker", "drover")):
        campaign.do("trader", kind=kind, seed=seed)
    return campaign.world()


_LOTS = st.lists(st.integers(1, 60), min_size=1, max_size=4)


@pytest.mark.parametrize("game", ["phoenix", "mutant-future"])
@settings(max_examples=120, deadline=None)
@given(
    data=st.data(),
    value=st.integers(0, 1200) | st.integers(0, 10**6),
    margin=st.sampled_from([0, 1, 25, 90]),
    favour=st.integers(-20, 20),
    premium=st.integers(-100, 400),
    town=st.booleans(),
    bought=_LOTS,
    sold=_LOTS,
)
def test_no_buying_and_selling_back_makes_money(game, data, value, margin, favour, premium, town, bought, sold):
    world = goods(game).supposing(Setting(id="setting.trade_margin", value=str(margin)))
    item = data.draw(st.sampled_from(world.all(Item)))
    item = structs.replace(
        item, gear=structs.replace(item.gear, **{"value" if game == "phoenix" else "gp": value / 100})
    )
    rates = Rates(world, Settlement(need="arms", surplus="tools", regard=3) if town else None, favour)
    cost = sum(total(rates.market, rates.asked(item), count, up=True) for count in bought)
    back = sum(total(rates.market, rates.paid(item, premium), count, up=False) for count in sold)
    assert Fraction(back, sum(sold)) <= Fraction(cost, sum(bought))


@pytest.mark.parametrize("favour", [-4, 0, 5])
def test_the_price_list_never_undercuts_a_trader(mutant_future, favour):
    trader = mutant_future.do("trader", kind="peddler", seed=1).facts["id"]
    world = mutant_future.world()
    world = world.supposing(structs.replace(world.get(Trader, trader), favour=favour))
    rates, made = Rates(world, None, favour), type(world.all(Item)[0]).of
    for gear in (each for each in world.content(Equipment).values() if each.for_sale):
        listed = dearest(sellers(world).rates, made(gear))[0]
        assert listed >= rates.asked(made(gear)) >= rates.paid(made(gear), 50)
        assert listed == round(gear.gp * 100) or favour < 0
        assert listed == rates.asked(made(gear)) or favour > 0


def test_a_tap_on_the_price_list_buys_at_the_price_that_was_seen(mutant_future):
    player, purse = seat_of(mutant_future, "bramble"), who(mutant_future, "bramble").copper
    shop = next(each for each in mutant_future.page("shop", player).blocks if isinstance(each, PriceList))
    dagger = next(line for group in shop.goods.groups for line in group.lines if line.name == "Dagger")
    assert dagger.price == "3 gp"
    tap = dagger.buttons[0].args | {"who": shop.purses[0].who}
    mutant_future.do("buy", tap, seat=player)
    assert (held(mutant_future, tap["who"])["Dagger"], who(mutant_future, "bramble").copper) == (1, purse - 300)
    mutant_future.do("edit", what=mutant_future.do("trader").facts["id"], field="favour", value="-4")
    with pytest.raises(Passed, match="price"):
        mutant_future.do("buy", tap, seat=player)


def test_the_price_list_is_not_for_sale_in_the_wilds():
    campaign = scratch_campaign("mutant-future", demo=True)
    world = campaign.world()
    towns = {each.hex for each in world.all(Settlement)}
    campaign.do("move-party", hex=next(hex for hex in ("0505", "0606", "0707") if hex not in towns), anyway=True)
    buyer = next(each for each in world.all(Item) if each.equipped).holder
    with pytest.raises(Refusal, match="Nobody sells"):
        campaign.do("buy", who=buyer, item="candles")
    campaign.do("trader")
    campaign.do("buy", who=buyer, item="candles")
