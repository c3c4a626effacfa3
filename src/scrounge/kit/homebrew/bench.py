"""The bench: the form on which anything is made, copied or changed, with a preview beside it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Struct

from scrounge.errors import Refusal
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Command, Question
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.drafting import Drafted, Way, lines_of, row_title
from scrounge.kit.homebrew.recipes import Figures, sorts
from scrounge.kit.homebrew.shelves import Shelved, kinds_of
from scrounge.kit.homebrew.slots import MOST_ROWS, Slot, Widget
from scrounge.kit.views import Block, Button, CustomBlock, Text
from scrounge.kit.world import World

_BLANK = re.compile(r"\{(\w+)\}")
_MOST_UNHEADED = 14
_UNPLANNED = 3
"""How many fields come first where a recipe does not say."""


class Box(Struct, frozen=True, kw_only=True):
    name: str
    path: str
    label: str
    help: str
    widget: Widget
    values: Sequence[str] = ()
    choices: Mapping[str, str] = {}
    blanks: Sequence[str] = ()
    """Words that the game fills in, such as the nearest town."""
    rows: "Sequence[Group]" = ()
    fresh: "Group | None" = None
    """What a row that is added starts as."""
    single: bool = False


class Group(Struct, frozen=True):
    first: Sequence[Box]
    more: Mapping[str, Sequence[Box]]
    """By heading."""
    title: str = ""
    """A row that has one is folded under it."""


class Bench(CustomBlock, frozen=True):
    template = "bench.html"
    has_buttons = False

    order: Mapping[str, str]
    """What goes back with the form."""
    form: Group
    suggestions: Mapping[str, Sequence[str]]
    """By path, so that a hundred rows share one list."""
    kind: str
    note: str

    def fallback(self) -> Iterator[Block]:
        yield Text("This is a form for the web table. Here, use the command for its kind, such as custom-item.")


class OnTheBench(Command, frozen=True, kw_only=True):
    page = "content"

    sort: Annotated[str, Ask(label="Kind of thing", arg=True, among=sorts)] = ""
    of: Annotated[str, Ask("One that is listed, to start from", shown=False)] = ""
    way: Annotated[Way, Ask(shown=False)] = "copy"

    def drafted(self, world: World) -> Drafted:
        return Drafted(world, self.sort, self.of, self.way)


Sent = Annotated[str, Ask("The filled form, as JSON", long=True, shown=False)]


class OpenBench(OnTheBench, Question, frozen=True, kw_only=True):
    """Make a new weapon, armor, medicine, tool, vehicle, foe, mutation, skill, table, encounter or ruin."""

    verb = "bench"
    title = "Make your own"

    called: Annotated[str, Ask("The name that it starts with", shown=False)] = ""

    def answer(self, world: World) -> Answer:
        drafted = self.drafted(world)
        recipe, old, model, layout = drafted.recipe, drafted.old, drafted.model, _Layout(drafted)
        form = layout.group(drafted.slots, drafted.start | ({"name": self.called} if self.called else {}))
        note = "Those that are already in play stay as they are." * (bool(old) and recipe.shelf in ("item", "foe"))
        order = {"sort": self.sort, "of": self.of, "way": self.way}
        title = f"{'Change' if old else 'A copy of'} {model.name}" if model else f"New {recipe.name.lower()}"
        return Answer(blocks=[Bench(order, form, layout.suggestions, recipe.name, note)], title=title)


class PreviewListing(OnTheBench, Question, frozen=True, kw_only=True):
    """How what is on the bench will read."""

    verb = "preview-listing"

    sent: Sent

    def answer(self, world: World) -> Answer:
        drafted = self.drafted(world)
        try:
            listing = drafted.listing(self.sent, unnamed=f"Your {drafted.recipe.name.lower()}")
            lines = lines_of(world, Shelved(drafted.recipe.shelf, listing))
        except Refusal as refusal:
            return Answer(blocks=[Text(refusal.message, "warn")], facts={"problem": refusal.message})
        return Answer(blocks=list(map(Text, lines)), facts={"lines": lines})


def change_button(world: World, shelved: Shelved) -> Button:
    return button(world, OpenBench, "Change", of=shelved.key, way="change")


def copy_button(world: World, shelved: Shelved) -> Button:
    return button(world, OpenBench, "Copy", of=shelved.key)


class _Layout:
    def __init__(self, drafted: Drafted) -> None:
        self.drafted, self.recipe = drafted, drafted.recipe
        self.suggestions: dict[str, list[str]] = {}

    def group(self, slots: Mapping[str, Slot], figures: Figures, title: str = "") -> Group:
        by_path = {slot.path: name for name, slot in slots.items()}
        planned = [by_path[path] for path in self.recipe.first.split() if path in by_path]
        first = planned or [name for name, slot in slots.items() if not slot.inner][:_UNPLANNED]
        top = "name" in by_path
        first = list(dict.fromkeys(["name", *first] if top else first))
        more = self.recipe.more.split() if top and self.recipe.more is not None else slots
        unusual = (name for name in slots if figures.get(name) not in (None, self.recipe.given.get(name)))
        rest = [name for name in dict.fromkeys((*more, *unusual)) if name not in first]
        folded: dict[str, list[Box]] = {}
        for name in sorted(rest, key=lambda name: not slots[name].heading and len(rest) > _MOST_UNHEADED):
            heading = (slots[name].heading or "Besides") * (len(rest) > _MOST_UNHEADED)
            folded.setdefault(heading, []).append(self._box(name, slots[name], figures))
        return Group([self._box(name, slots[name], figures) for name in first], folded, title)

    def _box(self, name: str, slot: Slot, figures: Figures) -> Box:
        value, widget, caption = figures.get(name, slot.default), slot.widget, slot.caption
        if slot.inner:
            if len(listed := slot.rows(value)) > MOST_ROWS:
                raise Refusal(f"It has more than {MOST_ROWS} entries. Download it, and change it in a spreadsheet.")
            rows = [self.group(slot.inner, row, row_title(slot, row) if row else "") for row in listed]
            return Box(
                name=name,
                path=slot.path,
                label=caption.label,
                help=caption.help,
                widget=widget,
                rows=rows,
                fresh=self.group(slot.inner, {}),
                single=not slot.many,
            )
        shown = slot.shown(value)
        values, typed = shown if isinstance(shown, list) else [shown], widget in ("text", "texts")
        if typed and slot.choices:
            self.suggestions[slot.path] = list(dict.fromkeys(slot.choices.values()))
        # What it holds stays on offer, though the lists may have lost it.
        choices = {**slot.choices, **{it: it for it in values if it and it not in slot.choices}}
        return Box(
            name=name,
            path=slot.path,
            label=caption.label,
            help=caption.help or "One to a line." * (widget == "lines"),
            widget=widget,
            values=values,
            choices=choices if widget in ("taps", "select", "ticks") else {},
            blanks=self._blanks(slot.path) if widget in ("text", "prose", "lines") else (),
        )

    def _blanks(self, path: str) -> list[str]:
        """Those that the listed ones use in the same field."""
        world = self.drafted.world
        listed = world.content(kinds_of(world.game)[self.recipe.shelf]).values()
        texts = (str(getattr(each, path, "")) for each in (listed if self.recipe.adds else [self.drafted.model]))
        return sorted({blank for text in texts if "{" in text for blank in _BLANK.findall(text)})
