from collections import Counter
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest
from msgspec import json

from scrounge import Refusal, scratch_campaign
from scrounge.dice.source import TableDice
from scrounge.games.wasteland.trade.blocks import ShopWindow, Stall
from scrounge.games.wasteland.trade.records import Trader
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import Section, buttons_in
from tests.games.wasteland.table import seat_of


def stall(campaign, *names):
    """A trader with only these of the stash's items, who buys and sells at plain value."""
    campaign.do("set", option="trader_stock", value="0")
    campaign.do("set", option="trade_margin", value="0")
    trader = campaign.do("trader", kind="peddler", name="Mab").facts["id"]
    with campaign.writing():
        scene = campaign.scene(campaign.world(), TableDice())
        for name in names:
            scene.change(scene.find(Item, name), holder=trader)
        campaign.commit(scene, "stock", {}, {})
    return trader


@pytest.mark.parametrize(("condition", "value"), [("pristine", 100), ("A4", 72), ("B3+C1", 51), ("D", 10)])
def test_value_follows_condition(phoenix, condition, value):
    phoenix.do("make-item", name="Saw", kind="tool", value=100, condition=condition, to="rook")
    stall(phoenix)
    assert phoenix.do("deal", who="rook", sell=["saw"]).facts["due"] == -value


@pytest.mark.parametrize("third", [1, 6])
def test_a_partly_hidden_condition_is_priced_at_the_mean_of_its_six(phoenix, third):
    phoenix.do("make-item", name="Saw", kind="tool", value=60, condition="hidden", to="rook", dice=[1, 1, third])
    stall(phoenix)
    # B1, C1, B2, C2, A3 and C3 keep 79, 86, 72, 72, 79 and 58 percent.
    assert phoenix.do("deal", who="rook", sell=["saw"]).facts["due"] == -44  # 44.6, rounded the trader's way.


def test_a_traders_item_is_looked_over_once_by_the_partly_hidden_roll(phoenix):
    trader = phoenix.do("trader", kind="gunsmith", seed=1).facts["id"]
    gun, rook = phoenix.world().held_by(Item, trader)[0], seat_of(phoenix, "rook")
    told = phoenix.do("inspect", item=gun.id, dice=[6, 6], seat=rook).text
    assert "B4, A7, B5, A8, B6 or B7" in told
    assert "hidden die is" not in told
    with pytest.raises(Refusal):
        phoenix.do("inspect", item=gun.id, seat=rook)


def test_trading_narrows_the_margin_once(phoenix):
    phoenix.do("trader", seed=1)
    # 3d6 is 13 or less in 181 of 216 throws.
    assert phoenix.odds("haggle", who="rook").chance(lambda steps: steps > 0) == Fraction(181, 216)
    assert phoenix.do("haggle", who="rook", dice=[3, 3, 3]).facts == {"steps": 3, "margin": 10}
    with pytest.raises(Refusal, match="already"):
        phoenix.do("haggle", who="rook")


def test_a_deal_that_cannot_be_paid_changes_nothing(mutant_future):
    mutant_future.do("grant", item="spyglass", count=2)
    stall(mutant_future, "spyglass")
    before = mutant_future.show()
    with pytest.raises(Refusal, match="7 gp 5 sp short"):
        mutant_future.do("deal", who="bramble", buy=["2 spyglass"], sell=["shield"])
    assert mutant_future.show() == before


def test_what_a_companion_bought_meanwhile_cannot_be_dealt_for(phoenix):
    phoenix.do("make-item", name="Gift", value=0, to="stash")
    stall(phoenix, "gift")
    phoenix.do("offer", who="ada", item="gift")
    phoenix.do("deal", who="rook", buy=["gift"])
    with pytest.raises(Refusal, match="changed hands"):
        phoenix.do("deal", who="ada")


def everything(world):
    things = Counter()
    for each in world.all(Item):
        assert each.holder in (STASH, LOOT) or world.record(each.holder)
        things[each.name] += each.count
    coins = sum(getattr(each, "copper", 0) for each in world.all(Character))
    return things, coins + sum(trader.coin for trader in world.all(Trader))


def any_move(world, random):
    party, trader = world.party(Character), world.one(Trader)
    someone, things = random.choice(party), world.all(Item)
    thing, ware = random.choice(things), random.choice(world.held_by(Item, trader.id) or things)
    own = random.choice(world.held_by(Item, someone.id) or things)
    moves = [
        ("deal", {"who": someone.id, "buy": [f"{random.randint(1, 2)} {ware.id}"], "sell": [f"all {own.id}"]}),
        ("deal", {"who": someone.id, "sell": [own.id]}),
        ("offer", {"who": someone.id, "item": random.choice([ware, own]).id}),
        ("deal", {"who": someone.id}),
        ("give", {"item": thing.id, "to": random.choice([someone.id, STASH, LOOT]), "count": random.randint(1, 2)}),
        ("load", {"item": thing.id, "onto": random.choice(["donkey", "mule"]), "count": 1}),
    ]
    if len(party) > 1 and random.random() < 0.03:
        return random.choice(["dies", "retire"]), {"who": someone.id}
    return random.choice(moves)


@pytest.mark.parametrize("game", ["phoenix", "mutant-future"])
def test_no_trade_hand_over_or_death_makes_or_loses_an_item_or_a_coin(game):
    campaign, random, done = scratch_campaign(game, demo=True), Random(5), Counter()
    before = everything(campaign.world())
    for seed in range(400):
        verb, fields = any_move(campaign.world(), random)
        with suppress(Refusal):
            campaign.do(verb, fields, seed=seed)
            done[verb] += 1
        assert everything(campaign.world()) == before, (verb, fields)
    assert min(done["deal"], done["give"], done["load"]) > 5
    assert done["dies"] + done["retire"] == 3


def screen(campaign, name):
    """The stall, as that character's player has it."""
    section = next(each for each in campaign.page("trade", seat_of(campaign, name)).blocks if isinstance(each, Section))
    return next(each for each in section.blocks if isinstance(each, Stall))


def test_the_counter_shows_the_balance_and_what_evens_it_up(phoenix):
    phoenix.do("make-item", name="Saw", kind="tool", value=300, condition="pristine", to=STASH)
    phoenix.do("make-item", name="Candle", kind="goods", value=2, count=9, to=STASH)
    phoenix.do("make-item", name="Ring", kind="goods", value=104, count=5, to="rook")
    stall(phoenix, "saw", "candle")
    assert "300 tins to pay" in phoenix.do("offer", who="rook", item="saw").text
    (counter,) = screen(phoenix, "rook").counters
    assert (counter.balance, counter.hitch, counter.strike) == (
        "300 tins to pay",
        "Rook Ibáñez is 300 tins short.",
        None,
    )
    assert (counter.evens[0].name, counter.evens[0].count, counter.evens[0].price) == ("Ring", 3, "312 tins")

    phoenix.do("offer", who="rook", item="ring", count=3)
    (counter,) = screen(phoenix, "rook").counters
    assert (counter.takes.total, counter.gives.total, counter.balance) == ("300 tins", "312 tins", "12 tins to get")
    assert [(each.name, each.count) for each in counter.evens] == [("Candle", 6)]
    struck = phoenix.do("deal", counter.strike.args, seat=seat_of(phoenix, "rook"))
    assert struck.headline == "Rook Ibáñez gets Saw and 12 tins from Mab, for Ring × 3"


def test_a_trader_who_is_short_of_coin_offers_goods(mutant_future):
    mutant_future.do("set", option="trader_coin", value="4")
    mutant_future.do("grant", item="dagger", count=5)
    stall(mutant_future, "dagger")
    mutant_future.do("offer", who="bramble", item="shield")
    (counter,) = screen(mutant_future, "bramble").counters
    assert counter.hitch == "Mab is 6 gp short."
    assert [(each.name, each.count) for each in counter.evens] == [("Dagger", 2)]


def test_the_shared_screen_shows_the_stall_and_each_counter(phoenix):
    phoenix.do("make-item", name="Saw", kind="tool", value=30, condition="pristine", to=STASH)
    stall(phoenix, "saw")
    phoenix.do("offer", who="rook", item="saw")
    window = next(each for each in phoenix.page("screen", SCREEN).blocks if isinstance(each, ShopWindow))
    assert [(line.name, line.price) for group in window.goods.groups for line in group.lines] == [("Saw", "30 tins")]
    assert [(each.name, each.balance) for each in window.counters] == [("Rook Ibáñez", "30 tins to pay")]
    assert not list(buttons_in(window))


def test_a_trade_takes_the_shared_screen_from_the_map():
    campaign = scratch_campaign("phoenix", demo=True)
    assert not isinstance(campaign.page("screen", SCREEN).blocks[0], ShopWindow)
    campaign.do("trader", seed=1)
    assert isinstance(campaign.page("screen", SCREEN).blocks[0], ShopWindow)


def test_the_page_shows_one_stall_however_many_traders_there_are(phoenix):
    phoenix.do("set", option="trader_stock", value="1")
    sizes = []
    for _ in range(2):
        for seed in range(10):
            phoenix.do("trader", seed=seed)
        sizes.append(len(json.encode(phoenix.page("trade"))))
    assert sizes[1] - sizes[0] < 10 * 100
