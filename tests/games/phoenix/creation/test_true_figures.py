"""What a screen promises is what the character gets."""

import pytest
from msgspec.structs import replace

from scrounge import Upload
from scrounge.games.phoenix.creation.builder.draft import dressed
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.play.powers.abilities import abilities_of
from scrounge.games.phoenix.play.sheet import figures
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.wasteland.builder.blocks import Chip, Held, Pick, Stepper
from scrounge.kit.seats import GM
from scrounge.kit.views import Stat
from tests.games.phoenix.creation.tapping import Phone, Spender, found

WREN = """game = "phoenix"
name = "Wren"
origin = "Topsider"
high_maximum = "DEX"
skills = ["Stealth +1", "WF (Rifles)", "Combat Driving"]
characteristics = { DEX = 17, Running = 19, OCV = 8, DCV = 8 }
"""


@pytest.fixture
def wren(campaign):
    campaign.do("add", files=[Upload("wren.toml", WREN.encode())])
    return campaign.world().one(Character)


def left(campaign):
    world = campaign.world()
    return audit(world, world.one(Character).build)[0].left


def correct(campaign, path, value):
    return campaign.do("change-values", changes=[f"{campaign.world().one(Character).id} build.{path}={value}"])


@pytest.mark.parametrize(("path", "value"), [("characteristics.Running", 14), ("characteristics.DEX", 20)])
def test_a_correction_neither_gives_nor_takes_points(campaign, wren, path, value):
    before = left(campaign)
    assert "leaves what Wren has to spend alone" in correct(campaign, path, value).text
    assert left(campaign) == before
    assert campaign.world().one(Character).build.experience == 0


def test_the_gm_can_still_say_so(campaign, wren):
    before = left(campaign)
    correct(campaign, "experience", 3)
    assert left(campaign) == before + 3
    campaign.do("edit", what="Wren", field="build.characteristics.Running", value="14")
    assert left(campaign) == before + 3 + 5


def test_a_correction_pays_off_overspending_and_no_more(campaign, wren):
    campaign.do("edit", what="Wren", field="build.characteristics.STUN", value=str(20 + 2 * (left(campaign) + 2)))
    assert left(campaign) < 0
    correct(campaign, "characteristics.STUN", 20)
    assert left(campaign) == 0


def test_dexterity_is_quoted_with_the_surcharge_that_it_brings_on_a_skill(campaign, wren):
    phone = Spender(campaign, "Wren", GM)
    before = phone.left
    assert phone.thing("Dexterity", Stepper).note == "+1 for 4 points, with 2 for taking Stealth past 13-"
    phone.tap("+1", "Dexterity")
    assert phone.left == before - 4
    phone.tap("Review")
    assert phone.thing("Surcharge", Held).does == "What lies above 13- costs double."


def test_every_characteristic_costs_what_it_is_quoted_at(campaign, wren):
    phone = Spender(campaign, "Wren", GM)
    for name in [each.name for each in found(phone.page, Stepper)]:
        before, stepper = phone.left, phone.thing(name, Stepper)
        phone.press(stepper.more)
        assert before - phone.left == int(stepper.note.split()[2]), name


def test_a_familiarity_that_comes_with_a_skill_is_quoted_as_free(campaign, wren):
    phone = Spender(campaign, "Wren", GM)
    phone.tap("Skills")
    chip = next(each for each in found(phone.thing("Transport Fam", Pick), Chip) if each.price == "free")
    before = phone.left
    phone.press(chip.button)
    assert phone.left == before


def test_rolled_armor_that_costs_combat_value_starts_off():
    pads = Owned(name="Pads", kind="armor", pd=6, ed=6, condition="C2")
    coat = replace(pads, name="Coat", pd=1, ed=1, condition="pristine")
    assert [each.worn for each in dressed((pads, coat))] == [False, True]
    assert [each.worn for each in dressed((pads,))] == [False]


def test_the_review_shows_the_figures_that_the_sheet_will(campaign):
    phone = Phone(campaign)
    pads = 'gear = [{ name = "Pads", kind = "armor", pd = 4, ed = 1, condition = "C2" }]'
    phone.tap("Open it", file=Upload("wren.toml", (WREN + pads).encode()))
    phone.tap("Review")
    promised = {each.label: each.value for each in found(phone.page, Stat)}
    campaign.do("add", files=[Upload("wren.toml", (WREN + pads).encode())])
    world = campaign.world()
    sheet = {each.label: each.value for each in found(list(figures(world, world.one(Character))), Stat)}
    assert (promised["DCV"], promised["PD"]) == ("4", "6")
    assert sheet.items() <= promised.items()


def test_the_sheet_spells_familiarities_out(wren):
    titles = [each.title for each in abilities_of(wren.build)]
    assert any(each.startswith("Weapon Familiarity (") for each in titles)
    assert not any(each.startswith(("WF", "TF")) for each in titles)
