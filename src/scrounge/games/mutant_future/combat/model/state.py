"""A fight, as the campaign stores it. Wounds and effects are the characters' own, and outlast it."""

from collections.abc import Iterator
from typing import Literal, get_args

from msgspec import Struct

from scrounge.games.mutant_future.combat.model.deeds import Blow, Source
from scrounge.games.mutant_future.combat.model.sequence import Nerve, are_opposed
from scrounge.games.mutant_future.figures.surroundings import allegiance
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.combat import fight as shared
from scrounge.games.wasteland.combat.fight import PARTY
from scrounge.kit.world import World

Step = Literal["move", "missile", "mutation", "melee"]
STEPS: tuple[Step, ...] = get_args(Step)
"""The order in which a side acts."""


class Entrant(shared.Entrant, frozen=True, kw_only=True, omit_defaults=True):
    xp: int = 0
    """What they are worth, noted in case they are cleared away before the end."""
    initiative: int = 0
    step: Step = "melee"
    surprised: bool = False
    done: bool = False
    """Their turn in this round is past."""
    used: tuple[str, ...] = ()
    """The id of each attack that they have made in this round."""
    reloading_through: int = 0
    """The last round that reloading takes."""
    attacked_in: int = 0
    """The last round in which they attacked."""
    moved: int = 0
    """Feet, on a map in this round."""
    ran: bool = False
    """That was further than leaves time for anything else."""
    primed: tuple[Source, ...] = ()
    """What they give off as a fight starts, waiting on a map for an enemy to come near."""
    routed: bool = False
    """Their morale has broken, and they are running for the map's edge."""


class Landing(Struct, frozen=True):
    """A blow that waits until all who act at once have acted (M7)."""

    by: str
    target: str
    blow: Blow


class Fight(shared.Fight, frozen=True, kw_only=True):
    entrants: tuple[Entrant, ...] = ()
    """As they joined."""
    round: int = 0
    waiting: tuple[Landing, ...] = ()
    nerves: dict[str, Nerve] = {}  # noqa: RUF012
    thrown: tuple[tuple[str, str], ...] = ()
    """Weapons lying where they fell, each with its thrower."""

    def locked(self) -> Iterator[str]:
        yield from ("name", "hidden", "thrown", "waiting")
        yield from (
            f"entrants.{at}.{field}" for at in range(1, len(self.entrants) + 1) for field in ("id", "xp", "primed")
        )

    def entrant(self, id: str) -> Entrant | None:
        return next((each for each in self.entrants if each.id == id), None)

    def is_reloading(self, entrant: Entrant) -> bool:
        return entrant.reloading_through >= self.round

    def side(self, name: str) -> list[Entrant]:
        return [each for each in self.entrants if each.side == name]

    @property
    def order(self) -> list[Entrant]:
        """By initiative; and within a side, by the sheet's sequence."""
        return sorted(self.entrants, key=lambda it: (-it.initiative, party_first(it.side), STEPS.index(it.step)))


def party_first(side: str) -> tuple[bool, str]:
    return side != PARTY, side


def the_fight(world: World) -> Fight:
    return shared.the_fight(world, Fight)


def entrant_of(world: World, id: str) -> Entrant | None:
    """Their place in the fight, if there is one and they are still in it."""
    fight = world.one(Fight)
    return fight.entrant(id) if fight and fight.has(id) else None


def standing(world: World) -> Iterator[tuple[Entrant, Character]]:
    """Those who are alive, in sight and still in it, in their order."""
    for entrant in the_fight(world).order:
        character = world.record(entrant.id)
        if entrant.gone or not isinstance(character, Character):
            continue
        if character.status == "active" and character.hp and not character.hidden:
            yield entrant, character


def sides(world: World) -> list[str]:
    """Those that still stand."""
    return sorted({entrant.side for entrant, _ in standing(world)}, key=party_first)


def camps(world: World) -> set[str]:
    """The sides that anyone still fights for."""
    return {allegiance(world, character) for _, character in standing(world)}


def acts_at_once(world: World) -> bool:
    """Whether opposing sides share the initiative that is being played (M7)."""
    if not ((fight := world.one(Fight)) and (acting := fight.entrant(fight.acting))):
        return False
    return are_opposed(it.side for it, _ in standing(world) if it.initiative == acting.initiative and not it.surprised)
