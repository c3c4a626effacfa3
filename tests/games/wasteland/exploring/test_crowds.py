"""Who stands where in a full room, and whom the party is dealing with."""

from scrounge.games.wasteland.exploring.company import change_company
from scrounge.games.wasteland.exploring.faced import faced
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.kit.pages import page
from scrounge.kit.records import Character, Item, Owed
from tests.games.wasteland.exploring.clinic import delve, explored, hand, hero, rats, square_of, staged


def befriend(campaign):
    staged(campaign, lambda scene: change_company(scene, delve(campaign).companies[0], at_peace=True))


def test_friends_are_left_behind_with_their_room(campaign):
    befriend(explored(campaign, "Hall", Hall={"inhabitants": rats(campaign)}))
    assert len(list(faced(campaign.world()))) == 1
    campaign.do("enter", room="Ward")
    assert list(faced(campaign.world())) == []
    campaign.do("enter", room="Hall")
    assert len(list(faced(campaign.world()))) == 1


def test_only_those_whom_a_response_would_reach_have_buttons(campaign):
    befriend(explored(campaign, "Hall", Hall={"inhabitants": rats(campaign)}))
    campaign.do("visitors", seed=1)
    visitors, friends = faced(campaign.world())
    assert (friends.doing, friends.buttons) == ("They are gnawing a boot.", ())
    assert "Fight" in [each.label for each in visitors.buttons]


def test_the_party_does_not_come_in_behind_the_inhabitants(campaign):
    explored(campaign, "Hall", Ward={"inhabitants": rats(campaign, 8)}).do("enter", room="Ward")
    door = (11, 3)
    for who in campaign.world().present(Character):
        x, y = square_of(campaign, who)
        assert x < door[0] or max(x - door[0], abs(y - door[1])) <= 1


def test_nobody_is_put_on_top_of_the_party_in_a_full_room(campaign):
    explored(campaign, "Cellar", Cellar={"inhabitants": rats(campaign, 25)})
    party = {square_of(campaign, who) for who in campaign.world().present(Character)}
    assert not party & {square_of(campaign, foe) for foe in foes(campaign.world())}


def test_a_ruin_offers_no_foes_of_the_open_country(campaign):
    assert "Wandering foes" in str(page(campaign.world(), "fight"))
    assert "Wandering foes" not in str(page(explored(campaign, "Hall").world(), "fight"))


def test_a_search_wears_out_no_binoculars(phoenix):
    hand(phoenix, "birdwatcher-binoculars")
    held = phoenix.world().find(Item, "binoculars")
    staged(phoenix, lambda scene: scene.change(held, condition="A1", seen=()))
    explored(phoenix, "Hall").do("search-room", who=hero(phoenix).id, seed=1)
    assert not phoenix.world().all(Owed)
