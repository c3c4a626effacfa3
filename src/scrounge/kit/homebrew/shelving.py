"""Putting imported content on the shelves, so that links to it and from it hold."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.kit.events import Event
from scrounge.kit.homebrew.links import report_broken
from scrounge.kit.homebrew.shelves import own, replacing
from scrounge.kit.homebrew.table_uses import asking_where
from scrounge.kit.scene import Scene
from scrounge.tables.listing import Listing
from scrounge.tables.rolling import linked
from scrounge.tables.table import RollTable


class ContentChanged(Event, frozen=True):
    """Listings have been added, changed or removed. A game may now link what they name."""

    imported: Sequence[Listing] = ()
    """Those that came from a file or pasted text."""


def shelve_all(scene: Scene, listings: Sequence[Listing], told: str) -> None:
    """What is listed already, just as it is here, is left alone."""
    link_tables(scene)
    before = scene.content(RollTable)
    after = {**before, **{each.id: each for each in listings if isinstance(each, RollTable)}}
    news = []
    for listing in listings:
        old = scene.content(type(listing)).get(listing.id)
        if isinstance(listing, RollTable):
            # A spreadsheet has only the words in brackets, which may be a table's former name.
            named = listing.named or (old.named if isinstance(old, RollTable) else ())
            used = listing.used or (old.used if isinstance(old, RollTable) else ())
            listing = linked(structs.replace(listing, named=named, used=used), after)
            old = linked(old, before) if isinstance(old, RollTable) else None
        if old is None or structs.replace(old, source=listing.source) != listing:
            news.append(listing)
    scene.whisper(f"{told} {replacing(scene, news) if news else 'It is all listed already.'}".strip())
    for listing in news:
        scene.shelve(listing)
    scene.announce(ContentChanged(news))
    scene.blocks += asking_where(scene, [it for it in news if isinstance(it, RollTable) and it.id not in before])
    report_broken(scene, [scene.content(type(listing))[listing.id] for listing in news])


def link_tables(scene: Scene) -> None:
    """Before tables change, tie the campaign's own to those that they name: one may have been added after them."""
    tables = scene.content(RollTable)
    for _, listing in own(scene):
        if isinstance(listing, RollTable) and (tied := linked(listing, tables)) != listing:
            scene.shelve(tied)
