"""An attack as it is typed: who, with what and how, and whether the rules allow it."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from scrounge.errors import Refusal
from scrounge.games.hero.combat.fighter import Fighter, Modifier
from scrounge.games.hero.combat.move import Move, Plan, movable_levels, plan
from scrounge.games.hero.combat.tables import Maneuver, aims, maneuver_named, tables
from scrounge.games.phoenix.combat.arms import BARE_HANDS, Weapon, carried, fighter_of, usual_aim, weapons_of
from scrounge.games.phoenix.combat.records import Combatant, combatant, tangle_on
from scrounge.games.phoenix.figures import armor_of, burden_of
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.effects import hindrance
from scrounge.kit.commands import Command
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.world import World
from scrounge.names import counted, match

SET = Modifier("Set", ocv=maneuver_named("set").ocv)
REACH = 3
"""Metres within which a hand weapon strikes."""


def known_maneuvers(character: Character) -> list[Maneuver]:
    return [each for each in tables().maneuvers if not each.martial or each.id in character.profile.maneuvers]


def _attack_maneuvers(world: World) -> list[str]:
    learned = {each.name for character in world.party(Character) for each in known_maneuvers(character)}
    return [each.name for each in tables().maneuvers if each.attacks and (not each.martial or each.name in learned)]


class Declared(NamedTuple):
    attacker: Character
    state: Combatant
    weapon: Weapon
    move: Move
    targets: tuple[Character, ...]

    def fighter(self, world: World) -> Fighter:
        fighter = fighter_of(world, self.attacker)
        return fighter.under(SET) if self.state.set else fighter

    def against(self, world: World, target: Character) -> Plan:
        return plan(self.fighter(world), self.move, fighter_of(world, target))

    def volleys(self) -> list[tuple[Character, ...]]:
        """Who is attacked by each roll."""
        if self.move.attack.area:
            return [self.targets] * self.move.attacks
        return [(self.targets[n % len(self.targets)],) for n in range(self.move.attacks)]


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

    def declared(self, world: World) -> Declared:
        attacker, maneuver = world.get(Character, self.who), maneuver_named(self.maneuver)
        if not maneuver.attacks:
            raise Refusal(f"{maneuver.name} is not an attack. Use the maneuver command.", field="maneuver")
        state = combatant(world, attacker.id)
        weapon = self._weapon(world, attacker, state, maneuver)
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
            velocity=self.velocity or (running(world, attacker) if maneuver.charges else 0),
            cover=self.cover,
            modifier=self.modifier,
            aim=match(self.aim, aims(), "location", lambda aim: aim.name) if self.aim else usual_aim(world),
            attacks=attacks,
            dcv_levels=self.dcv_levels,
            damage_levels=self.damage_levels,
            braced=state.braced,
        )
        return Declared(attacker, state, weapon, move, tuple(world.get(Character, id) for id in self.target))

    def _weapon(self, world: World, attacker: Character, state: Combatant, maneuver: Maneuver) -> Weapon:
        weapons = weapons_of(attacker.profile, carried(world, attacker))
        if self.with_:
            # Of two alike, as with a pair of pistols, the one that works is meant.
            distinct = {each.attack.name: each for each in sorted(weapons, key=lambda each: not each.unfit)}
            by_id = next((each for each in weapons if each.key == self.with_), None)
            return by_id or match(self.with_, distinct.values(), "weapon", lambda each: each.attack.name)
        if maneuver.bare_handed:
            return BARE_HANDS
        fit = [
            each
            for each in weapons
            if not each.unfit
            and attacker.can_use(each.power)
            and (maneuver.ranged or not each.attack.ranged)
            and self.range <= (each.attack.range or REACH)
            and (each.attack.autofire > 1 or not self.burst)
        ]
        usual = [each for each in fit if each.key == state.weapon] + [each for each in fit if not each.attack.area]
        return next(iter(usual or fit or weapons))


def running(world: World, character: Character) -> int:
    base = character.profile.characteristics.Running
    return armor_of(carried(world, character)).running(base, burden_of(world, character).metres)


def objections(world: World, declared: Declared) -> Iterator[str]:
    """What the rules have against it. None of it depends on a target's secrets."""
    attacker, state, weapon, move, targets = declared
    name, attack, maneuver = attacker.name, move.attack, move.maneuver
    if maneuver not in known_maneuvers(attacker):
        yield f"{name} has not learned {maneuver.name}."
    if attack.ranged and not maneuver.ranged:
        yield f"{maneuver.name} is done hand to hand, not with {attack.name}."
    if not attack.mental and move.metres > (attack.range or REACH):
        yield f"{attack.name} reaches {attack.range or REACH} m, not {move.metres}."
    if maneuver.after_block and not state.counter:
        yield f"{maneuver.name} must follow a Block."
    if move.dcv_levels + move.damage_levels > (levels := movable_levels(attacker.profile, move)):
        yield f"{name} has {counted(levels, 'skill level')} that can go to DCV or damage with {attack.name}."
    if move.aim and not usual_aim(world):
        yield "Hit locations are not in play, so there is nothing to aim for."
    if any(target.id == attacker.id for target in targets) and not attack.area:
        yield f"{name} is both the attacker and the target."
    if (grabber := world.record(state.stance.grabbed_by)) and any(target.id != grabber.id for target in targets):
        yield f"{name} is grabbed, and can attack only {grabber.name}."
    if tangle_on(world, attacker.id) and not attack.mental:
        yield f"{name} is entangled, and must Escape first."
    # Said before any die falls, since whether its weapon works first may be a secret.
    if (power := weapon.power) and power.id in attacker.powers_stopped:
        yield f"{power.name} has stopped, and needs until tomorrow."
    elif power and power.charges and (left := attacker.charges_left(power)) < move.shots:
        yield f"{power.name} has {counted(left, 'charge')} left."
    slow = weapon.item and not weapon.item.seen and hindrance(weapon.item.wear, armor=False).full_phase
    if state.half_spent and (slow or maneuver.cumulative):
        yield f"{attack.name if slow else maneuver.name} takes a Full Phase, and {name} has only half of one left."
