"""What the values of characters, foes and items are called."""

from collections.abc import Mapping

from scrounge.games.hero.catalog import Catalog, modifier_catalog
from scrounge.games.hero.characteristics import NAMES, Characteristics
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.lines import FLAT_ROLLS, title
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import built_in_skills, catalog_of, house_rules
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.badges import in_a_phrase
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.ammo import HIGHEST_ROLL, LOWEST_ROLL, Ammo
from scrounge.games.phoenix.rules.condition import BROKEN, PRISTINE, TOP, Letter
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.lingering import Fading, Sway, Upkeep
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.captions import effect_captions
from scrounge.kit.captions import UNSHOWN, Caption, Captions, one_of, prose
from scrounge.kit.world import World
from scrounge.names import capitalized

IN_FULL = {
    "STR": "Strength",
    "DEX": "Dexterity",
    "CON": "Constitution",
    "INT": "Intelligence",
    "EGO": "Ego",
    "PRE": "Presence",
    "OCV": "Attack",
    "DCV": "Defence",
    "OMCV": "Mental attack",
    "DMCV": "Mental defence",
    "SPD": "Speed",
    "PD": "Physical defence",
    "ED": "Energy defence",
    "REC": "Recovery",
}
ON_A_STAT_LINE = {name: name.lower() for name in NAMES if name not in ("Swimming", "Leaping")} | {
    "STR": "strength",
    "INT": "intelligence",
}
"""The field of a foe that holds each characteristic."""


def _catalog() -> Catalog:
    return catalog_of(Build())


def _characteristic(name: str) -> str:
    if name in IN_FULL:
        return f"{IN_FULL[name]} ({name})"
    return f"{name} when whole" if name.isupper() else f"{name}, in metres"


def _levels(label: str, *letters: Letter, none: str) -> Caption:
    def among(_: World, item: Item) -> Mapping[str, str]:
        wanted = letters[:1] if item.is_armor else letters
        conditions = [PRISTINE.at(letter, level + 1) for letter in wanted for level in range(TOP[letter])]
        conditions += [BROKEN] * ("A" in letters)
        return {"none": none} | {str(it): f"{capitalized(in_a_phrase(it, item))} ({it})" for it in conditions}

    return Caption(label, among=among)


def _ammo_rolls(*_: object) -> Mapping[str, str]:
    return {str(Ammo(roll)): capitalized(str(Ammo(roll))) for roll in (*range(HIGHEST_ROLL, LOWEST_ROLL - 1, -1), 0)}


def _skill(label: str) -> Caption:
    return Caption(label, among=lambda *_: {it.name: it.name for it in built_in_skills().values()}, open=True)


def _options(_: World, purchase: Purchase) -> Mapping[str, str]:
    offer, skill = _catalog().offer(purchase.kind), _catalog().skill(purchase.kind)
    names = offer.options if offer else (*FLAT_ROLLS, *(skill.categories if skill else ()))
    return {name: name for name in names}


def _modifiers(*_: object) -> Mapping[str, str]:
    return {each.name: each.name for each in modifier_catalog().entries("modifiers")}


_MODIFIERS = Caption("Advantages and limitations", among=_modifiers, open=True)

_CHARACTERS = (
    Captions(
        Character,
        {
            "Health": {
                **{pool: f"{pool.upper()} left" for pool in ("stun", "body", "end")},
                "stable": "Dying, but no longer bleeding",
            },
            "": {
                **dict.fromkeys(("stun_lost", "body_lost", "end_lost"), UNSHOWN),
                "build": "Origin and experience",
                "foe": "Stat line",
                "lingering": "Powers at work on them",
                "attitude": "Attitude to the party",
            },
        },
    ),
    Captions(
        Build,
        {
            "": {
                "high_maximum": "Characteristic that may reach 20",
                "backgrounds": Caption(
                    "Backgrounds", among=lambda *_: {each.id: each.name for each in house_rules().background}
                ),
                "money": "Points of Money",
                "experience": "Experience ever awarded",
                "corrections": "Points allowed for the GM's corrections",
                "house_skills": UNSHOWN,
                "waivers": "Allowed by the GM",
            }
        },
    ),
    Captions(Characteristics, {"": {name: _characteristic(name) for name in NAMES}}),
    Captions(
        Purchase,
        {
            "": {
                **dict.fromkeys(("id", "unknown", "source"), UNSHOWN),
                "kind": Caption(
                    "What it is",
                    among=lambda _, it: {
                        each.id: each.name for each in _catalog().entries(_catalog().section(it.kind))
                    },
                ),
                "name": "What they call it",
                "levels": Caption("Levels bought", help="Dice, metres, points, or +1s to the roll."),
                "options": Caption("Choices", among=_options, open=True),
                "modifiers": _MODIFIERS,
                "cost": "Base cost, if not the usual one",
                "repriced": "At that cost it still works as listed",
                "kg": "Weight, in kg",
                "notes": prose("Notes"),
                "shared": "Everyone may know of it",
            }
        },
        lambda _, it: title(it, _catalog()),
    ),
    Captions(
        Foe,
        {
            "Characteristics": {field: _characteristic(name) for name, field in ON_A_STAT_LINE.items()},
            "Attack and defence": {
                "resistant_pd": "Resistant PD",
                "resistant_ed": "Resistant ED",
                "mental_defense": "Mental Defense",
                "damage": "Damage of its attack",
                "range": "Range of its attack, in metres",
                "automaton": "Automaton: it takes no STUN",
            },
            "Nerve": {
                "morale": Caption("Morale roll", help="With 0 it never checks."),
                "breaks": "When it breaks, it",
                "leader": "It leads the others",
                "beast": "It is a beast",
                "temper": "Modifier to its attitude",
                "two_faced": "It always seems friendly",
            },
        },
    ),
    Captions(
        Attack,
        {
            "": {"ocv": "Bonus to OCV", "str_min": "STR needed", "end": "END for each use", "note": prose("Note")},
            "Reach": {"range": "Range, in metres", "area": "Area, in metres"},
            "Damage": {"body": "BODY", "stun_only": "STUN only", "does_body": "It does BODY"},
        },
    ),
    Captions(Fading, {"": {"source": UNSHOWN, "at": Caption("It next fades", form="moment")}}),
    Captions(
        Sway,
        {"": {**dict.fromkeys(("source", "at", "began"), UNSHOWN), "by": one_of("Held by", "character")}},
    ),
    Captions(Upkeep, {"": {**dict.fromkeys(("source", "on", "at"), UNSHOWN), "end": "END for each Phase"}}),
)

_ITEMS = (
    Captions(
        Item,
        {
            "Condition": {
                "fault": _levels("Fault", "A", "B", none="None"),
                "slowing": _levels("Stiffness", "B", none="It does not slow its wearer"),
                "handling": _levels("Handling", "C", none="As it should be"),
                "wears": "Use wears it",
                "stopped": "Stopped until its maintenance roll",
                "maintenance": "It will owe maintenance",
                "dents": "Defence lost to each dent",
                "seen": "Dice that the players saw",
            },
            "Ammunition": {
                "ammo": Caption("Ammo roll", among=_ammo_rolls),
                "stockpile": "Stockpile",
                "fired": "It will owe an ammo roll",
            },
            "Charges": {
                "spent": "Charges spent",
                "drawn": Caption("Share used up", help="From 0, up to but short of 1."),
                "banked": Caption("Running time in hand", form="span"),
            },
            "": {
                "condition": UNSHOWN,
                "gear": "What it is",
                "ride": "On the road",
                "paid": "Bought with character points",
                "picked_up": "Picked up in this fight",
            },
        },
    ),
    Captions(
        Gear,
        {
            "": {"description": prose("Description"), "value": "Barter value", "kg": "Weight, in kg"},
            "As a weapon": {
                "damage": "Damage",
                "ocv": "Bonus to OCV",
                "range": "Range, in metres",
                "str_min": "STR needed",
                "area": "Blast, in metres",
                "explosion": "Explosion",
                "armor_piercing": "Armor piercing",
                "penetrating": "Penetrating",
                "nnd": "No normal defence",
                "stun_multiplier": "Bonus to the STUN multiplier",
                "end": "END for each use",
                "energy": "Energy damage",
                "autofire": "Shots in a burst",
                "modifiers": _MODIFIERS,
            },
            "Ammunition": {
                "ammo_type": "Kind of ammunition",
                "ammo_dc": "Damage Classes of its ammunition",
                "charges": "Shots that it holds",
                "recoverable": "Shots can be found again",
            },
            "Protection": {"pd": "PD when new", "ed": "ED when new", "body": "BODY when whole"},
            "As transport": {
                "speed": "Speed, in km/h",
                "load": "Load, in kg",
                "seats": "Seats",
                "drive": "It runs on",
                "tank": "Tank, in litres",
                "km": "Kilometres to a litre",
                "enclosed": "Enclosed",
                "goes_on": "It goes on",
            },
            "Skills": {
                "familiarity": "Familiarity needed",
                "skill": _skill("Used with"),
                "bonus": "Bonus to that skill",
                "upkeep": _skill("Maintained with"),
            },
            "As supplies": {
                "food": "Days of food",
                "water": "Days of water",
                "fuel": "Litres of fuel",
                "feed": "Days of feed",
                "supplies": "It refills what needs",
            },
            "Charges": {"uses": "Charges when full", "refill": "Refilled by", "one_use": "Gone once used"},
        },
    ),
)

CAPTIONS = (*_CHARACTERS, *_ITEMS, *effect_captions(WORDS))
