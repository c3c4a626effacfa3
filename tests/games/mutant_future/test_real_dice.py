"""Real dice are asked for by name, from the right person, and are no way to roll again."""

from unittest.mock import patch

import pytest

from scrounge import Refusal, Seat, scratch_campaign
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.rollers import Roller
from scrounge.campaign.waitlist import Begun
from scrounge.dice.source import TableDice
from scrounge.kit.seats import GM
from tests import monkey


class Table:
    """The GM and one player, both with real dice."""

    def __init__(self, campaign, seat):
        self.campaign, self.seats = campaign, {"gm": GM, "pat": seat}
        self.dice = RealDice(campaign, {id: Roller(each, True) for id, each in self.seats.items()})

    def begin(self, by, verb, draft="", **fields):
        return self.dice.begin(Begun(verb=verb, fields=fields, seat=self.seats[by], owner=by, real=True, draft=draft))

    def give(self, *answers):
        """Gives who was asked for each, and for what."""
        asked = []
        for answer in answers:
            (waiting,) = self.campaign.waitlist.all()
            asked.append(f"{waiting.asked}: {waiting.wanted}")
            self.dice.answer(waiting.id, answer, waiting.asked, self.seats[waiting.asked])
        return asked


@pytest.fixture
def table(wastes):
    return Table(wastes.campaign, wastes.seat("bramble"))


@pytest.fixture
def building(mutant_future):
    table = Table(mutant_future, Seat(role="player", name="Pat"))
    id = Drafts(mutant_future).start("pat").id
    table.step = lambda verb, **fields: table.begin("pat", f"draft.{verb}", id, **fields)
    table.draft = lambda: Drafts(mutant_future).world(id).record("draft")
    table.step("roll")
    return table


def test_the_builder_asks_for_each_ability_in_turn_and_they_stand(building):
    assert building.give(3, 4) == ["pat: 3d6 for STR", "pat: 3d6 for DEX"]
    for verb in ("roll", "start-over"):
        with pytest.raises(Refusal):
            building.step(verb)
    rest = ["pat: 3d6 for CON", "pat: 3d6 for INT", "pat: 3d6 for WIL", "pat: 3d6 for CHA", "pat: 3d8 for gold"]
    assert building.give(5, 6, [1, 2, 4], 8, 9) == rest
    building.step("start-over")
    with pytest.raises(Refusal, match="they stand"):
        building.step("roll")
    assert building.draft().scores == (3, 4, 5, 6, 7, 8)


def test_own_hit_points_and_mutations_are_asked_for_once(building):
    building.give(*[10] * 7)
    building.step("race", race="mutant-animal")
    building.step("roll-hit-points")
    assert building.give(6, 33) == ["pat: d6 for the natural weapon", "pat: 10d6 for hit points"]
    building.step("roll-mutations")
    assert building.give(1, 1, 14, 14)[1:3] == [
        "pat: d4 for how many mental mutations",
        "pat: d100 on Physical mutations",
    ]
    for verb in ("roll-hit-points", "roll-mutations"):
        with pytest.raises(Refusal):
            building.step(verb)
    (body,), mutations = building.draft().own_bodies, building.draft().own_mutations["mutant-animal"]
    assert (body.natural_weapon, body.hp, [it.id for it in mutations]) == (
        "1d8",
        33,
        ["echolocation", "combat-empathy"],
    )


@pytest.mark.parametrize("answer", ["this one", "the rest"])
@pytest.mark.parametrize("verb", ["roll-hit-points", "roll-mutations"])
def test_leaving_own_dice_to_scrounge_rolls_nothing_again(building, verb, answer):
    building.give(*[10] * 7)
    building.step("race", race="mutant-animal")
    before = building.draft()
    building.step(verb)
    building.give(answer)
    assert (building.draft(), building.campaign.waitlist.all()) == (before, [])


def test_a_player_rolls_their_own_level_and_mutation_and_the_gm_what_is_secret(table):
    table.begin("gm", "xp", amount=6_000, to=["bramble"])
    assert table.give(1) == ["pat: d100 on Level bonus"]
    table.begin("gm", "mutate", who="bramble", mutation="Natural Armor")
    assert table.give(4) == ["pat: d6 for the form of Natural Armor"]
    table.begin("gm", "reaction", who="bramble")
    assert table.give(7) == ["gm: 2d6 for the reaction"]


def test_nobody_is_asked_for_the_dice_that_make_up_a_stranger(table):
    assert not table.begin("gm", "generate").waiting
    table.begin("gm", "hire", who="bramble")
    assert table.give(2) == ["pat: 2d6 for the answer"]
    assert not table.campaign.waitlist.all()


class Listening(monkey.Monkey):
    """It notes each roll that real dice could be asked for, and that has no name."""

    def make(self, move):
        asks = not getattr(self.campaign.game.commands[move.verb], "invents", True) and move.verb != "add"
        roll, pick, picking = TableDice.roll, TableDice.pick, []

        def noted(dice, count, sides, *, summed):
            if asks and not (dice.name or picking) and sides <= 1_000:
                self.unnamed.add(f"{move.verb}: {count}d{sides}")
            return roll(dice, count, sides, summed=summed)

        def picked(dice, among):
            picking.append(among)
            try:
                return pick(dice, among)
            finally:
                picking.pop()

        with patch.object(TableDice, "roll", noted), patch.object(TableDice, "pick", picked):
            super().make(move)


def test_no_roll_of_any_command_is_unnamed():
    with monkey.fixed_luck(1), scratch_campaign("mutant-future", demo=True) as campaign:
        player = Listening(campaign, 1, wildness=0)
        player.unnamed = set()
        for verb in ("mutate", "hoard", "find", "hire", "xp", "draft.roll", "attack"):
            assert player.insist_on(verb), verb
        for turn in range(250):
            player.play()
            player.try_the_untried()
            if turn == 150:
                player.pick_a_fight()
    assert player.unnamed == set()


def test_a_foes_hit_points_are_asked_for_by_its_name(table):
    table.begin("gm", "foe", foe="ditch scavenger", count="1")
    assert table.give([3]) == ["gm: d8 for the hit points of Ditch scavenger"]
