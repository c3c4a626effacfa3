"""Real dice are asked for by name, from whoever rolls them."""

import pytest

from scrounge import scratch_campaign
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.rollers import Roller
from scrounge.campaign.waitlist import Begun
from scrounge.dice.source import TableDice
from scrounge.kit.commands import Action
from scrounge.kit.forms import fields_of, is_file
from scrounge.kit.seats import GM
from tests import monkey


def asks_for_dice(command):
    return issubclass(command, Action) and not command.invents and not any(map(is_file, fields_of(command)))


def test_no_command_makes_an_open_roll_without_a_name(monkeypatch):
    unnamed, rolled, kept = set(), set(), TableDice._kept

    def watched(dice, roll):
        command = player and campaign.game.commands.get(player.move[1])
        if command and asks_for_dice(command) and not dice.secret:
            (rolled if roll.name else unnamed).add(player.move.verb)
        return kept(dice, roll)

    player = None
    with monkey.fixed_luck(1), scratch_campaign("phoenix", demo=True) as campaign:
        monkeypatch.setattr(TableDice, "_kept", watched)
        player = monkey.Monkey(campaign, 1, wildness=0)
        for verb in ("skill", "maintain", "search", "salvage", "ammo", "find-ammo", "look-over"):
            player.insist_on(verb, until=lambda verb=verb: verb in rolled)
        for verb, command in [*campaign.game.commands.items()] * 3:
            if asks_for_dice(command) and command.open_to != "owed":
                player._first_to_run(player.filled(GM, verb) for _ in range(8))
        # It rolls only for some conditions, which the monkey may not hit on.
        bow = monkey.Move(GM, "add-item", {"name": "Pulley hunting bow", "condition": "hidden"})
        assert player._first_to_run([bow] * 20)
        for _ in range(150):
            player.play()
    assert unnamed == set()
    assert rolled >= {"skill", "maintain", "ammo", "search", "salvage", "look-over", "find-ammo", "add-item"}


@pytest.fixture
def asked(evening):
    """Plays an action with real dice that all show 3, and gives each roll with the seat that was asked for it."""
    seats = {"ada": evening.seat("Ada"), "rook": evening.seat("Rook"), "gm": GM}
    dice = RealDice(evening.campaign, {id: Roller(seat, True) for id, seat in seats.items()})

    def play(seat, verb, **fields):
        dice.begin(Begun(verb=verb, fields=fields, seat=seats[seat], owner=seat, real=True))
        rolls = []
        while waiting := next(iter(evening.campaign.waitlist.all()), None):
            rolls.append((waiting.asked, str(waiting.wanted)))
            faces = [min(3, waiting.wanted.sides)] * waiting.wanted.number
            dice.answer(waiting.id, faces, waiting.asked, seats[waiting.asked])
        return rolls

    return play


def test_a_helper_rolls_their_own_dice(asked):
    rolls = asked("gm", "search", who="Rook", hours=4, helpers=["Ada"])
    assert rolls[:2] == [("ada", "3d6 to help scrounge"), ("rook", "3d6 to scrounge")]
    assert {seat for seat, _ in rolls[2:]} == {"rook"}


def test_the_third_die_of_a_look_is_the_gms(evening, asked):
    evening.do("make-item", name="Saw", kind="tool", to="Rook", condition="pristine")
    assert asked("gm", "look-over", item="Saw") == [
        ("rook", "2d6 for a look at Saw"),
        ("gm", "d6 for the hidden part of a condition"),
    ]


@pytest.mark.parametrize("truth", ["A4", "B2", "C1", "D"])
@pytest.mark.parametrize(("verb", "roll"), [("use", "3d6 for Saw to work"), ("maintain", "3d6 to maintain Saw")])
def test_what_is_asked_for_does_not_tell_a_hidden_condition(evening, asked, truth, verb, roll):
    evening.do("make-item", name="Saw", kind="tool", to="Rook", condition="hidden")
    evening.do("edit", what="Saw", field="condition", value=truth)
    assert asked("rook", verb, item="Saw") == [("rook", roll)]


def test_a_burst_asks_for_each_roll_by_name_and_a_foes_of_the_gm(evening, asked):
    evening.do("quick-foe", name="Thug", dcv=7, body=8, stun=50, con=30)
    evening.do("start-fight")
    evening.do("next")
    assert asked("rook", "attack", who="Rook", target=["Thug"], with_="rifle", burst=True) == [
        ("rook", "3d6 for Old assault rifle to work"),
        ("rook", "3d6 for the ammunition of Old assault rifle"),
        ("rook", "3d6 to hit"),
        ("rook", "2d6 damage"),
        ("rook", "d3 for the STUN multiplier"),
        ("gm", "3d6 for DEX, to stay up"),
    ]
