"""Rolls that are owed, and choices that wait."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds
from scrounge.kit.basics.editing import Remove
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.plain import plain
from scrounge.kit.records import Character, Option, Owed
from scrounge.kit.scene import Scene, action_of
from scrounge.kit.views import Badge, Block, Buttons, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import match

_MOST_AT_ONCE = 500
_MOST_IN_SIGHT = 2
"""The GM has everyone's, which would push the page out of the window."""


def _is_roll(owed: Owed) -> bool:
    return not owed.is_choice


def _waiting(world: World) -> list[Owed]:
    return [owed for owed in world.all(Owed) if world.is_mine(owed)]


class Make(Action, frozen=True, kw_only=True):
    """Make a roll that is owed."""

    verb = "make"
    title = "Make an owed roll"
    page = "party"
    open_to = "players"

    owed: Annotated[str, Ask("Which roll; the oldest unless given", arg=True, pick=Owed, where=_is_roll, own=True)] = ""

    def apply(self, scene: Scene) -> Facts | None:
        owed = scene.get(Owed, self._which(scene.seen_by(scene.seat)).id)
        return scene.settle(owed, owed.options[0])

    def odds(self, world: World) -> Odds[Any] | None:
        return action_of(self._which(world).options[0], world).odds(world)

    def chance(self, world: World) -> Fraction | None:
        return action_of(self._which(world).options[0], world).chance(world)

    def _which(self, world: World) -> Owed:
        rolls = [world.get(Owed, self.owed)] if self.owed else list(filter(_is_roll, _waiting(world)))
        if not rolls:
            raise Refusal("No roll is owed.")
        return rolls[0]


class MakeAll(Action, frozen=True, kw_only=True):
    """Make every roll that is owed. Choices wait for their owners."""

    verb = "make-all"
    title = "Make all owed rolls"
    page = "party"
    open_to = "players"
    passed = "What is owed has changed since you looked, so nothing was rolled."

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return [owed.id for owed in _waiting(world) if _is_roll(owed)]

    def apply(self, scene: Scene) -> Facts:
        rolls = list(filter(_is_roll, _waiting(scene.seen_by(scene.seat))))
        if not rolls:
            raise Refusal("No roll is owed.")
        # One roll can cancel a later one, as when the item breaks.
        results = [scene.settle(owed, owed.options[0]) for owed in rolls if scene.record(owed.id)]
        _headline_all(scene, len(results))
        return {"results": results}


def _headline_all(scene: Scene, settled: int) -> None:
    """Unless each gave a headline, the lines are summed up instead, or some would be hidden."""
    if len(scene.headlines) < settled:
        del scene.headlines[:]


def routine(world: World, *, choices: bool) -> list[Owed]:
    """What needs no judgement: the rolls that characters owe, and whatever has a usual answer."""
    plain_ones = (owed for owed in _waiting(world) if owed.usual or (owed.who and _is_roll(owed)))
    return [owed for owed in plain_ones if choices or _is_roll(owed)]


def settle_routine(scene: Scene, *, choices: bool) -> int:
    """One may lead to another, as a failed roll does to a choice. Gives how many were settled."""
    for settled in range(_MOST_AT_ONCE):
        if not (waiting := routine(scene.seen_by(scene.seat), choices=choices)):
            return settled
        owed = scene.get(Owed, waiting[0].id)
        scene.settle(owed, next((each for each in owed.options if each.label == owed.usual), owed.options[0]))
    return _MOST_AT_ONCE


class SettleAll(Action, frozen=True, kw_only=True):
    """Make the rolls that characters owe, and give each choice that has a usual answer that answer."""

    verb = "settle-all"
    title = "Settle it all the usual way"
    page = "party"
    passed = MakeAll.passed

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return [owed.id for owed in routine(world, choices=True)]

    def apply(self, scene: Scene) -> Facts:
        if not routine(scene, choices=True):
            raise Refusal("Nothing waits that has a usual answer.")
        settled = settle_routine(scene, choices=True)
        _headline_all(scene, settled)
        return {"settled": settled}


class Choose(Action, frozen=True, kw_only=True):
    """Answer a choice that waits."""

    verb = "choose"
    page = "party"
    open_to = "players"

    option: Annotated[str, Ask("The option to take", arg=True)]
    owed: Annotated[
        str,
        Ask("Which choice, if several wait", label="Choice", pick=Owed, where=lambda owed: owed.is_choice, own=True),
    ] = ""

    def apply(self, scene: Scene) -> Facts | None:
        seen = scene.seen_by(scene.seat)
        choices = [seen.get(Owed, self.owed)] if self.owed else [owed for owed in _waiting(seen) if owed.is_choice]
        if not choices:
            raise Refusal("No choice is waiting.")
        offers = [(owed, option) for owed in choices for option in owed.options]

        def head(offer: tuple[Owed, Option]) -> str:
            return offer[1].label.partition(" (")[0]

        def in_full(offer: tuple[Owed, Option]) -> str:
            return offer[1].label if len(choices) == 1 else f"{offer[1].label} for {offer[0].name}"

        return scene.settle(*match(self.option, offers, "option", head, in_full))


class Owing(Question, frozen=True, kw_only=True):
    """List the rolls that are owed and the choices that wait."""

    verb = "owed"
    page = "party"
    open_to = "players"

    def answer(self, world: World) -> Answer:
        waiting = _waiting(world)
        facts = [
            {"id": owed.id, "who": _debtor(world, owed), "name": owed.name}
            | ({"options": [option.label for option in owed.options]} if owed.is_choice else {})
            for owed in waiting
        ]
        rows = Rows([_row(world, owed) for owed in waiting], empty="Nothing is owed.")
        return Answer(blocks=[rows], facts={"owed": plain(facts)})


def owed_panel(world: World) -> Iterator[Block]:
    if not (waiting := _waiting(world)):
        return
    usual = routine(world, choices=True) if world.seat.is_gm else []
    together = [button(world, MakeAll, "Roll them all")] * (sum(map(_is_roll, waiting)) > 1)
    together += [button(world, SettleAll)] * any(owed.is_choice for owed in usual)
    folded = usual if len(usual) > _MOST_IN_SIGHT else []
    blocks: list[Block] = [Rows([_row(world, owed) for owed in waiting if owed not in folded])]
    if folded:
        title = f"{len(folded)} rolls and choices, one by one"
        blocks.append(Section(title, [Rows([_row(world, owed) for owed in folded])], folded=True))
    yield Section("Owed rolls and choices", [*blocks, *[Buttons(together)] * bool(together)])


def _row(world: World, owed: Owed) -> Row:
    badges = [Badge("Private", "secret")] if owed.private else []
    if not owed.is_choice:
        withdraw = [button(world, Remove, "Withdraw", what=owed.id)] * world.seat.is_gm
        roll = button(world, Make, "Roll", primary=True, owed=owed.id)
        return Row(owed.name, _debtor(world, owed), badges, [roll, *withdraw])
    options = [button(world, Choose, option.label, option=option.label, owed=owed.id) for option in owed.options]
    return Row(owed.name, f"{_debtor(world, owed)} chooses", badges, options)


def _debtor(world: World, owed: Owed) -> str:
    record = world.record(owed.who)
    while record and not isinstance(record, Character):
        record = world.record(record.belongs_to())
    return record.name if record else "Anyone" if owed.who else "The GM"
