"""Whatever is played, in either game: invariants hold, undo and redo retrace it, and an export imports equal.

Whatever is approved, undone, restored or imported: no work is lost, and no seat holds a stranger.
"""

from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from scrounge import Upload, export_campaign, scratch_campaign
from scrounge.api.games import game, titles
from scrounge.campaign.archive import unarchive
from scrounge.kit.records import LOOT, STASH, Item, Owed, Record
from tests import monkey
from tests.seasons import Season

MOVES_A_STEP = 6


class Evening(RuleBasedStateMachine):
    game: str

    def __init__(self):
        super().__init__()
        self.luck = ExitStack()
        self.states = []

    @initialize(seed=st.integers(0, 2**32))
    def begin(self, seed):
        self.luck.enter_context(monkey.fixed_luck(seed))
        self.campaign = scratch_campaign(self.game, demo=True)
        self.player = monkey.Monkey(self.campaign, seed)
        self.player.acted = self.acted
        self.states = [self.campaign.show()]
        self.undone = []

    def acted(self):
        self.states.append(self.campaign.show())
        self.undone.clear()

    @rule()
    def act(self):
        for _ in range(MOVES_A_STEP):
            self.player.play()
            assert self.campaign.show() == self.states[-1], self.player.move

    @precondition(lambda self: len(self.states) > 1)
    @rule()
    def undo(self):
        self.campaign.undo()
        self.undone.append(self.states.pop())
        assert self.campaign.show() == self.states[-1]

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.campaign.redo()
        self.states.append(self.undone.pop())
        assert self.campaign.show() == self.states[-1]

    @invariant()
    def everything_is_somewhere_and_sound(self):
        world = self.campaign.world()
        for item in world.all(Item):
            assert item.holder in (STASH, LOOT) or world.record(item.holder), item
        for owed in world.all(Owed):
            assert all(world.record(id) for id in (owed.who, owed.about) if id), owed
        for record in world.all(Record):
            record.check()

    def teardown(self):
        with self.luck:
            if self.states:
                monkey.draw_everything(self.campaign, records=())
                self.retrace(unarchive(Upload("a.json", export_campaign(self.campaign)), game))

    def retrace(self, copy):
        assert (copy.show(), copy.log()) == (self.campaign.show(), self.campaign.log())
        for _ in self.states[1:]:
            copy.undo()
        assert copy.show() == self.states[0]
        for _ in self.states[1:]:
            copy.redo()
        assert copy.show() == self.states[-1]


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_any_evening_can_be_retraced(title):
    machine = type("Evening", (Evening,), {"game": title.id})
    quick = settings(
        max_examples=3, stateful_step_count=24, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(machine, settings=quick)


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_no_season_loses_work_or_seats_a_stranger(title):
    machine = type("Season", (Season,), {"game": title.id})
    quick = settings(
        max_examples=3, stateful_step_count=25, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(machine, settings=quick)
