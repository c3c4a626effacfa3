"""A power as an attack, with all that its modifiers make of it."""

import re
from collections.abc import Mapping, Sequence
from math import isqrt
from typing import Any, cast

from msgspec.structs import replace

from scrounge.games.hero.catalog import Offer
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.combat.attack import Attack, Effect
from scrounge.games.hero.lines import chosen, dice_of, modifiers_of, read_modifier, title
from scrounge.games.hero.pricing import Terms, price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.working import choice
from scrounge.names import fold

_METRES_A_POINT = 10
_THROW = 20
_SIGHT = 1000
_OWN_EFFECT = ("flash", "darkness", "entangle", "drain", "telekinesis", "barrier", "dispel", "transform")
_DEFENSES = {"mental": "mental", "power": "power", "flash": "flash"}


def dice_in(part: Purchase) -> str:
    """Nothing, if it has none or absurdly many."""
    dice = dice_of(part) if 0 <= part.levels < 100 else ""
    return "" if dice == "0d6" else "1" if dice == "0d6+1" else dice


def characteristic_in(words: str, usual: str = "") -> str:
    """The first that is named."""
    named = (name for word in fold(words).split() for name in NAMES if word == name.lower())
    return next(named, "") if words else usual


def attack_of(part: Purchase, terms: Terms) -> Attack | None:
    offer = terms.catalog.offer(part.kind)
    if not offer or not (offer.attack or offer.id in _OWN_EFFECT) or (own := _own_figures(part, offer)) is None:
        return None
    cost, modifiers = price(part, terms), modifiers_of(part)
    hurts = bool(offer.damage)

    def levels(kind: str, most: int = 100) -> int:
        return min(max(modifiers[kind].levels, 0), most) if kind in modifiers else 0

    reach = min(max(cost.base, 1) * _METRES_A_POINT, 1_000_000)
    reach = (
        max(reach, _SIGHT) if "line-of-sight" in modifiers else reach // 2 if "limited-range" in modifiers else reach
    )
    ranged = (offer.attack != "hand to hand" or "ranged" in modifiers) and "no-range" not in modifiers
    effect = "damage" if hurts else "mental power" if offer.attack == "mental" else cast(Effect, offer.id)
    attack = Attack(
        name=title(part, terms.catalog)[:200],
        id=part.name or part.key,
        effect=effect,
        against="mental" if offer.attack == "mental" else "ED" if "ED" in part.options else "PD",
        range=_THROW if "range-based-on-str" in modifiers else reach * ranged,
        area=_size(modifiers["area-of-effect"]) if "area-of-effect" in modifiers else 0,
        autofire=levels("autofire") * hurts,
        armor_piercing=hurts and "armor-piercing" in modifiers,
        penetrating=hurts and "penetrating" in modifiers,
        stun_multiplier=levels("increased-stun-multiplier", 10) * (offer.damage == "killing"),
        strength=offer.attack == "hand to hand",
        str_min=levels("str-minimum"),
        end=min(cost.end, 100),
    )
    return _with(replace(attack, **own), modifiers)


def _own_figures(part: Purchase, offer: Offer) -> dict[str, Any] | None:
    """None if it could do nothing."""
    options, amount = chosen(part), min(max(part.levels, 0), 1000)
    dice = {"damage": f"{dice_in(part)} {offer.damage}".strip()}
    if offer.unit == "d6" and not dice_in(part):
        return None
    match offer.id:
        case "flash" | "darkness":
            by_sight = choice(part, offer, "against") == "sight" and "hearing" not in fold(part.subject)
            if not (by_sight or not part.subject or "hearing" in fold(part.subject)):
                return None
            return {"subject": "" if by_sight else "hearing"} | (dice if offer.id == "flash" else {"area": amount or 1})
        case "entangle":
            more = (min(options.get(name, 0), 100) for name in ("extra BODY die", "2 more defense"))
            return dice | dict(zip(("body", "defense"), more, strict=True))
        case "drain":
            return dice | {"subject": figure} if (figure := characteristic_in(part.subject, "STR")) else None
        case "telekinesis":
            return {"might": amount}
        case "barrier":
            return {"defense": amount // 2, "body": min(options.get("BODY", 0), 1000)}
        case "dispel" | "transform":
            return dice | {"subject": part.subject[:200]}
    return dice | ({} if offer.damage else {"subject": offer.id})


def _size(area: Purchase) -> int:
    """So many 2 m areas, in any shape, are played as a circle that holds about as many."""
    size = min(max(area.levels, 1), 10_000)
    return isqrt(size) if "any area" in area.options else size


def modified(attack: Attack, lines: Sequence[str]) -> Attack:
    """A weapon's attack, with the modifiers that its plain figures have no place for."""
    if not lines:
        return attack
    modifiers = {each.kind: each for each in map(read_modifier, lines)}
    if "hand-to-hand-attack" in modifiers:
        thrown = "ranged" in modifiers or ("range-based-on-str" in modifiers and "charges" in modifiers)
        attack = replace(attack, range=attack.range * thrown, strength=True)
    elif "no-range" in modifiers:
        attack = replace(attack, range=0, strength=False)
    return _with(attack, modifiers)


def _with(attack: Attack, modifiers: Mapping[str, Purchase]) -> Attack:
    def options(kind: str) -> tuple[str, ...]:
        return modifiers[kind].options if kind in modifiers else ()

    changes: dict[str, Any] = {"indirect": "indirect" in modifiers and not attack.mental}
    notes = ["Nobody sees where it came from."] * ("invisible-effects" in modifiers)
    if attack.area:
        area = options("area-of-effect")
        changes["shape"] = next((each for each in area if each in ("cone", "line")), "radius")
        changes["selective"] = "selective" in area or "nonselective" in area
        changes["explosion"] = attack.explosion or ("explosion" in area and attack.effect == "damage")
        changes["personal_immunity"] = "personal-immunity" in modifiers
    if attack.range and not attack.mental:
        free = "no-range-modifier" in modifiers or "line-of-sight" in modifiers
        changes["range_modifier"] = "none" if free else "half" if "half-range-modifier" in modifiers else "full"
    if attack.effect == "damage":
        changes |= {
            kind.replace("-", "_"): kind in modifiers for kind in ("stun-only", "no-knockback", "reduced-penetration")
        }
        changes["reduced_by_range"] = bool(attack.range) and "reduced-by-range" in modifiers
        if "no-str-bonus" in modifiers or "STR adds nothing" in options("str-minimum"):
            changes["strength"] = False
        if other := modifiers.get("nnd") or modifiers.get("alternate-defense"):
            changes |= _against(attack, other)
            notes += [f"It does nothing to anyone with this defense: {other.subject}."] * (
                bool(other.subject) and changes["against"] == "none"
            )
        changes["does_body"] = "does-body" in modifiers and bool(other or attack.mental)
    if "automatic" in options("side-effects") and (
        lost := re.search("-([0-9]) OCV", modifiers["side-effects"].subject)
    ):
        changes["ocv"] = max(attack.ocv - int(lost[1]), -20)
    if values := modifiers.get("alternate-combat-value"):
        for value in re.findall("[OD]M?CV", " ".join((values.subject, *values.options)).upper()):
            changes["attacks_with" if value.startswith("O") else "aimed_at"] = value
    return replace(attack, **changes, note=" ".join((attack.note, *notes)).strip()[:500])


def _against(attack: Attack, modifier: Purchase) -> dict[str, Any]:
    """Another defense in place of the usual one. The combat values stay as they were."""
    partly = modifier.kind == "alternate-defense" and "all or nothing" not in modifier.options
    against = next((id for word, id in _DEFENSES.items() if partly and word in fold(modifier.subject)), "none")
    if attack.mental == (against == "mental"):
        return {"against": against}
    mind = "M" * attack.mental
    return {"against": against, "attacks_with": f"O{mind}CV", "aimed_at": f"D{mind}CV"}
