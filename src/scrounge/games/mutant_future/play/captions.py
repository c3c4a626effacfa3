"""What the values of characters, foes and items are called."""

from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from scrounge.games.mutant_future.foes.foe import Foe, FoeAttack
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.abilities import Abilities
from scrounge.games.mutant_future.rules.equipment import Equipment, Kind
from scrounge.games.mutant_future.rules.gadgets import GADGETS
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.sheets import sheets
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.captions import effect_captions, word_from
from scrounge.kit.captions import UNSHOWN, Caption, Captions, listed_as, prose
from scrounge.kit.world import World
from scrounge.names import worded

IN_FULL = {
    "STR": "Strength",
    "DEX": "Dexterity",
    "CON": "Constitution",
    "INT": "Intelligence",
    "WIL": "Willpower",
    "CHA": "Charisma",
}


def _mutations(world: World, _: object) -> Mapping[str, str]:
    return {name: name for name in sorted(each.name for each in world.content(Mutation).values())}


def _refills(world: World, _: object) -> Mapping[str, str]:
    return {"water": "Water", "day": "A new day"} | {id: each.name for id, each in world.content(Equipment).items()}


def _ammunition(world: World, _: object) -> Mapping[str, str]:
    listed = (each for each in world.content(Equipment).values() if each.ammunition)
    return {each.ammunition: each.ammunition_name or worded(each.ammunition) for each in listed}


_DAMAGE_TYPE = word_from("Type of damage", WORDS.damage_types)

_CHARACTERS = (
    Captions(
        Character,
        {
            "Race and level": {
                "race": Caption("Race", among=lambda *_: {id: race.name for id, race in sheets().races.items()}),
                "alignment": "Alignment",
                "level": "Level",
                "xp": "Experience points",
                "bonuses": "What each level brought",
            },
            "Health": {
                "hp": "Hit points",
                "max_hp": Caption("Hit points when whole", help="Before mutations and other effects."),
                "failed_radiation_saves": "Radiation saves failed today",
                "mental_hits": "Mental hits taken today",
            },
            "In fights": {
                "natural_weapon": "Natural weapon's damage",
                "melee_damage": "Bonus to melee damage",
                "extra_attacks": "Extra attacks",
                "morale": "Morale",
            },
            "": {
                "money": Caption("Purse", help="In gold, silver and copper, like 12 gp 5 sp."),
                "mutations": Caption("Mutations", form="chips", among=_mutations, open=True),
                "copper": UNSHOWN,
                "foe": "Stat line",
            },
        },
    ),
    Captions(Abilities, {"": {id: Caption(name, help="Before mutations.") for id, name in IN_FULL.items()}}),
    Captions(
        Foe,
        {
            "": {
                "ac": "Armor class",
                "hd": "Hit dice",
                "hp": "Hit points, or their dice",
                "save_level": Caption("Saves as level", help="Left empty, it saves at its hit dice."),
                "morale": Caption("Morale", help="Left empty, it fights to the death."),
                "wil": "Willpower",
                "xp": Caption("Experience for beating it", help="Left empty, it is the table's."),
                "specials": "Special abilities",
                "machine": "It is a machine",
                "height": "Height or length, in feet",
            }
        },
    ),
    Captions(
        FoeAttack,
        {
            "": {
                "count": "Times in a round",
                "delivery": "Kind of attack",
                "to_hit": "Bonus to hit",
                "range": "Range, in feet",
                "damage_type": _DAMAGE_TYPE,
            },
            "Besides damage": {
                "poison_class": "Poison class",
                "radiation_class": "Radiation class",
                "disease": "It carries disease",
                "save": "Save against",
                "save_halves": "A save halves the damage",
                "inflicts": word_from("It inflicts", {id: each.name for id, each in WORDS.statuses.items()}),
                "duration": "For this many rounds",
                "note": prose("Anything else"),
            },
        },
    ),
)

_ITEMS = (
    Captions(
        Item,
        {
            "": {"gear": "What it is", "ride": "On the road", "equipped": "Worn, or in hand"},
            "What it is": {"gear.kind": Caption("Kind", among=lambda *_: {it: worded(it) for it in get_args(Kind)})},
            "Charges": {
                "charges": "Charges left",
                "loaded": "Shots loaded",
                "running": "Lit, or switched on",
                "left": Caption("Time left of this charge", form="span"),
            },
            "As an artifact": {"grade": "Grade", "works": "It works", "worked_out": "It is worked out"},
        },
    ),
    Captions(
        Equipment,
        {
            "": {"gp": "Price, in gp", "weight": "Weight, in pounds", "note": prose("Description")},
            "In fights": {
                "damage": "Damage",
                "damage_type": _DAMAGE_TYPE,
                "to_hit": "Bonus to hit",
                **{f"{band}_range": f"{worded(band)} range, in feet" for band in ("short", "medium", "long")},
                "thrown": "Thrown",
                "melee": "Also hand to hand",
                "two_handed": "Two-handed",
                "trigger": "Trigger",
                "save": "Save for half",
                "poison_class": "Poison class",
                "radiation_class": "Radiation class",
                "blast": "Blast, in feet",
                "armor_class": "Armor class",
            },
            "Charges": {
                "ammunition": Caption(
                    "Ammunition", help="A weapon fires bundles of the same kind.", among=_ammunition, optional=True
                ),
                "ammunition_name": Caption("What its ammunition is called", help="If not by its kind."),
                "capacity": "Shots between reloadings",
                "reload": "Rounds to reload",
                "charges": "Charges when full",
                "runs": "Minutes that a charge lasts",
                "cell": replace(listed_as("Cell or filter", "item"), help="It is swapped whole."),
                "refill": Caption("Refilled by", help="What fills it again.", among=_refills, optional=True),
                "disposable": "Thrown away when empty",
                "reusable": "Never used up",
            },
            "As an artifact": {"complexity": "Complexity", "looks": prose("What players see")},
            "As supplies": {
                "food": "Days of food",
                "water": "Days of water",
                "fuel": "Gallons of fuel",
                "feed": "Days of feed",
                "heals": "Hit points that it heals",
            },
            "As a gadget": {
                "worn": "Where it is worn",
                "gadget": Caption(
                    "What it does",
                    help="To things and places.",
                    among=lambda *_: {id: worded(id) for id in GADGETS},
                    optional=True,
                ),
                "amount": "How much",
            },
            "As transport": {
                "carries": "Load, in pounds",
                "speed": "Speed, in miles an hour",
                "seats": "Seats",
                "hit_dice": Caption("Hit dice", help="Of a vehicle or a mount."),
                "drive": "It runs on",
                "tank": "Tank, in gallons",
                "miles": "Miles to a gallon or a charge",
                "enclosed": "Enclosed",
                "goes_on": "It goes on",
            },
        },
    ),
)

CAPTIONS = (*_CHARACTERS, *_ITEMS, *effect_captions(WORDS))
