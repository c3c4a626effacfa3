"""A listing while it is on the bench: where it starts from, and what the filled form makes of it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal

from msgspec import DecodeError, json, to_builtins

from scrounge.errors import Refusal
from scrounge.formats.typed import convert
from scrounge.kit.homebrew.recipes import Figures, Recipe, recipe_for, recipes_of
from scrounge.kit.homebrew.shelves import Shelved, everything, find, kinds_of
from scrounge.kit.homebrew.slots import Slot, read, slots_of
from scrounge.kit.plain import as_typed
from scrounge.kit.world import World
from scrounge.names import fold
from scrounge.tables.listing import CAMPAIGN, Listing, free_id, written_as

Way = Literal["copy", "change"]

_BRACED = re.compile(r"\{([^{}|]*)(\|[^{}]*)?\}")


class Drafted:
    """A new one of some `sort`, or else a copy or a change `of` one that is listed."""

    def __init__(self, world: World, sort: str, of: str, way: Way) -> None:
        if not (sort or of):
            raise Refusal("Say what kind of thing to make.", field="sort")
        found = find(of, everything(world), "content") if of else None
        self.world = world
        self.recipe = recipe_for(world.game, found) if found else recipes_of(world.game)[sort]
        self.model = found.listing if found else None
        self.old = self.model if way == "change" else None
        if not (self.old or self.recipe.adds):
            raise Refusal(f"The game reads only the {self.recipe.plural.lower()} that it lists. Change one of those.")
        self.slots = slots_of(world, self.recipe)
        self._kept: Figures = to_builtins(self.model.written()) if self.model else dict(self.recipe.given)
        shaped = {it.name: to_builtins(it.out(self.model)) for it in self.recipe.shaped} if self.model else {}
        self.start = self._kept | shaped
        if self.model and not self.old:
            self.start["name"] = f"{self.model.name} (copy)"

    def listing(self, sent: str, *, unnamed: str = "") -> Listing:
        """`sent` is the form as JSON."""
        try:
            filled = read(self.slots, json.decode(sent, type=dict[str, Any]), self.start)
        except (DecodeError, UnicodeError, RecursionError):
            raise Refusal("The form cannot be read. Open it again.") from None
        if not self.model:
            # It opened with empty rows, which may never have been touched.
            filled |= {name: list(filter(None, rows)) for name, rows in filled.items() if isinstance(rows, list)}
        name = " ".join(filled.get("name", "").split()) or unnamed
        if not fold(name):
            raise Refusal("Give it a name.", field="name")
        for needed in self.recipe.needs.split():
            if not filled.get(needed):
                raise Refusal(f"Fill in: {self.slots[needed].caption.label}.", field=needed)
        kind = kinds_of(self.world.game)[self.recipe.shelf]
        others = self.world.content(kind)
        if not (self.old and fold(name) == fold(self.old.name)):
            for namesake in (each for each in others.values() if fold(each.name) == fold(name)):
                raise Refusal(f"{namesake.name} is already listed. Pick another name.", field="name")
        id = self.old.id if self.old else free_id(name, others)
        figures = self._unshaped(filled) | {"id": id, "name": name, "source": CAMPAIGN}
        return kind.from_written(convert(figures, written_as(kind), name))

    def _unshaped(self, filled: Figures) -> Figures:
        names = {it.name for it in self.recipe.shaped}
        figures = {name: value for name, value in filled.items() if name not in names}
        figures |= {name: value for name, value in self._kept.items() if name in names and self.model}
        for it in self.recipe.shaped:
            value = filled.get(it.name)
            if not self.model or json.encode(value) != json.encode(self.start[it.name]):
                figures |= it.back(self.world, value, figures)
        return figures


def lines_of(
    world: World, shelved: Shelved, slots: Mapping[str, Slot] | None = None, *, labelled: bool = True
) -> list[str]:
    """How it reads in play or, for what has no sheet, its fields in words."""
    recipe = recipe_for(world.game, shelved)
    if recipe.reads:
        return list(filter(None, recipe.reads(world, shelved.listing)))
    shaped = {it.name: it.out(shelved.listing) for it in recipe.shaped}
    figures = to_builtins(shelved.listing.written()) | to_builtins(shaped)
    return list(_in_words(recipe, slots or slots_of(world, recipe), figures, labelled))


def _in_words(recipe: Recipe, slots: Mapping[str, Slot], figures: Figures, labelled: bool) -> Iterator[str]:
    for name in dict.fromkeys((*recipe.first.split(), *slots)):
        if name in slots and name != "name" and (value := figures.get(name)):
            slot = slots[name]
            told = [row_title(slot, row) for row in slot.rows(value)] if slot.inner else _told(slot, value)
            parted = "\n" if slot.widget == "lines" else ", "
            few = told if len(told) <= 8 else [*told[:7], f"and {len(told) - 7:,} more"]
            # A bare number says nothing without its label.
            lead = f"{slot.caption.label}:{parted[-1]}" * (labelled or slot.widget == "number")
            yield slot.caption.label if value is True else lead + parted.join(few)


def _told(slot: Slot, value: Any) -> list[str]:
    texts = map(as_typed, value if slot.many else [value])
    return [slot.choices.get(text) or _BRACED.sub(_as_read, text) for text in texts]


def _as_read(braced: re.Match[str]) -> str:
    """The first of some choices, or a word for what the game fills in."""
    return braced[1] if braced[2] else f"({braced[1].replace('_', ' ')})"


def row_title(slot: Slot, row: Figures) -> str:
    named = sorted(slot.inner, key=lambda name: name not in ("name", "label"))
    texts = (_told(slot.inner[name], row[name])[0] for name in named if isinstance(row.get(name), str) and row[name])
    return next(texts, slot.caption.label)
