"""The screen that makes a region."""

from scrounge.games.wasteland.land.making import MakeRegion
from scrounge.kit.buttons import button
from scrounge.kit.views import Block, Form
from scrounge.kit.world import World


def make_a_region(world: World) -> list[Block]:
    return [Form(button(world, MakeRegion, ask=["town"], primary=True))]
