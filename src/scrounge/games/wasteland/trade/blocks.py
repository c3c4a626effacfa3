"""The blocks of trade: a stall with its counter, a price list, and the way to other traders."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from scrounge.kit.views import Badge, Block, Button, CustomBlock, Row, Rows, Section, Table, Text
from scrounge.names import several


class _Piece(Struct, frozen=True, omit_defaults=True):
    pass


class Line(_Piece, frozen=True):
    """One kind of goods. It opens to its detail."""

    id: str
    name: str
    price: str
    count: int = 1
    detail: str = ""
    badges: Sequence[Badge] = ()
    why: str = ""
    """What makes it dear or cheap here."""
    dear: bool = False
    buttons: Sequence[Button] = ()


class Group(_Piece, frozen=True):
    title: str
    lines: Sequence[Line]


class Shelf(_Piece, frozen=True):
    title: str
    groups: Sequence[Group]
    customers: Sequence[str] = ()
    """Who may sell from it, at these prices."""

    @property
    def size(self) -> int:
        return sum(len(group.lines) for group in self.groups)

    def table(self, heading: str) -> Table:
        rows = [(several(line.name, line.count), line.price) for group in self.groups for line in group.lines]
        return Table(self.title, (heading, "Price"), rows)


class Laid(_Piece, frozen=True):
    """Something in a pile. One that is gone has no price."""

    id: str
    name: str
    count: int
    price: str = ""


class Pile(_Piece, frozen=True):
    things: Sequence[Laid]
    total: str


class Counter(_Piece, frozen=True):
    """One customer's deal."""

    who: str
    name: str
    takes: Pile
    gives: Pile
    balance: str
    """'12 gp to pay'."""
    tilt: int
    """1 if they are to pay, -1 if they are to be paid."""
    means: str
    """What they have to pay with, besides goods."""
    hitch: str = ""
    evens: Sequence[Laid] = ()
    """Each would bring the piles closer. Its count is with what is there already."""
    strike: Button | None = None
    haggle: Button | None = None

    @property
    def in_use(self) -> bool:
        return bool(self.takes.things or self.gives.things)

    def rows(self) -> Rows:
        piles = (("buy", self.takes), ("sell", self.gives))
        laid = [
            Row(several(each.name, each.count), badges=[Badge(f"{verb} for {each.price}")] * bool(each.price))
            for verb, pile in piles
            for each in pile.things
        ]
        return Rows([*laid, Row(self.balance, self.hitch)])


class Stall(CustomBlock, frozen=True):
    template = "stall.html"

    trader: str
    description: str
    theirs: Shelf
    ours: Sequence[Shelf]
    counters: Sequence[Counter]

    def fallback(self) -> Iterator[Block]:
        yield Text(self.description)
        yield self.theirs.table("For sale")
        yield from (shelf.table("To sell") for shelf in self.ours if shelf.groups)
        yield from (Section(f"{each.name}'s deal", [each.rows()]) for each in self.counters if each.in_use)


class ShopWindow(CustomBlock, frozen=True):
    """A stall as the shared screen shows it."""

    template = "shop_window.html"
    has_buttons = False

    title: str
    description: str
    goods: Shelf
    more: int
    counters: Sequence[Counter]

    def fallback(self) -> Iterator[Block]:
        yield Section(self.title, [Text(self.description), self.goods.table("For sale")])
        yield from (Section(f"{each.name}'s deal", [each.rows()]) for each in self.counters)


class Purse(_Piece, frozen=True):
    who: str
    name: str
    holds: str


class PriceList(CustomBlock, frozen=True):
    """Goods that never run out, and are bought at a tap. Each line's one button lacks only who buys, and how many."""

    template = "price_list.html"
    has_buttons = False

    goods: Shelf
    purses: Sequence[Purse]

    def fallback(self) -> Iterator[Block]:
        yield self.goods.table("For sale")


class Sign(_Piece, frozen=True):
    id: str
    name: str
    note: str
    button: Button | None = None


class Signs(CustomBlock, frozen=True):
    """Traders by name. Each leads to a stall."""

    template = "signs.html"

    title: str
    signs: Sequence[Sign]

    def fallback(self) -> Iterator[Block]:
        yield Section(self.title, [Rows([Row(each.name, each.note, link=each.id) for each in self.signs])])


BLOCKS = (Stall, ShopWindow, PriceList, Signs)
