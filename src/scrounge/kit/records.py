"""The frozen values that a campaign is made of. Games subclass Character and Item, and add records of their own."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta, Struct, structs

from scrounge.tables.listing import Link

if TYPE_CHECKING:
    from scrounge.kit.world import World

STASH = "stash"
"""Holds what the party shares."""
LOOT = "loot"
"""Holds what lies about for the taking."""

Side = Literal["party", "foe", "npc"]
Status = Literal["active", "dead", "retired"]


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    noun: ClassVar[str] = "thing"
    """What the record is stored and spoken of as."""
    gm_only: ClassVar[bool] = False
    """It is always hidden."""
    by_hand: ClassVar[bool] = True
    """The GM may edit it and remove it as such. False for one that only goes with another record."""

    id: str = ""
    name: str = ""
    hidden: bool = False
    """Players do not know that it exists."""
    notes: str = ""
    """The GM's own. No player's world holds them."""

    def known_as(self) -> str:
        """The name that players know it by."""
        return self.name

    def known(self, world: "World") -> bool:
        """Whether players know that it exists."""
        return not self.hidden

    def confidant(self) -> str:
        """The character whose player alone shares it with the GM, if it is not for everybody."""
        return ""

    def as_known(self, world: "World") -> Self:
        """The record as a player's world holds it: without the text that is not theirs to read."""
        return structs.replace(self, notes="") if self.notes else self

    def shows_holdings(self, world: "World") -> bool:
        """Whether players know what it holds."""
        return self.known(world)

    def is_offstage(self, world: "World") -> bool:
        """Made ahead and in bulk, as a ruin's salvage is. A typed name means it only if nothing in play fits."""
        return False

    def belongs_to(self) -> str:
        """The id of whatever holds it or owes it."""
        return ""

    def answers_to(self, world: "World", characters: tuple[str, ...]) -> bool:
        """Whether the player of these characters may act for it."""
        owner = self.belongs_to()
        if owner in (STASH, LOOT):
            return bool(characters)
        record = world.record(owner)
        return record is not None and record.answers_to(world, characters)

    def words(self) -> Iterable[str]:
        """Text besides its name that whoever knows it may read, for the search."""
        return ()

    def refers_to(self) -> Iterable[str]:
        """The ids of the records that it points at. Each one's page links to the other, for a seat that knows both."""
        return ()

    def links(self) -> Iterable[Link]:
        """The content that it relies on."""
        return ()

    def pictures(self) -> Iterable[str]:
        """The hashes of the pictures that whoever knows it may see."""
        return ()

    def part_of_picture(self, world: "World", name: str, load: Callable[[str], bytes]) -> bytes | None:
        """What a seat that knows the record may have of a picture that it may not have whole. `load` takes a hash."""
        return None

    def locked(self) -> Iterable[str]:
        """Paths that the GM is not offered to edit, with all below them, because a change would have no effect."""
        return ()

    def shortcuts(self) -> dict[str, str]:
        """Values that a GM edits in the game's own terms rather than as stored: {'condition': 'A4+C1'}."""
        return {}

    def edited(self, shortcut: str, value: str) -> Self:
        """The record with one of its shortcuts set."""
        raise KeyError(shortcut)

    def check(self) -> None:
        """Refuse a state that the rules cannot work with. Called after a GM's edit and on import."""


class Character(Record, frozen=True, kw_only=True):
    """A player's character, a retainer, an NPC or a foe."""

    noun: ClassVar[str] = "character"

    side: Side = "party"
    status: Status = "active"
    away: bool = False
    """Their player is missing this game night."""
    player: str = ""
    backstory: str = ""
    """In the player's own words, and between them and the GM until it is shared."""
    backstory_shared: bool = False
    epitaph: str = ""
    heir: str = ""
    """Who took their place, and with it their seat."""

    def as_known(self, world: "World") -> Self:
        known = super().as_known(world)
        if self.backstory and not (self.backstory_shared or world.confides(self.id)):
            return structs.replace(known, backstory="")
        return known

    def words(self) -> Iterable[str]:
        return self.backstory, self.epitaph

    def shows_holdings(self, world: "World") -> bool:
        return self.side == "party" and not self.hidden

    def answers_to(self, world: "World", characters: tuple[str, ...]) -> bool:
        return self.id in characters or super().answers_to(world, characters)


class Item(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "item"

    holder: str = STASH
    """STASH, LOOT, or the id of a character, a vehicle, a site or a trader."""
    count: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    left_in_camp: bool = False
    remarks: str = ""
    """What its owner has written of it, for anyone to read."""

    def words(self) -> Iterable[str]:
        return (self.remarks,)

    def belongs_to(self) -> str:
        return self.holder

    def is_offstage(self, world: "World") -> bool:
        holder = world.record(self.holder)
        return not (holder is None or isinstance(holder, Character | Item) or holder.shows_holdings(world))

    def known(self, world: "World") -> bool:
        if self.hidden or self.holder in (STASH, LOOT):
            return not self.hidden
        holder = world.record(self.holder)
        return holder is not None and holder.shows_holdings(world)


class Option(Struct, frozen=True):
    """An action, put by until someone takes it."""

    label: str
    verb: str
    args: dict[str, Any]
    by: str = ""
    """The name of the player who filled it in, if not the GM."""
    faces: tuple[int, ...] = ()
    """Real dice that were rolled for it already."""


class Owed(Record, frozen=True, kw_only=True):
    """A roll that someone owes or, with several options, a choice that waits for them."""

    noun: ClassVar[str] = "owed"

    who: str = ""
    """A character; or an item, to follow its holder; or nobody, for the GM."""
    about: str = ""
    options: Annotated[tuple[Option, ...], Meta(min_length=1)]
    private: bool = False
    """It is between the GM and the player, and so is its result."""
    usual: str = ""
    """The option that is taken when everything is settled at once. With none, a choice waits for its owner."""

    @property
    def is_choice(self) -> bool:
        return len(self.options) > 1

    def belongs_to(self) -> str:
        return self.who

    def confidant(self) -> str:
        return self.who if self.private else ""

    def known(self, world: "World") -> bool:
        who = world.record(self.who)
        return not self.hidden and who is not None and who.shows_holdings(world)


class Clock(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "clock"

    seconds: Annotated[int, Meta(ge=0)]

    def locked(self) -> Iterable[str]:
        return "name", "hidden"


class Setting(Record, frozen=True, kw_only=True):
    """An option of the rules that the campaign has changed. Its name is the option's id."""

    noun: ClassVar[str] = "setting"

    value: str


class Note(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "note"

    text: str
    title: str = ""
    about: str = ""
    """The record that it is attached to."""
    held_up: bool = False
    """A handout, which stands above everyone's pages until the GM puts it away."""
    rule: str = ""
    """The rule that it is the GM's own ruling on."""
    reader: str = ""
    """The character whose player alone may read it, until it is shared."""
    author: str = ""
    """The character whose player wrote it, and may change it."""
    picture: str = ""
    unread: bool = False
    """A whisper, which stands above the reader's pages until they have read it."""

    def confidant(self) -> str:
        return self.reader

    def answers_to(self, world: "World", characters: tuple[str, ...]) -> bool:
        return bool(self.author) and world.confides(self.author)

    def words(self) -> Iterable[str]:
        return (self.text,)

    def refers_to(self) -> Iterable[str]:
        return filter(None, [self.about])

    def pictures(self) -> Iterable[str]:
        return filter(None, [self.picture])

    def locked(self) -> Iterable[str]:
        return "name", "about", "held_up", "reader", "author", "picture", "unread"


class Homebrew(Record, frozen=True, kw_only=True):
    """The campaign's own copy of a listing. It replaces a built-in one of the same id."""

    noun: ClassVar[str] = "homebrew"
    gm_only = True

    shelf: str
    listing: str
    body: str
    """The listing as JSON."""


class Draft(Record, frozen=True, kw_only=True):
    """A character in the making. Each game subclasses it; it lies outside the log and undo."""

    noun: ClassVar[str] = "draft"

    backstory: str = ""


def in_party(record: Record) -> bool:
    return isinstance(record, Character) and record.side == "party" and record.status == "active"


def active(record: Record) -> bool:
    return not isinstance(record, Character) or record.status == "active"
