"""Everything that someone can attack with, each as an effect with all of their modifiers counted."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from scrounge.games.mutant_future.combat.model.deeds import Source, Use, numbered, sources
from scrounge.games.mutant_future.combat.model.fighter import Body, Fighter, fighter_of, is_venom
from scrounge.games.mutant_future.combat.model.intent import is_attack
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.foes.foe import FoeAttack
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.combat import BURNING, BURNS, most_shots
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.shorthand import usual_attack
from scrounge.games.wasteland.effects.effect import Area, Cost, Damage, Effect, Status
from scrounge.games.wasteland.effects.uses import uses_left
from scrounge.kit.world import World
from scrounge.names import slug

FISTS = "1d2"
_FISTS = FoeAttack(name="Fists", damage=FISTS, damage_type="blunt")
_BURST = 15
_SOLID = ("", "sharp", "blunt")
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

    @property
    def is_free(self) -> bool:
        """A blow with it uses up no shot, charge or use."""
        spends = self.item is not None and (self.effect.attack != "melee" or bool(self.item.gear.charges))
        return not spends and self.use.cost == Cost()

    def plus(self, source: str, value: int) -> "Weapon":
        return self._replace(use=structs.replace(self.use, bonus=self.use.bonus.plus(source, value)))

    def doing(self, effect: Effect) -> "Weapon":
        first, *rest = self.use.sources
        return self._replace(use=structs.replace(self.use, sources=(structs.replace(first, effect=effect), *rest)))


def weapons_at_hand(world: World, character: Character) -> list[Weapon]:
    """As `weapons_of`, but the live table keeps them: each choice and each chance asks."""
    return list(world.built(_weapons_at_hand, character))


def _weapons_at_hand(world: World, character: Character) -> list[Weapon]:
    fighter = fighter_of(world, character)
    return weapons_of(fighter.body, fighter.numbers)


def weapons_of(body: Body, numbers: Numbers) -> list[Weapon]:
    """The likeliest first: a stat line's first routine, or the weapon in hand."""
    character = numbers.character
    carried = [weapon for item in numbers.weapons for weapon in _item(numbers, item)]
    mutations = [way for each in body.mutations if not each.drawback for way in _mutation(numbers, each)]
    if foe := character.foe:
        attacks = (_as_it_can(numbers, attack) for attack in foe.attacks)
        stated = [_stated(numbers, f"attack.{number}", attack) for number, attack in enumerate(attacks, 1)]
        bands = {key: each.ranges for each in carried if each.ranges for key in _known_by(each)}
        stated = [each._replace(ranges=bands.get(slug(each.name), each.ranges)) for each in stated]
        others = [each._replace(listed=False) for each in carried] + mutations
        taken = {slug(each.name) for each in stated}
        return stated + [each for each in others if taken.isdisjoint(_known_by(each))]
    own = FoeAttack(name="Natural weapon", damage=character.natural_weapon) if character.natural_weapon else _FISTS
    unarmed = _stated(numbers, "unarmed", own)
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


def options_of(effects: Iterable[Effect]) -> list[str]:
    """The ways in which something can be used. With only one, it has no name."""
    return list(dict.fromkeys(each.option for each in effects if each.when == "used" and each.option)) or [""]


def is_allowed(numbers: Numbers, effect: Effect) -> bool:
    return not effect.only or effect.only in numbers.circumstances


def way_of(id: str, name: str, effects: Iterable[Effect], option: str) -> tuple[Source, ...]:
    """What using something in one way does, any attack first."""
    chosen = (each for each in effects if each.option in ("", option))
    found = sources(id, f"{name} ({option})" if option else name, chosen, "used")
    return numbered(id, sorted(found, key=lambda each: is_attack(each.effect), reverse=True))


def wielded(numbers: Numbers, id: str, all_: tuple[Source, ...], item: Item | None = None) -> Weapon:
    name, effect = all_[0].name, all_[0].effect
    physical = effect.attack in ("melee", "missile")
    bonus = numbers.to_hit(melee=effect.attack == "melee", weapon=item) if physical else Sum()
    riders = sources(f"{item.id}!", item.name, item.gear.effects, "on a hit") if item else ()
    use = Use(all_, numbers.attack_base, bonus, riders, by_hand=_is_by_hand(effect, item))
    return Weapon(id, name, use, ranges=(effect.range,) if effect.range else (), item=item)


def _is_solid(effect: Effect) -> bool:
    first = effect.does[0] if effect.does else None
    return isinstance(first, Damage) and first.type in _SOLID and effect.attack in ("melee", "missile")


def _is_by_hand(effect: Effect, item: Item | None) -> bool:
    return effect.attack == "melee" and _is_solid(effect) and not (item and item.gear.complexity)


def _in_hand(numbers: Numbers, effect: Effect, item: Item | None = None) -> Effect:
    """With all that its wielder adds to its damage."""
    does = list(effect.does)
    if effect.attack in ("melee", "missile") and does and isinstance(does[0], Damage):
        dice = numbers.damage(does[0].dice, melee=effect.attack == "melee", by_hand=_is_by_hand(effect, item))
        does[0] = structs.replace(does[0], dice=dice)
    return structs.replace(effect, does=tuple(does))


def _as_it_can(numbers: Numbers, attack: FoeAttack) -> FoeAttack:
    """A foe that has lost the weapon which its stat line names is down to its fists (M42)."""
    lost = (each for each in numbers.character.effects if each.source.startswith(LOST) and not each.does)
    named = set(slug(attack.name).split("-"))
    if any(named <= {"by", "weapon"} or named <= set(each.source[len(LOST) :].split("-")) for each in lost):
        return structs.replace(_FISTS, count=attack.count, routine=attack.routine)
    return attack


def _stated(numbers: Numbers, id: str, attack: FoeAttack) -> Weapon:
    weapon = wielded(numbers, id, (Source(slug(attack.name), attack.name, _in_hand(numbers, attack.effect)),))
    count = attack.count * (numbers.attacks if attack.delivery in ("melee", "missile") else 1)
    return weapon.plus(attack.name, attack.to_hit)._replace(per_round=count, routine=attack.routine)


def _item(numbers: Numbers, item: Item) -> Iterator[Weapon]:
    gear = item.gear
    for how in ["melee"] * gear.hand_to_hand + ["missile"] * bool(gear.ranges):
        melee = how == "melee"
        name = f"{item.name}, {'thrown' if gear.thrown else 'fired'}" if gear.melee and not melee else item.name
        for at, option in enumerate(options_of(gear.effects)):
            first, *rest = _sources_of(item, name, melee, option)
            all_ = (structs.replace(first, effect=_in_hand(numbers, first.effect, item)), *rest)
            shots = most_shots(gear.trigger, numbers.attacks - 1) if gear.trigger and not melee else numbers.attacks
            weapon = wielded(numbers, f"{item.id}.{how}" + f".{at}" * bool(at), all_, item)
            yield weapon._replace(per_round=shots, ranges=() if melee else gear.ranges)


def _sources_of(item: Item, name: str, melee: bool, option: str) -> tuple[Source, ...]:
    """Its own effects, or what its figures come to."""
    gear, all_ = item.gear, way_of(item.id, name, item.gear.effects, option)
    both = gear.hand_to_hand and gear.ranges
    own = [it for it in all_ if not (both and is_attack(it.effect)) or (it.effect.attack == "melee") == melee]
    if not any(each.effect.attack or (is_attack(each.effect) and not gear.damage) for each in own):
        own.insert(0, Source(item.id, name, _effect_of(gear, melee)))
    return numbered(item.id, own)


def _effect_of(gear: Equipment, melee: bool) -> Effect:
    """A weapon that is thrown and spent is a grenade (M32)."""
    if gear.id == "oil-1-pint-flask":
        return _OIL
    classes = {"poison_class": gear.poison_class, "radiation_class": gear.radiation_class}
    attack = FoeAttack(damage=gear.damage, delivery="melee" if melee else "missile", save=gear.save, save_halves=True)
    effect = structs.replace(attack, damage_type=gear.damage_type, **classes).effect
    burst = 0 if melee else gear.blast or _BURST * bool(gear.thrown and gear.charges)
    return structs.replace(effect, on="area", area=Area(size=burst)) if burst else effect


def _mutation(numbers: Numbers, mutation: Mutation) -> list[Weapon]:
    """Each way to attack with it. One that is only a name can still be rolled to hit."""
    allowed = [each for each in mutation.effects if each.when != "used" or is_allowed(numbers, each)]
    ways = [way_of(mutation.id, mutation.name, allowed, option) for option in options_of(allowed)]
    found = [_natural(numbers, mutation, way) for way in ways if way and is_attack(way[0].effect)]
    if found or any(each.when == "used" and is_attack(each) for each in mutation.effects):
        return found
    attack = usual_attack(mutation.kind, mutation.is_poisonous)
    bare = Effect(does=(), when="used", on="target", attack=attack, cost=mutation.cost)
    return [_natural(numbers, mutation, (Source(mutation.id, mutation.name, bare),))._replace(listed=False)]


def _natural(numbers: Numbers, mutation: Mutation, way: tuple[Source, ...]) -> Weapon:
    """Claws and thorns are weapons like any other (M44)."""
    effect, foe = way[0].effect, numbers.character.foe
    weapon = wielded(numbers, weapon_id(mutation.id, mutation.effects, effect.option), way)._replace(mutation=mutation)
    if foe and is_venom(effect) and any(each.poison_class for each in foe.attacks) and mutation not in foe.innate:
        return weapon._replace(listed=False)  # A stat line's venom is in its attacks already.
    if not _is_solid(effect) or effect.area or weapon.use.cost != Cost():
        return weapon
    thirds = tuple(effect.range * third // 3 for third in (1, 2, 3) if effect.range)
    weapon = weapon.doing(_in_hand(numbers, effect))._replace(per_round=numbers.attacks)
    return weapon._replace(ranges=thirds) if effect.attack == "missile" else weapon


def weapon_id(id: str, effects: Iterable[Effect], option: str) -> str:
    """Of one way of using a mutation or a piece of gear."""
    at = options_of(effects).index(option) if option else 0
    return f"mutation.{id}" + f".{at}" * bool(at)


LOST = "lost."
"""Starts the source of a mark on a foe, and ends with a weapon that its stat line may name."""
