"""What a game includes for its fights to have a screen."""

from pathlib import Path

from scrounge.games.wasteland.combat.events import FightBegan, FightEnded
from scrounge.games.wasteland.fight_screen.aiming import Caught, Chances
from scrounge.games.wasteland.fight_screen.banner import TurnCall, whose_turn
from scrounge.games.wasteland.fight_screen.between import after_the_fight, the_next_fight
from scrounge.games.wasteland.fight_screen.game import FightRules, OnScreen
from scrounge.games.wasteland.fight_screen.spoils import (
    LastFight,
    TakeLoot,
    count_the_loot,
    note_the_end,
    note_the_outcome,
)
from scrounge.games.wasteland.fight_screen.starting import StartOnField
from scrounge.games.wasteland.fight_screen.view import FightScreen, fight_screen
from scrounge.games.wasteland.fight_screen.wrapping_up import WrapUp, move_on, the_aftermath
from scrounge.games.wasteland.region.events import Arrived
from scrounge.kit.events import Finished
from scrounge.kit.game import Listener, Panel
from scrounge.kit.pages import BANNER
from scrounge.kit.seats import SEATED

HERE = Path(__file__).parent


def on_screen(rules: FightRules) -> OnScreen:
    """The game also has the commands `play-foe` and `play-foes`."""
    return OnScreen(
        rules=rules,
        records=[LastFight],
        commands=[Chances, Caught, StartOnField, TakeLoot, WrapUp],
        panels=[
            Panel(BANNER, whose_turn, SEATED, order=10),
            Panel("fight", fight_screen, SEATED),
            Panel("fight", the_aftermath, order=10),
            Panel("fight", after_the_fight, SEATED, order=20),
            Panel("fight", the_next_fight, order=80),
            Panel("screen", fight_screen, ("screen",), order=10),
        ],
        listeners=[
            Listener(FightBegan, count_the_loot),
            Listener(FightEnded, note_the_end),
            Listener(Finished, note_the_outcome),
            Listener(Arrived, move_on, order=12),
        ],
        blocks=[FightScreen, TurnCall],
        templates=HERE / "templates",
        static=HERE / "static",
    )
