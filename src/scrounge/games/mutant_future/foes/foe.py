"""A foe's stat line."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from scrounge.dice.exact import distribution
from scrounge.dice.notation import Expression, parse
from scrounge.dice.source import Dice
from scrounge.errors import Refusal, TooMuchWork
from scrounge.games.mutant_future.foes.trick import TRICK, Trick
from scrounge.games.mutant_future.rules.experience import MOST_XP, monster_xp
from scrounge.games.mutant_future.rules.hazards import Save
from scrounge.games.mutant_future.rules.hit_dice import HitDice, hit_dice_for, read_hit_dice, roll_hit_points
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects import effect
from scrounge.games.wasteland.effects.effect import Area, Change, Damage, Effect, Expose, Grant, Question, Status
from scrounge.games.wasteland.foes.creature import Creature
from scrounge.tables.listing import Link

Delivery = Literal["melee", "missile", "mental", "automatic"]
ArmorClass = Annotated[int, Meta(ge=-20, le=20)]
Morale = Annotated[int, Meta(ge=2, le=12)]

MOST_ATTACKS = 20
MOST_HIT_POINTS = 10_000
USUAL_WILLPOWER = 10

_GAITS = {"flight": r"\b(?:fly|flying|flight|hover)\b", "swimming": r"\bswim", "climbing": r"\bclimb"}


class FoeAttack(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str = "attack"
    damage: str = ""
    """In dice notation. Without any, a hit does only what the other fields say."""
    damage_type: str = ""
    """Such as heat or acid."""
    count: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] = 1
    routine: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] = 1
    """In a round, a foe makes all the attacks of one routine."""
    delivery: Delivery = "melee"
    to_hit: Annotated[int, Meta(ge=-20, le=20)] = 0
    range: Annotated[int, Meta(ge=0, le=100_000)] = 0
    """In feet."""
    cone: bool = False
    """It catches everyone in front of it, as far as its range."""
    poison_class: Annotated[int, Meta(ge=0, le=20)] = 0
    radiation_class: Annotated[int, Meta(ge=0, le=10)] = 0
    disease: bool = False
    save: Save | None = None
    save_halves: bool = False
    """Otherwise a save avoids what it inflicts or, if it inflicts nothing, the damage."""
    inflicts: str | None = None
    """A status, such as sleep, paralysis or held."""
    duration: str = ""
    """Rounds, in dice notation."""
    note: str = ""
    """What else a hit does, which is put to the Mutant Lord as a question."""

    def __post_init__(self) -> None:
        for notation in filter(None, (self.damage, self.duration)):
            parse(notation)
        if self.inflicts and not self.duration:
            raise ValueError(f"{self.name} inflicts {self.inflicts}, so it needs a duration, like 1d6")
        if self.inflicts or self.damage_type or self.cone:
            WORDS.check(self.effect)

    @property
    def _question(self) -> str:
        if re.fullmatch(r"\W*(?:(?:and|plus|or|with) )?(?:special|see below)\W*", self.note, re.IGNORECASE):
            return "Its hit has a special effect, which its stat line does not give. What happens to the victim?"
        return f"Its stat line adds '{self.note[:500]}' to a hit. What happens to the victim?"

    @property
    def effect(self) -> Effect:
        does: tuple[Any, ...] = (
            *[Damage(dice=self.damage, type=self.damage_type)] * bool(self.damage),
            *[Status(status=self.inflicts or "")] * bool(self.inflicts),
            *[Expose(hazard="poison", strength=self.poison_class)] * bool(self.poison_class),
            *[Expose(hazard="radiation", strength=self.radiation_class)] * bool(self.radiation_class),
            *[Expose(hazard="disease", strength=1)] * self.disease,
            *[Question(text=self._question)] * bool(self.note),
        )
        spares: Any = "half" if self.save_halves else "all but damage" if self.inflicts else "all"
        return Effect(
            does=does,
            when="used",
            on="area" if self.cone else "target",
            range=0 if self.cone else self.range,
            area=Area(size=self.range, shape="cone", around_user=True) if self.cone else None,
            attack="" if self.delivery == "automatic" else self.delivery,
            save=effect.Save(against=self.save, spares=spares) if self.save else None,
            lasts=f"{parse(self.duration).text} rounds" if self.inflicts else "",
        )


class Foe(Creature, frozen=True, kw_only=True):
    """An entry in `[[foe]]`. It needs `hd`, `hp` or both."""

    ac: ArmorClass = 9
    hd: str = ""
    """Like '4', '3+1' or '1/2'."""
    hp: str = ""
    """A number, or dice, in place of the hit dice's d8s."""
    attacks: Annotated[tuple[FoeAttack, ...], Meta(max_length=2 * MOST_ATTACKS)] = ()
    save_level: Annotated[int, Meta(ge=0, le=200)] | None = None
    """Where none is given, it saves at its hit dice."""
    morale: Morale | None = None
    """With none, it fights to the death."""
    wil: Annotated[int, Meta(ge=1, le=30)] = USUAL_WILLPOWER
    xp: Annotated[int, Meta(ge=0, le=MOST_XP)] | None = None
    """Where none is given, the table's."""
    mutations: tuple[str, ...] = ()
    """As written, with any detail in brackets."""
    mutation_ids: Annotated[tuple[str, ...], Meta(description="Filled in from the mutations' names.")] = ()
    tricks: Annotated[tuple[Trick, ...], Meta(max_length=20)] = ()
    """Special abilities of its own, which work in play. Each counts toward XP."""
    specials: tuple[str, ...] = ()
    """Other special abilities, by name: those in its attacks, and those of a stat block. Each counts toward XP."""
    machine: bool = False
    """Poison does nothing to it."""
    gear: tuple[str, ...] = ()
    """The items that each one carries, and leaves as loot."""
    gear_ids: Annotated[tuple[str, ...], Meta(description="Filled in from the names of the gear.")] = ()
    alignment: str = ""
    movement: str = ""
    """One that flies, swims or climbs says so here."""
    height: Annotated[int, Meta(ge=0, le=1_000)] = 0
    """In feet, or its length if that is more. With 0, it is about the size of a man."""
    hoard: str = ""
    """A class from the rulebook, or the id of one of our tables."""

    def __post_init__(self) -> None:
        if not self.hd and not self.hp:
            raise ValueError(f"{self.name} needs hit dice (hd) or hit points (hp)")
        if self.hd:
            read_hit_dice(self.hd)
        if self.hp and not _plausible(self.hp):
            raise ValueError(f"{self.name} needs from 1 to {MOST_HIT_POINTS:,} hit points")

    def links(self) -> Iterator[Link]:
        yield from (Link("mutation", id) for id in self.mutation_ids)
        yield from (Link("item", id) for id in self.gear_ids)
        if self.hoard.startswith("hoard-"):
            yield Link("table", self.hoard)

    @property
    def hit_dice(self) -> HitDice:
        """Its own, or what its hit points count as (M8)."""
        return read_hit_dice(self.hd) if self.hd else hit_dice_for(int(mean(self.hp)))

    @property
    def saves_at(self) -> int:
        return self.hit_dice.whole if self.save_level is None else self.save_level

    @property
    def table_xp(self) -> int:
        return monster_xp(self.hit_dice, len(self.mutations) + len(self.tricks) + len(self.specials))

    @property
    def worth(self) -> int:
        """A stated XP is kept (M15)."""
        return self.table_xp if self.xp is None else self.xp

    @property
    def innate(self) -> tuple[Mutation, ...]:
        """What works as a mutation does without being one: its tricks, then its size and how it moves (M65)."""
        return _innate(self.tricks, self.movement, self.height)

    @property
    def routines(self) -> tuple[tuple[FoeAttack, ...], ...]:
        numbers = sorted({attack.routine for attack in self.attacks})
        return tuple(tuple(attack for attack in self.attacks if attack.routine == number) for number in numbers)


@lru_cache(maxsize=1024)
def _innate(tricks: tuple[Trick, ...], movement: str, height: int) -> tuple[Mutation, ...]:
    gifts = [Grant(gift=gift) for gift, written in _GAITS.items() if re.search(written, movement, re.IGNORECASE)]
    does: tuple[Any, ...] = (*[Change(figure="height", becomes=height)] * bool(height), *gifts)
    body = [Mutation(id=f"{TRICK}build", name="Build", effects=(Effect(does=does),))] * bool(does)
    return (*(trick.mutation for trick in tricks), *body)


@lru_cache(maxsize=1024)
def mean(notation: str) -> float:
    try:
        return float(distribution(parse(notation)).mean)
    except OverflowError:
        raise Refusal(f"'{notation[:20]}…' is too large a number for a foe.") from None


def _plausible(hit_points: str) -> bool:
    try:
        return 1 <= mean(hit_points) <= MOST_HIT_POINTS
    except TooMuchWork:
        return False


def hit_point_rule(foe: Foe) -> Callable[[Dice], int]:
    """What rolls its hit points."""
    return partial(_at_least_one, parse(foe.hp)) if foe.hp else partial(roll_hit_points, foe.hit_dice)


def _at_least_one(points: Expression, dice: Dice) -> int:
    return max(1, points.total(dice))
