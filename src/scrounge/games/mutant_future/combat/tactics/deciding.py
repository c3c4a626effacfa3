"""What a fighter who plays itself does with a turn. Where it stands decides what it can bring to bear."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from scrounge.games.mutant_future.combat.model.deeds import Befall, Use
from scrounge.games.mutant_future.combat.model.fighter import Fighter
from scrounge.games.mutant_future.combat.model.weapons import Weapon
from scrounge.games.mutant_future.combat.resolver.positions import FOOT, is_aimed, reach_of
from scrounge.games.mutant_future.combat.resolver.spoiling import finds_nothing
from scrounge.games.mutant_future.combat.tactics.plans import Planner, Turn, is_busy, rather_than
from scrounge.games.mutant_future.combat.tactics.shots import Supplies
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.rules.combat import MELEE_REACH
from scrounge.games.wasteland.maps.features import Square

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.tactics import Route

_STONES_THROW = 120


class Move(NamedTuple):
    metres: float
    way: str
    """'closer', 'behind cover'."""
    route: "Route | None" = None
    """On a map."""


class Aim(NamedTuple):
    targets: tuple[str, ...]
    at: Square | None = None
    """For an area on a map."""


class Decision(NamedTuple):
    """Its parts come in this order."""

    move: Move | None = None
    aid: Use | Befall | None = None
    reload: Weapon | None = None
    turn: Turn = ()
    aim: Aim = Aim(())
    """For the turn's first blow."""
    otherwise: str = ""
    """What they do that no rule sees: 'waits in ambush'."""
    leaves: bool = False
    """They get away."""


class Footing(Protocol):
    """Where a fighter stands, with a map or without."""

    def favoured(self, usual: Sequence[Turn]) -> Sequence[Turn]:
        """Their attacks in the order of their style. They come with the most damaging first."""

    def attacking(self, turn: Turn, *, pressing: bool = False) -> Decision | None:
        """How they would make these attacks now, if they can. One who is `pressing` would rather be in melee."""

    def aim(self, weapon: Weapon, before: Aim) -> Aim | None:
        """For a later blow, with no more moving."""

    def without_attacking(self) -> Decision: ...


class Situation(NamedTuple):
    """A fighter whose turn it is."""

    planner: Planner
    fighter: Fighter
    supplies: Supplies
    round: int
    may_attack: bool
    enemies: Sequence[Fighter]
    alone: bool


def decide(situation: Situation, footing: Footing) -> Decision:
    planner, fighter = situation.planner, situation.fighter
    if fighter.effects and is_busy(fighter, situation.enemies, situation.alone):
        return Decision(otherwise="catches its breath" if "winded" in fighter.numbers.statuses else "concentrates")
    if aid := planner.aid(fighter):
        return Decision(aid=aid)
    if fighter.hindrance or not situation.may_attack:
        return Decision(otherwise="cannot attack in this round")
    plan = planner.plan(fighter)
    usual, pressing = None, False
    for turn in footing.favoured(plan.usual):
        if usual := _with(turn, situation, footing, pressing):
            break
        pressing = pressing or (is_melee(turn) and situation.supplies.left(fighter, turn[0].weapon) != 0)
    better = rather_than(usual.turn if usual else (), plan.costly, fighter, situation.round)
    useful = (it for it in map(footing.attacking, better) if it and not _is_wasted(it, situation.enemies))
    return next(useful, None) or usual or footing.without_attacking()


def _is_wasted(decided: Decision, enemies: Sequence[Fighter]) -> bool:
    """Like draining the artifacts of one who carries none."""
    targets = [each for each in enemies if each.id in decided.aim.targets]
    effects = [source.effect for swing in decided.turn for source in swing.weapon.use.sources]
    return bool(targets and effects) and all(finds_nothing(it, who.numbers) for it in effects for who in targets)


def _with(turn: Turn, situation: Situation, footing: Footing, pressing: bool) -> Decision | None:
    """As many of its shots as there are, after any reloading."""
    weapon = turn[0].weapon
    if (left := situation.supplies.left(situation.fighter, weapon)) is None or left > 0:
        return footing.attacking(turn[:left], pressing=pressing)
    spare = situation.supplies.spare(situation.fighter, weapon)
    if not (spare and (shots := footing.attacking(turn[:spare], pressing=pressing))):
        return None
    return Decision(reload=weapon) if weapon.item and weapon.item.gear.reload else shots._replace(reload=weapon)


def is_melee(turn: Turn) -> bool:
    return any(used_from(each.weapon) <= MELEE_REACH for each in turn)


def used_from(weapon: Weapon) -> int:
    """The most feet. What names no range is a touch, unless it is shot or thought."""
    area = weapon.effect.area
    if area and (area.shape != "radius" or not is_aimed(weapon)):
        return area.size
    return reach_of(weapon) or (_STONES_THROW if weapon.effect.attack else MELEE_REACH)


def paces_of(numbers: Numbers, moved: int = 0) -> tuple[float, float]:
    """The metres that are left after so many feet: before an attack, and in place of one."""
    pace = numbers.pace
    return max(0, pace.encounter - moved) * FOOT + 0.001, max(0, pace.running - moved) * FOOT + 0.001
