"""Nothing that the party has met vanishes unasked, and a table of foes is one of encounters."""

import pytest

from scrounge.errors import Objection
from scrounge.games.wasteland.encounters.course import how_far
from scrounge.games.wasteland.encounters.records import open_encounter, those_met
from scrounge.kit.records import LOOT, Item
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import buttons_in
from tests.games.wasteland.journeys.roads import lay, play, strip


def meet(campaign, **state):
    lay(campaign, strip("." * 9)).do("travel", to="0109", days=1)
    campaign.do("wander", sure=True, seed=1)
    play(campaign, lambda scene: scene.change(open_encounter(scene), stance="hostile", surprised="nobody", **state))
    campaign.do("show-encounter")


def test_going_on_and_camping_object_to_hostile_creatures(campaign):
    meet(campaign, seen=True)
    for verb, args in (("travel", {}), ("travel", {"to": "0101"}), ("make-camp", {})):
        with pytest.raises(Objection, match="Hostile creatures are still there"):
            campaign.do(verb, **args)
    campaign.do("travel", days=1, anyway=True)
    assert not open_encounter(campaign.world())


def test_the_distance_that_was_told_follows_them_in(campaign):
    meet(campaign, feet=330)
    campaign.do("edit", what=open_encounter(campaign.world()).id, field="feet", value="30")
    encounter = open_encounter(campaign.world())
    assert f"bout {how_far(campaign.world(), encounter)} off." in encounter.told[0]


@pytest.mark.parametrize("used", [(), ("encounters:hills",)])
def test_a_table_of_foes_gives_a_secret_encounter_and_no_loot(campaign, used):
    foe = "feral dogs" if campaign.game.id == "phoenix" else "battery ticks"
    saved = campaign.do("import-table", text=f"1-3 2 {foe}\n4-6 3 {foe}", name="Ridge", used=used)
    assert ("Use it for encounters" in [each.label for each in buttons_in(saved.blocks)]) == (not used)
    rolled, world = campaign.do("roll-table", table="Ridge", seed=1), campaign.world()
    assert those_met(world, open_encounter(world))
    assert not open_encounter(campaign.world(SCREEN))
    assert not any("Ridge" in each.line.text for each in campaign.world(SCREEN).recall(0))
    assert not world.held_by(Item, LOOT)
    assert not list(buttons_in(rolled.blocks))
