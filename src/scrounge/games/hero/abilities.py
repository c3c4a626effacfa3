"""From purchases to the figures of play."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from scrounge.games.hero.attacks import attack_of
from scrounge.games.hero.catalog import Catalog
from scrounge.games.hero.characteristics import NAMES, Characteristics
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.levels import combat_levels, penalty_levels, weapon_classes
from scrounge.games.hero.limits import condition_of
from scrounge.games.hero.lines import MARKS, chosen, describe, modifiers_of, title
from scrounge.games.hero.parts import aided_skill, arranged, chose, has_focus, id_of, is_switched, is_weapon, parts_of
from scrounge.games.hero.powers import power_of
from scrounge.games.hero.pricing import Terms, price
from scrounge.games.hero.profile import Complication, Profile, Regeneration
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill_rolls import skill_rolls

COMBAT_LUCK = 3
KNACKS = ("rapid-attack", "two-weapon-fighting", "defense-maneuver", "danger-sense", "combat-sense", "autofire-skills")
PORTABLE = (
    *NAMES,
    *("resistant-protection", "combat-luck", "mental-defense", "flash-defense", "damage-reduction"),
    *("life-support", "enhanced-perception", "lightning-reflexes"),
)
"""What a profile holds only while it is always theirs. In a focus, or switched on, each is an effect instead."""
SPLIT = ("PD", "ED", "mental", "power", "flash")
_SECONDS = {"Turn": 12, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_DEFENSES = {"physical": "PD", "energy": "ED", "mental": "mental"}


def is_accuracy(part: Purchase, whole: Purchase, catalog: Catalog) -> bool:
    """Whether it is the OCV that a weapon gives."""
    return part.kind in ("combat-skill-levels", "OCV") and any(is_weapon(each, catalog) for each in whole.with_parts())


def is_own(part: Purchase, whole: Purchase, terms: Terms) -> bool:
    """Whether the profile holds it. Whoever has a focus has its figures."""
    catalog = terms.catalog
    if has_focus(whole) and (
        is_weapon(part, catalog) or aided_skill(part, catalog) or is_accuracy(part, whole, catalog)
    ):
        return False
    if part.kind not in PORTABLE or not (part.modifiers or part.options or whole.parts):
        return True
    return not (has_focus(whole) or is_switched(part, terms) or condition_of(part).circumstance)


def with_powers(bought: Characteristics, parts: Sequence[Purchase]) -> Characteristics:
    values = structs.asdict(bought)
    for part in parts:
        if part.kind in NAMES and not resistant(part, part.kind) and "not in totals" not in chosen(part):
            values[part.kind] = max(0, values[part.kind] + part.levels)
    return Characteristics(**values | {"SPD": min(max(values["SPD"], 1), 12), "BODY": max(values["BODY"], 1)})


def profile_of(
    bought: Characteristics,
    purchases: Sequence[Purchase],
    complications: Sequence[Purchase],
    terms: Terms,
    weapons: Sequence[str] = (),
) -> Profile:
    """`weapons` are the names of those that they were made with."""
    catalog = terms.catalog
    wholes = arranged(purchases, catalog)
    parts = [part for whole in wholes for part in parts_of(whole) if is_own(part, whole, terms)]
    characteristics = with_powers(bought, parts)

    def of(*kinds: str) -> list[Purchase]:
        return [part for part in parts if part.kind in kinds and catalog.get(part.kind)]

    def levels(*kinds: str) -> int:
        return sum(part.levels for part in of(*kinds))

    def options(kind: str) -> tuple[str, ...]:
        names = (name for part in of(kind) for name in chosen(part))
        return tuple(dict.fromkeys(name for name in names if name not in ("everyman", *MARKS)))

    def is_power(whole: Purchase) -> bool:
        return bool(whole.source or whole.modifiers) or catalog.section(whole.kind) in ("powers", "characteristics")

    maneuvers = [part for part in parts if catalog.section(part.kind) == "martial_arts"]
    shown = [each for each in wholes if not catalog.skill(each.kind) or each.modifiers]
    skills = skill_rolls(parts, characteristics, catalog)
    mastery = (weapon_classes(part, weapons, catalog) for part in of("weapon-master", "deadly-blow"))
    return Profile(
        characteristics=characteristics,
        skills=skills,
        weapons=options("wf"),
        transports=options("tf"),
        combat_levels=tuple(combat_levels(of("combat-skill-levels", "mental-combat-skill-levels"), catalog)),
        range_levels=tuple(penalty_levels(of("penalty-skill-levels"), catalog, aiming=False)),
        aim_levels=tuple(penalty_levels(of("penalty-skill-levels"), catalog, aiming=True)),
        weapon_classes=tuple(filter(None, mastery)),
        weapon_elements=options("weapon-element"),
        knacks=tuple(dict.fromkeys(part.kind for part in of(*KNACKS))),
        maneuvers=tuple(part.kind for part in maneuvers if not part.levels and part.kind != "weapon-element"),
        extra_dcs=levels("extra-dc"),
        lightning_reflexes=sum(p.levels for p in of("lightning-reflexes") if chose(p, "for", catalog) == "all actions"),
        attacks=tuple(attack for whole in wholes for attack in _own_attack(whole, terms)),
        resistant_pd=sum(resistant(part, "PD") for part in parts),
        resistant_ed=sum(resistant(part, "ED") for part in parts),
        hardened=COMBAT_LUCK * levels("combat-luck"),
        mental_defense=levels("mental-defense") + sum(resistant(part, "mental") for part in parts),
        flash_defense=levels("flash-defense") + sum(resistant(part, "flash") for part in parts),
        damage_reduction=tuple(reduction(part, catalog) for part in of("damage-reduction")),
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
        cannot_be_stunned=bool(of("automaton")),
        takes_no_stun=terms.takes_no_stun,
        no_hit_locations=bool(of("no-hit-locations")),
        does_not_bleed=bool(of("does-not-bleed")),
        powers=tuple(power_of(each, terms, skills, characteristics) for each in shown if is_power(each)),
        traits=tuple(power_of(each, terms, skills, characteristics) for each in shown if not is_power(each)),
        complications=tuple(
            Complication(
                (each.name or each.subject or catalog.name(each.kind)).removesuffix("."),
                describe(each, catalog),
                price(each, terms).real,
            )
            for each in complications
        ),
    )


def attacks_in(whole: Purchase, terms: Terms) -> list[tuple[Purchase, Attack]]:
    """Its parts that attack, a weapon first. The first is rolled to hit, and the others go with it."""
    found = [(part, attack) for part in parts_of(whole) if (attack := attack_of(part, terms))]
    return sorted(found, key=lambda each: not is_weapon(each[0], terms.catalog))


def _own_attack(whole: Purchase, terms: Terms) -> Iterator[Attack]:
    if (found := attacks_in(whole, terms)) and is_own(found[0][0], whole, terms):
        end = min(sum(attack.end for _, attack in found), 100)
        yield structs.replace(found[0][1], name=title(whole, terms.catalog)[:200], id=id_of(whole), end=end)


def resistant(part: Purchase, defense: str) -> int:
    """The resistant PD or ED that a part gives, or its share of Resistant Protection for another defense."""
    physical = defense in ("PD", "ED")
    if part.kind == "combat-luck":
        return COMBAT_LUCK * part.levels * physical
    if part.kind == "resistant-protection":
        split = {name: points for name, points in chosen(part).items() if name in SPLIT}
        return split.get(defense, 0) if split else (part.levels + (defense == "PD")) // 2 * physical
    return part.levels if physical and part.kind == defense and "resistant" in modifiers_of(part) else 0


def reduction(part: Purchase, catalog: Catalog) -> tuple[str, int]:
    share = chose(part, "share", catalog)
    return "mental" if "mental" in share else _DEFENSES[chose(part, "against", catalog)], int(share[:2])


def _regeneration(part: Purchase, catalog: Catalog) -> Regeneration:
    count, _, unit = chose(part, "every", catalog).rpartition(" ")
    return Regeneration(part.levels, int(count or 1) * _SECONDS[unit.removesuffix("s")])
