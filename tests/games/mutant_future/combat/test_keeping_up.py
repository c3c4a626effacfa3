"""Possession and turned damage, once the table has moved on from the round in which they began."""

import pytest

from scrounge.dice.source import TableDice
from scrounge.errors import Objection
from scrounge.games.mutant_future.combat.commands.flow import EndFight
from scrounge.games.mutant_future.combat.tracker.standing import standing
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.world.journeys import Travellers
from scrounge.games.wasteland.exploring.faced import faced
from scrounge.kit.seats import GM, SCREEN
from scrounge.kit.views import buttons_in
from tests.games.mutant_future.combat.words import at_one, special, used
from tests.games.wasteland.exploring import clinic


@pytest.fixture
def possessed(bare):
    bare.mutate("Bramble", "Trick", at_one(special("possess"), lasts="while kept up"))
    bare.start(6, 1)
    bare.began = bare.use("Bramble", "Trick", on="Rat")
    return bare


@pytest.mark.parametrize(("verb", "fields"), [("wrap-up", {}), ("clear-foes", {"who": "Rat"})])
def test_a_possessor_whose_host_is_left_behind_goes_back_to_their_body(possessed, verb, fields):
    possessed.do("end-fight")
    possessed.do(verb, fields)
    possessed.idle(1)
    assert (possessed["Bramble"].status, possessed["Bramble"].hp, possessed["Bramble"].effects) == ("active", 47, ())


def test_the_table_sees_whom_one_of_the_party_has_possessed(possessed):
    world = possessed.campaign.world(SCREEN)
    badges = standing(world, world.find(Character, "Rat")).statuses
    assert [each.text for each in badges] == ["possessed by Bramble"]
    assert "Rat: controlled" in possessed.began.headline


def test_a_friend_is_stopped_from_striking_the_host(possessed):
    possessed.do("generate", seed=1)
    friend = next(each for each in possessed.campaign.world().party(Character) if each.name != "Bramble")
    possessed.do("end-fight")
    with pytest.raises(Objection, match="Bramble is in Rat's body, and dies if it does"):
        possessed.attack(friend.name, "Rat")


def test_a_fight_is_decided_when_its_last_foe_is_in_the_partys_power(bare):
    control = {"kind": "status", "status": "controlled"}
    bare.mutate("Bramble", "Trick", at_one(control, lasts="1 turn"))
    bare.start(6, 1)

    def first_choice():
        return [each.verb for each in buttons_in(bare.campaign.page("fight", GM).blocks) if each.primary]

    assert "end-fight" not in first_choice()
    bare.use("Bramble", "Trick", on="Rat")
    assert "end-fight" in first_choice()


def test_a_possessor_is_not_said_to_have_gone_down(possessed):
    with possessed.campaign.writing():
        scene = possessed.campaign.scene(possessed.campaign.world(), TableDice())
        EndFight().apply(scene)
    (outcome,) = [each for each in scene.lines if each.event == "fought"]
    assert not outcome.about


@pytest.fixture
def turning(bare):
    bare.mutate("Bramble", "Turning", used(special("turn_damage", "3d6"), lasts="while kept up"))
    bare.use("Bramble", "Turning", 2, 2, 2)
    return bare


@pytest.mark.parametrize(("rounds", "lasts"), [(59, True), (60, False)])
def test_nobody_stands_still_for_ten_minutes(turning, rounds, lasts):
    turning.idle(rounds)
    assert turning["Bramble"].has("turning") == lasts


def test_turning_damage_ends_with_a_step(turning, ground):
    assert turning["Bramble"].has("turning")
    ground.walk("Bramble", 1)
    assert not turning["Bramble"].has("turning")


def test_one_who_turns_damage_is_not_dragged_along_the_road(turning):
    def pace():
        return Travellers().walker(turning.campaign.world(), turning["Bramble"])[0]

    planned = pace()
    turning.do("let-go", who="Bramble")
    assert planned == pace() > 0


@pytest.mark.parametrize(("verb", "field"), [("attack", "with_"), ("use-mutation", "mutation")])
def test_a_friend_is_stopped_from_aiming_an_area_at_the_hosts_ground(possessed, ground, verb, field):
    possessed.do("generate", seed=1)
    friend = next(each.name for each in possessed.campaign.world().party(Character) if each.name != "Bramble")
    blast = at_one({"kind": "damage", "dice": "1"}, range=100, area={"shape": "radius", "size": 10}) | {"on": "area"}
    possessed.mutate(friend, "Blast", blast)
    possessed.do("end-fight")
    ground.place(friend, 2)
    ground.place("Rat", 10)
    with pytest.raises(Objection, match="Bramble is in Rat's body, and dies if it does"):
        possessed.do(verb, {"who": friend, field: "Blast", "at": "11,10"})
    possessed.do(verb, {"who": friend, field: "Blast", "at": "15,10"})
    assert possessed["Rat"].hp == 30


def test_a_ruins_card_says_that_a_possessed_foe_is_beaten(table):
    table.mutate("Bramble", "Trick", at_one(special("possess"), lasts="while kept up", range=100))
    clinic.explored(table.campaign, "Hall", Hall={"inhabitants": clinic.rats(table.campaign, 1)})
    table.do("fight-them")
    table.use("Bramble", "Trick", on="Cable rat", anyway=True)
    table.do("end-fight")
    assert [next(faced(table.campaign.world(seat))).manner for seat in (GM, SCREEN)] == ["It is beaten"] * 2
