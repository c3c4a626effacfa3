"""Combat values and defenses, worked out from a profile, what is in force on it, and a stance."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from scrounge.games.hero.combat.attack import Against
from scrounge.games.hero.combat.geometry import AREA_DCV
from scrounge.games.hero.combat.health import Frame, frame_of
from scrounge.games.hero.combat.move import UNARMED, Move, damage_of, end_cost, levels_for, range_steps, skill_steps
from scrounge.games.hero.combat.tables import ANYWHERE, maneuver_named, phases
from scrounge.games.hero.combat.to_hit import Value, needed, value
from scrounge.games.hero.combat.wounds import Force, Guard
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.rules.vocabulary import WORDS, under
from scrounge.games.wasteland.effects.effect import Resist, Status
from scrounge.games.wasteland.effects.in_force import InForce, every, figure, is_helpless


class Stance(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """How someone stands, until their next Phase or a blow changes it."""

    out: bool = False
    stunned: bool = False
    prone: bool = False
    surprised: bool = False
    aborted: bool = False
    grabbed_by: str = ""
    grip: int = 0
    """The STR that holds them."""
    openings: tuple[InForce, ...] = ()
    """What their last action left them with."""
    set: bool = False
    braced: bool = False
    block: str = ""
    """The maneuver that they Block with."""
    blocked: int = 0
    """How many attacks it has stopped."""
    counter: bool = False
    """They have Blocked since they last attacked."""

    @property
    def in_force(self) -> tuple[InForce, ...]:
        states = {"stunned": self.stunned, "prone": self.prone, "surprised": self.surprised, "grabbed": self.grabbed_by}
        held = ["knocked-out"] if self.out else [status for status, holds in states.items() if holds]
        return (*self.openings, InForce(source="stance", name="", does=tuple(Status(status=each) for each in held)))


class Figures(Struct, frozen=True, eq=False):
    """Only `figures_of` makes them, so that equal ones are the same one, and are quick to look up by."""

    base: Profile
    gear: tuple[InForce, ...]
    effects: tuple[InForce, ...]
    profile: Profile
    frame: Frame
    segments: tuple[int, ...]
    quickness: int
    first: int
    """The count at which they are called: EGO, if that is higher and they have a mental attack."""
    helpless: bool
    first_aid: int
    resists: tuple[tuple[str, Resist], ...]


@lru_cache(maxsize=1024)
def figures_of(base: Profile, gear: tuple[InForce, ...] = (), effects: tuple[InForce, ...] = ()) -> Figures:
    profile = under(base, gear + effects)
    has, resists = profile.characteristics, tuple(every(Resist, gear + effects, WORDS))
    quickness = has.DEX + profile.lightning_reflexes
    first = max(quickness, has.EGO * any(attack.mental for attack in profile.attacks))
    frame, helpless, aid = frame_of(profile), is_helpless(effects, WORDS), profile.roll("paramedics")
    return Figures(base, gear, effects, profile, frame, phases(has.SPD), quickness, first, helpless, aid, resists)


def combat_value(id: str, figures: Figures, stance: Stance, steps: Iterable[tuple[int, str]] = ()) -> Value:
    """Everything is added before anything is halved, and it is halved only once (P51)."""
    found = figure(id, figures.base.characteristics[id], figures.gear + stance.in_force + figures.effects, WORDS)
    source, start = found.base
    total = value(f"{id} ({source})" if source else id, start).plus_all(steps)
    total = total.plus_all((by, name) for name, by in found.added)
    for name, times in found.times:
        total = total if times in (0, 0.5) else total.plus(int(total.total * times) - total.total, name)
    if zeroed := [name for name, times in found.times if not times]:
        return total.zeroed(zeroed)
    return total.halved(name for name, times in found.times if times == 0.5)


def attack_value(figures: Figures, stance: Stance, move: Move, *, at_the_stunned: bool = False) -> Value:
    """Range, aim and cover come off after any halving. It is half as hard to aim at someone Stunned."""
    profile, mental, aim = figures.profile, move.attack.mental, move.aim or ANYWHERE
    steady = (maneuver_named("set").ocv * (stance.set and not mental), "Set")
    ocv = combat_value("OMCV" if mental else "OCV", figures, stance, [*skill_steps(profile, move), steady])
    aiming = (-(-aim.ocv // 2), f"aimed: {aim.name}, halved") if at_the_stunned else (aim.ocv, f"aimed: {aim.name}")
    return ocv.plus_all(
        [*range_steps(profile, move, stance.braced), aiming, (-move.cover, "cover"), (move.modifier, "modifier")]
    )


def block_value(figures: Figures, stance: Stance) -> Value:
    maneuver = maneuver_named(stance.block)
    levels = sum(each.count for each in levels_for(figures.profile.combat_levels, Move(UNARMED, maneuver)))
    steps = (maneuver.ocv, maneuver.name), (levels, "skill levels"), (-2 * stance.blocked, "earlier Blocks")
    return combat_value("OCV", figures, stance, steps)


def guard_of(figures: Figures, against: Against, doubled: bool = False) -> Guard:
    profile = figures.profile
    normal, resistant, hardened = {
        "PD": (profile.characteristics.PD, profile.resistant_pd, profile.hardened),
        "ED": (profile.characteristics.ED, profile.resistant_ed, profile.hardened),
        "mental": (profile.mental_defense, 0, 0),
        "power": (0, 0, 0),
        "flash": (profile.flash_defense, 0, 0),
        "none": (0, 0, 0),
    }[against]
    reduction = dict(profile.damage_reduction).get(against, 0)
    return Guard(normal, resistant, reduction, doubled, not profile.takes_no_stun, min(hardened, resistant))


class Plan(NamedTuple):
    """All that follows from an attack on one target, before any die is rolled."""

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


@lru_cache(maxsize=4096)
def plan(attacker: Figures, stance: Stance, move: Move, target: Figures, theirs: Stance, doubled: bool) -> Plan:
    attack = move.attack
    ocv = attack_value(attacker, stance, move, at_the_stunned=theirs.stunned)
    dcv = value("an area's DCV", AREA_DCV)
    if not attack.area:
        dcv = combat_value("DMCV" if attack.mental else "DCV", target, theirs)
    blockable = theirs.block and not attack.ranged and not attack.area
    block = needed(block_value(target, theirs).total, ocv.total) if blockable else None

    against = "none" if move.maneuver.no_defense else attack.against
    damage, classes = damage_of(attacker.profile, move)
    if not attack.area:
        classes = classes.plus(-dict(target.profile.damage_negation).get(against, 0), "Damage Negation")
    aim = move.aim if against in ("PD", "ED") and not attack.area and not target.profile.no_hit_locations else None
    damage = damage.plus(classes.total)
    force = Force(damage, aim, attack.armor_piercing, attack.penetrating, attack.stun_multiplier, against)
    guard, end = guard_of(target, against, doubled), end_cost(attacker.profile, move)
    return Plan(ocv, dcv, needed(ocv.total, dcv.total), block, classes, force, guard, end)
