"""One way of attacking: a weapon, a claw or a power."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Against = Literal["PD", "ED", "mental", "none", "power", "flash"]
Effect = Literal[
    "damage",
    "mental power",
    "flash",
    "darkness",
    "entangle",
    "drain",
    "aid",
    "healing",
    "telekinesis",
    "barrier",
    "dispel",
    "transform",
    "other",
]

_Small = Annotated[int, Meta(ge=0, le=100)]


class Attack(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    name: Annotated[str, Meta(max_length=200)]
    id: Annotated[str, Meta(max_length=700)] = ""
    """Of the power that it comes from, if any."""
    damage: Annotated[str, Meta(max_length=80)] = ""
    """Like '2d6 killing' or '4d6'. For an attack that does no damage, the dice of its effect."""
    effect: Effect = "damage"
    """A mental power's dice are measured against EGO, and a Flash's or an Entangle's are counted as BODY."""
    subject: Annotated[str, Meta(max_length=200)] = ""
    """The figure that an Aid, a Drain or a Healing names; the sense of a Flash or a Darkness, if it is not sight;
    which mental power it is; what a Dispel ends; or what a Transform makes."""
    defense: Annotated[int, Meta(ge=0, le=1000)] = 0
    """A Barrier's, or what an Entangle has besides its 1 a die."""
    body: Annotated[int, Meta(ge=0, le=1000)] = 0
    """A Barrier's, or an Entangle's further dice of it."""
    might: Annotated[int, Meta(ge=0, le=1000)] = 0
    """The STR of Telekinesis."""
    fades: Annotated[int, Meta(ge=1, le=10**10)] = 12
    """The seconds in which an Aid or a Drain loses 5 points."""
    against: Against = "PD"
    """A mental attack uses OMCV and DMCV. Against 'none', no defense counts. Only PD and ED let BODY through."""
    element: Literal["", "fire", "electric", "acid", "cold"] = ""
    stun_only: bool = False
    does_body: bool = False
    """Whatever it is against."""
    attacks_with: Literal["", "OCV", "OMCV"] = ""
    aimed_at: Literal["", "DCV", "DMCV"] = ""
    """Each in place of the usual value."""
    ocv: Annotated[int, Meta(ge=-20, le=20)] = 0
    range: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """Metres. 0 is hand to hand."""
    area: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """The size of its blast, in metres. With no range it starts at its user, and spares them."""
    shape: Literal["radius", "cone", "line"] = "radius"
    selective: bool = False
    """Each in its area is rolled against."""
    explosion: bool = False
    """Its blast weakens with distance."""
    personal_immunity: bool = False
    range_modifier: Literal["full", "half", "none"] = "full"
    reduced_by_range: bool = False
    """It loses 2 Damage Classes at each step of range."""
    indirect: bool = False
    """Cover and walls are no help."""
    no_knockback: bool = False
    reduced_penetration: bool = False
    """Defense counts twice against its BODY."""
    autofire: _Small = 0
    armor_piercing: bool = False
    penetrating: bool = False
    stun_multiplier: Annotated[int, Meta(ge=0, le=10)] = 0
    """Added to a killing attack's multiplier."""
    strength: bool = False
    """The attacker's STR adds to it."""
    str_min: _Small = 0
    familiarity: Annotated[str, Meta(max_length=80)] = ""
    end: _Small = 0
    note: Annotated[str, Meta(max_length=500)] = ""
    """What else there is to know of a hit, which the GM is told."""

    @property
    def mental(self) -> bool:
        return self.against == "mental"

    @property
    def opposed_by(self) -> str:
        return self.aimed_at or ("DMCV" if self.mental else "DCV")

    @property
    def helps(self) -> bool:
        """It is for the willing, and needs no roll to hit."""
        return self.effect in ("aid", "healing")

    @property
    def hurts(self) -> bool:
        """A hit with it is rolled as damage."""
        return self.effect in ("damage", "telekinesis")

    @property
    def placed(self) -> bool:
        """It stays where it is put."""
        return self.effect in ("darkness", "barrier")

    @property
    def at_a_point(self) -> bool:
        """It is aimed at the ground, whoever stands there."""
        return (self.area > 0 and not self.selective) or self.placed

    @property
    def ranged(self) -> bool:
        return self.range > 0 or self.mental
