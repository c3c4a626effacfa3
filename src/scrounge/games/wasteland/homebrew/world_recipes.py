"""Recipes for the lists that the world is made up from. They go by shelves' names, and skip any that a game lacks."""

from collections.abc import Mapping
from typing import Annotated, Any, get_args

from msgspec import Meta, Struct

from scrounge.errors import Refusal
from scrounge.games.wasteland.region.sites import SiteKind
from scrounge.kit.captions import Caption, listed_as, prose
from scrounge.kit.homebrew.recipes import Figures, Recipe, Shaped, seen_in
from scrounge.kit.world import World
from scrounge.names import worded

_ROAD, _RUINS, _PEOPLE = "On the road", "Ruins", "Settlements and factions"
_Count = Annotated[int, Meta(ge=0, le=99)]


class Rooms(Struct, frozen=True, omit_defaults=True):
    room: str = ""
    fewest: _Count = 1
    most: _Count = 1


class Look(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    text: str = ""


def _rooms(world: World, rows: list[Figures] | None, figures: Figures) -> Figures:
    if not all(row.get("room") for row in rows or ()):
        raise Refusal("Say which room each is.", field="rooms")
    spans = ((row.get("fewest", 1), row.get("most", row.get("fewest", 1)), row["room"]) for row in rows or ())
    return {"rooms": [room if low == high == 1 else f"{low}-{high} {room}" for low, high, room in spans]}


def _looks(room: Any) -> list[Look]:
    return [Look(name.strip(), text.strip()) for name, _, text in (line.rpartition("|") for line in room.lines)]


def _lines(world: World, rows: list[Figures] | None, figures: Figures) -> Figures:
    return {"lines": [" | ".join(filter(None, (row.get("name"), row.get("text")))) for row in rows or ()]}


def _sites(world: World, _: object) -> Mapping[str, str]:
    particular = listed_as("", "site").among
    return {kind: f"Any: {kind}" for kind in get_args(SiteKind)} | dict(particular(world, None) if particular else {})


def _said(label: str, help: str = "") -> Caption:
    return Caption(label, help=help)


_ALOUD = prose("To read aloud")
_SUITS = Caption("Ruins that it suits", help="With none, any.", among=_sites)
_REACTION = "Bonus to the party's welcome"
_JOB: dict[str, str | Caption] = {
    "unused": "Never use it",
    "task": "The task",
    "text": prose("What the giver says"),
    "twist": prose("The twist, for you"),
    "if_done": prose("Once it is done"),
    "sites": _said("Where it could be", "With none, anywhere."),
    "ware": "What is to be supplied",
    "urgent": "It is urgent",
    "political": "It sets back a faction",
}
_OUTCOME: dict[str, str | Caption] = {
    "text": _ALOUD,
    "loot": listed_as("Loot from these tables", "table"),
    "item": "A thing that they get",
    "food": _said("Days of food", "Below 0 it is given away."),
    "water": "Days of water",
    "hours": "Hours that it takes",
    "strength": "Strength of the harm",
    "everyone": "The harm is to everyone",
    "heals": "Periods of healing",
    "reveals": "It shows the way to",
    "view": "Hexes that come into view",
    "rumour": "They hear a rumour",
    "regard": "Standing with the land's faction",
    "person": "Someone to keep, by their role",
    "peace": "Its foes go their way",
    "angers": "Its foes turn hostile",
}

RECIPES = (
    Recipe(
        "encounter",
        "Encounter",
        "Encounters",
        "encounter",
        group=_ROAD,
        first="sort text note foes when offers offers.label offers.roll offers.text",
        needs="text",
        given={"sort": "foes"},
        captions={
            "sort": "What it is",
            "text": _ALOUD,
            "note": prose("For you alone"),
            "foes": _said("Who is there", "One group to a line, like 2d4 feral dogs."),
            "terrain": _said("Where it happens", "With none, on any open land."),
            "when": "When",
            "needs": "The hex must have",
            "reaction": _REACTION,
            "sign": prose("What gives away an ambush"),
            "busy": "They can be surprised",
            "trader": "A trader who is there",
            "offers": "What the party may do",
            "either": "Only one of those can be done",
            "number": "Size of a patrol",
            "offers.label": "They may",
            "offers.roll": "With a roll to",
            "offers.failed": "If the roll fails",
            "offers.afterwards": "Only once its foes are dealt with",
            **{f"offers.{within}{name}": it for within in ("", "failed.") for name, it in _OUTCOME.items()},
        },
    ),
    Recipe(
        "wayside",
        "Wayside sight",
        "Wayside sights",
        "wayside",
        group=_ROAD,
        first="text kind lands",
        needs="text",
        captions={"text": _ALOUD, "lands": _said("Where it is found", "With none, on any dry land.")},
    ),
    Recipe(
        "weather",
        "Weather",
        "Kinds of weather",
        "weather",
        group=_ROAD,
        first="text weight warmth pace rain hazard",
        captions={
            "text": _ALOUD,
            "weight": _said("How often it comes", "4 is usual, and 0 is never."),
            "warmth": _said("On days that are", "With none, on any."),
            "lands": _said("Where it comes", "With none, anywhere."),
            "pace": _said("Share of speed kept", "1 is all, and 0.5 is half."),
            "murk": "Steps harder to keep the way",
            "rain": "It rains",
            "hazard": "Hazard to travellers",
            "strength": "Strength of its hazard",
        },
    ),
    Recipe(
        "doing",
        "Foe's activity",
        "Foes' activities",
        "doing",
        group=_ROAD,
        first="text of where reaction",
        needs="text",
        captions={"text": _ALOUD, "of": "Who does it", "reaction": _REACTION},
    ),
    Recipe(
        "ruin",
        "Kind of ruin",
        "Kinds of ruin",
        "site",
        group=_RUINS,
        first="kind layout rooms looks rooms.room rooms.fewest rooms.most",
        needs="rooms",
        given={"rooms": [{}]},
        captions={
            "kind": _said("Broad kind", "It decides what scrounging finds."),
            "layout": "Floor plan",
            "rooms": _said("Rooms", "The first is the way in, and the last has the cache."),
            "rooms.room": listed_as("Room", "room"),
            "names": "What one may be called",
            "looks": "First sights, to read aloud",
            "hooks": "What people say of it",
            "stands": _said("Where it stands", "With none, anywhere."),
            "mark": "On the map",
            "dressing": listed_as("Doors and details", "dressing"),
            "way": listed_as("What joins its rooms", "room"),
            "cache": listed_as("Table for its cache", "table"),
        },
        shaped=[
            Shaped("rooms", tuple[Rooms, ...], lambda it: [Rooms(id, *span) for *span, id in it.wanted()], _rooms),
        ],
    ),
    Recipe(
        "room",
        "Room",
        "Rooms",
        "room",
        group=_RUINS,
        first="lines size furniture salvage",
        needs="lines",
        given={"lines": [{}]},
        captions={
            "lines": "Ways that it may look",
            "lines.name": "Called",
            "lines.text": _ALOUD,
            "role": "Its place in a plan",
            "floor": _said("Floor", "-1 is a cellar. Left empty, the plan chooses."),
            "salvage": listed_as("Items that belong there", "item"),
        },
        shaped=[Shaped("lines", tuple[Look, ...], _looks, _lines)],
    ),
    Recipe(
        "site-story",
        "Story of a ruin",
        "Stories of ruins",
        "site-story",
        group=_RUINS,
        first="truth clues traces at",
        needs="truth",
        captions={
            "truth": prose("What happened, for you"),
            "clues": _said("Clues", "One to a line, from the way in to the far end."),
            "traces": "Marks in plain sight",
            "at": _SUITS,
        },
    ),
    Recipe(
        "tenants",
        "Band of tenants",
        "Bands of tenants",
        "tenants",
        group=_RUINS,
        first="about dwellers signs dwellers.foe dwellers.doing dwellers.mood",
        needs="dwellers",
        given={"dwellers": [{}]},
        captions={
            "about": prose("Who they are, for you"),
            "dwellers": _said("Who is in each room", "The first of them hold the place."),
            "dwellers.foe": listed_as("Foe", "foe"),
            "dwellers.doing": prose("What they are doing"),
            "dwellers.wants": prose("What they want"),
            "dwellers.alone": "There is only one",
            "dwellers.followers": listed_as("Followed by", "foe"),
            "signs": "Marks of them elsewhere",
            "heavies": listed_as("Joined, against a strong party, by", "foe"),
            "strays": "They stray into others' ruins",
            "at": _SUITS,
        },
    ),
    Recipe(
        "hazard",
        "Hazard",
        "Hazards",
        "hazard",
        group=_RUINS,
        first="kind sign rooms",
        captions={
            "sign": prose("The warning, to read aloud"),
            "rooms": seen_in("Rooms that it suits", "hazard", "rooms", help="With none, any.", open=False),
        },
    ),
    Recipe(
        "dressing",
        "Way of building",
        "Ways of building",
        "dressing",
        group=_RUINS,
        first="details fallen stuck locked armored",
        captions={
            "details": "Details of any room",
            "fallen": "Of a room that has fallen in",
            **{door: f"{worded(door)} doors" for door in ("stuck", "locked", "armored")},
        },
    ),
    Recipe(
        "creed",
        "Kind of faction",
        "Kinds of faction",
        "creed",
        group=_PEOPLE,
        first="description wants aim temper foes",
        captions={
            "unused": "Never use it",
            "description": prose("Who they are"),
            "sign": prose("How it marks its land"),
            "wants": prose("What it says it wants"),
            "aim": prose("What it is really after"),
            "steps": "News of each step toward that",
            "title": "Its leader's title",
            "foes": listed_as("Who fights for it", "foe"),
        },
    ),
    Recipe("job", "Job", "Jobs", "job", group=_PEOPLE, first="task text twist if_done", needs="text", captions=_JOB),
    Recipe(
        "trouble",
        "Town's trouble",
        "Towns' troubles",
        "trouble",
        group=_PEOPLE,
        first="trouble strains task text if_done",
        needs="trouble text",
        captions={**_JOB, "trouble": prose("As anyone there would tell it"), "strains": "What it makes dear"},
    ),
    Recipe(
        "tale",
        "Rumour",
        "Rumours",
        "tale",
        group=_PEOPLE,
        first="claim text if_false",
        needs="text",
        captions={
            **_JOB,
            "claim": "It tells of",
            "text": prose("What is said"),
            "if_false": prose("If it is false"),
            "hoard": listed_as("Table for the hoard", "table"),
        },
    ),
    Recipe(
        "service",
        "Price of a service",
        "Prices of services",
        "service",
        group=_PEOPLE,
        first="price item count",
        adds=False,
        captions={"item": listed_as("What it sells", "item"), "count": "How many, for each person"},
    ),
    Recipe(
        "phrases",
        "Names and phrases",
        "Names and phrases",
        "phrases",
        group="Tables and words",
        first="lines",
        needs="lines",
        adds=False,
        captions={"lines": _said("Entries", "One to a line. Paste a list of your own over them.")},
    ),
)
