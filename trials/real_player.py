"""Random play with real dice, which also checks that faces stand, that undo restores the fog, and the pictures."""

from collections import Counter
from typing import Any, ClassVar

from scrounge import Upload, export_campaign
from scrounge.api.games import game
from scrounge.campaign.archive import unarchive
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.rollers import Roller
from scrounge.campaign.waitlist import GM_SEAT, Begun, Waiting
from scrounge.errors import Objection, Refusal
from scrounge.games.wasteland.maps.records import Board
from scrounge.kit.audiences import Carried, Public
from scrounge.kit.commands import Action
from scrounge.kit.records import Record
from scrounge.kit.seats import GM, Seat
from tests import monkey

REAL_SHARE = 0.3


def _id(seat: Seat) -> str:
    return GM_SEAT if seat.is_gm else seat.characters[0]


class RealPlayer(monkey.Monkey):
    tally: ClassVar[Counter[str]] = Counter()

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._carried = Carried()

    def acted(self) -> None:
        """What a live table carries from one moment to the next must never tell a player more, or less."""
        world, seat = self.campaign.world(), monkey.seats(self.campaign)[-1]
        assert Public(world, self._carried).known_to(seat).all(Record) == world.seen_by(seat).all(Record)

    def play(self) -> None:
        for waiting in self.campaign.waitlist.all():
            if self.random.random() < 0.7:
                self._answer(waiting)
        super().play()

    def make(self, move: monkey.Move) -> None:
        campaign, (seat, verb, fields) = self.campaign, move
        command, before = campaign.game.commands[verb], campaign.ledger.state()
        waiting, entry = campaign.waitlist.all(), campaign.journal.next_numbers()[0]
        if issubclass(command, Action) and command.open_to != "draft" and self.random.random() < REAL_SHARE:
            campaign.prepare(verb, fields, seat=seat)
            begun = Begun(verb=verb, fields=fields, seat=seat, owner=_id(seat), real=True, anyway=seat.is_gm)
            if self._dice().begin(begun).waiting:
                assert campaign.ledger.state() == before, "An action that waits has changed something."
        else:
            super().make(move)
        assert campaign.waitlist.all()[: len(waiting)] == waiting, "Waiting dice were disturbed."
        after = campaign.ledger.state()
        if after[Board.noun] != before[Board.noun] and campaign.journal.next_numbers()[0] == entry + 1:
            campaign.undo()
            assert campaign.ledger.state() == before, "Undo did not restore the map."
            campaign.redo()
            assert campaign.ledger.state() == after, "Redo did not restore the map."
            self.tally["changes to a map undone and redone"] += 1

    def check_the_file(self) -> None:
        """An export is refused if any record in the log lacks its picture."""
        self.campaign.store.verify()
        try:
            copy = unarchive(Upload("a.json", export_campaign(self.campaign)), game)
        except Refusal as refusal:
            raise AssertionError(refusal.message) from refusal
        assert copy.show() == self.campaign.show()

    def _dice(self) -> RealDice:
        seats = (seat for seat in monkey.seats(self.campaign) if seat.is_gm or seat.characters)
        return RealDice(self.campaign, {_id(seat): Roller(seat, real_dice=True) for seat in seats})

    def _answer(self, waiting: Waiting) -> None:
        """Roll after roll, until the action is over or the roller is distracted."""
        campaign, wanted = self.campaign, waiting.wanted
        faces = [self.random.randint(1, wanted.sides) for _ in range(wanted.number)]
        answer = self.random.choice([*[faces] * 6, sum(faces) if wanted.summed else faces, "this one", "the rest"])
        self.move = monkey.Move(waiting.begun.seat, f"dice {answer} for {waiting.begun.verb}", waiting.begun.fields)
        try:
            asked = self._dice().answer(waiting.id, answer, GM_SEAT, GM).waiting
        except Objection:
            self._dice().call_off(waiting.id)
            return
        except Refusal as refusal:
            raise AssertionError(f"Sound faces were refused: {refusal.message}") from refusal
        self.tally["rolls of real dice given"] += 1
        if asked:
            (now,) = (it for it in campaign.waitlist.all() if it.id == asked.id)
            had = waiting.begun.rolls
            assert now.begun.rolls[: len(had)] == had, "Earlier faces did not stand."
            assert answer != faces or now.begun.rolls[len(had)].faces == tuple(faces), "Other faces were kept."
            if self.random.random() < 0.9:
                self._answer(now)
