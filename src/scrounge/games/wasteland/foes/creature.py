"""What a foe has in either game, beside its figures: where it lives, how it looks and fights, and what it leaves."""

import re
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from scrounge.tables.listing import Listing

Terrain = Literal[
    "water", "plains", "forest", "hills", "mountains", "desert", "swamp", "ruins", "underground", "road", "settlement"
]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)

Style = Literal["charges", "keeps its distance", "ambushes", "guards", "skirmishes"]
"""How it moves in a fight: straight in; away, shooting; not until someone is close; not from its post; in and out."""

Strength = Literal["slight", "fair", "tough", "deadly"]
"""Of one of them, beside a new character."""
STRENGTHS: tuple[Strength, ...] = get_args(Strength)

_NUMBER = re.compile(
    r"(?<![\w.])([1-9]\d?)?d(00|%|[1-9]\d{0,2})( ?[-+x×] ?[1-9]\d?)?|\b([1-9]\d{0,2})(?: ?- ?(\d{1,3}))?\b"
)
_Text = Annotated[str, Meta(max_length=2000)]


class Spoil(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something to be had from a dead foe: a pelt, a gland, or what was in its pockets."""

    name: Annotated[str, Meta(min_length=1, max_length=100)]
    description: _Text = ""
    value: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """In the game's own money."""
    weight: Annotated[float, Meta(ge=0, le=100_000)] = 0
    """In the game's own unit."""
    chance: Annotated[int, Meta(ge=1, le=100)] = 100
    """A percentage, for each one killed."""


class Creature(Listing, frozen=True, kw_only=True):
    look: _Text = ""
    """To read aloud. It gives away nothing that the party could not see, hear or smell."""
    description: str = ""
    """What it is and what it wants, for the GM."""
    terrain: tuple[Terrain, ...] = ()
    appearing: str = ""
    """How many are usually met, as a number or dice."""
    tactics: _Text = ""
    """How it fights, when it runs, and how to get by without a fight, for the GM."""
    style: Style = "charges"
    loot: Annotated[tuple[Spoil, ...], Meta(max_length=20)] = ()

    @property
    def usual_number(self) -> str:
        """In dice notation. Stat blocks give a second number for the lair, which serves if none wander: '0 (1d4)'."""
        if not (found := _NUMBER.search(self.appearing.lower())):
            return "1"
        low, high = int(found[4] or 0), int(found[5] or 0)
        if high > low:
            return f"1d{high - low + 1}+{low - 1}".removesuffix("+0")
        return found[4] or found[0].replace(" ", "")
