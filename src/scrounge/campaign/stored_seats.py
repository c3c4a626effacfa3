"""A seat as it is kept, and its claims on characters."""

from secrets import token_urlsafe
from typing import Literal

from msgspec import Struct, structs

from scrounge.campaign import marks
from scrounge.campaign.store import Store, pack, unpack


def new_token() -> str:
    return token_urlsafe(16)


class Claim(Struct, frozen=True):
    """A seat's hold on one very character. It sleeps while an undo or a restore has taken them away."""

    character: str
    made: str
    """The mark of the entry that made them."""
    approval: str = ""
    """The mark of the approval that gave them to the seat, if one did."""

    def stands(self, store: Store) -> bool:
        same = marks.of_record(store, self.character) == self.made
        return same and (not self.approval or marks.stands(store, self.approval))


class StoredSeat(Struct, frozen=True, kw_only=True):
    id: str
    token: str
    role: Literal["player", "screen"]
    name: str
    claims: tuple[Claim, ...] = ()
    revoked: tuple[str, ...] = ()
    """Its dead tokens."""
    removed: bool = False
    """A removed seat is remembered, so that no older copy brings it back."""
    edition: int = 0
    """Of two copies, the higher is the later. Format 1 had none."""

    def with_new_token(self) -> "StoredSeat":
        return structs.replace(self, token=new_token(), revoked=(*self.revoked, self.token))

    def joined(self, other: "StoredSeat") -> "StoredSeat":
        """The later of two copies, with whatever either of them has revoked or removed."""
        earlier, later = sorted((self, other), key=lambda copy: copy.edition)
        revoked = tuple(dict.fromkeys(later.revoked + earlier.revoked))
        token = next((it.token for it in (later, earlier) if it.token not in revoked), None) or new_token()
        return structs.replace(later, token=token, revoked=revoked, removed=later.removed or earlier.removed)


class _AnyFormat(StoredSeat, frozen=True, kw_only=True):
    characters: tuple[str, ...] = ()
    """Format 1 kept bare ids, which mean the characters of the file that they are in."""


def read_seats(store: Store) -> list[StoredSeat]:
    with store.reading():
        return [_read(store, body) for (body,) in store.rows("SELECT body FROM seats ORDER BY rowid")]


def write_seat(store: Store, seat: StoredSeat) -> None:
    upsert = "INSERT INTO seats VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body"
    store.rows(upsert, seat.id, pack(seat))


def _read(store: Store, body: bytes) -> StoredSeat:
    stored = structs.asdict(unpack(body, _AnyFormat))
    made = {id: marks.of_record(store, id) or marks.of_absent(store, id) for id in stored.pop("characters")}
    stored["claims"] += tuple(Claim(id, mark) for id, mark in made.items() if mark)
    return StoredSeat(**stored)
