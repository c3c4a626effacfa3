"""A game night, as it is stored."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, Self

from msgspec import Meta, structs

from scrounge.kit.log import STILL_OPEN, Span
from scrounge.kit.records import Record
from scrounge.kit.world import World

LONGEST_STORY = 20_000

_Entry = Annotated[int, Meta(ge=0, le=2**53)]


class Night(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "night"

    title: str = ""
    first: _Entry
    """Its first entry in the log. Entries count secrets, so players never see this."""
    last: _Entry = 0
    """0 until it ends."""
    recalling_at: Annotated[int, Meta(ge=0)] | None = None
    """While the clock stands here, the table shows the night before, or this one once it has ended."""
    story: str = ""
    """Written when it ends."""
    secret_story: str = ""

    @property
    def heading(self) -> str:
        return f"{self.name}: {self.title}" if self.title else self.name

    def as_known(self, world: World) -> Self:
        return structs.replace(super().as_known(world), secret_story="")

    def words(self) -> Iterable[str]:
        return self.title, self.story

    def locked(self) -> Iterable[str]:
        return "recalling_at", "story", "secret_story"


def tonight(world: World) -> Night | None:
    night = world.one(Night)
    return night if night and not night.last else None


def last_night(world: World) -> Night | None:
    """The latest that has ended."""
    return next((night for night in reversed(world.all(Night)) if night.last), None)


def is_recalling(world: World) -> bool:
    night = tonight(world)
    return bool(night and night.recalling_at is not None and night.recalling_at == world.clock and last_night(world))


def spans(world: World) -> Iterator[Span]:
    return (Span(night.id, night.heading, night.first, night.last or STILL_OPEN) for night in world.all(Night))
