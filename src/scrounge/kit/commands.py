"""What people can ask for. A command's fields make its terminal command, its web form and its JSON route."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from inspect import cleandoc
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from msgspec import Struct

from scrounge.formats.upload import Upload
from scrounge.kit.views import Block

if TYPE_CHECKING:
    from scrounge.forecast.odds import Odds
    from scrounge.kit.scene import Scene
    from scrounge.kit.world import World

Facts = Mapping[str, object]
"""A result for programs: what `--json` prints. Players never get it."""


class Command(Struct, frozen=True, kw_only=True):
    """The docstring of a subclass is its help."""

    verb: ClassVar[str]
    title: ClassVar[str] = ""
    """On buttons and forms. The verb, unless given."""
    page: ClassVar[str] = ""
    """The page that lists it, and its heading in the terminal's help."""
    open_to: ClassVar[Literal["gm", "players", "owed", "draft"]] = "gm"
    """'owed' runs only as an owed roll or a choice; 'draft' is a step of the character builder."""
    bare_rule: ClassVar[bool] = False
    """A rule on bare numbers, which needs no campaign: `scrounge phoenix maintain A4 --skill 11`."""
    standalone: ClassVar[bool] = False
    """A campaign's command that also runs without one: `scrounge phoenix generate`. An action's facts then name the
    characters that it `added`, and the terminal saves them as files."""
    offered: ClassVar[bool] = True
    """False for one that the browser leaves to the terminal and to programs, because a screen does its job."""
    slow: ClassVar[bool] = False
    """It reports through `world.progress`, and the table runs it in the background. In an action, `prepare` is."""

    @classmethod
    def about(cls, world: "World", args: Mapping[str, Any]) -> str:
        """What a form that is opened with these values says first, if not the docstring."""
        return ""

    @classmethod
    def is_timely(cls, world: "World") -> bool:
        """False while it could only be refused, so that the search leaves it out."""
        return True

    @classmethod
    def idle_fields(cls, world: "World", args: Mapping[str, Any]) -> Collection[str]:
        """Those that mean nothing beside these values, which the form leaves out."""
        return ()

    @classmethod
    def key(cls) -> str:
        """Unique in its game: a bare rule, a builder's step and an action may share a verb."""
        return f"rule.{cls.verb}" if cls.bare_rule else f"draft.{cls.verb}" if cls.open_to == "draft" else cls.verb


class Action(Command, frozen=True, kw_only=True):
    """The only way to change a campaign."""

    goes_unsaid: ClassVar[bool] = False
    """A request need not name it: to ask for 'Perception' is to ask for a roll of that skill."""
    invents: ClassVar[bool] = False
    """Its dice only make something up, such as a ruin or a stranger, so nobody is asked for them."""
    milestone: ClassVar[str] = ""
    """Why the campaign is backed up after it, such as 'night-ended'."""
    opens_page: ClassVar[bool] = False
    """In a browser, whoever gives it is taken to its `page`."""
    passed: ClassVar[str] = "That has changed since you saw it, so nothing was done. Look again."
    """Said to a tap that comes too late."""

    @classmethod
    def shown(cls, world: "World", args: Mapping[str, Any]) -> object:
        """What a tap on its button means, such as whose turn it is. The tap is refused once that has changed.

        It must be made only of what the seat knows.
        """
        return None

    def takes_time(self, world: "World") -> bool:
        """Whether it moves the clock. A player who gives it then only asks the GM."""
        return False

    def how_long(self, world: "World") -> str:
        """Like 'up to 4 hours', for the GM who is asked for the time."""
        return ""

    def prepare(self, world: "World") -> str:
        """A slow action's long work, done before the campaign is locked and kept where `apply` will find it.

        It gives any warning that a person should agree to first. Programs are not asked.
        """
        return ""

    def apply(self, scene: "Scene") -> Facts | None:
        raise NotImplementedError

    def odds(self, world: "World") -> "Odds[Any] | None":
        """The exact odds of its outcome, from the rule that `apply` plays and from what the seat knows."""
        return None

    def chance(self, world: "World") -> Fraction | None:
        """What its button shows: by default, the chance of an outcome whose `success` is true."""
        odds = self.odds(world)
        if odds is None or not all(hasattr(result, "success") for result, _ in odds.items()):
            return None
        return odds.chance(lambda result: bool(result.success))


class Paper(Struct, frozen=True, kw_only=True):
    """Something to print: a typst template, and the data that it lays out."""

    name: str
    template: Path
    data: object
    shows: Sequence[tuple[str, str]] = ()
    """The parts of records' pictures that it needs, each as an id and a name."""
    pictures: Sequence[bytes] = ()
    """The campaign fills these in from `shows`, as far as the seat may have them."""


class Answer(Struct, frozen=True, kw_only=True):
    blocks: Sequence[Block] = ()
    facts: Facts = {}
    file: Upload | Paper | None = None
    """A download, or what `-o` writes."""
    title: str = ""
    """Over its blocks in a browser, if not the question's."""


class Question(Command, frozen=True, kw_only=True):
    """A forecast, a look-up or a download. It rolls nothing, changes nothing and is not logged."""

    gives_file: ClassVar[bool] = False

    def answer(self, world: "World") -> Answer:
        raise NotImplementedError


class Commands(Mapping[str, type[Command]]):
    """A game's, by key. Its own replaces a shared one with the same key.

    Those that are derived are slow to make, so they wait until one is asked for, or all are.
    """

    def __init__(self, listed: Iterable[type[Command]], derive: Callable[[], Iterable[type[Command]]]) -> None:
        self.listed = {command.key(): command for command in listed}
        self._derive = derive

    @cached_property
    def _derived(self) -> dict[str, type[Command]]:
        return {command.key(): command for command in self._derive() if command.key() not in self.listed}

    def __getitem__(self, key: str) -> type[Command]:
        return self.listed.get(key) or self._derived[key]

    def __iter__(self) -> Iterator[str]:
        return chain(self.listed, self._derived)

    def __len__(self) -> int:
        return len(self.listed) + len(self._derived)


def title_of(command: type[Command]) -> str:
    return command.title or command.verb.replace("-", " ").capitalize()


def summary_of(command: type[Command]) -> str:
    """The first paragraph of its help."""
    return cleandoc(command.__doc__ or "").partition("\n\n")[0].replace("\n", " ")
