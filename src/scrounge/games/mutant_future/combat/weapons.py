"""Everything that someone can attack with, each as an effect with all of their modifiers counted."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from scrounge.games.mutant_future.combat.deeds import Source, Use, sources
from scrounge.games.mutant_future.combat.fighter import Body, Fighter, body_of
from scrounge.games.mutant_future.combat.hitting import is_attack
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.foes.foe import FoeAttack
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.combat import BURNING, BURNS, most_shots
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.shorthand import usual_attack
from scrounge.games.wasteland.effects.effect import Area, Damage, Effect, Expose, Question, Status
from scrounge.games.wasteland.effects.uses import uses_left
from scrounge.kit.world import World
from scrounge.names import slug

FISTS = "1d2"
_BURST = Area(size=15)
_OIL = Effect(
    does=(Damage(dice=BURNS, type="heat"), Status(status=BURNING)),
    when="used",
    on="area",
    area=Area(size=5),
    attack="missile",
    lasts="1 round",
)


class Weapon(NamedTuple):
    """A sword, a bite or a mutation."""

    id: str
    name: str
    use: Use
    per_round: int = 1
    routine: int = 0
    """A stat line's attacks that go together. With 0, it is one of a character's attacks for the round."""
    ranges: tuple[int, ...] = ()
    """Short, medium and long; or only the limit."""
    item: Item | None = None
    mutation: Mutation | None = None
    listed: bool = True
    """Whether it gets a button. Any mutation can be named as an attack, and so can oil or a foe's gear."""

    @property
    def effect(self) -> Effect:
        return self.use.sources[0].effect

    @property
    def damage(self) -> str:
        return " + ".join(each.dice for each in self.effect.does if isinstance(each, Damage))

    @property
    def thrown(self) -> bool:
        return self.item is not None and self.item.gear.thrown and self.effect.attack != "melee"

    def plus(self, source: str, value: int) -> "Weapon":
        return self._replace(use=structs.replace(self.use, bonus=self.use.bonus.plus(source, value)))

    def doing(self, effect: Effect) -> "Weapon":
        first, *rest = self.use.sources
        return self._replace(use=structs.replace(self.use, sources=(Source(first.id, first.name, effect), *rest)))


def weapons_at_hand(world: World, character: Character) -> list[Weapon]:
    """As `weapons_of`, but the live table keeps them: each button of the tracker asks."""
    return list(world.built(_weapons_at_hand, character))


def _weapons_at_hand(world: World, character: Character) -> list[Weapon]:
    body = body_of(world, character)
    return weapons_of(body, body.under(character.effects))


def weapons_of(body: Body, numbers: Numbers) -> list[Weapon]:
    """The likeliest first: a stat line's first routine, or the weapon in hand."""
    character = numbers.character
    carried = [weapon for item in numbers.weapons for weapon in _item(numbers, item)]
    mutations = [_mutation(body, numbers, each) for each in body.mutations if not each.drawback]
    if foe := character.foe:
        stated = [_stated(numbers, f"attack.{number}", attack) for number, attack in enumerate(foe.attacks, 1)]
        bands = {key: each.ranges for each in carried if each.ranges for key in _known_by(each)}
        stated = [each._replace(ranges=bands.get(slug(each.name), each.ranges)) for each in stated]
        others = [each._replace(listed=False) for each in carried] + mutations
        taken = {slug(each.name) for each in stated}
        return stated + [each for each in others if taken.isdisjoint(_known_by(each))]
    name, damage = ("Natural weapon", character.natural_weapon) if character.natural_weapon else ("Fists", FISTS)
    unarmed = _stated(numbers, "unarmed", FoeAttack(name=name, damage=damage))
    flasks = (item for item in numbers.items if item.gear.thrown and item.gear.kind == "gear" and item.usable)
    thrown = [weapon._replace(listed=False) for item in flasks for weapon in _item(numbers, item)]
    return [*carried, unarmed._replace(per_round=numbers.attacks, routine=0), *thrown, *mutations]


def left_this_round(weapon: Weapon, used: Sequence[str], among: Sequence[Weapon]) -> int:
    """How many more times it can be used, after the attacks whose ids are in `used`."""
    if not weapon.routine:
        return max(0, weapon.per_round - len(used))
    together = {each.id for each in among if each.routine == weapon.routine}
    return max(0, weapon.per_round - used.count(weapon.id)) if together.issuperset(used) else 0


def ready(fighter: Fighter, weapon: Weapon) -> int | None:
    """How many times it can be used without reloading. None is no limit."""
    if not (item := weapon.item):
        return uses_left(fighter.used, weapon.use.sources[0].id, weapon.use.cost, fighter.now)
    if weapon.thrown:
        return item.count
    if item.gear.charges:
        return item.charges
    if weapon.effect.attack == "melee":
        return None
    if item.gear.capacity:
        return item.loaded
    return rounds_for(fighter.numbers.items, item) if item.gear.ammunition else None


def _known_by(weapon: Weapon) -> tuple[str, ...]:
    """What a stat line may call it: its name, or its listing's id. A hand weapon's throw goes by name alone."""
    listing = weapon.item.gear if weapon.item and weapon.name == weapon.item.name else weapon.mutation
    return (slug(weapon.name), listing.id) if listing else (slug(weapon.name),)


def _weapon(numbers: Numbers, id: str, all_: tuple[Source, ...], item: Item | None = None) -> Weapon:
    name, effect = all_[0].name, all_[0].effect
    bonus = Sum() if effect.attack == "mental" else numbers.to_hit(melee=effect.attack == "melee", weapon=item)
    riders = sources(f"{item.id}!", item.name, item.gear.effects, "on a hit") if item else ()
    use = Use(all_, numbers.attack_base, bonus, riders)
    return Weapon(id, name, use, ranges=(effect.range,) if effect.range else (), item=item)


def _in_hand(numbers: Numbers, effect: Effect) -> Effect:
    """With all that its wielder adds to its damage."""
    does = list(effect.does)
    if effect.attack in ("melee", "missile") and does and isinstance(does[0], Damage):
        does[0] = structs.replace(does[0], dice=numbers.damage(does[0].dice, melee=effect.attack == "melee"))
    return structs.replace(effect, does=tuple(does))


def _stated(numbers: Numbers, id: str, attack: FoeAttack) -> Weapon:
    weapon = _weapon(numbers, id, (Source(slug(attack.name), attack.name, _in_hand(numbers, attack.effect)),))
    return weapon.plus(attack.name, attack.to_hit)._replace(per_round=attack.count, routine=attack.routine)


def _item(numbers: Numbers, item: Item) -> Iterator[Weapon]:
    gear = item.gear
    for how in ["melee"] * gear.hand_to_hand + ["missile"] * bool(gear.ranges):
        melee = how == "melee"
        name = f"{item.name}, {'thrown' if gear.thrown else 'fired'}" if gear.melee and not melee else item.name
        source = Source(item.id, name, _in_hand(numbers, _effect_of(gear, melee)))
        yield _weapon(numbers, f"{item.id}.{how}", (source,), item)._replace(
            per_round=most_shots(gear.trigger, numbers.attacks - 1) if gear.trigger and not melee else numbers.attacks,
            ranges=() if melee else gear.ranges,
        )


def _effect_of(gear: Equipment, melee: bool) -> Effect:
    """Its own, or what its figures come to. A weapon that is thrown and spent is a grenade (M32)."""
    used = (each for each in gear.effects if each.when == "used" and is_attack(each))
    if own := next((each for each in used if (each.attack == "melee") == melee), None):
        return own
    if gear.id == "oil-1-pint-flask":
        return _OIL
    classes = {"poison_class": gear.poison_class, "radiation_class": gear.radiation_class}
    attack = FoeAttack(damage=gear.damage, delivery="melee" if melee else "missile", save=gear.save, save_halves=True)
    effect = structs.replace(attack, **classes).effect
    return structs.replace(effect, on="area", area=_BURST) if gear.thrown and gear.charges and not melee else effect


def _mutation(body: Body, numbers: Numbers, mutation: Mutation) -> Weapon:
    """One that is only a name can still be rolled to hit."""
    used = sorted((it for it in mutation.effects if it.when == "used" and body.allows(it)), key=is_attack, reverse=True)
    if not (listed := any(map(is_attack, used))):
        attack = usual_attack(mutation.kind, mutation.is_poisonous)
        used = [Effect(does=(), when="used", on="target", attack=attack, cost=mutation.cost)]
    elif numbers.character.foe and used[0].does and all(isinstance(it, Expose | Question) for it in used[0].does):
        listed = False  # A stat line's venom is in its attacks already.
    weapon = _weapon(numbers, f"mutation.{mutation.id}", sources(mutation.id, mutation.name, used, "used"))
    return weapon._replace(mutation=mutation, listed=listed)
