"""What a player's phone is told has happened to them."""

from functools import partial

import pytest

from scrounge.campaign.inboxes import Delivered
from scrounge.kit.notices import Notice
from scrounge.kit.records import Character, Item
from scrounge.web.alerts import _alert
from tests.games.wasteland.journeys.roads import play


class Phones:
    def __init__(self, table):
        self.table, self.do = table, table.gm.do
        self.campaign = table.service.table.campaign
        self.phoenix = self.campaign.game.id == "phoenix"
        self.mine, self.other = table.player(0), table.player(1)
        self.who, self.friend = (self.campaign.world().find(Character, it["name"]) for it in table.seats()[:2])
        self._old = {it["key"] for phone in (self.mine, self.other) for it in self._view(phone)["alerts"]}

    def _view(self, phone):
        return phone.data("notes")["alerts"]

    def told(self, phone=None):
        return [it for it in self._view(phone or self.mine)["alerts"] if it["key"] not in self._old]

    def texts(self, phone=None):
        return [it["text"] for it in self.told(phone)]

    def new(self, phone=None):
        return {it["thing"]: it["entry"] for it in self._view(phone or self.mine)["marks"]}


@pytest.fixture
def phones(serve, game, unhurried):
    return Phones(serve(game))


def test_a_gift_is_told_to_its_taker_alone_and_is_new_until_it_is_undone(phones):
    item = next(it for it in phones.campaign.world().held_by(Item, phones.friend.id) if it.count == 1)
    phones.other.do("give", {"item": item.id, "to": phones.who.id})
    (told,) = phones.told()
    assert (told["text"], told["link"]) == (f"You get {item.known_as()}", "gear")
    assert f"from {phones.friend.name}" in told["detail"]
    assert (phones.new()[item.id], phones.texts(phones.other)) == ("Gear", [])
    for _ in range(20):
        phones.do("roll", {"expression": "d6"})
    assert phones.told() == [told]
    phones.mine.do("give", {"item": item.id, "to": phones.friend.id})
    assert item.id not in phones.new() and phones.texts(phones.other) != []
    phones.table.gm.order("undo")
    assert phones.texts(phones.other) == []


def test_wounds_healing_and_ailments_are_told(phones):
    who = phones.who.id
    if phones.phoenix:
        phones.do("hurt", {"who": who, "damage": "10d6"})
        now = phones.campaign.world().get(Character, who)
        assert phones.texts()[0].startswith("You lose ") and f"{now.stun_lost} STUN" in phones.texts()[0]
        phones.do("rest")
    else:
        phones.do("hurt", {"who": who, "amount": "5"})
        assert phones.texts() == [f"You lose 5 hit points, and have {phones.who.hp - 5}"]
        phones.do("heal", {"who": who, "amount": "2"})
    assert any(each.startswith("You regain ") for each in phones.texts())
    phones.do("inflict", {"who": who, "ailment": "disease"})
    assert phones.texts()[0].removeprefix("You are ") in ("infected", "feverish")
    assert not any("disease" in str(it) or "lose" in it["text"] for it in phones.told(phones.other))


def test_what_is_done_in_secret_or_to_a_hidden_thing_is_not_told(phones):
    item = phones.campaign.world().held_by(Item, phones.friend.id)[0]
    phones.do("inflict", {"who": phones.who.id, "ailment": "disease"}, secret=True)
    phones.do("edit", {"what": item.id, "field": "hidden", "value": "yes"})
    phones.do("give", {"item": item.id, "to": phones.who.id})
    phones.do("note", {"text": "The GM's own"})
    phones.do("whisper", {"who": phones.friend.id, "text": "Not for the others"})
    assert (phones.texts(), phones.texts(phones.other)) == ([], ["The GM whispers to you"])
    assert "Not for the others" not in phones.new() and phones.new(phones.other)["Not for the others"] == "Journal"


def test_a_refused_request_and_a_rumour_are_told(serve, unhurried):
    phones = Phones(serve("mutant-future"))
    phones.do("find", {"artifact": "Plasma caster", "to": phones.who.id, "looks": "Humming pipe"})
    assert phones.texts() == ["You get Humming pipe"]
    phones.mine.do("work-out", {"item": "Humming pipe", "who": phones.who.id})
    phones.do("choose", {"option": "Not now"})
    answer = phones.told()[0]
    assert answer["text"] == "The GM has answered your request" and "Not now, says the GM" in answer["detail"]
    assert "Plasma" not in str(phones.told()) and phones.texts(phones.other) == []
    phones.do("ask-around")
    assert "World" in phones.new(phones.other).values()


def test_a_mutation_and_experience_are_told_and_the_numb_hear_of_no_wound(serve, unhurried):
    phones = Phones(serve("mutant-future"))
    who = phones.who.id
    phones.do("xp", {"amount": 10, "to": [who]})
    assert phones.texts()[0].startswith("You earn 1")
    phones.do("mutate", {"who": who, "mutation": "Pain Insensitivity"})
    assert (phones.texts()[0], phones.new()["Pain Insensitivity"]) == ("You mutate: Pain Insensitivity", "Sheet")
    before = phones.texts()
    phones.do("hurt", {"who": who, "amount": "5"})
    assert phones.texts() == before


def test_news_goes_once_it_is_no_longer_so(phones):
    item = next(it for it in phones.campaign.world().held_by(Item, phones.friend.id) if it.count == 1)
    phones.do("give", {"item": item.id, "to": "stash"})
    assert phones.texts() == [f"In the stash: {item.known_as()}"]
    phones.do("give", {"item": item.id, "to": phones.friend.id})
    assert phones.texts() == []
    phones.do("inflict", {"who": phones.who.id, "ailment": "hunger"})
    assert phones.texts() == ["You are weak with hunger"]
    phones.do("relieve", {"who": phones.who.id, "ailment": "hunger"})
    assert phones.texts() == ["You are better: no longer weak with hunger"]


def set_crank(condition, scene):
    scene.change(scene.find(Item, "Crank"), condition=condition)
    scene.say("It is worked on.")


def test_a_player_is_told_when_their_gear_wears_or_is_mended(serve, unhurried):
    phones = Phones(serve("phoenix"))
    phones.do("make-item", {"name": "Crank", "kind": "tool", "to": phones.who.id, "condition": "B2"})
    # B4 works on 11 or less, which is 135 falls in 216, and B1 on 14 or less, which is 196.
    for condition, told in (("B4", "worse: jams on 38%"), ("B1", "better: jams on 9.3%")):
        play(phones.campaign, partial(set_crank, condition))
        phones.do("roll", {"expression": "d6"})  # The table has not yet heard of a change made behind its back.
        assert phones.texts() == [f"Crank is {told} of uses", "You get Crank"]
    assert phones.texts(phones.other) == []


@pytest.mark.parametrize(("why", "shown"), [("To the stash: Rope.", False), ("Ada puts Rope in the stash.", True)])
def test_news_does_not_say_itself_twice(phoenix, why, shown):
    news = Delivered(1, Notice(text="In the stash: Rope", page="gear"), why, False, 0)
    assert _alert(phoenix.world(), news).detail == why * shown


@pytest.mark.parametrize(("face", "in_vain"), [(6, True), (2, False)])
def test_a_player_is_told_once_that_their_repair_came_to_nothing(serve, unhurried, face, in_vain):
    phones = Phones(serve("phoenix"))
    phones.do("make-item", {"name": "Crank", "kind": "tool", "to": phones.who.id, "condition": "B4"})
    phones.campaign.do("downtime", jobs=[f"{phones.who.name} repair crank 2"], dice=[face] * 3)
    phones.do("roll", {"expression": "d6"})
    told = [each for each in phones.texts() if each.startswith("Nothing came of it")]
    assert ["Crank" in each for each in told] == [True] * in_vain
    assert not [each for each in phones.texts(phones.other) if "Nothing came" in each]
