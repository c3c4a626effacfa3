"""What the GM has at hand beside the title of any record's page."""

from collections.abc import Sequence

from msgspec import Struct

from scrounge.kit.basics.editing import disposals, has_values
from scrounge.kit.buttons import editable
from scrounge.kit.pages import has_page
from scrounge.kit.records import Record
from scrounge.kit.views import Button, Spots
from scrounge.kit.world import World


class Tools(Struct, frozen=True):
    name: Spots
    others: Spots
    buttons: Sequence[Button]


def tools_for(world: World, record: Record) -> Tools | None:
    if not (world.seat.is_gm and has_values(record)):
        return None
    name = () if "name" in record.locked() else editable(world, record, "name")
    return Tools(name, editable(world, record, "") if has_page(world, record) else (), disposals(world, record))
