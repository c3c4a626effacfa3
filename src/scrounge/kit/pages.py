"""Pages, put together from the panels that a game's parts offer to a role."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.kit.buttons import pruned
from scrounge.kit.game import Happening
from scrounge.kit.menu import PARTY, TABLE, MenuPage
from scrounge.kit.records import Character, Record
from scrounge.kit.views import Block, Frame, Page, Section
from scrounge.kit.world import World

BANNER = "banner"
"""Not a page of its own: what stands above every page, such as owed rolls and whose turn it is."""
GLANCE = "glance"
"""Nor this: how the party stands, beside whatever is happening."""
TONIGHT = "tonight"
"""Nor this: the start or the end of the game night, at the top of the GM's window."""
FIRST_TAB = "*"
"""For a detail that goes at the foot of whichever tab a record's page opens on."""

_LULL = Happening("the party", lambda _: PARTY.id)


def pages(world: World) -> dict[str, str]:
    """The title of each page that has a panel for the seat, by id."""
    offered = {panel.page for panel in world.game.panels if world.seat.role in panel.roles} | {TABLE.id}
    return {id: page.title for id, page in open_to(world).items() if id in offered}


def open_to(world: World) -> dict[str, MenuPage]:
    """The pages for the seat's role, with panels or without."""
    return {id: page for id, page in world.game.pages.items() if world.seat.role in page.roles}


def happening(world: World) -> tuple[Happening, str]:
    """What is going on, as far as the seat knows, and the id of the page that shows it."""
    return next((each, id) for each in (*world.game.happenings, _LULL) if (id := each.shown_on(world)))


def page(world: World, id: str) -> Page:
    """A page by its id, or a record's page by the record's id."""
    if id == TABLE.id and id in open_to(world):
        id = happening(world)[1]
    if (listed := open_to(world).get(id)) or id in (BANNER, GLANCE, TONIGHT):
        panels = [panel for panel in world.game.panels if panel.page == id and world.seat.role in panel.roles]
        blocks = [block for panel in panels for block in world.built(panel.build)]
        if frame := next((each for each in blocks if isinstance(each, Frame)), None):
            blocks = [structs.replace(frame, rest=[each for each in blocks if each is not frame])]
        return _finished(world, id, listed.title if listed else "", blocks)
    record = world.record(id)
    if record is None or not (found := tabs(world, record)):
        raise Refusal("There is no such page.")
    sections = [Section(tab, blocks) for tab, blocks in found.items()]
    return _finished(world, id, world.name(record), sections if len(sections) > 1 else sections[0].blocks)


def tabs(world: World, record: Record, only: str = "") -> dict[str, list[Block]]:
    """What the seat may see of a record, by tab."""
    found: dict[str, list[Block]] = {}
    if _closed(world, record):
        return found
    for detail in world.game.details:
        if isinstance(record, detail.kind) and world.seat.role in detail.roles and only in ("", detail.tab):
            found.setdefault(detail.tab, []).extend(world.built(detail.build, record))
    foot = found.pop(FIRST_TAB, [])
    found = {tab: blocks for tab, blocks in found.items() if blocks}
    if found:
        next(iter(found.values())).extend(foot)
    return found


def has_page(world: World, record: Record) -> bool:
    """Whether it has a page that was made for its kind, and is open to this seat."""
    made = (each for each in world.game.details if each.kind is not Record and world.seat.role in each.roles)
    return not _closed(world, record) and any(isinstance(record, each.kind) for each in made)


def _closed(world: World, record: Record) -> bool:
    return isinstance(record, Character) and record.side != "party" and not world.seat.is_gm


def own_tabs(world: World, tab: str) -> Iterator[Block]:
    """One tab of each character that a player holds."""
    for character in world.all(Character):
        if world.is_mine(character) and character.status == "active":
            yield Section(character.name, tabs(world, character, tab).get(tab, ()))


def _finished(world: World, id: str, title: str, blocks: Iterable[Block]) -> Page:
    return Page(id, title, tuple(blocks) if world.seat.is_gm else pruned(tuple(blocks), world))
