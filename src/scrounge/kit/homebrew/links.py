"""Links to content: who relies on a listing, and which links lead to nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.homebrew.bench import OpenBench
from scrounge.kit.homebrew.recipes import recipes_of
from scrounge.kit.homebrew.shelves import everything, kinds_of, own
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import a_few, counted, worded
from scrounge.tables.listing import Link, Listing
from scrounge.tables.rolling import linked
from scrounge.tables.table import RollTable

MOST_SHOWN = 50

User = Record | Listing


class Broken(NamedTuple):
    """A link to nothing."""

    link: Link
    users: list[User]


def broken(world: World, users: Iterable[User]) -> list[Broken]:
    kinds = kinds_of(world.game)
    found: dict[Link, list[User]] = defaultdict(list)
    for user in users:
        for link in dict.fromkeys(user.links()):
            if link.shelf not in kinds or link.id not in world.content(kinds[link.shelf]):
                found[link].append(user)
    return [Broken(*each) for each in found.items()]


def users_of(world: World, link: Link) -> list[str]:
    """All that relies on a listing of the campaign's own. A table may have named it before it was added."""
    tables = world.content(RollTable)
    listings = (linked(each, tables) if isinstance(each, RollTable) else each for _, each in own(world))
    users: list[User] = [*world.all(Record), *listings]
    return [_name(world, user) for user in users if link in user.links()]


def report_broken(scene: Scene, users: Iterable[User]) -> None:
    """Tell the GM of any link to nothing in what an action has added or changed."""
    if found := broken(scene, users):
        names = list(dict.fromkeys(_name(scene, user) for each in found for user in each.users))
        missing = [f"the {each.link.shelf} '{each.link.id}'" for each in found]
        scene.whisper(f"Not listed, but needed by {a_few(names)}: {a_few(missing)}. The Content page says what to do.")


def report_newly_broken(scene: Scene, before: World) -> None:
    """After any action, for the records that it gave a new link."""
    changed = [(record, before.record(id)) for _, id in scene.touched if (record := scene.record(id))]
    report_broken(scene, [new for new, old in changed if set(new.links()) - set(old.links() if old else ())])


def links_panel(world: World) -> Iterator[Block]:
    if found := broken(world, _all_users(world)):
        yield _section(world, found, MOST_SHOWN)


class ListLinks(Question, frozen=True, kw_only=True):
    """List every link to an item, a foe, a mutation, a skill or a table that is not there."""

    verb = "links"
    title = "Links to nothing"
    page = "content"

    def answer(self, world: World) -> Answer:
        found = broken(world, _all_users(world))
        facts = [
            {"kind": link.shelf, "id": link.id, "users": [_name(world, it) for it in users]} for link, users in found
        ]
        block = _section(world, found, len(found)) if found else Text("Every link leads to listed content.")
        return Answer(blocks=[block], facts={"broken": facts})


def _all_users(world: World) -> list[User]:
    return [*world.all(Record), *(each.listing for each in everything(world))]


def _name(world: World, user: User) -> str:
    if isinstance(user, Record):
        return world.full_name(user)
    kind = next(shelf.kind for shelf in world.game.shelves if shelf.type is type(user))
    return f"the {kind} {user.name}"


def _section(world: World, found: list[Broken], most: int) -> Section:
    advice = Text(
        "Add what is missing under that name, and then rename it as you like. Or change whatever needs it.", "warn"
    )
    more = [Text(f"And {len(found) - most:,} more: Links to nothing lists all.", "quiet")] * (len(found) > most)
    rows = Rows([_row(world, each) for each in found[:most]])
    return Section(counted(len(found), "link to nothing", "links to nothing"), [advice, rows, *more])


def _row(world: World, each: Broken) -> Row:
    shelf, id = each.link
    sorts = [it for it in recipes_of(world.game).values() if it.shelf == shelf and it.adds]
    # Which sort of item it was is not known, so the GM says.
    asked, sort = ["sort"] * (len(sorts) > 1), sorts[0].id if sorts else ""
    buttons = [button(world, OpenBench, "Add it", ask=asked, sort=sort, called=worded(id))] * bool(sorts)
    record = next((user.id for user in each.users if isinstance(user, Record)), "")
    users = a_few([_name(world, user) for user in each.users])
    return Row(f"The {shelf} {worded(id)}", f"Needed by {users}.", buttons=buttons, link=record)
