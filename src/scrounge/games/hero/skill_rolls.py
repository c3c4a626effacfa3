"""What each skill rolls, with skill levels counted."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from scrounge.games.hero.catalog import Catalog
from scrounge.games.hero.characteristics import PRIMARY, Characteristics
from scrounge.games.hero.lines import FLAT_ROLLS, SKILL_OPTIONS, heading, read_option
from scrounge.games.hero.parts import chose
from scrounge.games.hero.profile import SkillRoll
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.names import fold

_EVERYMAN = 8
_BACKGROUND = 11


def skill_rolls(parts: Sequence[Purchase], values: Characteristics, catalog: Catalog) -> tuple[SkillRoll, ...]:
    """The best roll under each name, in alphabetical order after Perception."""
    levels = [part for part in parts if part.kind == "skill-levels" or "levels only" in part.options]
    best: dict[str, SkillRoll] = {}
    for part in parts:
        skill = catalog.skill(part.kind)
        roll = bought_roll(part, catalog, values)
        if roll is None:
            continue
        if not {"everyman", *FLAT_ROLLS} & set(part.options) and not catalog.offer(part.kind):
            roll = _raised(roll, sum(each.levels for each in levels if _covers(each, part, skill)))
        key = fold(roll.name)
        if key not in best or roll.roll > best[key].roll:
            best[key] = roll
    keen = [
        part for part in parts if part.kind == "enhanced-perception" and chose(part, "with", catalog) == "all senses"
    ]
    aimed = [part for part in levels if "overall" in part.options or " perception " in f" {fold(part.subject)} "]
    perception = SkillRoll(
        "perception",
        "Perception",
        values.roll("INT"),
        f"INT {values.INT} gives {values.roll('INT')}-",
        characteristic="INT",
    )
    return (_raised(perception, sum(part.levels for part in (*keen, *aimed))), *(best[key] for key in sorted(best)))


def bought_roll(purchase: Purchase, catalog: Catalog, values: Characteristics) -> SkillRoll | None:
    """Its roll before skill levels. A custom skill has one if it names a roll or a characteristic."""
    skill = catalog.skill(purchase.kind)
    options = [read_option(option).name for option in purchase.options]
    stated = next((int(option[:-1]) for option in options if re.fullmatch("[0-9]{1,2}-", option)), 0)
    characteristic = next((option for option in options if option in PRIMARY), skill.characteristic if skill else "")
    if purchase.kind in ("positive-reputation", "contact"):
        # A reputation's levels add to what comes of being known, and not to the chance of it.
        known = (
            (stated or _BACKGROUND) if purchase.kind != "contact" else 9 + purchase.levels - 2 * (purchase.levels < 2)
        )
        return SkillRoll(purchase.key, heading(purchase, catalog), known, f"Starts at {known}-")
    if "levels only" in options or not (skill or (purchase.cost is not None and (stated or characteristic))):
        return None
    categories = tuple(sorted(each for each in options if skill and skill.categories and each not in SKILL_OPTIONS))
    name = heading(purchase, catalog) + (f" ({', '.join(categories)})" if categories else "")
    rolling = partial(SkillRoll, purchase.key, name, categories=categories)
    if "everyman" in options:
        return rolling(_BACKGROUND if purchase.kind == "ps" else _EVERYMAN, "Everyman", everyman=True)
    for training in FLAT_ROLLS.keys() & options:
        return rolling(FLAT_ROLLS[training], training.capitalize())
    start = values.roll(characteristic) if characteristic else stated or _BACKGROUND
    working = f"{characteristic} {values[characteristic]} gives {start}-" if characteristic else f"Starts at {start}-"
    bought = f", {purchase.levels:+} bought" if purchase.levels else ""
    return rolling(start + purchase.levels, working + bought, characteristic=characteristic)


def _raised(roll: SkillRoll, levels: int) -> SkillRoll:
    return replace(roll, roll=roll.roll + levels, working=f"{roll.working}, {levels:+} from levels") if levels else roll


def _covers(levels: Purchase, purchase: Purchase, skill: Skill | None) -> bool:
    if levels.kind != "skill-levels":
        return (levels.kind, levels.subject) == (purchase.kind, purchase.subject)
    if {"overall", "all non-combat"} & set(levels.options):
        return True
    subject, characteristic = f" {fold(levels.subject)} ", skill.characteristic if skill else ""
    if "all Agility skills" in levels.options:
        return characteristic == "DEX"
    group = {"INT": " intellect ", "PRE": " interaction "}.get(characteristic)
    names = [purchase.subject] if purchase.subject else [purchase.kind, skill.name if skill else purchase.kind]
    named = any(f" {fold(name).removeprefix('advanced ')} " in subject for name in names)
    return named or ("broad group" in levels.options and group is not None and group in subject)
