from functools import cache

import pytest

from scrounge import Refusal
from scrounge.games.wasteland.land.earth import lookup
from scrounge.games.wasteland.land.earth.gazetteer import Gazetteer
from scrounge.games.wasteland.land.earth.survey import towns_folder


@pytest.fixture(scope="module")
def look_up():
    """Each first letter is indexed once, so the cases keep to a few."""
    gazetteer = Gazetteer(towns_folder())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lookup, "_index", cache(lookup._index))
        yield lambda typed: lookup.look_up(typed, gazetteer)


def refused(look_up, typed):
    with pytest.raises(Refusal) as caught:
        look_up(typed)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Duluth", "Duluth, Minnesota"),
        ("DULUTH ga", "Duluth, Georgia"),
        ("Portland", "Portland, Oregon"),
        ("Portland, Maine", "Portland, Maine"),
        ("portland me", "Portland, Maine"),
        ("Portland, ME 04101, USA", "Portland, Maine"),
        ("Paris, France", "Paris, France"),
        ("Paris (Texas)", "Paris, Texas"),
        ("Perth, Scotland", "Perth, Scotland"),
        ("Prague, Czech Republic", "Prague, Czechia"),
        ("Praha", "Prague, Czechia"),
        ("sao paulo", "São Paulo, Brazil"),
        ("St. Louis", "St. Louis, Missouri"),
        ("saint louis mo", "St. Louis, Missouri"),
        ("st johns, canada", "St. John's, Newfoundland and Labrador"),
        ("Sydney NS", "Sydney, Nova Scotia"),
        ("Москва", "Moscow, Russia"),
        ("46.78, -92.1", "46.78°N 92.10°W, near Duluth, Minnesota"),
        ("46.78 N 92.1 W", "46.78°N 92.10°W, near Duluth, Minnesota"),
        ("90, 0", "90.00°N 0.00°E"),
    ],
)
def test_a_town_is_typed_as_people_do(look_up, typed, meant):
    assert look_up(typed)[1] == meant


@pytest.mark.parametrize("typed", ["Springfield", "Saint-Louis, France"])
def test_each_choice_among_namesakes_finds_a_town_of_its_own(look_up, typed):
    choices = refused(look_up, typed).choices
    found = [look_up(choice) for choice in choices]
    assert len(choices) > 1 and [name for _, name in found] == list(choices)
    assert len({town.latitude for town, _ in found}) == len(choices)


def test_the_largest_namesakes_come_first(look_up):
    message = refused(look_up, "Springfield").message
    assert "Did you mean Springfield, Missouri; or Springfield, Massachusetts; or Springfield, Illinois;" in message


@pytest.mark.parametrize(
    ("typed", "first"),
    [("Dulth", "Duluth, Minnesota"), ("Portland, Main", "Portland, Maine"), ("Duluth, Texas", "Duluth, Minnesota")],
)
def test_a_slip_gets_the_nearest_choices(look_up, typed, first):
    assert refused(look_up, typed).choices[0] == first


@pytest.mark.parametrize("typed", ["Dxqzzyq", "d" * 900, "(", "\0", ",,,"])
def test_nonsense_is_told_what_else_to_try(look_up, typed):
    refusal = refused(look_up, typed)
    assert "latitude and longitude" in refusal.message and not refusal.choices and len(refusal.message) < 200


def test_a_latitude_past_the_pole_is_refused(look_up):
    assert "latitude comes first" in refused(look_up, "-92.1, 46.78").message
