"""What the log says, and how a game reads it back."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec import Struct, structs

from scrounge.kit.seats import GM, Seat


class Line(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A sentence of the log, as written: for everybody, for one player, for the GM, or for each in other words."""

    text: str = ""
    """What everyone hears. Empty for a secret."""
    aside: str = ""
    """What the players of `to` hear instead."""
    to: tuple[str, ...] = ()
    gm: str = ""
    """What the GM hears instead."""
    rule: str = ""
    about: tuple[str, ...] = ()
    event: str = ""

    def heard_by(self, seat: Seat) -> str:
        if seat.is_gm:
            return self.gm or self.aside or self.text
        return self.aside if self.is_aside_to(seat) else self.text

    def in_secret(self) -> "Line":
        return structs.replace(self, text="", aside="", to=(), gm=self.heard_by(GM))

    def is_aside_to(self, seat: Seat) -> bool:
        return bool(self.aside) and not seat.confidences.isdisjoint(self.to)


class Told(Struct, frozen=True, kw_only=True):
    """A sentence of the log, as one seat hears it."""

    text: str
    rule: str = ""
    secret: bool = False
    """Only the GM heard it."""
    private: bool = False
    """Only the GM and one player heard it."""


class Reported(Struct, frozen=True, omit_defaults=True):
    """An event as plain data: whole, and as far as every player may know it."""

    whole: dict[str, Any]
    known: dict[str, Any] | None = None


class Memory(Struct, frozen=True, kw_only=True):
    """A line from the past that was not undone, for stories, recaps and epitaphs."""

    line: Line
    clock: int


class History(Protocol):
    def about(self, record: str) -> list[Memory]:
        """The lines about a record in the entry that made it and in those with an event for it, oldest first."""

    def between(self, first: int, last: int | None = None) -> list[Memory]:
        """Every line of a run of entries."""


def tell(lines: Sequence[Line], seat: Seat) -> tuple[Told, ...]:
    return tuple(
        Told(
            text=text,
            rule=line.rule,
            secret=not (line.text or line.aside),
            private=bool(line.aside) if seat.is_gm else line.is_aside_to(seat),
        )
        for line in lines
        if (text := line.heard_by(seat))
    )


def headline(headlines: Sequence[Line], seat: Seat) -> str:
    """Sentences run on. Any other outcome has a line to itself."""
    heard = filter(None, (line.heard_by(seat) for line in headlines))
    return "".join(text + (" " if text.endswith((".", "!", "?")) else "\n") for text in heard)[:-1]


def events(reported: Sequence[Reported], seat: Seat) -> list[dict[str, Any]]:
    return [event for each in reported if (event := each.whole if seat.is_gm else each.known)]
