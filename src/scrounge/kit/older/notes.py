"""Format 1 kept the players' words and the GM's in one field, `notes`. Only what the GM's `edit` put there stays."""

from collections.abc import Iterable

from scrounge.kit.upgrades import Data, Past


def of_character(character: Data, past: Past) -> None:
    if character.get("notes"):
        _move(character, "backstory", past.edits(character["id"], "notes"))


def of_item(item: Data, past: Past) -> None:
    # Part of a stack takes its notes along under a new id, so an edit of any record counts.
    if item.get("notes"):
        _move(item, "remarks", past.edits(None, "notes"))


def of_draft(draft: Data, past: Past) -> None:
    if draft.get("notes"):
        _move(draft, "backstory", ())


def _move(data: Data, field: str, secrets: Iterable[str]) -> None:
    if data["notes"] not in secrets:
        data[field] = data.pop("notes")
