from collections import Counter

import pytest

from scrounge import scratch_campaign
from scrounge.dice.source import QuickDice
from scrounge.games.wasteland.region.sites import SITE_KINDS, Site
from scrounge.games.wasteland.sites import tables
from scrounge.games.wasteland.sites.layout import choose_rooms
from scrounge.games.wasteland.sites.room import rooms_of
from scrounge.games.wasteland.sites.tenants import bands_for, step_of
from tests.games.wasteland.table import held

GAMES = ["phoenix", "mutant-future"]


@pytest.fixture(scope="module", params=GAMES)
def world(request):
    with scratch_campaign(request.param) as campaign:
        yield campaign.world()


def test_each_game_has_twenty_kinds_and_shares_none_with_the_other():
    first, second = (scratch_campaign(game).world().content(tables.Blueprint).keys() for game in GAMES)
    assert min(len(first), len(second)) >= 20
    assert not first & second
    assert not (first | second) & set(SITE_KINDS)


def test_every_room_that_is_asked_for_is_listed_with_a_line_for_each_copy(world):
    listed = world.content(tables.RoomKind)
    for blueprint in world.content(tables.Blueprint).values():
        for _, most, id in blueprint.wanted():
            assert len(listed[id].lines) >= most, (blueprint.id, id)


def test_every_line_has_a_name_and_is_written_once(world):
    lines = [line.split(" | ") for kind in world.content(tables.RoomKind).values() for line in kind.lines]
    assert len({text for _, text in lines}) == len(lines) > 350


def test_stories_and_tenants_name_only_kinds_that_exist(world):
    kinds = {*world.content(tables.Blueprint), *SITE_KINDS}
    for listing in (*world.content(tables.SiteStory).values(), *world.content(tables.Tenants).values()):
        assert set(listing.at) <= kinds, listing.name


def test_every_kind_has_a_story_of_its_own_and_both_weak_and_strong_tenants(world):
    told = {id for story in world.content(tables.SiteStory).values() for id in story.at}
    for blueprint in world.content(tables.Blueprint).values():
        assert blueprint.id in told
        steps = {step_of(world, band.dwellers[0]) for band in bands_for(world, blueprint)}
        assert steps == {0, 1, 2, 3}, blueprint.id


def test_kinds_run_from_four_rooms_to_over_thirty_before_corridors(world):
    dice, kinds = QuickDice(1), world.content(tables.Blueprint).values()
    sizes = [len(choose_rooms(world, kind, dice)) for kind in kinds for _ in range(30)]
    assert min(sizes) == 4
    assert max(sizes) >= 33


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_makes_a_site_that_can_be_walked_and_tells_its_story(game):
    campaign, floors = scratch_campaign(game), []
    for seed, kind in enumerate(campaign.world().content(tables.Blueprint)):
        facts = campaign.do("site", kind=kind, danger="dangerous", seed=seed).facts
        rooms = {room["id"]: room for room in facts["rooms"]}
        reached = [facts["rooms"][0]["id"]]
        for id in reached:
            assert all(id in rooms[beyond]["exits"] for beyond in rooms[id]["exits"])
            reached += [beyond for beyond in rooms[id]["exits"] if beyond not in reached]
        assert 4 <= len(reached) == len(rooms) <= 40, kind
        assert all(room["name"] and room["text"] for room in rooms.values())
        assert any(room["foes"] for room in rooms.values())
        assert held(campaign, facts["id"])

        world = campaign.world()
        story = next(each for each in world.content(tables.SiteStory).values() if each.truth == facts["story"])
        *on_the_way, last = sorted(rooms_of(world, world.get(Site, facts["id"])), key=lambda room: room.cache)
        clues = [room.clue for room in (*on_the_way, last) if room.clue]
        assert len(clues) >= 3
        assert clues == list(story.clues[-len(clues) :])
        floors.append(len({room["floor"] for room in rooms.values()}))
        campaign.undo()
    assert sum(count > 1 for count in floors) >= 5


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("campaigns", [1, 10])
def test_ten_sites_have_twelve_kinds_of_foe_and_repeat_under_a_tenth_of_their_rooms(game, campaigns):
    """In one campaign, which remembers what it has told, and in ten that cannot."""
    tables = [scratch_campaign(game) for _ in range(campaigns)]
    rooms = [room for seed in range(10) for room in tables[seed % campaigns].do("site", seed=seed).facts["rooms"]]
    assert len({foe for room in rooms for foe in room["foes"]}) >= 12
    texts = Counter(room["text"] for room in rooms)
    assert sum(count for count in texts.values() if count > 1) < len(rooms) / 10
    if campaigns == 1:
        # Nor is it a matter of one more sentence on the same room.
        assert len({room["text"][:30] for room in rooms}) > 0.9 * len(rooms)
