"""What a seat sees: trees of plain blocks, which the terminal, the web table and the JSON API all draw.

A block holds only text and numbers that were named for it, never a record, so a secret cannot ride along.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Literal

from msgspec import Struct, structs

Tone = Literal["", "good", "warn", "bad", "quiet", "secret"]
Spots = tuple[str, ...]
"""The stored values that a tap lets the GM change. Make them with `kit.buttons.editable`, and join them with `+`."""

_STATS_IN_A_ROW = 6


class Block:
    """What can stand on a page. It is no union, since a part may add kinds: `Game.block` reads one from JSON."""

    __slots__ = ()


class _Piece(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class _Block(_Piece, Block, frozen=True):
    pass


class Button(_Piece, frozen=True):
    """A command with some of its fields filled in. Make one with `kit.buttons.button`."""

    label: str
    verb: str
    args: dict[str, Any]
    ask: Sequence[str] = ()
    """Fields to ask for first. With none, a tap runs the command."""
    chance: str = ""
    primary: bool = False
    confirm: str = ""
    """A question that must be answered yes first."""


class Badge(_Piece, frozen=True):
    text: str
    tone: Tone = ""
    code: str = ""
    """The rulebook's short form of it, in small print."""
    edit: Spots = ()


class Text(_Block, frozen=True):
    text: str
    tone: Tone = ""
    rule: str = ""
    edit: Spots = ()


class Stat(_Piece, frozen=True):
    """A short value under a label. With a button, a tap on it rolls."""

    label: str
    value: str
    hint: str = ""
    tone: Tone = ""
    button: Button | None = None
    edit: Spots = ()


class Stats(_Block, frozen=True):
    stats: Sequence[Stat]


class Meter(_Block, frozen=True):
    """What is left of hit points, END or the like."""

    label: str
    value: int
    maximum: int
    edit: Spots = ()


class Row(_Piece, frozen=True):
    title: str
    detail: str = ""
    badges: Sequence[Badge] = ()
    buttons: Sequence[Button] = ()
    link: str = ""
    """The id of a record whose page the title opens."""
    current: bool = False
    """Marks whose turn it is, or what is picked."""
    meters: Sequence[Meter] = ()
    rule: str = ""
    picture: str = ""
    """Its hash."""
    working: Sequence[str] = ()
    """Its arithmetic, which a tap opens."""
    edit: Spots = ()
    why: str = ""
    """Where it comes from, which a tap opens."""


class Rows(_Block, frozen=True):
    rows: Sequence[Row]
    empty: str = ""
    """Said when there are no rows."""


class Buttons(_Block, frozen=True):
    buttons: Sequence[Button]


class Form(_Block, frozen=True):
    """A button whose form stands open on the page, such as the box to paste a stat block."""

    button: Button


class Table(_Block, frozen=True):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    source: str = ""


class Bar(_Piece, frozen=True):
    label: str
    share: float
    """From 0 to 1."""
    text: str = ""


class Chart(_Block, frozen=True):
    title: str
    bars: Sequence[Bar]


class Card(_Block, frozen=True):
    """One character, item or place. Cards that follow each other are laid side by side."""

    title: str
    blocks: "Sequence[Block]"
    subtitle: str = ""
    badges: Sequence[Badge] = ()
    link: str = ""
    current: bool = False
    edit: Spots = ()


class Section(_Block, frozen=True):
    title: str
    blocks: "Sequence[Block]"
    folded: bool = False


PLAIN_BLOCKS = (Text, Stats, Meter, Rows, Buttons, Form, Table, Chart, Card, Section)


class CustomBlock(_Block, frozen=True):
    """A part's own kind of block, listed in `Part.blocks`. Its fields go to the seat, so they hold no secret.

    A button that the seat may not press is left out of its list, or else becomes None.
    """

    template: ClassVar[str]
    """A file in `Part.templates`, which gets the block as `block` and the macros of blocks.html as `kit`."""

    has_buttons: ClassVar[bool] = True
    """A large one with none says so, and is then not searched for them."""

    def fallback(self) -> Iterable[Block]:
        """The same in plain blocks, for the terminal."""
        raise NotImplementedError


class Frame(CustomBlock, frozen=True, kw_only=True):
    """A block that fills the window, and so must find room for the rest of its page."""

    rest: Sequence[Block] = ()


class Page(Struct, frozen=True):
    id: str
    title: str
    blocks: Sequence[Block]


def buttons_in(view: object) -> Iterator[Button]:
    if isinstance(view, Button):
        yield view
    elif isinstance(view, dict):
        yield from buttons_in(list(view.values()))
    elif isinstance(view, Struct | list | tuple):
        for part in structs.astuple(view) if isinstance(view, Struct) else view:
            yield from buttons_in(part)


def in_rows(first: list[Stat], second: list[Stat]) -> list[Stats]:
    """Two rows, unless one would hold them all."""
    return (
        [Stats(first), Stats(second)] if second and len(first + second) > _STATS_IN_A_ROW else [Stats(first + second)]
    )


def percent(chance: Fraction | float) -> str:
    """'63%'. Only the impossible is 0%, and only the certain is 100%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    places = 1 if 0 < chance < 0.095 or 0.99 < chance < 1 else 0
    return f"{float(chance):.{places}%}"


def chance_bar(label: str, chance: Fraction | float) -> Bar:
    return Bar(label, float(chance), percent(chance))
