"""Whose an item is, the party's gear as a whole, and the loot."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from scrounge.kit.commands import Facts
from scrounge.kit.log import Particulars
from scrounge.kit.records import LOOT, STASH, Character, Item, Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, match, several

R = TypeVar("R", bound=Record)
Counts = tuple[tuple[str, int], ...]
"""Each item's id and count."""


def keeper(world: World, item: Item) -> str:
    """Its holder, looking past any vehicle or mount that carries it."""
    holder = world.record(item.holder)
    return keeper(world, holder) if isinstance(holder, Item) else item.holder


def kept_by(world: World, keepers: Sequence[str]) -> list[Item]:
    """Only what players know of, so that nothing which is worked out from it can give a secret away."""
    items = [item for item in world.held_within(Item, tuple(keepers)) if not item.hidden]
    # What is not hidden is as well known as anything else that its holder has.
    known = {holder: item.known(world) for holder, item in {item.holder: item for item in items}.items()}
    return [item for item in items if known[item.holder]]


def party_gear(world: World) -> list[Item]:
    return kept_by(world, (STASH, *(who.id for who in world.party(Character))))


def among(world: World, records: Sequence[R], typed: str, what: str) -> R:
    """The one of some records that has this id, or a name with this part."""
    by_id = next((record for record in records if record.id == typed), None)
    return by_id or match(typed, records, what, world.name, world.full_name)


def known_names(items: Iterable[Item]) -> str:
    """'Rope × 3 and a strange box', as the party knows them."""
    return listed(several(item.known_as(), item.count) for item in items)


def true_names(items: Iterable[Item]) -> str:
    """The same, for the GM."""
    return listed(several(item.name, item.count) for item in items)


def count_loot(world: World) -> Counts:
    return tuple((item.id, item.count) for item in world.held_by(Item, LOOT))


def loot_since(world: World, counts: Counts) -> list[Item]:
    """What is new, and any heap that has grown."""
    before = dict(counts)
    return [item for item in world.held_by(Item, LOOT) if item.count > before.get(item.id, 0)]


def hand_all(scene: Scene, items: Sequence[Item], to: str, detail: Particulars | None = None) -> Facts:
    taken, name = [scene.hand(item, to) for item in items], scene.holder_name(to)
    told, gm = (f"To {name}: {names(items)}." for names in (known_names, true_names))
    scene.say(told, gm=gm, about=taken, event="handed", detail=detail)
    return {"taken": [item.name for item in items]}


def sole_character(world: World) -> str:
    """The id of the one whom this seat plays, or nothing if it has none or several."""
    mine = [who.id for who in world.party(Character) if who.id in world.seat.characters]
    return mine[0] if len(mine) == 1 else ""
