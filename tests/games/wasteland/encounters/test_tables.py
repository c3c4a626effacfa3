"""The built-in entries, and the drawing of them."""

from collections import Counter

import pytest
from msgspec import json

from scrounge.games.wasteland.encounters import finding
from scrounge.games.wasteland.encounters.course import begin
from scrounge.games.wasteland.encounters.dealer import Dealer
from scrounge.games.wasteland.encounters.entries import Doing, Entry, varied
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.reading import read_row
from scrounge.games.wasteland.encounters.records import open_encounter
from scrounge.games.wasteland.encounters.responses import TakeUp
from scrounge.games.wasteland.encounters.setting import Setting, setting_at
from scrounge.games.wasteland.encounters.visitors import roll_visitors
from scrounge.games.wasteland.foes.creature import TERRAINS
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.tables.table import RollTable


def entries(campaign):
    return list(campaign.world().content(Entry).values())


def draws(scene, setting, count):
    return [finding.anything(scene, Dealer(scene), setting) for _ in range(count)]


def test_there_are_90_entries_each_with_variations_a_note_and_something_to_do(campaign):
    assert len(entries(campaign)) >= 90
    for entry in entries(campaign):
        assert entry.source == "ours"
        assert entry.note, entry.name
        assert entry.offers, entry.name
        tellings = {json.encode(varied(entry, telling, "The Wardens")).decode() for telling in range(12)}
        assert len(tellings) > 1, entry.name
        assert not any("|" in each or "{faction}" in each for each in tellings), entry.name


def test_the_games_share_no_entry(phoenix, mutant_future):
    assert not {each.text for each in entries(phoenix)} & {each.text for each in entries(mutant_future)}


def test_entries_name_only_foes_and_tables_that_exist(campaign):
    world = campaign.world()
    foes = world.content(foe_rules(world).foe).values()
    for entry in entries(campaign):
        for row in entry.foes:
            assert [len(band.foes) for band in read_row(row, foes)] == [1], row
        assert {link.id for link in entry.links()} <= world.content(RollTable).keys(), entry.name
        needs_foes = (it.peace or it.angers or it.afterwards for it in entry.offers)
        assert entry.foes or not (any(needs_foes) or entry.sign), entry.name


def test_every_kind_of_creature_has_things_to_be_doing_indoors_and_out(campaign):
    doings = campaign.world().content(Doing).values()
    for nature in ("people", "beast", "machine", "rooted"):
        for place in ("indoors", "outdoors"):
            assert sum(nature in it.of and it.where in (place, "anywhere") for it in doings) >= 3


def test_choices_of_one_length_go_together_and_a_faction_is_named_as_a_sentence_needs():
    entry = Entry(name="x", text="{faction} sent {a mule|an ox} to {faction}.", note="It {brays|lows}.")
    told = varied(entry, 1, "The Wardens")
    assert (told.text, told.note) == ("The Wardens sent an ox to the Wardens.", "It lows.")


@pytest.mark.usefixtures("unrated")
@pytest.mark.parametrize("night", [False, True])
def test_at_least_half_of_what_is_rolled_in_any_terrain_is_not_simply_a_fight(campaign, scene_of, night):
    for terrain in TERRAINS:
        sorts = Counter(it.entry.sort for it in draws(scene_of(campaign), Setting((terrain,), night), 150))
        assert 0.2 < sorts["foes"] / 150 <= 0.5, terrain
        assert len(sorts) >= (3 if night else 5), terrain


@pytest.mark.usefixtures("unrated")
@pytest.mark.parametrize("hex", ["0202", "0102", "0301", "0403", "0203"])
def test_forty_encounters_in_one_terrain_have_no_repeat(campaign, scene_of, hex):
    scene = scene_of(campaign)
    met = draws(scene, setting_at(scene, hex, False), 40)
    assert len({it.entry.name for it in met if it.entry.sort != "foes"}) == sum(it.entry.sort != "foes" for it in met)
    assert len({it.entry.text for it in met}) == 40


@pytest.mark.usefixtures("unrated")
def test_what_is_met_follows_the_road_the_holder_the_fallout_and_the_hour(campaign, scene_of):
    def met(hex, night=False):
        scene = scene_of(campaign)
        return [it.entry for it in draws(scene, setting_at(scene, hex, night), 90) if it.entry.id]

    forest, road, crater, by_night = met("0202"), met("0302"), met("0303"), met("0202", night=True)
    assert all(not it.terrain or "forest" in it.terrain for it in forest)
    assert {it.needs for it in forest} == {"nothing"}
    assert {it.when for it in forest} == {"any time", "day"}
    assert {it.when for it in by_night} == {"any time", "night"}
    assert {it.needs for it in crater} == {"nothing", "fallout"}
    assert any(it.terrain == ("road",) for it in road)
    assert any("the Wardens" in it.text for it in road if it.sort == "patrol")


@pytest.mark.usefixtures("unrated")
def test_every_offer_can_be_taken_up_and_changes_something(campaign, scene_of):
    for seed, entry in enumerate(entries(campaign)):
        for place in range(len(entry.offers)):
            scene = scene_of(campaign, seed)
            setting = setting_at(scene, "0302", False)
            encounter = begin(scene, finding.from_entry(scene, Dealer(scene), setting, entry), setting)
            offer = encounter.offers[place]
            scene.touched.clear()
            scene._anyway = True
            success = TakeUp(offer=offer.label).apply(scene)["success"]
            assert offer not in open_encounter(scene).offers
            nouns = {noun for noun, _ in scene.touched}
            promised = {"item": offer.loot or offer.item, "person": offer.person, "faction": offer.regard}
            promised |= {"clock": offer.hours, "camp": offer.food > 0 or offer.water > 0, "site": offer.reveals}
            assert not success or {noun for noun, is_ in promised.items() if is_} <= nouns, (entry.name, offer.label)


@pytest.mark.usefixtures("unrated")
def test_visitors_to_a_ruin_can_walk_and_are_doing_something(campaign, scene_of):
    scene = scene_of(campaign)
    came = [roll_visitors(scene, "underground") for _ in range(30)]
    foes = [scene.content(foe_rules(scene).foe)[each.groups[0].foe] for each in came]
    assert all("underground" in foe.terrain and encounter_rules(scene).nature(foe) != "rooted" for foe in foes)
    assert all(each.doing for each in came)
    assert len({foe.id for foe in foes}) >= 12


def test_those_who_come_by_a_door_bring_no_nest_or_meal_with_them(campaign):
    doings = campaign.world().content(Doing)
    settled = [it for id, it in doings.items() if id.startswith(("guarding-", "feeding"))]
    assert {it.where for it in settled} == {"outdoors"}
