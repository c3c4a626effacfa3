"""What a game includes for its fights to have a screen."""

from pathlib import Path

from scrounge.games.wasteland.screen.aiming import Caught, Chances
from scrounge.games.wasteland.screen.banner import TurnCall, whose_turn
from scrounge.games.wasteland.screen.game import FightRules, Screen
from scrounge.games.wasteland.screen.view import FightScreen, fight_screen
from scrounge.kit.game import Panel
from scrounge.kit.pages import BANNER
from scrounge.kit.seats import SEATED

HERE = Path(__file__).parent


def on_screen(rules: FightRules) -> Screen:
    """The game also has the commands `play-foe` and `play-foes`."""
    return Screen(
        rules=rules,
        commands=[Chances, Caught],
        panels=[
            Panel(BANNER, whose_turn, SEATED, order=10),
            Panel("fight", fight_screen, SEATED),
            Panel("screen", fight_screen, ("screen",), order=10),
        ],
        blocks=[FightScreen, TurnCall],
        templates=HERE / "templates",
        static=HERE / "static",
    )
