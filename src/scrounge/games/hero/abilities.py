"""From purchases to the figures of play."""

import re
from collections.abc import Iterator, Sequence
from typing import cast, get_args

from msgspec import structs

from scrounge.games.hero.catalog import Catalog, Offer
from scrounge.games.hero.characteristics import NAMES, Characteristics
from scrounge.games.hero.combat.attack import Against, Attack, Effect
from scrounge.games.hero.lines import chosen, describe, dice_of, heading, modifiers_of, title
from scrounge.games.hero.pricing import Terms, price
from scrounge.games.hero.profile import Breadth, CombatLevels, Complication, Power, Profile, Regeneration, SkillRoll
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill_rolls import skill_rolls
from scrounge.games.hero.working import choice

_COMBAT_LUCK = 3
_METRES_A_POINT = 10
_THROW = 20
_PLAIN_ROLL = 11
_LOWEST_ROLL = 3
_POINTS_A_PENALTY = {"skill": 10, "skill per 5 points": 5, "skill per 20 points": 20}
_SECONDS = {"Turn": 12, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_DEFENSES = {"physical": "PD", "energy": "ED", "mental": "mental"}


def has_focus(purchase: Purchase) -> bool:
    return any("focus" in modifiers_of(part) for part in purchase.with_parts())


def is_gear(part: Purchase, catalog: Catalog) -> bool:
    """Whether a focus holds this part's figures, so that whoever holds the focus has them."""
    offer = catalog.offer(part.kind)
    weapon = offer and offer.damage and offer.attack != "mental"
    return bool(weapon) or part.kind == "resistant-protection" or bool(aided_skill(part, catalog))


def aided_skill(part: Purchase, catalog: Catalog) -> str:
    """The one skill that a tool's levels add to."""
    if "levels only" in part.options:
        return heading(part, catalog, lasting=True)
    return (
        part.subject.removeprefix("with ") if part.kind == "skill-levels" and _picks(part, "one roll", catalog) else ""
    )


def _picks(purchase: Purchase, breadth: str, catalog: Catalog) -> bool:
    return _choice(purchase, "breadth", catalog) == breadth


def _choice(purchase: Purchase, group: str, catalog: Catalog) -> str:
    offer = catalog.offer(purchase.kind)
    return choice(purchase, offer, group) if offer else ""


def innate(purchases: Sequence[Purchase], catalog: Catalog) -> list[Purchase]:
    """Every part of the purchases that is not gear, named after its whole."""
    return [
        structs.replace(part, name=whole.name or part.name)
        for whole in purchases
        for part in whole.with_parts()
        if not (has_focus(whole) and is_gear(part, catalog))
    ]


def with_powers(bought: Characteristics, parts: Sequence[Purchase]) -> Characteristics:
    values = structs.asdict(bought)
    for part in parts:
        if part.kind in NAMES and "resistant" not in modifiers_of(part) and "not in totals" not in chosen(part):
            values[part.kind] = max(0, values[part.kind] + part.levels)
    return Characteristics(**values | {"SPD": min(max(values["SPD"], 1), 12), "BODY": max(values["BODY"], 1)})


def profile_of(
    bought: Characteristics, purchases: Sequence[Purchase], complications: Sequence[Purchase], terms: Terms
) -> Profile:
    catalog = terms.catalog
    parts = innate(purchases, catalog)
    characteristics = with_powers(bought, parts)

    def of(*kinds: str) -> list[Purchase]:
        return [part for part in parts if part.kind in kinds and catalog.get(part.kind)]

    def levels(*kinds: str) -> int:
        return sum(part.levels for part in of(*kinds))

    def options(kind: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for part in of(kind) for name in chosen(part) if name != "everyman"))

    def is_power(purchase: Purchase) -> bool:
        return bool(purchase.source or purchase.modifiers) or catalog.section(purchase.kind) in (
            "powers",
            "characteristics",
        )

    maneuvers = [part for part in parts if catalog.section(part.kind) == "martial_arts"]
    shown = [each for each in purchases if not catalog.skill(each.kind) or each.modifiers]
    automaton = [_choice(part, "kind", catalog) for part in of("automaton")]
    skills = skill_rolls(parts, characteristics, catalog)
    return Profile(
        characteristics=characteristics,
        skills=skills,
        weapons=options("wf"),
        transports=options("tf"),
        combat_levels=tuple(_levels(part, catalog) for part in of("combat-skill-levels", "mental-combat-skill-levels")),
        range_levels=tuple(_range_levels(of("penalty-skill-levels"), catalog)),
        maneuvers=tuple(part.kind for part in maneuvers if not part.levels and part.kind != "weapon-element"),
        extra_dcs=levels("extra-dc"),
        lightning_reflexes=sum(
            p.levels for p in of("lightning-reflexes") if _choice(p, "for", catalog) == "all actions"
        ),
        attacks=tuple(attack for part in parts if (attack := attack_of(part, terms))),
        resistant_pd=sum(resistant(part, "PD") for part in parts),
        resistant_ed=sum(resistant(part, "ED") for part in parts),
        hardened=sum(_COMBAT_LUCK * part.levels for part in of("combat-luck")),
        mental_defense=levels("mental-defense") + sum(chosen(p).get("mental", 0) for p in of("resistant-protection")),
        flash_defense=levels("flash-defense"),
        damage_reduction=tuple(_reduction(part, catalog) for part in of("damage-reduction")),
        damage_negation=tuple(
            (_DEFENSES[name], classes)
            for part in of("damage-negation")
            for name, classes in chosen(part).items()
            if name in _DEFENSES
        ),
        regeneration=max(
            (_regeneration(part, catalog) for part in of("regeneration")),
            key=lambda rate: rate.body / rate.seconds,
            default=None,
        ),
        life_support=options("life-support"),
        cannot_be_stunned=bool(automaton),
        takes_no_stun=terms.takes_no_stun,
        no_hit_locations=bool(of("no-hit-locations")),
        does_not_bleed=bool(of("does-not-bleed")),
        powers=tuple(_power(each, terms, skills) for each in shown if is_power(each)),
        traits=tuple(_power(each, terms, skills) for each in shown if not is_power(each)),
        complications=tuple(
            Complication(
                (each.name or each.subject or catalog.name(each.kind)).removesuffix("."),
                describe(each, catalog),
                price(each, terms).real,
            )
            for each in complications
        ),
    )


def resistant(part: Purchase, defense: str) -> int:
    """The resistant PD or ED that a part gives."""
    if part.kind == "combat-luck":
        return _COMBAT_LUCK * part.levels
    if part.kind == "resistant-protection":
        split = {name: points for name, points in chosen(part).items() if name in ("PD", "ED", "mental", "power")}
        return split.get(defense, 0) if split else (part.levels + (defense == "PD")) // 2
    return part.levels if part.kind == defense and "resistant" in modifiers_of(part) else 0


def attack_of(part: Purchase, terms: Terms) -> Attack | None:
    offer = terms.catalog.offer(part.kind)
    if not offer or not offer.attack or not 0 <= part.levels < 100 or dice_of(part) == "0d6":
        return None
    cost, modifiers = price(part, terms), modifiers_of(part)

    def levels(kind: str, most: int = 100) -> int:
        return min(max(modifiers[kind].levels, 0), most) if kind in modifiers else 0

    ranged = (offer.attack != "hand to hand" or "ranged" in modifiers) and "no-range" not in modifiers
    reach = min(max(cost.base, 1) * _METRES_A_POINT, 1_000_000) if ranged else 0
    return Attack(
        name=title(part, terms.catalog)[:200],
        id=part.name or part.key,
        damage=f"{dice_of(part).replace('0d6+1', '1') if part.levels == 0 else dice_of(part)} {offer.damage}".strip(),
        effect=_effect(part, offer),
        against=_against(part, offer, modifiers),
        range=_THROW if "range-based-on-str" in modifiers else reach,
        area=levels("area-of-effect", 10_000),
        autofire=levels("autofire"),
        armor_piercing="armor-piercing" in modifiers,
        penetrating="penetrating" in modifiers,
        stun_multiplier=levels("increased-stun-multiplier", 10),
        strength=offer.attack == "hand to hand" and bool(offer.damage),
        str_min=levels("str-minimum"),
        end=min(cost.end, 100),
        note="" if offer.damage else describe(part, terms.catalog)[:500],
    )


def _effect(part: Purchase, offer: Offer) -> Effect:
    if offer.damage:
        return "damage"
    if offer.attack == "mental":
        return "mental power"
    if part.kind == "flash" and choice(part, offer, "against") == "sight":
        return "flash"
    return "entangle" if part.kind == "entangle" else "other"


def _against(part: Purchase, offer: Offer, modifiers: dict[str, Purchase]) -> Against:
    if offer.attack == "mental":
        return "mental"
    if "nnd" in modifiers or "alternate-defense" in modifiers:
        return "none"
    return "ED" if "ED" in part.options else "PD"


def charges_of(purchase: Purchase) -> int:
    found = (modifiers_of(part).get("charges") for part in purchase.with_parts())
    return next((charges.levels for charges in found if charges), 0)


def _activation(roll: Purchase, active: int, skills: Sequence[SkillRoll], name: str) -> int:
    """A flat roll, or the Power skill less 1 for so many Active Points. Without that skill the roll is the GM's."""
    if by_skill := next((_POINTS_A_PENALTY[each] for each in roll.options if each in _POINTS_A_PENALTY), 0):
        rolls = (skill.roll for skill in skills if skill.id == "power" or skill.name.startswith(f"{name}:"))
        return max((max(_LOWEST_ROLL, each - active // by_skill) for each in rolls), default=0)
    flat = re.search(r"\b[0-9]{1,2}(?=-)", " ".join(roll.options))
    return int(flat[0]) if flat else _PLAIN_ROLL


def _power(purchase: Purchase, terms: Terms, skills: Sequence[SkillRoll]) -> Power:
    offer = terms.catalog.offer(purchase.kind)
    roll, charges = map(modifiers_of(purchase).get, ("requires-a-roll", "charges"))
    options = roll.options if roll else ()
    cost = price(purchase, terms)
    return Power(
        id=purchase.name or purchase.key,
        name=title(purchase, terms.catalog),
        kind=purchase.kind,
        text=describe(purchase, terms.catalog),
        dice=dice_of(purchase) if offer and offer.unit == "d6" else "",
        end=cost.end,
        charges=charges_of(purchase),
        recharges=not (charges and "never recover" in charges.options),
        activation=_activation(roll, cost.active, skills, terms.catalog.name("power")) if roll else 0,
        failing="jammed" if "jammed" in options else "burnout" if "burnout" in options else "plain",
        focus=title(purchase, terms.catalog) if has_focus(purchase) else "",
        source=purchase.source,
    )


def _levels(part: Purchase, catalog: Catalog) -> CombatLevels:
    breadth = cast(Breadth, _choice(part, "breadth", catalog))
    return CombatLevels(part.levels, breadth, part.subject, mental=part.kind.startswith("mental"))


def _range_levels(parts: list[Purchase], catalog: Catalog) -> Iterator[CombatLevels]:
    """Penalty levels are for range, unless their subject names another penalty."""
    for part in parts:
        other = re.search(r"location|throw|encumb|armor|prone|dark", part.subject, re.IGNORECASE)
        if not other and _choice(part, "breadth", catalog) in get_args(Breadth):
            yield _levels(part, catalog)


def _reduction(part: Purchase, catalog: Catalog) -> tuple[str, int]:
    share = _choice(part, "share", catalog)
    return "mental" if "mental" in share else _DEFENSES[_choice(part, "against", catalog)], int(share[:2])


def _regeneration(part: Purchase, catalog: Catalog) -> Regeneration:
    count, _, unit = _choice(part, "every", catalog).rpartition(" ")
    return Regeneration(part.levels, int(count or 1) * _SECONDS[unit.removesuffix("s")])
