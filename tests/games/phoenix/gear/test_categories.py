"""A skill covers only its own categories."""

import pytest

from scrounge import Refusal, Upload
from scrounge.games.phoenix.camp.jobs import JOBS
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.crafts import weapon_category
from scrounge.games.phoenix.rules.salvage import built_in_items
from scrounge.games.wasteland.camp_rules import Shift


@pytest.fixture
def smith(evening):
    """PS: TMP Team Member is at 11-, and INT 18 puts the template's Weaponsmith (Firearms) at 13-."""
    sheet = b'game = "phoenix"\nname = "Smith"\norigin = "TMP"\n[characteristics]\nINT = 18\n'
    evening.do("add", files=[Upload("smith.toml", sheet)], anyway=True)
    for name in ("ceremonial sabre", "deer rifle", "Laser pistol"):
        evening.do("add-item", name=name, to="Smith", condition="A4")
    return evening


@pytest.mark.parametrize(("item", "success"), [("deer rifle", True), ("sabre", False), ("Laser pistol", False)])
def test_a_gunsmith_maintains_only_guns_with_weaponsmith(smith, item, success):
    assert smith.do("maintain", item=item, dice=[4, 4, 4]).facts["success"] is success


@pytest.mark.parametrize(("items", "target"), [(["deer rifle"], 13), (["sabre"], 11), (["deer rifle", "sabre"], 11)])
def test_a_gunsmith_repairs_only_guns_with_weaponsmith(smith, items, target):
    assert smith.do("repair", who="Smith", items=items, hours=2, dice=[6, 6, 6]).facts["target"] == target


def test_levels_left_from_a_gun_do_not_go_to_a_blade(smith):
    smith.do("add-item", name="service revolver", to="Smith", condition="A2")
    smith.do("repair", who="Smith", items=["service revolver"], hours=2, dice=[1, 2, 2])
    options = " ".join(smith.options())
    assert "deer rifle" in options
    assert "sabre" not in options


def test_a_further_category_brings_its_weapons(smith):
    smith.do("learn", who="Smith", what="Weaponsmith (Muscle-Powered HTH)", anyway=True)
    assert smith.do("maintain", item="sabre", dice=[4, 4, 4]).facts["success"]


@pytest.mark.parametrize(
    ("skill", "target"),
    [("Survival (Mountain)", 13), ("survival (desert)", 6), ("Navigation (Air)", 6), ("Survival", 13)],
)
def test_a_roll_in_a_category_that_they_lack_is_untrained(smith, skill, target):
    assert smith.do("skill", who="Smith", skill=skill).facts["target"] == target


def test_an_unknown_category_is_refused(smith):
    with pytest.raises(Refusal, match="category of Survival"):
        smith.do("skill", who="Smith", skill="Survival (Qqq)")


@pytest.mark.parametrize(("terrain", "fed"), [("temperate", True), ("desert", False), ("tropical", False)])
def test_foraging_takes_survival_for_the_terrain(smith, terrain, fed):
    smith.do("set", option="terrain", value=terrain)
    shift = Shift(who=smith.campaign.world().find(Character, "Smith"), hours=2)
    smith.play(lambda scene: next(job for job in JOBS if job.id == "forage").do(scene, shift), dice=[4, 4, 4])
    assert ("Foraged food and water" in smith.names()) is fed


@pytest.mark.parametrize(
    ("name", "category"),
    {
        "Lodge ceremonial sabre": "Muscle-Powered HTH",
        "Autographed baseball bat": "Muscle-Powered HTH",
        "Garage-spring crossbow": "Muscle-Powered Ranged",
        "Surgical-tube slingshot": "Muscle-Powered Ranged",
        "Drainpipe musket": "Firearms",
        "Bartender's sawn-off": "Firearms",
        "Shock baton": "Energy",
        "Orchard-sprayer flamethrower": "Incendiary",
        "Vintage firebomb": "Incendiary",
        "Soup-can grenade": "Missiles & Rockets",
    }.items(),
)
def test_each_weapon_has_its_category(name, category):
    assert weapon_category(next(item for item in built_in_items().values() if item.name == name)) == category
