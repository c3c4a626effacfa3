"""How much one seat, or one stranger, may ask at once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Literal, NamedTuple

from scrounge.errors import Refusal

Work = Literal["request", "stream", "slow question"]


class Rate(NamedTuple):
    burst: int
    per_second: int


RATES = {"gm": Rate(600, 200), "player": Rate(100, 25), "screen": Rate(100, 25), "stranger": Rate(40, 5)}
AT_ONCE: dict[Work, int] = {"request": 16, "stream": 24, "slow question": 2}
_MOST_REMEMBERED = 10_000


class TooManyRequests(Refusal):
    """Too much at once."""


class RateLimits:
    def __init__(self) -> None:
        self._allowances: dict[str, tuple[float, float]] = {}
        self._busy: Counter[tuple[str, Work]] = Counter()
        self._totals: Counter[Work] = Counter()

    def count(self, who: str, role: str) -> None:
        """Take one request out of an allowance that refills with time."""
        rate, now = RATES[role], monotonic()
        left, then = self._allowances.pop(who, (rate.burst, now))
        left = min(rate.burst, left + (now - then) * rate.per_second)
        self._allowances[who] = (left - 1 if left >= 1 else left, now)
        if len(self._allowances) > _MOST_REMEMBERED:
            del self._allowances[next(iter(self._allowances))]
        if left < 1:
            raise TooManyRequests("Too many requests. Wait a moment, and try again.")

    def check(self, who: str, work: Work) -> None:
        if self._busy[who, work] >= AT_ONCE[work]:
            raise TooManyRequests(
                f"This seat has {AT_ONCE[work]} {work}s under way, which is the most. Let one finish."
            )

    def under_way(self, work: Work) -> int:
        return self._totals[work]

    @contextmanager
    def busy(self, who: str, work: Work) -> Iterator[None]:
        self._busy[who, work] += 1
        self._totals[work] += 1
        try:
            yield
        finally:
            self._busy[who, work] -= 1
            self._totals[work] -= 1
