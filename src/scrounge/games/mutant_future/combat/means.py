"""Every way that someone can attack, with all of their modifiers counted."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scrounge.dice.notation import Expression, parse
from scrounge.games.mutant_future.combat.blows import Blow, Guard
from scrounge.games.mutant_future.combat.hazards import class_felt
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.foes.foe import Delivery, FoeAttack
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.combat import most_shots
from scrounge.games.mutant_future.rules.hazards import SAVES, Hazard
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.wasteland.effects.uses import uses_left
from scrounge.kit.world import World
from scrounge.names import slug

FISTS = "1d2"


class Means(NamedTuple):
    id: str
    name: str
    blow: Blow
    to_hit: Sum
    per_round: int = 1
    routine: int = 0
    """A stat line's attacks that go together. With 0, it is one of a character's attacks for the round."""
    ranges: tuple[int, ...] = ()
    """Short, medium and long; or only the limit."""
    item: Item | None = None
    mutation: Mutation | None = None
    note: str = ""
    listed: bool = True
    """Whether it gets a button. Any mutation can be named as an attack, and so can oil or a foe's gear."""

    @property
    def thrown(self) -> bool:
        return self.item is not None and self.item.gear.thrown and self.blow.delivery == "missile"

    def plus(self, source: str, value: int) -> "Means":
        to_hit = self.to_hit.plus(source, value)
        return self._replace(to_hit=to_hit, blow=self.blow._replace(bonus=to_hit.total))


def means_at_hand(world: World, character: Character) -> list[Means]:
    """As `means_of`, but the live table keeps them: each button of the tracker asks."""
    return list(world.built(_means_at_hand, character))


def _means_at_hand(world: World, character: Character) -> list[Means]:
    return means_of(Figures(world, character))


def means_of(figures: Figures) -> list[Means]:
    """The likeliest first: a stat line's first routine, or the weapon in hand."""
    character = figures.character
    weapons = [means for weapon in figures.weapons for means in _weapon(figures, weapon)]
    if foe := character.foe:
        stated = [_stated(figures, number, attack) for number, attack in enumerate(foe.attacks, 1)]
        bands = {key: each.ranges for each in weapons if each.ranges for key in _known_by(each)}
        stated = [each._replace(ranges=bands.get(slug(each.name), each.ranges)) for each in stated]
        others = [each._replace(listed=False) for each in weapons] + list(_mutations(figures))
        taken = {slug(each.name) for each in stated}
        return stated + [each for each in others if taken.isdisjoint(_known_by(each))]
    name, damage = ("Natural weapon", character.natural_weapon) if character.natural_weapon else ("Fists", FISTS)
    unarmed = _means(figures, "unarmed", FoeAttack(name=name, damage=figures.damage(damage, melee=True)))
    flasks = (item for item in figures.items if item.gear.thrown and item.gear.kind == "gear" and item.usable)
    thrown = [means._replace(listed=False) for item in flasks for means in _weapon(figures, item)]
    return [*weapons, unarmed._replace(per_round=1 + character.extra_attacks), *thrown, *_mutations(figures)]


def _known_by(means: Means) -> tuple[str, ...]:
    """What a stat line may call it: its name, or its listing's id. A hand weapon's throw goes by name alone."""
    listing = means.item.gear if means.item and means.name == means.item.name else means.mutation
    return (slug(means.name), listing.id) if listing else (slug(means.name),)


def left_this_round(means: Means, used: Sequence[str], among: Sequence[Means]) -> int:
    """How many more times it can be used, after the attacks whose ids are in `used`."""
    if not means.routine:
        return max(0, means.per_round - len(used))
    together = {each.id for each in among if each.routine == means.routine}
    return max(0, means.per_round - used.count(means.id)) if together.issuperset(used) else 0


def ready(figures: Figures, means: Means) -> int | None:
    """How many times it can be used without reloading. None is no limit."""
    if means.mutation:
        return uses_left(figures.character.used, means.mutation.id, means.mutation.cost, figures.world.clock)
    if not (item := means.item):
        return None
    if means.thrown:
        return item.count
    if item.gear.charges:
        return item.charges
    if means.blow.delivery == "melee":
        return None
    if item.gear.capacity:
        return item.loaded
    return rounds_for(figures.items, item) if item.gear.ammunition else None


def guard_of(figures: Figures) -> Guard:
    return Guard(
        figures.armor_class,
        figures.abilities.WIL,
        figures.mental_defense.total,
        figures.mental_hits_needed,
        figures.damage_taken_times,
        tuple((figures.save_needs(save), figures.save_bonus(save).total) for save in SAVES),
    )


def as_felt(blow: Blow, target: Character) -> Blow:
    """Without the poison that a machine ignores, or the radiation that its casing stops."""
    felt = ((hazard, class_felt(target, hazard, hazard_class)) for hazard, hazard_class in blow.hazards)
    return blow._replace(hazards=tuple(each for each in felt if each[1])) if blow.hazards else blow


def _notation(text: str) -> Expression | None:
    return parse(text) if text else None


def _means(figures: Figures, id: str, attack: FoeAttack, weapon: Item | None = None) -> Means:
    mental = attack.delivery == "mental"
    to_hit = Sum() if mental else figures.to_hit(melee=attack.delivery == "melee", weapon=weapon)
    classes: dict[Hazard, int] = {"poison": attack.poison_class, "radiation": attack.radiation_class}
    blow = Blow(
        attack.delivery,
        figures.abilities.WIL if mental else figures.attack_base,
        damage=_notation(attack.damage),
        save=attack.save,
        save_halves=attack.save_halves,
        inflicts=attack.inflicts,
        duration=_notation(attack.duration),
        hazards=tuple(each for each in classes.items() if each[1]),
    )
    ranges = (attack.range,) if attack.range else ()
    means = Means(id, attack.name, blow, to_hit, ranges=ranges, item=weapon, note=attack.note)
    return means.plus(attack.name, attack.to_hit)


def _stated(figures: Figures, number: int, attack: FoeAttack) -> Means:
    return _means(figures, f"attack.{number}", attack)._replace(per_round=attack.count, routine=attack.routine)


def _weapon(figures: Figures, item: Item) -> Iterator[Means]:
    gear, extra = item.gear, figures.character.extra_attacks
    deliveries: dict[Delivery, bool] = {"melee": gear.hand_to_hand, "missile": bool(gear.ranges)}
    for delivery in filter(deliveries.__getitem__, deliveries):
        melee = delivery == "melee"
        attack = FoeAttack(
            name=f"{item.name}, {'thrown' if gear.thrown else 'fired'}" if gear.melee and not melee else item.name,
            damage=gear.damage and figures.damage(gear.damage, melee=melee),
            delivery=delivery,
            save=gear.save,
            save_halves=True,
            poison_class=gear.poison_class,
            radiation_class=gear.radiation_class,
        )
        yield _means(figures, f"{item.id}.{delivery}", attack, item)._replace(
            per_round=most_shots(gear.trigger, extra) if gear.trigger and not melee else 1 + extra,
            ranges=() if melee else gear.ranges,
        )


def _mutations(figures: Figures) -> Iterator[Means]:
    lists = mutation_lists(figures.world)
    for mutated in figures.character.mutations:
        mutation = lists.of(mutated).written()
        if mutation.drawback:
            continue
        usual: Delivery = "mental" if mutation.kind == "mental" else "melee" if mutated.poison_class else "missile"
        attack = FoeAttack(
            name=mutation.name,
            damage=mutation.damage,
            delivery=mutation.attack or usual,
            range=mutation.range,
            poison_class=mutated.poison_class,
            save=mutation.save,
            save_halves=mutation.save_halves,
            inflicts=mutation.inflicts if mutation.duration else None,
            duration=mutation.duration,
            note=mutation.note,
        )
        listed = bool(mutation.attack or mutation.damage or (mutated.poison_class and not figures.character.foe))
        yield _means(figures, f"mutation.{mutated.id}", attack)._replace(mutation=lists.of(mutated), listed=listed)
