"""Prices in a settlement, and what is had for them."""

import pytest

from scrounge import Refusal
from scrounge.errors import Objection
from scrounge.games.wasteland.harm.bearing import courses
from scrounge.games.wasteland.harm.provisions import in_store
from scrounge.games.wasteland.people.records import Rumour, guide_of
from scrounge.games.wasteland.people.standing import regard_as_a_reason
from scrounge.games.wasteland.people.town_views import town_at_hand
from scrounge.games.wasteland.region.records import Whereabouts
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.trade.prices import price
from scrounge.games.wasteland.trade.records import Trader
from scrounge.games.wasteland.vehicles.vehicle import change_ride, fleet
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.records import STASH, Character, Item
from scrounge.kit.views import buttons_in
from tests.games.wasteland.people.town import HOME, RUIN, TOLLMEN, change, heard, hero, now, player, put, stage


def paid(campaign, service, **fields):
    return campaign.do("service", service=service, **fields).facts["price"]


def test_prices_follow_need_surplus_trouble_and_standing_and_say_why(mutants):
    mutants.do("inflict", who=hero(mutants).id, ailment="disease")
    assert paid(mutants, "healer") == 20 * 1.5
    assert paid(mutants, "beds") == 2  # 2 beds at 30% off are 1.4.
    assert paid(mutants, "hireling") == 63
    change(mutants, HOME, regard=5, raided_until=100 * DAY)
    assert paid(mutants, "guide") == 29  # 25, with 25% for the raid and 10% off, is 28.125.
    for why in (
        "+50% for medicine in short supply",
        "−30% for food to spare",
        "+25% for the raid, −10% for being welcome",
    ):
        assert why in heard(mutants)


def test_half_the_regard_of_a_known_holder_counts(phoenix):
    change(phoenix, TOLLMEN, land=("0808", HOME.hex), regard=-9)
    assert now(phoenix, HOME).standing(phoenix.world()) == 0
    change(phoenix, TOLLMEN, hidden=False, known_land=(HOME.hex,))
    assert now(phoenix, HOME).standing(phoenix.world()) == -4
    change(phoenix, HOME, regard=-2)
    for verb, fields in (("market", {}), ("ask-around", {}), ("service", {"service": "guide"})):
        with pytest.raises(Objection, match="anything to do with"):
            phoenix.do(verb, fields)


def test_beds_last_until_morning_end_hunger_and_bring_a_rumour(town):
    town.do("inflict", who=hero(town).id, ailment="cold")
    paid(town, "beds")
    assert (town.world().clock, courses(hero(town))) == (DAY + 7 * HOUR, {})
    assert len(town.world(player(town)).all(Rumour)) == 1


def test_a_healer_gives_back_half_and_ends_disease(town):
    with pytest.raises(Refusal, match="Nobody needs"):
        paid(town, "healer")
    who = hero(town)
    town.do("inflict", who=who.id, ailment="disease")
    if town.game.id == "phoenix":
        change(town, who, body_lost=who.frame.full.body - 1)
        paid(town, "healer")
        assert hero(town).health.body == 1 + (who.frame.full.body + 1) // 2
    else:
        change(town, who, hp=1)
        paid(town, "healer")
        assert hero(town).hp == 1 + (who.hp + 1) // 2
    assert not courses(hero(town))


@pytest.mark.parametrize(("service", "need"), [("provisions", "food"), ("water", "water")])
def test_food_and_water_go_into_the_stash(town, service, need):
    days = {"phoenix": {"food": 5, "water": 2}, "mutant-future": {"food": 7, "water": 3}}[town.game.id][need]
    before = in_store(town.world(), need)
    town.do("service", service=service, seat=player(town))
    assert in_store(town.world(), need) >= before + 2 * days


def test_a_vehicle_is_mended_and_filled(town):
    world = town.world()
    kind = next(shelf.type for shelf in world.game.shelves if shelf.kind == "item")
    car = next(each for each in world.content(kind).values() if each.tank and each.drive in ("", "fuel"))
    town.do(*(("add-item", {"name": car.id}) if town.game.id == "phoenix" else ("grant", {"item": car.id})), to=STASH)
    stage(town, lambda scene: change_ride(scene, fleet(scene)[-1], wounds=3, stalled=True, in_tank=0))
    id = fleet(town.world())[-1].id
    paid(town, "mechanic", on=id)
    paid(town, "fuel", on=id)
    car = fleet(town.world())[-1]
    assert (car.ride.wounds, car.ride.stalled, car.ride.in_tank) == (0, False, car.chassis.tank)


def test_a_phoenix_mechanic_takes_three_levels_off(phoenix):
    phoenix.do("make-item", name="Drill", kind="tool", condition="A4+C2", to=hero(phoenix).id)
    paid(phoenix, "mechanic", on="Drill")
    assert phoenix.world().find(Item, "Drill").condition == "A1+C2"


def test_an_artifact_is_explained_and_then_mended(mutants):
    mutants.do("find", artifact="laugh box", to=STASH)
    box = change(mutants, mutants.world().one(Item), works=False, grade=2)
    with pytest.raises(Refusal):
        paid(mutants, "mechanic", on=box.id)
    paid(mutants, "sage", on=box.id)
    paid(mutants, "mechanic", on=box.id)
    assert (now(mutants, box).usable, now(mutants, box).grade) == (True, 3)


def test_a_guide_maps_the_country_for_a_week(phoenix):
    paid(phoenix, "guide")
    assert "0306" in phoenix.world().one(Whereabouts).seen
    assert guide_of(phoenix.world()) and not now(phoenix, RUIN).hidden
    phoenix.do("wait", days=7)
    assert not guide_of(phoenix.world())


def test_a_hireling_joins_the_party(town):
    town.do("service", service="hireling", seat=player(town))
    assert len(town.world().party(Character)) == 3


def test_phoenix_pays_with_credit_then_trinkets_and_keeps_the_change(phoenix):
    stage(phoenix, lambda scene: [scene.remove(each) for each in scene.all(Item)])
    change(phoenix, HOME, credit=500)
    before = phoenix.show()
    with pytest.raises(Refusal, match="10 tins short"):
        paid(phoenix, "guide")
    assert phoenix.show() == before
    for name, value in (("Tiara", 100), ("Locket", 16), ("Button", 1)):
        phoenix.do("make-item", name=name, kind="goods", value=value, to=STASH)
    paid(phoenix, "guide")
    assert {each.name for each in phoenix.world().all(Item)} == {"Tiara", "Button"}
    assert now(phoenix, HOME).credit == 500 + 1200 - 1500


def test_a_player_spends_only_their_own_purse(mutants):
    change(mutants, hero(mutants), copper=100)
    with pytest.raises(Refusal, match="24 gp short"):
        mutants.do("service", service="guide", seat=player(mutants))
    paid(mutants, "guide")
    assert [hero(mutants, place).copper for place in (0, 1)] == [100, 47_500]


def test_every_button_on_the_page_works_in_one_tap(town):
    for each in [it for it in buttons_in(town.page(HOME.id)) if it.verb in ("service", "market", "ask-around")][:12]:
        assert not each.ask
        town.do(each.verb, each.args)
        town.undo()


def test_traders_are_made_at_need_and_deal_only_in_their_settlement(town):
    assert not town.world().all(Trader)
    town.do("market", seat=player(town))
    trader, other = town.world().all(Trader)
    assert (trader.kind, other.kind) == ("provisioner", "peddler")
    world, market = town.world(), trade_rules(town.world()).market
    stock = world.held_by(Item, trader.id)
    for item in stock:
        local = {"food": 70, "medicine": 150, "arms": 125}.get(market.ware(item), 100)
        exact = market.worth(world, item) * local * (100 if market.is_listed(world, item) else 125) / 10_000
        assert exact <= price(world, trader, item) < exact + max(10, exact / 6)
    town.do("deal", who=hero(town).id, buy=[min(stock, key=lambda it: market.worth(world, it)).id], trader=trader.id)
    town.do("move-party", hex="0304")
    assert not town.world(player(town)).all(Trader)
    with pytest.raises(Refusal, match="not there"):
        town.do("meet", trader=trader.id)
    town.do("trader", name="Mab")
    town.do("haggle", who=hero(town).id)


def test_a_stall_is_haggled_with_once_a_visit_and_restocks_after_a_week(phoenix):
    phoenix.do("market")
    trader = phoenix.world().one(Trader)
    stock = {each.id for each in phoenix.world().held_by(Item, trader.id)}
    phoenix.do("haggle", who=hero(phoenix).id, trader=trader.id)
    phoenix.do("part-ways", trader=trader.id)
    phoenix.do("market")
    assert now(phoenix, trader).haggled
    phoenix.do("wait", days=7)
    phoenix.do("market")
    assert len(stock & {each.id for each in phoenix.world().held_by(Item, trader.id)}) == 5


def test_nothing_is_had_from_afar(phoenix):
    assert town_at_hand(phoenix.world())
    put(phoenix, Whereabouts(id="whereabouts", at="0304"))
    assert not town_at_hand(phoenix.world())
    (route,) = [each for each in buttons_in(phoenix.page(HOME.id)) if each.verb == "route"]
    assert phoenix.ask(route.verb, route.args).facts["hexes"] == ["0304", HOME.hex]
    with pytest.raises(Refusal, match="not in Dooth"):
        paid(phoenix, "guide", settlement=HOME.id)


def test_no_price_is_changed_for_being_strangers():
    reasons = [regard_as_a_reason(regard) for regard in (-2, -1, 1, 2)]
    assert reasons == ["being distrusted", "a bad impression", "a good impression", "being welcome"]
