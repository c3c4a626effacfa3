"""What the values of the records that both games share are called."""

from typing import Any

from scrounge.games.wasteland.atlas.records import Pin
from scrounge.games.wasteland.camp.records import Camp
from scrounge.games.wasteland.combat.fight import Entrant, Fight
from scrounge.games.wasteland.encounters.records import Encounter
from scrounge.games.wasteland.foes.creature import Creature, Spoil
from scrounge.games.wasteland.foes.prepared import Group, PreparedFight
from scrounge.games.wasteland.harm.surroundings import Surroundings
from scrounge.games.wasteland.maps.records import Map
from scrounge.games.wasteland.nights.records import Night
from scrounge.games.wasteland.people.records import Faction, News, PaidJob, Person, Rumour, Settlement
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.sites import Hazard, Site
from scrounge.games.wasteland.sites.room import Door, Inhabitants, Room
from scrounge.games.wasteland.trade.records import Trader
from scrounge.games.wasteland.vehicles.ride import Ride
from scrounge.kit.captions import UNSHOWN, Caption, Captions, listed_as, one_of, prose
from scrounge.kit.world import World


def _unshown(*names: str) -> dict[str, Caption]:
    return dict.fromkeys(names, UNSHOWN)


def _foes_of(world: World, group: Group) -> str:
    among = listed_as("", "foe").among
    return f"{among(world, group).get(group.foe, 'Foes') if among else 'Foes'} × {group.count}"


def _fighter(world: World, entrant: Any) -> str:
    return who.name if (who := world.record(entrant.id)) else ""


_REGARD = Caption("Regard for the party", help="Above 0 is friendly, and below it hostile.")

_PLACES = (
    Captions(Place, {"": {"hex": Caption("Hex", help="Its four digits on the region's map."), "visited": "Visited"}}),
    Captions(
        Site,
        {
            "": {"kind": "Kind of salvage", "label": "What it was", "mark": "Symbol on the map"},
            "Words": {
                "description": prose("Description"),
                "hook": prose("What is said of it"),
                "story": prose("What happened there"),
                "tenants": prose("Who lives there"),
            },
            "Scrounging": {"modifier": "Modifier to scrounging", "loot": "Finds left", "taken": "Taken already"},
            "Hazard": {
                "hazard": "Hazard",
                "hazard_kind": "Kind of hazard",
                "hazard_strength": "Strength of the hazard",
                "sprung": "It has been sprung",
            },
        },
    ),
    Captions(
        Room,
        {
            "": {
                "text": prose("To read aloud"),
                "clue": prose("Clue"),
                "cache": "The site's cache is here",
                "taken": "Taken already",
            }
        },
    ),
    Captions(Door, {"": {"text": "Door", "strength": Caption("Strength", help="1 is stuck, 2 locked and 3 armored.")}}),
    Captions(Hazard, {"": {"name": "Hazard", "sign": prose("Warning sign")}}),
    Captions(
        Inhabitants,
        {
            "": {
                "groups": "Inhabitants",
                "doing": prose("What they are doing"),
                "wants": prose("What they want"),
                "met": "They are on the table",
                "fight": UNSHOWN,
            }
        },
    ),
    Captions(
        Settlement,
        {
            "": {"regard": _REGARD, "credit": Caption("The party's credit", form="hundredths")},
            "Words": {"old_name": "Its old name", "look": prose("To read aloud"), "custom": prose("Custom")},
            "Trade": {
                "need": "Short of",
                "why_needed": prose("Why it is short"),
                "surplus": "To spare",
                "why_plenty": prose("Why it has plenty"),
                "services": "Services",
                "premises": "Who offers what",
            },
            "Trouble": {
                "trouble": prose("Trouble"),
                "behind_it": prose("What is behind it"),
                "strained": "What it makes dear",
            },
        },
    ),
    Captions(Pin, {"": {"text": prose("Text")}}),
    Captions(Map, {"": {"metres": "Metres to a square", "soil": "Ground"}}),
)

_PEOPLE = (
    Captions(
        Faction,
        {
            "": {"regard": _REGARD, "foes": listed_as("Its people fight as", "foe"), "land": "Hexes that it holds"},
            "Words": {
                "description": prose("Description"),
                "sign": prose("How it marks its land"),
                "wants": prose("What it says it wants"),
            },
            "Its aim": {"aim": prose("What it is really after"), "steps": "Steps toward it", "progress": "Steps taken"},
        },
    ),
    Captions(
        Person,
        {
            "": {
                "look": prose("Look"),
                "manner": prose("Manner"),
                "want": prose("What they want"),
                "want_known": "The party knows what they want",
                "secret": prose("Secret"),
                "secret_known": "The party knows their secret",
            }
        },
    ),
    Captions(
        Rumour,
        {
            "": {
                "text": prose("What is said"),
                "false": "It is false",
                "if_false": prose("What they find if it is false"),
                "checked": "The party has been to see",
            }
        },
    ),
    Captions(
        PaidJob,
        {
            "": {"text": prose("The job"), "twist": prose("Twist"), "if_done": prose("To read aloud when it is done")},
            "Terms": {
                "reward": "Pay",
                "days": Caption("Days allowed", help="With 0 there is no hurry."),
                "task": "Kind of task",
                "ware": "Goods to bring",
                "wanted": Caption("Still wanted", help="Foes to put down, or the goods' worth in hundredths."),
                "ends_trouble": "It ends the settlement's trouble",
            },
        },
    ),
    Captions(News, {"": {"text": prose("News")}}),
    Captions(
        Trader,
        {
            "": {
                "description": prose("Description"),
                "favour": Caption("Favour", help="Steps by which haggling has moved prices the party's way."),
                "haggled": "The party has haggled",
                "coin": Caption("Their coin", form="hundredths"),
                "credit": Caption("What they owe the party", form="hundredths"),
                "counter": UNSHOWN,
            }
        },
    ),
    Captions(
        Encounter,
        {
            "": {
                "text": prose("To read aloud"),
                "sign": prose("First sign of it"),
                "doing": prose("What they are doing"),
                "feet": "Distance, in feet",
                "night": "It is night",
                "offers": "What the party can do",
            }
        },
    ),
)

_PLAY = (
    Captions(
        Creature,
        {
            "": _unshown("source"),
            "Words": {
                "name": "Kind of foe",
                "look": prose("To read aloud"),
                "description": prose("Description"),
                "tactics": prose("Tactics"),
                "style": "How it fights by itself",
                "terrain": "Where it lives",
                "appearing": "Number appearing",
            },
        },
    ),
    Captions(Spoil, {"": {"chance": "Percent chance"}}),
    Captions(Group, {"": {"foe": listed_as("Foe", "foe"), "count": "How many"}}, _foes_of),
    Captions(
        PreparedFight,
        {
            "": {
                "groups": "Foes",
                "fought": "It has been fought",
                "place": one_of("Where", "site", "settlement"),
                "map": one_of("Map", "map"),
            }
        },
    ),
    Captions(Fight, {"": {"entrants": "Fighters", "acting": one_of("Whose turn it is", "character")}}),
    Captions(Entrant, {"": {"metres": "Position, in metres", "gone": "Out of the fight", "id": UNSHOWN}}, _fighter),
    Captions(
        Ride,
        {
            "": {
                "in_tank": "Fuel, feed or charge left",
                "wounds": "Damage taken",
                "stalled": "Broken down or lame",
                "leg": "Distance since it last risked a breakdown",
                "today": "Distance today",
                "unfed": "Days without feed",
                "stand_in": UNSHOWN,
            }
        },
    ),
    Captions(
        Camp,
        {
            "": {
                "counted_from": Caption("Food and water count from", form="moment"),
                "food": "Days of food in opened provisions",
                "water": "Days of water in opened provisions",
                **_unshown("plans", "mending", "invoked", "mourned"),
            }
        },
    ),
    Captions(Night, {"": _unshown("first", "last")}),
    Captions(
        Surroundings,
        {
            "": {
                "sky": UNSHOWN,
                "pasture": "There is grazing",
                "by_water": "There is water at hand",
                "day": "Day that the weather was rolled",
            }
        },
    ),
)

CAPTIONS = (*_PLACES, *_PEOPLE, *_PLAY)
