"""Those whom the simulator fights with, and all that it need work out only once for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.forecast.remembered import MOST_KEPT, Remembered
from scrounge.forecast.simulation import Side
from scrounge.games.mutant_future.combat import sequence
from scrounge.games.mutant_future.combat.deeds import Deed
from scrounge.games.mutant_future.combat.events import Held
from scrounge.games.mutant_future.combat.fighter import Fighter
from scrounge.games.mutant_future.combat.resolve import Involved, resolve
from scrounge.games.mutant_future.combat.sequence import Unit
from scrounge.games.mutant_future.combat.tactics import Recruit, Swing, Turn
from scrounge.games.mutant_future.foes.foe import hit_point_rule

Result = tuple[Involved, list[Held]] | None
Strike = Remembered[Fighter, Result]


class Troop(NamedTuple):
    name: str
    members: tuple[tuple[str, Recruit], ...]
    """Each with their name."""
    surprised: bool | None = False
    """None is rolled."""


@dataclass(frozen=True)
class Muster:
    troops: tuple[Troop, ...]
    by_sides: bool = True

    @property
    def sides(self) -> Sequence[Side]:
        return [Side(troop.name, tuple(name for name, _ in troop.members)) for troop in self.troops]

    def __getstate__(self) -> dict[str, object]:
        return {"troops": self.troops, "by_sides": self.by_sides}

    @cached_property
    def recruits(self) -> list[Recruit]:
        return [recruit for troop in self.troops for _, recruit in troop.members]

    @cached_property
    def side_of(self) -> list[int]:
        return [side for side, troop in enumerate(self.troops) for _ in troop.members]

    @cached_property
    def members(self) -> list[list[int]]:
        return [[who for who, of in enumerate(self.side_of) if of == side] for side in range(len(self.troops))]

    @cached_property
    def hit_points(self) -> list[Callable[[Dice], int] | None]:
        return [hit_point_rule(foe) if it.fresh and (foe := it.fighter.character.foe) else None for it in self.recruits]

    @cached_property
    def routines(self) -> list[list[list[tuple[Swing, Strike]]]]:
        """What each does in every turn while under no effect, if that never changes: in their own time, and at once."""
        plans = (each.plan(structs.replace(each.fighter, effects=())) for each in self.recruits)
        fixed = [turns[0] if len(turns) == 1 and not (costly or self.has_triggers) else () for costly, turns in plans]
        return [[self.striking(turn, at_once) for turn in fixed] for at_once in (False, True)]

    @cached_property
    def has_triggers(self) -> bool:
        return any(each.fighter.body.triggers for each in self.recruits)

    @cached_property
    def can_break(self) -> bool:
        return any(each.fighter.numbers.morale for each in self.recruits)

    @cached_property
    def harmless(self) -> bool:
        turns = (turn for each in self.recruits for turns in each.plan(each.fighter) for turn in turns)
        return not (self.has_triggers or any(swing.weapon.effect.does for turn in turns for swing in turn))

    @cached_property
    def resolver(self) -> Remembered[tuple[Deed, Involved], Result]:
        return Remembered(lambda asked, dice: _resolved(self._alike, *asked, dice))

    def striking(self, turn: Turn, at_once: bool) -> list[tuple[Swing, Strike]]:
        """Each swing, with what it does to any one target."""
        return [(swing, self.strike(swing.uses[at_once], swing.doer)) for swing in turn]

    @cached_property
    def strike(self) -> Callable[[Deed, Fighter], Strike]:
        @cache
        def strike(deed: Deed, doer: Fighter) -> Strike:
            return Remembered(lambda target, dice: _resolved(self._alike, deed, (doer, target), dice))

        return strike

    @cached_property
    def _alike(self) -> dict[Fighter, Fighter]:
        return {}

    @cached_property
    def initiative(self) -> Remembered[tuple[Unit[int, int], ...], tuple[tuple[int, list[Unit[int, int]]], ...]]:
        """By sides, it can fall only a few ways."""
        return Remembered(sequence.roll_initiative)

    @cached_property
    def units(self) -> tuple[Unit[int, int], ...]:
        return units_of([each.fighter for each in self.recruits], self.members, self.by_sides)


def units_of(fighters: Sequence[Fighter], standing: list[list[int]], by_sides: bool) -> tuple[Unit[int, int], ...]:
    sides = {side: {who: fighters[who].numbers for who in members} for side, members in enumerate(standing)}
    return tuple(sequence.units(sides, by_sides))


def _resolved(alike: dict[Fighter, Fighter], deed: Deed, before: Involved, dice: Dice) -> Result:
    """None if nothing came of it.

    Equal fighters become one object, which is quicker to find again.
    """
    if len(alike) > MOST_KEPT:
        alike.clear()
    fighters, events = resolve(before, deed, dice)
    held = [each for each in events if type(each) is Held]
    return (tuple([alike.setdefault(it, it) for it in fighters]), held) if held or fighters != before else None
