"""Each roll is asked for in turn, by name, from whoever rolls it, and faces once given stand."""

from typing import Annotated

import pytest

from scrounge import Objection, Passed, Refusal, Seat, new_campaign, open_campaign
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.rollers import Roller
from scrounge.campaign.waitlist import Begun
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character
from scrounge.kit.seats import GM


class Shoot(Action, frozen=True, kw_only=True):
    """A secret die, a roll to hit, and after 11 or less its damage and the target's save."""

    verb = "shoot"
    page = "fight"
    open_to = "players"

    who: Annotated[str, Ask(pick=Character, own=True)]
    target: Annotated[str, Ask(pick=Character)]

    def apply(self, scene):
        wind, target = scene.secret_dice.die(1000), scene.get(Character, self.target)
        scene.whisper(f"Wind {wind}.")
        if scene.dice.named("to hit").total(3, 6) > 11:
            scene.say("Miss.")
            return
        damage = scene.dice.named("damage").faces(2, 6)
        save = scene.dice.named("to save", by=target.id).die(20)
        scene.say(f"Hit for {sum(damage)}, save {save}.")


class Club:
    """Ada's player and Rook's, and the GM."""

    def __init__(self, campaign, real=("ada", "rook", "gm")):
        self.campaign, world = campaign, campaign.world()
        self.seats = {
            it: Seat(role="player", name=it, characters=(world.find(Character, it).id,)) for it in ("ada", "rook")
        }
        self.seats["gm"] = GM
        self.real = real
        self.dice = RealDice(campaign, {id: Roller(seat, id in real) for id, seat in self.seats.items()})

    def shoot(self, by, who, target, **manner):
        fields = {"who": who, "target": target}
        return self.dice.begin(
            Begun(verb="shoot", fields=fields, seat=self.seats[by], owner=by, real=by in self.real, **manner)
        )

    def sees(self, by):
        world = self.campaign.world(self.seats[by])
        return [asked for each in self.campaign.waitlist.all() if (asked := self.dice.asked(each, by, world))]

    def give(self, by, answer):
        return self.dice.answer(self.campaign.waitlist.all()[0].id, answer, by, self.seats[by])


@pytest.fixture
def club(phoenix, monkeypatch):
    monkeypatch.setitem(phoenix.game.commands.listed, "shoot", Shoot)
    phoenix.do("quick-foe", name="Bandit")
    return Club(phoenix)


def test_each_roll_is_asked_of_its_roller_and_the_whole_is_one_entry(club):
    entries = len(club.campaign.log())
    assert club.shoot("ada", "ada", "rook").waiting.roll == "3d6 to hit"
    assert club.give("ada", [1, 2, 3]).waiting.roll == "2d6 damage"
    waiting = club.give("ada", [6, 5]).waiting
    assert (waiting.yours, waiting.of, waiting.roll) == (False, "rook", "")
    assert [(it.roll, it.who, it.earlier) for it in club.sees("rook")] == [("d20 to save", "Rook Ibáñez", [])]
    assert len(club.campaign.log()) == entries
    assert club.give("rook", [17]).text == "Hit for 11, save 17."
    (entry,) = club.campaign.log()[entries:]
    assert (entry.by, [list(faces) for _, faces in entry.real]) == ("ada", [[1, 2, 3], [6, 5], [17]])
    assert club.sees("gm") == []


def test_a_miss_stands_and_nothing_more_is_asked(club):
    club.shoot("ada", "ada", "bandit")
    assert club.give("ada", [6, 6, 6]).text == "Miss."


def test_a_player_cannot_walk_away_from_a_roll_and_no_turn_passes_over_it(club):
    club.campaign.do("start-fight")
    club.shoot("ada", "ada", "bandit")
    with pytest.raises(Refusal, match="Finish it first"):
        club.shoot("ada", "ada", "bandit")
    with pytest.raises(Objection, match="waits for dice"):
        club.campaign.do("next")


def test_secret_dice_are_fixed_at_the_start_and_a_player_never_waits_for_them(club):
    club.shoot("ada", "ada", "bandit")
    ((wind,),) = (roll.faces for roll in club.campaign.waitlist.all()[0].begun.rolls)
    club.give("ada", 18)
    assert club.campaign.log()[-1].lines[0].gm == f"Wind {wind}."


def test_a_total_will_do_only_where_no_face_matters(club):
    club.shoot("ada", "ada", "bandit")
    for total in (2, 19):
        with pytest.raises(Refusal, match="from 3 to 18"):
            club.give("ada", total)
    assert club.give("ada", 9).waiting.earlier == ["3d6 to hit: 9"]
    with pytest.raises(Refusal, match="Each face matters"):
        club.give("ada", 7)
    with pytest.raises(Refusal, match="no face 7"):
        club.give("ada", [7, 1])


def test_a_foes_roll_is_the_gms_and_others_see_nothing_of_it(club):
    club.shoot("ada", "ada", "bandit")
    club.give("ada", 9)
    club.give("ada", [1, 1])
    assert [(it.of, it.roll) for it in club.sees("ada")] == [("the GM", "")]
    assert club.sees("rook") == []
    with pytest.raises(Passed):
        club.give("ada", [20])
    assert club.give("gm", [4]).lines[-1].text == "Hit for 2, save 4."


def test_only_those_with_real_dice_are_asked(club):
    club = Club(club.campaign, real=("rook",))
    fields = {"who": "bandit", "target": "rook"}
    outcome = club.dice.begin(Begun(verb="shoot", fields=fields, seat=GM, owner="gm"), [500, 1, 1, 1])
    assert (outcome.waiting.of, outcome.waiting.roll) == ("rook", "d20 to save")


def test_what_the_gm_does_in_secret_is_never_asked_of_a_player(club):
    club.shoot("gm", "ada", "rook", secret=True)
    for answer in ([500], 3, [1, 1]):
        club.give("gm", answer)
        assert club.sees("ada") == club.sees("rook") == []


def test_the_gm_takes_over_from_a_quiet_phone(club):
    club.shoot("ada", "ada", "bandit")
    assert club.give("gm", [6, 6, 6]).lines[-1].text == "Miss."


def test_one_roll_or_all_the_rest_can_be_left_to_scrounge(club):
    club.shoot("ada", "ada", "rook")
    club.give("ada", 3)
    assert club.give("ada", "the rest").waiting.of == "rook"
    club.give("rook", "this one")
    assert [len(faces) for _, faces in club.campaign.log()[-1].real] == [1]


def test_an_answer_to_a_roll_that_has_been_made_is_refused(club):
    first = club.shoot("ada", "ada", "bandit").waiting.id
    club.give("gm", 5)
    with pytest.raises(Passed):
        club.dice.answer(first, [6, 6], "ada", club.seats["ada"])


def test_an_action_that_is_overtaken_is_called_off_with_its_faces_in_the_log(club):
    club.shoot("ada", "ada", "bandit")
    club.campaign.do("remove", what="Bandit")
    assert "Shoot does not happen" in club.give("ada", [1, 2, 3]).text
    assert club.campaign.log()[-1].gist.endswith("3d6 to hit: 1 + 2 + 3 = 6.")
    assert club.sees("gm") == []


def test_a_players_typed_faces_are_never_a_foes(club):
    told = club.campaign.do("shoot", who="ada", target="bandit", dice=[1, 1, 1, 2, 2, 20], seat=club.seats["ada"]).text
    assert told.endswith("no roll could use: 20.")


def test_a_waiting_roll_outlasts_closing_the_campaign(club, samples, tmp_path):
    with new_campaign(tmp_path / "c.scrounge", "phoenix") as campaign:
        campaign.do("add", files=[samples / "characters/ada.toml", samples / "characters/rook.toml"])
        (club := Club(campaign)).shoot("ada", "ada", "rook")
        club.give("ada", 4)
    with open_campaign(tmp_path / "c.scrounge") as campaign:
        assert [it.roll for it in Club(campaign).sees("ada")] == ["2d6 damage"]
