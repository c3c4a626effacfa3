"""How fighters who play themselves choose what to use, in the simulator and at the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from msgspec import Struct, structs

from scrounge.games.mutant_future.combat.model.deeds import Befall, Source, Use
from scrounge.games.mutant_future.combat.model.fighter import Body, Fighter
from scrounge.games.mutant_future.combat.model.intent import is_attack
from scrounge.games.mutant_future.combat.model.weapons import Weapon, is_allowed, options_of, ready, way_of, weapons_of
from scrounge.games.mutant_future.combat.resolver.resolve import touches_doer
from scrounge.games.mutant_future.combat.resolver.specials import is_from
from scrounge.games.mutant_future.combat.resolver.ties import is_mark
from scrounge.games.mutant_future.combat.tactics.worth import is_guarding, is_healing, worth, wounding
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.foes.trick import is_trick
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.wasteland.effects.effect import Cost, Cure, Damage, Effect

TACTICS = (
    "Each fighter uses whatever does most damage on average and is not used up, reloads when empty, and aims each "
    "blow at a standing foe picked at random. An area catches up to three. In the first round and every third after, "
    "a foe uses a trick if one is ready, and anyone may make an attack that only hinders. A mutation or trick that "
    "shields is raised first, and one that heals is used at a third of their hit points. With no map, everyone is in "
    "reach, at medium range, with no cover. On a map they move as foes who play themselves do, pick their targets by "
    "position, and aim areas to spare their friends. Those who fail morale flee."
)
MOST_ROUNDS = 500
"""A fight that lasts longer is a draw."""
CAUGHT_IN_AN_AREA = 3
EATING = Befall(Source("eating", "eating", Effect(does=(Cure(status="famished"),))))
_HINDERS_EVERY = 3


class Swing(Struct, frozen=True):
    """One blow of a turn, with all that can be settled before the fight."""

    weapon: Weapon
    uses: tuple[Use, Use]
    """In their own time, and at once with an enemy."""
    doer: Fighter
    """It stands in for them, where their wounds make no odds."""
    plain: bool
    """It only wounds one target."""
    worth: float = 0


Turn = tuple[Swing, ...]


class Plan(NamedTuple):
    costly: list[Turn]
    """What has uses, must recharge or only hinders, the best first."""
    turns: list[Turn]
    """The rest, turn by turn. The last goes on for ever."""
    aids: list[Use]
    """What they can do for themselves in place of an attack."""
    usual: list[Turn]
    """Each choice that `turns` is made from, the best first."""


@dataclass(frozen=True, eq=False)
class Planner:
    """The plans of a kind of fighter. Those who are alike share one."""

    fighter: Fighter
    fresh: bool = False
    """Its hit points are rolled anew for each fight."""
    morale_modifier: int = 0
    base: int | None = None
    """With `bonus` and `attacks`, what an encounter file says of its attacks."""
    bonus: int = 0
    attacks: int = 1
    against: frozenset[str] | None = None
    """The kinds of creature among its enemies."""
    enemies: int = 1
    """How many there are as the fight starts."""
    _plans: dict[Numbers, Plan] = field(default_factory=dict, init=False)
    _rolled: dict[tuple[int, bool], Fighter] = field(default_factory=dict, init=False)

    def with_hit_points(self, hp: int, exact: bool) -> Fighter:
        """As rolled. Unless their maximum must be `exact`, those with no way to heal share a body."""
        if (hp, exact) not in self._rolled:
            body, character = self.fighter.body, structs.replace(self.fighter.character, max_hp=hp)
            body = body.of(character) if exact or body.mutations or body.triggers else body
            self._rolled[hp, exact] = structs.replace(self.fighter, body=body, hp=hp)
        return self._rolled[hp, exact]

    def plan(self, fighter: Fighter) -> Plan:
        if (numbers := fighter.numbers) not in self._plans:
            doer = Fighter(fighter.body, 1, numbers.character.effects, around=fighter.around, on_map=fighter.on_map)
            choices = sorted(self._choices(doer, numbers), key=_worth, reverse=True)
            costly = [turn for turn in choices if _is_costly(turn[0].weapon)]
            usual = [turn for turn in choices if turn not in costly]
            rest = list(islice(_turns(doer, usual), MOST_ROUNDS))
            self._plans[numbers] = Plan(costly, rest, list(_aids(fighter.body, numbers)), usual)
        return self._plans[numbers]

    def aid(self, fighter: Fighter) -> Use | Befall | None:
        """What they do for themselves now, if anything."""
        if "famished" in fighter.numbers.statuses:
            return EATING
        for use in self.plan(fighter).aids:
            first, effects = use.sources[0], [each.effect for each in use.sources]
            wanted = 3 * fighter.hp <= fighter.numbers.max_hp if any(map(is_healing, effects)) else True
            if (
                wanted
                and fighter.can_pay(first.id, use.cost)
                and not any(is_from(it, first.id) for it in fighter.effects)
            ):
                return use
        return None

    def turn(self, fighter: Fighter, taken: int, round: int) -> tuple[Turn, int]:
        """What they do after so many turns of their plan, and how many they have then taken."""
        costly, turns, _, _ = self.plan(fighter)
        planned = turns[min(taken, len(turns) - 1)]
        if costly and (better := next(rather_than(planned, costly, fighter, round), None)):
            return better, taken
        return planned, taken + 1

    def afresh(self, swing: Swing, fighter: Fighter) -> Swing | None:
        """A later blow of a turn in which something has come over them. They may have lost the weapon."""
        costly, _, _, usual = self.plan(fighter)
        found = (it for turn in (*costly, *usual) for it in turn if it.weapon.id == swing.weapon.id)
        return next(found, swing if fighter.body is swing.doer.body else None)

    def _choices(self, doer: Fighter, numbers: Numbers) -> Iterator[Turn]:
        routines: dict[object, list[Swing]] = {}
        for weapon in weapons_of(doer.body, numbers):
            if weapon.listed:
                use = structs.replace(weapon.plus("bonus", self.bonus).use, base=self.base or weapon.use.base)
                wounds = all(isinstance(does, Damage) for each in use.sources for does in each.effect.does)
                plain = wounds and not (weapon.effect.area or weapon.effect.lasts or touches_doer(use, doer))
                uses = use, structs.replace(use, at_once=True)
                swing = Swing(weapon, uses, doer, plain and not presses_home(numbers), self._worth(use))
                routines.setdefault(weapon.routine or weapon.id, []).extend([swing] * weapon.per_round)
        return (tuple(swings) * self.attacks for swings in routines.values() if swings)

    def _worth(self, use: Use) -> float:
        effects = [each.effect for each in (*use.sources, *use.riders) if each.effect.on != "self"]
        return sum(worth(it, self.against) * min(self.enemies, CAUGHT_IN_AN_AREA if it.area else 1) for it in effects)


def rather_than(planned: Turn, costly: Sequence[Turn], fighter: Fighter, round: int) -> Iterator[Turn]:
    """Whatever costs something and is worth it now, their first choice first."""
    sly, at_hand = round % _HINDERS_EVERY == 1, [turn for turn in costly if _is_ready(fighter, turn[0])]
    # A Mutant Lord shows what a foe can do even where a bite would hurt more, and each trick before any twice.
    if sly and (tricks := [turn[:1] for turn in at_hand if is_trick(turn[0].weapon.mutation)]):
        shown = {each.source for each in fighter.used}
        yield from sorted(tricks, key=lambda turn: turn[0].weapon.use.sources[0].id in shown)
    for turn in at_hand:
        if (sly or not planned or _wounds(turn[0].weapon)) and _worth(turn) > _worth(planned):
            yield turn[:1]


def is_busy(fighter: Fighter, enemies: Sequence[Fighter], alone: bool) -> bool:
    """They catch their breath, and concentrate for as long as that can still win the fight."""
    if not fighter.numbers.statuses.isdisjoint(("winded", "changing", "turning")):
        return True
    return any(map(is_mark, fighter.effects)) and (not alone or any(each.numbers.recurs for each in enemies))


def presses_home(numbers: Numbers) -> bool:
    """Whether it matters to them that a foe has already attacked."""
    return any(it.added or it.dice for it in map(numbers.figure, ("to_hit_attacker", "damage_to_attacker")))


def caught(swing: Swing, target: int, enemies: Sequence[int]) -> list[int]:
    """An area takes in those next in line."""
    at = enemies.index(target)
    return [*enemies[at:], *enemies[:at]][: CAUGHT_IN_AN_AREA if swing.weapon.effect.area else 1]


def _worth(turn: Turn) -> float:
    return sum(swing.worth for swing in turn)


def _is_ready(fighter: Fighter, swing: Swing) -> bool:
    use = swing.weapon.use
    return swing.worth > 0 and fighter.can_pay(use.sources[0].id, use.cost)


def _wounds(weapon: Weapon) -> bool:
    return any(wounding(does) for each in weapon.use.sources for does in each.effect.does)


def _is_costly(weapon: Weapon) -> bool:
    return not weapon.item and (weapon.use.cost != Cost() or bool(weapon.mutation and not _wounds(weapon)))


def _aids(body: Body, numbers: Numbers) -> Iterator[Use]:
    for mutation in body.mutations:
        for option in options_of(mutation.effects):
            way = way_of(mutation.id, mutation.name, mutation.effects, option)
            effects = [each.effect for each in way]
            harmless = all(is_allowed(numbers, each) and not is_attack(each) for each in effects)
            heals = any(map(is_healing, effects)) and Use(way).cost != Cost()
            if harmless and (heals or any(map(is_guarding, effects))):
                yield Use(way, on_self=True)
                break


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
