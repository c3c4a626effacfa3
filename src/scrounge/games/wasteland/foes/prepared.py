"""Fights prepared ahead. They are the GM's secret, and their foes are rolled only when they are brought on."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from scrounge.errors import Refusal
from scrounge.games.wasteland.foes.creature import Creature
from scrounge.games.wasteland.foes.game import Lineup, Venue, find_foe, foe_names, foe_rules
from scrounge.games.wasteland.foes.on_table import MOST_FOES, Hidden, add_foes
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Event
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold, listed
from scrounge.tables.listing import Link


class Group(Struct, frozen=True, omit_defaults=True):
    foe: str
    """The id of a listing."""
    count: Annotated[int, Meta(ge=1, le=MOST_FOES)] = 1
    hidden: bool = False
    """They wait in hiding when the fight starts."""


class Rating(Struct, frozen=True):
    """From a few fights, so only roughly."""

    wins: float
    deaths: float
    """How many of the party die, on average."""
    fights: int = 4
    basis: str = ""
    """A digest of the party, the foes and the map that it is true of."""

    @property
    def word(self) -> str:
        if self.wins < 0.4:
            return "deadly"
        if self.wins < 0.8 or self.deaths >= 1:
            return "dangerous"
        return "risky" if self.wins < 0.95 or self.deaths >= 0.1 else "easy"

    def __str__(self) -> str:
        # By the rule of succession, since six wins in six are no certainty.
        chance = (self.wins * self.fights + 1) / (self.fights + 2)
        cost = ", and someone usually dies" * (self.deaths >= 1 and self.wins >= 0.4)
        return f"{self.word}: the party wins about {round(chance * 10)} in 10{cost}"


class PreparedFight(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "encounter"
    gm_only = True

    hidden: bool = True
    groups: tuple[Group, ...] = ()
    fought: bool = False
    place: str = ""
    """The id of the site where it waits."""
    wandering: bool = False
    """They are those of the encounter that is going on, and go with it."""
    map: str = ""
    """The id of the map that it is fought on."""
    danger: Rating | None = None
    """As last rated."""

    def locked(self) -> Iterable[str]:
        return (*super().locked(), "danger")

    def belongs_to(self) -> str:
        return self.place

    def known(self, world: World) -> bool:
        return False

    def links(self) -> Iterable[Link]:
        return () if self.fought else [Link("foe", group.foe) for group in self.groups]


class BroughtOn(Event, frozen=True):
    """A prepared fight's foes are on the table, all hidden as yet."""

    map: str
    waiting: tuple[str, ...]
    """Those who are not in hiding."""


Prepared = Annotated[str, Ask("A prepared fight", arg=True, pick=PreparedFight)]


def prepare(scene: Scene, name: str, groups: Iterable[Group], notes: str = "") -> PreparedFight:
    return scene.put(PreparedFight(name=name, groups=tuple(groups), notes=notes))


def lineup(world: World, prepared: PreparedFight) -> Lineup:
    return [(_listing(world, prepared, group), group.count) for group in prepared.groups]


def venue(prepared: PreparedFight) -> Venue:
    hiding = (group.hidden for group in prepared.groups for _ in range(group.count))
    return Venue(prepared.map, hidden=tuple(place for place, hidden in enumerate(hiding) if hidden))


def foes_told(world: World, prepared: PreparedFight) -> str:
    """'6 × Cinder hound and 1 × Kennel master (hidden)'."""
    shelf = world.content(foe_rules(world).foe)
    return listed(
        f"{group.count} × {shelf[group.foe].name if group.foe in shelf else group.foe}{' (hidden)' * group.hidden}"
        for group in prepared.groups
    )


def bring_on(scene: Scene, prepared: PreparedFight) -> list[Character]:
    """Put its foes on the table."""
    if prepared.fought:
        scene.protest(f"{prepared.name} has been fought already.")
    scene.change(prepared, fought=True)
    if prepared.notes:
        scene.whisper(f"{prepared.name}: {prepared.notes}")
    on_a_map = scene.record(prepared.map) is not None
    added = [
        (group, each.id)
        for group in prepared.groups
        for each in add_foes(scene, _listing(scene, prepared, group), group.count, hidden=group.hidden or on_a_map)
    ]
    if on_a_map:
        scene.announce(BroughtOn(prepared.map, tuple(id for group, id in added if not group.hidden)))
    return [scene.get(Character, id) for _, id in added]


def _listing(world: World, prepared: PreparedFight, group: Group) -> Creature:
    listing = world.content(foe_rules(world).foe).get(group.foe)
    if listing is None:
        raise Refusal(f"{prepared.name} has the foe '{group.foe}', which is no longer in the list. Add it again.")
    return listing


class PrepareFight(Action, frozen=True, kw_only=True):
    """Prepare a fight for later, or change how many of a foe one has."""

    verb: ClassVar[str] = "prepare-fight"
    page: ClassVar[str] = "foes"

    name: Annotated[
        str,
        Ask(
            "A new name, or a prepared fight's",
            arg=True,
            suggest=lambda world: [each.name for each in world.all(PreparedFight)],
        ),
    ]
    foe: Annotated[str, Ask("A foe from the list", arg=True, suggest=foe_names)]
    count: Annotated[int, Ask("How many; 0 takes them out", low=0, high=MOST_FOES)] = 1
    hidden: Hidden = False
    notes: Annotated[str, Ask("For you, when it starts")] = ""

    def apply(self, scene: Scene) -> Facts:
        namesakes = (each for each in scene.all(PreparedFight) if fold(each.name) == fold(self.name))
        prepared = next(namesakes, None) or prepare(scene, self.name, ())
        groups = {(group.foe, group.hidden): group.count for group in prepared.groups}
        # A foe that has left the list can still be taken out.
        leaving = not self.count and (self.foe, self.hidden) in groups
        groups[self.foe if leaving else find_foe(scene, self.foe).id, self.hidden] = self.count
        prepared = scene.change(
            prepared,
            groups=tuple(Group(id, count, hidden) for (id, hidden), count in groups.items() if count),
            notes=self.notes or prepared.notes,
        )
        scene.whisper(f"{prepared.name} is prepared, with {foes_told(scene, prepared) or 'no foes'}.", about=[prepared])
        return {"id": prepared.id, "name": prepared.name}


class BringOn(Action, frozen=True, kw_only=True):
    """Put a prepared fight's foes on the table: to talk first, or as reinforcements."""

    verb: ClassVar[str] = "bring-on"
    page: ClassVar[str] = "foes"

    prepared: Prepared

    def apply(self, scene: Scene) -> Facts:
        return {"added": [each.name for each in bring_on(scene, scene.get(PreparedFight, self.prepared))]}
