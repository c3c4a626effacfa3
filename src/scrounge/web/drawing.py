"""Templates, and the little that they cannot do themselves."""

import re
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from functools import cache, lru_cache
from hashlib import blake2s
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Macro
from markupsafe import Markup, escape
from msgspec import json

from scrounge.kit.clock import moment
from scrounge.kit.forms import SEEN
from scrounge.kit.game import Game
from scrounge.kit.headlines import headline_of
from scrounge.kit.plain import plain
from scrounge.kit.rulebook import STANDINGS
from scrounge.kit.views import Block, Button, CustomBlock
from scrounge.kit.world import World
from scrounge.web.assets import asset, assets
from scrounge.web.forms import blank, rolls
from scrounge.web.menus import entries, menu_pages

_LONGEST_KEPT = 8_000
_WORLD: ContextVar[World] = ContextVar("world")
_TOTAL = re.compile(r"(?<== )[−-]?\d+\b")


def draw(template: str, /, **values: Any) -> str:
    world: Any = values.get("world")
    before = _WORLD.set(world)
    try:
        return _environment(world and world.game).get_template(f"{template}.html").render(values)
    finally:
        _WORLD.reset(before)


def its_world() -> World:
    """The world that is being drawn, for macros. Importing them `with context` would make them all anew each time."""
    return _WORLD.get()


def order(verb: str, fields: object = None, ask: object = (), label: str = "") -> Markup:
    """What a button sends, as the value of an attribute in single quotes."""
    given = {"verb": verb, "fields": plain(fields or {}), "ask": ask, "label": label}
    text = json.encode({name: value for name, value in given.items() if value not in ("", (), {})}).decode()
    return Markup(text.replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;"))


def pressing(button: Button) -> Markup:
    """What it showed is left out, so that the page keeps the same button from turn to turn."""
    args = {name: value for name, value in button.args.items() if name != SEEN}
    return order(button.verb, args, tuple(button.ask))


def runs(blocks: Iterable[Block]) -> Iterator[tuple[str, Any]]:
    """Each block with its kind. Cards that follow each other come as one list, and so do meters."""
    for kind, run in groupby(blocks, _kind):
        together = list(run)
        yield from [(f"{kind}s", together)] if kind in ("card", "meter") else ((kind, block) for block in together)


def _kind(block: Block) -> str:
    return "custom" if isinstance(block, CustomBlock) else type(block).__name__.lower()


def once(macro: Macro, *values: object) -> str:
    """What the macro makes of plain values. Most of a page is as it was before a change, and is not drawn again."""
    world, data = its_world(), json.encode(values)
    if len(data) > _LONGEST_KEPT or b'"type":"form"' in data:
        return macro(*values)  # A form depends on the world as well.
    slot = _slot(world.game.id, world.seat.role, macro.name, data)
    if not slot:
        slot.append(macro(*values))
    return slot[0]


@lru_cache(maxsize=2048)
def _slot(*key: object) -> list[str]:
    return []


def totals_marked(text: str) -> Markup:
    return Markup(_TOTAL.sub(r"<b>\g<0></b>", str(escape(text))))


def key(*parts: object) -> str:
    """A short name for an element, by which the page finds it again after an update."""
    return blake2s(json.encode(plain(parts)), digest_size=4).hexdigest()


@lru_cache(maxsize=512)
def qr_code(link: str) -> Markup:
    import segno

    code = segno.make_qr(link).svg_inline(dark="#000", light="#fff", border=3, omitsize=True, svgclass="qr")
    return Markup(code.replace("<svg ", '<svg role="img" aria-label="QR code of the link" ', 1))


class _Environment(Environment):
    def make_globals(self, d: object) -> dict[str, Any]:
        """No template has any of its own, and Jinja's chain of mappings is slow to copy for each drawing."""
        return self.globals


@cache
def _environment(game: Game | None) -> Environment:
    """The table's own templates come first, so a part adds to them and replaces none."""
    folders = [part.templates for part in (game.parts if game else ()) if part.templates]
    environment = _Environment(
        loader=FileSystemLoader([Path(__file__).with_name("templates"), *folders]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (
        asset,
        assets,
        blank,
        entries,
        headline_of,
        its_world,
        key,
        menu_pages,
        moment,
        once,
        order,
        pressing,
        qr_code,
        rolls,
        runs,
        totals_marked,
    )
    environment.globals |= {helper.__name__: helper for helper in helpers} | {"STANDINGS": STANDINGS}
    return environment
