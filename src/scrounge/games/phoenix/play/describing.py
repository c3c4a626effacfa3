"""Gear in plain words, as far as a seat knows it."""

from functools import cache

from msgspec import structs

from scrounge.forecast.odds import odds_of
from scrounge.games.phoenix.combat.model.weapons import attack_of
from scrounge.games.phoenix.gear.ammunition import calibre
from scrounge.games.phoenix.gear.badges import state_badges
from scrounge.games.phoenix.gear.inventory import knows_condition
from scrounge.games.phoenix.gear.supplies import DAILY, WATER, is_empty
from scrounge.games.phoenix.gear.using import at_stake
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.condition import PRISTINE, Condition
from scrounge.games.phoenix.rules.found import possible_conditions
from scrounge.games.phoenix.rules.gear import TWO_HANDED, Gear
from scrounge.games.phoenix.rules.hindrances import effect, hindrance
from scrounge.games.phoenix.rules.skills import skill_name
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.phoenix.rules.wear import use
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.kit.clock import duration
from scrounge.kit.views import Badge, Tone, percent
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed

_LETTERS = {"A": "burns out", "B": "jams", "C": "lowers DCV"}
_ARMOR_LETTERS = {"A": "stops less", "B": "slows", "C": "lowers DCV"}


@cache
def in_plain_words(condition: Condition, armor: bool) -> str:
    """'38% of uses leave it stopped. Using it means half DCV.'"""
    if condition.broken:
        return "Good only for parts."
    if condition == PRISTINE:
        return "As good as new."
    if armor:
        return f"Wearing it means {effect(condition, armor)}."
    stops = percent(odds_of(use, condition).chance(lambda use: use.stopped))
    told = {
        "A": f"It works, but burns out after {stops} of uses.",
        "B": f"It jams on {stops} of uses, and then does nothing.",
        "C": f"Using it means {hindrance(condition, armor)}.",
    }
    return " ".join(told[letter] for letter in condition.letters)


def condition_told(world: World, item: Item) -> str:
    if not item.gear.usable:
        return ""
    if item.unrolled:
        return "Look it over to learn something of its condition."
    if not knows_condition(world, item):
        return _guessed(item)
    if item.is_armor and item.wear.a:
        hindering = item.wear.at("A", 0)
        worn_down = "Worn down to {} PD and {} ED.".format(*item.protection)
        return worn_down if hindering == PRISTINE else f"{worn_down} {in_plain_words(hindering, True)}"
    if item.gear.one_use and item.wear.a and not item.wear.c:
        return "It will work, and it only has to work once."
    return in_plain_words(at_stake(item, item.wear), item.is_armor)


def _guessed(item: Item) -> str:
    possible = possible_conditions(item.seen)
    meanings = _ARMOR_LETTERS if item.is_armor else _LETTERS
    key = ", ".join(
        f"{letter} {meanings[letter]}" for letter in meanings if any(letter in each.letters for each in possible)
    )
    return f"It could be {listed(map(str, possible), 'or')} ({key}; higher is worse). Using it will tell."


def figures_told(gear: Gear) -> list[str]:
    """Whichever of its figures apply, as when new."""
    told = (
        (gear.damage, f"{gear.damage}{' against ED' * gear.energy}"),
        (gear.armor_piercing, "armor piercing"),
        (gear.penetrating, "penetrating"),
        (gear.nnd, "no normal defense"),
        (gear.stun_multiplier, f"{gear.stun_multiplier:+} STUN multiplier"),
        (gear.end, f"{gear.end} END"),
        (gear.area, f"{gear.area}m {'explosion' if gear.explosion else attack_of(gear, '').shape}"),
        (gear.autofire, f"autofire {gear.autofire}"),
        (gear.ocv, f"{gear.ocv:+} OCV"),
        (gear.range, f"range {gear.range:,}m"),
        (TWO_HANDED in gear.modifiers, "two-handed"),
        (gear.str_min, f"STR {gear.str_min}"),
        (gear.uses_ammo, f"ammo: {calibre(gear)}"),
        (gear.kind == "ammo", calibre(gear)),
        (gear.one_use, "one use"),
        (gear.speed, f"{gear.speed:,} km/h"),
        (gear.load, f"carries {gear.load:,} kg"),
        (gear.pd or gear.ed, f"{gear.pd} PD, {gear.ed} ED"),
        (gear.body, f"{gear.body} BODY"),
        (gear.skill, f"{gear.bonus:+} to {skill_name(gear.skill)}" if gear.bonus else f"for {skill_name(gear.skill)}"),
        (gear.food, f"food for {_days(gear.food)}{', each day' * (gear.refill == DAILY)}"),
        (gear.water, f"water for {_days(gear.water)}{', each day' * (gear.refill == DAILY)}"),
        (gear.fuel, f"{gear.fuel:g} {'litre' if gear.fuel == 1 else 'litres'} of fuel"),
        (gear.refill == WATER, "can be filled again"),
        (gear.kind == "consumable", "spare parts, for removing a fault"),
    )
    return [text for applies, text in told if applies]


def effects_told(gear: Gear) -> str:
    """What it does, and how often."""
    free = (structs.replace(each, cost=structs.replace(each.cost, charges=0)) for each in gear.effects)
    told = [sentence(each, WORDS) for each in free]
    if gear.supplies:
        told.append(f"It refills what needs {gear.supplies}.")
    if gear.refill == DAILY and gear.uses:
        told.append(f"{capitalized(counted(gear.uses, 'use'))} a day.")
    elif gear.uses:
        then = f", and then it needs {gear.refill}" * bool(gear.refill)
        told.append(f"{capitalized(counted(gear.uses, 'use'))}{then}.")
    elif any(each.cost.charges for each in gear.effects):
        told.append("That uses it up.")
    return " ".join(told)


def badges(world: World, item: Item) -> list[Badge]:
    left = item.gear.uses - item.spent
    marks: tuple[tuple[bool, str, Tone], ...] = (
        (is_empty(item) and not item.banked, "empty" if item.gear.refill == WATER else "run out", "bad"),
        (left > 0 and (item.spent > 0 or item.gear.uses > 1), f"{left} of {item.gear.uses} left", ""),
        (item.drawn > 0, f"{1 - item.drawn:.0%} of {'a charge' if item.gear.uses else 'it'} left", ""),
        (item.banked > 0, f"{duration(item.banked)} in hand", ""),
        (item.stopped, "stopped", "bad"),
        (item.picked_up, "picked up", "warn"),
        (item.worn, "worn", "quiet"),
        (item.is_armor and not item.worn and isinstance(world.record(item.holder), Character), "not worn", "warn"),
        (item.left_in_camp, "in camp", "quiet"),
        (item.hidden, "hidden", "secret"),
    )
    return state_badges(world, item) + [Badge(text, tone) for applies, text, tone in marks if applies]


def _days(days: float) -> str:
    return "a day" if days == 1 else f"{days:g} days"
