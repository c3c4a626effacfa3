"""The six abilities, what they modify, and forcing doors."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, structs

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.rules.bodies import chance_in_6, roll_in_6
from scrounge.games.mutant_future.rules.sheets import Ability, AbilityModifiers, band, sheets

ABILITIES: tuple[Ability, ...] = get_args(Ability)
HIGHEST_SCORE = 21

Score = Annotated[int, Meta(ge=0, le=99)]
Method = Literal["in-order", "arranged", "4d6"]


class Abilities(Struct, frozen=True, forbid_unknown_fields=True):
    STR: Score = 10
    DEX: Score = 10
    CON: Score = 10
    INT: Score = 10
    WIL: Score = 10
    CHA: Score = 10

    def __getitem__(self, ability: Ability) -> int:
        score: int = getattr(self, ability)
        return score

    def raised(self, ability: Ability, by: int) -> "Abilities":
        """Gains stop at 21 (M1), and losses at 0."""
        score = self[ability]
        return structs.replace(self, **{ability: max(0, min(score + by, max(score, HIGHEST_SCORE)))})


def modifiers(score: int) -> AbilityModifiers:
    return band(sheets().abilities, score)


def roll_score(method: Method, dice: Dice) -> int:
    return sum(sorted(dice.faces(4, 6))[1:]) if method == "4d6" else dice.total(3, 6)


def door_opens_on(strength: int) -> int:
    """The highest d6 that forces a stuck door (M17)."""
    return chance_in_6(2 + modifiers(strength).to_hit, from_effects=0)


def force_door(opens_on: int, dice: Dice) -> bool:
    return roll_in_6(opens_on, dice.named("to force the door"))
