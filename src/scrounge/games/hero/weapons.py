"""Which Weapon Familiarity covers which weapons."""

import re
from functools import lru_cache

from scrounge.games.hero.catalog import offers
from scrounge.names import fold

FREE_WEAPONS = ("Unarmed", "Clubs", "Fist-Loads", "Thrown Rocks")


def weapon_types(familiarity: str) -> list[str]:
    """'Polearms and Spears' is two."""
    return re.split(r",? and |, ?|/", familiarity)


@lru_cache(maxsize=256)
def weapon_groups(weapon: str) -> tuple[str, ...]:
    """The types that a weapon counts as, and their group."""
    groups = next((offer.covers for offer in offers()["skills"] if offer.id == "wf"), {})
    types = weapon_types(weapon)
    return (*types, *(group for group, members in groups.items() if fold(types[0]) in map(fold, members)))
