"""In format 1 an artifact's effect was only a note, and a torch or a waterskin did nothing."""

from msgspec import to_builtins

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.kit.upgrades import Data, Past
from scrounge.tables.listing import BUILT_IN
from scrounge.tables.loader import load_listings

_NEW = ("effects", "damage_type", "blast", "worn", "runs", "cell", "refill", "disposable", "gadget", "amount")
_IF_NONE = ("charges", "water")
_FILES = ("artifacts.toml", "weapons.toml", "equipment.toml")
"""Those that format 1 had. A group's own 'Flashlight' is not the one that has been listed since."""


def _today(gear: Data) -> Data:
    for file in _FILES:
        listing = load_listings(CONTENT / file, "item", Equipment).get(gear.get("id", ""))
        if listing and listing.kind == gear.get("kind", "gear"):
            data: Data = to_builtins(listing)
            return data
    return {}


def give_effects(gear: Data, past: Past) -> None:
    """Whatever figures the group has changed stay as they are."""
    today = _today(gear)
    gear |= {field: today[field] for field in (*_NEW, *_IF_NONE) if field in today and not gear.get(field)}


def bring_to_life(item: Data, past: Past) -> None:
    """The old note told the GM what to apply, so it gives way to the new one unless the GM wrote it."""
    gear, had_charges = item["gear"], bool(item["gear"].get("charges"))
    if not (today := _today(gear)):
        return
    give_effects(gear, past)
    if not had_charges and gear.get("charges"):
        item["charges"] = gear["charges"]
    written = gear.get("note") in past.edits(None, "gear.note")
    if "note" in today and gear.get("source", "ours") in BUILT_IN and not written:
        gear["note"] = today["note"]
