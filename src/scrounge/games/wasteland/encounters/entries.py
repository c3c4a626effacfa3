"""The tables: what can be met, what it offers, and what creatures are found doing."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, structs

from scrounge.dice.notation import parse
from scrounge.games.wasteland.foes.creature import Spoil, Terrain
from scrounge.games.wasteland.region.sites import HazardKind
from scrounge.games.wasteland.trade.records import TraderKind
from scrounge.names import lowered
from scrounge.tables.listing import Link, Listing

Sort = Literal["foes", "travellers", "trader", "trouble", "omen", "wreck", "hazard", "tracks", "patrol"]
RollKind = Literal[
    "notice", "sneak", "climb", "swim", "force", "track", "survive", "mend", "heal", "know", "talk", "tame"
]
Nature = Literal["people", "beast", "machine", "rooted"]
Lead = Literal["site", "settlement", "bunker", "cache"]

Prose = Annotated[str, Meta(max_length=2000)]
_Days = Annotated[int, Meta(ge=-100, le=100)]
_Steps = Annotated[int, Meta(ge=-10, le=10)]
_CHOICE = re.compile(r"\{([^{}]*\|[^{}]*)\}")

S = TypeVar("S", bound=Struct)


class Outcome(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each field is something that happens."""

    text: Prose = ""
    """To read aloud."""
    loot: Annotated[tuple[str, ...], Meta(max_length=10)] = ()
    """The ids of tables, each rolled on once."""
    item: Spoil | None = None
    food: _Days = 0
    """One person's days of it. Below 0 it is given away."""
    water: _Days = 0
    hours: Annotated[int, Meta(ge=0, le=240)] = 0
    harm: HazardKind | None = None
    strength: Annotated[int, Meta(ge=1, le=10)] = 1
    everyone: bool = False
    """The harm is not only to whoever tried."""
    heals: Annotated[int, Meta(ge=0, le=10)] = 0
    """Periods of natural healing, for everyone."""
    reveals: Lead | None = None
    view: Annotated[int, Meta(ge=0, le=6)] = 0
    """The land within so many hexes goes on the map."""
    rumour: bool = False
    regard: _Steps = 0
    """With whoever holds the land."""
    person: Annotated[str, Meta(max_length=100)] = ""
    """The role of someone who is kept as an NPC."""
    peace: bool = False
    """Its foes go their way."""
    angers: bool = False
    """Its foes turn hostile, at close quarters."""


class Offer(Outcome, frozen=True, kw_only=True):
    """Something that the party may do. With a roll, its own fields are what a success brings."""

    label: Annotated[str, Meta(min_length=1, max_length=60)]
    roll: RollKind | None = None
    failed: Outcome | None = None
    afterwards: bool = False
    """It waits until those who are met have been fought, or have gone. Any other lapses in a fight."""


class Entry(Listing, frozen=True, kw_only=True):
    """Its texts may hold choices, as in '{a mule|an ox}', and '{faction}' for whoever holds the land."""

    text: Annotated[str, Meta(max_length=2000, description="To read aloud")] = ""
    note: Annotated[str, Meta(max_length=2000, description="For you")] = ""
    sort: Sort = "omen"
    terrain: Annotated[tuple[Terrain, ...], Meta(description="Any open land, unless given")] = ()
    when: Annotated[Literal["any time", "day", "night"], Meta(description="By night it comes to the camp")] = "any time"
    needs: Annotated[Literal["nothing", "fallout", "a faction"], Meta(description="In the hex")] = "nothing"
    foes: Annotated[tuple[str, ...], Meta(max_length=10, description="Who is there, like 2d4 feral dogs")] = ()
    reaction: Annotated[int, Meta(ge=-10, le=10, description="Added in the party's favour")] = 0
    sign: Annotated[str, Meta(max_length=2000, description="Its foes lie in wait, and this gives them away")] = ""
    busy: Annotated[bool, Meta(description="Those who are there can be surprised")] = False
    trader: TraderKind | None = None
    offers: Annotated[tuple[Offer, ...], Meta(max_length=6)] = ()
    either: Annotated[bool, Meta(description="Only one of its offers can be taken")] = False
    number: Annotated[str, Meta(max_length=40, description="Of a patrol, whose foes are the faction's own")] = "1d4+1"

    def __post_init__(self) -> None:
        parse(self.number)

    def links(self) -> Iterable[Link]:
        outcomes = (each for offer in self.offers for each in (offer, offer.failed) if each)
        return [Link("table", id) for id in sorted({id for each in outcomes for id in each.loot})]


class Doing(Listing, frozen=True, kw_only=True):
    """What wandering creatures are at when they are met."""

    text: Annotated[str, Meta(max_length=2000, description="To read aloud, after their look")] = ""
    of: tuple[Nature, ...] = ("people", "beast")
    where: Literal["anywhere", "outdoors", "indoors"] = "outdoors"
    reaction: Annotated[int, Meta(ge=-10, le=10, description="Added in the party's favour")] = 0


def varied(written: S, telling: int, faction: str = "") -> S:
    """With every choice in its texts made. Choices of one length go together, so a note can follow its text."""

    def told(value: object) -> object:
        if isinstance(value, str):
            named = value.replace("{faction}", "\0")
            chosen = _CHOICE.sub(lambda found: (ways := found[1].split("|"))[telling % len(ways)], named)
            return re.sub(r"(^|[.!?] )?\0", lambda found: _named(faction, found[1]), chosen)
        if isinstance(value, tuple):
            return tuple(map(told, value))
        return varied(value, telling, faction) if isinstance(value, Struct) else value

    return structs.replace(written, **{name: told(value) for name, value in structs.asdict(written).items()})


def _named(faction: str, opening: str | None) -> str:
    name = faction or "The local power"
    return lowered(name) if opening is None else opening + name
