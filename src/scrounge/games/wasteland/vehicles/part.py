"""What both games' rules of vehicles include."""

from scrounge.games.wasteland import CONTENT
from scrounge.games.wasteland.combat.events import FightBegan, FightEnded
from scrounge.games.wasteland.foes.on_table import Appeared
from scrounge.games.wasteland.vehicles import boarding, driving, fighting, mending, upkeep, views
from scrounge.kit.events import Handed, Left, TimePassed
from scrounge.kit.game import Listener, Panel, Part
from scrounge.kit.seats import SEATED

PART = Part(
    commands=(
        boarding.Board,
        boarding.Alight,
        driving.Drive,
        upkeep.Refuel,
        mending.Mend,
        fighting.Target,
        fighting.Ram,
    ),
    panels=(Panel("camp", views.garage, SEATED, order=40), Panel("fight", views.in_the_fight, SEATED, order=70)),
    listeners=(
        Listener(TimePassed, upkeep.as_time_passes),
        Listener(Handed, boarding.as_it_changes_hands),
        Listener(Left, boarding.as_someone_goes, order=10),
        Listener(Left, fighting.as_it_goes, order=75),
        Listener(FightBegan, fighting.follow_riders),
        Listener(boarding.Boarded, fighting.follow_riders),
        Listener(Appeared, fighting.follow_riders, order=60),
        Listener(FightEnded, fighting.put_away),
    ),
    rulebook=(CONTENT / "vehicles.toml",),
)
