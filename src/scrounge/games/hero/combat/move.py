"""An attack as declared, and all that follows from it before any die is rolled."""

from fractions import Fraction
from typing import NamedTuple

from msgspec import structs

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.damage import Damage, read_damage, strength_damage
from scrounge.games.hero.combat.tables import Aim, Maneuver, tables
from scrounge.games.hero.combat.to_hit import Value, range_penalty
from scrounge.games.hero.profile import CombatLevels, Profile
from scrounge.games.hero.rounding import round_cost

UNARMED = Attack(name="Unarmed", strength=True)
UNFAMILIAR = -3
BRACING = 2


class Move(NamedTuple):
    attack: Attack
    maneuver: Maneuver
    shots: int = 1
    metres: int = 0
    velocity: int = 0
    cover: int = 0
    modifier: int = 0
    aim: Aim | None = None
    """None where hit locations are not in play."""
    attacks: int = 1
    dcv_levels: int = 0
    damage_levels: int = 0


def known_maneuvers(profile: Profile) -> list[Maneuver]:
    return [each for each in tables().maneuvers if not each.martial or each.id in profile.maneuvers]


def skill_steps(profile: Profile, move: Move) -> list[tuple[int, str]]:
    """What the weapon, the maneuver and the attacker's training add to OCV."""
    attack, maneuver = move.attack, move.maneuver
    levels = sum(each.count for each in levels_for(profile.combat_levels, move))
    return [
        (attack.ocv, attack.name),
        (maneuver.ocv - (move.velocity // 10 if maneuver.reckless else 0), maneuver.name),
        (-2 * (move.attacks - 1) if maneuver.cumulative else 0, f"{move.attacks} attacks"),
        (2 * (maneuver.cumulative and move.attacks > 1 and "two-weapon-fighting" in profile.knacks), "two weapons"),
        (int(move.shots > 1 and "autofire-skills" in profile.knacks), "Autofire Skills"),
        (levels - move.dcv_levels - move.damage_levels, "skill levels"),
        (0 if profile.familiar_with(attack.familiarity) else UNFAMILIAR, "no Weapon Familiarity"),
        (-_shortfall(profile, attack), f"STR Minimum {attack.str_min}"),
    ]


def range_steps(profile: Profile, move: Move, braced: bool) -> list[tuple[int, str]]:
    penalty = range_penalty(move.metres) if move.attack.range and not move.attack.mental else 0
    offset = min(penalty, sum(each.count for each in levels_for(profile.range_levels, move)))
    return [
        (-penalty, f"range {move.metres} m"),
        (offset, "range levels"),
        (min(penalty - offset, BRACING * braced), "Brace"),
    ]


def damage_of(profile: Profile, move: Move) -> tuple[Damage, Value]:
    """The attack's own dice, and the Damage Classes added to them."""
    attack, maneuver = move.attack, move.maneuver
    strength = profile.characteristics.STR // (2 if maneuver.half_strength else 1)
    written = maneuver.damage or attack.damage
    damage = read_damage(written) if written else strength_damage(strength if attack.strength else 0)
    adds_strength = bool(written) and attack.strength and not maneuver.no_defense
    classes = (
        Value(0, ())
        .plus(max(0, strength - attack.str_min) // 5 if adds_strength else 0, "STR")
        .plus(-_shortfall(profile, attack) if attack.strength else 0, f"STR Minimum {attack.str_min}")
        .plus(maneuver.classes, maneuver.name)
        .plus(profile.extra_dcs if maneuver.martial else 0, "martial training")
        .plus(move.velocity // maneuver.velocity if maneuver.velocity else 0, f"{move.velocity} m of speed")
        .plus(move.damage_levels // 2, "skill levels")
        .plus(_mastery(profile, move), "weapon mastery")
    )
    return damage, classes


def weight(profile: Profile, move: Move) -> int:
    """Its Damage Classes, with all that adds to them."""
    damage, added = damage_of(profile, move)
    return damage.plus(added.total).classes if move.attack.effect == "damage" else 0


def levels_for(levels: tuple[CombatLevels, ...], move: Move) -> list[CombatLevels]:
    """Those that name the weapon, the maneuver or, for a martial one, martial arts."""
    maneuver = move.maneuver
    names = [move.attack.name, maneuver.name, maneuver.id, *["Martial Arts", "Martial Maneuvers"] * maneuver.martial]
    return [each for each in levels if any(each.cover(structs.replace(move.attack, name=name)) for name in names)]


def movable_levels(profile: Profile, move: Move) -> int:
    """How many may go to DCV or damage."""
    return sum(each.count for each in levels_for(profile.combat_levels, move) if not each.ocv_only)


def strength_for(profile: Profile, maneuver: Maneuver) -> int:
    """To hold, disarm or escape."""
    return profile.characteristics.STR + maneuver.strength + (5 * profile.extra_dcs if maneuver.martial else 0)


def end_cost(profile: Profile, move: Move) -> int:
    """A power's END for each shot, and 1 for each 5 STR put into it. A standard maneuver costs at least 1."""
    attack, strength = move.attack, profile.characteristics.STR
    if profile.takes_no_stun:
        return 0
    if attack.str_min and strength > attack.str_min:
        strength -= (strength - attack.str_min) % 5
    muscle = round_cost(Fraction(strength, 5)) if attack.strength and move.maneuver.uses_strength else 0
    return max(attack.end * move.shots + muscle, 0 if move.maneuver.martial else 1)


def suits_style(profile: Profile, move: Move) -> bool:
    """A martial maneuver is done bare-handed, or with the weapons of a Weapon Element."""
    if not move.maneuver.martial or move.attack == UNARMED or move.attack.id:
        return True
    return any(CombatLevels(0, "small group", element).cover(move.attack) for element in profile.weapon_elements)


def _mastery(profile: Profile, move: Move) -> int:
    if not profile.weapon_classes or move.attack == UNARMED or move.attack.effect != "damage":
        return 0
    return sum(each.count for each in profile.weapon_classes if each.cover(move.attack))


def _shortfall(profile: Profile, attack: Attack) -> int:
    """Each 5 STR, or part of 5, below the minimum."""
    return max(0, attack.str_min - profile.characteristics.STR + 4) // 5
