"""The one place where a character's numbers are worked out, from their base and what is in force."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import prod

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.games.mutant_future.figures.bearing import Bearing
from scrounge.games.mutant_future.figures.sums import Sum, label, starting_at
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules import bodies
from scrounge.games.mutant_future.rules.abilities import ABILITIES, HIGHEST_SCORE, Abilities, modifiers
from scrounge.games.mutant_future.rules.combat import SHIELD, SURPRISED_ON, UNARMORED, character_base, monster_base
from scrounge.games.mutant_future.rules.hazards import Save, constitution_bonus, save_needs
from scrounge.games.mutant_future.rules.movement import Movement, movement_for, stated_speeds
from scrounge.games.mutant_future.rules.sheets import Ability
from scrounge.games.mutant_future.rules.vocabulary import FEATS, WORDS
from scrounge.games.wasteland.effects.effect import Resist
from scrounge.games.wasteland.effects.in_force import Figure, InForce, capped, every, figure

_IN_A_STAT_LINE = {
    *(*ABILITIES, "hit_points", "armor_class", "natural_armor", "attacks"),
    *("damage", "melee_damage", "damage_per_die", "hand_dice"),
}
"""A stat line's figures already count what its mutations and gear always do to these."""
_UNLOADED = movement_for(0).turn


@dataclass(frozen=True, eq=False)
class Numbers(Bearing):
    armor_slows: bool = False
    monsters_hit_better: bool = False

    def under(self, effects: Sequence[InForce], now: frozenset[str] | None = None) -> "Numbers":
        """With these in place of the effects that have started, and perhaps in other circumstances."""
        character, now = structs.replace(self.character, effects=tuple(effects)), self.now if now is None else now
        options = self.armor_slows, self.monsters_hit_better
        return Numbers(character, self.always, self.items, self.sometimes, now, *options)

    def figure(self, id: str, base: int = 0) -> Figure:
        if (id, base) not in self._figures:
            stated = id in _IN_A_STAT_LINE or (id == "movement" and self._speeds[0] is not None)
            in_force = self.beyond_stat_line if self.character.foe and stated else self.in_force
            self._figures[id, base] = figure(id, base, in_force, WORDS, partial(self._per, id))
        return self._figures[id, base]

    @cached_property
    def _figures(self) -> dict[tuple[str, int], Figure]:
        return {}

    def _per(self, id: str, other: str) -> int:
        """The points that a change counts for. No figure may lean on itself, so some lean on what is unchanged."""
        if other in ABILITIES:
            return int(getattr(self._born if id in (*ABILITIES, "height") else self.abilities, other))
        base = {"height": self._born_height, "hit_points": self.character.max_hp}.get(other, 0)
        return figure(other, base, self.in_force, WORDS).whole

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

    @property
    def pools_drawn(self) -> int:
        """What the pools that they always have are short of full."""
        return sum(each.drawn for each in self.character.used)

    @property
    def _born_height(self) -> int:
        return bodies.height_of(self.character.foe.hit_dice) if self.character.foe else bodies.USUAL_HEIGHT

    @cached_property
    def height(self) -> float:
        """In feet."""
        return max(0.1, self.figure("height", self._born_height).total)

    @cached_property
    def kinds(self) -> frozenset[str]:
        """The kinds of creature that they are (M38)."""
        character, living = self.character, not self.character.machine
        so = {
            "living": living,
            "machines": not living,
            "mutants": living and bool(character.mutations),
            "breathing": living and not self.is_immune("gas"),
            "seeing": "blind" not in self.statuses,
            "hearing": "deaf" not in self.statuses,
            "minds": living and not self.has("closed_mind"),
            "giants": self.height >= bodies.GIANT,
            "vermin": self.height <= bodies.SMALL,
            "fliers": self.has("flight") and prod(it for _, it in self.figure("movement").times) > 0,
        }
        return frozenset(kind for kind, holds in so.items() if holds)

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

    @cached_property
    def attacks_every(self) -> int:
        """So many rounds."""
        return max(1, self.figure("attacks_every", 1).whole)

    @property
    def mental_power(self) -> int:
        return self.figure("mental_power", self.abilities.WIL).whole

    def to_hit(self, *, melee: bool, weapon: Item | None = None) -> Sum:
        """Without range and cover."""
        source, score = ("STR", self.abilities.STR) if melee else ("DEX", self.abilities.DEX)
        bonus = Sum().plus(source, modifiers(score).to_hit)
        bonus = self.changed(bonus, "to_hit", "melee_to_hit" if melee else "missile_to_hit")
        return bonus.plus(weapon.name, weapon.gear.to_hit) if weapon else bonus

    def damage(self, dice: str, *, melee: bool, labelled: bool = True, by_hand: bool = False) -> str:
        """A weapon's dice with all that adds to them, in dice notation: '1d8 + 1[STR]'."""
        ids = ("damage", "melee_damage") if melee else ("damage",)
        more = [(source, parse(notation).text) for id in ids for source, notation in self.figure(id).dice]
        if by_hand and (die := re.search(r"d[0-9]+", dice.lower())):
            more += [(source, f"{count}{die[0]}") for source, count in self.figure("hand_dice").added if count > 0]
        rolled = parse(dice).dice + sum(parse(notation).dice for _, notation in more)
        flat = Sum()
        if melee:
            flat = flat.plus("STR", modifiers(self.abilities.STR).damage).plus("levels", self.character.melee_damage)
        each_die = ((source, value * rolled) for source, value in self.figure("damage_per_die").added)
        flat = self.changed(flat, *ids).plus_each(each_die)
        if not labelled:
            return "+".join([dice, *(notation for _, notation in more)]) + (f"{flat.total:+}" if flat.total else "")
        terms = [f" + {notation}{label(source)}" for source, notation in more]
        terms += [f" {'-' if value < 0 else '+'} {abs(value)}{label(source)}" for source, value in flat.parts]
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

    def feat(self, feat: str) -> Sum:
        """Their chance in 6, before its limits (M37)."""
        id, anyone = FEATS[feat]
        strength = modifiers(self.abilities.STR).to_hit if feat == "force" else 0
        return self.changed(starting_at("anyone", anyone).plus("STR", strength), id)

    def chance_in_6(self, feat: str, bonus: int = 0) -> int:
        """Only what is in force makes a feat certain, or hopeless."""
        helped = self.figure(FEATS[feat][0]).whole
        return bodies.chance_in_6(self.feat(feat).total + bonus, helped)

    @property
    def _burden(self) -> float:
        return max(0, self.load - self.figure("carrying").total)

    @cached_property
    def _speeds(self) -> tuple[int | None, int]:
        return stated_speeds(self.character.foe.movement if self.character.foe else "")

    @cached_property
    def pace(self) -> Movement:
        """On a map, where whoever can fly does, unless they walk faster (M81)."""
        flying = Movement(self.flying, self.flying // 3, self.flying)
        slowed = min(1, prod(factor for _, factor in self.figure("movement").times))
        return max(self.movement, flying.scaled(slowed)) if "fliers" in self.kinds else self.movement

    @property
    def flying(self) -> int:
        """Feet a turn, slowed by a load as walking is."""
        if stated := self._speeds[1]:
            return stated
        speed = self.figure("flying").total or (self.gifts["flight"][1].range if self.has("flight") else 0)
        return int(speed * movement_for(self._burden).turn / _UNLOADED)

    @property
    def movement(self) -> Movement:
        """Effects change the feet in a turn, and the other paces keep in step."""
        movement = movement_for(self._burden, self.armor is not None and self.armor_slows)
        if (stated := self._speeds[0]) is not None:
            movement = Movement(stated, stated // 3, stated)
        changes = self.figure("movement", movement.turn)
        if (feet := max(0, changes.base[1] + sum(value for _, value in changes.added))) != movement.turn:
            movement = Movement(feet, feet // 3, feet)
        factor = prod(factor for _, factor in changes.times)
        return movement.scaled(capped(feet, feet * factor, changes.most) / feet if feet and changes.most else factor)

    def _in_use(self, kind: str) -> list[Item]:
        return [item for item in self.items if item.gear.kind == kind and item.equipped and item.usable]
