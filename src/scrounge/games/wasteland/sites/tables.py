"""The tables that sites are made from. Each game has its own, and a GM's go over them."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from scrounge.formats.toml import load
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.foes.creature import Terrain
from scrounge.games.wasteland.plans.wanted import Furniture, Layout, Role, Size
from scrounge.games.wasteland.region.sites import DANGERS, Danger, HazardKind, SiteKind, Symbol
from scrounge.games.wasteland.sites.room import Mood
from scrounge.kit.game import Shelf
from scrounge.kit.world import World
from scrounge.names import capitalized, slug
from scrounge.tables.listing import Link, Listing
from scrounge.tables.loader import load_listings

Ground = Literal["town", "road", "shore", "plains", "forest", "hills", "mountains", "desert", "swamp", "crater"]

_SOME_ROOMS = re.compile(r"(?:(\d{1,2})(?: ?- ?(\d{1,2}))? )?(.+)", re.DOTALL)
_Word = Annotated[str, Meta(min_length=1, max_length=100)]
_Text = Annotated[str, Meta(max_length=2000)]
_Line = Annotated[str, Meta(min_length=1, max_length=2000)]


def _says(text: str) -> Meta:
    return Meta(description=text, max_length=200)


_At = Annotated[tuple[_Word, ...], _says("The kinds of site that it suits, broad or particular. With none, any.")]


class Blueprint(Listing, frozen=True, kw_only=True):
    """A particular kind of site."""

    kind: Annotated[SiteKind, Meta(description="The broad kind, which decides what scrounging finds")] = "homes"
    layout: Annotated[Layout, Meta(description="The shape of its floor plan")] = "house"
    rooms: Annotated[
        tuple[_Word, ...], _says("Like '2-4 ward'. The first is the way in, and the last has the cache.")
    ] = ()
    names: Annotated[tuple[_Word, ...], _says("What one may be called, with {town} for the nearest town.")] = ()
    looks: Annotated[tuple[_Line, ...], _says("First sights of it, to read aloud.")] = ()
    hooks: Annotated[tuple[_Line, ...], _says("What people say of it.")] = ()
    stands: Annotated[tuple[Ground, ...], _says("Where a region has it. With none, anywhere.")] = ()
    mark: Annotated[Symbol, Meta(description="What the map draws")] = "ruin"
    dressing: Annotated[_Word, Meta(description="Where its doors and small details come from")] = "building"
    way: Annotated[str, Meta(description="The room that joins the others, if not a corridor", max_length=100)] = ""
    cache: Annotated[str, Meta(description="The table for its cache, if not the usual", max_length=100)] = ""

    def wanted(self) -> Iterator[tuple[int, int, str]]:
        """The fewest and the most of each kind of room, and its id."""
        for line in self.rooms:
            low, high, name = found.groups() if (found := _SOME_ROOMS.fullmatch(line.strip())) else (0, 0, line)
            fewest, most = sorted((int(low or 1), int(high or low or 1)))
            yield fewest, most, name.strip()

    def links(self) -> Iterable[Link]:
        return [Link("dressing", self.dressing), *[Link("room", self.way)] * bool(self.way)]


class RoomKind(Listing, frozen=True, kw_only=True):
    lines: Annotated[
        tuple[_Line, ...], _says("Each is read aloud, and may start with a name: 'Nursery | Six cots…'.")
    ] = ()
    size: Size = "medium"
    role: Annotated[Role, Meta(description="Where it lies in a plan")] = "room"
    furniture: Furniture = "bare"
    floor: Annotated[int, Meta(description="-1 for a cellar. The plan chooses, unless given", ge=-3, le=5)] | None = (
        None
    )
    salvage: Annotated[tuple[_Word, ...], _says("The items that belong there.")] = ()

    def links(self) -> Iterable[Link]:
        return [Link("item", slug(id)) for id in self.salvage]


class SiteStory(Listing, frozen=True, kw_only=True):
    """What happened at a site."""

    truth: Annotated[_Text, Meta(description="All of it, for the GM")] = ""
    clues: Annotated[tuple[_Line, ...], _says("What a search turns up, from the way in to the far end.")] = ()
    traces: Annotated[tuple[_Line, ...], _says("Marks that it left in plain sight, to read aloud.")] = ()
    at: _At = ()


class Dweller(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Those in one room."""

    foe: _Word
    doing: _Text = ""
    wants: _Text = ""
    mood: Mood = "hostile"
    alone: bool = False
    followers: str = ""
    """The foe that makes up the numbers, for one who is alone of their kind."""


class Tenants(Listing, frozen=True, kw_only=True):
    """Those who live in a site together. The first of them hold it."""

    about: Annotated[_Text, Meta(description="Who they are to each other, for the GM")] = ""
    dwellers: Annotated[tuple[Dweller, ...], Meta(max_length=40)] = ()
    signs: Annotated[tuple[_Line, ...], _says("Marks of them in other rooms, to read aloud.")] = ()
    heavies: Annotated[str, Meta(description="The foe that joins the lair against a strong party", max_length=100)] = ""
    strays: Annotated[bool, Meta(description="They hold nothing, and turn up singly in others' sites")] = False
    at: _At = ()

    def links(self) -> Iterable[Link]:
        foes = (self.heavies, *(id for each in self.dwellers for id in (each.foe, each.followers)))
        return [Link("foe", slug(id)) for id in foes if id]


class HazardListing(Listing, frozen=True, kw_only=True):
    sign: Annotated[_Text, Meta(description="The warning, to read aloud")] = ""
    kind: HazardKind = "fall"
    rooms: Annotated[tuple[_Word, ...], _says("The furniture or the dressings that it suits. With none, any.")] = ()


class Dressing(Listing, frozen=True, kw_only=True):
    """The doors and small details that go with a way of building."""

    details: Annotated[tuple[_Line, ...], _says("Sentences that suit any of its rooms.")] = ()
    fallen: Annotated[tuple[_Line, ...], _says("Sentences for a room that has partly collapsed.")] = ()
    stuck: Annotated[tuple[_Line, ...], _says("Doors that a shoulder might open.")] = ()
    locked: Annotated[tuple[_Line, ...], _says("Doors that need a tool.")] = ()
    armored: Annotated[tuple[_Line, ...], _says("Doors that need time as well.")] = ()


class Contents(Struct, frozen=True):
    """What goes with a broad kind of site."""

    modifier: int
    terrain: tuple[Terrain, ...]
    """A GM's own foes of these may hold it."""
    cache: str
    finds: str = ""
    """The table that scrounging draws on, where the game's rules leave that open."""


_SHELVES: dict[str, type[Listing]] = {
    "site": Blueprint,
    "room": RoomKind,
    "site-story": SiteStory,
    "tenants": Tenants,
    "hazard": HazardListing,
    "dressing": Dressing,
}


def shelves(folder: Path) -> list[Shelf]:
    """Each is a file of its name, so that one is read without the rest."""
    return [
        Shelf(kind, type, partial(load_listings, folder / f"{kind}.toml", kind, type))
        for kind, type in _SHELVES.items()
    ]


def contents(world: World, kind: SiteKind) -> Contents:
    return load(camp_rules(world).stocking, dict[SiteKind, Contents])[kind]


def scrounging_modifier(world: World, kind: SiteKind, danger: Danger) -> int:
    """A risky site has that of its kind, and each step of danger is worth one."""
    return contents(world, kind).modifier + DANGERS.index(danger) - 1


def room_kind(world: World, name: str) -> RoomKind:
    """A GM's kind of site may name a room that is not listed. It is then a bare one."""
    listed = world.content(RoomKind)
    return (
        listed.get(name) or listed.get(slug(name)) or RoomKind(id=slug(name), name=capitalized(name.replace("-", " ")))
    )


def suits(at: tuple[str, ...], blueprint: Blueprint) -> bool:
    return not at or not {blueprint.id, blueprint.kind, slug(blueprint.name)}.isdisjoint(map(slug, at))
