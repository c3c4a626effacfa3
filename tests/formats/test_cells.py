import pytest
from hypothesis import given
from hypothesis import strategies as st

from scrounge.formats.cells import guarded, unguarded

FORMULAS = ["=1+1", "+1 damage", "-2 OCV", "@home", "\t=A1"]
DATES_AND_NUMBERS = ["1-3", "1/2", "March 3", "3 Dec", "12:30", "007", "1e5", "50%", "TRUE", "1234567890123456"]


@pytest.mark.parametrize("text", FORMULAS + DATES_AND_NUMBERS)
def test_text_that_a_spreadsheet_would_change_is_guarded(text):
    assert guarded(text) == f"'{text}"


@pytest.mark.parametrize("text", ["Rope", "2d6", "1 to 3", "12", "'Tis a hat", "A4+C1", "Mayor's 3 hats"])
def test_other_text_is_left_alone(text):
    assert guarded(text) == unguarded(text) == text


@given(st.text("'=-+1/ aMy"))
def test_guarding_can_always_be_undone(text):
    assert unguarded(guarded(text)) == text
