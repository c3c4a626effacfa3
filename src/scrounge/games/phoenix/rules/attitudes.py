"""How a stranger takes to the party, and what talk does to that (P84, P85)."""

from typing import Literal, get_args

from scrounge.dice.hero_roll import margin
from scrounge.dice.source import Dice

Attitude = Literal["hostile", "unfriendly", "neutral", "friendly", "helpful"]
ATTITUDES: tuple[Attitude, ...] = get_args(Attitude)

LEAST_TOTALS = (6, 9, 13, 16)
"""For each attitude above hostile."""
MEANINGS: dict[Attitude, str] = {
    "hostile": "Will attack, or do the party what harm is safe.",
    "unfriendly": "Wants them gone, gives nothing, and may lie.",
    "neutral": "Will hear them out, and deal at a fair price.",
    "friendly": "Shares news and a fire, and does small favours.",
    "helpful": "Will go to some trouble, or take a small risk, for them.",
}
MANNERS: dict[Attitude, str] = {"unfriendly": "cold", "neutral": "guarded", "friendly": "warm"}
STUBBORNNESS: dict[Attitude, int] = {"hostile": 2, "unfriendly": 0, "neutral": 0, "friendly": 1, "helpful": 0}
"""Added to the EGO roll that resists being talked round."""
WON_OVER = 5
TRIED_ALREADY = -2


def attitude_at(total: int) -> Attitude:
    return ATTITUDES[sum(total >= least for least in LEAST_TOTALS)]


def roll_attitude(modifier: int, dice: Dice) -> Attitude:
    return attitude_at(dice.total(3, 6) + modifier)


def shown(attitude: Attitude, two_faced: bool) -> Attitude:
    """What it passes for. Nobody can tell hostile from unfriendly, or helpful from friendly, by looking."""
    if two_faced:
        return "friendly"
    return "unfriendly" if attitude == "hostile" else "friendly" if attitude == "helpful" else attitude


def shifted(attitude: Attitude, steps: int) -> Attitude:
    return ATTITUDES[max(0, min(len(ATTITUDES) - 1, ATTITUDES.index(attitude) + steps))]


def steps_won(made_by: int | None, resists: int, pestering: bool, dice: Dice) -> int:
    """The speaker's margin against the listener's, who wins a tie. A failure offends only when it is not the first."""
    resisted_by = dice.step(margin, resists)
    if made_by is None:
        return -pestering
    lead = made_by + 1 if resisted_by is None else made_by - resisted_by
    return (lead > 0) + (lead >= WON_OVER)
