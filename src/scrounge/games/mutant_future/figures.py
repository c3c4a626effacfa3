"""The one place where a character's numbers are worked out, each modifier with its source."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import NamedTuple

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.games.mutant_future.lists import mutation_lists
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.abilities import Abilities, modifiers
from scrounge.games.mutant_future.rules.combat import SHIELD, SURPRISED_ON, UNARMORED, character_base, monster_base
from scrounge.games.mutant_future.rules.hazards import Save, constitution_bonus, save_needs
from scrounge.games.mutant_future.rules.movement import Movement, movement_for
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.world import World

DAYLIGHT = range(6 * HOUR, 18 * HOUR)


class Modifier(NamedTuple):
    source: str
    value: int


@dataclass(frozen=True)
class Sum:
    """Modifiers that add up. As text, it continues a roll: ' + 1 (STR) − 2 (Albinism)'."""

    parts: tuple[Modifier, ...] = ()

    @property
    def total(self) -> int:
        return sum(part.value for part in self.parts)

    def plus(self, source: str, value: int) -> "Sum":
        return Sum((*self.parts, Modifier(source, value))) if value else self

    def itemized(self) -> str:
        """'STR +1, Albinism -2'."""
        return ", ".join(f"{source} {value:+}" for source, value in self.parts)

    def __str__(self) -> str:
        return "".join(f" {'−' if value < 0 else '+'} {abs(value)} ({source})" for source, value in self.parts)


class Figures:
    """A character as they stand, with what they carry. One who is not in the campaign brings their `items`."""

    def __init__(self, world: World, character: Character, items: Sequence[Item] | None = None) -> None:
        self.world = world
        self.character = character
        held = world.held_by(Item, character.id) if items is None else items
        # An item that a player does not know of must not show in their figures.
        known = (item for item in held if not (item.hidden and character.side == "party"))
        self.items = [item for item in known if not item.left_in_camp]

    @cached_property
    def mutations(self) -> list[Mutation]:
        """Those whose modifiers count now."""
        lists = mutation_lists(self.world)
        in_use = {effect.mutation for effect in self.character.effects}
        return [each for each in map(lists.of, self.character.mutations) if not each.temporary or each.id in in_use]

    @cached_property
    def abilities(self) -> Abilities:
        """With mutations. A stat line's WIL already counts them."""
        if foe := self.character.foe:
            return Abilities(WIL=foe.wil)
        abilities = self.character.abilities
        for mutation in self.mutations:
            for ability, change in mutation.ability_changes.items():
                abilities = abilities.raised(ability, change) if change else abilities
        set_to = [mutation.willpower_becomes for mutation in self.mutations if mutation.willpower_becomes]
        return structs.replace(abilities, WIL=min(set_to)) if set_to else abilities

    @cached_property
    def armor(self) -> Item | None:
        return min(self._in_use("armor"), key=lambda item: item.gear.armor_class or 0, default=None)

    @cached_property
    def weapons(self) -> list[Item]:
        """Those that can be used, the ones in hand first."""
        usable = [item for item in self.items if item.gear.kind == "weapon" and item.usable]
        return sorted(usable, key=lambda item: not item.equipped)

    @cached_property
    def _armor_class(self) -> tuple[Modifier, Sum]:
        if foe := self.character.foe:
            in_use = [mutation for mutation in self.mutations if mutation.temporary]
            return Modifier("stat line", foe.ac), _added(Sum(), in_use, lambda mutation: mutation.armor_class)
        covers = [
            Modifier("natural armor", each.natural_armor) for each in self.mutations if each.natural_armor is not None
        ]
        if self.armor:
            covers.append(Modifier(self.armor.name, self.armor.gear.armor_class or 0))
        cover = min(covers, key=lambda cover: cover.value, default=Modifier("no armor", UNARMORED))
        changes = Sum().plus("shield", SHIELD if self._in_use("shield") else 0)
        changes = changes.plus("DEX", modifiers(self.abilities.DEX).armor_class)
        return cover, _added(changes, self.mutations, lambda mutation: mutation.armor_class)

    @property
    def armor_class(self) -> int:
        cover, changes = self._armor_class
        return cover.value + changes.total

    @property
    def armor_class_explained(self) -> str:
        cover, changes = self._armor_class
        return f"{cover.source} {cover.value}, {changes.itemized()}".removesuffix(", ")

    @property
    def attack_base(self) -> int:
        """What they need to hit AC 0."""
        if foe := self.character.foe:
            return monster_base(foe.hit_dice, monsters_hit_better(self.world))
        return character_base(self.character.level)

    def to_hit(self, *, melee: bool, weapon: Item | None = None) -> Sum:
        """Without range and cover."""
        source, score = ("STR", self.abilities.STR) if melee else ("DEX", self.abilities.DEX)
        bonus = _added(Sum().plus(source, modifiers(score).to_hit), self.mutations, lambda mutation: mutation.to_hit)
        if self.world.clock % DAY in DAYLIGHT:
            for mutation in self.mutations:
                bonus = bonus.plus(f"{mutation.name}, by day", mutation.to_hit_in_daylight)
        return bonus.plus(weapon.name, weapon.gear.to_hit) if weapon else bonus

    def damage(self, dice: str, *, melee: bool, labelled: bool = True) -> str:
        """A weapon's dice with all that adds to them, in dice notation: '1d8 + 1[STR]'. A stat line's stand alone."""
        if self.character.foe:
            return dice
        more = [(each.name, each.extra_damage) for each in self.mutations]
        more += [(each.name, each.melee_damage) for each in self.mutations if melee]
        more = [(source, parse(notation).text) for source, notation in more if notation]
        rolled = parse(dice).dice + sum(parse(notation).dice for _, notation in more)
        flat = Sum()
        if melee:
            flat = flat.plus("STR", modifiers(self.abilities.STR).damage).plus("levels", self.character.melee_damage)
        flat = _added(flat, self.mutations, lambda mutation: mutation.damage_per_die * rolled)
        if not labelled:
            return "+".join([dice, *(notation for _, notation in more)]) + (f"{flat.total:+}" if flat.total else "")
        terms = [f" + {notation}{_label(source)}" for source, notation in more]
        terms += [f" {'-' if value < 0 else '+'} {abs(value)}{_label(source)}" for source, value in flat.parts]
        return parse(dice).text + "".join(terms)

    @property
    def initiative(self) -> int:
        """Added to the d6 when initiative is individual."""
        return modifiers(self.abilities.DEX).initiative

    @property
    def surprised_on(self) -> int:
        return min(
            (each.surprised_on for each in self.mutations if each.surprised_on is not None), default=SURPRISED_ON
        )

    @property
    def mental_defense(self) -> Sum:
        """Added to mental attacks against them."""
        return _added(Sum(), self.mutations, lambda mutation: mutation.mental_attacks_against)

    @property
    def mental_hits_needed(self) -> int:
        return prod(mutation.mental_hits_needed for mutation in self.mutations)

    @property
    def damage_taken_times(self) -> int:
        return max((mutation.damage_taken_times for mutation in self.mutations), default=1)

    @property
    def morale(self) -> int | None:
        character = self.character
        return character.morale or (character.foe.morale if character.foe else None)

    def save_needs(self, save: Save) -> int:
        foe = self.character.foe
        return save_needs(save, foe.saves_at if foe else self.character.level)

    def save_bonus(self, save: Save, *, heat_or_cold: bool = False) -> Sum:
        bonus = Sum().plus("CON", constitution_bonus(save, self.abilities.CON))
        if heat_or_cold and not self.character.foe:
            bonus = bonus.plus(self.character.kind.name, self.character.kind.heat_and_cold)
        return _added(bonus, self.mutations, lambda mutation: getattr(mutation, f"{save}_save"))

    @property
    def technology(self) -> Sum:
        """In percent."""
        bonus = Sum().plus("INT", modifiers(self.abilities.INT).technology)
        return _added(bonus, self.mutations, lambda mutation: mutation.technology)

    @property
    def thinking_speed(self) -> float:
        return prod(mutation.thinking_speed for mutation in self.mutations)

    @property
    def load(self) -> float:
        """In pounds. Coins weigh nothing."""
        return round(sum(item.weight for item in self.items), 2)

    @property
    def movement(self) -> Movement:
        movement = movement_for(self.load, self.armor is not None and self.world.flag("armor_slows"))
        for mutation in self.mutations:
            movement = movement.scaled(mutation.movement_percent)
        return movement.scaled(0 if self.character.helpless else 50 if self.character.has("slowed") else 100)

    def _in_use(self, kind: str) -> list[Item]:
        return [item for item in self.items if item.gear.kind == kind and item.equipped and item.usable]


def monsters_hit_better(world: World) -> bool:
    return world.option("monster_attacks") == "one-better"


def _added(bonus: Sum, mutations: Iterable[Mutation], value: Callable[[Mutation], int]) -> Sum:
    for mutation in mutations:
        bonus = bonus.plus(mutation.name, value(mutation))
    return bonus


def _label(source: str) -> str:
    return f"[{source.translate(str.maketrans('[]#', '() '))[:40]}]"
