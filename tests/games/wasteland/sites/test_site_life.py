"""Sites over a campaign: scattered on a region, emptied, and lived in again."""

import pytest
from msgspec import structs

from scrounge import scratch_campaign
from scrounge.dice.source import TableDice
from scrounge.games.wasteland.foes.prepared import Group, PreparedFight
from scrounge.games.wasteland.region.events import RegionMade
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import arrive
from scrounge.games.wasteland.region.records import Hex, Region, Town
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.making import furnish
from scrounge.games.wasteland.sites.naming import ground
from scrounge.games.wasteland.sites.room import Room, rooms_of
from scrounge.games.wasteland.sites.salvage import take_salvage
from scrounge.games.wasteland.sites.site import is_picked_clean
from scrounge.games.wasteland.sites.tables import Blueprint
from scrounge.kit.records import Item
from tests.games.wasteland.small_region import drawn
from tests.games.wasteland.table import held, seat_of


def play(campaign, do):
    with campaign.writing():
        do(scene := campaign.scene(campaign.world(), TableDice(seed=1)))
        scene.whisper("Staged.")
        return campaign.commit(scene, "edit", {}, {})


@pytest.mark.parametrize("game", ["phoenix", "mutant-future"])
def test_a_region_gets_hidden_stubs_that_suit_their_hexes(game):
    campaign = scratch_campaign(game)
    campaign.do("region", seed=3)
    world = campaign.world()
    region, sites, kinds = world.one(Region), world.all(Site), world.content(Blueprint)
    assert len(sites) > 20
    assert not world.all(Room)
    assert len({site.name for site in sites}) == len({site.hex for site in sites}) == len(sites)
    assert len({site.blueprint for site in sites}) >= 18
    assert sum(not site.hidden for site in sites) <= 3
    for site in sites:
        assert region.hexes[site.hex].terrain != "water"
        assert not kinds[site.blueprint].stands or ground(region, site.hex) & set(kinds[site.blueprint].stands)
    first = sites[0]
    assert (first.danger, distance(first.hex, region.home) <= 2) == ("easy", True)
    assert len(campaign.do("make-rooms", site=first.id).facts["rooms"]) <= 12


def test_a_new_region_clears_all_but_what_is_locked_or_on_no_map():
    campaign = scratch_campaign("phoenix")
    nowhere = campaign.do("write-site", name="Nowhere").facts["id"]
    campaign.do("region", columns=12, rows=10, seed=1)
    kept, lost, *_ = (site for site in campaign.world().all(Site) if site.hex)
    campaign.do("make-rooms", site=lost.id)
    campaign.do("lock", what=kept.id)
    campaign.do("region", columns=12, rows=10, seed=2, anyway=True)
    world = campaign.world()
    assert (world.record(lost.id), world.all(Room), world.all(PreparedFight)) == (None, [], [])
    assert world.record(nowhere)
    assert world.one(Region).hexes[world.get(Site, kept.id).hex].terrain != "water"


def test_sites_are_named_for_the_old_towns_and_keep_off_islands():
    campaign = scratch_campaign("phoenix")
    town = Hex(terrain="ruins", towns=(Town("Duluth", 86_000),))

    def make(scene):
        scene.put(drawn("..~.", "..~.", h0202=town))
        arrive(scene, "0101")
        scene.announce(RegionMade())

    play(campaign, make)
    sites = campaign.world().all(Site)
    assert {site.hex for site in sites} == {"0102", "0201", "0202"}
    assert all("Duluth" in site.name for site in sites)


def ransack(campaign, id):
    def every_room(scene):
        for room in furnish(scene, scene.get(Site, id)):
            gone = room.inhabitants and structs.replace(room.inhabitants, met=True)
            scene.change(room, hidden=False, entered=True, inhabitants=gone, door=None)
            take_salvage(scene, room)

    return play(campaign, every_room)


def test_a_site_says_when_it_is_picked_clean(phoenix):
    id = phoenix.do("site", kind="motel", danger="easy", found=True, seed=1).facts["id"]
    assert "will take hours of scrounging" in ransack(phoenix, id).text
    assert not is_picked_clean(phoenix.world(), phoenix.world().get(Site, id))
    phoenix.do("edit", what=id, field="loot", value="0")
    assert "picked clean" in str(phoenix.page(id, seat_of(phoenix, "rook")))


def test_in_time_something_moves_in_and_what_was_taken_stays_taken():
    campaign = scratch_campaign("mutant-future")
    id = campaign.do("site", kind="sleep academy", found=True, seed=1).facts["id"]
    ransack(campaign, id)
    old, things = campaign.world().get(Site, id).tenants, campaign.world().all(Item)

    def return_after(days):
        campaign.do("wait", days=days)
        assert not any(room.waiting for room in campaign.world().all(Room))
        play(campaign, lambda scene: furnish(scene, scene.get(Site, id)))
        return [room for room in campaign.world().all(Room) if room.waiting]

    assert not return_after(6)
    assert 2 <= len(return_after(90)) <= 1 + len(campaign.world().all(Room)) // 4
    assert campaign.world().get(Site, id).tenants != old
    assert campaign.world().all(Item) == things


def test_a_site_from_before_rooms_keeps_its_foes_hazard_and_cache(phoenix):
    def old_site(scene):
        site = scene.put(Site(id="site.1", name="The Barred Silo", kind="bunker", danger="risky", hazard="a mine"))
        scene.put(PreparedFight(name="Rat lair", groups=(Group("culvert-rat", 3),), place=site.id))

    play(phoenix, old_site)
    tin = phoenix.world().all(Item)[-1]
    play(phoenix, lambda scene: scene.change(tin, holder="site.1"))
    phoenix.do("make-rooms", site="site.1")
    world = phoenix.world()
    rooms = rooms_of(world, world.get(Site, "site.1"))
    assert "launch-tube" in {room.use for room in rooms}
    assert [room.waiting for room in rooms].count((Group("culvert-rat", 3),)) == len(world.all(PreparedFight)) == 1
    assert [room.hazard.name for room in rooms if room.hazard].count("a mine") == 1
    assert held(phoenix, "site.1") == {tin.name: tin.count}
