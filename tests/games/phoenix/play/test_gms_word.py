"""What the GM sets stands, only what has an effect can be set, and the log says who gave a modifier."""

import pytest

from scrounge.errors import Refusal
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.wasteland.trade.records import Trader
from scrounge.kit.basics.editing import values_of


@pytest.fixture
def stall(evening):
    def stock(scene):
        trader = scene.put(Trader(name="Mags", kind="peddler"))
        for name in ("rifle", "vest"):
            scene.change(
                evening.item(name), holder=trader.id, condition="pristine", dents=(), worn=False, unrolled=True
            )

    evening.play(stock)
    return evening


@pytest.mark.parametrize("faces", [[1, 1], [3, 4], [6, 6]])
@pytest.mark.parametrize("condition", ["B7", "pristine", "A2"])
def test_a_condition_set_on_a_stall_stands_when_it_is_looked_over(stall, condition, faces):
    stall.do("edit", what="rifle", field="condition", value=condition)
    assert (stall.item("rifle").preset, stall.item("rifle").seen) == (True, ())
    stall.do("inspect", item="rifle", seat=stall.seat("Ada"), dice=faces)
    assert (stall.item("rifle").condition, stall.item("rifle").unrolled) == (condition, False)


@pytest.mark.parametrize("name", ["rifle", "vest"])
@pytest.mark.parametrize("condition", ["B3", "D"])
def test_a_condition_set_on_a_stall_shows_a_player_nothing_until_then(stall, name, condition):
    def seen():
        return [stall.campaign.page(page, stall.seat("Ada")) for page in ("trade", stall.item(name).id)]

    before = seen()
    stall.do("edit", what=name, field="condition", value=condition)
    assert seen() == before


def test_a_foe_is_edited_by_its_stat_line_and_not_by_a_build(evening):
    evening.do("quick-foe", name="Thug")
    with pytest.raises(Refusal, match="would do nothing"):
        evening.do("edit", what="Thug", field="build.characteristics.SPD", value="6")
    evening.do("edit", what="Thug", field="SPD", value="6")
    assert evening.campaign.world().find(Character, "Thug").profile.characteristics.SPD == 6


def test_an_item_offers_only_the_figures_of_its_kind(evening):
    rifle, vest = (values_of(evening.campaign.world().find(Item, name)).keys() for name in ("rifle", "vest"))
    of_guns, of_armor = {"gear.damage", "gear.range", "ammo", "stockpile"}, {"gear.pd", "worn", "dents"}
    assert (rifle & (of_guns | of_armor), vest & (of_guns | of_armor)) == (of_guns, of_armor)
    assert not {"gear.name", "ammo_roll"} & rifle


@pytest.mark.parametrize(
    ("verb", "fields"), [("skill", {"who": "Rook", "skill": "DEX"}), ("maintain", {"item": "rifle"})]
)
def test_the_log_says_who_gave_a_modifier(evening, verb, fields):
    assert "+9 modifier (GM)" in evening.do(verb, fields, modifier=9, dice=[1, 1, 1]).text
    assert "+9 modifier (from Rook)" in evening.do(verb, fields, modifier=9, seat=evening.seat("Rook")).text
