"""How the simulator's fighters choose what to do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from msgspec import Struct, structs

from scrounge.games.mutant_future.combat.deeds import Use
from scrounge.games.mutant_future.combat.fighter import Fighter
from scrounge.games.mutant_future.combat.resolve import touches_doer
from scrounge.games.mutant_future.combat.weapons import Weapon, ready, weapons_of
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.foes.foe import mean
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.wasteland.effects.effect import Cost, Damage, Expose, Lasting

TACTICS = (
    "Each fighter uses whatever does most damage on average and is not used up, reloads when empty, and aims each "
    "blow at a standing foe picked at random. An area catches up to three. Everyone is in reach, at medium range, "
    "with no cover. Those who fail morale flee. Nobody spends a turn on anything but an attack."
)
MOST_ROUNDS = 500
"""A fight that lasts longer is a draw."""
CAUGHT_IN_AN_AREA = 3

# What poison, radiation or a turn lost is reckoned to be worth in damage, to choose between attacks.
_PER_CLASS = 2.5
_AFFLICTION = 5


class Swing(Struct, frozen=True):
    """One blow of a turn, with all that can be settled before the fight."""

    weapon: Weapon
    uses: tuple[Use, Use]
    """In their own time, and at once with an enemy."""
    doer: Fighter
    """It stands in for them, where their wounds make no odds."""
    plain: bool
    """It only wounds one target."""


Turn = tuple[Swing, ...]


@dataclass(frozen=True, eq=False)
class Recruit:
    """A kind of fighter. Those who are alike share one."""

    fighter: Fighter
    fresh: bool = False
    """Its hit points are rolled anew for each fight."""
    morale_modifier: int = 0
    base: int | None = None
    """With `bonus` and `attacks`, what an encounter file says of its attacks."""
    bonus: int = 0
    attacks: int = 1
    _plans: dict[Numbers, tuple[list[Turn], list[Turn]]] = field(default_factory=dict, init=False)
    _rolled: dict[int, Fighter] = field(default_factory=dict, init=False)

    def with_hit_points(self, hp: int) -> Fighter:
        """As rolled. Those who have no way to heal share a body, whose maximum is never reached."""
        if hp not in self._rolled:
            body, character = self.fighter.body, structs.replace(self.fighter.character, max_hp=hp)
            body = body.of(character) if body.mutations or body.triggers else body
            self._rolled[hp] = Fighter(body, hp, now=self.fighter.now)
        return self._rolled[hp]

    def plan(self, fighter: Fighter) -> tuple[list[Turn], list[Turn]]:
        """What has uses or must recharge, the best first; and turn by turn, the rest, whose last goes on for ever."""
        if (numbers := fighter.numbers) not in self._plans:
            doer = Fighter(fighter.body, 1, numbers.character.effects)
            choices = sorted(self._choices(doer), key=_worth, reverse=True)
            costly = [turn for turn in choices if turn[0].weapon.use.cost != Cost() and not turn[0].weapon.item]
            rest = _turns(doer, [turn for turn in choices if turn not in costly])
            self._plans[numbers] = costly, list(islice(rest, MOST_ROUNDS))
        return self._plans[numbers]

    def turn(self, fighter: Fighter, taken: int) -> tuple[Turn, int]:
        """What they do after so many turns of their plan, and how many they have then taken."""
        costly, turns = self.plan(fighter)
        planned = turns[min(taken, len(turns) - 1)]
        for turn in costly:
            use = turn[0].weapon.use
            if fighter.can_pay(use.sources[0].id, use.cost) and _worth(turn) > _worth(planned):
                return turn[:1], taken
        return planned, taken + 1

    def afresh(self, swing: Swing, fighter: Fighter) -> Swing:
        """A later blow of a turn in which something has come over them."""
        costly, turns = self.plan(fighter)
        return next((it for turn in (*costly, *turns) for it in turn if it.weapon.id == swing.weapon.id), swing)

    def _choices(self, doer: Fighter) -> Iterator[Turn]:
        routines: dict[object, list[Swing]] = {}
        for weapon in weapons_of(doer.body, doer.numbers):
            if weapon.listed:
                use = structs.replace(weapon.plus("bonus", self.bonus).use, base=self.base or weapon.use.base)
                wounds = all(isinstance(does, Damage) for each in use.sources for does in each.effect.does)
                plain = wounds and not (weapon.effect.area or weapon.effect.lasts or touches_doer(use, doer, ()))
                swing = Swing(weapon, (use, structs.replace(use, at_once=True)), doer, plain)
                routines.setdefault(weapon.routine or weapon.id, []).extend([swing] * weapon.per_round)
        return (tuple(swings) * self.attacks for swings in routines.values() if swings)


def caught(swing: Swing, target: int, enemies: Sequence[int]) -> list[int]:
    """An area takes in those next in line."""
    at = enemies.index(target)
    return [*enemies[at:], *enemies[:at]][: CAUGHT_IN_AN_AREA if swing.weapon.effect.area else 1]


def _worth(turn: Turn) -> float:
    worth = 0.0
    for effect in (swing.weapon.effect for swing in turn):
        worth += sum(max(1, mean(each.dice)) for each in effect.does if isinstance(each, Damage))
        worth += sum(_PER_CLASS * each.strength for each in effect.does if isinstance(each, Expose))
        worth += _AFFLICTION * any(isinstance(each, Lasting) for each in effect.does)
    return worth


def _turns(doer: Fighter, choices: Sequence[Turn]) -> Iterator[Turn]:
    """Each until it is used up, down to something that never is."""
    spare_used: set[str] = set()
    for turn in choices:
        item, left = turn[0].weapon.item, ready(doer, turn[0].weapon)
        if left is None or not item:
            yield turn
            return
        gear, shared = item.gear, item.gear.ammunition in spare_used
        if gear.ammunition:
            spare_used.add(gear.ammunition)
        if gear.capacity or not shared:
            yield from _shots(turn, left)
        spare = rounds_for(doer.numbers.items, item) if gear.capacity and not shared else 0
        for start in range(0, spare, gear.capacity or 1):
            yield from [()] * gear.reload
            yield from _shots(turn, min(gear.capacity, spare - start))
    yield ()


def _shots(turn: Turn, shots: int) -> Iterator[Turn]:
    return (turn[: shots - fired] for fired in range(0, shots, len(turn)))
