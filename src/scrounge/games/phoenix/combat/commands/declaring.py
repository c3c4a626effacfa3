"""An attack as it is typed: who, with what and how, and whether the rules allow it."""

from collections.abc import Iterator
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.hero.combat.move import Move, known_maneuvers, movable_levels
from scrounge.games.hero.combat.tables import Maneuver, aims, maneuver_named, tables
from scrounge.games.phoenix.combat.arms import fighter_of, takes_full_phase, usual_aim, weapons_of
from scrounge.games.phoenix.combat.deeds import Strike
from scrounge.games.phoenix.combat.fighter import BARE_HANDS, Fighter, Weapon
from scrounge.games.phoenix.combat.powers import is_ready
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.charges import charges_left, has_stopped
from scrounge.kit.commands import Command
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.world import World
from scrounge.names import counted, match

REACH = 3
"""Metres within which a hand weapon strikes."""


def _attack_maneuvers(world: World) -> list[str]:
    learned = {each.name for character in world.party(Character) for each in known_maneuvers(character.profile)}
    return [each.name for each in tables().maneuvers if each.attacks and (not each.martial or each.name in learned)]


class Declaration(Command, frozen=True, kw_only=True):
    """The fields that an attack and its forecast share."""

    who: Annotated[str, Ask("The attacker", arg=True, pick=Character, where=active, own=True)]
    target: Annotated[
        tuple[str, ...], Ask("Who is attacked; several for an area", arg=True, pick=Character, where=active)
    ]
    with_: Annotated[str, Ask("A weapon, a power or Unarmed; the last one used, or the best, unless given")] = ""
    maneuver: Annotated[str, Ask("A standard or martial maneuver", suggest=_attack_maneuvers)] = "Strike"
    range: Annotated[int, Ask("In metres", low=0, high=100_000)] = 0
    cover: Annotated[int, Ask("OCV lost to cover, such as 2 for half of the body", low=0, high=20)] = 0
    modifier: Annotated[int, Ask("Any other change to OCV", low=-50, high=50, gm=True)] = 0
    burst: Annotated[bool, Ask("Fire on autofire")] = False
    aim: Annotated[str, Ask("A location or a placed shot", suggest=lambda world: [aim.name for aim in aims()])] = ""
    attacks: Annotated[int, Ask("How many, in a Multiple Attack", low=1, high=20)] = 1
    velocity: Annotated[int, Ask("Metres moved, for a Move By, a Move Through or a throw", low=0, high=300)] = 0
    dcv_levels: Annotated[int, Ask("Skill levels put on DCV", label="DCV levels", low=0, high=50)] = 0
    damage_levels: Annotated[int, Ask("Skill levels put on damage, two for a Damage Class", low=0, high=50)] = 0

    def declared(self, world: World) -> Strike:
        attacker, maneuver = world.get(Character, self.who), maneuver_named(self.maneuver)
        if not maneuver.attacks:
            raise Refusal(f"{maneuver.name} is not an attack. Use the maneuver command.", field="maneuver")
        fighter = fighter_of(world, attacker)
        weapon = self._weapon(weapons_of(attacker.profile, on_person(world, attacker)), fighter, maneuver, world.clock)
        attack = weapon.attack
        if self.burst and attack.autofire < 2:
            raise Refusal(f"{attack.name} has no autofire.", field="burst")
        attacks = self.attacks if attack.area else max(self.attacks, len(self.target))
        if attacks > 1 and maneuver.id == "strike":
            maneuver = maneuver_named("multiple-attack")
        if attacks > 1 and not maneuver.repeats:
            raise Refusal(f"{maneuver.name} is one attack on one target.", field="target")
        move = Move(
            attack,
            maneuver,
            shots=attack.autofire if self.burst else 1,
            metres=self.range,
            velocity=self.velocity or (fighter.running if maneuver.charges else 0),
            cover=self.cover,
            modifier=self.modifier,
            aim=match(self.aim, aims(), "location", lambda aim: aim.name) if self.aim else usual_aim(world),
            attacks=attacks,
            dcv_levels=self.dcv_levels,
            damage_levels=self.damage_levels,
        )
        return Strike(attacker.id, tuple(self.target), weapon=weapon, move=move)

    def _weapon(self, weapons: list[Weapon], fighter: Fighter, maneuver: Maneuver, clock: int) -> Weapon:
        ready = [each for each in weapons if is_ready(fighter, each, 1, clock)]
        if self.with_:
            # Of two alike, as with a pair of pistols, the one that works is meant.
            distinct = {each.attack.name: each for each in (*weapons, *ready)}
            by_id = next((each for each in weapons if each.key == self.with_), None)
            return by_id or match(self.with_, distinct.values(), "weapon", lambda each: each.attack.name)
        if maneuver.bare_handed:
            return BARE_HANDS
        fit = [
            each
            for each in ready
            if (maneuver.ranged or not each.attack.ranged)
            and self.range <= (each.attack.range or REACH)
            and (each.attack.autofire > 1 or not self.burst)
        ]
        usual = [each for each in fit if each.key == fighter.weapon] + [each for each in fit if not each.attack.area]
        return next(iter(usual or fit or weapons))


def objections(world: World, name: str, fighter: Fighter, strike: Strike) -> Iterator[str]:
    """What the rules have against it. None of it depends on a target's secrets."""
    weapon, move, targets = strike.weapon, strike.move, strike.targets
    attack, maneuver = move.attack, move.maneuver
    if maneuver not in known_maneuvers(fighter.profile):
        yield f"{name} has not learned {maneuver.name}."
    if attack.ranged and not maneuver.ranged:
        yield f"{maneuver.name} is done hand to hand, not with {attack.name}."
    if not attack.mental and move.metres > (attack.range or REACH):
        yield f"{attack.name} reaches {attack.range or REACH} m, not {move.metres}."
    if maneuver.after_block and not fighter.stance.counter:
        yield f"{maneuver.name} must follow a Block."
    if move.dcv_levels + move.damage_levels > (levels := movable_levels(fighter.profile, move)):
        yield f"{name} has {counted(levels, 'skill level')} that can go to DCV or damage with {attack.name}."
    if move.aim and not usual_aim(world):
        yield "Hit locations are not in play, so there is nothing to aim for."
    if fighter.id in targets and not attack.area:
        yield f"{name} is both the attacker and the target."
    if (grabber := world.record(fighter.stance.grabbed_by)) and set(targets) != {grabber.id}:
        yield f"{name} is grabbed, and can attack only {grabber.name}."
    if fighter.tangle and not attack.mental:
        yield f"{name} is entangled, and must Escape first."
    yield from objections_to_power(name, fighter, weapon, move.shots, world.clock)
    if fighter.half_spent and ((slow := takes_full_phase(weapon)) or maneuver.cumulative):
        yield f"{attack.name if slow else maneuver.name} takes a Full Phase, and {name} has only half of one left."


def objections_to_power(name: str, fighter: Fighter, weapon: Weapon, shots: int, clock: int) -> Iterator[str]:
    if power := weapon.power:
        if has_stopped(fighter.used, power, clock):
            yield f"{power.name} has stopped, and needs until tomorrow."
        elif power.charges and (left := charges_left(fighter.used, power, clock)) < shots:
            yield f"{power.name} has {counted(left, 'charge')} left."
        if power.focus and not weapon.item:
            yield f"{name} does not have {power.focus} at hand."
