"""The options of a campaign that bear on making a character."""

from typing import NamedTuple

from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.rules.salvage import POINTS_FOR_MONEY
from scrounge.kit.world import World


class Settings(NamedTuple):
    starting_points: int
    gear_points: int
    shortfall_costs: bool
    hard_maxima: bool
    limit_totals: bool
    damage_cap: int
    """0 for none, as with the other caps."""
    combat_value_cap: int
    defense_cap: int

    def gear_allowance(self, build: Build) -> int:
        return self.gear_points + POINTS_FOR_MONEY * build.money

    def gear_points_left(self, build: Build) -> int:
        return self.gear_allowance(build) - build.gear_points_spent


def settings_of(world: World) -> Settings:
    return Settings(
        starting_points=world.number("starting_points"),
        gear_points=world.number("gear_points"),
        shortfall_costs=world.option("complication_shortfall") == "reduces-points",
        hard_maxima=world.option("maxima") == "hard-cap",
        limit_totals=world.option("power_limit") == "total",
        damage_cap=world.number("damage_cap"),
        combat_value_cap=world.number("combat_value_cap"),
        defense_cap=world.number("defense_cap"),
    )
