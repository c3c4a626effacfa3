from pathlib import Path

from scrounge.games.wasteland.nights import experience, fallen, night, recap, views
from scrounge.games.wasteland.nights.records import Night, is_recalling, spans
from scrounge.kit.events import Left
from scrounge.kit.game import Detail, Happening, Listener, Panel, Part
from scrounge.kit.log import Topic
from scrounge.kit.menu import THE_JOURNAL, MenuPage
from scrounge.kit.records import Character
from scrounge.kit.seats import PLAYERS, SEATED

HERE = Path(__file__).parent

_IN_A_RUIN = (
    *("explore", "go", "enter", "listen-at", "force-way", "pick-lock", "open-with", "search-room", "look-closer"),
    *("make-safe", "take-finds", "ruin-turn", "noise", "visitors", "talk-to-them", "let-them-be", "leave-ruin"),
    *("name-them", "they-yield"),
)
_WITH_GEAR = (
    *("give", "use", "wear", "equip", "unequip", "maintain", "repair", "ammo", "restock", "refill", "consume"),
    *("search", "salvage", "find", "work-out", "look-over", "break-down", "take-loot", "add-item", "grant", "load"),
)
_GROWTH = ("award", "xp", "earn", "treasure", "learn", "improve", "spend", "invoke", "start-night", "end-night")
_TOPICS = (
    Topic("fights", "Fights", pages=("fight", "foes"), events=("fight", "killed", "death")),
    Topic("ruins", "Ruins", pages=("sites",), verbs=_IN_A_RUIN),
    Topic("travel", "Travel and encounters", pages=("region",), verbs=("encounter", "drive"), events=("sighted",)),
    Topic("people", "People and jobs", pages=("people",), events=("met", "heard", "news", "job done", "job failed")),
    Topic("trade", "Trade", pages=("trade",), verbs=("buy", "market", "service"), events=("traded", "bought")),
    Topic("camp", "Camp and healing", pages=("camp",), verbs=("make-camp", "heal")),
    Topic("gear", "Gear and finds", verbs=_WITH_GEAR, events=("found", "handed", "mended", "broke", "worked out")),
    Topic("experience", "Experience", verbs=_GROWTH, events=("level",)),
)

PART = Part(
    pages=[MenuPage("nights", "Nights", 105, SEATED, under=THE_JOURNAL)],
    records=[Night],
    commands=(
        *(night.StartNight, night.PlayOn, night.Away, night.Invoke, night.EndNight, recap.Recap, recap.Retell),
        *(experience.TallyNight, experience.Awarding, experience.Earn, fallen.Dies, fallen.Retire),
        views.OlderNights,
    ),
    panels=(
        Panel("nights", views.latest, SEATED, order=10),
        Panel("nights", views.chronicle, SEATED, order=20),
        Panel("fight", views.award_after_a_fight, order=11),
        Panel("party", views.mourning, order=6),
        Panel("party", views.where_things_stand, order=70),
        Panel("fight", views.mourning, SEATED, order=90),
        Panel("sheet", views.mourning, PLAYERS, order=10),
        Panel("screen", views.recalling, ("screen",), order=1),
        Panel("screen", views.on_the_screen, ("screen",), order=60),
    ),
    details=(
        Detail(Character, views.award_to_one, order=1),
        Detail(Character, views.complications, SEATED, order=38),
        Detail(Character, views.life_story, SEATED, order=95, tab="Story"),
        Detail(Night, views.night_page, SEATED, tab="Story"),
    ),
    happenings=[Happening("last time", lambda world: "nights" * is_recalling(world), order=15)],
    listeners=[Listener(Left, fallen.mourn, order=20)],
    blocks=[experience.Shares, recap.Tale, recap.LastTime],
    topics=_TOPICS,
    spans=spans,
    templates=HERE / "templates",
    static=HERE / "static",
)
