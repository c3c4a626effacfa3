"""A draft, as it is kept."""

from msgspec import Raw, Struct

from scrounge.campaign.store import Store, pack, unpack


class Rolled(Struct, frozen=True):
    """What a step of the builder said as it rolled."""

    text: str
    real: bool = False


class StoredDraft(Struct, frozen=True, kw_only=True):
    id: str
    owner: str
    """The id of the seat that is making it."""
    name: str = ""
    submitted: bool = False
    discarded: bool = False
    sent_back: int = 0
    """The edition that the GM sent back, until it is sent again."""
    reason: str = ""
    """What the GM said then."""
    gm_place: dict[str, str] = {}
    """Where in the builder the GM is, if it is a player's."""
    approvals: tuple[str, ...] = ()
    """The marks of the actions that approved it as it now is. It waits whenever none of them stands."""
    rolls: int = 0
    """How many of its steps rolled dice."""
    rolled: tuple[Rolled, ...] = ()
    edition: int = 0
    """Of two copies, the higher is the later."""
    body: Raw


def read_drafts(store: Store) -> list[StoredDraft]:
    with store.reading():
        return [unpack(body, StoredDraft) for (body,) in store.rows("SELECT body FROM drafts ORDER BY rowid")]


def write_draft(store: Store, stored: StoredDraft) -> None:
    upsert = "INSERT INTO drafts VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body"
    store.rows(upsert, stored.id, pack(stored))
