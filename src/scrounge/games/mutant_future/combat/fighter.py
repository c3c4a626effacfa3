"""Someone as the resolver takes them: a value, which needs no campaign."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from msgspec import Struct, structs

from scrounge.games.mutant_future.combat.deeds import Source, sources
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.growth import hp_after
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.surroundings import of_the_hour
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import BURNING
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Cost, Does, Effect, Expose, Question
from scrounge.games.wasteland.effects.in_force import InForce, cured, is_helpless, run_out
from scrounge.games.wasteland.effects.uses import Used, ready_in, uses_left
from scrounge.kit.world import World

_TRIGGERS = ("on a hit", "when hit", "when touched", "each round", "each day")


@dataclass(frozen=True, eq=False)
class Body:
    """What a blow leaves as it was."""

    numbers: Numbers
    """Under no effect that has started."""
    mutations: tuple[Mutation, ...]
    circumstances: Collection[str]
    _under: dict[tuple[InForce, ...], Numbers] = field(default_factory=dict, init=False)

    def under(self, effects: Iterable[InForce]) -> Numbers:
        timeless = tuple(structs.replace(each, until=None, pool=0) for each in effects)
        if timeless and timeless not in self._under:
            self._under[timeless] = self.numbers.under(timeless)
        return self._under.get(timeless, self.numbers)

    def of(self, character: Character) -> "Body":
        """After a lasting change."""
        return replace(self, numbers=replace(self.numbers, character=character))

    def allows(self, effect: Effect) -> bool:
        return not effect.only or effect.only in self.circumstances

    @cached_property
    def triggers(self) -> dict[str, tuple[Source, ...]]:
        """What works by itself, by when it does. What a weapon does on a hit goes with that weapon."""
        found = [it for each in self.mutations for it in sources(f"{each.id}!", each.name, each.effects, *_TRIGGERS)]
        for item in self.numbers.items:
            if item.usable and (item.equipped or item.gear.kind == "gear"):
                when = _TRIGGERS[item.gear.kind == "weapon" or item.gear.thrown :]
                found += sources(f"{item.id}!", item.name, item.gear.effects, *when)
        found = [each for each in found if self.allows(each.effect)]
        return {when: some for when in _TRIGGERS if (some := tuple(it for it in found if it.effect.when == when))}


class Fighter(Struct, frozen=True, cache_hash=True):
    body: Body
    hp: int
    effects: tuple[InForce, ...] = ()
    used: tuple[Used, ...] = ()
    mental_hits: int = 0
    now: int = 0
    """On the game clock."""
    late: bool = False
    """Their turn in this round is past, so what starts on them counts from the next (M30)."""

    @property
    def character(self) -> Character:
        return self.body.numbers.character

    @property
    def id(self) -> str:
        return self.character.id

    @property
    def numbers(self) -> Numbers:
        return self.body.under(self.effects) if self.effects else self.body.numbers

    @property
    def helpless(self) -> bool:
        return is_helpless(self.effects, WORDS)

    @property
    def alight(self) -> bool:
        return any(each.until is None or each.until > self.now for each in cured(self.effects, BURNING))

    @property
    def ticks(self) -> bool:
        """Whether the end of a round does anything to them."""
        return "each round" in self.body.triggers or (bool(self.effects) and self.alight)

    def can_pay(self, source: str, cost: Cost) -> bool:
        return uses_left(self.used, source, cost, self.now) != 0 and not ready_in(self.used, source, self.now)

    def under(self, effects: Iterable[InForce]) -> "Fighter":
        after = structs.replace(self, effects=tuple(effects))
        return structs.replace(after, hp=self.hp and hp_after(self.hp, self.numbers.max_hp, after.numbers.max_hp))

    def later(self, seconds: int) -> "Fighter":
        """With every end that much nearer. The clock stays, so that fighters who are alike stay equal."""
        effects = [structs.replace(it, until=None if it.until is None else it.until - seconds) for it in self.effects]
        used = tuple(structs.replace(it, ready_at=max(0, it.ready_at - seconds)) for it in self.used)
        ended = run_out(effects, self.now)
        return structs.replace(self, used=used).under(each for each in effects if each not in ended)


def body_of(world: World, character: Character) -> Body:
    lists = mutation_lists(world)
    mutations = tuple(_with_class(lists.of(each), each.id, each.poison_class) for each in character.mutations)
    return Body(Figures(world, character).under(()), mutations, of_the_hour(world))


def fighter_of(world: World, character: Character) -> Fighter:
    body = body_of(world, character)
    return Fighter(body, character.hp, character.effects, character.used, character.mental_hits, world.clock)


def _with_class(mutation: Mutation, id: str, poison_class: int) -> Mutation:
    """With the class of poison that was rolled for its bearer."""

    def settled(does: Does) -> Does:
        if not isinstance(does, Expose) or does.strength:
            return does
        unknown = Question(text=f"What does its {does.hazard} do?")
        return structs.replace(does, strength=poison_class) if poison_class else unknown

    effects = tuple(structs.replace(effect, does=tuple(map(settled, effect.does))) for effect in mutation.effects)
    return structs.replace(mutation, id=id, effects=effects)
