"""Someone as the resolver takes them: a value, which needs no campaign."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import get_args

from msgspec import Struct, structs

from scrounge.games.mutant_future.combat.model.deeds import Source, sources
from scrounge.games.mutant_future.figures.figures import around, figures_alone, is_hurt
from scrounge.games.mutant_future.figures.growth import hp_after
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.surroundings import OF_A_FIGHT
from scrounge.games.mutant_future.records import Character, Item, in_effect
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Cost, Effect, Expose, Trigger
from scrounge.games.wasteland.effects.in_force import InForce, is_helpless, run_out
from scrounge.games.wasteland.effects.uses import Used, ready_in, uses_left
from scrounge.kit.world import World

TRIGGERS: tuple[str, ...] = get_args(Trigger)
_OF_ITS_BEARER = tuple(each for each in TRIGGERS if each != "on a hit")
_NOWHERE = frozenset[str]()


@dataclass(frozen=True, eq=False)
class Body:
    """What a blow leaves as it was."""

    numbers: Numbers
    """Under no effect that has started, and in no circumstance."""
    mutations: tuple[Mutation, ...]
    """With a foe's tricks."""
    _under: dict[tuple[tuple[object, ...], frozenset[str]], Numbers] = field(default_factory=dict, init=False)
    _without: dict[tuple[str, Item | None], "Body"] = field(default_factory=dict, init=False)

    def under(self, effects: Sequence[InForce], now: frozenset[str] = _NOWHERE) -> Numbers:
        if not (effects or now):
            return self.numbers
        key = tuple([(each.source, each.name, each.does) for each in effects]), now
        if key not in self._under:
            timeless = [InForce(source=each.source, name=each.name, does=each.does) for each in effects]
            self._under[key] = self.numbers.under(timeless, now)
        return self._under[key]

    def of(self, character: Character) -> "Body":
        """After a lasting change."""
        return replace(self, numbers=replace(self.numbers, character=character))

    def without(self, id: str, left: Item | None = None) -> "Body":
        """Without a mutation or an item, or with only what is `left` of the item."""
        if (id, left) not in self._without:
            numbers, character = self.numbers, self.numbers.character
            numbers = replace(
                numbers,
                character=structs.replace(character, mutations=tuple(it for it in character.mutations if it.id != id)),
                items=[item for each in numbers.items if (item := left if each.id == id else each)],
            )
            if not (left and left.in_effect):
                numbers = replace(
                    numbers,
                    always=[each for each in numbers.always if each.source != id],
                    sometimes=[each for each in numbers.sometimes if each[1].source != id],
                )
            self._without[id, left] = Body(numbers, tuple(each for each in self.mutations if each.id != id))
        return self._without[id, left]

    @cached_property
    def watches(self) -> frozenset[str]:
        """The circumstances that make any odds to them."""
        effects = (*(it.effects for it in self.mutations), *(item.gear.effects for item in self.numbers.items))
        return frozenset(effect.only for each in effects for effect in each if effect.only)

    @cached_property
    def changeable(self) -> bool:
        """Whether their figures may follow the course of a fight."""
        return "hurt" in self.watches or bool(self.watches & OF_A_FIGHT)

    @cached_property
    def triggers(self) -> dict[str, tuple[Source, ...]]:
        """What works by itself, by when it does. What a weapon does on a hit goes with that weapon."""
        found = [it for each in self.mutations for it in sources(f"{each.id}!", each.name, each.effects, *TRIGGERS)]
        found = [each for each in found if not self._is_in_stat_line(each)]
        for item in in_effect(self.numbers.items):
            when = _OF_ITS_BEARER if item.gear.kind == "weapon" or item.gear.thrown else TRIGGERS
            found += sources(f"{item.id}!", item.name, item.gear.effects, *when)
        return {when: some for when in TRIGGERS if (some := tuple(it for it in found if it.effect.when == when))}

    def _is_in_stat_line(self, source: Source) -> bool:
        """A foe's venom is in its attacks already, if any has some."""
        foe = self.numbers.character.foe
        if not foe or source.effect.when != "on a hit" or source.id.startswith("trick-"):
            return False
        return is_venom(source.effect) and any(attack.poison_class for attack in foe.attacks)


def is_venom(effect: Effect) -> bool:
    return any(isinstance(does, Expose) and does.hazard == "poison" for does in effect.does)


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
    around: frozenset[str] = _NOWHERE
    """The circumstances of their surroundings."""
    attacked: bool = False
    """They have, in this fight."""
    alias: str = ""
    """An id for one who is in no campaign."""
    on_map: bool = False
    """They fight on one, so what they give off is told as `GaveOff`, and falls on nobody here."""

    @property
    def character(self) -> Character:
        return self.body.numbers.character

    @property
    def id(self) -> str:
        return self.character.id or self.alias

    @property
    def numbers(self) -> Numbers:
        numbers = self.body.under(self.effects, self.around)
        if "hurt" in self.body.watches and is_hurt(self.hp, numbers):
            return self.body.under(self.effects, self.around | {"hurt"})
        return numbers

    def meeting(self, damage_types: Iterable[str]) -> Numbers:
        """Their numbers against damage of these types."""
        watched = self.body.watches and self.body.watches.intersection(f"by {type}" for type in damage_types)
        return self.body.under(self.effects, self.numbers.now | watched) if watched else self.numbers

    @property
    def helpless(self) -> bool:
        return is_helpless(self.effects, WORDS)

    @property
    def hindrance(self) -> str:
        return self.numbers.hindrance

    def can_pay(self, source: str, cost: Cost) -> bool:
        if not (cost.uses or cost.recharge):
            return True
        return uses_left(self.used, source, cost, self.now) != 0 and not ready_in(self.used, source, self.now)

    def under(self, effects: Iterable[InForce]) -> "Fighter":
        return self.becoming(structs.replace(self, effects=tuple(effects)))

    def becoming(self, after: "Fighter") -> "Fighter":
        """With their hit points following the new maximum."""
        return structs.replace(after, hp=self.hp and hp_after(self.hp, self.numbers.max_hp, after.numbers.max_hp))

    def later(self, seconds: int) -> "Fighter":
        """With every end that much nearer. The clock stays, so that fighters who are alike stay equal."""
        effects = (it if it.until is None else structs.replace(it, until=it.until - seconds) for it in self.effects)
        used = tuple(structs.replace(it, ready_at=max(0, it.ready_at - seconds)) for it in self.used)
        return structs.replace(self, effects=tuple(effects), used=used)

    def worn_off(self) -> "Fighter":
        ended = run_out(self.effects, self.now)
        return self.under(each for each in self.effects if each not in ended) if ended else self


def mutations_had(world: World, character: Character) -> tuple[Mutation, ...]:
    """As they have them, and with a foe's tricks."""
    lists = mutation_lists(world)
    had = ((each.id, lists.of(each)) for each in character.mutations)
    tricks = character.foe.innate if character.foe else ()
    return (*(it if it.id == id else structs.replace(it, id=id) for id, it in had), *tricks)


def body_of(world: World, character: Character) -> Body:
    return Body(figures_alone(world, character).under((), _NOWHERE), mutations_had(world, character))


def fighter_of(world: World, character: Character) -> Fighter:
    """Kept, since every chance on a sheet and every choice in a fight asks for it."""
    return world.built(_fighter, character)[0]


def _fighter(world: World, character: Character) -> list[Fighter]:
    body = body_of(world, character)
    own = character.hp, character.effects, character.used, character.mental_hits
    return [Fighter(body, *own, now=world.clock, around=around(world, character, body.watches))]
