"""Who sits at the table, and the secret in each one's link. Seats lie outside the log and undo."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from secrets import token_hex
from typing import Literal

from msgspec import Struct, structs

from scrounge.campaign import marks
from scrounge.campaign.campaign import Campaign
from scrounge.campaign.mirror import Mirror
from scrounge.campaign.stored_seats import Claim, StoredSeat, new_token, write_seat
from scrounge.errors import Refusal
from scrounge.kit.records import Character
from scrounge.kit.seats import SCREEN, Seat
from scrounge.names import fold

MOST_SEATS = 1_000
MOST_NAME = 60


class Place(Struct, frozen=True, kw_only=True):
    """A seat, with the characters that it holds just now."""

    id: str
    token: str
    role: Literal["player", "screen"]
    name: str
    characters: tuple[str, ...] = ()
    former: tuple[str, ...] = ()

    @property
    def seat(self) -> Seat:
        return Seat(role=self.role, name=self.name, characters=self.characters, former=self.former)


class Seating:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._store = campaign.store

    def all(self) -> list[Place]:
        with self._store.reading():
            return [self._place(seat) for seat in self._mirror.seats() if not seat.removed]

    def get(self, id: str) -> Place:
        return self._place(self._kept(id))

    def party(self) -> list[Character]:
        """The characters that a seat can hold."""
        return self._campaign.world(SCREEN).party(Character)

    def lay(self) -> None:
        """Catch up with the mirror, then seat the shared screen and each of the party whom nobody holds."""
        with self._store.reading():
            if self._mirror.is_in_step() and not self._unseated():
                return
        self._mirror.recover()
        if self._unseated():
            with self._campaign.writing():
                for seat in self._unseated():
                    self._save(seat)
        self._mirror.keep()

    def add(self, name: str, characters: Sequence[str] = ()) -> Place:
        with self._changing():
            places = self.all()
            if len(places) >= MOST_SEATS:
                raise Refusal(f"A table has {MOST_SEATS:,} seats at most. Remove one first.")
            if any(fold(place.name) == fold(name) for place in places):
                raise Refusal(f"{name} has a seat already.", field="name")
            return self._save(_new("player", _named(name), self._claims(characters)))

    def change(self, id: str, name: str, characters: Sequence[str]) -> Place:
        """Say which of the party it holds. Its claims on the fallen, and those that sleep, stay as they are."""
        with self._changing():
            seat, world = self._kept(id), self._campaign.world()
            wanted = self._claims(characters) if seat.role == "player" else ()
            unwanted = {who.id for who in self.party()} - set(characters)
            claims = tuple(
                claim
                for claim in seat.claims
                if not claim.stands(self._store) or unwanted.isdisjoint(world.successors((claim.character,)))
            )
            held = self._place(seat).characters
            claims += tuple(claim for claim in wanted if claim.character not in held)
            return self._save(structs.replace(seat, name=_named(name), claims=claims))

    def give(self, id: str, character: str, approval: str) -> None:
        """Let a seat hold a character for as long as an approval stands, if the seat is still there."""
        with self._changing():
            if any(place.id == id and character not in place.characters for place in self.all()):
                seat, claim = self._kept(id), Claim(character, marks.of_record(self._store, character), approval)
                self._save(structs.replace(seat, claims=(*seat.claims, claim)))

    def revoke(self, id: str) -> Place:
        """Give the seat a new link. Every device that used the old one is shut out."""
        with self._changing():
            return self._save(self._kept(id).with_new_token())

    def remove(self, id: str) -> None:
        with self._changing():
            if any(place.id == id for place in self.all()):
                self._save(structs.replace(self._kept(id).with_new_token(), removed=True))

    @property
    def _mirror(self) -> Mirror:
        return Mirror(self._store, self._campaign.path)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._campaign.writing():
            yield
        # The change stands without its copy. `lay` tries again, and says if it cannot.
        with suppress(Refusal):
            self._mirror.keep()

    def _kept(self, id: str) -> StoredSeat:
        for seat in self._mirror.seats():
            if seat.id == id and not seat.removed:
                return seat
        raise Refusal("That seat is gone.")

    def _place(self, kept: StoredSeat) -> Place:
        """A seat passes from a fallen character to their replacement."""
        held = tuple(claim.character for claim in kept.claims if claim.stands(self._store))
        seat = self._campaign.world().seated(Seat(role=kept.role, characters=held))
        return Place(
            id=kept.id, token=kept.token, role=kept.role, name=kept.name, characters=seat.characters, former=seat.former
        )

    def _unseated(self) -> list[StoredSeat]:
        places = self.all()
        held = {character for place in places for character in place.characters}
        players = [_new("player", who.name, self._claims([who.id])) for who in self.party() if who.id not in held]
        return players + [_new("screen", SCREEN.name)] * all(place.role != "screen" for place in places)

    def _claims(self, characters: Sequence[str]) -> tuple[Claim, ...]:
        if not set(characters) <= {who.id for who in self.party()}:
            raise Refusal("A seat can hold only characters of the party.", field="characters")
        return tuple(Claim(id, marks.of_record(self._store, id)) for id in dict.fromkeys(characters))

    def _save(self, seat: StoredSeat) -> Place:
        write_seat(self._store, structs.replace(seat, edition=seat.edition + 1))
        return self._place(seat)


def _new(role: Literal["player", "screen"], name: str, claims: tuple[Claim, ...] = ()) -> StoredSeat:
    return StoredSeat(id=token_hex(6), token=new_token(), role=role, name=name, claims=claims)


def _named(name: str) -> str:
    if not 0 < len(name.strip()) <= MOST_NAME:
        raise Refusal(f"A seat's name has from 1 to {MOST_NAME} characters.", field="name")
    return name.strip()
