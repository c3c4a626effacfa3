"""Who is looking, or acting."""

from typing import Literal

from msgspec import Struct

Role = Literal["gm", "player", "screen"]

GM_ONLY: tuple[Role, ...] = ("gm",)
PLAYERS: tuple[Role, ...] = ("player",)
SEATED: tuple[Role, ...] = ("gm", "player")
EVERYONE: tuple[Role, ...] = ("gm", "player", "screen")


class Seat(Struct, frozen=True, kw_only=True, cache_hash=True):
    role: Role
    name: str = ""
    characters: tuple[str, ...] = ()
    """The ids of the characters that a player acts for."""
    former: tuple[str, ...] = ()
    """Those who have fallen and been replaced. Their secrets stay with the seat."""

    @property
    def confidences(self) -> frozenset[str]:
        """The characters whose secrets it shares."""
        return frozenset((*self.characters, *self.former) if self.role == "player" else ())

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"


GM = Seat(role="gm", name="GM")
GM_SEAT = "gm"
"""The id of the GM's seat."""
SCREEN = Seat(role="screen", name="Shared screen")
