import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scrounge.dice.source import QuickDice
from scrounge.games.wasteland.people.worn_names import heart_of, is_crude, wear_down, worn_forms


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Duluth", "Dooth"),
        ("Grand Rapids", "Grandra"),
        ("Edinburgh", "Edinbra"),
        ("Knoxville", "Knoxvul"),
        ("San Francisco", "Cisco"),
        ("Reykjavík", "Reyvík"),
    ],
)
def test_a_name_wears_down(old, new):
    assert new in worn_forms(old) == worn_forms(unicodedata.normalize("NFD", old))


@pytest.mark.parametrize("old", ["Москва", "東京", "القاهرة", "", "1770", "(", "Ely"])
def test_what_cannot_be_worn_is_left_alone(old):
    assert wear_down(old, frozenset(), QuickDice(1)) == ""


def test_a_name_that_is_taken_is_not_given_again():
    assert wear_down("Duluth", frozenset({"dooth"}), QuickDice(1)) == ""


def test_the_heart_of_a_name():
    assert [heart_of(each) for each in ("West Saint Paul (historical)", "Lake City")] == ["Paul", "Lake City"]


@pytest.mark.parametrize(("old", "barred"), [("Virginia", "Virgin"), ("Penistone", "Penis"), ("Titusville", "Titus")])
def test_nothing_crude_comes_of_a_decent_name(old, barred):
    assert barred not in worn_forms(old)


def test_crudeness_goes_by_sound_and_ignores_accents():
    assert all(map(is_crude, ["Phuck", "Shyt", "Kunt", "Mérde", "Bass"]))
    assert not any(map(is_crude, ["Dooth", "Hermantun", "Chigo", "Nipeg"]))


@given(st.text("aeioubcdfghklmnprstéøłİßж東\u0301'( -1", max_size=20))
def test_any_text_gives_only_decent_words(old):
    assert all(4 <= len(each) <= 10 and not is_crude(each) for each in worn_forms(old))
