"""Mutations: what the lists say of one, and rolling a new one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct, structs

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.mutant_future.rules.hazards import hazard_classes, roll_class
from scrounge.games.mutant_future.rules.shorthand import Described, Kind, Shorthand, described
from scrounge.games.mutant_future.rules.vocabulary import WORDS, Effects
from scrounge.games.wasteland.effects.effect import Cost, Expose
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.names import capitalized, fold, slug
from scrounge.tables.listing import Link, Listing
from scrounge.tables.rolling import roll_row
from scrounge.tables.table import RollTable, Row

_CLASS = re.compile(r"(.*?)\s*\(\s*(?:poison\s+)?class\s*([0-9]{1,2})\s*\)", re.IGNORECASE)


class Mutation(Described, frozen=True, kw_only=True):
    """An entry in `[[mutation]]`. Most built-in ones are only a name until a group enters the rest."""

    effects: Effects = ()

    shorthand: ClassVar[type[Listing] | None] = Shorthand

    @classmethod
    def from_written(cls, written: Shorthand) -> Self:
        return cls(**described(written), effects=written.all_effects)

    def written(self) -> Shorthand:
        return Shorthand.of(self, self.effects)

    def __post_init__(self) -> None:
        for effect in self.effects:
            WORDS.check(effect)

    def links(self) -> Iterable[Link]:
        return (Link("mutation", slug(form)) for form in self.forms)

    @property
    def is_poisonous(self) -> bool:
        """Whether a poison class is rolled when it is gained."""
        return any(Expose(hazard="poison") in effect.does for effect in self.effects)

    @property
    def cost(self) -> Cost:
        """Of using it. Its effects share one count of uses."""
        return next((effect.cost for effect in self.effects if effect.cost != Cost()), Cost())

    @property
    def in_words(self) -> str:
        """What it does. Nothing, for one that is only a name."""
        note = self.note and capitalized(self.note) + "." * (self.note[-1] not in ".!?")
        effects = sorted(self.effects, key=lambda effect: effect.when != "always")
        return " ".join(filter(None, (*(sentence(effect, WORDS) for effect in effects), note)))


class Mutated(Struct, frozen=True, omit_defaults=True):
    """A mutation as someone has it. What it does is looked up by id, so that defining it once serves everyone."""

    id: str
    name: str
    """What it was last known as, which is all there is to show if no list has it."""
    poison_class: Annotated[int, Meta(ge=0, le=20)] = 0

    @classmethod
    def of(cls, mutation: Mutation, poison_class: int = 0) -> "Mutated":
        return cls(mutation.id or slug(mutation.name), mutation.name, poison_class)

    def __str__(self) -> str:
        return f"{self.name} (class {self.poison_class})" if self.poison_class else self.name


@dataclass(frozen=True, eq=False)
class MutationLists:
    """A campaign's mutations, and its tables for rolling them."""

    mutations: Mapping[str, Mutation]
    physical: RollTable
    mental: RollTable
    plant: RollTable
    poison_classes: RollTable

    def table(self, kind: Kind) -> RollTable:
        return {"physical": self.physical, "mental": self.mental, "plant": self.plant}[kind]

    def of(self, mutated: Mutated) -> Mutation:
        """One that no list had when it was gained may have been listed since, under an id of its own."""
        return self.mutations.get(mutated.id) or self.named(mutated.name)

    def current(self, mutated: Mutated) -> Mutated:
        """Under the name that it has today."""
        return Mutated.of(mutation, mutated.poison_class) if (mutation := self.of(mutated)).id else mutated

    def named(self, name: str) -> Mutation:
        """By its name or, failing that, its id. One that no list has is a name and nothing more."""
        by_id = self.mutations.get(slug(name))
        if by_id and by_id.name == name:
            return by_id
        return self._by_name.get(fold(name)) or by_id or Mutation(name=name)

    def on(self, row: Row) -> Mutation:
        """The one that a row of a table gives. Its words count only while it links to nothing."""
        return self.mutations.get(row.means.removeprefix("mutation:")) or self.named(row.result)

    def forms(self, mutation: Mutation) -> list[Mutation]:
        return [self.mutations.get(form) or self.named(form) for form in mutation.forms]

    def read(self, text: str) -> Mutated:
        typed = read_mutated(text)
        return Mutated.of(self.named(typed.name), typed.poison_class)

    @cached_property
    def _by_name(self) -> dict[str, Mutation]:
        return {fold(each.name): each for each in self.mutations.values()}


def giving(mutation: Mutation, row: Row) -> Row:
    """The row, linked to a mutation and under its name."""
    return structs.replace(row, result=mutation.name, means=f"mutation:{Mutated.of(mutation).id}")


def read_mutated(text: str) -> Mutated:
    """'Night Vision', or 'Toxic Weapon (class 4)'. It has no id until the lists give it one."""
    found = _CLASS.fullmatch(text.strip())
    if not found:
        return Mutated("", text.strip())
    if not 1 <= int(found[2]) <= len(hazard_classes("poison")):
        raise Refusal(f"{found[1]} has poison class {found[2]}, but classes run from 1 to 20.")
    return Mutated("", found[1], int(found[2]))


def roll_mutation(lists: MutationLists, kind: Kind, had: tuple[Mutated, ...], dice: Dice) -> Mutated:
    return settle(lists, roll_on_list(lists, kind, had, dice), dice)


def roll_on_list(lists: MutationLists, kind: Kind, had: Iterable[Mutated], dice: Dice) -> Mutation:
    """One that is already had (M2), or is not for players, is rolled again."""
    ids = {lists.current(mutated).id for mutated in had}

    def is_new(row: Row) -> bool:
        mutation = lists.on(row)
        kin = (Mutated.of(each).id for each in (mutation, *lists.forms(mutation)))
        return not mutation.not_for_players and ids.isdisjoint(kin)

    table = lists.table(kind)
    if not any(map(is_new, table.rows)):
        raise Refusal(f"The table {table.name} has no mutation left to gain. Add to it, or name one.")
    return lists.on(dice.until(roll_row, is_new, table))


def settle(lists: MutationLists, mutation: Mutation, dice: Dice) -> Mutated:
    """Roll what is rolled once, when a mutation is gained: its form (M18), and its poison class."""
    if forms := lists.forms(mutation):
        face = dice.named(f"for the form of {mutation.name}").die(6) if 6 % len(forms) == 0 else 0
        mutation = forms[(face - 1) * len(forms) // 6] if face else dice.pick(forms)
    poison_class = roll_class("poison", lists.poison_classes, dice) if mutation.is_poisonous else 0
    return Mutated.of(mutation, poison_class)
