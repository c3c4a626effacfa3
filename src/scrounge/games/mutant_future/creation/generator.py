"""A whole character at random: rolled by the rules, named, and sent shopping with some sense."""

from typing import Literal, NamedTuple, cast, get_args

from msgspec import Struct, structs

from scrounge.dice.source import Dice
from scrounge.formats import toml
from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.creation import making
from scrounge.games.mutant_future.figures.growth import with_new_level
from scrounge.games.mutant_future.figures.lists import mutation_lists, table, wares
from scrounge.games.mutant_future.gear.carrying import dressed
from scrounge.games.mutant_future.play.shopping import price_of
from scrounge.games.mutant_future.records import Alignment, Character, Item
from scrounge.games.mutant_future.rules.abilities import ABILITIES, Abilities, Method
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.experience import xp_for
from scrounge.games.mutant_future.rules.mutations import Mutated, MutationLists
from scrounge.games.mutant_future.rules.sheets import Ability, RaceId, sheets
from scrounge.kit.world import World

RoleId = Literal["warrior", "hunter", "tinker", "seer", "envoy"]

# Androids are rare, and most of the wastes' folk are mutants.
_RACES: tuple[RaceId, ...] = (*get_args(RaceId), "pure-human", "mutant-plant", *2 * ("mutant-human", "mutant-animal"))
_HOPEFULS = 6
_DAYS_OF_FOOD = 3


class Role(Struct, frozen=True):
    summary: str
    abilities: tuple[Ability, ...]
    most_pounds: int
    weapons: tuple[str, ...]
    outfit: tuple[tuple[str, ...], ...]


class _Supplies(Struct, frozen=True):
    needs: tuple[str, ...]
    wants: tuple[str, ...]


class _Names(Struct, frozen=True):
    first: tuple[str, ...]
    last: tuple[str, ...]


class _Wanderers(Struct, frozen=True):
    roles: dict[RoleId, Role]
    everyone: _Supplies
    names: dict[str, _Names]


class Wishes(NamedTuple):
    """What is left as None is rolled."""

    race: RaceId | None = None
    role: RoleId | None = None
    alignment: Alignment | None = None
    level: int = 1


class Outfitted(NamedTuple):
    """A character and their gear, outside any campaign."""

    character: Character
    items: list[Item]


def wanderers() -> _Wanderers:
    return toml.load(CONTENT / "rules" / "wanderers.toml", _Wanderers)


def generate(world: World, wishes: Wishes, dice: Dice) -> Outfitted:
    lists, race_id = mutation_lists(world), wishes.race or dice.pick(_RACES)
    race = sheets().races[race_id]
    scores = _scores(cast(Method, world.option("abilities")), wishes.role, dice)
    role_id = wishes.role or best_role(Abilities(*scores))
    mutations = _picks(lists, dice) if race.mutations == "picked" else making.roll_mutations(race, lists, dice)
    character = making.born_with(making.roll_body(race_id, scores, dice), mutations, lists, making.roll_purse(dice))
    for _ in range(1, wishes.level):
        character, _ = with_new_level(character, table(world, "level-bonus"), dice)
    # A seasoned character has had time to earn a purse for each level (M23).
    purse = character.copper + sum(making.roll_purse(dice) for _ in range(1, wishes.level))
    role = wanderers().roles[role_id]
    items = outfit(world, role, purse, dice)
    character = structs.replace(
        character,
        name=roll_name(race_id, dice),
        alignment=wishes.alignment or dice.pick(("Lawful", "Neutral", "Neutral", "Chaotic")),
        xp=xp_for(wishes.level),
        copper=purse - sum(price_of(item.gear, item.count) for item in items),
        backstory=f"{role_id.capitalize()}. {role.summary}",
    )
    return Outfitted(character, items)


def roll_name(race: RaceId, dice: Dice) -> str:
    names = wanderers().names["android" if sheets().races[race].android else race.partition("-")[2]]
    return f"{dice.pick(names.first)} {dice.pick(names.last)}"


def best_role(abilities: Abilities) -> RoleId:
    roles = wanderers().roles
    return max(roles, key=lambda id: abilities[roles[id].abilities[0]])


def outfit(world: World, role: Role, purse: int, dice: Dice) -> list[Item]:
    """A weapon and the bare needs come first. Something that shoots is bought with its ammunition, or not at all."""
    shop = {gear.id: gear for gear in wares(world)}
    supplies = wanderers().everyone
    wishes = [(dice.pick(role.weapons), "club"), *((need,) for need in supplies.needs), *role.outfit]
    wishes += [(want,) for want in supplies.wants if dice.die(3) > 1]
    basket: list[Item] = []
    for choices in wishes:
        for gear in (shop[id] for id in choices if id in shop):
            fuller = basket + _with_supplies(gear, shop)
            cost, weight = sum(price_of(item.gear, item.count) for item in fuller), sum(item.weight for item in fuller)
            if cost <= purse and weight <= role.most_pounds:
                basket = fuller
                break
    return dressed(basket)


def _with_supplies(gear: Equipment, shop: dict[str, Equipment]) -> list[Item]:
    fitting = [each for each in shop.values() if each.kind == "ammunition" and each.ammunition == gear.ammunition]
    count = _DAYS_OF_FOOD if gear.food else 1
    return [Item.of(gear, count=count), *(Item.of(each) for each in fitting[:1] if gear.ammunition)]


def _scores(method: Method, role_id: RoleId | None, dice: Dice) -> tuple[int, ...]:
    """Where scores may not be arranged, a role goes to the best suited of several who were rolled in order (M23)."""
    roles = wanderers().roles
    if method == "arranged":
        role = roles[role_id] if role_id else dice.pick(list(roles.values()))
        return making.arranged(making.roll_scores(method, dice), role.abilities)
    if role_id is None:
        return making.roll_scores(method, dice)
    prime = ABILITIES.index(roles[role_id].abilities[0])
    return max((making.roll_scores(method, dice) for _ in range(_HOPEFULS)), key=lambda scores: scores[prime])


def _picks(lists: MutationLists, dice: Dice) -> tuple[Mutated, ...]:
    left = making.pickable(lists)
    picks = [Mutated.of(left.pop(dice.die(len(left)) - 1)) for _ in range(making.ANDROID_PICKS)]
    return making.settle_picks(lists, picks, lambda name: dice)
