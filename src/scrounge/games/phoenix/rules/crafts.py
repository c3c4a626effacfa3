"""The technical skills that look after each kind of gear (P40)."""

from typing import NamedTuple

from scrounge.games.phoenix.rules.gear import Gear, Kind
from scrounge.games.phoenix.rules.skills import skill_category, skill_id
from scrounge.names import fold

_MECHANICS = ("mechanics", "ps: Mechanic")
_USUAL: dict[Kind, tuple[str, ...]] = {
    "weapon": ("weaponsmith",),
    "armor": ("armorsmith",),
    "tool": _MECHANICS,
    "vehicle": _MECHANICS,
}
# By the first of these words that is in a weapon's familiarity or its ammunition.
_WEAPONSMITHS = {
    "Incendiary": ("flame", "fuel"),
    "Energy": ("energy", "beam", "laser", "plasma"),
    "Missiles & Rockets": ("launcher", "shoulder", "rocket", "artillery"),
    "Muscle-Powered Ranged": ("bow", "arrow", "sling", "javelin", "thrown kni", "common missile"),
    "Firearms": ("gun", "rifle", "pistol", "firearm", "small arms", "muzzle", "powder", "heavy"),
}


class Craft(NamedTuple):
    skill: str
    category: str = ""


def crafts_for(gear: Gear) -> tuple[Craft, ...]:
    named = (gear.upkeep,) if gear.upkeep else _USUAL.get(gear.kind, ())
    return tuple(Craft(skill, skill_category(skill) or _category(skill, gear)) for skill in named)


def _category(skill: str, gear: Gear) -> str:
    return weapon_category(gear) if skill_id(skill) == "weaponsmith" and gear.kind == "weapon" else ""


def weapon_category(weapon: Gear) -> str:
    """The category of Weaponsmith that covers it."""
    words = fold(f"{weapon.familiarity} {weapon.ammo_type}")
    if named := next((name for name, signs in _WEAPONSMITHS.items() if any(sign in words for sign in signs)), ""):
        return named
    if weapon.area or "grenade" in words:
        return "Chemical" if weapon.nnd else "Incendiary" if weapon.energy else "Missiles & Rockets"
    if weapon.energy:
        return "Energy"
    if weapon.uses_ammo and not weapon.recoverable:
        return "Firearms"
    return "Muscle-Powered Ranged" if weapon.range or weapon.uses_ammo else "Muscle-Powered HTH"
