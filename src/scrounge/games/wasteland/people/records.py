"""Settlements, factions, people, rumours, jobs and news, as they are stored.

Any id in them may be of something that the GM has since removed.
"""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self, get_args

from msgspec import Meta, Struct, field, structs

from scrounge.formats.numbers import read_number
from scrounge.games.wasteland.people.standing import MOST_REGARD, goodwill, standing
from scrounge.games.wasteland.region.places import hex_at_hand, party_hex
from scrounge.games.wasteland.region.records import HexId, Rolled
from scrounge.games.wasteland.trade.records import Hundredths, Marketplace, Markup, Ware
from scrounge.kit.records import Record
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.tables.listing import Link

Service = Literal["beds", "water", "provisions", "healer", "mechanic", "fuel", "guide", "hireling", "sage"]
SERVICES: tuple[Service, ...] = get_args(Service)
Size = Literal["camp", "village", "town"]
Temper = Literal["warlike", "grasping", "zealous", "secretive", "neighbourly"]
Task = Literal["fetch", "clear", "scout", "deliver", "supply", "bounty", "other"]
Claim = Literal["hoard", "quiet", "deadly", "need", "surplus", "service"]
Stage = Literal["offered", "taken", "done", "paid", "failed"]

_Regard = Annotated[int, Meta(ge=-MOST_REGARD, le=MOST_REGARD)]
_Time = Annotated[int, Meta(ge=0)]

_VILLAGE, _TOWN = 60, 400


class Deed(Struct, frozen=True, omit_defaults=True):
    """Something that the party is remembered for."""

    clock: _Time
    text: str
    change: int
    killed: int = 0


class Settlement(Marketplace, frozen=True, kw_only=True):
    """Players know its name and size once they hear of it, and the rest once they have been there."""

    noun: ClassVar[str] = "settlement"

    hidden: bool = True
    old_name: str = ""
    population: Annotated[int, Meta(ge=0, le=10_000_000)] = 100
    look: str = ""
    """To read aloud."""
    custom: str = ""
    need: Ware | None = None
    why_needed: str = ""
    surplus: Ware | None = None
    why_plenty: str = ""
    trouble: str = ""
    """As anyone there would tell it."""
    behind_it: str = ""
    """The truth of the trouble, for the GM."""
    strained: Ware | None = None
    """What the trouble makes dear."""
    trouble_id: str = ""
    calm_until: _Time = 0
    """When the next trouble comes, once one has been ended."""
    raided_until: _Time = 0
    services: tuple[Service, ...] = ()
    premises: dict[Service, str] = field(default_factory=dict)
    """Who offers each service, and where."""
    leader: str = ""
    regard: _Regard = 0
    deeds: tuple[Deed, ...] = ()
    asked_until: _Time = 0
    """There is no more talk to be had before then."""

    def as_known(self, world: World) -> Self:
        if not self.visited:
            return type(self)(id=self.id, name=self.name, hidden=False, hex=self.hex, population=self.population)
        return structs.replace(
            super().as_known(world),
            behind_it="",
            trouble_id="",
            calm_until=0,
            raided_until=self.raided_until * (party_hex(world) == self.hex),
        )

    def symbol(self) -> Size:
        return "town" if self.population >= _TOWN else "village" if self.population >= _VILLAGE else "camp"

    def summary(self) -> str:
        wares = [f"short of {self.need}"] * bool(self.need) + [f"{self.surplus} to spare"] * bool(self.surplus)
        return "; ".join([f"A {self.symbol()} of about {self.population:,}", *wares]) + "."

    def markups(self, world: World, ware: Ware | None) -> list[Markup]:
        causes = (
            (ware and ware == self.need, world.number("need_markup"), f"{ware} in short supply"),
            (ware and ware == self.surplus, -world.number("surplus_discount"), f"{ware} to spare"),
            (ware and ware == self.strained and self.trouble, world.number("trouble_markup"), "the trouble here"),
            (world.clock < self.raided_until, world.number("trouble_markup"), "the raid"),
        )
        return [Markup(percent, why) for holds, percent, why in causes if holds and percent]

    def standing(self, world: World) -> int:
        """It counts only a holder whom the players know of."""
        holder = holder_of(world.seen_by(SCREEN), self.hex)
        return standing(self.regard, holder.regard if holder else 0)

    def goodwill(self, world: World) -> int:
        return goodwill(self.standing(world), world.number("standing_step"))

    def words(self) -> Iterable[str]:
        return self.old_name, self.look, self.custom, self.why_needed, self.why_plenty, self.trouble, *self.services

    def refers_to(self) -> Iterable[str]:
        return filter(None, [self.leader])

    def locked(self) -> Iterable[str]:
        return "kept", "leader", "deeds", "trouble_id", "calm_until", "raided_until", "asked_until"


class Faction(Rolled, frozen=True, kw_only=True):
    """Players know its face, its regard for them, and its land as they last saw or heard of it."""

    noun: ClassVar[str] = "faction"

    hidden: bool = True
    creed: str = ""
    """The listing that it was made from."""
    description: str = ""
    sign: str = ""
    """How it marks its land. To read aloud."""
    wants: str = ""
    """As it tells the world."""
    aim: str = ""
    """What it is really after, for the GM."""
    steps: tuple[str, ...] = ()
    """Toward its aim, each as the news would have it."""
    progress: Annotated[int, Meta(ge=0, le=100)] = 0
    temper: Temper = "grasping"
    foes: tuple[str, ...] = ()
    """The ids of the listings that its people are, the commonest first."""
    leader: str = ""
    land: tuple[HexId, ...] = ()
    """The first is its seat, which it never loses."""
    known_land: tuple[HexId, ...] = ()
    allies: tuple[str, ...] = ()
    enemies: tuple[str, ...] = ()
    regard: _Regard = 0
    deeds: tuple[Deed, ...] = ()
    members: tuple[str, ...] = ()
    """Its people who are on the table."""
    next_move: _Time = 0
    seed: Annotated[int, Meta(ge=0)] = 0
    """Of its own dice, so that its moves leave the table's alone."""

    def as_known(self, world: World) -> Self:
        return type(self)(
            id=self.id,
            name=self.name,
            hidden=False,
            description=self.description,
            sign=self.sign,
            wants=self.wants,
            leader=self.leader,
            land=self.known_land,
            known_land=self.known_land,
            regard=self.regard,
            deeds=self.deeds,
        )

    def words(self) -> Iterable[str]:
        return self.description, self.sign, self.wants, self.aim

    def refers_to(self) -> Iterable[str]:
        return filter(None, (self.leader, *self.allies, *self.enemies))

    def links(self) -> Iterable[Link]:
        return [Link("foe", id) for id in self.foes]

    def locked(self) -> Iterable[str]:
        return "kept", "creed", "leader", "known_land", "allies", "enemies", "deeds", "members", "next_move", "seed"


class Person(Rolled, frozen=True, kw_only=True):
    """Someone to talk to. They have no figures: a fight takes a foe."""

    noun: ClassVar[str] = "person"

    hidden: bool = True
    role: str = ""
    look: str = ""
    manner: str = ""
    want: str = ""
    want_known: bool = False
    secret: str = ""
    secret_known: bool = False
    settlement: str = ""
    faction: str = ""
    guiding_until: _Time = 0

    def as_known(self, world: World) -> Self:
        return structs.replace(
            super().as_known(world),
            want=self.want * self.want_known,
            secret=self.secret * self.secret_known,
        )

    def words(self) -> Iterable[str]:
        return self.role, self.look, self.manner, self.want, self.secret

    def refers_to(self) -> Iterable[str]:
        return filter(None, (self.settlement, self.faction))

    def locked(self) -> Iterable[str]:
        return "kept", "settlement", "faction", "guiding_until"


class Rumour(Rolled, frozen=True, kw_only=True):
    """Players know what is said once they have heard it, and whether it is so once they have been there."""

    noun: ClassVar[str] = "rumour"

    hidden: bool = True
    text: str
    place: str = ""
    teller: str = ""
    settlement: str = ""
    """Where it is told. One with none is told anywhere."""
    claim: Claim = "hoard"
    """A hoard is true or false as the GM likes. The rest go by what the place is like."""
    ware: Ware | None = None
    false: bool = False
    if_false: str = ""
    """What the party finds instead."""
    hoard: str = ""
    """The table that adds to the site's cache, if it is true."""
    checked: bool = False

    def as_known(self, world: World) -> Self:
        exposed = self.false and self.checked
        return structs.replace(
            super().as_known(world),
            false=exposed,
            if_false=self.if_false * exposed,
            hoard="",
        )

    def words(self) -> Iterable[str]:
        return (self.text,)

    def refers_to(self) -> Iterable[str]:
        return filter(None, (self.place, self.teller, self.settlement))

    def locked(self) -> Iterable[str]:
        return "kept", "place", "teller", "settlement", "claim", "ware", "hoard"


class PaidJob(Rolled, frozen=True, kw_only=True):
    """Work for pay. Players know all but its twist once they have heard of it."""

    noun: ClassVar[str] = "job"

    hidden: bool = True
    task: Task = "other"
    text: str
    twist: str = ""
    if_done: str = ""
    """To read aloud when it is."""
    giver: str = ""
    settlement: str = ""
    """Where it is offered and paid. One with none is paid anywhere."""
    place: str = ""
    patron: str = ""
    """The faction that gains by it."""
    against: str = ""
    """The faction that loses by it."""
    ware: Ware | None = None
    wanted: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """The worth of the goods to bring, in hundredths, or the number of foes still to put down."""
    ends_trouble: bool = False
    reward: Hundredths = 0
    days: Annotated[int, Meta(ge=0, le=1000)] = 0
    """Allowed from when it is taken. With 0 there is no hurry."""
    due: _Time = 0
    """When the offer lapses or, once it is taken, the time runs out. 0 is never."""
    stage: Stage = "offered"
    progress: str = ""
    """How far the party has come with it, in words that give nothing away."""

    def as_known(self, world: World) -> Self:
        return structs.replace(
            super().as_known(world),
            twist="",
            if_done=self.if_done * (self.stage in ("done", "paid")),
        )

    def shortcuts(self) -> dict[str, str]:
        return {"reward": f"{self.reward / 100:.2f}".removesuffix(".00")}

    def edited(self, shortcut: str, value: str) -> Self:
        return structs.replace(self, reward=round(100 * read_number(value, places=2)))

    def words(self) -> Iterable[str]:
        return self.text, self.twist

    def refers_to(self) -> Iterable[str]:
        return filter(None, (self.giver, self.settlement, self.place, self.patron, self.against))

    def locked(self) -> Iterable[str]:
        return "kept", "giver", "settlement", "place", "patron", "against", "due", "progress"


class News(Record, frozen=True, kw_only=True):
    """A faction's move. It is hidden until word reaches the party."""

    noun: ClassVar[str] = "news"

    hidden: bool = True
    text: str
    clock: _Time
    about: tuple[str, ...] = ()

    def words(self) -> Iterable[str]:
        return (self.text,)

    def refers_to(self) -> Iterable[str]:
        return self.about

    def locked(self) -> Iterable[str]:
        return "about", "clock"


def holders(world: World) -> dict[str, Faction]:
    """By hex, as far as the seat knows."""
    return {hex: faction for faction in reversed(world.all(Faction)) for hex in faction.land}


def holder_of(world: World, hex: str) -> Faction | None:
    """As far as the seat knows."""
    return next((faction for faction in world.all(Faction) if hex in faction.land), None)


def settlement_here(world: World) -> Settlement | None:
    """The one where the party stands."""
    here = hex_at_hand(world)
    return next((each for each in world.all(Settlement) if here and each.hex == here and not each.hidden), None)


def guide_of(world: World) -> Person | None:
    """Whoever the party has hired to keep it from getting lost."""
    return next((each for each in world.all(Person) if each.guiding_until > world.clock and not each.hidden), None)
