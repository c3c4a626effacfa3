"""The GM's page of content: their own things, then the ways to make more."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from scrounge.kit.buttons import button
from scrounge.kit.homebrew.bench import OpenBench
from scrounge.kit.homebrew.browsing import Browse, rows_of
from scrounge.kit.homebrew.inventory import ExportInventory
from scrounge.kit.homebrew.inventory_import import ImportInventory
from scrounge.kit.homebrew.packs import AddPack, ExportPack
from scrounge.kit.homebrew.recipes import recipe_for, recipes_of
from scrounge.kit.homebrew.shelves import Shelved, everything, own
from scrounge.kit.homebrew.tables import PreviewTable
from scrounge.kit.views import Block, Button, Buttons, CustomBlock, Form, Row, Rows, Section
from scrounge.kit.world import World

_MOST_UNFOLDED = 12


class Starter(Struct, frozen=True):
    name: str
    plural: str
    listed: int
    new: Button | None
    browse: Button


class Starters(CustomBlock, frozen=True):
    template = "starters.html"

    groups: Mapping[str, Sequence[Starter]]

    def fallback(self) -> Iterator[Block]:
        yield Rows([Row(group, ", ".join(it.plural for it in listed)) for group, listed in self.groups.items()])


def content_page(world: World) -> Iterator[Block]:
    owned: dict[str, list[Shelved]] = defaultdict(list)
    for shelved in own(world):
        owned[recipe_for(world.game, shelved).id].append(shelved)
    for id, recipe in recipes_of(world.game).items():
        if listed := sorted(owned.get(id, ()), key=lambda it: it.listing.name):
            title = f"Your {recipe.plural.lower()} ({len(listed):,})"
            yield Section(title, rows_of(world, listed), folded=len(listed) > _MOST_UNFOLDED)
    yield Section("Make your own", [Form(button(world, Browse, "Search", ask=["words"])), _starters(world)])
    files = [
        button(world, PreviewTable, "Import a table", ask=["file", "text", "name"]),
        button(world, AddPack, ask=["file"]),
        *([button(world, ExportPack, ask=["name"])] if owned else []),
        button(world, ExportInventory, ask=["who", "for_players"]),
        button(world, ImportInventory, ask=["to"]),
    ]
    yield Section("Files", [Buttons(files)])


def _starters(world: World) -> Starters:
    counts = Counter(recipe_for(world.game, shelved).id for shelved in everything(world))
    groups: dict[str, list[Starter]] = {}
    for id, it in recipes_of(world.game).items():
        new = button(world, OpenBench, f"New {it.name.lower()}", sort=id) if it.adds else None
        starter = Starter(it.name, it.plural, counts[id], new, button(world, Browse, it.plural, sort=id))
        groups.setdefault(it.group, []).append(starter)
    return Starters(groups)
