"""What the log says, and how a game reads it back."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from msgspec import Struct, structs

from scrounge.kit.seats import GM, Seat

Particulars = dict[str, str | float]


class Named(Struct, frozen=True, omit_defaults=True, array_like=True):
    """A record as it was called when something happened to it. It may be gone by the time that the tale is told."""

    id: str
    kind: str
    """Its noun or, for a character, their side."""
    name: str
    true_name: str = ""
    """If players know it by another."""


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
    cast: tuple[Named, ...] = ()
    """For an event, what it is `about`."""
    detail: Particulars = {}
    """For an event, what no record says of it, such as how far. All who hear the line may know it."""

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
    event: str = ""


class Reported(Struct, frozen=True, omit_defaults=True):
    """An event as plain data: whole, and as far as every player may know it."""

    whole: dict[str, Any]
    known: dict[str, Any] | None = None


class Memory(Struct, frozen=True, kw_only=True):
    """A line from the past that was not undone, for stories, recaps and epitaphs."""

    line: Line
    clock: int


class Topic(Struct, frozen=True):
    """A kind of entry, to filter the log by: those of some commands, and any with a line of some events."""

    id: str
    name: str
    pages: Sequence[str] = ()
    """It has their commands, but for those that a topic names."""
    verbs: Sequence[str] = ()
    events: Sequence[str] = ()


STILL_OPEN = 2**62
"""The `last` of a span that has not ended."""


class Span(Struct, frozen=True):
    """A run of entries with a name, such as a game night. Its numbers count secrets, so players never see them."""

    id: str
    name: str
    first: int
    last: int

    @property
    def is_open(self) -> bool:
        return self.last == STILL_OPEN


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
            event=line.event,
        )
        for line in lines
        if (text := line.heard_by(seat))
    )


def remembered(memories: Iterable[Memory], seat: Seat) -> list[Memory]:
    """Those that the seat heard, with each line's `text` and names in its words."""
    heard = []
    for memory in memories:
        line = memory.line
        if text := line.heard_by(seat):
            cast = tuple(Named(it.id, it.kind, (seat.is_gm and it.true_name) or it.name) for it in line.cast)
            told = Line(text=text, rule=line.rule, about=line.about, event=line.event, cast=cast, detail=line.detail)
            heard.append(Memory(line=told, clock=memory.clock))
    return heard


def headline(headlines: Sequence[Line], seat: Seat) -> str:
    """Sentences run on. Any other outcome has a line to itself."""
    heard = filter(None, (line.heard_by(seat) for line in headlines))
    return "".join(text + (" " if text.endswith((".", "!", "?")) else "\n") for text in heard)[:-1]


def events(reported: Sequence[Reported], seat: Seat) -> list[dict[str, Any]]:
    return [event for each in reported if (event := each.whole if seat.is_gm else each.known)]
