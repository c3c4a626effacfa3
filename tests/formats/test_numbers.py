from fractions import Fraction

import pytest

from scrounge.errors import Refusal
from scrounge.formats.numbers import read_number

FRACTIONS = {"1.5": "3/2", "1,5": "3/2", "0,250": "1/4", "1.250": "5/4", "1,1250": "9/8", "1234,500": "2469/2"}
GROUPED = {"1 200": 1200, "1.200,5": "2401/2", "1,200.5": "2401/2", "1,250,000": 1_250_000, "−2": -2}


@pytest.mark.parametrize(("text", "number"), (FRACTIONS | GROUPED).items())
def test_numbers_are_read_as_people_write_them(text, number):
    assert read_number(text) == Fraction(number)


@pytest.mark.parametrize(
    ("text", "manner", "query"),
    [
        ("1,250", {}, "could be 1250 or 1.25. Write 1250 or 1,25."),
        ("1,125", {}, "could be 1125 or 1.125. Write 1125 or 1,1250."),
        ("1.200", {"semicolons": True}, "could be 1200 or 1.2. Write 1200 or 1.2."),
        ("2.000", {"places": 0}, "could be 2000 or 2. Write 2000 or 2."),
    ],
)
def test_a_number_that_could_be_read_two_ways_is_queried_with_both(text, manner, query):
    with pytest.raises(Refusal) as refused:
        read_number(text, **manner)
    assert refused.value.message == f"'{text}' {query}"


def test_where_only_a_whole_number_fits_a_comma_starts_the_thousands():
    assert read_number("1,250", places=0) == read_number("1.250", places=0, semicolons=True) == 1250


@pytest.mark.parametrize("text", ["0,250", "1,5", "1.250"])
def test_where_only_a_whole_number_fits_a_fraction_is_refused(text):
    with pytest.raises(Refusal, match="not a whole number"):
        read_number(text, places=0)
