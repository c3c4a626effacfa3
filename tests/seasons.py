"""A state machine of drafts, seats, undo and restores, checked against a model that knows characters only by name."""

from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import scrounge
from scrounge import Upload
from scrounge.api.games import game
from scrounge.campaign.archive import unarchive
from scrounge.campaign.drafts import Drafts
from scrounge.errors import Objection
from scrounge.kit.records import Character
from tests import monkey
from tests.club import Club

AWARDS = {"phoenix": ("award", {"points": 5}, "who"), "mutant-future": ("xp", {"amount": 20_000}, "to")}


class Deed(NamedTuple):
    verb: str
    name: str
    after: dict
    """All that the campaign showed."""


class Season(RuleBasedStateMachine):
    game: str

    def __init__(self):
        super().__init__()
        self.held = ExitStack()
        self.names = (f"Newcomer {number}" for number in count(100))
        self.done, self.undone, self.backups = [], [], []
        self.built, self.discarded = {}, set()
        """By name: each draft's id and file."""
        self.player_of = {}
        """By a character's name, the one seat that may hold them."""
        self.tokens = {}
        """By seat, its one good link."""

    @initialize(seed=st.integers(0, 2**32))
    def begin(self, seed):
        self.held.enter_context(monkey.fixed_luck(seed))
        self.random = Random(seed)
        folder = Path(self.held.enter_context(TemporaryDirectory()))
        self.club = self.held.enter_context(closing(Club(folder / "a.scrounge", self.game)))
        self.first = self.club.campaign.show()
        self.seat_the_new()
        self.back_up()
        self.build()
        self.approve()
        self.back_up()

    def teardown(self):
        self.held.close()

    def made(self, *verbs):
        return [deed.name for deed in self.done if deed.verb in verbs]

    def waiting(self):
        return [name for name in self.built if name not in (*self.made("approve"), *self.discarded)]

    def did(self, verb, name):
        self.done.append(Deed(verb, name, self.club.campaign.show()))
        self.undone = []

    def seat_the_new(self):
        """A seat that is laid for a character bears their name."""
        for place in self.club.places():
            if place.id not in self.tokens:
                self.tokens[place.id], self.player_of[place.name] = place.token, place.id

    @rule()
    def move(self):
        """One rule with weights: in a few short runs, hypothesis leaves most of a dozen rules untried."""
        weights = {
            self.build: 2,
            self.approve: 4 * bool(self.waiting()),
            self.discard_or_bring_back: 1,
            self.generate: 2,
            self.earn_and_add_the_older_file: bool(self.made("approve", "generate")),
            self.undo: 3 * bool(self.done),
            self.redo: 3 * bool(self.undone),
            self.revoke: 1,
            self.remove_a_seat: 1,
            self.back_up: 1,
            self.go_to_a_backup: 4,
            self.export_and_import: 1,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()

    def build(self):
        name, busy = next(self.names), {self.player_of[it] for it in self.waiting()}
        free = [place.id for place in self.club.places() if place.role == "player" and place.id not in busy]
        seat = self.random.choice([*free[-2:], None]) or self.club.seating.add(f"Player of {name}").id
        self.seat_the_new()
        draft = self.club.build(seat, name)
        self.built[name], self.player_of[name] = (draft, self.club.drafts.file(draft)), seat

    def approve(self):
        name = self.random.choice(self.waiting())
        self.club.drafts.approve(self.built[name][0])
        self.did("approve", name)

    def discard_or_bring_back(self):
        if names := self.waiting() + sorted(self.discarded - set(self.made("approve"))):
            name = self.random.choice(names)
            (self.club.drafts.bring_back if name in self.discarded else self.club.drafts.discard)(self.built[name][0])
            self.discarded ^= {name}

    def generate(self):
        self.club.campaign.do("generate", name=(name := next(self.names)))
        self.did("generate", name)
        self.seat_the_new()

    def earn_and_add_the_older_file(self):
        campaign, name = self.club.campaign, self.random.choice(self.made("approve", "generate"))
        older = campaign.ask("download", who=name).file
        verb, award, earners = AWARDS[self.game]
        campaign.do(verb, award | {earners: [name]})
        self.did(verb, name)
        earned = campaign.ask("download", who=name).file
        with suppress(Objection):
            campaign.do("add", files=[older])
            self.did("add", name)
        assert campaign.ask("download", who=name).file == earned

    def undo(self):
        self.club.campaign.undo()
        self.undone.append(self.done.pop())

    def redo(self):
        self.club.campaign.redo()
        self.done.append(self.undone.pop())

    def revoke(self):
        seat = self.random.choice(list(self.tokens))
        dead, self.tokens[seat] = self.tokens[seat], self.club.seating.revoke(seat).token
        assert self.tokens[seat] != dead

    def remove_a_seat(self):
        """Not a builder's: the model could not tell one approval of their draft from the next."""
        builders = {self.player_of[name] for name in self.built}
        if seats := [place.id for place in self.club.places() if place.role == "player" and place.id not in builders]:
            self.club.seating.remove(seat := self.random.choice(seats))
            del self.tokens[seat]

    def back_up(self):
        self.backups.append((self.club.back_up(), list(self.done), list(self.undone)))

    def go_to_a_backup(self):
        mishap = self.random.choice([Club.restore, Club.damage_and_restore, Club.copy_over])
        backup, done, undone = self.random.choice(self.backups)
        self.back_up()
        mishap(self.club, backup)
        self.done, self.undone = list(done), list(undone)

    def export_and_import(self):
        with unarchive(Upload("a.json", scrounge.export_campaign(self.club.campaign)), game) as copy:
            assert copy.show() == self.club.campaign.show()
            self.check_drafts(Drafts(copy))

    def check_drafts(self, drafts):
        found = {filed.name: (filed.id, drafts.file(filed.id)) for filed in drafts.all()}
        assert found == {name: self.built[name] for name in self.waiting()}

    @invariant()
    def no_draft_or_progress_is_lost(self):
        self.check_drafts(self.club.drafts)
        assert self.club.campaign.show() == (self.done[-1].after if self.done else self.first)

    @invariant()
    def each_character_is_in_their_own_seat_alone(self):
        places, party = self.club.places(), self.club.campaign.world().party(Character)
        for who in party:
            (holder,) = (place for place in places if who.id in place.characters)
            if self.player_of[who.name] not in self.tokens:
                assert (holder.name, holder.id in self.tokens) == (who.name, False)
                self.tokens[holder.id], self.player_of[who.name] = holder.token, holder.id
            assert holder.id == self.player_of[who.name]
        assert {place.id: place.token for place in places} == self.tokens
