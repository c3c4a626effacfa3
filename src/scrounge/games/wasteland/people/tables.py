"""The tables that people and their doings are made from. Each game has its own, and a GM may replace any entry."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

from msgspec import Meta

from scrounge.dice.source import Dice
from scrounge.games.wasteland.people.records import Claim, Task, Temper
from scrounge.games.wasteland.phrases import Phrases, Words, deal
from scrounge.games.wasteland.region.sites import SiteKind
from scrounge.games.wasteland.trade.records import Ware
from scrounge.kit.game import Shelf
from scrounge.kit.scene import Scene
from scrounge.tables.listing import Link, Listing
from scrounge.tables.loader import load_listings


class Entry(Listing, frozen=True, kw_only=True):
    unused: Annotated[bool, Meta(description="The tables pass it over.")] = False


class FactionKind(Entry, frozen=True, kw_only=True):
    """A kind of faction."""

    description: Words = ""
    sign: Annotated[Words, Meta(description="How it marks its land.")] = ""
    wants: Annotated[Words, Meta(description="As it tells the world.")] = ""
    aim: Annotated[Words, Meta(description="What it is really after.")] = ""
    steps: Annotated[tuple[Words, ...], Meta(description="Toward its aim, each as a piece of news.")] = ()
    temper: Temper = "grasping"
    title: Annotated[Words, Meta(description="Of its leader.")] = "leader"
    foes: tuple[str, ...] = ()

    def links(self) -> Iterable[Link]:
        return [Link("foe", id) for id in self.foes]


class JobKind(Entry, frozen=True, kw_only=True):
    """A kind of job."""

    task: Task = "fetch"
    text: Annotated[Words, Meta(description="What the giver says. {place} is where it is to be done.")] = ""
    twist: Words = ""
    if_done: Words = ""
    sites: Annotated[tuple[SiteKind, ...], Meta(description="Where it could be. Anywhere, unless given.")] = ()
    ware: Annotated[Ware | None, Meta(description="What is to be supplied.")] = None
    urgent: bool = False
    political: Annotated[bool, Meta(description="It sets back a faction, which {faction} names.")] = False


class Trouble(JobKind, frozen=True, kw_only=True):
    """What ails a settlement, with the job that would end it."""

    trouble: Annotated[Words, Meta(description="As anyone there would tell it.")] = ""
    strains: Annotated[Ware | None, Meta(description="What it makes dear.")] = None


class RumourKind(Entry, frozen=True, kw_only=True):
    """A kind of rumour. The same words serve whether or not it is true."""

    claim: Claim = "hoard"
    text: Annotated[Words, Meta(description="{place} is where it points, and {ware} what is wanted or cheap.")] = ""
    if_false: Words = ""
    hoard: Annotated[str, Meta(description="The table that adds to the cache, if it is true.")] = ""
    sites: Annotated[tuple[SiteKind, ...], Meta(description="Where it could be. Anywhere, unless given.")] = ()


class ServicePrice(Listing, frozen=True, kw_only=True):
    """What a service costs. Its id says which."""

    price: Annotated[float, Meta(ge=0, le=1e6, description="For each person, patient or thing.")] = 0
    item: Annotated[str, Meta(description="What it sells, if it sells goods.")] = ""
    count: Annotated[int, Meta(ge=1, le=1000, description="How many of them: for each person, if food or water.")] = 1

    def links(self) -> Iterable[Link]:
        return [Link("item", self.item)] * bool(self.item)


E = TypeVar("E", bound=Entry)

_KINDS: dict[str, type[Listing]] = {
    "phrases": Phrases,
    "creed": FactionKind,
    "job": JobKind,
    "trouble": Trouble,
    "tale": RumourKind,
    "service": ServicePrice,
}


def shelves(folder: Path) -> list[Shelf]:
    return [Shelf(kind, type, partial(load_listings, folder, kind, type)) for kind, type in _KINDS.items()]


def draw(scene: Scene, kind: type[E], fits: Callable[[E], object], dice: Dice) -> E | None:
    """One that fits, and that has not come up since the last of those did."""
    listings = list(scene.content(kind).values())
    places = [place for place, each in enumerate(listings) if not each.unused and fits(each)]
    return listings[deal(scene, kind.__name__.lower(), places, dice)] if places else None
