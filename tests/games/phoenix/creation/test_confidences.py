"""Complications, backstories and the GM's notes reach only their audience, on screens, on paper and in files."""

import re

import pytest
from msgspec import json

from scrounge import Upload, scratch_campaign
from scrounge.errors import Forbidden, Objection
from scrounge.games.phoenix.paper.sheet import sheet
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.seats import GM, SCREEN, Seat
from scrounge.kit.views import buttons_in

SPY = """game = "phoenix"
name = "Vera"
origin = "Topsider"
notes = "Raised by the Toll Kings"
complications = ["Social: Secret spy (frequent, major)"]
gear = [{name = "Pistol", damage = "1d6 killing", notes = "Pearl grip"}, {name = "Tracker"}]
"""


@pytest.fixture
def table(phoenix):
    phoenix.do("add", files=[Upload("vera.toml", SPY.encode())])
    return phoenix


def who(table, name="Vera"):
    return table.world().find(Character, name)


def seat(table, name):
    return Seat(role="player", name=name, characters=(who(table, name).id,))


def seen(table, by):
    world, vera = table.world(by), who(table).id
    pages = [table.page(page, by) for page in (("screen",) if by is SCREEN else ("party", vera))]
    known = world.get(Character, vera)
    return json.encode([pages, table.heard(by, 500), known]).decode() + repr(sheet(world, known))


def test_a_complication_is_between_its_player_and_the_gm_until_a_tap_shares_it(table):
    vera, ada = seat(table, "Vera"), seat(table, "Ada")
    assert ["Secret spy" in seen(table, by) for by in (GM, vera, ada, SCREEN)] == [True, True, False, False]
    for shared in (1, 0):
        tap = next(each for each in buttons_in(table.page("sheet", vera)) if each.verb == "share-complication")
        table.do(tap.verb, tap.args, seat=vera)
        assert len(table.world(ada).find(Character, "Vera").profile.complications) == shared
        assert (b"Secret spy" in json.encode(table.page(who(table).id, ada))) == shared


def test_another_player_can_neither_share_nor_reword_it(table):
    with pytest.raises(Forbidden):
        table.do("share-complication", who="Vera", complication="spy", seat=seat(table, "Ada"))
    with pytest.raises(Forbidden):
        table.do("reword", who="Vera", complication="spy", wording="Baker", seat=seat(table, "Ada"))


def test_its_player_rewords_it_in_private_and_at_the_same_points(table):
    vera, before = seat(table, "Vera"), seen(table, seat(table, "Ada"))
    table.do("reword", who="Vera", complication="spy", wording="Double agent", details="For the Kings", seat=vera)
    assert [(each.name, each.points) for each in who(table).profile.complications] == [("Double agent", 15)]
    assert "For the Kings" in seen(table, vera)
    assert seen(table, seat(table, "Ada")) == before
    with pytest.raises(Objection, match="its points"):
        table.do("reword", who="Vera", complication="agent", wording="Anachronism", seat=vera)


def test_private_complications_do_not_make_a_character_look_overspent_to_others(table):
    table.do("set", option="complication_shortfall", value="reduces-points")
    assert b"overspent" not in json.encode(table.page(who(table, "Rook").id, seat(table, "Ada"))).lower()


@pytest.fixture
def secrets(table):
    table.do("edit", what="Vera", field="notes", value="Doomed")
    pistol = table.world().held_by(Item, who(table).id)[0].id
    table.do("look-over", item=pistol, dice=[3, 4, 1])
    table.do("edit", what=pistol, field="condition", value="B7")
    table.do("edit", what=pistol, field="notes", value="Cursed")
    table.do("edit", what="Tracker", field="hidden", value="yes")
    return table


def saved(table, world):
    return table.game.sheets.save(world, who(table))


def test_a_players_file_and_paper_hold_only_what_they_know(secrets):
    theirs = secrets.world().for_player_of(who(secrets))
    for text in (saved(secrets, theirs), repr(sheet(theirs, theirs.get(Character, who(secrets).id)))):
        assert all(word in text for word in ("Secret spy", "Toll Kings", "Pearl grip"))
        assert not any(word in text for word in ("Doomed", "Cursed", "B7", "Tracker", "gm_notes"))


def test_adding_a_players_file_again_destroys_nothing_that_they_did_not_know(secrets):
    def state():
        return who(secrets), secrets.world().all(Item)

    before, text = state(), saved(secrets, secrets.world().for_player_of(who(secrets)))
    secrets.do("add", files=[Upload("vera.toml", text.encode())])
    assert state() == before


def test_a_file_of_everything_brings_the_secrets_along_as_secrets(secrets):
    secrets.do("add", files=[Upload("v.toml", saved(secrets, secrets.world()).replace("Vera", "Twin").encode())])
    twin = who(secrets, "Twin")
    pistol, tracker = secrets.world().held_by(Item, twin.id)
    assert (twin.notes, twin.backstory) == ("Doomed", "Raised by the Toll Kings")
    assert (pistol.notes, pistol.remarks, pistol.condition, pistol.seen) == ("Cursed", "Pearl grip", "B7", (3, 4))
    assert tracker.hidden


def test_taking_waiving_and_buying_off_a_private_complication_are_heard_in_private(table):
    vera, ada = seat(table, "Vera"), seat(table, "Ada")
    before = table.heard(ada, 500)
    table.do("learn", who="Vera", what="Social: Deserter (very frequent, severe)", seat=vera)
    table.do("waive", who="Vera", finding="Social complications")
    table.do("unlearn", who="Vera", what="spy")
    assert table.heard(ada, 500) == before
    assert "gives up Social: Secret spy" in seen(table, vera)


def test_buying_off_a_shared_complication_is_heard_by_all(table):
    table.do("share-complication", who="Vera", complication="spy")
    table.do("unlearn", who="Vera", what="spy")
    assert "gives up Social: Secret spy" in seen(table, seat(table, "Ada"))


def test_a_shortfall_that_costs_points_tells_others_nothing_of_private_complications(samples):
    def played(severity):
        with scratch_campaign("phoenix") as table:
            table.do("set", option="complication_shortfall", value="reduces-points")
            file = Upload("vera.toml", SPY.replace("major", severity).encode())
            table.do("add", files=[samples / "characters/ada.toml", file])
            table.do("award", points=3)
            table.do("improve", who="Vera", what="DEX")
            table.do("origin", who="Vera", origin="Topsider")
            told = [json.encode(table.heard(by, 500)) for by in (seat(table, "Vera"), SCREEN)]
            shown = [seen(table, seat(table, name)) for name in ("Vera", "Ada")]
            return [re.findall(r"[^\"]*(?:points|to spend|leaves)[^\"]*", str(each)) for each in (*told, *shown)]

    assert [one == other for one, other in zip(played("major"), played("minor"), strict=True)] == [False, True] * 2
