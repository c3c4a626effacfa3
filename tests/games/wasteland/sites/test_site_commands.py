from typing import get_args

import pytest
from msgspec import structs

from scrounge import Refusal, Upload, scratch_campaign
from scrounge.games.wasteland.foes.prepared import Group, PreparedFight
from scrounge.games.wasteland.region.sites import HazardKind, Site
from scrounge.games.wasteland.sites.room import Room, SitePlan, rooms_of
from scrounge.kit.records import Item
from scrounge.kit.views import buttons_in
from tests.games.wasteland.table import held, named, seat_of, who


def rooms(campaign, name):
    return rooms_of(campaign.world(), named(campaign, name, Site))


def by_hand(campaign, *names):
    campaign.do("write-site", name="Larch Close", description="Nine houses.", story="They left.")
    return [campaign.do("add-room", site="larch", name=name, text=f"A {name}.").facts["id"] for name in names]


@pytest.mark.parametrize("wanted", ["easy", "deadly"])
def test_a_sites_fight_is_as_dangerous_as_was_asked(phoenix, wanted):
    phoenix.do("site", kind="highway", danger=wanted, seed=1)
    assert phoenix.world().one(PreparedFight).danger.word == wanted


def test_a_kind_is_broad_or_particular_and_a_danger_may_stand_alone(phoenix):
    assert phoenix.do("site", kind="MISSILE", danger="easy", seed=1).facts["label"] == "missile silo"
    assert phoenix.do("site", kind="Clinic", danger="easy", seed=1).facts["kind"] == "clinic"
    assert phoenix.do("site", kind="easy", seed=1).facts["danger"] == "easy"
    with pytest.raises(Refusal, match="broad kinds are homes"):
        phoenix.do("site", kind="volcano")
    with pytest.raises(Refusal, match="no region yet"):
        phoenix.do("site", hex="0101")


def test_a_site_is_secret_until_found_and_remembers_its_cache(mutant_future):
    site = mutant_future.do("site", kind="clinic", danger="easy", name="Saint Agnes", seed=1).facts["id"]
    player, cache = seat_of(mutant_future, "bramble"), held(mutant_future, site)
    assert "Agnes" not in str(mutant_future.page("sites", player))
    mutant_future.do("find-site", site="agnes")
    assert "Agnes" in str(mutant_future.page("sites", player))
    mutant_future.do("plunder", site="agnes")
    assert held(mutant_future, "loot") == cache
    assert len(named(mutant_future, "agnes", Site).taken) == len(cache)
    with pytest.raises(Refusal, match="is empty"):
        mutant_future.do("plunder", site="agnes")


def test_players_know_an_entered_room_and_nothing_that_it_hides(mutant_future):
    hall, _ = by_hand(mutant_future, "hall", "attic")
    mutant_future.do("write-room", room=hall, clue="A lurker's diary")
    mutant_future.do("set-hazard", room=hall, name="a lurking pit", sign="It lurks")
    mutant_future.do("set-door", room=hall, text="a lurker's door")
    mutant_future.do("set-inhabitants", room=hall, foe="cable rat", doing="Lurking", wants="To lurk")
    mutant_future.do("add-salvage", room=hall, item="thread saw")
    mutant_future.do("find-site", site="larch")
    mutant_future.do("unhide", what=hall)
    player, site = seat_of(mutant_future, "bramble"), named(mutant_future, "larch", Site)
    world = mutant_future.world().seen_by(player)
    pages = [mutant_future.page(id, player) for id in ("sites", site.id, hall)]
    known = str((pages, world.all(Room), world.all(Site), world.all(Item))).lower()
    assert "a hall." in known
    assert not [word for word in ("lurk", "attic", "cable", "thread", "they left") if word in known]


def test_a_hazard_is_sprung_once_and_a_save_halves_it(mutant_future):
    (hall,) = by_hand(mutant_future, "hall")
    mutant_future.do("set-hazard", room=hall, name="a slab", kind="collapse", strength=2)
    mutant_future.do("spring", site="larch", who=["bramble"], dice=[20, 5, 6])
    assert who(mutant_future, "bramble").hp == 42
    with pytest.raises(Refusal, match="already"):
        mutant_future.do("spring", site="larch", who=["bramble"])


@pytest.mark.parametrize("kind", get_args(HazardKind))
def test_every_kind_of_hazard_does_something_to_one_who_fails(phoenix, mutant_future, kind):
    for campaign, name, faces in ((phoenix, "rook", [6, 6, 6]), (mutant_future, "bramble", [1])):
        (hall,) = by_hand(campaign, "hall")
        campaign.do("set-hazard", room=hall, name="something", kind=kind, strength=5)
        before = who(campaign, name)
        campaign.do("spring", site="larch", who=[name], dice=faces, seed=1)
        assert who(campaign, name) != before


def test_the_gm_sends_someone_into_a_ruin_and_runs_the_search_from_its_card(phoenix):
    def press(label):
        pressed = next(each for each in buttons_in(phoenix.page("sites")) if each.label.startswith(label))
        return phoenix.do(pressed.verb, **pressed.args)

    phoenix.do("site", kind="homes", danger="easy", name="Larch Close", found=True, seed=1)
    press("Send Rook")
    assert "scrounges in Larch Close" in press("Run the downtime").text


def test_a_lair_and_its_prepared_fight_follow_each_other(phoenix):
    phoenix.do("site", kind="motel", danger="easy", name="Starlite", seed=1)
    fight = phoenix.world().one(PreparedFight)
    lair = next(room for room in rooms(phoenix, "starlite") if room.inhabitants and room.inhabitants.fight)
    phoenix.do("set-inhabitants", room=lair.id, foe="drum skunk", count=2)
    assert phoenix.world().one(PreparedFight).groups == (*fight.groups, Group("drum-skunk", 2))
    phoenix.do("bring-on", prepared=fight.id)
    assert not phoenix.world().get(Room, lair.id).waiting


def test_changing_one_foe_of_a_lair_leaves_the_others_in_hiding(phoenix):
    phoenix.do("site", kind="motel", danger="easy", name="Starlite", seed=1)
    fight = phoenix.world().one(PreparedFight)
    lair = next(room for room in rooms(phoenix, "starlite") if room.inhabitants and room.inhabitants.fight)
    phoenix.do("prepare-fight", name=fight.name, foe=fight.groups[0].foe, count=3, hidden=True)
    before = phoenix.world().get(Room, lair.id).waiting
    assert Group(fight.groups[0].foe, 3, hidden=True) in before
    phoenix.do("set-inhabitants", room=lair.id, foe="drum skunk", count=2)
    assert phoenix.world().get(Room, lair.id).waiting == (*before, Group("drum-skunk", 2))


def test_a_reroll_makes_another_site_under_the_same_id_and_leaves_nothing_behind(phoenix):
    things = len(phoenix.world().all(Item))
    old = phoenix.do("site", danger="easy", seed=1).facts
    phoenix.do("reroll", what=old["id"], seed=2)
    world = phoenix.world()
    assert world.get(Site, old["id"]).label != old["label"]
    assert not any(world.record(room["id"]) for room in old["rooms"])
    assert (len(world.all(PreparedFight)), len(world.all(SitePlan))) == (1, 1)
    phoenix.do("remove", what=old["id"])
    world = phoenix.world()
    assert not world.all(Room) + world.all(SitePlan) + world.all(PreparedFight)
    assert len([item for item in world.all(Item) if item.holder != "loot"]) == things


def test_a_locked_room_keeps_the_plan_and_its_own_contents_through_a_reroll(phoenix):
    site = phoenix.do("site", kind="school", danger="easy", name="Lincoln", seed=1).facts["id"]
    before = rooms(phoenix, "lincoln")
    kept = next(room for room in before if room.clue)
    phoenix.do("lock", what=kept.id)
    phoenix.do("reroll", what=site, seed=2)
    after = rooms(phoenix, "lincoln")
    assert [(it.id, it.exits, it.clue) for it in after] == [(it.id, it.exits, it.clue) for it in before]
    assert structs.replace(kept, kept=True) in after
    assert sum(old.text != new.text for old, new in zip(before, after, strict=True)) > len(before) / 2
    assert len(phoenix.world().all(PreparedFight)) == 1


def test_one_room_is_rerolled_alone(phoenix):
    phoenix.do("site", kind="motel", danger="easy", name="Starlite", seed=1)
    before = rooms(phoenix, "starlite")
    old = next(room for room in before if room.use == "guest-room")
    phoenix.do("reroll", what=old.id, seed=2)
    (new,) = [room for room in rooms(phoenix, "starlite") if room not in before]
    assert (new.id, new.exits, new.clue) == (old.id, old.exits, old.clue)
    assert new.name not in {room.name for room in before}


def test_a_site_is_written_by_hand_and_then_given_a_plan(phoenix):
    hall, kitchen, cellar = by_hand(phoenix, "hall", "kitchen", "cellar")
    assert [room.exits for room in rooms(phoenix, "larch")] == [(kitchen,), (hall, cellar), (kitchen,)]
    with pytest.raises(Refusal, match="written by hand"):
        phoenix.do("reroll", what=hall)
    phoenix.do("remove", what=kitchen)
    assert [room.exits for room in rooms(phoenix, "larch")] == [(cellar,), (hall,)]
    phoenix.do("draw-site", site="larch", layout="house", seed=1)
    drawn = rooms(phoenix, "larch")
    assert drawn[0].id == hall
    assert {"A hall.", "A cellar."} <= {room.text for room in drawn}
    assert all(room.space is not None and room.exits for room in drawn)


def test_a_gms_own_kind_of_site_comes_in_a_pack(phoenix):
    pack = """
    name = "Coast"
    [[site]]
    name = "Lighthouse"
    layout = "tower"
    rooms = ["front-hall", "2 bunkroom", "oil store", "Lantern room"]
    names = ["Gull Point"]
    [[room]]
    name = "Lantern room"
    lines = ["The lamp | It still turns."]
    salvage = ["hurricane lamp"]
    """
    phoenix.do("add-pack", file=Upload("coast.toml", pack.encode()))
    facts = phoenix.do("site", kind="lighthouse", danger="easy", seed=1).facts
    named_rooms = {room["name"]: room for room in facts["rooms"]}
    assert facts["name"] == "Gull Point"
    assert "Oil store" in named_rooms
    assert named_rooms["The lamp"]["text"].startswith("It still turns.")


def test_a_name_means_the_partys_thing_before_one_that_lies_in_a_ruin(phoenix):
    (hall,) = by_hand(phoenix, "rifle range")
    phoenix.do("add-salvage", room=hall, item="five-generation deer rifle")
    assert "Old assault rifle" in phoenix.do("leave-in-camp", item="rifle").text
    phoenix.do("edit", what="deer rifle", field="name", value="Grandpa's")
    assert list(held(phoenix, hall)) == ["Grandpa's"]


@pytest.mark.parametrize("typed", ["0203", "203", "2,3", "hex 0203"])
def test_every_command_reads_a_hex_the_same_way(phoenix, typed):
    phoenix.do("region", blank=True, columns=5, rows=5)
    assert phoenix.do("write-site", name="Larch", hex=typed).facts["hex"] == "0203"
    assert phoenix.do("settlement", hex=typed).facts["hex"] == "0203"
    assert phoenix.do("move-party", hex=typed).facts["at"] == "0203"
    assert phoenix.do("travel", to=typed).facts["at"] == "0203"


@pytest.mark.parametrize("seed", [2, 7])
def test_a_band_that_proves_too_weak_for_its_site_is_made_stronger(seed):
    with scratch_campaign("mutant-future") as campaign:
        for each in range(3):
            campaign.do("generate", seed=each)
        campaign.do("site", danger="risky", seed=seed)
        assert campaign.world().one(PreparedFight).danger.word == "risky"
