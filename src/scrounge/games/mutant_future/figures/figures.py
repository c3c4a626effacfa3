"""A character's numbers in a campaign, with its lists, its options and their surroundings."""

from collections.abc import Iterator, Sequence

from scrounge.games.mutant_future.figures import surroundings
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.surroundings import GLOOM, OF_A_FIGHT
from scrounge.games.mutant_future.records import Character, Item, in_effect
from scrounge.games.mutant_future.rules.mutations import MutationLists
from scrounge.games.mutant_future.rules.reactions import relations
from scrounge.games.wasteland.effects.in_force import InForce, always
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.maps.spacing import field_of
from scrounge.kit.buttons import editable
from scrounge.kit.records import active
from scrounge.kit.views import Block, Meter, Text
from scrounge.kit.world import World


class Figures(Numbers):
    """A character as they stand, with what they carry. One who is not in the campaign brings their `items`.

    Taken `alone`, they are as others find them: nobody else's presence counts, and nor do their wounds.
    """

    def __init__(
        self, world: World, character: Character, items: Sequence[Item] | None = None, *, alone: bool = False
    ) -> None:
        held = world.held_by(Item, character.id) if items is None else items
        # An item that a player does not know of must not show in their figures.
        known = (item for item in held if not (item.hidden and character.side == "party"))
        carried = [item for item in known if not item.left_in_camp]
        had = [(it.id, it.name, it.effects) for it in map(mutation_lists(world).of, character.mutations)]
        had += [(item.id, item.name, item.gear.effects) for item in in_effect(carried)]
        tricks = [(it.id, it.name, it.effects) for it in character.foe.innate] if character.foe else []
        steady = [found for each in had for found in always(*each, ())]
        sometimes = [
            (effect.only, found)
            for at, (id, name, effects) in enumerate((*had, *tricks))
            for effect in effects
            if effect.only or at >= len(had)
            for found in always(id, name, [effect], [effect.only])
        ]
        watched = frozenset(only for only, _ in sometimes)
        now = surroundings.of_the_hour(world) if alone else around(world, character, watched)
        options = world.flag("armor_slows"), monsters_hit_better(world)
        if "hurt" in watched and not alone:
            calm = Numbers(character, steady, carried, sometimes, now, *options)
            now |= {"hurt"} if is_hurt(character.hp, calm) else set()
        super().__init__(character, steady, carried, sometimes, now, *options)
        self.world = world


def figures_of(world: World, character: Character) -> Figures:
    """Kept until something changes, for what is asked of each fighter many times over."""
    return world.built(_figures, character)[0]


def _figures(world: World, character: Character) -> Iterator[Figures]:
    yield Figures(world, character)


def figures_alone(world: World, character: Character) -> Numbers:
    """As others find them. Kept likewise."""
    return world.in_common(_alone, character)[0]


def _alone(world: World, character: Character) -> Iterator[Numbers]:
    yield Figures(world, character, alone=True)


def is_hurt(hp: int, numbers: Numbers) -> bool:
    return 2 * hp <= numbers.max_hp


def around(world: World, character: Character, watched: frozenset[str]) -> frozenset[str]:
    """Any gloom, and those circumstances of their surroundings that are watched for."""
    now = surroundings.of_the_hour(world)
    if watched & OF_A_FIGHT:
        now = now.union(world.built(_facing, character))
    if "dark" in watched and surroundings.lighting(world) in GLOOM and (light := _on_their_square(world, character)):
        return now & watched | GLOOM & {light}
    return now & watched | gloom(world)


def _facing(world: World, character: Character) -> list[str]:
    """Kept apart, so that a wound to anyone else leaves their figures alone."""
    allies, enemies = surroundings.company(world, character)
    return sorted(surroundings.of_the_fight([figures_alone(world, it).kinds for it in enemies], len(allies) + 1))


def _on_their_square(world: World, character: Character) -> str:
    board = board_in_play(world)
    return field_of(world, board).light_at(token.square) if board and (token := board.token(character.id)) else ""


def gloom(world: World) -> frozenset[str]:
    """One light that is in sight serves everyone."""
    if (level := surroundings.lighting(world)) not in GLOOM:
        return frozenset()
    return frozenset() if any(world.built(_lights)) else frozenset({level})


def _lights(world: World) -> Iterator[bool]:
    here = (it for it in world.all(Character) if active(it) and not (it.hidden or it.away or it.fought))
    yield any(figures_alone(world, it).has("light") for it in here)


def innate(lists: MutationLists, character: Character) -> Iterator[InForce]:
    """What their mutations do whatever the circumstances."""
    for mutation in map(lists.of, character.mutations):
        yield from always(mutation.id, mutation.name, mutation.effects, ())


def hides_wounds(world: World, character: Character) -> bool:
    """Whether this seat may not know their hit points, because they feel no pain."""
    return not world.seat.is_gm and figures_alone(world, character).has("numb")


def hit_point_meter(figures: Figures) -> Block:
    if hides_wounds(figures.world, figures.character):
        return Text(f"Hit points: {figures.max_hp} when whole. They feel no pain, so only the GM knows what is left.")
    return Meter(
        "Hit points", figures.character.hp, figures.max_hp, editable(figures.world, figures.character, "hp", "max_hp")
    )


def monsters_hit_better(world: World) -> bool:
    return world.option("monster_attacks") == "one-better"


def morale_modifier(world: World, character: Character) -> Sum:
    """A retainer is less steady for an employer of another race."""
    employer = world.record(character.employer)
    if not isinstance(employer, Character) or character.foe:
        return Sum()
    return Sum().plus("race", relations(employer.race, character.race).morale)
