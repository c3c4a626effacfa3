from threading import Event

import pytest
from playwright.sync_api import expect

from scrounge import new_campaign
from scrounge.errors import Ambiguous
from scrounge.games.wasteland.land.earth import survey
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.region.records import Hex

CHOICES = ("Salem, Oregon", "Salem, <b>Massachusetts</b>")


@pytest.fixture
def reading(monkeypatch):
    """Stands in for the maps of the Earth, and stops half way until it is set."""
    finish = Event()

    def surveyed(wanted, progress):
        if wanted.town not in CHOICES:
            raise Ambiguous("'Salem' could be 2 towns.", field="town", choices=CHOICES)
        while not finish.wait(0.02):
            progress(3, 6)
        hexes = dict.fromkeys(Grid(wanted.columns, wanted.rows).ids, Hex(terrain="forest"))
        return survey.Survey("Salem", wanted.town, 45, hexes)

    monkeypatch.setattr(survey, "_surveyed", surveyed)
    monkeypatch.setattr(survey, "_latest", {})
    yield finish
    finish.set()


@pytest.fixture
def empty(serve, tmp_path):
    new_campaign(tmp_path / "new.scrounge", "phoenix").close()
    return serve(path=tmp_path / "new.scrounge")


def regions_made(table):
    return sum(entry.verb == "region" for entry in table.service.table.campaign.log())


def test_a_gm_taps_their_town_and_the_table_plays_on_meanwhile(devices, empty, reading):
    gm = devices.laptop(empty)
    gm.get_by_label("Your town").fill("Salem")
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("button", name=CHOICES[1])).to_be_visible()
    gm.get_by_role("button", name=CHOICES[0]).click()
    expect(gm.get_by_role("progressbar")).to_have_attribute("value", "3")
    empty.gm.do("roll", {"expression": "3d6"})
    reading.set()
    expect(gm.get_by_text("The Salem country is ready")).to_be_visible()


def test_replacing_a_region_asks_first(devices, empty):
    empty.gm.do("region", {"columns": 8, "rows": 8})
    gm = devices.laptop(empty)
    gm.get_by_role("link", name="Look at the map").click()
    gm.get_by_text("Another region").click()
    gm.get_by_role("button", name="Invent the land").click()
    expect(gm.get_by_text("Undo brings it all back")).to_be_visible()
    assert regions_made(empty) == 1
    gm.get_by_role("button", name="Go ahead anyway").click()
    expect(gm.locator("#slip")).to_contain_text("The party sets out")
    assert regions_made(empty) == 2
