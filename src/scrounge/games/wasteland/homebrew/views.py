"""The editor starts from the sentence, and asks only for the figures that are in it."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from scrounge.formats.flat import flattened
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.sentences import in_words, sentence
from scrounge.games.wasteland.homebrew.editing import AddEffect, ChangeEffect, RemoveEffect
from scrounge.games.wasteland.homebrew.figures import fields_for
from scrounge.games.wasteland.homebrew.finding import effects_in
from scrounge.games.wasteland.homebrew.kindred import is_kin
from scrounge.games.wasteland.homebrew.words import words_of
from scrounge.kit.buttons import button
from scrounge.kit.homebrew.shelves import key_of
from scrounge.kit.views import Block, Button, Buttons, Row, Rows
from scrounge.kit.world import World
from scrounge.names import capitalized
from scrounge.tables.listing import Listing

_SELDOM_CHANGED = ("when", "on", "attack", "area_around_user", "rule", "option")


def effects_of(world: World, listing: Listing) -> Iterator[Block]:
    name = key_of(world, listing)
    found = [("" if heading == listing.name else heading, effect) for heading, effect in effects_in(listing)]
    ways = [effect for heading, effect in found if effect.option or (heading and hasattr(listing, "variants"))]
    for number, (heading, effect) in enumerate(found, 1):
        has_kin = effect in ways and sum(is_kin(effect, other) for other in ways) > 1
        yield Rows(list(_rows(world, name, number, effect, heading, has_kin)))
    if hasattr(listing, "effects"):
        yield Buttons([button(world, AddEffect, name=name)])
    elif hasattr(listing, "tricks"):
        yield Buttons([button(world, AddEffect, "Add a trick", ask=["called"], name=name)])


def _rows(world: World, name: str, number: int, effect: Effect, heading: str, has_kin: bool) -> Iterator[Row]:
    """One that does several things has a row for each beneath it."""

    def change(part: int, *asked: Struct) -> Button:
        figures = _figures(effect) | _figures(effect.does[part - 1])
        ask = [field for each in asked for field in _figures(each) if field not in _SELDOM_CHANGED]
        ask = ask or list(figures)
        if has_kin:
            ask, figures = [*ask, "alike"], figures | {"alike": True}
        return button(world, ChangeEffect, "Change", ask=ask, name=name, effect=number, part=part, **figures)

    def remove(part: int) -> Button:
        return button(world, RemoveEffect, "Remove", name=name, effect=number, part=part)

    whole, more = sentence(effect, words_of(world)), button(world, AddEffect, "Add to it", name=name, to=number)
    if len(effect.does) == 1:
        yield Row(whole, heading, buttons=[change(1, effect.does[0], effect), more, remove(1)])
    elif effect.does:
        yield Row(whole, heading, buttons=[change(1, effect), more])
        for part, does in enumerate(effect.does, 1):
            yield Row("", capitalized(in_words([does], words_of(world))), buttons=[change(part, does), remove(part)])


def _figures(value: Struct) -> dict[str, Any]:
    flat = flattened(value)
    return {field: flat[path] for field, path in fields_for(type(value)).items() if path in flat}
