"""What barter is reckoned in: tins, each about a day's food, and ten bits to a tin."""

from scrounge.names import counted

BIT = 10
"""In hundredths of a tin."""


def amount(hundredths: int) -> str:
    """1230 is '12 tins 3 bits', and 1250 is '12½ tins'. Less than a bit is dropped."""
    whole, bits = divmod(hundredths // BIT, 10)
    if whole and bits == 5:
        return f"{whole:,}½ tins"
    return " ".join(counted(count, unit) for count, unit in ((whole, "tin"), (bits, "bit")) if count) or "0 tins"


def tins(value: float) -> str:
    """An item's value, to the nearest bit."""
    return amount(max(round(value * 10), value > 0) * BIT)
