from pathlib import Path

from scrounge.games.wasteland.evening.first_steps import FirstSteps, first_steps
from scrounge.games.wasteland.evening.glance import Glance, glance
from scrounge.games.wasteland.evening.happenings import HAPPENINGS
from scrounge.games.wasteland.nights.views import start_or_end
from scrounge.kit.game import Panel, Part
from scrounge.kit.menu import THE_CAMPAIGN, MenuPage
from scrounge.kit.pages import GLANCE, TONIGHT
from scrounge.kit.seats import SEATED

HERE = Path(__file__).parent

PART = Part(
    pages=[MenuPage("first-steps", "First steps", 160, under=THE_CAMPAIGN, searchable=False)],
    panels=[Panel("first-steps", first_steps), Panel(GLANCE, glance, SEATED), Panel(TONIGHT, start_or_end)],
    happenings=HAPPENINGS,
    blocks=[FirstSteps, Glance],
    templates=HERE / "templates",
    static=HERE / "static",
)
