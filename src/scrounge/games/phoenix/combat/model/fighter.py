"""What the resolver takes and gives back: fighters, at one moment."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from scrounge.games.hero.combat.attack import Against, Attack
from scrounge.games.hero.combat.health import Health, dead
from scrounge.games.hero.combat.move import UNARMED, Move
from scrounge.games.hero.combat.to_hit import Value
from scrounge.games.hero.combat.wounds import Guard
from scrounge.games.hero.profile import Power, Profile
from scrounge.games.phoenix.combat.model.plans import attack_value, blindness
from scrounge.games.phoenix.combat.model.state import Entrant, Wall
from scrounge.games.phoenix.combat.model.values import Figures, combat_value, guard_of
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.circumstances import BY_THE_CLOCK, circumstances
from scrounge.games.phoenix.rules.lingering import Lingering, Sway, Upkeep
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.usage import Piece
from scrounge.games.wasteland.effects.in_force import InForce, statuses
from scrounge.games.wasteland.effects.uses import Used

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.battlefield import Battlefield


class Weapon(NamedTuple):
    """An attack, and the item or power that it comes from."""

    attack: Attack
    item: Item | None = None
    """The weapon itself, or its power's focus."""
    power: Power | None = None

    @property
    def key(self) -> str:
        return self.attack.id or (self.item.id if self.item else self.attack.name)


BARE_HANDS = Weapon(UNARMED)


class Held(NamedTuple):
    piece: Piece
    left: int
    """How many there are that work."""


class Fighter(Entrant, frozen=True, kw_only=True):
    figures: Figures
    health: Health
    stable: bool = False
    used: tuple[Used, ...] = ()
    gear: Mapping[str, Held] = {}
    traits: tuple[Trait, ...] = ()
    """Their own, and their gear's."""
    lingering: tuple[Lingering, ...] = ()
    kind: str = "person"
    """Or 'beast' or 'machine'."""

    @property
    def profile(self) -> Profile:
        return self.figures.profile

    @property
    def running(self) -> int:
        return self.profile.characteristics.Running

    @property
    def stride(self) -> int:
        """Their Full Move on a map, where whoever can fly does."""
        return max(self.running, self.figures.gifts.get("flight", 0))

    @property
    def tangle(self) -> InForce | None:
        """The Entangle that holds them. Its pool is the BODY that it has left."""
        return next((each for each in self.figures.effects if "entangled" in statuses([each])), None)

    @property
    def orders(self) -> int | None:
        """The level of the Mind Control that they are under."""
        return max((each.level for each in self.sways if each.power == "mind control" and each.tries), default=None)

    @property
    def sways(self) -> list[Sway]:
        return [each for each in self.lingering if isinstance(each, Sway)]

    @property
    def kept_up(self) -> list[Upkeep]:
        return [each for each in self.lingering if isinstance(each, Upkeep)]

    @property
    def alive(self) -> bool:
        return not dead(self.health, self.figures.frame)

    @property
    def is_able(self) -> bool:
        """They can move and resist."""
        return not (self.stance.out or self.stance.stunned or self.figures.helpless)

    @property
    def is_held(self) -> bool:
        """By a Grab or an Entangle."""
        return bool(self.stance.grabbed_by or self.tangle)

    @property
    def is_hurt(self) -> bool:
        """They are short of STUN or BODY."""
        return self.health[:2] != self.figures.frame.full[:2]

    def circumstances(self, clock: int, fighting: bool = True, light: str = BY_THE_CLOCK) -> frozenset[str]:
        return circumstances(clock, fighting, light, self.health.body, self.figures.frame.full.body)

    def value(self, id: str) -> Value:
        """OCV, DCV, OMCV or DMCV, against an ordinary foe."""
        return combat_value(id, self.figures, self.stance, facing=blindness(self.figures))

    def attack_value(self, move: Move) -> Value:
        return attack_value(self.figures, self.stance, move, blindness(self.figures, ranged=move.attack.ranged))

    def guard(self, against: Against) -> Guard:
        return guard_of(self.figures, against)


class Involved(Struct, frozen=True):
    fighters: dict[str, Fighter]
    """By id. At equal DEX, the earlier goes first."""
    second: int = 0
    acting: str = ""
    clock: int = 0
    heavy_hits: str = "knockdown"
    """The option `knockback`."""
    light: str = BY_THE_CLOCK
    fighting: bool = True
    walls: tuple[Wall, ...] = ()
    wound_rules: frozenset[str] = frozenset()
    """Those of the options `bleeding`, `wounding` and `impairing` that are on."""
    field: "Battlefield | None" = None
    """The map, if one is in play."""
