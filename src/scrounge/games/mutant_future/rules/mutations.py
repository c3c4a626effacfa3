"""Mutations: what the lists say of one, and rolling a new one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.mutant_future.rules.hazards import Save, hazard_classes, roll_class
from scrounge.games.mutant_future.rules.sheets import Ability
from scrounge.names import fold, slug
from scrounge.tables.listing import Link, Listing
from scrounge.tables.rolling import roll_row
from scrounge.tables.table import RollTable, Row

Kind = Literal["physical", "mental", "plant"]
Affliction = Literal["sleep", "paralysis", "slowed"]
Bonus = Annotated[int, Meta(ge=-100, le=100)]
AbilityChange = Annotated[int, Meta(ge=-20, le=20, description="Added to the score.")]
SaveBonus = Annotated[int, Meta(ge=-20, le=20, description="Added to that save.")]
Notation = Annotated[str, Meta(description="In dice notation, like 3d6.")]
Times = Annotated[int, Meta(ge=1, le=100)]

_CLASS = re.compile(r"(.*?)\s*\(\s*(?:poison\s+)?class\s*([0-9]{1,2})\s*\)", re.IGNORECASE)


class Mutation(Listing, frozen=True, kw_only=True):
    """An entry in `[[mutation]]`. Most built-in ones are only a name until a group enters the rest."""

    kind: Kind = "physical"
    drawback: bool = False
    not_for_players: Annotated[bool, Meta(description="A player's plant rolls it again.")] = False
    forms: Annotated[tuple[str, ...], Meta(description="It turns out to be one of these mutations.")] = ()
    poisonous: Annotated[bool, Meta(description="Its poison class is rolled when it is gained.")] = False
    note: Annotated[str, Meta(description="What it does, in your own words.")] = ""

    attack: Annotated[Literal["melee", "missile", "mental", "automatic"] | None, Meta(description="How it hits.")] = (
        None
    )
    damage: Notation = ""
    range: Annotated[int, Meta(ge=0, le=100_000, description="In feet.")] = 0
    save: Save | None = None
    save_halves: Annotated[bool, Meta(description="Otherwise a save avoids it all.")] = False
    inflicts: Affliction | None = None
    duration: Annotated[str, Meta(description="Rounds that its effect or modifiers last, like 2d4.")] = ""
    heals: Notation = ""
    uses_a_day: Annotated[int, Meta(ge=0, le=1_000, description="With 0 there is no limit.")] = 0

    strength: AbilityChange = 0
    dexterity: AbilityChange = 0
    constitution: AbilityChange = 0
    intelligence: AbilityChange = 0
    willpower: AbilityChange = 0
    charisma: AbilityChange = 0
    willpower_becomes: Annotated[int, Meta(ge=0, le=21)] = 0
    hit_points_per_con: Bonus = 0
    to_hit: Bonus = 0
    to_hit_in_daylight: Bonus = 0
    extra_damage: Annotated[str, Meta(description="Dice added to every hit with a weapon.")] = ""
    melee_damage: Notation = ""
    damage_per_die: Bonus = 0
    armor_class: Annotated[Bonus, Meta(description="Added to AC, so that less is better.")] = 0
    natural_armor: Annotated[int, Meta(ge=-20, le=9, description="The AC of its hide.")] | None = None
    movement_percent: Annotated[int, Meta(ge=0, le=1_000)] = 100
    energy_save: SaveBonus = 0
    poison_save: SaveBonus = 0
    death_save: SaveBonus = 0
    stun_save: SaveBonus = 0
    radiation_save: SaveBonus = 0
    technology: Bonus = 0
    thinking_speed: Annotated[float, Meta(ge=0.01, le=100, description="3 takes a third of the time.")] = 1
    mental_attacks_against: Bonus = 0
    mental_hits_needed: Times = 1
    damage_taken_times: Times = 1
    heals_more_a_day: Bonus = 0
    heals_times: Times = 1
    heals_every_days: Times = 1
    surprised_on: Annotated[int, Meta(ge=0, le=6)] | None = None

    def __post_init__(self) -> None:
        for notation in filter(None, (self.damage, self.duration, self.heals, self.extra_damage, self.melee_damage)):
            parse(notation)
        if self.inflicts and not self.duration:
            raise Refusal(f"{self.name} inflicts {self.inflicts}, so it needs a duration, like 1d6.", field="duration")

    def links(self) -> Iterable[Link]:
        return (Link("mutation", slug(form)) for form in self.forms)

    @property
    def temporary(self) -> bool:
        """Whether its modifiers count only for a while after it is used."""
        return bool(self.duration) and not self.attack

    @property
    def ability_changes(self) -> dict[Ability, int]:
        return {
            "STR": self.strength,
            "DEX": self.dexterity,
            "CON": self.constitution,
            "INT": self.intelligence,
            "WIL": self.willpower,
            "CHA": self.charisma,
        }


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
        on_a_d6 = [form for form in forms for _ in range(6 // len(forms))] if 6 % len(forms) == 0 else forms
        mutation = dice.pick(on_a_d6)
    poison_class = roll_class("poison", lists.poison_classes, dice) if mutation.poisonous else 0
    return Mutated.of(mutation, poison_class)
