"""The blocks of a builder. Their taps are all sent, in order, so a step should say 'one more' and not '13'."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from scrounge.kit.commands import Action
from scrounge.kit.views import (
    Badge,
    Block,
    Button,
    Buttons,
    Card,
    CustomBlock,
    Form,
    Row,
    Rows,
    Section,
    Stat,
    Stats,
    Text,
)


class _Piece(Struct, frozen=True, omit_defaults=True):
    pass


def _given(*buttons: Button | None) -> list[Button]:
    return [each for each in buttons if each]


def _priced(price: str) -> list[Badge]:
    return [Badge(price)] if price else []


class Purse(_Piece, frozen=True):
    label: str
    """Like 'points left'."""
    amount: int
    of: int = 0
    shown: str = ""
    """The amount in words, where it is money."""


class Stop(_Piece, frozen=True):
    """One stage. Its button's label is its name."""

    button: Button
    current: bool = False
    done: bool = False
    problems: int = 0


class Stages(CustomBlock, frozen=True, tag="building-stages"):
    """Stays at the top of the window: the stages, what is left to spend, and the way on."""

    template = "building_stages.html"

    stops: Sequence[Stop]
    purses: Sequence[Purse] = ()
    onward: Button | None = None
    screen: str = ""
    """When this or the stage changes, the page goes back to its top."""

    def fallback(self) -> Iterator[Block]:
        yield Buttons(_given(*(stop.button for stop in self.stops), self.onward))
        yield Stats([Stat(purse.label, purse.shown or str(purse.amount)) for purse in self.purses])


class Choice(_Piece, frozen=True):
    title: str
    about: str = ""
    button: Button | None = None
    badges: Sequence[Badge] = ()
    points: Sequence[str] = ()
    """A few short lines on what comes with it."""
    picked: bool = False
    figure: str = ""
    """A number, shown large."""


class Choices(CustomBlock, frozen=True, tag="building-choices"):
    """Large cards, each of which is one tap."""

    template = "building_choices.html"

    choices: Sequence[Choice]

    def fallback(self) -> Iterator[Block]:
        for it in self.choices:
            blocks = [*map(Text, it.points), Buttons(_given(it.button))]
            yield Card(f"{it.title} {it.figure}".strip(), blocks, it.about, it.badges, current=it.picked)


class Chip(_Piece, frozen=True):
    button: Button
    picked: bool | None = None
    """None for a plain button."""
    price: str = ""


class Chips(CustomBlock, frozen=True, tag="building-chips"):
    """Small things to tap, in a row."""

    template = "building_chips.html"

    label: str
    chips: Sequence[Chip]
    about: str = ""

    def fallback(self) -> Iterator[Block]:
        yield Rows([Row(self.label, self.about, buttons=[chip.button for chip in self.chips])])


class Typed(CustomBlock, frozen=True, tag="building-typed"):
    """A box for words of one's own. Leaving it presses the button, with the words as `field`."""

    template = "building_typed.html"

    label: str
    button: Button
    field: str
    value: str = ""
    hint: str = ""
    long: bool = False
    adds: bool = False
    """Each entry adds something, so the box has a button and empties itself."""
    may_be_empty: bool = False

    def fallback(self) -> Iterator[Block]:
        yield Form(Button(self.label, self.button.verb, self.button.args, [self.field]))


class Stepper(_Piece, frozen=True):
    name: str
    value: int
    less: Button | None = None
    more: Button | None = None
    about: str = ""
    note: str = ""
    """Its price, or its modifier."""
    step: int = 1
    """How the number moves at a tap, before the table has answered. With 0 it waits."""
    least: int = 0
    unit: str = ""
    badges: Sequence[Badge] = ()


class Steppers(CustomBlock, frozen=True, tag="building-steppers"):
    template = "building_steppers.html"

    steppers: Sequence[Stepper]

    def fallback(self) -> Iterator[Block]:
        yield Rows(
            [
                Row(f"{it.name} {it.value}{it.unit}", f"{it.about} {it.note}", it.badges, _given(it.less, it.more))
                for it in self.steppers
            ]
        )


class Pick(_Piece, frozen=True):
    """One line of a picker. A tap presses its button or, where it has chips, opens them."""

    name: str
    about: str = ""
    price: str = ""
    button: Button | None = None
    picked: bool = False
    badges: Sequence[Badge] = ()
    beside: Sequence[Button] = ()
    chips: Sequence[Chip] = ()
    other: Typed | None = None
    """For what its chips lack."""
    words: str = ""
    """More that a search finds it by."""
    again: bool = False
    """Another tap adds another, and does not take it away."""


class PickGroup(_Piece, frozen=True):
    name: str
    picks: Sequence[Pick]
    about: str = ""
    repeats: bool = False
    """Its picks are in other groups too, so a search passes it over."""


class Picker(CustomBlock, frozen=True, tag="building-picker"):
    """A long list, shown a group at a time, with a search of it all."""

    template = "building_picker.html"

    label: str
    """Like 'Search the skills'."""
    groups: Sequence[PickGroup]

    def fallback(self) -> Iterator[Block]:
        for group in self.groups:
            rows = [
                Row(
                    it.name,
                    it.about,
                    [*_priced(it.price), *it.badges],
                    _given(it.button, *it.beside, *(chip.button for chip in it.chips)),
                    current=it.picked,
                )
                for it in group.picks
            ]
            yield Section(group.name, [Rows(rows)], folded=True)


class Problem(_Piece, frozen=True):
    text: str
    advice: str = ""
    fixes: Sequence[Button] = ()
    error: bool = True
    rule: str = ""


class Problems(CustomBlock, frozen=True, tag="building-problems"):
    template = "building_problems.html"

    problems: Sequence[Problem]

    def fallback(self) -> Iterator[Block]:
        yield Rows([Row(it.text, it.advice, buttons=it.fixes, rule=it.rule) for it in self.problems])


class Held(_Piece, frozen=True):
    name: str
    does: str = ""
    price: str = ""
    working: Sequence[str] = ()
    """What a tap on it opens."""
    buttons: Sequence[Button] = ()
    badges: Sequence[Badge] = ()


class Holdings(CustomBlock, frozen=True, tag="building-holdings"):
    """What a character has. Each says what it does, and opens to its arithmetic."""

    template = "building_holdings.html"

    held: Sequence[Held]
    empty: str = ""

    def fallback(self) -> Iterator[Block]:
        rows = [
            Row(it.name, "\n".join(filter(None, (it.does, *it.working))), [*_priced(it.price), *it.badges], it.buttons)
            for it in self.held
        ]
        yield Rows(rows, self.empty)


class Find(_Piece, frozen=True):
    name: str
    about: str = ""
    kind: str = ""
    """What it was rolled as, which shows while it is face down."""
    badges: Sequence[Badge] = ()
    buttons: Sequence[Button] = ()


class Reveal(CustomBlock, frozen=True, tag="building-reveal"):
    """What the dice gave, oldest first. The latest stands large, and the rest pile up under it."""

    template = "building_reveal.html"

    name: str
    """Like 'gear'. The device remembers by it how many were turned over."""
    finds: Sequence[Find]
    covered: int = 0
    """How many of the last begin face down, to be turned over one at a time."""

    def fallback(self) -> Iterator[Block]:
        yield Rows([Row(it.name, it.about, it.badges, it.buttons) for it in self.finds])


BLOCKS = (Stages, Choices, Chips, Typed, Steppers, Picker, Problems, Holdings, Reveal)


def tap(step: type[Action], label: str, /, *, primary: bool = False, confirm: str = "", **args: Any) -> Button:
    """A step has no odds and no mark, and a picker has hundreds, so this passes over the work of `kit.button`."""
    return Button(label, step.key(), args, primary=primary, confirm=confirm)
