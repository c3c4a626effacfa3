"""What a game tells the fight's screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from scrounge.kit.commands import Action
from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.views import Badge, Block, Button
from scrounge.kit.world import World

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.battlefield import Shape

Aim = Literal["", "foe", "friend"]
TOO_FAR = "too far"


class Choice(NamedTuple):
    """Something that a fighter can do, in a tap or two."""

    group: str
    """'Attacks', 'Maneuvers', 'Mutations', 'Gear'. The first is open, and the others are a tap away."""
    label: str
    """Unique in its group."""
    says: str
    """What it does, in a line."""
    command: type[Action]
    args: Mapping[str, Any]
    aims: Aim = ""
    """Whom it needs picked."""
    field: str = "target"
    """The command's field for them."""
    area: "tuple[Shape, float] | None" = None
    """In metres. On a map it is aimed at a square, which goes into the command's `at` as 'X,Y'."""
    badges: Sequence[Badge] = ()
    more: Sequence[str] = ()
    """The fields of its fuller form, where the GM overrules the map."""
    barred: str = ""
    """Why it cannot be done just now."""

    @property
    def key(self) -> str:
        return f"{self.group}: {self.label}"


class FightRules(Protocol):
    """A module of the game's. Characters are of its own type, and each answer holds only what the seat may know."""

    def heading(self, world: World) -> str:
        """The moment in a fight that is going on: 'Round 2'."""

    def order(self, world: World) -> Sequence[str]:
        """The ids of those in it, in their order of play. It is the same for every player."""

    def choices(self, world: World, character: Any) -> Sequence[Choice]:
        """In their turn; or out of it, if they may abort or hold an action."""

    def chance(self, world: World, action: Any) -> tuple[float, str]:
        """For an aimed choice: its chance, and that in two or three words ('63%', 'too far'). It must be quick."""

    def ending_turn(self, world: World, character: Any | None) -> Sequence[Button]:
        """For whoever has the turn, first the usual one. None is for when nobody in sight has it."""

    def about(self, world: World, character: Any) -> tuple[str, Sequence[Button]]:
        """A line of their figures, and what the GM may do to them or have them do out of turn."""

    def refereeing(self, world: World) -> Sequence[Button]:
        """The GM's other buttons in a fight, besides adding foes and ending it."""

    def between_fights(self, world: World) -> Sequence[Block]:
        """Anything of the game's own, such as first aid for the dying."""

    def patching(self, world: World) -> Sequence[str]:
        """What `patch_up` would do for the party, each in a few words."""

    def patch_up(self, scene: Scene) -> None:
        """First aid and the like, once a fight is over."""

    def proposal(self, world: World, foe: Any) -> str:
        """What its tactics would do with its turn, as `play-foe` then does: 'Takes cover, and shoots Ada'."""


class OnScreen(Part, frozen=True, kw_only=True):
    rules: FightRules


def fight_rules(world: World) -> FightRules:
    return world.game.part(OnScreen).rules


class Interlude(Part, frozen=True, kw_only=True):
    """For a part that has a screen of its own between fights."""

    is_on: Callable[[World], bool]


def in_an_interlude(world: World) -> bool:
    return any(part.is_on(world) for part in world.game.parts if isinstance(part, Interlude))
