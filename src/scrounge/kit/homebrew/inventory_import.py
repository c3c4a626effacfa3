"""Reading an inventory back. Only what was changed in the file is changed, so that an old one does not undo play."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.formats.flat import columns_of, flattened, nested, read_cell, write_cell
from scrounge.formats.grid import Grid, Line, heading_word, read_grids
from scrounge.formats.typed import convert, unknown
from scrounge.formats.upload import Upload
from scrounge.kit.admission import without_noun
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.inventory import STAMP, Stamp, cells_of, headings, holder_cell, item_type, origins
from scrounge.kit.homebrew.tables import Encoding
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import a_few, counted, fold, match
from scrounge.tables.faults import Fault, Faulty

_OTHER_WORDS = {"item": "name", "owner": "holder", "quantity": "count", "qty": "count", "notes": "remarks"}

Cells = dict[str, Any]


class ImportInventory(Action, frozen=True, kw_only=True):
    """Add items from a spreadsheet, or take in what was changed in a downloaded inventory."""

    verb = "import-inventory"
    title = "Import an inventory"
    page = "content"

    file: Annotated[Upload, Ask("With the columns of a downloaded inventory", arg=True)]
    to: Annotated[str, Ask("Who gets it all, whatever the file says", pick=Character, places=(STASH, LOOT))] = ""
    afresh: Annotated[bool, Ask("Items that have gone since it was downloaded are added again")] = False
    encoding: Encoding = ""

    def apply(self, scene: Scene) -> Facts:
        known = {fold(heading): path for path, heading in headings(item_type(scene)).items()} | _OTHER_WORDS
        grid = read_grids(self.file, lambda cell: heading_word(cell) in known, self.encoding)[0]
        paths, lines = self._header(grid, known)
        merger = _Merger(scene, self, {line.cell(paths.index("id")) for line in lines} if "id" in paths else set())
        faults = []
        for line in lines:
            try:
                merger.take(_cells(line, paths, item_type(scene), grid.separator == ";"))
            except Refusal as refusal:
                faults.append(Fault(self.file.name, line.number, refusal.message))
        if faults:
            raise Faulty(faults)
        if merger.doubts:
            scene.protest(f"Play may have overtaken {self.file.name}. It would {a_few(merger.doubts)}.")
        added, changed = len(merger.added), len(merger.changed)
        scene.whisper(f"The GM imports {self.file.name}: {counted(added, 'item')} added, {changed:,} changed.")
        if merger.gone:
            scene.whisper(f"Gone since it was downloaded: {a_few(merger.gone)}. Import it afresh to add them again.")
        return {"added": added, "changed": changed}

    def _header(self, grid: Grid, known: Mapping[str, str]) -> tuple[list[str], list[Line]]:
        for at, line in enumerate(grid.lines[:10]):
            paths = [known.get(heading_word(cell), "") for cell in line.cells]
            if "name" in paths:
                strange = [cell for cell, path in zip(line.cells, paths, strict=True) if cell and not path]
                problems = [unknown(cell, known, "a figure of an item") for cell in strange]
                problems += [
                    f"'{cell}' holds {path}, as an earlier column does. Keep one."
                    for column, (cell, path) in enumerate(zip(line.cells, paths, strict=True))
                    if path and path in paths[:column]
                ]
                if problems:
                    raise Faulty(Fault(self.file.name, line.number, problem) for problem in problems)
                return paths, grid.lines[at + 1 :]
        raise Refusal(f"{self.file.name} needs a header, with a column called name. Download an inventory to see one.")


class _Merger:
    """Takes rows into the scene, and keeps count."""

    def __init__(self, scene: Scene, order: ImportInventory, ids: set[str]) -> None:
        self.scene, self.order = scene, order
        self.before = scene.seen_by(scene.seat).supposing()
        self.origins = origins(scene)
        self.added: list[Item] = []
        self.changed: list[Item] = []
        self.gone: list[str] = []
        self.doubts: list[str] = []
        self._ids, self._taken = ids, set[str]()
        self._holders: dict[str, list[str]] = {}
        self._unclaimed: dict[str, list[Item]] = defaultdict(list)
        for item in scene.all(Item):
            self._unclaimed[fold(item.name)].append(item)

    def take(self, cells: Cells) -> None:
        id, written = cells.pop("id", None) or "", cells.pop(STAMP, "")
        stamp, to = Stamp(written), self.order.to
        ours = any(stamp.had("origin", origin) for origin in self.origins) or not written
        copied = to and not stamp.had("holder", holder_cell(self.before, to))
        if id.startswith(f"{Item.noun}.") and ours and not (copied or self.order.afresh):
            self._by_id(id, cells, stamp)
        else:
            self._by_name(cells, typed_in=not id)

    def _by_id(self, id: str, cells: Cells, stamp: Stamp) -> None:
        if id in self._taken:
            raise Refusal("an earlier row has the same id. To add an item, empty the id of the copy.")
        self._taken.add(id)
        edits = {path: value for path, value in cells.items() if not stamp.had(path, value)}
        old = self.before.record(id)
        if not isinstance(old, Item):
            if edits:
                self.doubts.append(f"bring back {cells['name']}")
                self._add(cells, self.order.to or self._holders_named(cells.get("holder"))[0])
            else:
                self.gone.append(cells["name"])
        elif edits:
            now = cells_of(self.before, old)
            edits = {path: value for path, value in edits.items() if write_cell(value) != write_cell(now.get(path))}
            overtaken = [path for path in edits if path in now and not stamp.had(path, now[path])]
            self.doubts += [f"replace the {path} that {old.name} has now" for path in overtaken]
            if (
                edits
                and cells["name"] != old.name
                and not any(stamp.had("name", it) for it in (old.name, old.known_as()))
            ):
                self.doubts.append(f"take the row {cells['name']} for {old.name}")
            moved = "holder" in edits and not self.order.to
            self._change(old, edits, self._holders_named(edits["holder"])[0] if moved else old.holder)

    def _by_name(self, cells: Cells, *, typed_in: bool) -> None:
        """A row without an id of this campaign changes its holder's item of the same name, or else adds one."""
        holders = [self.order.to] if self.order.to else self._holders_named(cells.get("holder"))
        unclaimed = self._unclaimed[fold(cells["name"])]
        namesakes = (item for item in unclaimed if not (typed_in and item.id in self._ids))
        if old := next((item for item in namesakes if item.holder in holders), None):
            unclaimed.remove(old)
            self._change(old, cells, old.holder)
            return
        self._add(cells, holders[0])
        # Nobody types this column, so the file is a download from before rows had ids.
        if "left_in_camp" in cells and not (self._ids or self.order.to or self.order.afresh):
            elsewhere = (item for item in unclaimed if self.before.keepers(item.id) or item.holder in (STASH, LOOT))
            if other := next(elsewhere, None):
                self.doubts.append(f"add another {self.before.full_name(other)}")

    def _add(self, cells: Cells, holder: str) -> None:
        self.added.append(self.scene.put(_item(cells | {"holder": holder}, item_type(self.scene))))

    def _change(self, old: Item, cells: Cells, holder: str) -> None:
        new = _item(flattened(old) | cells | {"holder": old.holder}, type(old))
        if new != old or holder != old.holder:
            self.scene.put(new)
            self.changed.append(new if holder == old.holder else self.scene.hand(new, holder))

    def _holders_named(self, typed: str | None) -> list[str]:
        typed = typed or STASH
        if typed not in self._holders:
            self._holders[typed] = _holders(self.scene, typed)
        return self._holders[typed]


def _holders(world: World, typed: str) -> list[str]:
    """The likeliest first: 'stash' is the place, though a character may be called so."""
    characters = world.all(Character)
    if (place := fold(typed).removeprefix("the ")) in (STASH, LOOT):
        return [place, *(each.id for each in characters if each.name == typed)]
    exact = [each.id for each in (*characters, *world.all(Item)) if world.full_name(each) == typed]
    return exact or [match(without_noun(typed), characters, "character", world.name).id]


def _cells(line: Line, paths: Sequence[str], kind: type[Item], semicolons: bool) -> Cells:
    cells: Cells = {}
    for path, text in zip(paths, line.cells, strict=True):
        if text and not path:
            raise Refusal(f"'{text[:40]}' has no heading above it. A cell with a comma needs quotes around it.")
        try:
            if path:
                cells[path] = text if path == STAMP else read_cell(text, columns_of(kind)[path], semicolons=semicolons)
        except Refusal as refusal:
            raise Refusal(f"{path}: {refusal.message}") from None
    if not cells["name"]:
        raise Refusal("it has no name.")
    return cells


def _item(cells: Cells, kind: type[Item]) -> Item:
    """An empty cell is the figure's default."""
    figures = {path: value for path, value in cells.items() if value is not None}
    names = {path: cells["name"] for path in columns_of(kind) if path.endswith(".name")}
    item = convert(nested(names | figures), kind, cells["name"])
    item.check()
    return item
