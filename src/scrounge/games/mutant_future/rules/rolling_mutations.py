"""Rolling a new mutation, and what is rolled once when one is gained (M18, M45)."""

import re
from collections.abc import Callable, Iterable, Sequence
from zlib import crc32

from msgspec import structs

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice, QuickDice
from scrounge.errors import Refusal
from scrounge.games.mutant_future.rules.described import Kind
from scrounge.games.mutant_future.rules.hazards import roll_class
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation, MutationLists
from scrounge.games.wasteland.effects.effect import Effect, Expose
from scrounge.tables.rolling import roll_row
from scrounge.tables.table import Row

_WITH = "with "


def roll_on_list(
    lists: MutationLists,
    kind: Kind,
    had: Iterable[Mutated],
    dice: Dice,
    suits: Callable[[Mutation], bool] = lambda mutation: True,
) -> Mutated:
    """Not yet settled. One that is already had (M2), or is not for players, is rolled again."""
    if not (is_new := _newness(lists, kind, had, suits)):
        raise Refusal(f"The table {lists.table(kind).name} has no mutation left to gain. Add to it, or name one.")
    return Mutated.of(lists.on(dice.until(roll_row, is_new, lists.table(kind))))


def settle_form(lists: MutationLists, mutated: Mutated, dice: Dice) -> Mutated:
    listing = lists.listing(mutated)
    if not (forms := lists.forms(listing)):
        return mutated
    face = dice.named(f"for the form of {listing.name}").die(6) if 6 % len(forms) == 0 else 0
    return Mutated.of(forms[(face - 1) * len(forms) // 6] if face else dice.pick(forms))


def settle(lists: MutationLists, mutated: Mutated, dice: Dice) -> Mutated:
    """Roll whatever is still open of its form, its variant and its class. A class that every variant has is first."""
    mutated = settle_form(lists, mutated, dice)
    listing = lists.listing(mutated)
    classed = [top for top, each in listing.tops if any(map(_has_class, each.effects))]
    if listing.is_open(mutated) and mutated.hazard_class and classed:
        mutated = lists.current(structs.replace(mutated, rolled=classed[0]))
    if listing.is_open(mutated):
        mutated = _with_class(lists, mutated, dice) if len(classed) == len(listing.variants) else mutated
        roll = parse(listing.rolls or f"d{listing.tops[-1][0]}").total(dice.named(f"for the kind of {listing.name}"))
        roll = max(1, min(roll, listing.tops[-1][0]))
        mutated = lists.current(structs.replace(mutated, rolled=listing.roll_for(listing.variant(roll).label(roll))))
    return _with_class(lists, mutated, dice)


def _with_class(lists: MutationLists, mutated: Mutated, dice: Dice) -> Mutated:
    if lists.of(mutated).needs_class("poison"):
        return structs.replace(mutated, poison_class=roll_class("poison", lists.poison_classes, dice))
    if lists.of(mutated).needs_class("radiation"):
        return structs.replace(mutated, radiation_class=roll_class("radiation", lists.radiation_classes, dice))
    return mutated


def _has_class(effect: Effect) -> bool:
    return any(isinstance(each, Expose) for each in effect.does)


def gain(lists: MutationLists, mutated: Mutated, had: Sequence[Mutated], dice: Dice) -> tuple[Mutated, ...]:
    """It, settled, and the mutation that a sound second brain brings."""
    mutated = settle(lists, mutated, dice)
    had = (*had, mutated)
    if lists.listing(mutated).second_brain != "sound" or mutated.detail or not _newness(lists, "mental", had):
        return (mutated,)
    extra = gain(lists, roll_on_list(lists, "mental", had, dice), had, dice)
    return (structs.replace(mutated, detail=_WITH + extra[0].name), *extra)


def without_extras(lists: MutationLists, mutations: Sequence[Mutated]) -> list[Mutated]:
    """Those that were rolled or picked in their own right."""
    brought = {each.detail for each in mutations if lists.listing(each).second_brain == "sound"}
    return [each for each in mutations if not each.lent and _WITH + each.name not in brought]


def with_secrets(lists: MutationLists, mutated: Mutated, had: Sequence[Mutated], dice: Dice) -> Mutated:
    """A defective second brain has 1d4 mental mutations. Half of them, rounded up, are drawbacks."""
    if lists.listing(mutated).second_brain != "defective" or mutated.secrets:
        return mutated
    secrets: list[Mutated] = []
    for place in range(dice.named("for how many secret mutations").die(4)):

        def suits(mutation: Mutation, drawback: bool = place % 2 == 0) -> bool:
            return mutation.drawback == drawback and not mutation.second_brain

        if _newness(lists, "mental", taken := (*had, *secrets), suits):
            secrets.append(settle(lists, roll_on_list(lists, "mental", taken, dice, suits), dice))
    return structs.replace(mutated, secrets=tuple(secrets))


def as_stated(lists: MutationLists, mutation: Mutation, detail: str) -> Mutated:
    """Not yet settled, but with whatever a stat block's aside says of it: "class 4, bite", "electrical, 30'"."""
    said = _stems(detail)

    def fit(label: str) -> tuple[bool, int]:
        return bool(_stems(label)) and _stems(label) <= said, len(_stems(label))

    form = max(lists.forms(mutation), key=lambda each: fit(each.name.partition("(")[2]), default=None)
    mutation = form if form and fit(form.name.partition("(")[2])[0] else mutation
    rolls = range(1, max((top for top, _ in mutation.tops), default=0) + 1)
    label = max((mutation.variant(roll).label(roll) for roll in rolls), key=fit, default="")
    found = re.search(r"class\s*([0-9]{1,2})\b", detail, re.IGNORECASE)
    mutated = Mutated.of(mutation, min(20, int(found[1])) if found else 0)
    return lists.current(structs.replace(mutated, detail=label * fit(label)[0]))


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[a-z]+|[0-9]+", text.lower().replace("'", " ft "))}


def lot(*names: str) -> Dice:
    """Dice that always fall alike for these names, where nobody is at the table to roll."""
    return QuickDice(crc32("\n".join(names).encode()))


def by_lot(lists: MutationLists, mutated: Mutated, bearer: str) -> Mutated:
    return settle(lists, mutated, lot(bearer, mutated.id))


def _newness(
    lists: MutationLists, kind: Kind, had: Iterable[Mutated], suits: Callable[[Mutation], bool] = lambda mutation: True
) -> Callable[[Row], bool] | None:
    """The test of a row, if any row passes it."""
    ids = {lists.current(mutated).id for mutated in had}

    def is_new(row: Row) -> bool:
        mutation = lists.on(row)
        kin = (Mutated.of(each).id for each in (mutation, *lists.forms(mutation)))
        return not mutation.not_for_players and suits(mutation) and ids.isdisjoint(kin)

    return is_new if any(map(is_new, lists.table(kind).rows)) else None
