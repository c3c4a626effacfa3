import pytest

from scrounge import scratch_campaign
from scrounge.errors import Passed, Refusal
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.wasteland.effects.effect import Area, Change, Damage, Effect, Save
from scrounge.kit.views import buttons_in
from scrounge.web.forms import blank

PACK = """
name = "Ours"
game = "mutant-future"
[[item]]
name = "Zapper"
gp = 1
[[item.effects]]
when = "used"
on = "target"
range = 50
attack = "missile"
save = { against = "energy", spares = "half" }
does = [{ kind = "damage", dice = "4d6", type = "heat" }]
"""


@pytest.fixture
def campaign():
    campaign = scratch_campaign("mutant-future")
    campaign.do("add-pack", text=PACK)
    return campaign


def effects(campaign):
    return campaign.world().content(Equipment)["zapper"].effects


def offered(campaign, verb):
    return [it for it in buttons_in(list(campaign.ask("listing", name="zapper").blocks)) if it.verb == verb]


def test_the_form_starts_from_the_sentence_and_asks_only_for_what_the_effect_has(campaign):
    (button,) = offered(campaign, "change-effect")
    form = blank(campaign.world(), campaign.game.commands["change-effect"], button.args, button.ask)
    assert "4d6 heat damage" in form.summary
    assert {it.name: it.values for it in form.first} == {
        "does_dice": ["4d6"],
        "type": ["heat"],
        "range": ["50"],
        "save_against": ["energy"],
        "save_spares": ["half"],
    }
    assert not {"percent", "gift", "hazard"} & {it.name for it in form.more}


def test_a_change_reaches_the_copies_in_play_and_can_be_undone(campaign):
    campaign.do("generate", seed=1)
    campaign.do("buy", who=campaign.world().all(Item)[0].holder, item="Zapper", anyway=True)
    before = effects(campaign)
    campaign.do("change-effect", name="Zapper", does_dice="5d8", type="cold", area_size=10, save_against="-")
    wanted = Effect(
        does=(Damage(dice="5d8", type="cold"),), when="used", on="area", area=Area(size=10), range=50, attack="missile"
    )
    assert effects(campaign) == (wanted,)
    assert campaign.world().find(Item, "Zapper").gear.effects == (wanted,)
    campaign.undo()
    assert effects(campaign) == campaign.world().find(Item, "Zapper").gear.effects == before


def test_parts_and_effects_are_added_and_removed(campaign):
    campaign.do("add-effect", name="Zapper", does="change", to=1)
    campaign.do("change-effect", name="Zapper", part=2, figure="DEX", by=-2, lasts="1d4 rounds")
    (effect,) = effects(campaign)
    assert (effect.does[1], effect.lasts) == (Change(figure="DEX", by=-2), "1d4 rounds")
    assert effect.save == Save(against="energy", spares="half")
    campaign.do("add-effect", name="Zapper", does="Heal")
    campaign.do("remove-effect", name="Zapper", part=1)
    campaign.do("remove-effect", name="Zapper", part=1)
    assert [type(it.does[0]).__name__ for it in effects(campaign)] == ["Heal"]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"does_dice": "lots"}, "lots"),
        ({"percent": 5}, "has no percent"),
        ({"effect": 3}, "no effect"),
        ({"lasts": "ages"}, "no duration"),
    ],
)
def test_what_could_not_be_played_is_refused(campaign, fields, said):
    with pytest.raises(Refusal, match=said):
        campaign.do("change-effect", name="Zapper", **fields)


def test_a_button_from_before_a_change_does_not_hit_another_effect(campaign):
    campaign.do("add-effect", name="Zapper", does="heal")
    first = offered(campaign, "remove-effect")[0]
    campaign.do(first.verb, first.args)
    with pytest.raises(Passed):
        campaign.do(first.verb, first.args)
