"""Anachronism and Rudimentary Knowledge: the rolls that each touches, and what it takes off them (P79)."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import origin_of
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.salvage import built_in_items
from scrounge.games.phoenix.rules.skills import skill_id
from scrounge.kit.forms import Ask
from scrounge.kit.world import World

MOST = 3
OriginPenalty = Annotated[
    int | None, Ask("Anachronism or Rudimentary Knowledge: 0 to 3, as the GM says", low=-MOST, high=MOST)
]
_HIGH_CRAFTS = ("electronics", "computer-programming", "systems-operation")


class Penalty(NamedTuple):
    size: int
    name: str
    offered: bool
    """It touches the roll, and nobody has said how much."""

    @property
    def modifier(self) -> tuple[int, str]:
        return -self.size, f"for {self.name}"

    def reminder(self, margin: int | None) -> str:
        """For the GM, after a roll that the penalty could have turned."""
        if not self.offered or margin is None or self.size + margin >= MOST:
            return ""
        return f"{self.name} touches that roll: at -{self.size + margin + 1} it would have failed."


def is_high_tech(gear: Gear) -> bool:
    listed = built_in_items().get(gear.id)
    powered = gear.refill == "batteries" or gear.ammo_type == "energy cells"
    return powered or bool(listed and listed.category == "high-tech") or skill_id(gear.upkeep or "-") in _HIGH_CRAFTS


def touches(build: Build, skill: str, gear: Iterable[Gear] = ()) -> bool:
    """`skill` is an id, and `gear` what is used or worked on."""
    if not (origin := origin_of(build)):
        return False
    named = any(skill == each or skill.startswith(f"{each}-") for each in origin.touches)
    return named or (origin.shy_of_technology and any(map(is_high_tech, gear)))


def penalty_on(world: World, build: Build, skill: str, gear: Iterable[Gear] = (), given: int | None = None) -> Penalty:
    """What was given stands, on any roll. Otherwise a roll that it touches takes the campaign's usual one."""
    origin = origin_of(build)
    name = origin.penalty if origin else "their origin"
    if given is not None:
        return Penalty(abs(given), name, False)
    touched = touches(build, skill, gear)
    return Penalty(world.number("origin_penalty") if touched else 0, name, touched)
