"""A focus, a vehicle or a piece of equipment, as gear (P11, P76)."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from scrounge.games.hero.abilities import attacks_in, is_accuracy, resistant
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.limits import condition_of
from scrounge.games.hero.lines import chosen, describe, modifiers_of, title
from scrounge.games.hero.parts import aided_skill, is_switched, is_weapon, parts_of
from scrounge.games.hero.powers import as_one
from scrounge.games.hero.pricing import Terms
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.effects import effects_of
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.wasteland.effects.effect import Change, Effect

# A weapon's familiarity and ammunition, by the first of these words that is in its name.
_WEAPONS = {
    "crossbow": ("Crossbows", "arrows"),
    "bow": ("Bows", "arrows"),
    "launcher|cannon": ("", "heavy"),
    "grenade": ("Thrown Grenades", "heavy"),
    "laser|plasma|blaster": ("Energy Weapons", "energy cells"),
    "flamethrower": ("Flamethrowers", "fuel"),
    "musket|flintlock": ("Early Firearms", "black powder"),
    "shotgun": ("Shotguns", "shotgun"),
    "sub.?machine ?gun|smg": ("Submachine Guns", "pistol"),
    "machine ?gun": ("Heavy Machine Guns", "heavy"),
    "rifle|carbine": ("Rifles", "rifle"),
    "pistol|revolver|handgun": ("Handguns", "pistol"),
    "sword|knife|dagger|machete|sabre|saber": ("Blades", ""),
    "axe|mace|hammer|hatchet": ("Axes, Maces, Hammers, and Picks", ""),
    "spear|halberd|pike": ("Polearms and Spears", ""),
}
_MUSCLE_POWERED = re.compile(r"\b(bicycle|pedal|cart|wagon|carriage|canoe|rowboat|raft|sled)\b", re.IGNORECASE)
_MOST = 100
_MASS = {"half": 0.5, "double": 2}


def as_gear(whole: Purchase, terms: Terms, weapons: Sequence[str] = (), *, paid: bool) -> Owned:
    described = describe(whole, terms.catalog)[:1000]
    common: dict[str, Any] = {
        "id": "" if whole.name else whole.key,
        "name": title(whole, terms.catalog),
        "description": described,
        "count": whole.copies,
        "kg": whole.kg,
    }
    own = _vehicle(whole, described, terms) if whole.kind == "vehicle" else _figures(whole, terms, weapons, paid)
    return Owned(**common | own, paid=paid)


def _vehicle(purchase: Purchase, described: str, terms: Terms) -> dict[str, Any]:
    """Its points are all that a character sheet says of it."""
    name, points = (
        purchase.name or purchase.subject or terms.catalog.name(purchase.kind),
        min(max(purchase.levels, 0), 300),
    )
    speed = 10 + points // 4 if _MUSCLE_POWERED.search(name) else min(30 + points, 160)
    return {
        "kind": "vehicle",
        "name": name,
        "description": f"{described}. Its speed, load and defenses are our own estimate from its points: edit them.",
        "count": purchase.copies << min(chosen(purchase).get("doubling", 0), 6),
        "speed": speed,
        "load": 100 + 10 * points,
        "pd": 2 + points // 15,
        "ed": 2 + points // 15,
        "body": 8 + points // 8,
    }


def _figures(whole: Purchase, terms: Terms, weapons: Sequence[str], paid: bool) -> dict[str, Any]:
    parts, attacks, catalog = parts_of(whole), attacks_in(whole, terms), terms.catalog
    effects = effects_of(whole, terms, weapons, paid=paid).gear
    if attacks and is_weapon(attacks[0][0], catalog):
        accuracy = sum(each.levels for each in parts if is_accuracy(each, whole, catalog))
        return _weapon(whole, *attacks[0], paid) | {"ocv": min(max(accuracy, -20), 20), "effects": effects}
    plain = [part for part in parts if not (is_switched(part, terms) or condition_of(part).circumstance)]
    pd, ed = (min(max(sum(resistant(part, defense) for part in plain), 0), _MOST) for defense in ("PD", "ED"))
    if pd or ed:
        kg = whole.kg or _mass(whole, max(pd, ed))
        return {"kind": "armor", "pd": pd, "ed": ed, "kg": kg} | _charged(whole, _besides_armor(effects))
    aids = (
        {"skill": skill[:80], "bonus": min(max(part.levels, 0), 20)}
        for part in parts
        if (skill := aided_skill(part, catalog))
    )
    return {"kind": "tool", **next(aids, {}), **_charged(whole, effects)}


def _mass(whole: Purchase, defense: int) -> float:
    """Armor of normal mass is 5 kg at 2 points of defense, and twice that for each 2 more (P76)."""
    mass = modifiers_of(as_one(whole)).get("mass")
    share = next((_MASS[each] for each in mass.options if each in _MASS), 1) if mass else 0
    return float(round(2.5 * 2 ** (min(defense, 12) / 2) * share, 1))


def _besides_armor(effects: Sequence[Effect]) -> list[Effect]:
    def besides(effect: Effect) -> Effect:
        does = (it for it in effect.does if not (isinstance(it, Change) and it.figure.startswith("resistant_")))
        return replace(effect, does=tuple(does)) if (effect.when, effect.only) == ("always", "") else effect

    return [each for each in map(besides, effects) if each.does]


def _charged(whole: Purchase, effects: Sequence[Effect]) -> dict[str, Any]:
    """Equipment holds its own charges. What is gone after a single use is no tool, and needs no upkeep."""
    first = next((each for each in effects if each.when == "used"), None)
    if first is None:
        return {"effects": tuple(effects)}
    figures: dict[str, Any] = {"modifiers": as_one(whole).modifiers[:40], "effects": tuple(effects)}
    if not (charges := modifiers_of(as_one(whole)).get("charges")):
        return figures
    spent = "never recover" in charges.options or "fuel" in charges.options
    costed = replace(first, cost=replace(first.cost, charges=1))
    return figures | {
        "effects": tuple(costed if each is first else each for each in effects),
        "uses": 0 if spent and charges.levels <= 1 else min(max(charges.levels, 1), _MOST),
        "refill": "" if spent else "a new day",
        **({"kind": "goods"} if spent and not any(resistant(it, "PD") for it in whole.with_parts()) else {}),
    }


def _weapon(whole: Purchase, part: Purchase, attack: Attack, paid: bool) -> dict[str, Any]:
    """One that was paid for needs no familiarity. A blade that can be thrown is kept for hand to hand."""
    modifiers = modifiers_of(part)
    charges = modifiers.get("charges", Purchase(kind="charges"))
    shots, thrown = max(0, charges.levels), "range-based-on-str" in modifiers
    named = (
        known
        for words, known in _WEAPONS.items()
        if re.search(rf"({words})s?\b", whole.name or whole.key.replace("-", " "), re.IGNORECASE)
    )
    familiarity, ammo = next(named, ("", ""))
    ammo = ammo or ("energy cells" if attack.against == "ED" else "pistol")
    # A weapon's plain figures cannot say that STR adds to a blade of fire, or to a sweep through an area.
    by_hand = ("Hand-To-Hand Attack",) * (part.kind == "hth-killing" and "hand-to-hand-attack" not in modifiers)
    figures = {
        "kind": "weapon",
        "damage": attack.damage,
        "range": 0 if thrown and attack.strength and not shots else attack.range,
        "area": min(attack.area, _MOST),
        "autofire": attack.autofire,
        "armor_piercing": attack.armor_piercing,
        "penetrating": attack.penetrating,
        "nnd": attack.against not in ("PD", "ED"),
        "stun_multiplier": attack.stun_multiplier,
        "end": 0 if shots and "costs-end" not in modifiers else attack.end,
        "energy": attack.against == "ED",
        "str_min": attack.str_min,
        "familiarity": "" if paid else familiarity,
        "modifiers": (*by_hand, *part.modifiers)[:40],
    }
    if shots and not paid and thrown and "recoverable" not in charges.options:
        return figures | {"one_use": True, "count": min(shots * whole.copies, 10_000)}
    recoverable = ammo == "arrows" or "recoverable" in charges.options
    return figures | ({"charges": shots, "ammo_type": ammo, "recoverable": recoverable} if shots else {})
