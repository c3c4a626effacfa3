"""In format 1, a focus or a piece of imported equipment had no effects, and a weapon none of its modifiers."""

from copy import deepcopy

from msgspec import convert, json

from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.creation.foci import gear_of
from scrounge.games.phoenix.upgrades import ids
from scrounge.kit.upgrades import Data, Past


def item(record: Data, past: Past) -> None:
    """It is known by its name, as a purchase of its holder's or else of anyone's."""
    gear = record.get("gear", {})
    if gear.get("effects") or gear.get("modifiers") or not (record.get("paid") or not gear.get("id")):
        return
    for who in sorted(past.records("character"), key=lambda each: each["id"] != record.get("holder")):
        stored = {"build": deepcopy(who.get("build", {}))}
        ids.draft(stored, past)
        for focus in gear_of(convert(stored["build"], Build)):
            if (focus.name, focus.paid) == (gear.get("name"), bool(record.get("paid"))):
                fields = {name: getattr(focus, name) for name in ("effects", "modifiers", "uses", "refill")}
                gear |= json.decode(json.encode({name: value for name, value in fields.items() if value}))
                return
