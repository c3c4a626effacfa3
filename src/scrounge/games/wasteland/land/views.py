"""The screen that makes a region."""

from scrounge.games.wasteland.land.earth.survey import NO_EARTH, has_earth
from scrounge.games.wasteland.land.making import MakeRegion, Populate, is_empty
from scrounge.games.wasteland.region.records import Region
from scrounge.kit.buttons import button
from scrounge.kit.views import Block, Buttons, Form, Section, Text
from scrounge.kit.world import World


def make_a_region(world: World) -> list[Block]:
    if not world.seat.is_gm:
        return [Text("The GM has not made the region yet.", "quiet")]
    others = [
        button(world, MakeRegion, "Invent the land", primary=not has_earth()),
        button(world, MakeRegion, "Paint my own", ask=["columns", "rows"], blank=True),
    ]
    # Where there is a region, a picture would be laid under it and replace nothing.
    if not world.one(Region):
        others.append(button(world, world.game.commands["region-picture"], "Use my picture"))
    real = Form(button(world, MakeRegion, "Ruin it", ask=["town"])) if has_earth() else Text(NO_EARTH, "quiet")
    return [real, Buttons(others)]


def start_again(world: World) -> list[Block]:
    """For the foot of the Region page."""
    if not (world.seat.is_gm and world.one(Region)):
        return []
    fill = [Buttons([button(world, Populate)])] if is_empty(world) else []
    return [*fill, Section("Another region", make_a_region(world), folded=True)]
