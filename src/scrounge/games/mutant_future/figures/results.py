"""What rolls come to. Each is both a command's JSON and a result of its odds."""

from typing import NamedTuple

from scrounge.games.mutant_future.rules.hazards import Exposure
from scrounge.games.mutant_future.rules.reactions import Answer
from scrounge.games.mutant_future.rules.sheets import Ability, Attitude
from scrounge.games.mutant_future.rules.technology import Attempt


class Struck(NamedTuple):
    needs: int | None
    hit: bool

    def __str__(self) -> str:
        return "hit" if self.hit else "miss"


class Saved(NamedTuple):
    needs: int
    saved: bool

    def __str__(self) -> str:
        return "saved" if self.saved else "failed"


class Irradiated(NamedTuple):
    saved: bool
    damage: int

    def __str__(self) -> str:
        return str(Exposure(self.saved, "damage" if self.damage else "none", self.damage))


class Reacted(NamedTuple):
    total: int
    reaction: Attitude

    def __str__(self) -> str:
        return f"{self.total}: {self.reaction}"


class Hired(NamedTuple):
    answer: Answer
    morale: int | None

    @classmethod
    def of(cls, answer: Answer, usual_morale: int) -> "Hired":
        """An eager retainer has 1 more morale (M10)."""
        return cls(answer, None if answer == "declines" else usual_morale + (answer == "eager"))

    def __str__(self) -> str:
        return f"{self.answer}, with morale {self.morale}" if self.morale else self.answer


class Held(NamedTuple):
    holds: bool

    def __str__(self) -> str:
        return "holds" if self.holds else "breaks"


class Forced(NamedTuple):
    needs: int
    opened: bool

    def __str__(self) -> str:
        return "gives" if self.opened else "holds"


class Tried(NamedTuple):
    chance: int
    success: bool
    mishap: bool

    @classmethod
    def of(cls, chance: int, attempt: Attempt) -> "Tried":
        return cls(chance, attempt == "success", attempt == "mishap")

    def __str__(self) -> str:
        return "success" if self.success else "mishap" if self.mishap else "failure"


class Gained(NamedTuple):
    bonus: str
    kind: str
    ability: Ability | None

    def __str__(self) -> str:
        return self.bonus


class Wounded(NamedTuple):
    hp: int
    dead: bool = False

    def __str__(self) -> str:
        return "dead" if self.dead else f"{self.hp} hp"


class NewMutation(NamedTuple):
    mutation: str
    drawback: bool

    def __str__(self) -> str:
        return self.mutation
