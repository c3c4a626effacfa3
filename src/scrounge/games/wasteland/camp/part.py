from pathlib import Path

from scrounge.games.wasteland.camp import downtime, loads, outcomes, planning, views, workday
from scrounge.games.wasteland.camp.records import Camp
from scrounge.games.wasteland.combat.events import FightBegan
from scrounge.games.wasteland.region.events import Arrived
from scrounge.kit.events import Left, Settled
from scrounge.kit.game import Listener, Panel, Part
from scrounge.kit.menu import AT_THE_TABLE, MenuPage
from scrounge.kit.notices import Noticing
from scrounge.kit.seats import SEATED

HERE = Path(__file__).parent

PART = Part(
    pages=[MenuPage("camp", "Camp", 60, SEATED, under=AT_THE_TABLE, searchable=False)],
    records=[Camp],
    commands=[
        *(planning.TakeJob, planning.DropJob, downtime.Downtime, planning.SameJobs, planning.BreakCamp, workday.Jobs),
        *(loads.LeaveInCamp, loads.Load),
    ],
    panels=[
        Panel("camp", workday.what_they_got, SEATED, order=4),
        Panel("camp", workday.workday, SEATED, order=6),
        Panel("camp", views.left_behind, SEATED, order=8),
        Panel("screen", workday.on_the_screen, ("screen",), order=60),
    ],
    listeners=[
        Listener(Left, planning.drop_plans),
        Listener(Settled, outcomes.add_what_was_spent),
        *(Listener(event, outcomes.forget) for event in (Arrived, FightBegan)),
    ],
    includes=(Noticing(others=[workday.jobs_in_vain]),),
    blocks=[workday.Workday],
    templates=HERE / "templates",
    static=HERE / "static",
)
