"""What barter is reckoned in: tins, each about a day's food, and ten bits to a tin."""

from scrounge.names import counted

BIT = 10
"""In hundredths of a tin."""


def amount(hundredths: int) -> str:
    """1250 is '12 tins 5 bits'. Less than a bit is dropped."""
    whole, bits = divmod(hundredths // BIT, 10)
    return " ".join(counted(count, unit) for count, unit in ((whole, "tin"), (bits, "bit")) if count) or "0 tins"


def tins(value: float) -> str:
    """An item's value, to the nearest bit."""
    return amount(max(round(value * 10), value > 0) * BIT)
