"""What a Phoenix character was made of: the choices and purchases from which all their figures follow."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from scrounge.games.hero.characteristics import BASE, Characteristics
from scrounge.games.hero.purchase import Purchase, Words
from scrounge.games.hero.skill import Skill

MOST_CORRECTED = 1_000_000
MOST_PURCHASES = 200
LISTS = ("skills", "perks", "talents", "martial_arts", "powers", "complications", "equipment")

OriginName = Literal["", "TMP", "Topsider"]
HighMaximum = Literal["", "STR", "DEX", "CON", "INT", "EGO", "PRE"]
Purchases = Annotated[tuple[Purchase, ...], Meta(max_length=MOST_PURCHASES)]


class Waiver(Struct, frozen=True, forbid_unknown_fields=True):
    """The GM's leave to keep one thing that the rules would not allow (P9)."""

    finding: Annotated[str, Meta(max_length=700)]
    note: Annotated[str, Meta(max_length=500)] = ""


class Build(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    origin: OriginName = ""
    high_maximum: HighMaximum = ""
    """The one that a Topsider may raise to 20 at the plain price."""
    vocation: Words = ""
    """The PS in a TMP member's template."""
    backgrounds: Annotated[tuple[Words, ...], Meta(max_length=30)] = ()
    """By id, besides the origin's own. A repeat is listed again."""
    money: Annotated[int, Meta(ge=0, le=15)] = 0
    experience: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """All that was ever awarded, spent or not."""
    corrections: Annotated[int, Meta(ge=-MOST_CORRECTED, le=MOST_CORRECTED)] = 0
    """What the GM's corrections have added to their cost. The budget moves with it, so they pay for none."""
    gear_points_spent: Annotated[int, Meta(ge=0, le=100_000)] = 0

    characteristics: Characteristics = BASE
    skills: Purchases = ()
    perks: Purchases = ()
    talents: Purchases = ()
    martial_arts: Purchases = ()
    powers: Purchases = ()
    complications: Purchases = ()
    equipment: Purchases = ()
    """Gear written up as powers, as Hero Designer has it. It costs no points."""

    house_skills: Annotated[tuple[Skill, ...], Meta(max_length=MOST_PURCHASES)] = ()
    """Those of their skills that a campaign added or changed, so that the character is whole anywhere."""
    waivers: Annotated[tuple[Waiver, ...], Meta(max_length=MOST_PURCHASES)] = ()

    @property
    def abilities(self) -> tuple[Purchase, ...]:
        """All that was paid for, characteristics aside."""
        return (*self.skills, *self.perks, *self.talents, *self.martial_arts, *self.powers)
