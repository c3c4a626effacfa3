"""Actions played with real dice: each roll is asked for in turn, and the action is stored once it has them all."""

from collections.abc import Iterable, Sequence
from functools import partial
from secrets import token_hex
from typing import Literal

from msgspec import structs

from scrounge.campaign.campaign import Campaign
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.outcome import Asked, Outcome
from scrounge.campaign.rollers import Rollers, whom_to_ask
from scrounge.campaign.waitlist import Begun, Waiting
from scrounge.dice.source import Roll, TableDice
from scrounge.errors import Forbidden, Objection, Passed, Refusal
from scrounge.kit.admission import admit
from scrounge.kit.asking_dice import AskingDice, Stopped
from scrounge.kit.commands import Action, title_of
from scrounge.kit.forms import actor_of, fields_of, is_file
from scrounge.kit.log import Told, events, headline, tell
from scrounge.kit.plain import plain
from scrounge.kit.records import Character
from scrounge.kit.seats import GM, GM_SEAT, Seat
from scrounge.kit.world import World

MOST_WAITING = 200

Answer = Sequence[int] | int | Literal["this one", "the rest"]
"""Faces, a total, or what is left to Scrounge."""


class RealDice:
    def __init__(self, campaign: Campaign, rollers: Rollers) -> None:
        self._campaign = campaign
        self._waitlist = campaign.waitlist
        self._rollers = rollers

    def begin(self, begun: Begun, typed: Iterable[int] = (), seed: int | None = None, receipt: str = "") -> Outcome:
        if seed is not None and not begun.seat.is_gm:
            raise Forbidden("Only the GM can roll from a seed.")
        return self._campaign.once(receipt, lambda: self._play(begun, begun.owner, begun.seat, typed, seed))

    def answer(
        self, id: str, answer: Answer, by: str, seat: Seat, *, anyway: bool = False, receipt: str = ""
    ) -> Outcome:
        """Give the roll that is asked for. The GM may give anybody's."""

        def act() -> Outcome:
            waiting = self._taken(id, by, seat)
            begun, roll = waiting.begun, _rolled(waiting, answer)
            begun = structs.replace(
                begun,
                rolls=(*begun.rolls, roll),
                given=(*begun.given, (waiting.asked, roll)),
                excused=(*begun.excused, *[waiting.asked] * (answer == "the rest")),
                anyway=begun.anyway or (anyway and seat.is_gm),
            )
            written = self._campaign.store.db.total_changes
            try:
                return self._play(begun, by, seat)
            except Refusal as refusal:
                may_insist = seat.is_gm and begun.seat.is_gm and isinstance(refusal, Objection)
                if may_insist or self._campaign.store.db.total_changes != written:
                    raise
                return self._called_off(begun, seat, refusal.message)

        return self._campaign.once(receipt, act)

    def call_off(self, id: str, receipt: str = "") -> Outcome:
        """The GM's to do. The log keeps the faces that were given."""
        return self._campaign.once(
            receipt, lambda: self._called_off(self._taken(id, GM_SEAT, GM).begun, GM, "The GM calls it off.")
        )

    def asked(self, waiting: Waiting, by: str, world: World) -> Asked | None:
        """What a seat sees of it: the GM and whoever is asked see the roll, and whoever acted only that they wait."""
        yours, wanted = waiting.asked == by, waiting.wanted
        roller = self._rollers.get(waiting.asked)
        of = "the GM" if waiting.asked == GM_SEAT else roller.seat.name if roller else "a player"
        asked = Asked(id=waiting.id, action=self._title(waiting.begun), of=of, yours=yours)
        if not (yours or world.seat.is_gm):
            return asked if by == waiting.begun.owner else None
        return structs.replace(
            asked,
            roll=str(wanted),
            who=world.holder_name(next(iter(world.keepers(wanted.by)), "")),
            against=self._doer(waiting, world),
            number=wanted.number,
            sides=wanted.sides,
            summed=wanted.summed,
            earlier=[_told(roll) for seat, roll in waiting.begun.given if seat == by or world.seat.is_gm],
        )

    def _doer(self, waiting: Waiting, world: World) -> str:
        """Whose action it is, where the roll is someone else's and this seat knows of them."""
        begun = waiting.begun
        command = self._campaign.game.commands.get(begun.verb)
        if not command or begun.draft or (begun.secret and not world.seat.is_gm):
            return ""
        actor = actor_of(self._campaign.command(begun.verb, Action, begun.fields))
        doer = world.record(actor) if waiting.wanted.by not in ("", actor) else None
        return doer.name if isinstance(doer, Character) else ""

    def _play(self, begun: Begun, by: str, seat: Seat, typed: Iterable[int] = (), seed: int | None = None) -> Outcome:
        campaign, drafts = self._campaign, Drafts(self._campaign)
        world = drafts.world(begun.draft, begun.seat) if begun.draft else campaign.world(begun.seat)
        action = admit(campaign.command(begun.verb, Action, begun.fields), world)
        whom = partial(whom_to_ask, world, self._rollers, begun, actor_of(action))
        asks = not action.invents and not any(map(is_file, fields_of(type(action))))
        dice = AskingDice(begun.rolls, whom if asks else lambda by, secret: "", typed, seed)
        try:
            if begun.draft:
                outcome = drafts.act(begun.draft, begun.verb, begun.fields, dice, begun.seat)
            else:
                outcome = campaign.act(begun.verb, begun.fields, dice, begun.seat, begun.secret, begun.anyway)
        except Stopped as stopped:
            waiting = self._put_by(begun, action, dice, stopped)
            return Outcome(lines=(), waiting=self.asked(waiting, by, campaign.world(seat)))
        return outcome if by == begun.owner or begun.draft else self._overheard(seat)

    def _put_by(self, begun: Begun, action: Action, dice: AskingDice, stopped: Stopped) -> Waiting:
        if len(self._waitlist.all()) >= MOST_WAITING:
            raise Refusal(f"{MOST_WAITING} actions wait for dice. Finish some, or have the GM call them off.")
        begun = structs.replace(begun, fields=plain(action), rolls=tuple(dice.so_far))
        waiting = Waiting(token_hex(6), begun, stopped.wanted, stopped.seat, in_fight=action.page == "fight")
        self._waitlist.add(waiting)
        return waiting

    def _taken(self, id: str, by: str, seat: Seat) -> Waiting:
        for waiting in self._waitlist.all():
            if waiting.id == id and (seat.is_gm or waiting.asked == by):
                self._waitlist.remove(waiting)
                return waiting
        raise Passed("That roll has been made already.")

    def _called_off(self, begun: Begun, seat: Seat, why: str) -> Outcome:
        campaign = self._campaign
        opening = f"{self._title(begun)} does not happen."
        rolled = "".join(f" {_told(roll)}." for _, roll in begun.given)
        if begun.draft:
            return Outcome(lines=[Told(text=f"{opening} {why}")])
        scene = campaign.scene(campaign.world(), TableDice())
        # A player's own refusal holds no secret, but the GM's may.
        if who := next(filter(None, map(scene.record, begun.seat.characters)), None):
            scene.confide(who, f"{opening} {why}", gm=f"{opening} {why}{rolled}")
        else:
            scene.whisper(f"{opening} {why}{rolled}")
        campaign.commit(scene, "called-off", {"verb": begun.verb}, {})
        return Outcome(lines=self._overheard(seat).lines or [Told(text=opening)])

    def _overheard(self, seat: Seat) -> Outcome:
        """The entry just made, for someone who did not give the action."""
        entry, seat = self._campaign.journal.top("undo"), self._campaign.world(seat).seat
        assert entry is not None
        return Outcome(
            lines=tell(entry.lines, seat), headline=headline(entry.headlines, seat), events=events(entry.events, seat)
        )

    def _title(self, begun: Begun) -> str:
        command = self._campaign.game.commands.get(begun.verb)
        return title_of(command) if command else begun.verb


def _rolled(waiting: Waiting, answer: Answer) -> Roll:
    if isinstance(answer, str):
        return waiting.wanted.by_chance()
    return waiting.wanted.totalling(answer) if isinstance(answer, int) else waiting.wanted.showing(answer)


def _told(roll: Roll) -> str:
    return f"{f'{roll.dice} {roll.name}'.strip()}: {roll}"
