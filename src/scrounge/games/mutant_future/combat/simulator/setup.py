"""Those whom the simulator fights with, and all that it need work out only once for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.forecast.memoized import MOST_KEPT, Memoized
from scrounge.forecast.simulation import Side
from scrounge.games.mutant_future.combat.model import sequence
from scrounge.games.mutant_future.combat.model.deeds import Deed, sources
from scrounge.games.mutant_future.combat.model.events import Astray, GaveOff, Held, Scattered
from scrounge.games.mutant_future.combat.model.fighter import TRIGGERS, Fighter
from scrounge.games.mutant_future.combat.model.intent import is_personal
from scrounge.games.mutant_future.combat.model.sequence import Unit
from scrounge.games.mutant_future.combat.model.weapons import weapons_of
from scrounge.games.mutant_future.combat.resolver.resolve import Involved, answers_back, resolve
from scrounge.games.mutant_future.combat.resolver.ticking import ticks
from scrounge.games.mutant_future.combat.tactics.plans import Planner, Swing, Turn
from scrounge.games.mutant_future.figures.surroundings import OF_A_FIGHT
from scrounge.games.mutant_future.foes.foe import hit_point_rule
from scrounge.games.wasteland.combat.events import Fled
from scrounge.games.wasteland.maps.staging import Stage

Result = tuple[Involved, list[Any], list[int]] | None
"""With the blows that are held, and on a map what the map must see to; and the places of those who have got away."""
KnownBlow = Memoized[Fighter, Result]
Ready = tuple[Swing, KnownBlow, Turn]
"""A swing, what it does to any one target, and the rest of the turn."""


class Team(NamedTuple):
    name: str
    members: tuple[tuple[str, Planner], ...]
    """Each with their name."""
    surprised: bool | None = False
    """None is rolled."""


@dataclass(frozen=True)
class Setup:
    teams: tuple[Team, ...]
    by_sides: bool = True
    stage: Stage | None = None

    @property
    def sides(self) -> Sequence[Side]:
        return [Side(team.name, tuple(name for name, _ in team.members)) for team in self.teams]

    def __getstate__(self) -> dict[str, object]:
        return {"teams": self.teams, "by_sides": self.by_sides, "stage": self.stage}

    @cached_property
    def planners(self) -> list[Planner]:
        """Each knows what kinds of creature it faces."""
        kinds = [{kind for _, it in team.members for kind in it.fighter.numbers.kinds} for team in self.teams]
        found = []
        for side, team in enumerate(self.teams):
            against = frozenset[str]().union(*kinds[:side], *kinds[side + 1 :])
            enemies = len(self.side_of) - len(team.members)
            briefed = {planner: replace(planner, against=against, enemies=enemies) for _, planner in team.members}
            found += [briefed[planner] for _, planner in team.members]
        return found

    @cached_property
    def side_of(self) -> list[int]:
        return [side for side, team in enumerate(self.teams) for _ in team.members]

    @cached_property
    def members(self) -> list[list[int]]:
        return [[who for who, of in enumerate(self.side_of) if of == side] for side in range(len(self.teams))]

    @cached_property
    def hit_points(self) -> list[Callable[[Dice], int] | None]:
        return [hit_point_rule(foe) if it.fresh and (foe := it.fighter.character.foe) else None for it in self.planners]

    @cached_property
    def routines(self) -> list[list[list[Ready]]]:
        """What each does in every turn while under no effect, if that never changes: in their own time, and at once."""
        fixed = [_fixed_turn(each) for each in self.planners]
        return [[self.striking(turn, at_once) for turn in fixed] for at_once in (False, True)]

    @cached_property
    def has_triggers(self) -> bool:
        return any(each.fighter.body.triggers for each in self.planners)

    @cached_property
    def answering(self) -> list[bool]:
        """Whether a blow may set something off in each."""
        return [answers_back(each.fighter) for each in self.planners]

    @cached_property
    def watchers(self) -> list[int]:
        """Those to whom it matters whom they face."""
        return [who for who, each in enumerate(self.planners) if each.fighter.body.watches & OF_A_FIGHT]

    @cached_property
    def personal(self) -> bool:
        """Whether fighters who are alike must still be told apart."""
        return any(_has_anything_personal(each.fighter) for each in set(self.planners))

    @cached_property
    def timed(self) -> bool:
        """Whether the end of a round matters from the first."""
        fighters = [each.fighter for each in self.planners]
        return any(it.effects or it.used or it.body.changeable or ticks(it) for it in fighters) or any(
            each.numbers.figure("initiative").total for each in fighters
        )

    @cached_property
    def can_break(self) -> bool:
        return any(each.fighter.numbers.morale for each in self.planners)

    @cached_property
    def harmless(self) -> bool:
        turns = (turn for each in self.planners for turns in each.plan(each.fighter)[:2] for turn in turns)
        return not (
            self.has_triggers or self.timed or any(swing.weapon.effect.does for turn in turns for swing in turn)
        )

    @cached_property
    def resolver(self) -> Memoized[tuple[Deed, Involved], Result]:
        return Memoized(lambda asked, dice: _resolved(self._alike, *asked, dice))

    def striking(self, turn: Turn, at_once: bool) -> list[Ready]:
        return [(it, self.strike(it.uses[at_once], it.doer), turn[at + 1 :]) for at, it in enumerate(turn)]

    @cached_property
    def strike(self) -> Callable[[Deed, Fighter], KnownBlow]:
        @cache
        def strike(deed: Deed, doer: Fighter) -> KnownBlow:
            return Memoized(lambda target, dice: _resolved(self._alike, deed, (doer, target), dice))

        return strike

    @cached_property
    def _alike(self) -> dict[Fighter, Fighter]:
        return {}

    @cached_property
    def initiative(self) -> Memoized[tuple[Unit[int, int], ...], tuple[tuple[int, list[Unit[int, int]]], ...]]:
        """By sides, it can fall only a few ways."""
        return Memoized(sequence.roll_initiative)

    @cached_property
    def units(self) -> tuple[Unit[int, int], ...]:
        return units_of([each.fighter for each in self.planners], self.members, self.by_sides)


def _fixed_turn(planner: Planner) -> Turn:
    fighter = structs.replace(planner.fighter, effects=())
    (costly, turns, aids, _), numbers = planner.plan(fighter), fighter.numbers
    varies = costly or aids or fighter.body.changeable or numbers.statuses or numbers.attacks_every > 1
    return turns[0] if len(turns) == 1 and not varies else ()


def _has_anything_personal(fighter: Fighter) -> bool:
    body = fighter.body
    effects = [*(it.effects for it in body.mutations), *(item.gear.effects for item in body.numbers.items)]
    own = [source for each in effects for source in sources("", "", each, "used", "afterwards", *TRIGGERS)]
    armed = [source for weapon in weapons_of(body, fighter.numbers) for source in weapon.use.sources]
    return any(map(is_personal, (*own, *armed))) or any(each.kept_up_by or each.by for each in fighter.effects)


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
    kept = (Held, Astray, Scattered, GaveOff) if before[0].on_map else (Held,)
    held = [each for each in events if type(each) in kept]
    fled = [
        at for each in events if type(each) is Fled for at, it in enumerate(fighters) if it.id == each.who and it.hp
    ]
    return (
        (tuple([alike.setdefault(it, it) for it in fighters]), held, fled)
        if held or fled or fighters != before
        else None
    )
