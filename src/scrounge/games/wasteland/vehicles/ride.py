"""What an item stores because it is a vehicle or a mount."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Drive = Literal["", "muscle", "wind", "beast", "feed", "fuel", "sunlight", "power"]
"""What moves it. A mount runs on 'feed', and a 'beast' has to pull a wagon."""

GoesOn = Literal["", "land", "water", "both"]
"""Unless it is given, its name tells a boat from the rest."""

_Amount = Annotated[float, Meta(ge=0, le=1e9)]


class Ride(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    riders: tuple[str, ...] = ()
    """The first of them drives."""
    in_tank: _Amount = 0
    """What is in its tank or its nosebag, or left of a charge."""
    wounds: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    stalled: bool = False
    """Broken down or lame, until it is mended."""
    leg: _Amount = 0
    """The distance since it last risked a breakdown."""
    today: _Amount = 0
    """The distance since midnight."""
    unfed: Annotated[int, Meta(ge=0, le=1_000)] = 0
    """The midnights in a row at which a mount had no feed."""
    team: str = ""
    """The mount that last pulled it."""
    stand_in: str = ""
    """The character that it is while it is in a fight."""
