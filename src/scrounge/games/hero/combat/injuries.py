"""The optional rules of bleeding, wounding and impairing."""

from typing import Literal

from scrounge.dice.source import Dice

IMPAIRED_FOR = (12, 60, 300, 3600, 18_000, 86_400)
"""In seconds, by a d6."""
_WORST_ROW = 6


def bleeding_dice(body_lost: int, killing: bool = True) -> int:
    """A die for each 5 BODY or part. Normal damage counts one row less."""
    return max(0, min(_WORST_ROW, (body_lost + 4) // 5) - (not killing))


def stops_at(dice: int) -> int:
    """The most that they may show for it to stop by itself."""
    return 4 * dice - 3


def bleed(count: int, dice: Dice) -> tuple[int, int]:
    """The STUN lost, and 1 BODY if any die shows a 6."""
    total, sixes = dice.tally(count, 6, _total_and_sixes)
    return total, min(1, sixes)


def _total_and_sixes(face: int) -> tuple[int, int]:
    return face, face == 6


def wounding_penalty(body: int) -> int:
    return body // 2


def gravity(body: int, full_body: int) -> Literal["", "impaired", "disabled"]:
    """Of one hit's BODY to a location."""
    return "disabled" if body > full_body else "impaired" if 2 * body > full_body else ""
