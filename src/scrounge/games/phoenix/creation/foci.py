"""Every focus, vehicle and piece of equipment that a build has, as gear (P11)."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from scrounge.games.hero.abilities import aided_skill, attack_of, has_focus, is_gear, resistant
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.lines import SLOTS, chosen, describe, modifiers_of, read_modifier, title
from scrounge.games.hero.pricing import Terms, terms_for
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.creation.power_limits import MAINTENANCE
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.names import slug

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


def gear_of(build: Build) -> tuple[Owned, ...]:
    terms = terms_for(build.abilities, catalog_of(build))
    paid = [each for each in _pieces(build.abilities, terms) if each.kind == "vehicle" or has_focus(each)]
    gear = (
        *(_owned(each, terms, paid=True, wears=build.origin != "TMP" or _maintained(each)) for each in paid),
        *(_owned(each, terms, paid=False, wears=True) for each in _pieces(build.equipment, terms)),
    )
    return tuple(_numbered(gear))


def unlisted_gear(build: Build, listed: Sequence[Owned]) -> list[Owned]:
    """The build's gear that a file does not list already."""
    known = {key for owned in listed for key in (owned.key, slug(owned.name))}
    return [each for each in gear_of(build) if known.isdisjoint((each.key, slug(each.name)))]


def _pieces(purchases: Sequence[Purchase], terms: Terms) -> Iterator[Purchase]:
    """A framework is one thing, and each weapon or armor among its slots another, with the framework's charges."""
    framework = None
    for purchase in purchases:
        if framework is None or not set(SLOTS) & set(purchase.options):
            offer = terms.catalog.offer(purchase.kind)
            framework = purchase if offer and offer.framework else framework
            yield purchase
        elif any(is_gear(part, terms.catalog) for part in purchase.with_parts()):
            shared = (line for line in framework.modifiers if read_modifier(line).kind == "charges")
            name = f"{title(framework, terms.catalog)}: {title(purchase, terms.catalog)}"
            yield replace(purchase, name=name[:200], modifiers=(*shared, *purchase.modifiers))


def _numbered(gear: Sequence[Owned]) -> Iterator[Owned]:
    """Gear is matched to its purchase by its name or id, so no two may share one."""
    seen: Counter[str] = Counter()
    for owned in gear:
        n = seen[owned.name] = seen[owned.name] + 1
        yield replace(owned, name=f"{owned.name} {n}", id=owned.id and f"{owned.id}-{n}") if n > 1 else owned


def _maintained(purchase: Purchase) -> bool:
    return any(MAINTENANCE in modifiers_of(part) for part in purchase.with_parts())


def _owned(purchase: Purchase, terms: Terms, paid: bool, wears: bool) -> Owned:
    described = describe(purchase, terms.catalog)[:1800]
    common: dict[str, Any] = {
        "id": "" if purchase.name else purchase.key,
        "name": title(purchase, terms.catalog),
        "description": described,
        "count": purchase.copies,
        "kg": purchase.kg,
    }
    own = _vehicle(purchase, described, terms) if purchase.kind == "vehicle" else _figures(purchase, terms, paid)
    return Owned(**common | own, paid=paid, wears=wears)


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


def _figures(purchase: Purchase, terms: Terms, paid: bool) -> dict[str, Any]:
    """The other parts of a focus are powers of its owner's, and count there."""
    parts = [part for part in purchase.with_parts() if not paid or is_gear(part, terms.catalog)]
    for part in parts:
        if (attack := attack_of(part, terms)) and attack.effect == "damage" and not attack.mental:
            accuracy = sum(each.levels for each in parts if each.kind in ("combat-skill-levels", "OCV"))
            return _weapon(purchase, part, attack, paid) | {"ocv": min(max(accuracy, -20), 20)}
    pd, ed = (min(max(sum(resistant(part, defense) for part in parts), 0), _MOST) for defense in ("PD", "ED"))
    if pd or ed:
        return {"kind": "armor", "pd": pd, "ed": ed}
    aids = (
        {"skill": skill[:80], "bonus": min(max(part.levels, 0), 20)}
        for part in parts
        if (skill := aided_skill(part, terms.catalog))
    )
    return {"kind": "tool", **next(aids, {})}


def _weapon(whole: Purchase, part: Purchase, attack: Attack, paid: bool) -> dict[str, Any]:
    """One that was paid for needs no familiarity. A blade that can be thrown is kept for hand to hand."""
    modifiers = modifiers_of(whole) | modifiers_of(part)
    charges = modifiers.get("charges", Purchase(kind="charges"))
    shots, thrown = max(0, charges.levels), "range-based-on-str" in modifiers
    named = (
        known
        for words, known in _WEAPONS.items()
        if re.search(rf"({words})s?\b", whole.name or whole.key.replace("-", " "), re.IGNORECASE)
    )
    familiarity, ammo = next(named, ("", ""))
    ammo = ammo or ("energy cells" if attack.against == "ED" else "pistol")
    figures = {
        "kind": "weapon",
        "damage": attack.damage,
        "range": 0 if thrown and attack.strength and not shots else attack.range,
        "area": min(attack.area, _MOST),
        "autofire": attack.autofire,
        "armor_piercing": attack.armor_piercing,
        "penetrating": attack.penetrating,
        "nnd": attack.against == "none",
        "stun_multiplier": attack.stun_multiplier,
        "end": 0 if shots and "costs-end" not in modifiers else attack.end,
        "energy": attack.against == "ED",
        "str_min": attack.str_min,
        "familiarity": "" if paid else familiarity,
    }
    if shots and not paid and thrown and "recoverable" not in charges.options:
        return figures | {"one_use": True, "count": min(shots * whole.copies, 10_000)}
    recoverable = ammo == "arrows" or "recoverable" in charges.options
    return figures | ({"charges": shots, "ammo_type": ammo, "recoverable": recoverable} if shots else {})
