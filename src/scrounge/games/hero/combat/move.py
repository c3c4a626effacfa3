"""An attack as declared, and all that follows from it before any die is rolled."""

from fractions import Fraction
from typing import NamedTuple

from msgspec import structs

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.damage import Damage, read_damage, strength_damage
from scrounge.games.hero.combat.fighter import Fighter, Modifier
from scrounge.games.hero.combat.tables import ANYWHERE, Aim, Maneuver
from scrounge.games.hero.combat.to_hit import AREA_DCV, Shot, Value, needed, range_penalty, value
from scrounge.games.hero.combat.wounds import Force, Guard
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
    braced: bool = False


class Plan(NamedTuple):
    ocv: Value
    dcv: Value
    shot: Shot
    classes: Value
    """The Damage Classes added to the attack's own."""
    force: Force
    guard: Guard


def plan(attacker: Fighter, move: Move, target: Fighter) -> Plan:
    attack, maneuver = move.attack, move.maneuver
    ocv = attack_value(attacker, move)
    dcv = value("an area's DCV", AREA_DCV) if attack.area else target.dcv(attack.mental)
    blockable = not attack.ranged and not attack.area
    block = needed(target.block.total, ocv.total) if target.block and blockable else None

    against = "none" if maneuver.no_defense else attack.against
    damage, classes = damage_of(attacker.profile, move)
    if not attack.area:
        classes = classes.plus(-dict(target.profile.damage_negation).get(against, 0), "Damage Negation")
    does_body = against in ("PD", "ED")
    aim = move.aim if does_body and not attack.area and not target.profile.no_hit_locations else None
    force = Force(
        damage.plus(classes.total), aim, attack.armor_piercing, attack.penetrating, attack.stun_multiplier, does_body
    )
    return Plan(ocv, dcv, Shot(needed(ocv.total, dcv.total), move.shots, block), classes, force, target.guard(against))


def attack_value(attacker: Fighter, move: Move) -> Value:
    profile, attack, maneuver = attacker.profile, move.attack, move.maneuver
    name = "OMCV" if attack.mental else "OCV"
    levels = sum(each.count for each in levels_for(profile.combat_levels, move))
    ocv = (
        value(name, profile.characteristics[name])
        .plus(attack.ocv, attack.name)
        .plus(maneuver.ocv - (move.velocity // 10 if maneuver.reckless else 0), maneuver.name)
        .plus(-2 * (move.attacks - 1) if maneuver.cumulative else 0, f"{move.attacks} attacks")
        .plus(levels - move.dcv_levels - move.damage_levels, "skill levels")
        .plus(0 if profile.familiar_with(attack.familiarity) else UNFAMILIAR, "no Weapon Familiarity")
        .plus(-_shortfall(profile, attack), f"STR Minimum {attack.str_min}")
    )
    if not attack.mental:
        ocv = attacker.ocv(ocv)
        penalty = range_penalty(move.metres) if attack.ranged else 0
        offset = sum(each.count for each in levels_for(profile.range_levels, move))
        ocv = (
            ocv.plus(-penalty, f"range {move.metres} m")
            .plus(min(penalty, offset), "range levels")
            .plus(min(max(0, penalty - offset), BRACING) if move.braced else 0, "Brace")
        )
    aim = move.aim or ANYWHERE
    return ocv.plus(aim.ocv, f"aimed: {aim.name}").plus(-move.cover, "cover").plus(move.modifier, "modifier")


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
        .plus(-_shortfall(profile, attack), f"STR Minimum {attack.str_min}")
        .plus(maneuver.classes, maneuver.name)
        .plus(profile.extra_dcs if maneuver.martial else 0, "martial training")
        .plus(move.velocity // maneuver.velocity if maneuver.velocity else 0, f"{move.velocity} m of speed")
        .plus(move.damage_levels // 2, "skill levels")
    )
    return damage, classes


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


def openings(move: Move) -> tuple[Modifier, ...]:
    """What a move does to its maker's DCV until their next Phase."""
    maneuver = move.maneuver
    made = (
        Modifier(maneuver.name, dcv=maneuver.dcv, dcv_share="half" if maneuver.half_dcv else "full"),
        Modifier("skill levels", dcv=move.dcv_levels),
    )
    return tuple(each for each in made if each != Modifier(each.source))


def _shortfall(profile: Profile, attack: Attack) -> int:
    """Each 5 STR, or part of 5, below the minimum."""
    return max(0, attack.str_min - profile.characteristics.STR + 4) // 5
