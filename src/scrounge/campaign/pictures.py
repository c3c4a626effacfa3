"""Pictures, each stored once under its hash. Records only name them, so the log never holds a copy."""

from collections.abc import Mapping
from hashlib import sha256

from scrounge.campaign.store import Store
from scrounge.kit.records import Record
from scrounge.kit.world import World


def keep(store: Store, pictures: Mapping[str, bytes]) -> None:
    for hash, data in pictures.items():
        store.rows("INSERT OR IGNORE INTO pictures VALUES (?, ?)", hash, data)


def shown_to(world: World, store: Store, hash: str) -> bytes | None:
    """A picture, if it belongs to a record that this seat knows."""
    if not any(hash in record.pictures() for record in world.all(Record)):
        return None
    data = store.value("SELECT data FROM pictures WHERE hash = ?", hash)
    if not isinstance(data, bytes) or sha256(data).hexdigest() != hash:
        raise store.damage("a picture is missing or altered")
    return data
