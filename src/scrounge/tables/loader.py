"""Listings out of TOML. The package's content and a GM's packs are read alike."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.formats.typed import convert
from scrounge.names import slug
from scrounge.tables.listing import Listing, written_as

L = TypeVar("L", bound=Listing)


def load_listings(path: Path, kind: str, type: type[L]) -> dict[str, L]:
    """The `[[kind]]` entries of one of the package's files, or of every file in a folder, by id. Do not change them."""
    return _load_listings(path, kind, type)


def read_listings(document: dict[str, Any], kind: str, type: type[L], where: str) -> dict[str, L]:
    """The `[[kind]]` entries of a document, by id. Its top-level `source` is that of entries that name none."""
    entries = document.get(kind, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise Refusal(f"{where}: each {kind} must start with [[{kind}]], in double brackets.")
    if "source" in document:
        entries = [
            entry if "source" in map(slug, entry) else {**entry, "source": document["source"]} for entry in entries
        ]
    listings: dict[str, L] = {}
    read: list[Listing] = convert(entries, list[written_as(type)], f"{where}, {kind}")  # type: ignore[arg-type, misc]
    for listing in map(identified, map(type.from_written, read)):
        if listing.id in listings:
            raise Refusal(f"{where} has the {kind} '{listing.name}' twice. Rename one, or give it an id of its own.")
        listings[listing.id] = listing
    return listings


def identified(listing: L) -> L:
    """The listing with an id, made from its name if it has none."""
    if not listing.name.strip():
        raise Refusal("Every entry needs a name.", field="name")
    return listing if listing.id else replace(listing, id=slug(listing.name))


@cache
def _load_listings(path: Path, kind: str, type: Any) -> dict[str, Any]:
    files = sorted(path.glob("*.toml")) if path.is_dir() else [path]
    return {id: each for file in files for id, each in read_listings(_document(file), kind, type, file.name).items()}


@cache
def _document(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
