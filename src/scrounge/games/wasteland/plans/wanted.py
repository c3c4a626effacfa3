"""What a plan is asked for."""

from typing import Literal, get_args

from msgspec import Struct

Layout = Literal[
    "house",
    "clinic",
    "school",
    "mall",
    "market",
    "factory",
    "garage",
    "motel",
    "church",
    "museum",
    "prison",
    "tower",
    "street",
    "compound",
    "bunker",
    "silo",
    "subway",
    "ship",
    "caves",
    "warren",
]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)

Size = Literal["small", "medium", "large", "huge"]
Role = Literal["entrance", "front", "hub", "way", "room", "closet", "back"]
"""The way in; beside it; a main space, as a nave or a gym; a corridor or a yard; any other; a room that opens off the
one listed before it; and the farthest in."""
Lock = Literal["door", "locked door", "secret door"]

Furniture = Literal[
    "bare",
    "lobby",
    "office",
    "meeting",
    "classroom",
    "library",
    "ward",
    "surgery",
    "lab",
    "morgue",
    "bedroom",
    "bunks",
    "cell",
    "lounge",
    "kitchen",
    "dining",
    "bar",
    "washroom",
    "lockers",
    "shop",
    "aisles",
    "store",
    "warehouse",
    "armory",
    "vault",
    "workshop",
    "machines",
    "vats",
    "generator",
    "reactor",
    "control",
    "servers",
    "cryo",
    "airlock",
    "garage",
    "pews",
    "altar",
    "crypt",
    "theater",
    "gym",
    "pool",
    "exhibits",
    "concourse",
    "platform",
    "missile",
    "garden",
    "stalls",
    "cages",
    "camp",
    "yard",
    "graves",
    "rocks",
    "fungus",
    "nest",
]
FURNITURE: tuple[Furniture, ...] = get_args(Furniture)
OUT_OF_DOORS: tuple[Furniture, ...] = ("yard", "garden", "graves")

MOST_ROOMS = 60


class Wanted(Struct, frozen=True, kw_only=True):
    kind: str
    """Rooms of one kind are kept together."""
    size: Size = "medium"
    role: Role = "room"
    floor: int | None = None
    """0 is the way in, 1 is above it and -1 below. With none, the layout chooses."""
    furniture: Furniture = "bare"
    door: Lock = "door"
    """The one by which it is entered."""
    collapsed: bool = False
