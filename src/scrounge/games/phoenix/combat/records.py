"""The fight that is going on, and effects that run out with the clock."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct, structs

from scrounge.errors import Refusal
from scrounge.games.hero.combat.fighter import Modifier
from scrounge.games.hero.combat.stance import READY, Stance, segment_at, turn_at
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Haymaker(Struct, frozen=True):
    lands: int
    """The second of the fight."""
    declared: dict[str, Any]
    """The attack's fields, for the button that lands it."""


class Combatant(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a character has only for as long as they fight."""

    id: str
    stance: Stance = READY
    done: bool = False
    """Their turn in this Segment is over."""
    holding: bool = False
    half_spent: bool = False
    attacked_at: int = -1

    set: bool = False
    braced: bool = False
    block: str = ""
    """The maneuver that they Block with."""
    blocked: int = 0
    """How many attacks it has stopped."""
    counter: bool = False
    """They have Blocked since they last attacked."""
    haymaker: Haymaker | None = None
    grip: int = 0
    """The STR that holds them, while they are grabbed."""

    weapon: str = ""
    """What they last attacked with."""
    dropped: tuple[str, ...] = ()
    """Their own weapons, which they may take back unspoiled."""


class Fight(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "fight"

    second: Annotated[int, Meta(ge=0)] = 0
    acting: str = ""
    combatants: tuple[Combatant, ...] = ()

    @property
    def segment(self) -> int:
        return segment_at(self.second)

    @property
    def moment(self) -> str:
        return f"Turn {turn_at(self.second)}, Segment {self.segment}"

    def has(self, id: str) -> bool:
        return any(each.id == id for each in self.combatants)

    def of(self, id: str) -> Combatant:
        return next((each for each in self.combatants if each.id == id), Combatant(id=id))


class Effect(Record, frozen=True, kw_only=True):
    """Something that wears off: blinded, entangled, or whatever the GM names."""

    noun: ClassVar[str] = "effect"

    who: str
    until: int
    """By the game clock."""
    modifier: Modifier
    no_actions: bool = False
    body: int = 0
    """What is left of an Entangle."""
    defense: int = 0

    def belongs_to(self) -> str:
        return self.who

    def known(self, world: World) -> bool:
        who = world.record(self.who)
        return who is not None and who.known(world) and not self.hidden


def the_fight(world: World) -> Fight:
    fight = world.one(Fight)
    if fight is None:
        raise Refusal("No fight is going on. The GM begins one with start-fight.")
    return fight


def combatant(world: World, id: str) -> Combatant:
    """Someone who is not fighting is simply ready."""
    fight = world.one(Fight)
    return fight.of(id) if fight else Combatant(id=id)


def effects_on(world: World, id: str) -> list[Effect]:
    return [effect for effect in world.all(Effect) if effect.who == id]


def tangle_on(world: World, id: str) -> Effect | None:
    return next((effect for effect in effects_on(world, id) if effect.body), None)


def mark(scene: Scene, id: str, /, **values: object) -> None:
    """Change fields of a combatant, if they are in a fight."""
    if fight := scene.one(Fight):
        changed = tuple(structs.replace(each, **values) if each.id == id else each for each in fight.combatants)
        scene.change(fight, combatants=changed)


def mark_stance(scene: Scene, id: str, /, **values: Any) -> None:
    mark(scene, id, stance=structs.replace(combatant(scene, id).stance, **values))
