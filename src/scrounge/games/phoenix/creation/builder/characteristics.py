"""Every characteristic on one screen."""

from collections.abc import Iterator

from scrounge.games.hero.catalog import Offer, offers
from scrounge.games.hero.characteristics import BASE, PRIMARY, Characteristics
from scrounge.games.phoenix.build.origins import maximum
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.edits import Raise
from scrounge.games.phoenix.creation.builder.quotes import quote
from scrounge.games.phoenix.creation.builder.steps import Spread
from scrounge.games.phoenix.creation.builder.words import rolling, words
from scrounge.games.wasteland.builder.blocks import Chip, Chips, Stepper, Steppers, tap
from scrounge.kit.views import Block, Section


def characteristics(context: Context) -> Iterator[Block]:
    if context.in_play is None:
        yield _spreads(context)
    priced = {offer.id: offer for offer in offers()["characteristics"]}
    for group, names in words().characteristics.items():
        yield Section(group, [Steppers([_stepper(context, priced[id], name) for id, name in names.items()])])


def _spreads(context: Context) -> Chips:
    spreads = {name: Characteristics(**values) for name, values in words().spreads.items()}
    now = context.build.characteristics
    sure = "" if now in (BASE, *spreads.values()) else "Replace the characteristics that you have set?"
    chips = [Chip(tap(Spread, name, spread=name, confirm=sure), values == now) for name, values in spreads.items()]
    return Chips("Start from a spread, if you like", chips)


def _stepper(context: Context, offer: Offer, name: str) -> Stepper:
    id, step = offer.id, offer.per
    values, top = context.build.characteristics, maximum(context.build, id)
    least = context.kept.characteristics[id] if context.kept else 1
    past = top is not None and values[id] + step > top
    capped = past and settings_of(context.world).hard_maxima
    price = quote(context, Raise(what=id, by=step), int(offer.price))
    note = f"{top} is the most" if capped else f"+{step} for {price.told}"
    return Stepper(
        name if id.lower() == name.lower() else f"{name} ({id})",
        values[id],
        tap(Raise, f"-{step}", what=id, by=-step) if values[id] - step >= least else None,
        None if capped else tap(Raise, f"+{step}", what=id, by=step),
        f"{offer.description} Rolls {rolling(values.roll(id))}." if id in PRIMARY else offer.description,
        note,
        step,
        least,
    )
