"""A new region's people, the tables that they come from, and the GM's say over both."""

import re
from itertools import combinations
from typing import get_args

import pytest
from msgspec import structs

from scrounge import Refusal, scratch_campaign
from scrounge.games import mutant_future
from scrounge.games import phoenix as last_rise
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.people.prices import gear_sold, tariff
from scrounge.games.wasteland.people.records import SERVICES, Faction, PaidJob, Person, Rumour, Settlement
from scrounge.games.wasteland.people.tables import FactionKind, JobKind, RumourKind, Trouble, shelves
from scrounge.games.wasteland.people.town_views import visit
from scrounge.games.wasteland.phrases import filled, lines_of
from scrounge.games.wasteland.region.events import Clearing, RegionMade
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import arrive, the_region
from scrounge.games.wasteland.region.records import Hex, Town
from scrounge.games.wasteland.trade.records import Trader, TraderKind
from scrounge.kit.records import Record
from scrounge.kit.seats import SCREEN
from tests import monkey
from tests.games.wasteland.people.town import GAMES, HOME, MAYOR, NEIGHBOUR, RUIN, TOLLMEN, heard, now, player, stage
from tests.games.wasteland.small_region import drawn


def texts(listing):
    values = structs.astuple(listing)[3:]
    return [text for value in values for text in (value if isinstance(value, tuple) else [value]) if " " in str(text)]


def peopled(campaign, region):
    def make(scene):
        scene.announce(Clearing())
        scene.put(region)
        arrive(scene, region.home)
        scene.announce(RegionMade())

    stage(campaign, make)
    return campaign.world()


@pytest.mark.parametrize("title", GAMES)
def test_a_new_region_has_a_home_neighbours_factions_and_a_hook(title):
    campaign = scratch_campaign(title)
    campaign.do("region", seed=4)
    world, known = campaign.world(), campaign.world(SCREEN)
    towns, home = world.all(Settlement), the_region(world).home
    assert [each.hex for each in known.all(Settlement) if each.visited] == [home]
    assert len({each.name for each in towns}) == len(towns) > 4
    assert all(distance(one.hex, other.hex) >= 4 for one, other in combinations(towns, 2))
    assert all(each.need != each.surplus and each.trouble and world.record(each.leader) for each in towns)
    assert len({each.temper for each in world.all(Faction) if each.land}) == 4
    first = known.record(known.one(PaidJob).place)
    assert world.record(first.id).danger == "easy" and 1 <= distance(first.hex, home) <= 2
    assert not world.all(Trader)


@pytest.mark.parametrize(("old", "new"), [("Duluth", "Dooth"), ("東京", ".*東京.*"), ("Scunthorpe", "(?!.*cunt).*")])
def test_home_is_named_from_the_old_town_even_on_one_hex_of_land(old, new):
    island = drawn("~~~", "~.~", "~~~", home="0202", h0202=Hex(terrain="plains", towns=(Town(old, 9000),)))
    world = peopled(scratch_campaign("phoenix"), island)
    assert re.fullmatch(new, world.one(Settlement).name)
    assert world.record(world.one(PaidJob).place).hex == "0202"


def test_a_new_region_keeps_what_is_locked_and_nothing_else(phoenix):
    phoenix.do("ask-around")
    phoenix.do("market")
    old = {
        each.id for kind in (Settlement, Faction, Person, Rumour, PaidJob, Trader) for each in phoenix.world().all(kind)
    }
    for each in (NEIGHBOUR, TOLLMEN):
        phoenix.do("lock", what=each.id)
    world = peopled(phoenix, drawn(*["....."] * 5, home="0101"))
    assert old & {each.id for each in world.all(Record)} == {NEIGHBOUR.id, TOLLMEN.id}
    assert {now(phoenix, NEIGHBOUR).hex, *now(phoenix, TOLLMEN).land} <= the_region(world).hexes.keys()


def test_each_kind_is_rerolled_under_its_id_unless_locked(town):
    town.do("ask-around")
    town.do("market")
    for kind in (Rumour, PaidJob, Trader, Person, Faction, Settlement):
        before = town.world().all(kind)[0]
        town.do("reroll", what=before.id, seed=2)
        assert now(town, before) != before
        town.do("lock", what=before.id)
        with pytest.raises(Refusal, match="locked"):
            town.do("reroll", what=before.id)


def test_what_is_written_by_hand_stands(phoenix):
    made = phoenix.do("settlement", name="Fort Nope", hex="0909", need="food", trouble="Bees.").facts["id"]
    town = phoenix.world().record(made)
    assert (town.name, town.need, town.trouble, town.kept) == ("Fort Nope", "food", "Bees.", True)
    phoenix.do("faction", name="Ours", steps="One.\nTwo.", hex="0109")
    gang = phoenix.world().one(Faction)
    assert (gang.steps, gang.description, gang.land[0]) == (("One.", "Two."), "", "0109")
    job = phoenix.do("new-job", text="Find my {hat}.", task="scout", place=RUIN.id, reward=7).facts["id"]
    phoenix.do("edit", what=job, field="reward", value="12.5")
    phoenix.do("ask-around")
    assert "“Find my {hat}.” It pays 12½ tins." in heard(phoenix)
    for fields, why in (({"hex": "1201"}, "water"), ({"hex": "north"}, "no hex"), ({}, "Dooth stands")):
        with pytest.raises(Refusal, match=why):
            phoenix.do("settlement", fields)


def test_a_secret_is_the_gms_until_it_is_learned(phoenix):
    assert "broke" not in str(phoenix.page(MAYOR.id, player(phoenix)))
    phoenix.do("confide", person=MAYOR.id, what="secret")
    assert "broke" in str(phoenix.page(MAYOR.id, player(phoenix)))


def test_pages_outlive_whatever_they_point_at(town):
    town.do("ask-around")
    town.do("market")
    job, rumour = town.world().one(PaidJob), town.world().one(Rumour)
    for id in {HOME.id, job.giver, job.place, rumour.place, TOLLMEN.id} - {""}:
        town.do("remove", what=id)
    for verb in ("accept-job", "job-done", "collect"):
        town.do(verb, job=job.id)
    monkey.draw_everything(town, [it for kind in (PaidJob, Rumour, Person) for it in town.world().all(kind)])


def test_a_gm_replaces_a_table(phoenix):
    phoenix.do("custom-phrases", name="Given names", lines="Zed")
    assert phoenix.do("person").facts["name"].startswith("Zed ")
    for creed in list(phoenix.world().content(FactionKind).values()):
        phoenix.do("custom-creed", name=creed.name, unused=True)
    phoenix.do("custom-creed", name="The Postmen", description="They deliver.")
    assert phoenix.do("faction").facts["name"] == "The Postmen"


def test_blanks_take_the_case_of_their_place():
    assert filled("{a} burned. We saw {a}, and {b}.", {"a": "The Mill"}) == "The Mill burned. We saw the Mill, and {b}."


def test_the_two_games_fill_the_same_lists_and_share_no_words():
    games = [
        [shelf.built_in() for shelf in shelves(each.CONTENT / "people")[:-1]] for each in (last_rise, mutant_future)
    ]
    one, other = ({text for shelf in game for it in shelf.values() for text in texts(it)} for game in games)
    assert min(len(one), len(other)) > 700
    assert not one & other
    assert games[0][0].keys() == games[1][0].keys()


def test_the_tables_name_only_what_exists(town):
    world = town.world()
    assert {id for it in world.content(FactionKind).values() for id in it.foes} <= world.content(
        foe_rules(world).foe
    ).keys()
    assert all(tariff(world, each).price for each in SERVICES)
    assert all(gear_sold(world, each) for each in ("water", "provisions", "fuel"))
    stock = {table for kind in get_args(TraderKind) for table in lines_of(world, f"{kind}-stock")}
    hoards = {each.hoard for each in world.content(RumourKind).values() if each.hoard}
    stage(town, lambda scene: [camp_rules(scene).goods.stock(scene, RUIN.id, table) for table in stock | hoards])
    allowed = {FactionKind: "faction where", JobKind: "place town faction", Trouble: "place", RumourKind: "place ware"}
    for kind, blanks in allowed.items():
        used = {blank for it in world.content(kind).values() for blank in re.findall(r"\{(\w+)", " ".join(texts(it)))}
        assert used <= set(blanks.split())


def test_no_reroll_takes_a_name_that_the_gm_gave(town):
    place = town.world().all(Settlement)[0]
    town.do("edit", what=place.id, field="name", value="Silkhaven")
    with pytest.raises(Refusal, match="Silkhaven is locked"):
        town.do("reroll", what=place.id)


def test_a_settlement_was_not_once_a_town_that_stood_elsewhere(town):
    place = town.world().all(Settlement)[0]
    town.do("edit", what=place.id, field="old_name", value="Asheville")
    assert ", founded by those who fled Asheville." in next(visit(town.world(), now(town, place))).text
