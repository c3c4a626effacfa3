"""Adding, copying, changing and removing one listing, with a command made from the fields of its kind."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, cast

from msgspec import defstruct, inspect, structs, to_builtins

from scrounge.errors import Refusal
from scrounge.formats.flat import columns_of, read_cell
from scrounge.formats.typed import convert
from scrounge.kit.commands import Action, Command, Facts
from scrounge.kit.forms import Ask, Field, fields_of
from scrounge.kit.homebrew.links import report_broken, users_of
from scrounge.kit.homebrew.shelves import find, is_built_in, kinds_of, own
from scrounge.kit.homebrew.shelving import ContentChanged, link_tables
from scrounge.kit.records import Homebrew
from scrounge.kit.scene import Scene
from scrounge.names import a_few, fold, listed
from scrounge.tables.listing import CAMPAIGN, Link, Listing, free_id, written_as
from scrounge.tables.table import RollTable

if TYPE_CHECKING:
    from scrounge.kit.game import Game

EMPTIED = "-"
"""Typed for a figure, it takes the figure away."""
_OPTIONS = ("seed", "json", "secret", "anyway", "output", "dice", "help", "seen")
"""The terminal or the table gives these to every action."""
_OF_A_DEFINE = ("verb", "shelf", "listing_type")


class Define(Action, frozen=True, kw_only=True):
    """A subclass for each kind of listing adds that kind's fields, all optional."""

    page = "content"
    offered = False
    shelf: ClassVar[str]
    listing_type: ClassVar[type[Listing]]

    name: Annotated[str, Ask("What it is called", arg=True)]
    like: Annotated[str, Ask("Start from a copy of this one")] = ""
    changes: Annotated[str, Ask("The one to change, if it is being renamed")] = ""
    whole: Annotated[bool, Ask("Figures that are not given go back to their defaults")] = False

    def apply(self, scene: Scene) -> Facts:
        listings = scene.content(self.listing_type)
        namesake = next((each for each in listings.values() if fold(each.name) == fold(self.name)), None)
        old = scene.listing(self.listing_type, self.changes, self.shelf) if self.changes else namesake
        taken = fold(self.name) != fold(old.name) if self.changes and old else self.whole or self.like
        if namesake and taken:
            raise Refusal(f"{namesake.name} is already listed. Change that one, or pick another name.", field="name")
        base = scene.listing(self.listing_type, self.like, self.shelf) if self.like else old
        given = self._figures()
        figures = to_builtins(base.written()) if base else self.listing_type.imported(given, "")
        figures = {} if base and self.whole else figures
        id = old.id if old else free_id(self.name, listings)
        figures |= given | {"id": id, "name": self.name, "source": CAMPAIGN}
        figures = {key: value for key, value in figures.items() if value is not None}
        listing = self.listing_type.from_written(convert(figures, written_as(self.listing_type), self.name))
        self.keep(scene, listing, base, is_new=not old)
        return {"id": listing.id, self.shelf: to_builtins(listing.written())}

    @classmethod
    def keep(cls, scene: Scene, listing: Any, model: Any, *, is_new: bool) -> None:
        """The bench saves through this too. `model` is the listing that it was made from, if any."""
        scene.shelve(listing)
        scene.announce(ContentChanged())
        cls.tell(scene, listing, is_new=is_new)
        report_broken(scene, [listing])

    @classmethod
    def tell(cls, scene: Scene, listing: Listing, *, is_new: bool) -> None:
        held = " Items and foes already in play stay as they are." * (not is_new and cls.shelf in ("item", "foe"))
        kind = cls.shelf.replace("-", " ")
        scene.whisper(f"The GM {'adds' if is_new else 'changes'} the {kind} {listing.name}.{held}")

    def _figures(self) -> dict[str, Any]:
        figures: dict[str, Any] = {}
        for field in figures_of(self.listing_type):
            value, column = getattr(self, asked_as(field.name)), columns_of(written_as(self.listing_type))[field.name]
            if isinstance(value, str) and value.strip() == EMPTIED:
                figures[field.name] = None
            elif isinstance(value, str):
                try:
                    figures[field.name] = read_cell(value.strip(), column)
                except Refusal as refusal:
                    raise Refusal(refusal.message, field=asked_as(field.name)) from None
            elif value is not None:
                figures[field.name] = value
        return figures


def asked_as(figure: str) -> str:
    """The command's field for a figure. A creed's `title` would hide that of its command."""
    return f"its_{figure}" if hasattr(Define, figure) or figure in _OPTIONS or figure in _OF_A_DEFINE else figure


def figures_of(listing_type: type[Listing]) -> list[Field]:
    return [field for field in fields_of(written_as(listing_type)) if field.name not in Listing.__struct_fields__]


def forms_for(game: "Game") -> Iterator[type[Command]]:
    """Tables are typed or pasted as text instead."""
    return (form_for(kind, each) for kind, each in kinds_of(game).items() if each is not RollTable)


def form_for(kind: str, listing_type: type[Listing]) -> type[Define]:
    """A game may list a subclass of it instead."""
    namespace = {
        "__doc__": f"Add your own {kind}, or change a listed one. Items and foes in play stay as they are.",
        "verb": f"custom-{kind}",
        "title": f"Your own {kind}",
        "shelf": kind,
        "listing_type": listing_type,
    }
    written = written_as(listing_type)
    types = {info.name: info.type for info in structs.fields(written)}
    fields = [(asked_as(it.name), _asked(it, types[it.name], written), None) for it in figures_of(listing_type)]
    made = defstruct(
        f"Define{kind.title().replace('-', '')}", fields, bases=(Define,), namespace=namespace, kw_only=True
    )
    return cast(type[Define], made)


def _asked(field: Field, own_type: Any, listing_type: type[Listing]) -> Any:
    """The field's own type and limits, but for a list, which is typed as text."""
    column = columns_of(listing_type)[field.name]
    if not isinstance(column, inspect.CollectionType):
        return own_type | None
    if not isinstance(column.item_type, inspect.StructType):
        return Annotated[str | None, Ask(f"{field.ask.help} Part them with semicolons.".strip())]
    if "name" not in columns_of(column.item_type.cls):
        return Annotated[str | None, Ask("One to a line, in JSON, with the keys that a pack has", long=True)]
    keys = listed(key for key in columns_of(column.item_type.cls) if key not in Listing.__struct_fields__)
    return Annotated[str | None, Ask(f"One to a line, like 'Axe | damage: 2d6'. It may have {keys}", long=True)]


class RemoveListing(Action, frozen=True, kw_only=True):
    """Remove a piece of your own content. A built-in one that it replaced comes back."""

    verb = "remove-listing"
    title = "Remove your own content"
    offered = False
    page = "content"

    name: Annotated[str, Ask("Which", arg=True, suggest=lambda world: [each.listing.name for each in own(world)])]

    def apply(self, scene: Scene) -> Facts:
        kind, listing = find(self.name, own(scene), "content of your own")
        restored = is_built_in(scene, listing)
        if not restored and (users := users_of(scene, Link(kind, listing.id))):
            scene.protest(f"{listing.name} is in use by {a_few(users)}. Without it, that link leads to nothing.")
        link_tables(scene)
        scene.remove(next(each for each in scene.all(Homebrew) if (each.shelf, each.listing) == (kind, listing.id)))
        scene.announce(ContentChanged())
        scene.whisper(f"The GM {'restores the built-in' if restored else 'removes the'} {kind} {listing.name}.")
        return {"id": listing.id, "restored": restored}
