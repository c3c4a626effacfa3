"""A campaign, which only actions change."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex
from typing import Any, Literal, Self, TypeVar

import msgspec

from scrounge.campaign import pictures, versions
from scrounge.campaign.journal import Change, Entry, Heard, Journal, Step
from scrounge.campaign.ledger import Ledger
from scrounge.campaign.log_search import LogSearch
from scrounge.campaign.outcome import Outcome
from scrounge.campaign.store import Store, pack, unpack
from scrounge.campaign.waitlist import Waitlist
from scrounge.dice.source import TableDice
from scrounge.errors import Damaged, Forbidden, Passed, Refusal
from scrounge.forecast.odds import Odds
from scrounge.forecast.simulation import Progress
from scrounge.kit import pages
from scrounge.kit.admission import admit
from scrounge.kit.basics.time_requests import ask_for_time
from scrounge.kit.buttons import pruned
from scrounge.kit.clock import moment
from scrounge.kit.commands import Action, Answer, Command, Paper, Question
from scrounge.kit.events import Finished
from scrounge.kit.forms import SEEN, actor_of, fill
from scrounge.kit.game import Game
from scrounge.kit.homebrew.links import report_newly_broken
from scrounge.kit.log import Line, Reported, events, headline, tell
from scrounge.kit.notices import noticed
from scrounge.kit.plain import Certain, plain
from scrounge.kit.scene import Position, Scene
from scrounge.kit.seats import GM, Seat
from scrounge.kit.taps import refuse_late
from scrounge.kit.views import Page
from scrounge.kit.world import World
from scrounge.names import match

C = TypeVar("C", bound=Command)
Fields = Mapping[str, object]

RECEIPTS_KEPT = 2_000


class Campaign:
    """Safe to share between threads, and to open in several processes at once."""

    def __init__(self, store: Store, games: Callable[[str], Game]) -> None:
        meta = dict(store.rows("SELECT key, value FROM meta"))
        self.game = versions.game_of(store, games)
        try:
            self.name: str = meta["name"]
            self._salt = bytes.fromhex(meta["salt"])
        except (KeyError, ValueError, TypeError):
            raise Damaged(f"{store.label} is damaged: it does not say which campaign it is.") from None
        self.store = store
        self.journal = Journal(store)
        self.log_search = LogSearch(store, self.journal)
        self.ledger = Ledger(store, self.game)
        self.waitlist = Waitlist(store)
        self._milestone = ""
        self.after_milestone: Callable[[str], None] = lambda reason: None
        """Called once an action that is a milestone has been stored."""

    @classmethod
    def blank(cls, game: Game, name: str) -> Self:
        """An empty campaign in memory."""
        meta = {"game": game.id, "name": name, "salt": token_hex(16)}
        return cls(Store.blank(versions.current(), meta), lambda _: game)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    @property
    def path(self) -> Path | None:
        return self.store.path

    def revision(self) -> tuple[int, int]:
        """Differs after any write, by this process or another."""
        with self.store.explained():
            return self.store.value("PRAGMA data_version"), self.store.db.total_changes

    def world(self, seat: Seat = GM, progress: Progress | None = None) -> World:
        """A snapshot of what the seat knows."""
        world = World(self.game, self.ledger.state(), self.journal, seat, progress)
        if seat.characters:
            return world.seen_by(world.seated(seat))
        return world

    def do(
        self,
        verb: str,
        fields: Fields | None = None,
        /,
        *,
        dice: Iterable[int] = (),
        seed: int | None = None,
        seat: Seat = GM,
        secret: bool = False,
        anyway: bool = False,
        receipt: str = "",
        **more: object,
    ) -> Outcome:
        """Take an action, log it and store what it changed. With the same `receipt` again, nothing more happens."""
        given = {**(fields or {}), **more}
        if seed is not None and not seat.is_gm:
            raise Forbidden("Only the GM can roll from a seed.")
        self.prepare(verb, given, seat=seat)
        return self.once(receipt, lambda: self.act(verb, given, TableDice(dice, seed), seat, secret, anyway))

    def prepare(self, verb: str, fields: Fields, /, *, seat: Seat = GM, progress: Progress | None = None) -> str:
        """Do a slow action's long work while others play on. It gives any warning for a person."""
        if not (known := self.game.commands.get(verb)) or not known.slow:
            return ""
        world = self.world(seat, progress)
        return admit(self.command(verb, Action, fields), world).prepare(world)

    def act(self, verb: str, fields: Fields, dice: TableDice, seat: Seat, secret: bool, anyway: bool) -> Outcome:
        """Play an action and store it. Call it within `once`."""
        action, world = self.command(verb, Action, fields), self.world(seat)
        if action.open_to == "draft":
            raise Refusal("That is a step of the character builder, and needs a draft.")
        if secret and not seat.is_gm:
            raise Forbidden("Only the GM can roll in secret.")
        action = admit(action, world)
        refuse_late(action, world, fields.get(SEEN))
        scene = self.scene(world, dice, anyway=anyway)
        scene.in_secret = secret
        self.waitlist.give_way(scene, action)
        if not seat.is_gm:
            dice.typed.standing = True
            dice.typed.serves = lambda by: not by or bool((record := world.record(by)) and world.is_mine(record))
            if action.takes_time(world):
                ask_for_time(scene, action)
                return self.commit(scene, "ask-for-time", plain(action), {})
        with scene.rolling_for(actor_of(action)):
            facts = action.apply(scene)
        scene.announce(Finished())
        report_newly_broken(scene, self.world())
        outcome = self.commit(scene, action.key(), plain(action), plain(facts or {}), secret=secret)
        self._milestone = action.milestone
        return outcome

    def odds(self, verb: str, fields: Fields | None = None, /, *, seat: Seat = GM, **more: object) -> Odds[Any]:
        """The exact odds of an action's outcome, as far as the seat knows. Nothing is rolled or changed."""
        world = self.world(seat)
        action = admit(self.command(verb, Action, {**(fields or {}), **more}), world)
        if (odds := action.odds(world)) is not None:
            return odds
        if seat.is_gm:
            scene = self.scene(world, TableDice())
            facts = plain(action.apply(scene) or {})
            if not scene.dice.rolls:
                return Odds.certain(Certain(facts))
        raise Refusal(f"'{action.verb}' has no single outcome to give odds for.")

    def ask(
        self,
        verb: str,
        fields: Fields | None = None,
        /,
        *,
        seat: Seat = GM,
        progress: Progress | None = None,
        **more: object,
    ) -> Answer:
        """Put a question: a forecast, a look-up or a download."""
        world = self.world(seat, progress)
        answer = admit(self.command(verb, Question, {**(fields or {}), **more}), world).answer(world)
        blocks = answer.blocks if seat.is_gm else pruned(answer.blocks, world)
        if isinstance(file := answer.file, Paper) and file.shows:
            parts = [pictures.part_shown_to(world, self.store, *each) or b"" for each in file.shows]
            file = msgspec.structs.replace(file, pictures=parts)
        return Answer(title=answer.title, blocks=blocks, facts=plain(answer.facts), file=file)

    def undo(self, *, receipt: str = "", entry: int | None = None) -> Outcome:
        """Take back the last action. If `entry` is given, only if that is still its number."""
        return self.once(receipt, lambda: self._step("undo", entry))

    def redo(self, *, receipt: str = "", entry: int | None = None) -> Outcome:
        return self.once(receipt, lambda: self._step("redo", entry))

    def next_step(self, kind: Literal["undo", "redo"]) -> Step | None:
        """What an undo or a redo would take up."""
        entry = self.journal.top(kind)
        return Step(entry.number, entry.gist) if entry else None

    def show(self) -> dict[str, Any]:
        """The present state, secrets and all, without the log."""
        world, state = self.world(), self.ledger.state()
        return {
            "name": self.name,
            "game": self.game.id,
            "clock": moment(world.clock),
            "options": {id: world.option(id) for id in self.game.rulebook.options},
            "records": {noun: msgspec.to_builtins(list(records.values())) for noun, records in state.items()},
        }

    def log(self) -> list[Entry]:
        """Every entry, oldest first, secrets and all."""
        return self.journal.entries()

    def heard(self, seat: Seat = GM, count: int = 50, before: int | None = None) -> list[Heard]:
        """The latest entries in the seat's own words and numbers, oldest first."""
        return self.journal.latest(self.world(seat).seat, count, before)

    def page(self, id: str, seat: Seat = GM) -> Page:
        return pages.page(self.world(seat), id)

    def command(self, verb: str, kind: type[C], fields: Fields) -> C:
        commands = self.game.commands
        command = commands.get(verb) or commands[match(verb[:100], commands, "command")]
        if not issubclass(command, kind):
            raise Refusal(f"'{verb}' is not {'an action' if kind is Action else 'a question'}.")
        return fill(command, fields)

    def scene(self, world: World, dice: TableDice, *, anyway: bool = False, salt: bytes = b"") -> Scene:
        number, heard = self.journal.next_numbers()
        return Scene(world, dice, Position(number, heard, salt or self._salt), anyway=anyway)

    def commit(
        self, scene: Scene, verb: str, args: dict[str, Any], facts: dict[str, Any], *, secret: bool = False
    ) -> Outcome:
        """Store a scene that was played inside `writing`."""
        scene.dice.finish()
        if spare := ", ".join(map(str, scene.dice.typed.spare[:20])):
            with scene.privately(next((line.to[0] for line in scene.lines if line.aside and not line.text), "")):
                scene.say(f"Real dice that no roll could use: {spare}.")
        lines, headlines, reported = scene.lines, scene.headlines, scene.reported
        if secret:
            lines, headlines = ([line.in_secret() for line in said] for said in (lines, headlines))
            reported = [Reported(each.whole) for each in reported]
        rolls = scene.rolls
        pictures.keep(self.store, scene.pictures)
        self._write(
            self.ledger.changes(scene.state, scene.touched, scene.entry),
            lines,
            by=scene.seat.name,
            verb=verb,
            args=args,
            rolls=[roll[:2] for roll in rolls],
            real=[roll[:2] for roll in rolls if roll.real],
            headlines=headlines,
            events=reported,
            notices=noticed(self.world(), scene),
        )
        seat = scene.seat
        return Outcome(
            lines=tell(lines, seat),
            facts=facts if seat.is_gm else {},
            blocks=scene.blocks if seat.is_gm else pruned(scene.blocks, self.world(seat)),
            headline=headline(headlines, seat),
            events=events(reported, seat),
        )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction. If it fails, what was held in memory goes too."""
        with self.store.explained():
            written = self.store.db.total_changes
            try:
                with self.store.writing():
                    yield
            except BaseException:
                if self.store.db.total_changes != written:
                    self.ledger.forget()
                raise

    def once(self, receipt: str, act: Callable[[], Outcome]) -> Outcome:
        """Act in one transaction, unless this receipt shows that it was done."""
        with self.writing():
            if receipt and (body := self.store.value("SELECT body FROM receipts WHERE key = ?", receipt)):
                return msgspec.convert(unpack(body, dict[str, Any]), Outcome, dec_hook=self.game.block)
            self._milestone = ""
            outcome, milestone = act(), self._milestone
            if receipt:
                self.store.rows("INSERT INTO receipts (key, body) VALUES (?, ?)", receipt, pack(outcome))
                self.store.rows("DELETE FROM receipts WHERE number <= last_insert_rowid() - ?", RECEIPTS_KEPT)
        if milestone:
            self.after_milestone(milestone)
        return outcome

    def _step(self, kind: Literal["undo", "redo"], meant: int | None) -> Outcome:
        self.ledger.state()
        if (entry := self.journal.top(kind)) is None:
            raise Refusal(f"There is nothing to {kind}.")
        if meant not in (None, entry.number):
            raise Passed(f"Something else has just happened, so nothing was {kind}ne. Next to {kind}: {entry.gist}")
        changes = self.journal.changes(entry.number)
        if kind == "undo":
            changes = [change.reversed() for change in changes]
        lines = _echoed(entry, "Undone" if kind == "undo" else "Redone")
        self._write(changes, lines, by=GM.name, verb=kind, kind=kind, target=entry.number)
        return Outcome(lines=tell(lines, GM), facts={"entry": entry.number, "verb": entry.verb})

    def _write(self, changes: Sequence[Change], lines: Sequence[Line], **rest: Any) -> None:
        self.journal.apply(changes)
        try:
            self.ledger.take(changes)
        except msgspec.ValidationError as error:
            raise Refusal(f"That would leave a value out of bounds: {error}.") from None
        number, heard = self.journal.next_numbers()
        entry = Entry(
            number=number,
            heard=heard if any(line.text for line in lines) else None,
            at=datetime.now(UTC).isoformat(timespec="seconds"),
            clock=self.world().clock,
            lines=lines,
            **rest,
        )
        self.journal.append(entry, changes if entry.kind == "action" else ())


def _echoed(entry: Entry, done: str) -> list[Line]:
    """An undo or a redo is heard by those who heard the action, in the words that each of them heard."""
    if public := next((line.text for line in (*entry.headlines, *entry.lines) if line.text), ""):
        return [Line(text=f"{done}: {public}", gm=f"{done}: {entry.gist}")]
    firsts = {line.to: line for line in reversed(entry.lines) if line.aside}.values()
    asides = [Line(aside=f"{done}: {it.aside}", to=it.to, gm=f"{done}: {it.heard_by(GM)}") for it in firsts]
    return asides or [Line(gm=f"{done}: {entry.gist}")]
