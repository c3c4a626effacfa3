"""How others take to a character: reaction, morale and hiring."""

from typing import Literal, NamedTuple

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.rules.sheets import Attitude, RaceId, Relations, band, sheets

Answer = Literal["eager", "accepts", "declines"]

FEARLESS = 12
_AT_EASE = Relations(0, 0, 0)


class Reaction(NamedTuple):
    total: int
    attitude: Attitude


def relations(race: RaceId, meets: RaceId) -> Relations:
    """The three kinds of android count as one race."""
    tables = sheets()
    if tables.races[race].android != tables.races[meets].android:
        return tables.android_relations
    return tables.relations.get(race, {}).get(meets, _AT_EASE)


def roll_reaction(modifier: int, dice: Dice) -> Reaction:
    total = dice.named("for the reaction").total(2, 6) + modifier
    return Reaction(total, band(sheets().reactions, total).attitude)


def roll_morale(score: int, modifier: int, dice: Dice) -> bool:
    """Whether it holds. The modifier is added to the roll, so high is bad. A score of 12 never rolls (M9)."""
    return score >= FEARLESS or dice.named("for morale").total(2, 6) + modifier <= score


def _offer(modifier: int, dice: Dice) -> int:
    return dice.named("for the answer").total(2, 6) + modifier


def _is_decided(total: int) -> bool:
    return not 6 <= total <= 8


def roll_hiring(modifier: int, dice: Dice) -> Answer:
    """6 to 8 rolls again (M10)."""
    total = dice.until(_offer, _is_decided, modifier)
    if total <= 2:
        return "eager"
    return "accepts" if total <= 5 else "declines"
