"""Mutations and equipment in a few plain words, for sheets, cards and shops."""

from msgspec import structs

from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.combat import most_shots
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.names import capitalized, counted

_MUTATION_WORDS = {
    "attack": "{} attack",
    "damage": "{} damage",
    "range": "range {}'",
    "save": "save against {}",
    "save_halves": "a save halves it",
    "inflicts": "inflicts {}",
    "duration": "lasts {} rounds",
    "heals": "heals {}",
    "uses_a_day": "{} a day",
    "strength": "STR {:+}",
    "dexterity": "DEX {:+}",
    "constitution": "CON {:+}",
    "intelligence": "INT {:+}",
    "willpower": "WIL {:+}",
    "charisma": "CHA {:+}",
    "willpower_becomes": "WIL becomes {}",
    "hit_points_per_con": "{:+} hit points for each point of CON",
    "to_hit": "{:+} to hit",
    "to_hit_in_daylight": "{:+} to hit in daylight",
    "extra_damage": "+{} damage",
    "melee_damage": "+{} damage in melee",
    "damage_per_die": "{:+} for each die of damage",
    "armor_class": "AC {:+}",
    "natural_armor": "AC {} without armor",
    "movement_percent": "moves at {}%",
    "energy_save": "{:+} against energy",
    "poison_save": "{:+} against poison",
    "death_save": "{:+} against death",
    "stun_save": "{:+} against stun",
    "radiation_save": "{:+} against radiation",
    "technology": "technology {:+}%",
    "thinking_speed": "mental tasks go {:g} times as fast",
    "mental_attacks_against": "mental attacks against them {:+}",
    "mental_hits_needed": "a mental attack must hit {} times",
    "damage_taken_times": "takes {} times the damage",
    "heals_more_a_day": "heals {} more a day",
    "heals_times": "heals {} times as fast",
    "heals_every_days": "heals only every {} days",
    "surprised_on": "surprised on {} or less",
    "note": "{}",
}
_PLAIN = structs.asdict(Mutation(name=""))


def effects_of(mutation: Mutation) -> list[str]:
    values = structs.asdict(mutation)
    return [words.format(values[field]) for field, words in _MUTATION_WORDS.items() if values[field] != _PLAIN[field]]


def mutation_in_words(mutation: Mutation) -> str:
    effects = "; ".join(effects_of(mutation)).rstrip(".")
    return f"{capitalized(effects)}." if effects else "See the rulebook for what it does."


def gear_in_words(gear: Equipment) -> str:
    """'1d6, range 50/100/150', fires arrows'."""
    weapon = gear.kind == "weapon"
    parts = [
        gear.damage,
        f"{gear.to_hit:+} to hit" if gear.to_hit else "",
        f"AC {gear.armor_class}" if gear.kind == "armor" else "AC −1" if gear.kind == "shield" else "",
        f"{'thrown' if gear.thrown else 'range'} {'/'.join(map(str, gear.ranges))}'" if gear.ranges else "",
        f"{counted(most_shots(gear.trigger), 'shot')} a round" if gear.trigger else "",
        f"fires {gear.ammunition_called}" if weapon and gear.ammunition else "",
        f"{counted(gear.reload, 'round')} to reload" if gear.reload else "",
        "two hands" if gear.two_handed else "",
        f"save against {gear.save} for half" if gear.save else "",
        f"class {gear.poison_class} poison" if gear.poison_class else "",
        f"class {gear.radiation_class} radiation" if gear.radiation_class else "",
        f"heals {gear.heals}" if gear.heals else "",
        f"carries {pounds(gear.carries)}" if gear.carries else "",
    ]
    return ", ".join(filter(None, parts))


def supply_in_words(item: Item) -> str:
    """What is left in it."""
    gear = item.gear
    loaded = f"{item.loaded} of {gear.capacity} loaded" if gear.capacity else ""
    held = gear.ammunition_called if gear.kind == "ammunition" and gear.ammunition else "charges"
    return ", ".join(filter(None, (loaded, f"{item.charges} of {gear.charges} {held}" if gear.charges else "")))


def pounds(weight: float) -> str:
    return f"{round(weight, 2):,g} lb"
