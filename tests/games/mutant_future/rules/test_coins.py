import pytest

from scrounge.errors import Refusal
from scrounge.games.mutant_future.rules.coins import read_money


@pytest.mark.parametrize(
    ("typed", "copper"),
    [("0,250", 25), ("1,5 gp", 150), ("1,250 gp", 125_000), ("1 gp,5 sp", 150), ("1.250,5", 125_050)],
)
def test_money_may_have_a_decimal_comma(typed, copper):
    assert read_money(typed) == copper


def test_money_with_two_readings_is_queried():
    with pytest.raises(Refusal, match=r"could be 1250 or 1\.25"):
        read_money("1.250 gp")
