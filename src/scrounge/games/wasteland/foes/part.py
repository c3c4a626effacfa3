"""What both games' fights include."""

from pathlib import Path

from scrounge.games.wasteland.foes import bestiary, rating, views
from scrounge.games.wasteland.foes.on_table import AddFoes, Appear, ClearFoes, drop_gear_of_the_dead
from scrounge.games.wasteland.foes.prepared import BringOn, PreparedFight, PrepareFight
from scrounge.games.wasteland.foes.simulating import EvenFight, SimulateFight, SimulateFile
from scrounge.games.wasteland.foes.spoils import leave_spoils
from scrounge.kit.events import Finished, Left
from scrounge.kit.game import Demo, Detail, Listener, Panel, Part
from scrounge.kit.menu import AT_THE_TABLE, THE_FOES, MenuPage
from scrounge.kit.records import Character
from scrounge.kit.seats import SEATED

HERE = Path(__file__).parent

PART = Part(
    pages=[
        MenuPage("fight", "Fight", 40, SEATED, under=AT_THE_TABLE, searchable=False),
        MenuPage("foes", "Foes", 50, under=THE_FOES),
    ],
    records=[PreparedFight],
    commands=[
        AddFoes,
        Appear,
        ClearFoes,
        PrepareFight,
        BringOn,
        rating.RateFight,
        SimulateFight,
        SimulateFile,
        EvenFight,
    ],
    panels=[
        Panel("odds", views.forecasts, SEATED, order=10),
        Panel("foes", views.on_the_table, order=20),
        Panel("foes", views.prepared_fights, order=30),
        Panel("foes", bestiary.bestiary, order=60),
    ],
    details=[Detail(PreparedFight, views.prepared_page), Detail(Character, bestiary.look, SEATED, order=5)],
    listeners=[
        Listener(Left, drop_gear_of_the_dead, order=20),
        Listener(Left, leave_spoils, order=21),
        Listener(Finished, rating.rate_what_changed, order=90),
    ],
    demos=[Demo(rating.rate_all, order=99)],
    blocks=[bestiary.Bestiary],
    templates=HERE / "templates",
    static=HERE / "static",
)
