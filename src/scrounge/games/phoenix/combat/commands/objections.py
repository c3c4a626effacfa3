"""What the rules have against an attack or a power. The GM may overrule each objection."""

from collections.abc import Iterator

from scrounge.games.hero.combat.contests import LEVELS, STEPS
from scrounge.games.hero.combat.move import known_maneuvers, movable_levels, suits_style
from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.model.deeds import Strike
from scrounge.games.phoenix.combat.model.fighter import Fighter, Weapon
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.model.weapons import takes_full_phase
from scrounge.games.phoenix.combat.resolver.positions import out_of_reach
from scrounge.games.phoenix.combat.resolver.powers import linked_to, started_by
from scrounge.games.phoenix.combat.resolver.striking import follows_at_once
from scrounge.games.phoenix.combat.tracker.fighters import usual_aim
from scrounge.games.phoenix.figures import light_of
from scrounge.games.phoenix.rules.charges import charges_left, has_stopped, readied_in
from scrounge.games.phoenix.rules.circumstances import circumstances
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.kit.clock import duration
from scrounge.kit.world import World
from scrounge.names import counted


def objections_to_power(world: World, name: str, fighter: Fighter, weapon: Weapon, shots: int = 1) -> Iterator[str]:
    power, on = weapon.power, fighter.figures.effects
    if power is None:
        return
    if has_stopped(fighter.used, power, world.clock):
        yield f"{power.name} has stopped, and needs until tomorrow."
    elif power.charges and (left := charges_left(fighter.used, power, world.clock)) < shots:
        yield f"{power.name} has {counted(left, 'charge')} left."
    if power.focus and not weapon.item:
        yield f"{name} does not have {power.focus} at hand."
    for other in fighter.profile.powers:
        if (
            other.id != power.id
            and (other.limits.lockout or power.limits.lockout)
            and started_by(on, fighter.id, other)
        ):
            yield f"{power.name} cannot be used while {other.name} is on."
    if (partner := linked_to(power, fighter.traits)) and partner.name not in (each.name for each in on):
        yield f"{power.name} works only while {partner.name} is on."
    yield from _limits_unmet(world, name, fighter, power)


def _limits_unmet(world: World, name: str, fighter: Fighter, power: Power) -> Iterator[str]:
    limits, fighting = power.limits, bool(world.one(Fight))
    held = statuses((*fighter.figures.effects, *fighter.stance.in_force))
    if limits.hands and {"grabbed", "entangled"} & set(held):
        yield f"{power.name} needs a free hand, and {name} is held."
    if limits.voice and "in-silence" in held:
        yield f"{power.name} needs words to be heard, and {name} is in silence."
    if limits.involuntary and not world.seat.is_gm:
        yield f"{name} has no control over {power.name}: the GM says when it works."
    full = fighter.figures.frame.full.body
    if limits.only and limits.only not in circumstances(
        world.clock, fighting, light_of(world), fighter.health.body, full
    ):
        yield f"{power.name} works only {WORDS.circumstances[limits.only]}."
    if fighting and limits.seconds and (wait := readied_in(fighter.used, power, world.clock)) != 0:
        yield f"{power.name} is ready in {duration(wait)}." if wait else f"{power.name} must be got ready first."
    elif fighting and limits.full_phase and not limits.seconds and fighter.half_spent:
        yield f"{power.name} takes a Full Phase, and {name} has only half of one left."


def objections(world: World, name: str, fighter: Fighter, strike: Strike) -> Iterator[str]:
    """What the rules have against it. None of it depends on a target's secrets."""
    weapon, move, targets = strike.weapon, strike.move, strike.targets
    attack, maneuver = move.attack, move.maneuver
    if maneuver not in known_maneuvers(fighter.profile):
        yield f"{name} has not learned {maneuver.name}."
    if not suits_style(fighter.profile, move):
        yield f"{name} has no Weapon Element for {attack.name}."
    if attack.ranged and not maneuver.ranged and attack.effect != "telekinesis":
        yield f"{maneuver.name} is done hand to hand, not with {attack.name}."
    if not (follows_at_once(fighter, strike) or maneuver.needs_hold) and (why := out_of_reach(fighter, strike)):
        yield why
    if maneuver.after_block and not fighter.stance.counter:
        yield f"{maneuver.name} must follow a Block."
    if move.dcv_levels + move.damage_levels > (levels := movable_levels(fighter.profile, move)):
        yield f"{name} has {counted(levels, 'skill level')} that can go to DCV or damage with {attack.name}."
    if move.aim and not usual_aim(world):
        yield "Hit locations are not in play, so there is nothing to aim for."
    if fighter.id in targets and not (attack.area or attack.at_a_point or attack.helps):
        yield f"{name} is both the attacker and the target."
    yield from _hindrances(world, name, fighter, strike)
    yield from objections_to_power(world, name, fighter, weapon, move.shots)
    many = maneuver.cumulative and "rapid-attack" not in fighter.profile.knacks
    if fighter.half_spent and not follows_at_once(fighter, strike) and ((slow := takes_full_phase(weapon)) or many):
        yield f"{attack.name if slow else maneuver.name} takes a Full Phase, and {name} has only half of one left."


def _hindrances(world: World, name: str, fighter: Fighter, strike: Strike) -> Iterator[str]:
    """From the state that they are in."""
    attack, maneuver, fight = strike.move.attack, strike.move.maneuver, world.one(Fight) or Fight()
    if maneuver.needs_hold and any(fight.of(id).stance.grabbed_by != fighter.id for id in strike.targets):
        yield f"{maneuver.name} is done to someone whom {name} has grabbed."
    if fighter.tangle and not (attack.mental or attack.helps or attack.effect == "telekinesis"):
        yield f"{name} is entangled, and must Escape first."
    if attack.helps:
        return
    if "reeling" in fighter.figures.statuses:
        yield f"{name} is reeling with pain, and cannot attack in this Phase."
    if "desolid" in fighter.figures.statuses and not attack.mental:
        yield f"{name} is intangible, and can touch nobody."
    for hold in fighter.sways:
        if hold.power == "mind control" and hold.level and not hold.wording:
            masters = [id for id in strike.targets if fight.of(id).side == fight.of(hold.by).side]
            if hold.by in strike.targets or (masters and hold.level == STEPS[-1]):
                yield f"{name} is made to {LEVELS[hold.power][hold.level // 10]}."
