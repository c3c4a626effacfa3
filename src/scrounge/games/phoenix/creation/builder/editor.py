"""The screen on which one purchase is changed, a tap at a time."""

from collections import defaultdict
from collections.abc import Iterator

from scrounge.games.hero.catalog import Offer, Option
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.lines import FLAT_ROLLS, chosen, figure
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.games.hero.working import options_of
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.edits import Change, Drop, SetOption
from scrounge.games.phoenix.creation.builder.holdings import held
from scrounge.games.phoenix.creation.builder.modifier_picker import modifier_picker, modifiers_on
from scrounge.games.phoenix.creation.builder.problems import problems, sources, subject_of
from scrounge.games.phoenix.creation.builder.quotes import quote
from scrounge.games.phoenix.creation.builder.words import about, characteristic_name, in_full, points, words
from scrounge.games.phoenix.creation.buying import can_be_raised
from scrounge.games.phoenix.creation.ledger import Entry
from scrounge.games.wasteland.builder.blocks import Chip, Chips, Holdings, Stepper, Steppers, Typed, tap
from scrounge.kit.views import Block, Section
from scrounge.names import capitalized

_AMOUNTS = {"d6": "Dice", "m": "Metres", "+1": "Bonus", "level": "Levels", "point": "Points of it"}


def open_entry(context: Context) -> Entry | None:
    purchase = context.draft.places.get(context.draft.editing)
    return next((each for each in context.ledger.entries if each.bought and each.bought.purchase is purchase), None)


def editor(context: Context, entry: Entry) -> Iterator[Block]:
    place = context.draft.editing
    purchase = context.draft.at(place)
    listed, kept = context.terms.catalog.get(purchase.kind), context.as_kept(purchase)
    # The stepper comes first, so that nothing moves it from under a quick finger.
    blocks: list[Block] = [
        *_amount(context, purchase, listed),
        Holdings([held(context.build, entry)]),
        problems(context, (each for each in context.found if subject_of(context, each) is purchase)),
    ]
    if listed and listed.subject and not kept:
        subjects = words().subjects.get(listed.id, ())
        chips = [Chip(tap(Change, capitalized(it), place=place, subject=it), it == purchase.subject) for it in subjects]
        blocks += [Chips("Which", chips)] * bool(chips)
        blocks.append(Typed("In your own words", tap(Change, "Save", place=place), "subject", purchase.subject))
    if purchase.cost is None and listed:
        blocks += _skill(place, purchase, listed) if isinstance(listed, Skill) else _options(context, entry, listed)
    if entry.section == "powers":
        chips = [Chip(button, source == purchase.source) for source, button in sources(context, purchase).items()]
        blocks.append(Chips("It comes from", chips))
    if not kept and entry.section not in ("skills", "complications"):
        blocks.append(Typed("What you call it", tap(Change, "Save", place=place), "name", purchase.name, "Optional"))
    yield Section(context.name(purchase), blocks)
    if entry.section in ("powers", "equipment") or purchase.modifiers:
        yield Section("Advantages and limitations", [modifier_picker(context, purchase), modifiers_on(place, purchase)])
    if not kept:
        yield Chips("", [Chip(tap(Drop, "Drop it", place=context.handle(purchase)))])


def _amount(context: Context, purchase: Purchase, listed: Offer | Skill | None) -> Iterator[Block]:
    if listed is None or not can_be_raised(purchase, context.build):
        return
    unit, step, least = (listed.unit, listed.per, listed.fewest_levels) if isinstance(listed, Offer) else ("+1", 1, 0)
    if kept := context.as_kept(purchase):
        least = kept.levels
    place = context.draft.editing
    less = tap(Change, f"-{step}", place=place, by=-step) if purchase.levels - step >= least else None
    more = tap(Change, f"+{step}", place=place, by=step)
    name = _AMOUNTS.get(unit, characteristic_name(unit))
    yield Steppers([Stepper(name, purchase.levels, less, more, about(listed), step=step, least=least)])


def _toggle(place: str, id: str, label: str, has: bool, price: str = "") -> Chip:
    return Chip(tap(SetOption, in_full(capitalized(label)), place=place, option=id, times=int(not has)), has, price)


def _skill(place: str, purchase: Purchase, skill: Skill) -> Iterator[Block]:
    def toggles(labels: dict[str, str]) -> list[Chip]:
        return [_toggle(place, id, label, id in chosen(purchase)) for id, label in labels.items()]

    if skill.categories:
        terms = f"The first costs 2, and each further one {skill.further}."
        yield Chips("Specialities", toggles({name: name for name in skill.categories}), terms)
    if not skill.characteristic:
        labels = {name: characteristic_name(name) for name in PRIMARY}
        yield Chips("Based on a characteristic", toggles(labels), "For 1 point more, in place of a flat 11-.")
    lesser = {name: f"{name.capitalize()} {roll}-" for name, roll in FLAT_ROLLS.items()}
    yield Chips("Only a little", toggles(lesser), "A flat roll, for 1 or 2 points.")


def _price(option: Option) -> str:
    if option.rate:
        return f"{figure(option.rate[0] / option.rate[1])} each"
    return f"× {figure(option.scale)}" if option.scale != 1 else figure(option.cost, sign=True) if option.cost else ""


def _options(context: Context, entry: Entry, offer: Offer) -> Iterator[Block]:
    """One that is not yet taken shows what taking it would cost, after modifiers and in place of its rival."""
    place, paid = context.draft.editing, entry.section not in ("complications", "equipment")
    purchase = context.draft.at(place)
    has = {each.name: each.times for each, _ in options_of(purchase, offer)}
    groups, counted = defaultdict(list), []
    for it in offer.options.values():
        if it.counted:
            less, more = (tap(SetOption, f"{by:+}", place=place, option=it.id, by=by) for by in (-1, 1))
            times, each = has.get(it.id, 0), f"{figure(it.cost)} each" if it.cost else ""
            if paid and it.cost:
                each = f"+1 for {quote(context, SetOption(place=place, option=it.id, by=1), int(it.cost)).told}"
            name = in_full(capitalized(characteristic_name(it.name)))
            counted.append(Stepper(name, times, less if times else None, more, note=each))
        else:
            label, price = characteristic_name(it.name), _price(it)
            if paid and it.id not in has:
                cost = quote(context, SetOption(place=place, option=it.id, times=1), int(it.cost)).cost
                price = points(cost) if cost or price else ""
            groups[it.group or "extras"].append(_toggle(place, it.id, label, it.id in has, price))
    yield from (Chips(capitalized(group), chips) for group, chips in groups.items())
    yield from [Steppers(counted)] * bool(counted)
