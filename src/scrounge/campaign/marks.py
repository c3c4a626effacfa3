"""Marks for entries of the log. A restore lets numbers and ids be used again, so whatever outlasts one needs these."""

from functools import lru_cache
from hashlib import blake2s
from typing import Any

from msgspec import Raw, Struct, json

from scrounge.campaign.journal import RANKS_PER_ENTRY, Change
from scrounge.campaign.store import Store, unpack

_FARTHEST_UNDO = 500


class _Deed(Struct):
    """What tells an entry from any other of its number. No upgrade touches it."""

    at: str
    by: str
    verb: str
    args: dict[str, Any] = {}
    rolls: list[Any] = []


def of_entry(store: Store, number: int) -> str:
    """Empty if there is no such entry."""
    with store.reading():
        if (body := store.value("SELECT body FROM log WHERE number = ?", number)) is None:
            return ""
        return f"{number}.{_digest(body)}"


@lru_cache(maxsize=256)
def _digest(body: object) -> str:
    """Each seat's claims are checked after every action."""
    deed = json.encode(json.decode(unpack(body, Raw), type=_Deed), order="sorted")
    return blake2s(deed, digest_size=8).hexdigest()


def of_record(store: Store, id: str) -> str:
    """The mark of the entry that made it. Empty if there is no such record."""
    rank = store.value("SELECT rank FROM records WHERE id = ?", id)
    return of_entry(store, rank // RANKS_PER_ENTRY) if isinstance(rank, int) else ""


def of_absent(store: Store, id: str) -> str:
    """The same, for a record that an undo or a redo would bring back."""
    latest = "SELECT changes FROM log JOIN stack USING (number) ORDER BY number DESC LIMIT ?"
    with store.reading():
        for (changes,) in store.rows(latest, _FARTHEST_UNDO):
            for change in unpack(changes, list[Change]):
                if change.id == id:
                    return of_entry(store, change.rank // RANKS_PER_ENTRY)
    return ""


def stands(store: Store, mark: str) -> bool:
    """Whether that very action is in the log, and not undone."""
    number = store.value("SELECT number FROM stack WHERE number = ? AND undone = 0", mark.partition(".")[0])
    return number is not None and of_entry(store, number) == mark
