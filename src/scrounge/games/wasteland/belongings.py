"""Whose an item is, and the party's gear as a whole."""

from collections.abc import Sequence
from typing import TypeVar

from scrounge.kit.records import STASH, Character, Item, Record
from scrounge.kit.world import World
from scrounge.names import match

R = TypeVar("R", bound=Record)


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
