"""What both games' camps include."""

from scrounge.games.wasteland import CONTENT, story
from scrounge.games.wasteland.building import part as building
from scrounge.games.wasteland.camp import downtime, loads
from scrounge.games.wasteland.camp import views as camp_views
from scrounge.games.wasteland.camp.record import Camp
from scrounge.games.wasteland.captions import CAPTIONS
from scrounge.games.wasteland.encounters.foes import appear
from scrounge.games.wasteland.evening import part as evening
from scrounge.games.wasteland.nights import fallen, night, recap
from scrounge.games.wasteland.nights import views as night_views
from scrounge.kit.events import Left, Revealing
from scrounge.kit.game import Detail, Listener, Panel, Part
from scrounge.kit.menu import AT_THE_TABLE, THE_LIBRARY, MenuPage
from scrounge.kit.records import Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.seats import PLAYERS, SEATED


def _reveal(scene: Scene, revealing: Revealing) -> None:
    if isinstance(record := revealing.record, Character) and record.side == "foe":
        appear(scene, [record])


PART = Part(
    captions=CAPTIONS,
    pages=[
        MenuPage("camp", "Camp", 60, SEATED, under=AT_THE_TABLE),
        MenuPage("odds", "Odds", 100, SEATED, under=THE_LIBRARY, commands_shown=True),
    ],
    records=(Camp, night.Night),
    commands=(
        *(downtime.TakeJob, downtime.DropJob, downtime.Downtime, loads.LeaveInCamp, loads.Load, story.Story),
        *(night.StartNight, night.Away, night.Invoke, night.EndNight, recap.Recap, fallen.Dies, fallen.Retire),
    ),
    panels=(
        Panel("camp", camp_views.downtime, SEATED, order=20),
        Panel("camp", camp_views.left_behind, SEATED, order=30),
        Panel("camp", night_views.chronicle, SEATED, order=50),
        Panel("party", night_views.the_night, SEATED, order=5),
        Panel("party", night_views.mourning, order=6),
        Panel("fight", night_views.mourning, SEATED, order=90),
        Panel("sheet", night_views.mourning, PLAYERS, order=10),
        *(Panel("screen", views.on_the_screen, ("screen",), order=60) for views in (camp_views, night_views)),
    ),
    details=(
        Detail(Character, night_views.complications, SEATED, order=38),
        Detail(Character, night_views.life_story, SEATED, order=95, tab="Story"),
        Detail(Item, story.story_tab, SEATED, order=95, tab="Story"),
    ),
    listeners=(
        Listener(Revealing, _reveal),
        Listener(Left, downtime.drop_plans),
        Listener(Left, fallen.mourn, order=20),
    ),
    includes=(
        building.PART,
        evening.PART,
    ),
    rulebook=(CONTENT / "rulebook.toml",),
)
