"""All that follows from an attack on one target, before any die is rolled."""

from functools import lru_cache
from typing import NamedTuple

from scrounge.games.hero.combat.damage import Damage, strength_damage
from scrounge.games.hero.combat.geometry import point_dcv
from scrounge.games.hero.combat.move import Move, damage_of, end_cost, levels_for, range_steps, skill_steps
from scrounge.games.hero.combat.tables import ANYWHERE, maneuver_named
from scrounge.games.hero.combat.to_hit import Value, needed, range_penalty, value
from scrounge.games.hero.combat.wounds import Force, Guard
from scrounge.games.phoenix.combat.model.values import Figures, Stance, block_value, combat_value, guard_of
from scrounge.games.phoenix.rules.senses import ANYONE, Senses, perceives, unseen
from scrounge.games.phoenix.rules.vocabulary import changes, shares
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.names import slug

_STRUGGLING = InForce(source="hold", name="grabbed", does=changes(OCV=-3))
_HANDS_FULL = InForce(source="hold", name="in a Grab with another", does=shares(OCV="half"))


class Facing(NamedTuple):
    """How two stand to each other."""

    pitch_dark: bool = False
    senses: bool = False
    """The attacker has found the target by ear."""
    is_sensed: bool = False
    holds: bool = False
    is_held: bool = False
    sees: bool = True
    """As far as a map's light and clouds go."""
    is_seen: bool = True


PLAINLY = Facing()


class Plan(NamedTuple):
    ocv: Value
    dcv: Value
    needs: int
    block: int | None
    """What the target needs to Block it, if they are trying."""
    classes: Value
    """The Damage Classes added to the attack's own."""
    force: Force
    guard: Guard
    end: int
    at_a_point: bool
    only_hurts: bool


def blindness(
    viewer: Figures,
    other: Senses = ANYONE,
    ranged: bool = False,
    sensed: bool = False,
    pitch_dark: bool = False,
    sees: bool = True,
) -> tuple[InForce, ...]:
    """What it costs them not to perceive the other, if they do not."""
    if sees and perceives(viewer.senses, other, pitch_dark=pitch_dark):
        return ()
    return () if "combat-sense" in viewer.profile.knacks and not ranged else (unseen(ranged, sensed),)


def attack_value(
    figures: Figures, stance: Stance, move: Move, facing: tuple[InForce, ...] = (), *, at_the_stunned: bool = False
) -> Value:
    """Range, aim and cover come off after any halving. It is half as hard to aim at someone Stunned."""
    profile, attack, aim = figures.profile, move.attack, move.aim or ANYWHERE
    steps = [*skill_steps(profile, move), (maneuver_named("set").ocv * (stance.set and not attack.mental), "Set")]
    id = attack.attacks_with or ("OMCV" if attack.mental else "OCV")
    ocv = combat_value(id, figures, stance, steps, ranged=attack.ranged, facing=facing)

    ranging = range_steps(profile, move, stance.braced)
    ranging.append((min(-sum(by for by, _ in ranging), figures.of("range")) if ranging[0][0] else 0, "against range"))
    aiming = (-(-aim.ocv // 2), f"aimed: {aim.name}, halved") if at_the_stunned else (aim.ocv, f"aimed: {aim.name}")
    steady = figures.of("aim") + sum(each.count for each in levels_for(profile.aim_levels, move))
    offset = min(-aiming[0], steady) if aiming[0] else 0, "against aiming"
    cover = 0 if attack.indirect else -move.cover, "cover"
    return ocv.plus_all([*ranging, aiming, offset, cover, (move.modifier, "modifier")])


def dice_of(figures: Figures, move: Move) -> tuple[Damage, Value]:
    """The attack's own dice, and all the Damage Classes added to them."""
    attack = move.attack
    damage, classes = damage_of(figures.profile, move)
    if attack.effect == "telekinesis":
        damage, classes = strength_damage(attack.might), Value(0, ()).plus(move.maneuver.classes, move.maneuver.name)
    if attack.reduced_by_range:
        classes = classes.plus(-range_penalty(move.metres), f"range {move.metres} m")
    if figures.changed:
        if attack.effect == "damage" and not attack.mental:
            classes = classes.plus(figures.of("ranged_classes" if attack.ranged else "melee_classes"), "from effects")
        classes = classes.plus(figures.of(f"power-{slug(attack.name)}"), "Aid or Drain")
    return damage, classes


def force_of(move: Move, damage: Damage) -> Force:
    attack = move.attack
    return Force(
        damage,
        None,
        attack.armor_piercing,
        attack.penetrating,
        attack.stun_multiplier,
        "none" if move.maneuver.no_defense else attack.against,
        False if attack.stun_only else attack.does_body or None,
        attack.reduced_penetration,
        attack.indirect,
        attack.element,
    )


@lru_cache(maxsize=4096)
def plan(
    attacker: Figures, stance: Stance, move: Move, target: Figures, theirs: Stance, doubled: bool, facing: Facing
) -> Plan:
    attack, point, touching = move.attack, move.attack.at_a_point, facing.holds or facing.is_held
    mine: tuple[InForce, ...] = ()
    against: tuple[InForce, ...] = ()
    if not touching:
        seen = ANYONE if point else target.senses
        mine = blindness(attacker, seen, attack.ranged, facing.senses, facing.pitch_dark, facing.sees)
        mine += (_HANDS_FULL,) * bool(stance.grabbing or stance.grabbed_by)
        against = blindness(target, attacker.senses, attack.ranged, facing.is_sensed, facing.pitch_dark, facing.is_seen)
    ocv = attack_value(attacker, stance, move, mine + (_STRUGGLING,) * facing.is_held, at_the_stunned=theirs.stunned)
    ocv = ocv.plus(2 * (theirs.dived < 0), "a failed Dive For Cover")
    if point:
        dcv = value("an area's DCV", point_dcv(move.metres))
    else:
        dcv = combat_value(attack.opposed_by, target, theirs, ranged=attack.ranged, facing=against)
    in_reach = not attack.ranged or ("deflection" in target.gifts and not attack.mental)
    blockable = theirs.block and in_reach and not (attack.area or point)
    block = needed(block_value(target, theirs, against).total, ocv.total) if blockable else None

    damage, classes = dice_of(attacker, move)
    force, hurts = force_of(move, damage), attack.hurts
    if hurts and not attack.area:
        classes = classes.plus(-dict(target.profile.damage_negation).get(force.against, 0), "Damage Negation")
    aim = move.aim if force.solid and not attack.area and not target.profile.no_hit_locations else None
    force = force._replace(damage=damage.plus(classes.total), aim=aim)
    guard, end = guard_of(target, force.against, doubled), end_cost(attacker.profile, move)
    only_hurts = hurts and move.maneuver.only_hurts
    return Plan(ocv, dcv, needed(ocv.total, dcv.total), block, classes, force, guard, end, point, only_hurts)
