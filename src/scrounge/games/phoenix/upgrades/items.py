"""Format 1's salvage had no effects."""

from msgspec import json

from scrounge.games.phoenix.rules.salvage import WORKINGS, built_in_items
from scrounge.kit.upgrades import Data, Past


def item(record: Data, past: Past) -> None:
    gear = record.get("gear", {})
    if gear.get("source") == "ours" and (listing := built_in_items().get(gear.get("id", ""))):
        for field in WORKINGS:
            if (value := getattr(listing, field)) and not gear.get(field):
                gear[field] = json.decode(json.encode(value))
