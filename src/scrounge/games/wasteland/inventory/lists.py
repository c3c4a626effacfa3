"""A character's gear, the stash and the loot: grouped, and one line an item."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec import Struct, structs

from scrounge.games.wasteland.belongings import sole_character
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.inventory.card import Handle, weight_told
from scrounge.games.wasteland.inventory.game import Group, inventory_rules
from scrounge.games.wasteland.targets import asks_whom, on_oneself, way_of
from scrounge.kit.basics.giving import Give
from scrounge.kit.buttons import button
from scrounge.kit.homebrew.bench import OpenBench
from scrounge.kit.homebrew.recipes import recipes_of
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.views import Block, Button, Buttons, CustomBlock, Row, Rows, Section, Text, Tone
from scrounge.kit.world import World
from scrounge.names import fold

_ON_A_LINE = 2
"""Buttons. A phone shows the first."""


class Load(Struct, frozen=True):
    """What someone carries, against the most that they can."""

    carried: float
    most: float
    unit: str
    effect: str
    """What it does to them."""
    tone: Tone = "good"
    rule: str = ""

    @property
    def told(self) -> str:
        return f"{round(self.carried, 1):,g} of {self.most:,g} {self.unit}"


class Pile(Struct, frozen=True):
    title: str
    weight: str
    rows: Sequence[Row]


class Pack(CustomBlock, frozen=True, kw_only=True):
    template = "pack.html"

    holder: str
    title: str = ""
    """With one, it can be folded away."""
    folded: bool = False
    load: Load | None = None
    piles: Sequence[Pile]

    @property
    def size(self) -> int:
        return sum(len(pile.rows) for pile in self.piles)

    def fallback(self) -> Iterator[Block]:
        piles: list[Block] = [Section(pile.title, [Rows(pile.rows)]) for pile in self.piles]
        yield from [Section(self.title, piles)] if self.title else piles
        if self.load:
            yield Text(f"{self.load.told} carried. {self.load.effect}", "quiet", self.load.rule)


def pack_of(world: World, who: Character, load: Load | None) -> Block:
    if not (items := world.held_by(Item, who.id)):
        return Text("Nothing but the clothes on their back.", "quiet")
    return Pack(holder=who.id, load=load, piles=_piles(world, items))


def shared_gear(world: World, *, folded: bool = False) -> Iterator[Block]:
    """Loot is there to be taken, so only the stash is ever folded."""
    for holder, title in ((LOOT, "Loot"), (STASH, "The stash")):
        if items := world.held_by(Item, holder):
            piles = _piles(world, items, sole_character(world))
            yield Pack(holder=holder, title=title, folded=folded and holder == STASH, piles=piles)


def beside_ones_own(world: World) -> Iterator[Block]:
    return shared_gear(world, folded=True)


def own_gear(world: World) -> Iterator[Block]:
    """For what no list has."""
    if world.seat.is_gm:
        sorts = (it for it in recipes_of(world.game).values() if it.adds and it.shelf == "item")
        new = [button(world, OpenBench, f"New {it.name.lower()}", sort=it.id) for it in sorts]
        yield Section("Make your own item", [Buttons(new)], folded=True)


def _piles(world: World, items: Sequence[Item], taker: str = "") -> list[Pile]:
    """By group, and then the load of each vehicle and mount."""
    rules, goods = inventory_rules(world), camp_rules(world).goods
    grouped: dict[str, list[Item]] = defaultdict(list)
    for item in items:
        grouped[rules.group(world, item)].append(item)
    piles = [(title, grouped[title]) for title in get_args(Group)]
    piles += [(f"On {world.name(it)}", world.held_within(Item, [it.id])) for it in items if goods.capacity(it)]
    return [
        Pile(
            title,
            weight_told(world, sum(goods.weight(it) * it.count for it in pile if not it.left_in_camp)),
            [
                _line(world, it, rules.line(world, it), taker, asks_first=title == "Medicine")
                for it in sorted(pile, key=lambda it: fold(world.name(it)))
            ],
        )
        for title, pile in piles
        if pile
    ]


def _line(world: World, item: Item, row: Row, taker: str, *, asks_first: bool) -> Row:
    """Medicine `asks_first` whom it is for, or a stray tap would spend a dose on its bearer."""
    taking = [button(world, Give, "Take", item=item.id, to=taker)] if taker else []
    own = {way_of(tap): tap for tap in on_oneself(row.buttons)} if asks_first else {}
    taps = [
        structs.replace(tap, label=f"{own[way_of(tap)].label}…") if way_of(tap) in own else tap
        for tap in row.buttons
        if way_of(tap) not in own or asks_whom(tap)
    ]
    return structs.replace(row, buttons=[_at_hand(world, item, tap) for tap in [*taking, *taps][:_ON_A_LINE]])


def _at_hand(world: World, item: Item, tap: Button) -> Button:
    """The targets are on its card."""
    if not asks_whom(tap) or not world.is_mine(item):
        return tap
    return button(world, Handle, tap.label, item=item.id)
