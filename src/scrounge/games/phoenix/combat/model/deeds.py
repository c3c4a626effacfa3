"""All that can be done in a fight. Whether it is allowed is the commands' business, since the GM may overrule them."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct

from scrounge.games.hero.combat.contests import Intent
from scrounge.games.hero.combat.health import Health
from scrounge.games.hero.combat.move import Move
from scrounge.games.hero.combat.tables import Maneuver
from scrounge.games.hero.combat.things import Material
from scrounge.games.hero.combat.wounds import Force
from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.model.fighter import Weapon
from scrounge.games.phoenix.combat.model.state import Wall
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.maps.features import Square


class Spot(NamedTuple):
    """How a target stands to its attacker."""

    metres: int
    hidden: int = 0
    """The per cent of it that is behind cover."""


class Deed(Struct, frozen=True):
    who: str = ""
    targets: tuple[str, ...] = ()


class Strike(Deed, frozen=True, kw_only=True):
    weapon: Weapon
    move: Move
    declared: dict[str, Any] | None = None
    """Kept with a Haymaker or a Cover until it lands."""
    apart: tuple[int, ...] = ()
    """Each target's metres from the point that an area is aimed at."""
    hidden: int = 0
    """The per cent of the target that is behind cover."""
    backdrop: Material | None = None
    """What a target who is thrown or knocked back would hit."""
    intent: Intent | None = None
    areas: int = 1
    """Those swept by Suppression Fire."""
    at: Square | None = None
    """The square that an area is aimed at. Then the map says whom it catches."""
    spots: tuple[Spot, ...] = ()
    """Of each target of a Multiple Attack."""


class Smash(Strike, frozen=True, kw_only=True):
    """An attack on a wall, or with none on the Entangle that holds its target."""

    wall: Wall | None = None


class Attempt(Strike, frozen=True, kw_only=True):
    """A Strike as far as its first roll to hit, or with no target as far as whether it works. Odds stop there."""


class Perform(Deed, frozen=True, kw_only=True):
    """A Dodge, Block, Set, Brace or Escape."""

    maneuver: Maneuver
    casual: bool = False
    """An Escape with half of their STR, which takes no time."""


class Simple(Deed, frozen=True, kw_only=True):
    what: Literal[
        "recover", "hold", "let go", "withdraw", "spend half", "spend all", "stop", "put out", "listen", "balk"
    ]
    source: str = ""
    """Of what they stop keeping up."""


class Run(Deed, frozen=True, kw_only=True):
    metres: int
    by: str = ""
    """A gift such as flight, in place of Running."""
    noncombat: bool = False
    into: tuple[str, ...] = ()
    """Those whose Suppression Fire they enter."""
    around: str = ""
    """The name of a wall that they go round."""
    path: tuple[Square, ...] = ()
    """The squares after the first. Any way but Running goes straight to the last."""


class Dive(Deed, frozen=True, kw_only=True):
    metres: int
    to: Square | None = None


class Fall(Deed, frozen=True, kw_only=True):
    metres: int


class Tend(Deed, frozen=True, kw_only=True):
    """First aid."""

    modifier: int = 0


class Impress(Deed, frozen=True, kw_only=True):
    """A Presence Attack."""

    extra: int = 0
    """Dice, for the circumstances."""
    bystanders: tuple[str, ...] = ()
    """Those of its targets who only look on."""


class Invoke(Deed, frozen=True, kw_only=True):
    """A power that is not an attack."""

    power: Power
    focus: Item | None = None


class Apply(Deed, frozen=True, kw_only=True):
    """Use a trait. With no `who` it comes from the GM or the place, and costs nothing."""

    trait: Trait
    option: str = ""
    metres: int = 0
    hidden: int = 0
    """The per cent of its target that is behind cover."""
    power: Power | None = None
    focus: Item | None = None
    apart: tuple[int, ...] = ()
    at_once: bool = False
    """It takes no time."""
    at: Square | None = None

    @property
    def way(self) -> str:
        """The option that is used: the trait's first, unless one is given."""
        return self.option or next(iter(self.trait.options), "")

    @property
    def reaching(self) -> list[Effect]:
        return self.trait.reaching(self.way)


class Harm(Deed, frozen=True, kw_only=True):
    """Hits that need no roll."""

    force: Force
    hits: int = 1
    cause: str = ""


class Suffer(Deed, frozen=True, kw_only=True):
    """STUN, BODY and END change for a reason outside the fight."""

    health: Health
    cause: str


class Wait(Deed, frozen=True, kw_only=True):
    """Time goes by for one, outside the order of play."""

    until: int


class NextPhase(Deed, frozen=True):
    """On to the next fighter who can act, or through two Turns in which nobody could."""
