"""The fight that is going on. Each game adds its own order of play."""

from typing import ClassVar, Literal, TypeVar

from msgspec import Struct, structs

from scrounge.errors import Refusal
from scrounge.kit.records import Character, Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

PARTY = "Party"
FOES = "Foes"

Gone = Literal["", "dead", "fled", "left"]
F = TypeVar("F", bound="Fight")


class Entrant(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a character has only for as long as they are in a fight."""

    id: str
    side: str
    gone: Gone = ""
    """'dead' is for one who has since been cleared away."""
    metres: float | None = None
    """From the party, for a fight with no map."""
    cover: float = 0
    """The share of them that is hidden from the party, likewise."""


class Fight(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "fight"

    entrants: tuple[Entrant, ...] = ()
    acting: str = ""
    """The id of whoever has the turn."""

    def has(self, id: str) -> bool:
        return any(each.id == id and not each.gone for each in self.entrants)

    def may_act(self, id: str) -> bool:
        return self.acting == id


def the_fight(world: World, kind: type[F]) -> F:
    if fight := world.one(kind):
        return fight
    raise Refusal("No fight is going on. The GM begins one with start-fight.")


def gone_from_the_fight(world: World) -> set[str]:
    fight = world.one(Fight)
    return {each.id for each in fight.entrants if each.gone} if fight else set()


def side_of(character: Character) -> str:
    return FOES if character.side == "foe" else PARTY


def change_entrants(scene: Scene, *ids: str, **values: object) -> None:
    fight = the_fight(scene, Fight)
    entrants = (structs.replace(each, **values) if each.id in ids else each for each in fight.entrants)
    scene.change(fight, entrants=tuple(entrants))
