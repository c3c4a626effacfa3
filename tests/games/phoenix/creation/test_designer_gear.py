from scrounge import Upload
from scrounge.games.phoenix.combat.model.weapons import attack_of
from scrounge.games.phoenix.records import Item
from tests.games.phoenix.creation.hdc import OAF, ZERO_END, adder, container, hdc, modifier, perk, power, skill, stat

THROWN = modifier("RANGED", 0.25, OPTIONID="RANGEBASEDONSTR")


def charges(count):
    return modifier("CHARGES", -0.5, OPTIONID="EIGHT", OPTION_ALIAS=count)


def imported(campaign, **sections):
    campaign.do("add", files=[hdc(**sections)])
    return {item.name: item for item in campaign.world().all(Item)}


def test_an_equipment_gun_has_all_its_figures(campaign):
    modifiers = (
        modifier("STRMINIMUM", -0.5, OPTIONID="9-13", OPTION_ALIAS=12),
        modifier("PENETRATING", 0, 1),
        modifier("INCREASEDSTUNMULTIPLIER", 0, 1),
        modifier(
            "AUTOFIRE", 0.5, 0, adder("DOUBLE", 0, 1, LVLCOST=0.5, LVLVAL=1), OPTIONID="FIVE", OPTION_ALIAS="5 Shots"
        ),
    )
    parts = power("RKA", 0, 2, adder("PLUSONEPIP", 5), OAF, charges(7), *modifiers), skill("COMBAT_LEVELS", 0, 1)
    gear = imported(campaign, EQUIPMENT=power("COMPOUNDPOWER", 0, 0, *parts, NAME="Old Rifle", WEIGHT=8.8185))[
        "Old Rifle"
    ].gear
    attack = attack_of(gear, "Old Rifle")
    assert (gear.charges, gear.ammo_type, gear.kg) == (7, "rifle", 4)
    assert (attack.damage, attack.str_min, attack.autofire, attack.ocv) == ("2d6+1 killing", 12, 10, 1)
    assert (attack.penetrating, attack.stun_multiplier, attack.end, attack.familiarity) == (True, 1, 0, "Rifles")


def test_a_focus_keeps_its_end_and_its_nnd_and_needs_no_familiarity(campaign):
    nnd = modifier("AVAD", 1.5, 0, adder("NND", -0.5))
    gear = imported(campaign, POWERS=power("ENERGYBLAST", 0, 3, OAF, nnd, NAME="Gas Pistol"))["Gas Pistol"].gear
    attack = attack_of(gear, "Gas Pistol")
    assert (attack.against, attack.end, attack.familiarity) == ("none", 3, "")


def test_grenades_daggers_and_armor_are_what_they_seem(campaign):
    items = imported(
        campaign,
        EQUIPMENT=power("RKA", 0, 2, THROWN, charges(3), modifier("AOE", 0, 8, OPTIONID="RADIUS"), NAME="Grenades")
        + power("HKA", 0, 1, THROWN, ZERO_END, NAME="Dagger")
        + stat("PD", 3, modifier("RESISTANT", 0.5), NAME="Vest")
        + power("FORCEFIELD", 0, 6, PDLEVELS=4, EDLEVELS=2, NAME="Vest"),
    )
    assert (items["Grenades"].count, items["Grenades"].gear.one_use, items["Grenades"].gear.area) == (3, True, 8)
    assert attack_of(items["Dagger"].gear, "Dagger").strength
    assert (items["Vest"].protection, items["Vest 2"].protection) == ((3, 0), (4, 2))


def test_each_weapon_in_a_multipower_can_be_used(campaign):
    slots = power("RKA", 0, 2, PARENTID=9, NAME="Slug") + power("ENERGYBLAST", 0, 6, PARENTID=9, NAME="Beanbag")
    items = imported(campaign, EQUIPMENT=container("MULTIPOWER", 30, 0, OAF, charges(7), NAME="Shotgun") + slots)
    assert [(item.gear.damage, item.gear.charges) for name, item in items.items() if ":" in name] == [
        ("2d6 killing", 7),
        ("6d6 normal", 7),
    ]


def test_a_vehicle_gets_figures_of_ours_and_a_base_is_no_gear(campaign):
    perks = perk("VEHICLE_BASE", BASEPOINTS=60, NAME="Truck") + perk("VEHICLE_BASE", BASEPOINTS=60, NAME="The Bunker")
    (truck,) = imported(campaign, PERKS=perks).values()
    assert (truck.gear.speed, truck.gear.load, truck.gear.source) == (90, 700, "ours")
    assert "our own estimate" in truck.gear.description


def test_importing_again_brings_new_equipment_and_keeps_the_rest(campaign):
    imported(campaign, EQUIPMENT=power("HKA", 0, 1, NAME="Knife"))
    assert list(imported(campaign, EQUIPMENT=power("HKA", 0, 2, NAME="Axe"))) == ["Knife", "Axe"]


def test_adding_a_file_again_brings_its_new_gear_but_not_what_is_gone(campaign):
    def add(*names):
        text = 'name = "Vera"\n' + "".join(f'[[gear]]\nname = "{name}"\n' for name in names)
        campaign.do("add", files=[Upload("vera.toml", f'game = "phoenix"\n{text}'.encode())])

    add("Rope", "Lamp")
    campaign.do("remove", what="Lamp")
    add("Rope", "Lamp", "Tent")
    assert [item.name for item in campaign.world().all(Item)] == ["Rope", "Tent"]
