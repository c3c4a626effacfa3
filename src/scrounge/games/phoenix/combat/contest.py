"""A fight for the simulator. It calls the tracker's rules, but keeps its roster in lists and says nothing."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from scrounge.dice.source import Dice
from scrounge.forecast.simulation import Bout, Side
from scrounge.games.hero.combat.activation import roll_activation
from scrounge.games.hero.combat.fighter import RECOVERING
from scrounge.games.hero.combat.health import (
    after_turn,
    conscious,
    dead,
    exert,
    hurt,
    recover,
    stop_bleeding,
    stuns,
)
from scrounge.games.hero.combat.move import Plan, plan
from scrounge.games.hero.combat.stance import READY, Stance, segment_at, start_phase, struck
from scrounge.games.hero.combat.tables import phases
from scrounge.games.hero.combat.to_hit import connect
from scrounge.games.hero.combat.wounds import can_floor, knockback, roll_hit, wound
from scrounge.games.phoenix.combat.entrants import Entrant, Kept
from scrounge.games.phoenix.combat.injuries import TURN
from scrounge.games.phoenix.rules.ammo import check_ammo, check_burst
from scrounge.games.phoenix.rules.wear import maintain, use
from scrounge.kit.clock import MINUTE

MOST_TURNS = 20
TACTICS = (
    "Everyone is within reach. Each picks a standing enemy at random and attacks until it falls, with the working "
    "weapon, power or martial strike that has the most Damage Classes, in bursts if it can; an area attack catches "
    "one. Whoever lacks the END takes a Recovery, and whoever is knocked out stays down. Nobody dodges or flees. "
    "Afterwards the losers' dying bleed to death, the winners' get first aid, and the first side makes its ammo and "
    f"maintenance rolls. After {MOST_TURNS} Turns it is a draw."
)
SPENT, DRY, STOPPED, WORN, BROKEN = COSTS = (
    "ammunition spent, in points of ammo roll and stockpile",
    "weapons run dry",
    "jams and burnouts",
    "items in worse condition",
    "gear broken",
)


class Team(NamedTuple):
    name: str
    entrants: tuple[Entrant, ...]
    surprised: bool = False


class _Gear:
    """An item's state within one fight."""

    __slots__ = ("ammo", "condition", "fired", "kept", "stopped", "used")

    def __init__(self, kept: Kept) -> None:
        self.kept, self.condition, self.ammo = kept, kept.condition, kept.ammo
        self.fired = self.used = self.stopped = False


class _Runner:
    """An entrant's state within one fight."""

    __slots__ = ("armor", "entrant", "health", "left", "side", "stable", "stance", "standing", "target", "weapons")

    def __init__(self, entrant: Entrant, side: int, surprised: bool) -> None:
        self.entrant, self.side, self.health, self.stable = entrant, side, entrant.health, entrant.stable
        self.stance = Stance(surprised=True) if surprised else READY
        self.standing = conscious(entrant.health, entrant.frame)
        self.target: _Runner | None = None
        self.weapons = [_Gear(arm.kept) if arm.kept else None for arm in entrant.arms]
        self.left = [arm.uses for arm in entrant.arms]
        self.armor = [_Gear(kept) for kept in entrant.armor]


class Skirmish:
    def __init__(self, teams: Sequence[Team], knockdown: bool) -> None:
        self._teams, self._knockdown = tuple(teams), knockdown
        self._plans: dict[tuple[int, int, int, Stance], Plan] = {}
        entrants = [entrant for team in teams for entrant in team.entrants]
        order = sorted(range(len(entrants)), key=lambda place: -entrants[place].quickness)
        self._order = {
            segment: [place for place in order if segment in phases(entrants[place].speed)] for segment in range(1, 13)
        }

    @property
    def sides(self) -> list[Side]:
        return [Side(team.name, tuple(entrant.name for entrant in team.entrants)) for team in self._teams]

    def fight(self, dice: Dice) -> Bout:
        roster = [
            _Runner(entrant, side, team.surprised) for side, team in enumerate(self._teams) for entrant in team.entrants
        ]
        seconds = self._play(roster, dice)
        standing = {runner.side for runner in roster if runner.standing}
        for runner in roster:
            medics = [each.entrant.paramedics for each in roster if each.standing and each.side == runner.side]
            _bleed_out(runner, max(medics, default=None), dice)
        return Bout(
            winner=min(standing) if len(standing) == 1 else None,
            length=ceil(seconds / TURN),
            dead=[place for place, runner in enumerate(roster) if dead(runner.health, runner.entrant.frame)],
            draw=len(standing) > 1,
            tallies=_aftermath([runner for runner in roster if runner.side == 0], dice),
        )

    def _play(self, roster: list[_Runner], dice: Dice) -> int:
        """How many seconds it takes."""
        for second in range(MOST_TURNS * TURN):
            segment = segment_at(second)
            for place in self._order[segment]:
                runner = roster[place]
                if not (second == 0 and runner.stance.surprised) and self._phase(runner, roster, dice):
                    return second + 1
            if segment == 12:
                for runner in roster:
                    frame, full_minute = runner.entrant.frame, second > 0 and second % MINUTE == 0
                    runner.health = after_turn(runner.health, frame, runner.stable, full_minute)
                    runner.standing = runner.standing and conscious(runner.health, frame)
        return MOST_TURNS * TURN

    def _phase(self, runner: _Runner, roster: list[_Runner], dice: Dice) -> bool:
        """Whether it ends the fight."""
        frame = runner.entrant.frame
        if not runner.standing:
            return False
        start, runner.stance, runner.health = start_phase(runner.stance, runner.health, frame)
        if start not in ("acts", "rises"):
            return False
        target = runner.target
        if target is None or not target.standing:
            if not (enemies := _enemies(runner, roster)):
                return True
            target = runner.target = dice.pick(enemies)
        choice = _best_arm(runner, rising=start == "rises")
        arm = runner.entrant.arms[choice]
        if arm.end > runner.health.end and start == "acts" and runner.health.end < frame.full.end:
            runner.health, runner.stance = recover(runner.health, frame), Stance(openings=(RECOVERING,))
            return False
        if _fire(runner, choice, dice):
            self._strike(runner, choice, target, dice)
        runner.health, runner.stance = exert(runner.health, arm.end, dice), arm.leaves
        runner.standing = conscious(runner.health, frame)
        someone_fell = not (runner.standing and target.standing)
        return someone_fell and len({each.side for each in roster if each.standing}) < 2

    def _strike(self, runner: _Runner, choice: int, target: _Runner, dice: Dice) -> None:
        planned, frame = self._plan(runner.entrant, choice, target), target.entrant.frame
        hits = [roll_hit(planned.force, dice) for _ in range(connect(planned.shot, dice))]
        if not hits:
            return
        stunned = False
        for hit in hits:
            stun, body = wound(hit, planned.force, planned.guard)
            target.health, target.stable = hurt(target.health, stun, body), target.stable and not body
            stunned = stunned or stuns(stun, frame)
        target.standing = conscious(target.health, frame)
        for piece in target.armor if planned.force.does_body else ():
            piece.used = True
        falls = False
        if self._knockdown and can_floor(planned.force, target.standing, target.stance.prone):
            heaviest = max(hit.body for hit in hits)
            martial = runner.entrant.arms[choice].move.maneuver.martial
            falls = knockback(heaviest, planned.force.damage.killing or martial, dice) > 0
        target.stance = struck(target.stance, target.standing, stunned, falls)

    def _plan(self, attacker: Entrant, choice: int, target: _Runner) -> Plan:
        key = (attacker.kind, choice, target.entrant.kind, target.stance)
        if key not in self._plans:
            fighter = target.entrant.fighter
            fighter = fighter.under(*target.stance.modifiers(awake=True))
            self._plans[key] = plan(attacker.fighter, attacker.arms[choice].move, fighter)
        return self._plans[key]


def _enemies(runner: _Runner, roster: list[_Runner]) -> list[_Runner]:
    return [each for each in roster if each.standing and each.side != runner.side]


def _best_arm(runner: _Runner, rising: bool) -> int:
    """Bare hands come last, and never fail."""
    return next(
        choice
        for choice, (arm, gear) in enumerate(zip(runner.entrant.arms, runner.weapons, strict=True))
        if runner.left[choice] != 0 and not (gear and gear.stopped) and not (rising and arm.full_phase)
    )


def _fire(runner: _Runner, choice: int, dice: Dice) -> bool:
    arm = runner.entrant.arms[choice]
    if gear := runner.weapons[choice]:
        works, gear.stopped, (gear.condition, *_) = use(gear.condition, dice)
        gear.used = True
        if not works:
            return False
        gear.fired = not gear.ammo.dry
        if gear.fired and arm.move.shots > 1:
            gear.ammo = check_burst(gear.ammo, dice)
    runner.left[choice] -= 1
    if not arm.power:
        return True
    works, stops = roll_activation(arm.power.activation, arm.power.failing, dice)
    if stops:
        runner.left[choice] = 0
    return works


def _bleed_out(runner: _Runner, paramedics: int | None, dice: Dice) -> None:
    """A try at first aid each Turn, if anyone is left to give it."""
    frame = runner.entrant.frame
    while runner.health.body <= 0 and frame.bleeds and not runner.stable and not dead(runner.health, frame):
        runner.stable = paramedics is not None and stop_bleeding(paramedics, runner.health.body, dice)
        runner.health = after_turn(runner.health, frame, runner.stable, full_minute=False)


def _aftermath(side: list[_Runner], dice: Dice) -> Counter[str]:
    """An owner with a choice of conditions takes the first."""
    costs = Counter(dict.fromkeys(COSTS, 0))
    for gear in (gear for runner in side for gear in (*runner.weapons, *runner.armor) if gear and gear.used):
        kept = gear.kept
        if gear.fired:
            ammo = check_ammo(gear.ammo, kept.recovery, dice)
            costs[SPENT] += sum(kept.ammo) - sum(ammo)
            costs[DRY] += ammo.dry
        if (kept.wears or gear.stopped) and not gear.condition.broken:
            gear.condition = maintain(gear.condition, kept.upkeep, kept.is_armor, dice).outcomes[0]
        costs[STOPPED] += gear.stopped
        costs[WORN] += gear.condition != kept.condition
        costs[BROKEN] += gear.condition.broken
    return costs
