"""The sorts of thing that a GM can make, such as a weapon or a kind of ruin, and what each is asked."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from typing import Any

from scrounge.kit.captions import Caption
from scrounge.kit.game import Game, Part
from scrounge.kit.homebrew.shelves import Shelved, kinds_of
from scrounge.kit.views import Button
from scrounge.kit.world import World
from scrounge.names import worded

Figures = dict[str, Any]
"""A listing as plain data, as a pack has it."""


@dataclass(frozen=True)
class Shaped:
    """A field that is asked in another shape than it is kept in, so that nobody has to type its syntax."""

    name: str
    kind: Any
    out: Callable[[Any], object]
    """Its value, from a listing."""
    back: Callable[[World, Any, Figures], Figures]
    """The figures that a value changes, given the others."""


@dataclass(frozen=True)
class Recipe:
    id: str
    name: str
    plural: str
    shelf: str
    _: KW_ONLY
    group: str = "Other things"
    first: str = ""
    """The fields that its form opens with, after the name. 'attacks.damage' is one of each attack."""
    more: str | None = None
    """Those folded away: all the rest, unless given. Any other is shown only where it has a value."""
    needs: str = ""
    leaves: str = ""
    """Those that are kept as they are, and never shown."""
    given: Mapping[str, Any] = field(default_factory=dict)
    """What a new one starts with."""
    captions: Mapping[str, str | Caption] = field(default_factory=dict)
    shaped: Sequence[Shaped] = ()
    fits: Callable[[Any], object] = lambda listing: True
    """A listing is of the first recipe for its shelf that fits."""
    adds: bool = True
    """False where the game reads only those that it lists."""
    reads: Callable[[World, Any], Iterable[str]] | None = None
    """How one will read in play, a line at a time."""
    offers: Callable[[World, Any], Iterable[Button]] = lambda world, listing: ()
    """The ways to bring one into play."""


class Recipes(Part, frozen=True, kw_only=True):
    recipes: Sequence[Recipe]


@cache
def recipes_of(game: Game) -> dict[str, Recipe]:
    """A shelf with no recipe gets a plain one, so that a new kind of content needs none."""
    shelves = kinds_of(game)
    parts = (part for part in reversed(game.parts) if isinstance(part, Recipes))
    listed = [recipe for part in parts for recipe in part.recipes if recipe.shelf in shelves]
    bare = (kind for kind in shelves if all(recipe.shelf != kind for recipe in listed))
    return {it.id: it for it in (*listed, *(Recipe(kind, worded(kind), f"{worded(kind)}s", kind) for kind in bare))}


def recipe_for(game: Game, shelved: Shelved) -> Recipe:
    recipes = [recipe for recipe in recipes_of(game).values() if recipe.shelf == shelved.kind]
    return next((recipe for recipe in recipes if recipe.fits(shelved.listing)), recipes[-1])


def sorts(world: World) -> dict[str, str]:
    return {id: recipe.name for id, recipe in recipes_of(world.game).items()}


def seen_in(label: str, shelf: str, name: str, *, help: str = "", open: bool = True) -> Caption:
    """For a field that usually holds a word which others on the shelf have too."""

    def among(world: World, _: object) -> dict[str, str]:
        values = [getattr(each, name) for each in world.content(kinds_of(world.game)[shelf]).values()]
        words = {word for value in values for word in (value if isinstance(value, tuple) else [value]) if word}
        return {word: word if open else worded(word) for word in sorted(words)}

    return Caption(label, help=help, among=among, open=open, optional=True)
