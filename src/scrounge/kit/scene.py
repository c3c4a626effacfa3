"""What an action works on: the whole campaign, dice, and a voice. Nothing is stored until the action returns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import blake2s, sha256
from itertools import count
from typing import Any, Literal, TypeVar

from msgspec import Struct, json, structs, to_builtins

from scrounge.dice.source import Roll, TableDice
from scrounge.errors import Forbidden, Objection, Refusal
from scrounge.formats.typed import convert
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Event, Handed, Left, Settled, TimePassed
from scrounge.kit.forms import actor_of, fill
from scrounge.kit.log import Line, Named, Particulars, Reported
from scrounge.kit.plain import plain
from scrounge.kit.records import Character, Clock, Homebrew, Item, Option, Owed, Record
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import Block
from scrounge.kit.world import State, World
from scrounge.tables.listing import Listing

R = TypeVar("R", bound=Record)
I = TypeVar("I", bound=Item)  # noqa: E741


class Position(Struct, frozen=True):
    """Where in the log an action will land."""

    entry: int
    heard: int
    """How many entries players have heard."""
    salt: bytes


class Scene(World):
    """It knows every record, whoever acts: what reaches a player is only what `say` puts in their words."""

    def __init__(self, world: World, dice: TableDice, position: Position, *, anyway: bool = False) -> None:
        self._records = dict(world._state)
        super().__init__(world.game, self._records, world._history, world.seat)
        self._knows_all = True
        self.dice = dice
        self.secret_dice = dice.behind_the_screen(typed=world.seat.is_gm)
        """For rolls that players must not see. A player's typed faces never reach it."""
        self.entry = position.entry
        """The number of the log entry in the making. It counts secrets, so players never see it."""
        self.in_secret = False
        """Players will hear none of its lines, so no record may repeat them."""
        self.lines: list[Line] = []
        self.headlines: list[Line] = []
        self.reported: list[Reported] = []
        self.blocks: list[Block] = []
        """Shown with the result to the seat that acted, and not logged."""
        self.touched: dict[tuple[str, str], None] = {}
        self.pictures: dict[str, bytes] = {}
        """New ones, by hash."""
        self._position = position
        self._player = "" if world.seat.is_gm else world.seat.name or "a player"
        """Who filled in the action at hand, if not the GM."""
        self._confidant = ""
        self._anyway = anyway and world.seat.is_gm
        self._serials: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
        self._copies: dict[str, dict[str, Record]] = {}

    @property
    def state(self) -> State:
        return self._records

    @property
    def giver(self) -> str:
        return f"from {self._player}" if self._player else "GM"

    @property
    def rolls(self) -> list[Roll]:
        """Secret ones too."""
        rolls, secret = self.dice.rolls, self.secret_dice.rolls
        return rolls if secret is rolls else rolls + secret

    def put(self, record: R) -> R:
        """Store a record. One without an id is new, and comes back with one."""
        if not record.id:
            record = structs.replace(record, id=self._new_id(record))
        self._refuse_ring(record)
        self._changing(record)[record.id] = record
        return record

    def change(self, record: R, /, **values: object) -> R:
        """Change fields of the record's latest version."""
        return self.put(structs.replace(self.get(type(record), record.id), **values))

    def remove(self, record: Record) -> None:
        """Take a record away, with whatever is owed by it or about it."""
        self._changing(record).pop(record.id, None)
        for owed in self.all(Owed):
            if record.id in (owed.who, owed.about):
                self.remove(owed)

    def say(
        self,
        text: str,
        *,
        gm: str = "",
        rule: str = "",
        about: Iterable[Record] = (),
        event: str = "",
        detail: Particulars | None = None,
    ) -> None:
        """Tell the table; the GM hears `gm` instead, if given. A line is as secret as any record that it is about."""
        records = list(about)
        confidant = next(filter(None, (record.confidant() for record in records)), self._confidant)
        line = Line(aside=text, to=self.keepers(confidant)) if confidant else Line(text=text)
        self._log(line, gm, rule, records, event, detail)

    def headline(self, text: str, *, gm: str = "", about: Iterable[Record] = ()) -> None:
        """Say in a few words what came of it. The lines are the working beneath."""
        self.say(text, gm=gm, about=about)
        self.headlines.append(self.lines.pop())

    def report(self, events: Iterable[Event]) -> None:
        """Keep events with the entry, for programs and for other views of it."""
        table = self.seen_by(SCREEN)
        for event in events:
            known = None if self._confidant else event.as_known(table)
            self.reported.append(Reported(_as_data(event), _as_data(known) if known else None))

    @contextmanager
    def rolling_for(self, id: str) -> Iterator[None]:
        """Rolls within are this record's, unless they say otherwise."""
        before, self.dice = self.dice, self.dice.named("", id)
        try:
            yield
        finally:
            self.dice = before

    def confide(
        self,
        who: Record,
        text: str,
        *,
        others: str = "",
        gm: str = "",
        rule: str = "",
        about: Iterable[Record] = (),
        event: str = "",
        detail: Particulars | None = None,
    ) -> None:
        """Tell the GM and the player of a character, or of an item's holder. The rest hear `others`, if given."""
        line = Line(text="" if self._confidant else others, aside=text, to=self.keepers(who.id))
        self._log(line, gm, rule, list(about), event, detail)

    @contextmanager
    def privately(self, who: str) -> Iterator[None]:
        """All that is said or asked for within is between the GM and this character's player."""
        before, self._confidant = self._confidant, who or self._confidant
        try:
            yield
        finally:
            self._confidant = before

    def whisper(self, text: str, *, rule: str = "", about: Iterable[Record] = (), event: str = "") -> None:
        """Tell the GM alone."""
        self.say("", gm=text, rule=rule, about=about, event=event)

    def protest(self, why: str) -> None:
        """Stop an action that is out of turn or against the rules, unless the GM is going ahead anyway."""
        if not self._anyway:
            raise Objection(why)
        self.whisper(f"{why} The GM goes ahead.")

    def owe(self, who: Record | None, text: str, action: Action, *, about: Record | None = None) -> Owed:
        """Leave a roll for someone to make. The action names records by id."""
        return self.offer(who, text, {"Roll": action}, about=about)

    def offer(
        self,
        who: Record | None,
        text: str,
        options: Mapping[str, Action],
        *,
        about: Record | None = None,
        usual: str = "",
    ) -> Owed:
        """Leave a choice for a character, for an item's holder, or with None for the GM."""
        put_by = tuple(
            Option(label, action.key(), json.decode(json.encode(to_builtins(action))), self._player)
            for label, action in options.items()
        )
        owed = Owed(name=text, who=who.id if who else "", about=about.id if about else "", options=put_by, usual=usual)
        if self._confidant:
            theirs = self._confidant in (owed.who, *self.keepers(owed.who))
            owed = structs.replace(owed, private=theirs, hidden=not theirs)
        return self.put(owed)

    def settle(self, owed: Owed, option: Option) -> Facts | None:
        self.remove(owed)
        self.dice.typed.take_up(option.faces)
        player, self._player = self._player, option.by
        action, first_line = action_of(option, self), len(self.lines)
        with self.privately(owed.confidant()), self.rolling_for(owed.who or actor_of(action)):
            facts = action.apply(self)
        self._player = player
        self.announce(Settled(owed, first_line))
        return facts

    def hand(self, item: I, to: str, count: int | None = None) -> I:
        """Move an item, or `count` of a stack, to another holder."""
        item = self.get(type(item), item.id)
        if count is not None and not 1 <= count <= item.count:
            raise Refusal(f"{self.name(item)}: there {'is' if item.count == 1 else 'are'} only {item.count}.")
        self._refuse_ring(structs.replace(item, holder=to))
        if count is not None and count < item.count:
            self.change(item, count=item.count - count)
            item = structs.replace(item, id="", count=count)
        moved = self.put(structs.replace(item, holder=to, left_in_camp=False))
        self.announce(Handed(moved))
        return self.get(type(item), moved.id)

    def use_up(self, item: Item, count: int = 1) -> None:
        """Take some of a stack out of play. What it carried stays with its holder."""
        item = self.get(Item, item.id)
        if count < item.count:
            self.change(item, count=item.count - count)
            return
        for carried in self.held_by(Item, item.id):
            self.change(carried, holder=item.holder)
        self.remove(item)

    def leave(self, character: Character, how: Literal["dead", "retired"]) -> None:
        """A character dies or retires. The caller says how, first, in a line about them with the event 'death'."""
        if self.get(Character, character.id).status == "active":
            for owed in self.all(Owed):
                if owed.who == character.id:
                    self.remove(owed)
            self.announce(Left(self.change(character, status=how), how))

    def advance(self, seconds: int, *, resting: Iterable[str] = ()) -> None:
        """Move the game clock on, as only the GM may. A player's action that needs to says so in `takes_time`."""
        if seconds > 0 and self._player and not self.seat.is_gm:
            raise Forbidden("That takes time, and only the GM moves the clock. Ask the GM.")
        self.tick(seconds, resting=resting)

    def tick(self, seconds: int, *, resting: Iterable[str] = ()) -> None:
        """Move the clock with the order of play in a fight, whoever ends the turn."""
        if seconds > 0:
            start = self.clock
            self.put(Clock(id="clock", name="Clock", seconds=start + seconds))
            self.announce(TimePassed(start, seconds, frozenset(resting)))

    def shelve(self, listing: Listing) -> None:
        """Add a listing to the campaign's own content, or replace the one with its id."""
        shelf = next(shelf.kind for shelf in self.game.shelves if shelf.type is type(listing))
        id, body = f"homebrew.{shelf}.{listing.id}", json.encode(listing).decode()
        # Reading it back proves that the campaign's content will load again.
        convert(json.decode(body), type(listing), listing.name)
        self.put(Homebrew(id=id, name=listing.name, hidden=True, shelf=shelf, listing=listing.id, body=body))

    def keep_picture(self, webp: bytes) -> str:
        """Gives its hash, for a record to name it by."""
        self.pictures[hash := sha256(webp).hexdigest()] = webp
        return hash

    def announce(self, event: Event) -> None:
        for listener in self.game.listeners:
            if isinstance(event, listener.event):
                listener.hear(self, event)

    def _log(
        self, line: Line, gm: str, rule: str, about: list[Record], event: str, detail: Particulars | None = None
    ) -> None:
        said = line.aside or line.text
        if any(record.hidden for record in about):
            line = Line()
        elif not (line.aside and line.to):
            line = Line(text=line.text)
        gm = "" if (gm or said) == (line.aside or line.text) else gm or said
        ids = tuple(dict.fromkeys(record.id for record in about))
        cast = tuple({record.id: _named(record) for record in about}.values()) if event else ()
        self.lines.append(
            structs.replace(line, gm=gm, rule=rule, about=ids, event=event, cast=cast, detail=detail or {})
        )

    def _refuse_ring(self, record: Record) -> None:
        owner = record.belongs_to()
        while owner:
            if owner == record.id:
                what = "be in their own service" if isinstance(record, Character) else "carry itself"
                raise Refusal(f"{self.name(record)} cannot {what}, even at a remove.")
            owner = found.belongs_to() if (found := self.record(owner)) else ""

    def _changing(self, record: Record) -> dict[str, Record]:
        noun = record.noun
        if noun not in self._copies:
            self._records[noun] = self._copies[noun] = dict(self._records.get(noun, {}))
        self.touched[noun, record.id] = None
        stale = {noun, "built", ("namesakes", noun), "holdings" if noun == Item.noun else noun}
        if noun == Homebrew.noun:
            stale = set(self._cache)  # type: ignore[arg-type]
        for key in stale:
            self._cache.pop(key, None)
        return self._copies[noun]

    def _new_id(self, record: Record) -> str:
        """An id counts only what players have seen. One that is made in secret is salted, so it counts nothing."""
        audience = record.confidant() or ("" if record.known(self) else "gm")
        while True:
            id = f"{record.noun}.{self._position.heard}.{next(self._serials[audience])}"
            if audience:
                salted = blake2s(f"{id}.{audience}".encode(), key=self._position.salt, digest_size=6)
                id = f"{record.noun}.{salted.hexdigest()}"
            if self.record(id) is None and (record.noun, id) not in self.touched:
                return id


def action_of(option: Option, world: World) -> Action:
    command = world.game.commands.get(option.verb)
    if command is None or not issubclass(command, Action):
        raise Refusal(f"'{option.label}' is not something that this game can do. The GM can remove it.")
    return fill(command, option.args)


def _named(record: Record) -> Named:
    kind, known = record.side if isinstance(record, Character) else record.noun, record.known_as()
    return Named(record.id, kind, known, record.name if record.name != known else "")


def _as_data(event: Event) -> dict[str, Any]:
    return {"type": event.__struct_config__.tag, **plain(event)}
