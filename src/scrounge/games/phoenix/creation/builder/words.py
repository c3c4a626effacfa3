"""The builder's words: full names, a line on each thing, and what to offer first."""

import re
from functools import cache, lru_cache

from msgspec import Struct

from scrounge.formats import toml
from scrounge.games.hero.catalog import Offer
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.combat.tracker.odds import chance_of_roll
from scrounge.kit.views import percent
from scrounge.names import counted


class Words(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    first_skills: tuple[str, ...]
    first_abilities: tuple[str, ...]
    first_modifiers: tuple[str, ...]
    vocations: tuple[str, ...]
    full: dict[str, str]
    characteristics: dict[str, dict[str, str]]
    spreads: dict[str, dict[str, int]]
    powers: dict[str, tuple[str, ...]]
    starts: dict[str, int]
    subjects: dict[str, tuple[str, ...]]
    about: dict[str, str]


@cache
def words() -> Words:
    return toml.load(CONTENT / "builder.toml", Words)


@lru_cache(maxsize=4096)
def in_full(text: str) -> str:
    """'Knowledge Skill: Old Maps', for 'KS: Old Maps'."""
    full = words().full
    return re.sub(rf"\b({'|'.join(full)})\b", lambda short: full[short[0]], text)


def characteristic_name(id: str) -> str:
    return next((group[id] for group in words().characteristics.values() if id in group), id)


def about(entry: Offer | Skill | None) -> str:
    if entry is None:
        return ""
    return in_full(entry.description if isinstance(entry, Skill) else words().about.get(entry.id, entry.description))


def rolling(roll: int) -> str:
    """'11- (63%)'."""
    return f"{roll}- ({percent(chance_of_roll(roll))})"


def priced(section: str, cost: int) -> str:
    """A complication is not paid for."""
    return f"worth {cost}" if section == "complications" else points(cost)


def points(cost: int) -> str:
    return counted(cost, "point") if cost > 0 else f"gives back {-cost}" if cost else "free"
