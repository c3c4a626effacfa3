"""Whoever Scrounge equips can use what they carry."""

import pytest

from scrounge import scratch_campaign
from scrounge.games.phoenix.creation.roles import roles
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.records import Character, Item


def useless(world, who):
    profile, items = who.profile, world.held_by(Item, who.id)
    fired = {(item.gear.ammo_type, item.gear.damage_classes) for item in items if item.gear.uses_ammo}
    for item in items:
        gear = item.gear
        if gear.kind == "weapon" and not profile.familiar_with(gear.familiarity):
            yield f"{who.name} does not know {item.name}"
        if gear.str_min > profile.characteristics.STR:
            yield f"{who.name} is too weak for {item.name}"
        if gear.uses_ammo and item.ammo.dry:
            yield f"{who.name} has nothing to fire from {item.name}"
        if not who.foe and gear.kind == "ammo" and (gear.ammo_type, gear.damage_classes) not in fired:
            yield f"{who.name} has nothing that fires {item.name}"
        if not who.foe and gear.kind in ("vehicle", "mount") and not profile.can_drive(gear.familiarity):
            yield f"{who.name} cannot drive {item.name}"


def faults(campaign):
    world = campaign.world()
    return [fault for who in world.all(Character) for fault in useless(world, who)]


@pytest.mark.parametrize("role", [role.id for role in roles().role])
def test_generated_characters_can_use_their_gear(role):
    with scratch_campaign("phoenix") as campaign:
        for seed in range(20, 26):
            campaign.do("generate", role=role, points=(175, 75)[seed % 2], seed=seed)
        assert faults(campaign) == []
        world = campaign.world()
        assert all(any(it.gear.kind == "weapon" for it in world.held_by(Item, who.id)) for who in world.all(Character))


def test_a_topsider_mechanic_knows_his_only_weapon():
    with scratch_campaign("phoenix") as campaign:
        campaign.do("generate", role="mechanic", origin="Topsider", seed=22)
        assert faults(campaign) == []


def test_every_foe_can_use_its_gear():
    with scratch_campaign("phoenix") as campaign:
        for foe in campaign.world().content(Foe).values():
            campaign.do("foe", foe=foe.name, anyway=True)
        assert faults(campaign) == []


def test_a_kit_bought_all_at_once_suits_its_owner(phoenix):
    phoenix.do("set", option="gear_points", value="1000")
    before = faults(phoenix)
    for seed in range(10):
        assert phoenix.do("starting-gear", who="Ada", seed=seed).facts["finds"]
        assert set(faults(phoenix)) <= set(before)
        phoenix.undo()
