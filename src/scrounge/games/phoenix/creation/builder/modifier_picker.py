"""The picker of a power's advantages and limitations."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from scrounge.games.hero.catalog import Offer, offers
from scrounge.games.hero.lines import amount_of, figure, modifiers_of, read_modifier, worded
from scrounge.games.hero.modifiers import value_alone
from scrounge.games.hero.pricing import price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.working import options_of
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.modifying import SetModifier, Tune
from scrounge.games.phoenix.creation.builder.words import about, in_full, words
from scrounge.games.wasteland.builder.blocks import Chip, Held, Holdings, Pick, Picker, PickGroup, Typed, tap
from scrounge.names import capitalized

_AREAS = (2, 4, 8, 16, 32)
_IN_WORDS = ("limited-power", "nnd", "side-effects")


def modifier_picker(context: Context, power: Purchase) -> Picker:
    place = context.draft.editing
    picks = {offer.id: _pick(context, power, offer) for offer in offers()["modifiers"]}
    bare = Purchase(kind=power.kind)
    values = {id: value_alone(Tune(place=place, modifier=id).tuned(bare)).total for id in picks}
    groups = [
        PickGroup(
            "Common",
            [picks[id] for id in words().first_modifiers],
            "Each says what it does to the price.",
            True,
        ),
        PickGroup("Advantages", [pick for id, pick in picks.items() if values[id] >= 0], "Better, and dearer."),
        PickGroup("Limitations", [pick for id, pick in picks.items() if values[id] < 0], "Cheaper, with a catch."),
    ]
    return Picker("Search the modifiers", groups)


def modifiers_on(place: str, power: Purchase) -> Holdings:
    return Holdings(
        [
            Held(
                in_full(worded(line).partition(" = ")[0]),
                price=_value(read_modifier(line)),
                buttons=[tap(SetModifier, "Take off", place=place, line=line, drop=True)],
            )
            for line in power.modifiers
        ]
    )


def _value(modifier: Purchase) -> str:
    return figure(value_alone(modifier).total, sign=True)


def _difference(context: Context, power: Purchase, step: Tune) -> str:
    """What the step would do to the power's price."""
    more = price(step.on(power, context.build), context.terms).real - next(
        it.price.real for it in context.ledger.bought if it.purchase is power
    )
    return f"costs {more}" if more > 0 else f"saves {-more}" if more else ""


def _pick(context: Context, power: Purchase, offer: Offer) -> Pick:
    place, name = context.draft.editing, in_full(offer.name)
    line = next((each for each in reversed(power.modifiers) if read_modifier(each).kind == offer.id), None)
    off = tap(SetModifier, "Take off", place=place, line=line, drop=True) if line else None
    value = "" if off else _difference(context, power, Tune(place=place, modifier=offer.id))
    pick = Pick(name, about(offer), value, picked=bool(off), words=" ".join((offer.name, *offer.aliases)))
    if not (chips := list(_chips(context, power, offer))):
        return replace(pick, button=off or tap(Tune, "Add", place=place, modifier=offer.id))
    setting = tap(Tune, "Set", place=place, modifier=offer.id)
    other = Typed(f"{name}, in your own words", setting, "subject", adds=True) if offer.id in _IN_WORDS else None
    return replace(pick, beside=[off] if off else [], chips=chips, other=other)


def _chips(context: Context, power: Purchase, offer: Offer) -> Iterator[Chip]:
    held = modifiers_of(power).get(offer.id)
    given: dict[str, Any] = {"place": context.draft.editing, "modifier": offer.id}

    def chip(label: str, has: bool, **change: Any) -> Chip:
        value = "" if has or "subject" in change else _difference(context, power, Tune(**given, **change))
        return Chip(tap(Tune, in_full(capitalized(label)), **given, **change), has, value)

    amounts = [most for most, _ in offer.ladder] or (_AREAS if offer.spans else (1, 2, 3) if offer.unit else ())
    for amount in amounts:
        yield chip(amount_of(amount, offer.unit), bool(held and held.levels == amount), amount=amount)
    others = (context.name(each) for each in context.build.powers if each is not power)
    for subject in dict.fromkeys(others if offer.id == "linked" else words().subjects.get(offer.id, ())):
        yield chip(subject, bool(held and held.subject == subject), subject=subject)
    has = {each.name for each, _ in options_of(held, offer)} if held else set()
    for it in offer.options.values():
        label = f"loses {it.name}" if it.group == "loses" else it.name
        yield chip(label, it.id in has, option=it.id, off=it.id in has and not it.group)
