"""An attack as it is typed: who, with what and how."""

from math import ceil
from typing import Annotated, Literal

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.contests import STEPS, Intent, mental_power
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.combat.geometry import cover_penalty
from scrounge.games.hero.combat.move import Move, known_maneuvers
from scrounge.games.hero.combat.tables import Maneuver, aims, maneuver_named, tables
from scrounge.games.hero.combat.things import Material, materials
from scrounge.games.phoenix.combat.model.deeds import Spot, Strike
from scrounge.games.phoenix.combat.model.fighter import BARE_HANDS, Fighter, Weapon
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.resolver.minds import usual_intent
from scrounge.games.phoenix.combat.resolver.positions import WHOLLY, from_spot, reach_of
from scrounge.games.phoenix.combat.resolver.powers import is_ready
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of, usual_aim
from scrounge.games.phoenix.combat.tracker.measuring import At, measured, run_up
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.spacing import between, is_mapped
from scrounge.kit.commands import Command
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.world import World
from scrounge.names import match


def material_names(world: World) -> list[str]:
    return [each.name for each in materials()]


def picked_material(name: str) -> Material:
    return match(name, materials(), "door or wall", lambda each: each.name)


def _attack_maneuvers(world: World) -> list[str]:
    learned = {each.name for character in world.party(Character) for each in known_maneuvers(character.profile)}
    return [each.name for each in tables().maneuvers if each.attacks and (not each.martial or each.name in learned)]


class Declaration(Command, frozen=True, kw_only=True):
    """The fields that an attack and its forecast share."""

    who: Annotated[str, Ask("The attacker", arg=True, pick=Character, where=active, own=True)]
    target: Annotated[
        tuple[str, ...], Ask("Who is attacked; several for an area", arg=True, pick=Character, where=active)
    ] = ()
    with_: Annotated[str, Ask("A weapon, a power or Unarmed; the last one used, or the best, unless given")] = ""
    maneuver: Annotated[str, Ask("A standard or martial maneuver", suggest=_attack_maneuvers)] = "Strike"
    at: At = ""
    range: Annotated[
        int | None, Ask("In metres; as the map or the last shot has it, unless given", low=0, high=100_000)
    ] = None
    cover: Annotated[int | None, Ask("OCV lost to cover, such as 2 for half of the body", low=0, high=20)] = None
    modifier: Annotated[int, Ask("Any other change to OCV", low=-50, high=50, gm=True)] = 0
    burst: Annotated[bool, Ask("Fire on autofire")] = False
    aim: Annotated[str, Ask("A location or a placed shot", suggest=lambda world: [aim.name for aim in aims()])] = ""
    attacks: Annotated[int, Ask("How many, in a Multiple Attack", low=1, high=20)] = 1
    velocity: Annotated[int, Ask("Metres moved, for a Move By, a Move Through or a throw", low=0, high=300)] = 0
    dcv_levels: Annotated[int, Ask("Skill levels put on DCV", label="DCV levels", low=0, high=50)] = 0
    damage_levels: Annotated[int, Ask("Skill levels put on damage, two for a Damage Class", low=0, high=50)] = 0
    concealed: Annotated[int | None, Ask("Per cent of the target that is behind cover", low=0, high=100)] = None
    apart: Annotated[tuple[int, ...], Ask("Each target's metres from the centre of an area", low=0, high=10_000)] = ()
    backdrop: Annotated[str, Ask("A wall that knockback would end in", suggest=material_names, gm=True)] = ""
    areas: Annotated[int, Ask("How many of 2 m that Suppression Fire sweeps", low=1, high=20)] = 1
    level: Annotated[int | None, Ask("Of a mental power: 0, 10, 20 or 30 over EGO", low=0, high=30)] = None
    order: Annotated[str, Ask("What they are made to do or see, if not the level's usual")] = ""
    complication: Annotated[
        Literal["none", "agrees", "conflicts"], Ask("One of the target's: 10 easier or harder", gm=True)
    ] = "none"
    memory: Annotated[Literal["kept", "forgotten", "as real"], Ask("+10 to be forgotten, +20 to seem real")] = "kept"
    harms: Annotated[bool, Ask("The illusion is of an attack")] = False
    keep_up: Annotated[bool, Ask("Pay its END each Phase, so that Breakout rolls get no easier")] = False

    def declared(self, world: World) -> Strike:
        """With what the positions make of it. For a charge, that is as it will be after its run."""
        strike = self._typed(world)
        given = {
            "range": self.range is not None,
            "cover": self.cover is not None or self.concealed is not None,
            "velocity": self.velocity,
            "targets": self.apart or len(self.target) > (not self.at),
        }
        if not (strike.move.attack.ranged or self.at) and not is_mapped(world, self.who, *self.target):
            # With no map, whoever strikes a blow is taken to have closed in.
            return strike
        told = [name for name, typed in given.items() if typed]
        strike = measured(world, strike, self.at, told)
        path, metres = self.charge(world)
        if path:
            velocity = (
                strike.move.velocity if self.velocity and world.seat.is_gm else strike.move.velocity + ceil(metres)
            )
            return from_spot(replace(strike, move=strike.move._replace(velocity=velocity)), Spot(0))
        return strike

    def charge(self, world: World) -> tuple[list[Square], float]:
        """On a map a Move By or the like makes its own run, if what is left of the Phase allows it."""
        mapped = len(self.target) == 1 and is_mapped(world, self.who, *self.target)
        if not (maneuver_named(self.maneuver).charges and mapped) or (self.range is not None and world.seat.is_gm):
            return [], 0
        who = world.get(Character, self.who)
        fighter, (path, metres) = fighter_of(world, who), run_up(world, who, self.target[0])
        is_free = not fighter.is_held and (fighter.walked or not fighter.half_spent)
        return (path, metres) if is_free and fighter.walked + metres <= fighter.stride else ([], 0)

    def _typed(self, world: World) -> Strike:
        if not (self.target or self.at):
            raise Refusal("Target is needed.", field="target")
        attacker, maneuver = world.get(Character, self.who), maneuver_named(self.maneuver)
        if not maneuver.attacks:
            raise Refusal(f"{maneuver.name} is not an attack. Use the maneuver command.", field="maneuver")
        fighter = fighter_of(world, attacker)
        weapon = self._weapon(weapons_of(attacker.profile, on_person(world, attacker)), fighter, maneuver, world)
        attack = weapon.attack
        if self.burst and attack.autofire < 2:
            raise Refusal(f"{attack.name} has no autofire.", field="burst")
        if maneuver.does == "suppress" and attack.autofire < 2:
            raise Refusal(f"Suppression Fire needs autofire, and {attack.name} has none.", field="with_")
        spreads = attack.area or attack.at_a_point or maneuver.does == "suppress"
        if self.at and not spreads:
            raise Refusal(f"{attack.name} is aimed at someone, and not at a square.", field="at")
        if self.at and maneuver.does not in ("damage", "suppress"):
            raise Refusal(f"{maneuver.name} is done to someone, and not to a square.", field="at")
        attacks = self.attacks if spreads else max(self.attacks, len(self.target))
        if self.apart and (not attack.area or len(self.apart) != len(self.target)):
            raise Refusal("Give one distance for each target, and only for an attack with an area.", field="apart")
        if attacks > 1 and maneuver.id == "strike":
            maneuver = maneuver_named("multiple-attack")
        if attacks > 1 and not maneuver.repeats:
            raise Refusal(f"{maneuver.name} is one attack on one target.", field="target")
        move = Move(
            attack,
            maneuver,
            shots=attack.autofire if self.burst else 1,
            metres=self.range or 0,
            velocity=self.velocity or (fighter.running if maneuver.charges else 0),
            cover=self.cover or cover_penalty(self.concealed or 0),
            modifier=self.modifier,
            aim=match(self.aim, aims(), "location", lambda aim: aim.name) if self.aim else usual_aim(world),
            attacks=attacks,
            dcv_levels=self.dcv_levels,
            damage_levels=self.damage_levels,
        )
        return Strike(
            attacker.id,
            tuple(self.target),
            weapon=weapon,
            move=move,
            apart=tuple(self.apart),
            hidden=min(self.concealed or 0, WHOLLY - 1),
            backdrop=picked_material(self.backdrop) if self.backdrop else None,
            intent=self._intent(attack),
            areas=self.areas,
        )

    def _intent(self, attack: Attack) -> Intent | None:
        if attack.effect != "mental power":
            if self.level is not None or self.order or self.harms or self.keep_up:
                raise Refusal(f"{attack.name} is no mental power, so it has no level or order.", field="level")
            return None
        usual = usual_intent(attack, read_damage(attack.damage or "0d6"))
        if (level := usual.level if self.level is None else self.level) not in STEPS:
            raise Refusal("A mental power's level is 0, 10, 20 or 30.", field="level")
        if self.harms and (mental_power(attack.subject) != "mental illusions" or not level):
            raise Refusal("Only Mental Illusions can harm: STUN at level 10, and BODY at 20.", field="harms")
        complication = {"none": 0, "agrees": -10, "conflicts": 10}[self.complication]
        memory = {"kept": 0, "forgotten": 10, "as real": 20}[self.memory]
        harms = self.harms or (usual.harms and self.level is None and not self.order)
        return Intent(level, " ".join(self.order.split())[:200].rstrip("."), complication, memory, harms, self.keep_up)

    def _weapon(self, weapons: list[Weapon], fighter: Fighter, maneuver: Maneuver, world: World) -> Weapon:
        ready = [each for each in weapons if is_ready(fighter, each, 1, world.clock)]
        if self.with_:
            # Of two alike, as with a pair of pistols, the one that works is meant.
            distinct = {each.attack.name: each for each in (*weapons, *ready)}
            by_id = next((each for each in weapons if each.key == self.with_), None)
            return by_id or match(self.with_, distinct.values(), "weapon", lambda each: each.attack.name)
        if self.at and maneuver.does != "suppress":
            weapons = [each for each in weapons if each.attack.area] or weapons
        line = between(world, self.who, self.target[0]) if self.target and maneuver.ranged else None
        metres = self.range if self.range is not None else int(line.metres) if line and not line.adjacent else 0
        return usual_weapon(weapons, fighter, maneuver, world.clock, metres, self.burst)


def usual_weapon(
    weapons: list[Weapon], fighter: Fighter, maneuver: Maneuver, clock: int, metres: int = 0, burst: bool = False
) -> Weapon:
    """The last one used, or else the best, of those that suit."""
    ready = [each for each in weapons if is_ready(fighter, each, 1, clock)]
    if maneuver.needs_hold and not fighter.stance.grabbing:
        return next((each for each in weapons if each.attack.effect == "telekinesis"), BARE_HANDS)
    if maneuver.bare_handed:
        return BARE_HANDS
    fit = [
        each
        for each in ready
        if (maneuver.ranged or not each.attack.ranged)
        and metres <= reach_of(fighter, each.attack)
        and (each.attack.autofire > 1 or not (burst or maneuver.does == "suppress"))
        and not (each.attack.helps or each.attack.placed)
    ]
    usual = [each for each in fit if each.key == fighter.weapon] + [each for each in fit if not each.attack.area]
    return next(iter(usual or fit or weapons))
