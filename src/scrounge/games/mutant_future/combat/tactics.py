"""Who the simulator fights with, and how: from the campaign as it stands, or from an encounter file."""

from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from scrounge.games.mutant_future.combat.blows import Blow
from scrounge.games.mutant_future.combat.contest import MOST_ROUNDS, Combatant, Round, Skirmish, Troop
from scrounge.games.mutant_future.combat.means import Means, guard_of, means_of, ready
from scrounge.games.mutant_future.combat.morale import steadiness
from scrounge.games.mutant_future.combat.mustering import embodied
from scrounge.games.mutant_future.combat.state import FOES, PARTY
from scrounge.games.mutant_future.combat.turns import by_sides
from scrounge.games.mutant_future.combat.wounds import rounds_left
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.foes.foe import Foe, mean
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.encounters.arena import Lineup
from scrounge.kit.world import World
from scrounge.names import numbered

TACTICS = (
    "Each fighter uses whatever does most damage on average and is not used up, reloads when empty, and aims each "
    "blow at a standing foe picked at random. Everyone is in reach, at medium range, with no cover. Those who fail "
    "morale flee. Nobody heals, or uses anything that the Mutant Lord must apply by hand."
)

# What poison, radiation or a turn lost is reckoned to be worth in damage, to choose between attacks.
_PER_CLASS = 2.5
_AFFLICTION = 5


def combatant(world: World, character: Character, *, fresh: bool) -> Combatant:
    figures = Figures(world, character)
    asleep = [rounds_left(each, world.clock) for each in character.effects if each.name in ("sleep", "paralysis")]
    return Combatant(
        character,
        fresh,
        guard_of(figures),
        tuple(islice(_plan(figures), MOST_ROUNDS)),
        figures.initiative.total,
        steadiness(world, character),
        max(asleep, default=0),
    )


def fresh_foes(world: World, foe: Foe, count: int) -> list[Combatant]:
    one = combatant(world, embodied(world, foe, foe.name, 1), fresh=True)
    return [one._replace(character=structs.replace(one.character, name=name)) for name in numbered(foe.name, count)]


def against(world: World, lineup: Lineup) -> Skirmish:
    party = [combatant(world, each, fresh=False) for each in world.present(Character)]
    foes = [each for foe, count in lineup for each in fresh_foes(world, foe, count)]
    return Skirmish((Troop(PARTY, tuple(party)), Troop(FOES, tuple(foes))), by_sides(world))


def _worth(blow: Blow) -> float:
    damage = max(1, mean(blow.damage.text)) if blow.damage else 0
    return damage + _PER_CLASS * sum(each for _, each in blow.hazards) + _AFFLICTION * bool(blow.inflicts)


def _plan(figures: Figures) -> Iterator[Round]:
    """Turn by turn, down to something that never runs out."""
    choices: dict[object, list[Means]] = {}
    for means in means_of(figures):
        if means.listed:
            choices.setdefault(means.routine or means.id, []).append(means)
    spare_used: set[str] = set()
    for choice in sorted(choices.values(), key=lambda each: -sum(_worth(one.blow) * one.per_round for one in each)):
        first = choice[0]
        left = ready(figures, first)
        if left is None:
            yield tuple(means.blow for means in choice for _ in range(means.per_round))
            return
        gear = first.item.gear if first.item else None
        shared = gear is not None and gear.ammunition in spare_used
        if gear and gear.ammunition:
            spare_used.add(gear.ammunition)
        if gear and first.item and gear.capacity:
            yield from _shots(first, left)
            spare = 0 if shared else rounds_for(figures.items, first.item)
            for start in range(0, spare, gear.capacity):
                yield from [()] * gear.reload
                yield from _shots(first, min(gear.capacity, spare - start))
        elif not shared:
            yield from _shots(first, left)
    yield ()


def _shots(means: Means, shots: int) -> Iterator[Round]:
    return ((means.blow,) * min(means.per_round, shots - fired) for fired in range(0, shots, means.per_round))
