"""What a fighter who plays itself does with a turn. Where it stands decides what it can bring to bear."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from scrounge.games.mutant_future.combat.deeds import Befall, Use
from scrounge.games.mutant_future.combat.fighter import Fighter
from scrounge.games.mutant_future.combat.tactics import Recruit, Turn, is_busy, rather_than
from scrounge.games.mutant_future.combat.weapons import Weapon, ready
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.wasteland.maps.features import Square

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.tactics import Route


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

    def attacking(self, turn: Turn) -> Decision | None:
        """How they would make these attacks now, if they can."""

    def aim(self, weapon: Weapon, before: Aim) -> Aim | None:
        """For a later blow, with no more moving."""

    def without_attacking(self) -> Decision: ...


class Supplies:
    """What is left of a fighter's shots. The table's items are up to date, and the simulator counts here instead."""

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def left(self, fighter: Fighter, weapon: Weapon) -> int | None:
        """Without reloading. None is no limit."""
        if not (item := weapon.item):
            return None
        if (left := ready(fighter, weapon)) is None:
            return 0 if self._spent[item.id] >= item.count and item.gear.thrown else None
        return left - self._spent[_store(weapon)]

    def spare(self, fighter: Fighter, weapon: Weapon) -> int:
        """What reloading would put in."""
        if not (item := weapon.item) or not item.gear.capacity or item.gear.charges:
            return 0
        if not item.gear.ammunition:
            return item.gear.capacity
        return min(item.gear.capacity, rounds_for(fighter.numbers.items, item) - self._spent[item.gear.ammunition])

    def spend(self, fighter: Fighter, weapon: Weapon) -> None:
        if weapon.item and ready(fighter, weapon) is not None:
            self._spent[_store(weapon)] += 1

    def reload(self, fighter: Fighter, weapon: Weapon) -> None:
        if item := weapon.item:
            drawn = self.spare(fighter, weapon)
            self._spent.update({item.id: -drawn, item.gear.ammunition: drawn})


def _store(weapon: Weapon) -> str:
    """Its shots are its own, unless it draws each from a quiver."""
    assert weapon.item
    gear = weapon.item.gear
    return weapon.item.id if weapon.thrown or gear.charges or gear.capacity else gear.ammunition


class Mind(NamedTuple):
    """A fighter whose turn it is."""

    recruit: Recruit
    fighter: Fighter
    supplies: Supplies
    round: int
    may_attack: bool
    enemies: Sequence[Fighter]
    alone: bool


def decide(mind: Mind, footing: Footing) -> Decision:
    recruit, fighter = mind.recruit, mind.fighter
    if fighter.effects and is_busy(fighter, mind.enemies, mind.alone):
        return Decision(otherwise="catches its breath" if "winded" in fighter.numbers.statuses else "concentrates")
    if aid := recruit.aid(fighter):
        return Decision(aid=aid)
    if fighter.hindrance or not mind.may_attack:
        return Decision(otherwise="cannot attack in this round")
    plan = recruit.plan(fighter)
    usual = next(filter(None, (_with(turn, mind, footing) for turn in plan.usual)), None)
    better = rather_than(usual.turn if usual else (), plan.costly, fighter, mind.round)
    return next(filter(None, map(footing.attacking, better)), None) or usual or footing.without_attacking()


def _with(turn: Turn, mind: Mind, footing: Footing) -> Decision | None:
    """As many of its shots as there are, after any reloading."""
    weapon = turn[0].weapon
    if (left := mind.supplies.left(mind.fighter, weapon)) is None or left > 0:
        return footing.attacking(turn[:left])
    if not ((spare := mind.supplies.spare(mind.fighter, weapon)) and (shots := footing.attacking(turn[:spare]))):
        return None
    return Decision(reload=weapon) if weapon.item and weapon.item.gear.reload else shots._replace(reload=weapon)


def reach_of(weapon: Weapon) -> int:
    """In feet. What names no range is used from close by, or from a stone's throw if it is shot or thought."""
    effect = weapon.effect
    if effect.area and (effect.area.around_user or effect.area.shape != "radius"):
        return effect.area.size
    if weapon.ranges:
        return weapon.ranges[-1]
    return 60 if effect.attack in ("missile", "mental") else effect.area.size if effect.area else 5
