"""What both games' fights include."""

from scrounge.games.wasteland.encounters import views
from scrounge.games.wasteland.encounters.danger import EvenFight, SimulateFight
from scrounge.games.wasteland.encounters.encounter import SimulateFile
from scrounge.games.wasteland.encounters.foes import AddFoes, Appear, ClearFoes, drop_gear_of_the_dead
from scrounge.games.wasteland.encounters.prepared import BringOn, PreparedFight, PrepareFight
from scrounge.kit.events import Left
from scrounge.kit.game import Detail, Listener, Panel, Part

PART = Part(
    records=[PreparedFight],
    commands=[AddFoes, Appear, ClearFoes, PrepareFight, BringOn, SimulateFight, SimulateFile, EvenFight],
    panels=[
        Panel("foes", views.on_the_table, order=20),
        Panel("foes", views.prepared_fights, order=30),
        Panel("foes", views.bestiary, order=60),
    ],
    details=[Detail(PreparedFight, views.prepared_page)],
    listeners=[Listener(Left, drop_gear_of_the_dead, order=20)],
)
