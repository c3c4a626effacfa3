"""Money. It is counted in copper, so that sums are exact, and shown in the fewest coins."""

import re

from scrounge.errors import Refusal
from scrounge.formats.numbers import read_number

COINS = {"gp": 100, "sp": 10, "cp": 1}
MOST_GP = 1_000_000_000

_AMOUNT = re.compile(r"([.,]?[0-9]{1,30}+(?:[.,][0-9]{1,30}+){0,6})\s*(gp|sp|cp|g|s|c|$)[\s,+]*(?:and\s*)?")


def copper(gp: float) -> int:
    return round(gp * COINS["gp"])


def in_coins(amount: int) -> dict[str, int]:
    counts = {}
    for coin, worth in COINS.items():
        counts[coin], amount = divmod(amount, worth)
    return counts


def money(amount: int) -> str:
    """1250 is '12 gp 5 sp'."""
    return " ".join(f"{count:,} {coin}" for coin, count in in_coins(amount).items() if count) or "0 gp"


def read_money(text: str) -> int:
    """'12 gp 5 sp', '3sp' or '12,5', which is gold. No coin is a thousandth of another, so '1,250' is 1250."""
    bare = text[:100].strip().lower()
    if not bare or _AMOUNT.sub("", bare):
        raise Refusal(f"'{text[:30]}' is not an amount of money. Write it like 12 gp 5 sp.", field="amount")
    try:
        amount = sum(read_number(n, places=2) * COINS[(coin or "g")[0] + "p"] for n, coin in _AMOUNT.findall(bare))
    except Refusal as refusal:
        raise Refusal(refusal.message, field="amount") from None
    if amount % 1 or amount > copper(MOST_GP):
        raise Refusal(f"Money comes in whole copper pieces, up to {MOST_GP:,} gp.", field="amount")
    return int(amount)


def change_from(purse: int, price: int) -> int:
    """The change that is due when a purse lacks the small coins for a price, and a bigger one is broken."""
    for worth in sorted(COINS.values()):
        handed_over = -(-price // worth) * worth
        if all(in_coins(purse)[coin] >= count for coin, count in in_coins(handed_over).items()):
            return handed_over - price
    return 0
