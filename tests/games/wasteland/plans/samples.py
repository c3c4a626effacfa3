"""Rooms to ask each layout for."""

from random import Random

from msgspec.structs import replace

from scrounge.dice.source import QuickDice
from scrounge.games.wasteland.plans.drawing import draw_plan
from scrounge.games.wasteland.plans.wanted import Wanted

# Furniture, and then a size and a role if they are not the usual. Those after the bar come again and again.
_ROOMS = {
    "house": "lobby:small:entrance lounge kitchen bedroom |"
    " bedroom washroom:small store:small:back garage dining office:small",
    "clinic": "lobby:large:entrance store:small:front ward surgery::back |"
    " ward ward:large office:small lab washroom:small morgue",
    "school": "lobby::entrance office::front gym:huge:hub classroom |"
    " classroom classroom classroom library:large dining:large lab lockers:small",
    "mall": "lobby::entrance aisles:huge:hub shop:huge:hub shop |"
    " shop shop store:small:closet dining:large bar washroom:small theater:large",
    "market": "lobby:small:entrance aisles:huge:hub office:small:front warehouse:large |"
    " store kitchen shop washroom:small",
    "factory": "lobby::entrance machines:huge:hub office vats:large |"
    " warehouse:large workshop office:small lockers generator store:small",
    "garage": "shop::entrance garage:large washroom:small store:small | workshop office:small dining garage",
    "motel": "lobby::entrance bedroom pool:large bedroom |"
    " bedroom:small bedroom:small bedroom washroom:small:closet store:small dining",
    "church": "lobby:small:entrance pews:huge:hub altar crypt:large:back |"
    " office:small library bedroom:small kitchen store:small",
    "museum": "lobby::entrance exhibits:large:hub exhibits vault::back |"
    " exhibits exhibits:large library:large office:small store",
    "prison": "lobby::entrance control::hub cell:small cell:small |"
    " cell:small cell:small cell:small office dining:large cell:small armory:small",
    "tower": "lobby:large:entrance office meeting servers::back | office office:large washroom:small lounge lab",
    "street": "shop::entrance bar shop pews:large:hub | shop store:small:closet dining office workshop lounge",
    "compound": "lobby:small:entrance bunks garden:large store | kitchen workshop cages garage:large bedroom:small",
    "bunker": "airlock:small:entrance cryo:large:hub bunks reactor:large:back |"
    " store armory:small control dining lab generator",
    "silo": "airlock:small:entrance missile:huge:hub control bunks |"
    " generator store:small kitchen servers armory:small",
    "subway": "lobby:large:entrance platform:huge:hub shop:small:front camp |"
    " workshop store:small control generator bunks",
    "ship": "airlock:small:entrance reactor:large:hub control::back cryo |"
    " bunks warehouse:large lab dining store:small",
    "caves": "rocks::entrance rocks:huge:hub fungus nest::back | rocks:small camp bare fungus:large",
    "warren": "bare::entrance nest:huge:hub fungus nest::back | nest:small cages:small bare fungus",
}


def rooms_for(layout, count):
    first, again = (part.split() for part in _ROOMS[layout].split("|"))
    rooms = []
    for each in (first + again * count)[:count]:
        furniture, size, role, *_ = *each.split(":"), "", ""
        rooms.append(Wanted(kind=furniture, furniture=furniture, size=size or "medium", role=role or "room"))
    return rooms


def ruined(rooms, seed):
    luck = Random(seed)
    doors = ["door"] * 12 + ["locked door"] * 2 + ["secret door"]
    return rooms[:1] + [replace(each, door=luck.choice(doors), collapsed=luck.random() < 0.1) for each in rooms[1:]]


def drawn(layout, rooms, seed):
    return draw_plan(layout, rooms, QuickDice(seed))
