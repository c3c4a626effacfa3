"""A game is a package of parts. Each folder's `part.py` says what that folder adds."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct, convert

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.kit.captions import Captions
from scrounge.kit.commands import Command, Commands, Facts
from scrounge.kit.events import Event
from scrounge.kit.log import Span, Topic
from scrounge.kit.menu import MenuPage
from scrounge.kit.records import Character, Draft, Record
from scrounge.kit.rulebook import Rulebook
from scrounge.kit.scene import Scene
from scrounge.kit.seats import GM_ONLY, Role
from scrounge.kit.title import unloadable
from scrounge.kit.upgrades import Upgrade
from scrounge.kit.views import PLAIN_BLOCKS, Block, CustomBlock, Table
from scrounge.kit.world import World
from scrounge.tables.listing import Listing

if TYPE_CHECKING:
    from scrounge.forecast.simulation import Contest

T = TypeVar("T")
P = TypeVar("P", bound="Part")
E = TypeVar("E", bound=Event)
R = TypeVar("R", bound=Record)
D = TypeVar("D", bound=Draft)


@dataclass(frozen=True)
class Panel:
    """Part of a page, for some roles. Panels stand in order, lowest first."""

    page: str
    build: Callable[[World], Iterable[Block]]
    roles: tuple[Role, ...] = GM_ONLY
    order: int = 50


@dataclass(frozen=True)
class Detail(Generic[R]):
    """Part of a record's own page. A player's Sheet and Gear pages are those tabs of their characters."""

    kind: type[R]
    build: Callable[[World, R], Iterable[Block]]
    roles: tuple[Role, ...] = GM_ONLY
    order: int = 50
    tab: str = "Sheet"


@dataclass(frozen=True)
class Happening:
    """What the table shows while it goes on. Of several at once, the lowest order wins."""

    name: str
    """Like 'a fight'."""
    shown_on: Callable[[World], str]
    """The id of a page or of a record, or nothing while it is not going on."""
    order: int = 50
    summons: bool = False
    """When it begins, players' phones turn to it."""


@dataclass(frozen=True)
class Listener(Generic[E]):
    event: type[E]
    hear: Callable[[Scene, E], None]
    order: int = 50


@dataclass(frozen=True)
class Shelf:
    """Built-in listings of one kind: 'item', 'foe', 'mutation', 'skill' or 'table'. Shelves of a kind add up."""

    kind: str
    type: type[Listing]
    built_in: Callable[[], Mapping[str, Listing]]
    following: Callable[[World], Mapping[str, Listing]] | None = None
    """The same, made from the campaign's options and other content alone, as salvage tables are from its items."""


@dataclass(frozen=True)
class Demo:
    """A step in making the demo campaign."""

    build: Callable[[Scene], None]
    order: int = 50


class Finding(Struct, frozen=True, kw_only=True):
    severity: Literal["error", "warning"]
    message: str
    rule: str = ""
    fix: str = ""


class Report(Struct, frozen=True, kw_only=True):
    """What `check` makes of a character's file."""

    name: str
    findings: Sequence[Finding]
    facts: Facts
    """The JSON besides `legal` and `findings`."""
    blocks: Sequence[Block] = ()

    @property
    def legal(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


class Sheets(Protocol):
    """A game's character files."""

    suffixes: tuple[str, ...]
    """Kinds of file that only this game reads, such as '.hdc'. A TOML file names its game."""

    def check(self, world: World, file: Upload) -> Report: ...

    def add(self, scene: Scene, file: Upload) -> Character:
        """Bring the character and their gear into the party, or update their namesake."""

    def save(self, world: World, character: Character) -> str:
        """The character and their gear as TOML, with nothing that the seat does not know."""


@dataclass(frozen=True)
class Builder(Generic[D]):
    """The character builder. Its steps are actions open to 'draft', which change `scene.one(draft)`."""

    draft: type[D]
    """Called with no arguments, an empty draft."""
    view: Callable[[World, D], Iterable[Block]]
    file: Callable[[World, D], Upload]
    """The draft as a character file, for the GM to approve or the player to download."""
    overview: Callable[[World, D], Iterable[Block]] | None = None
    """The whole character on one page, for the GM to look over. Without it, the GM sees what `check` makes of them."""
    place: tuple[str, ...] = ()
    """The draft's fields that only say which screen is open. The GM has their own, in a player's draft."""


class Part(Struct, frozen=True, eq=False, kw_only=True):
    pages: Sequence[MenuPage] = ()
    records: Sequence[type[Record]] = ()
    commands: Sequence[type[Command]] = ()
    panels: Sequence[Panel] = ()
    details: Sequence[Detail[Any]] = ()
    happenings: Sequence[Happening] = ()
    blocks: Sequence[type[CustomBlock]] = ()
    templates: Path | None = None
    """The folder of its blocks' templates."""
    static: Path | None = None
    """A folder of scripts, stylesheets and SVG. Every page loads the first two. Anyone can fetch them."""
    listeners: Sequence[Listener[Any]] = ()
    shelves: Sequence[Shelf] = ()
    listing_panels: Sequence[Callable[[World, Listing], Iterable[Block]]] = ()
    """More for the GM, where a listing is looked up."""
    table_uses: Sequence[Callable[[World], Mapping[str, str]]] = ()
    """Where a GM's own roll table can be used, each key with its label."""
    foe_tables: Sequence[Callable[[World, Listing], str]] = ()
    """For a roll table that brings foes, the key of the use that suits it. For any other, nothing."""
    tables: Sequence[Callable[[World], Iterable[Table]]] = ()
    """Tables for the reference, besides the roll tables."""
    rulebook: Sequence[Path] = ()
    captions: Sequence[Captions] = ()
    """What its records' values are called, where the GM changes them."""
    topics: Sequence[Topic] = ()
    spans: Callable[[World], Iterable[Span]] | None = None
    """What the log is grouped by, oldest first."""
    demos: Sequence[Demo] = ()
    upgrades: Sequence[Upgrade] = ()
    sheets: Sheets | None = None
    builder: Builder[Any] | None = None
    contest: "Callable[[World, dict[str, Any]], Contest] | None" = None
    """Makes the simulator's contest from the TOML of an encounter file."""
    derived: "Callable[[Game], Iterable[type[Command]]] | None" = None
    """Commands made to fit the rest of the game, such as a form for each shelf. Each needs a campaign."""
    includes: "Sequence[Part]" = ()
    """Shared parts that it builds on."""


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    name: str
    package: str

    @cached_property
    def parts(self) -> list[Part]:
        folders = (
            f"{package}.{folder.name}.part"
            for package in ("scrounge.kit", self.package)
            for folder in sorted(files(package).iterdir(), key=lambda folder: folder.name)
            if folder.joinpath("part.py").is_file()
        )
        try:
            parts = list(dict.fromkeys(_flattened(import_module(module).PART for module in folders)))
            _refuse_twins("page", (page.id for part in parts for page in part.pages))
            _refuse_twins("block", map(_tag, _block_kinds(parts)))
        except Exception as error:
            raise unloadable(self.id, error) from error
        return parts

    def part(self, kind: type[P]) -> P:
        """The one part of a kind, through which the game answers a library that it builds on."""
        return next(part for part in self.parts if isinstance(part, kind))

    @cached_property
    def pages(self) -> dict[str, MenuPage]:
        listed = sorted((page for part in self.parts for page in part.pages), key=lambda page: page.order)
        return {page.id: page for page in listed}

    def block(self, _: type, data: Any) -> Any:
        """A block from its JSON data, as a hook for msgspec."""
        kinds = {_tag(kind): kind for kind in _block_kinds(self.parts)}
        if data["type"] not in kinds:
            raise ValueError(f"no block is called {data['type']!r}")
        return convert(data, kinds[data["type"]], dec_hook=self.block)

    @cached_property
    def records(self) -> dict[str, type[Record]]:
        return {record.noun: record for part in self.parts for record in part.records}

    @cached_property
    def commands(self) -> Commands:
        listed = [command for part in self.parts for command in part.commands]
        return Commands(listed, lambda: (it for part in self.parts if part.derived for it in part.derived(self)))

    @cached_property
    def panels(self) -> list[Panel]:
        return sorted((panel for part in self.parts for panel in part.panels), key=lambda panel: panel.order)

    @cached_property
    def details(self) -> list[Detail[Any]]:
        return sorted((detail for part in self.parts for detail in part.details), key=lambda detail: detail.order)

    @cached_property
    def happenings(self) -> list[Happening]:
        return sorted((each for part in self.parts for each in part.happenings), key=lambda each: each.order)

    @cached_property
    def listeners(self) -> list[Listener[Any]]:
        return sorted((each for part in self.parts for each in part.listeners), key=lambda each: each.order)

    @cached_property
    def demos(self) -> list[Demo]:
        return sorted((demo for part in self.parts for demo in part.demos), key=lambda demo: demo.order)

    @cached_property
    def upgrades(self) -> list[Upgrade]:
        """Oldest first. Within a version, the kit's come before the game's."""
        return sorted((step for part in self.parts for step in part.upgrades), key=lambda step: step.version)

    @cached_property
    def shelves(self) -> list[Shelf]:
        return [shelf for part in self.parts for shelf in part.shelves]

    @cached_property
    def rulebook(self) -> Rulebook:
        return Rulebook(file for part in self.parts for file in part.rulebook)

    @property
    def sheets(self) -> Sheets:
        return self._supplied("character files", (part.sheets for part in self.parts))

    @property
    def builder(self) -> Builder[Any]:
        return self._supplied("character builder", (part.builder for part in self.parts))

    def contest(self, world: World, encounter: dict[str, Any]) -> "Contest":
        return self._supplied("simulator", (part.contest for part in self.parts))(world, encounter)

    def _supplied(self, what: str, offers: Iterable[T | None]) -> T:
        if (first := next(filter(None, offers), None)) is None:
            raise Refusal(f"{self.name} has no {what}.")
        return first


def _block_kinds(parts: Iterable[Part]) -> list[type[Struct]]:
    return [*PLAIN_BLOCKS, *(kind for part in parts for kind in part.blocks)]


def _tag(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)


def _refuse_twins(noun: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"more than one {noun} is called '{name}'")


def _flattened(parts: Iterable[Part]) -> Iterator[Part]:
    for part in parts:
        yield from _flattened(part.includes)
        yield part
