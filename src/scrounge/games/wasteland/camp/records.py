"""The camp's own books."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct, field, structs

from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

MOST_HOURS = 72

_Count = Annotated[int, Meta(ge=0)]
_Days = Annotated[float, Meta(ge=0, le=1e9)]


class Plan(Struct, frozen=True):
    """A job that someone will do in the next downtime."""

    who: str
    job: str
    hours: Annotated[float, Meta(ge=0, le=MOST_HOURS)]
    on: str = ""
    fills: bool = False
    """It was given no hours, and so has a share of the day."""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.who, self.job, self.on


class Outcome(Struct, frozen=True):
    """What came of a job, in words that the whole table heard."""

    who: str
    did: str
    got: tuple[str, ...] = ()
    working: tuple[str, ...] = ()


class Invocation(Struct, frozen=True):
    who: str
    complication: str


class Camp(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "camp"

    plans: tuple[Plan, ...] = ()
    last_plans: tuple[Plan, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    """Of the last downtime."""
    worked_until: _Count = 0
    mending: dict[str, _Count] = field(default_factory=dict)
    """The seconds that each wounded character has toward their next healing."""
    counted_from: _Count = 0
    """When food and water start to count, unless the GM chooses."""
    food: _Days = 0
    """What is left in opened provisions."""
    water: _Days = 0
    invoked: tuple[Invocation, ...] = ()
    """Since a game night last ended."""
    mourned: tuple[str, ...] = ()
    """Who has died or retired in that time."""

    def locked(self) -> Iterable[str]:
        return "plans", "last_plans", "outcomes", "invoked", "mourned"

    def as_known(self, world: World) -> Self:
        last = tuple(each for each in self.last_plans if world.record(each.who))
        outcomes = tuple(each for each in self.outcomes if world.record(each.who))
        return structs.replace(super().as_known(world), last_plans=last, outcomes=outcomes)


def camp(world: World) -> Camp:
    return world.one(Camp) or Camp(id="camp", name="Camp")


def change_camp(scene: Scene, **values: object) -> None:
    if (changed := structs.replace(camp(scene), **values)) != camp(scene):
        scene.put(changed)
