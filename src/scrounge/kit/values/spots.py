"""A spot is a record's id and a path, as `editable` makes it."""

from scrounge.errors import Refusal
from scrounge.kit.basics.editing import has_values
from scrounge.kit.described import Described, described
from scrounge.kit.paths import values_of
from scrounge.kit.records import Clock, Record
from scrounge.kit.world import World

CLOCK = "clock"


def record_at(world: World, spot: str) -> tuple[Record, str]:
    id, _, path = spot.partition(" ")
    # No clock is stored until time first passes.
    record = world.record(id) or (Clock(id=id, name="Clock", seconds=world.clock) if id == CLOCK else None)
    if record is None or not has_values(record):
        raise Refusal("That is gone, or has nothing to change.")
    return record, path


def below(world: World, record: Record, path: str) -> list[Described]:
    """The value at a path, or all those under it."""
    paths = (each for each in values_of(record) if not path or f"{each}.".startswith(f"{path}."))
    return [value for each in paths if (value := described(world, record, each)).offered]
