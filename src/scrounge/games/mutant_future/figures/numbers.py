"""The one place where a character's numbers are worked out, from their base and what is in force."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.games.mutant_future.figures.sums import Sum, starting_at
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.abilities import ABILITIES, HIGHEST_SCORE, Abilities, modifiers
from scrounge.games.mutant_future.rules.combat import SHIELD, SURPRISED_ON, UNARMORED, character_base, monster_base
from scrounge.games.mutant_future.rules.hazards import Save, constitution_bonus, save_needs
from scrounge.games.mutant_future.rules.movement import Movement, movement_for
from scrounge.games.mutant_future.rules.sheets import Ability
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Resist
from scrounge.games.wasteland.effects.in_force import Figure, InForce, every, figure

_IN_A_STAT_LINE = {*ABILITIES, "hit_points", "armor_class", "natural_armor", "damage", "melee_damage", "damage_per_die"}
"""A stat line's figures already count what its mutations and gear always do to these."""


@dataclass(frozen=True, eq=False)
class Numbers:
    """It needs no campaign, so a fight can work them out afresh as effects start and end."""

    character: Character
    always: Sequence[InForce] = ()
    """What their mutations and gear do just by being had."""
    items: Sequence[Item] = ()
    armor_slows: bool = False
    monsters_hit_better: bool = False

    def under(self, effects: Sequence[InForce]) -> "Numbers":
        """With these in place of the effects that have started."""
        character = structs.replace(self.character, effects=tuple(effects))
        return Numbers(character, self.always, self.items, self.armor_slows, self.monsters_hit_better)

    @cached_property
    def in_force(self) -> tuple[InForce, ...]:
        return (*self.always, *self.character.effects)

    def figure(self, id: str, base: int = 0) -> Figure:
        """A change may count for each point of an ability, which for another ability is the score unchanged."""
        in_force = self.character.effects if self.character.foe and id in _IN_A_STAT_LINE else self.in_force

        def score(other: str) -> int:
            return getattr(self._born if id in ABILITIES else self.abilities, other, 1)

        return figure(id, base, in_force, WORDS, score)

    def changed(self, base: Sum, *ids: str) -> Sum:
        for id in ids if self.in_force else ():
            base = base.changed(self.figure(id, base.total))
        return base

    @property
    def _born(self) -> Abilities:
        return Abilities(WIL=self.character.foe.wil) if self.character.foe else self.character.abilities

    def ability(self, ability: Ability) -> Sum:
        """A score that becomes something is just that. What is added stops at 0 and at 21 (M1)."""
        born = self._born[ability]
        changes = self.figure(ability, born)
        if changes.base[0]:
            return starting_at(*changes.base)
        score = starting_at("own", born).plus_each(changes.added)
        score = score.plus("limit", max(0, min(score.total, max(born, HIGHEST_SCORE))) - score.total)
        return score.changed(changes._replace(base=("", score.total), added=()))

    @cached_property
    def abilities(self) -> Abilities:
        return Abilities(*(self.ability(each).total for each in ABILITIES)) if self.in_force else self._born

    @cached_property
    def hit_points(self) -> Sum:
        return self.changed(starting_at("own", self.character.max_hp), "hit_points")

    @property
    def max_hp(self) -> int:
        """Losing hit points this way never kills (M21)."""
        return max(1, self.hit_points.total)

    @cached_property
    def armor(self) -> Item | None:
        return min(self._in_use("armor"), key=lambda item: item.gear.armor_class or 0, default=None)

    @cached_property
    def weapons(self) -> list[Item]:
        """Those that can be used, the ones in hand first."""
        usable = [item for item in self.items if item.gear.kind == "weapon" and item.usable]
        return sorted(usable, key=lambda item: not item.equipped)

    @cached_property
    def _armor_class(self) -> Sum:
        foe, hide = self.character.foe, self.figure("natural_armor", UNARMORED)
        covers = [("natural armor", hide.whole)] * (hide.whole != UNARMORED)
        if foe:
            covers.append(("stat line", foe.ac))
        elif self.armor:
            covers.append((self.armor.name, self.armor.gear.armor_class or 0))
        cover = starting_at(*min(covers, key=lambda cover: cover[1], default=("no armor", UNARMORED)))
        cover = cover.plus("shield", SHIELD if self._in_use("shield") and not foe else 0)
        return self.changed(cover.plus("DEX", modifiers(self.abilities.DEX).armor_class), "armor_class")

    @property
    def armor_class(self) -> int:
        return self._armor_class.total

    @property
    def armor_class_explained(self) -> str:
        return self._armor_class.explained()

    @property
    def attack_base(self) -> int:
        """What they need to hit AC 0."""
        foe = self.character.foe
        return monster_base(foe.hit_dice, self.monsters_hit_better) if foe else character_base(self.character.level)

    @property
    def attacks(self) -> int:
        """In a round, with a weapon or with none."""
        return self.figure("attacks", 1 + self.character.extra_attacks).whole

    def to_hit(self, *, melee: bool, weapon: Item | None = None) -> Sum:
        """Without range and cover."""
        source, score = ("STR", self.abilities.STR) if melee else ("DEX", self.abilities.DEX)
        bonus = Sum().plus(source, modifiers(score).to_hit)
        bonus = self.changed(bonus, "to_hit", "melee_to_hit" if melee else "missile_to_hit")
        return bonus.plus(weapon.name, weapon.gear.to_hit) if weapon else bonus

    def damage(self, dice: str, *, melee: bool, labelled: bool = True) -> str:
        """A weapon's dice with all that adds to them, in dice notation: '1d8 + 1[STR]'."""
        ids = ("damage", "melee_damage") if melee else ("damage",)
        more = [(source, parse(notation).text) for id in ids for source, notation in self.figure(id).dice]
        rolled = parse(dice).dice + sum(parse(notation).dice for _, notation in more)
        flat = Sum()
        if melee:
            flat = flat.plus("STR", modifiers(self.abilities.STR).damage).plus("levels", self.character.melee_damage)
        each_die = ((source, value * rolled) for source, value in self.figure("damage_per_die").added)
        flat = self.changed(flat, *ids).plus_each(each_die)
        if not labelled:
            return "+".join([dice, *(notation for _, notation in more)]) + (f"{flat.total:+}" if flat.total else "")
        terms = [f" + {notation}{_label(source)}" for source, notation in more]
        terms += [f" {'-' if value < 0 else '+'} {abs(value)}{_label(source)}" for source, value in flat.parts]
        return parse(dice).text + "".join(terms)

    @property
    def initiative(self) -> Sum:
        """Added to the d6 when initiative is individual."""
        return self.changed(Sum().plus("DEX", modifiers(self.abilities.DEX).initiative), "initiative")

    @property
    def surprised_on(self) -> int:
        return self.figure("surprised_on", SURPRISED_ON).whole

    @property
    def mental_defense(self) -> Sum:
        """Added to mental attacks against them."""
        return self.changed(Sum(), "mental_attacks_against")

    @property
    def mental_hits_needed(self) -> int:
        return max(1, self.figure("mental_hits_needed", 1).whole)

    @cached_property
    def resistances(self) -> tuple[tuple[str, Resist], ...]:
        """For `soak`."""
        return tuple(every(Resist, self.in_force, WORDS))

    @property
    def morale(self) -> int | None:
        score = self.character.morale or (self.character.foe.morale if self.character.foe else None)
        return score and max(2, min(12, self.figure("morale", score).whole))

    def save_needs(self, save: Save) -> int:
        foe = self.character.foe
        return save_needs(save, foe.saves_at if foe else self.character.level)

    def save_bonus(self, save: Save, *, heat_or_cold: bool = False) -> Sum:
        bonus = Sum().plus("CON", constitution_bonus(save, self.abilities.CON))
        if heat_or_cold and not self.character.foe:
            bonus = bonus.plus(self.character.kind.name, self.character.kind.heat_and_cold)
        return self.changed(bonus, "saves", f"{save}_save", *["heat_and_cold_save"] * heat_or_cold)

    @property
    def technology(self) -> Sum:
        """In percent."""
        return self.changed(Sum().plus("INT", modifiers(self.abilities.INT).technology), "technology")

    @property
    def thinking_speed(self) -> float:
        return max(0.01, self.figure("thinking_speed", 1).total)

    @property
    def load(self) -> float:
        """In pounds. Coins weigh nothing."""
        return round(sum(item.weight for item in self.items), 2)

    @property
    def movement(self) -> Movement:
        """Effects change the feet in a turn, and the other paces keep in step."""
        movement = movement_for(self.load, self.armor is not None and self.armor_slows)
        changes = self.figure("movement", movement.turn)
        if (feet := max(0, changes.base[1] + sum(value for _, value in changes.added))) != movement.turn:
            movement = Movement(feet, feet // 3, feet)
        return movement.scaled(prod(factor for _, factor in changes.times))

    def _in_use(self, kind: str) -> list[Item]:
        return [item for item in self.items if item.gear.kind == kind and item.equipped and item.usable]


def _label(source: str) -> str:
    return f"[{source.translate(str.maketrans('[]#', '() '))[:40]}]"
