"""Pictures, each stored once under its hash. Records only name them, so the log never holds a copy."""

from collections.abc import Mapping
from functools import partial
from hashlib import sha256

from scrounge.campaign.store import Store
from scrounge.kit.records import Record
from scrounge.kit.seats import GM
from scrounge.kit.world import World


def keep(store: Store, pictures: Mapping[str, bytes]) -> None:
    for hash, data in pictures.items():
        store.rows("INSERT OR IGNORE INTO pictures VALUES (?, ?)", hash, data)


def shown_to(world: World, store: Store, hash: str) -> bytes | None:
    """A picture, if it belongs to a record that this seat knows."""
    if not any(hash in record.pictures() for record in world.all(Record)):
        return None
    return _load(store, hash)


def part_shown_to(world: World, store: Store, id: str, name: str) -> bytes | None:
    stored = world.record(id) and world.seen_by(GM).record(id)
    return stored.part_of_picture(world, name, partial(_load, store)) if stored else None


def _load(store: Store, hash: str) -> bytes:
    data = store.value("SELECT data FROM pictures WHERE hash = ?", hash)
    if not isinstance(data, bytes) or sha256(data).hexdigest() != hash:
        raise store.damage("a picture is missing or altered")
    return data
