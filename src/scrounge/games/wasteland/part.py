"""What both games' camps include."""

from scrounge.games.wasteland import CONTENT, story
from scrounge.games.wasteland.building import part as building
from scrounge.games.wasteland.camp import downtime, loads
from scrounge.games.wasteland.camp import views as camp_views
from scrounge.games.wasteland.camp.record import Camp
from scrounge.games.wasteland.captions import CAPTIONS
from scrounge.games.wasteland.encounters.foes import appear
from scrounge.games.wasteland.evening import part as evening
from scrounge.games.wasteland.nights import part as nights
from scrounge.games.wasteland.pack import part as pack
from scrounge.kit.events import Left, Revealing
from scrounge.kit.game import Detail, Listener, Panel, Part
from scrounge.kit.menu import AT_THE_TABLE, THE_LIBRARY, MenuPage
from scrounge.kit.records import Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SEATED


def _reveal(scene: Scene, revealing: Revealing) -> None:
    if isinstance(record := revealing.record, Character) and record.side == "foe":
        appear(scene, [record])


PART = Part(
    captions=CAPTIONS,
    pages=[
        MenuPage("camp", "Camp", 60, SEATED, under=AT_THE_TABLE),
        MenuPage("odds", "Odds", 100, SEATED, under=THE_LIBRARY, commands_shown=True),
    ],
    records=(Camp,),
    commands=(*(downtime.TakeJob, downtime.DropJob, downtime.Downtime, loads.LeaveInCamp, loads.Load, story.Story),),
    panels=(
        Panel("camp", camp_views.downtime, SEATED, order=20),
        Panel("camp", camp_views.left_behind, SEATED, order=30),
        Panel("screen", camp_views.on_the_screen, ("screen",), order=60),
    ),
    details=(Detail(Item, story.story_tab, SEATED, order=95, tab="Story"),),
    listeners=(
        Listener(Revealing, _reveal),
        Listener(Left, downtime.drop_plans),
    ),
    includes=(
        building.PART,
        evening.PART,
        pack.PART,
        nights.PART,
    ),
    rulebook=(CONTENT / "rulebook.toml",),
)
