"""A character's numbers in a campaign, with its lists, its options and its time of day."""

from collections.abc import Collection, Iterator, Sequence

from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.mutations import MutationLists
from scrounge.games.mutant_future.rules.reactions import relations
from scrounge.games.wasteland.effects.in_force import InForce, always
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.world import World

DAYLIGHT = range(6 * HOUR, 18 * HOUR)


class Figures(Numbers):
    """A character as they stand, with what they carry. One who is not in the campaign brings their `items`."""

    def __init__(self, world: World, character: Character, items: Sequence[Item] | None = None) -> None:
        held = world.held_by(Item, character.id) if items is None else items
        # An item that a player does not know of must not show in their figures.
        known = (item for item in held if not (item.hidden and character.side == "party"))
        carried = [item for item in known if not item.left_in_camp]
        now = circumstances(world)
        in_force = (*innate(mutation_lists(world), character, now), *_from_gear(carried, now))
        super().__init__(character, in_force, carried, world.flag("armor_slows"), monsters_hit_better(world))
        self.world = world


def circumstances(world: World) -> tuple[str, ...]:
    return ("daylight",) if world.clock % DAY in DAYLIGHT else ("night",)


def innate(lists: MutationLists, character: Character, now: Collection[str] = ()) -> Iterator[InForce]:
    """What their mutations always do."""
    for mutation in map(lists.of, character.mutations):
        yield from always(mutation.id, mutation.name, mutation.effects, now)


def monsters_hit_better(world: World) -> bool:
    return world.option("monster_attacks") == "one-better"


def morale_modifier(world: World, character: Character) -> Sum:
    """A retainer is less steady for an employer of another race."""
    employer = world.record(character.employer)
    if not isinstance(employer, Character) or character.foe:
        return Sum()
    return Sum().plus("race", relations(employer.race, character.race).morale)


def _from_gear(items: Sequence[Item], now: Collection[str]) -> Iterator[InForce]:
    """Arms and armor must be in hand or worn. Other gear need only be carried."""
    for item in items:
        if item.gear.effects and item.usable and (item.equipped or item.gear.kind == "gear"):
            yield from always(item.id, item.name, item.gear.effects, now)
