"""The lists and roll tables that the rules need, as this campaign has them."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import structs

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.mutations import Mutation, MutationLists, giving
from scrounge.kit.world import World
from scrounge.tables.loader import load_listings
from scrounge.tables.table import RollTable

LEVEL_BONUS = "level-bonus"
MUTATION_TABLES = ("physical-mutations", "mental-mutations", "plant-mutations")
_TABLES = (*MUTATION_TABLES, "poison-class", "radiation-class")


def table(world: World, id: str) -> RollTable:
    return world.content(RollTable)[id]


def mutation_lists(world: World) -> MutationLists:
    return MutationLists(world.content(Mutation), *(table(world, id) for id in _TABLES))


@cache
def built_in_lists() -> MutationLists:
    tables = {**load_listings(CONTENT, "table", RollTable), **mutation_tables()}
    return MutationLists(load_listings(CONTENT, "mutation", Mutation), *(tables[id] for id in _TABLES))


def mutation_tables(world: World | None = None) -> Mapping[str, RollTable]:
    """The built-in ones, with each row under the name that its mutation has in the campaign."""
    mutations = world.content(Mutation) if world else load_listings(CONTENT, "mutation", Mutation)
    tables = load_listings(CONTENT / "rules" / "mutation-tables.toml", "table", RollTable)
    return {
        id: structs.replace(each, rows=tuple(giving(mutations[row.result], row) for row in each.rows))
        for id, each in tables.items()
    }


def wares(world: World) -> list[Equipment]:
    return [gear for gear in world.content(Equipment).values() if gear.for_sale]


def known_gear(world: World) -> list[Equipment]:
    """Players know the price lists and what they have worked out, so a guessed name tells them nothing."""
    understood = {item.gear.id for item in world.all(Item) if item.worked_out}
    listings = world.content(Equipment).values()
    return [gear for gear in listings if world.seat.is_gm or gear.for_sale or gear.id in understood]


def ware_names(world: World) -> Iterable[str]:
    return (gear.name for gear in wares(world))


def mutation_names(world: World) -> Iterable[str]:
    return sorted(mutation.name for mutation in world.content(Mutation).values())
