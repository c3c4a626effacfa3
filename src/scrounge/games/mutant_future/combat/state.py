"""A fight, as the campaign stores it. Wounds and effects are the characters' own, and outlast it."""

from collections.abc import Iterator
from typing import ClassVar, Literal, get_args

from msgspec import Struct, structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.hazards import Hazard
from scrounge.games.mutant_future.rules.vocabulary import Affliction
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

PARTY = "Party"
FOES = "Foes"

Step = Literal["move", "missile", "mutation", "melee"]
STEPS: tuple[Step, ...] = get_args(Step)
"""The order in which a side acts."""


class Fighter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    team: str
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
    mental_hits: int = 0
    """Taken by a mind that must be hit more than once."""
    gone: Literal["", "dead", "fled", "left"] = ""


class Landing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A hit on its way to a target. When sides act at once, it waits until all have acted (M7)."""

    target: str
    by: tuple[str, ...]
    """The ids of the attacker and any weapon."""
    cause: str
    damage: int = 0
    inflicts: Affliction | None = None
    rounds: int = 0
    hazards: tuple[tuple[Hazard, int], ...] = ()


class Nerve(Struct, frozen=True):
    """A side's morale so far."""

    called: int = 0
    passed: int = 0


class Fight(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "fight"

    round: int = 0
    turn: str = ""
    """The id of whoever is acting. Nobody's, in a round in which nobody can."""
    order: tuple[Fighter, ...] = ()
    waiting: tuple[Landing, ...] = ()
    nerves: dict[str, Nerve] = {}  # noqa: RUF012
    thrown: tuple[tuple[str, str], ...] = ()
    """Weapons lying where they fell, each with its thrower."""

    def locked(self) -> Iterator[str]:
        yield from ("name", "hidden", "thrown")
        yield from (f"order.{place}.{field}" for place in range(1, len(self.order) + 1) for field in ("id", "xp"))

    def fighter(self, id: str) -> Fighter | None:
        return next((each for each in self.order if each.id == id), None)

    def team(self, name: str) -> list[Fighter]:
        return [each for each in self.order if each.team == name]


def the_fight(world: World) -> Fight:
    if fight := world.one(Fight):
        return fight
    raise Refusal("No fight is going on. Begin one with start-fight.")


def fighter_of(world: World, id: str) -> Fighter | None:
    """Their place in the fight, if there is one and they are still in it."""
    fight = world.one(Fight)
    fighter = fight.fighter(id) if fight else None
    return fighter if fighter and not fighter.gone else None


def change_fighter(scene: Scene, id: str, **values: object) -> None:
    fight = the_fight(scene)
    scene.change(fight, order=tuple(structs.replace(each, **values) if each.id == id else each for each in fight.order))


def standing(world: World, fight: Fight) -> Iterator[tuple[Fighter, Character]]:
    """Those who are alive, in sight and still in it, in their order."""
    for fighter in fight.order:
        character = world.record(fighter.id)
        if fighter.gone or not isinstance(character, Character):
            continue
        if character.status == "active" and character.hp and not character.hidden:
            yield fighter, character


def team_of(character: Character) -> str:
    return FOES if character.side == "foe" else PARTY


def acts_at_once(world: World, fight: Fight) -> bool:
    """Whether opposing sides share the initiative that is being played (M7)."""
    acting = fight.fighter(fight.turn)
    return acting is not None and any(
        fighter.initiative == acting.initiative and fighter.team != acting.team and not fighter.surprised
        for fighter, _ in standing(world, fight)
    )
