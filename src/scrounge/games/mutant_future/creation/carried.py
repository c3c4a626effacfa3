"""The gear in a character's file: entries read into items, and items written as entries."""

import re
from typing import Annotated

from msgspec import Meta, structs

from scrounge.games.mutant_future.figures.lists import known_gear
from scrounge.games.mutant_future.gear.carrying import can_equip
from scrounge.games.mutant_future.records import Grade, Item
from scrounge.games.mutant_future.rules.equipment import Equipment, Rounds
from scrounge.kit.world import World
from scrounge.names import fold, slug

Prose = Annotated[str, Meta(max_length=100_000)]

_SEVERAL = re.compile(r"(.*?\S)\s+[x×]\s?([1-9][0-9]{0,5})|([1-9][0-9]{0,5})\s?[x×]\s++(.+)", re.IGNORECASE)
_PLAIN = structs.asdict(Equipment(name=""))
_ITEM_STATE = ("count", "grade", "works", "worked_out", "left_in_camp", "hidden")
_ITEM_KEYS = {key: key for key in _ITEM_STATE} | {"notes": "remarks", "gm_notes": "notes"}


class Carried(Equipment, frozen=True, kw_only=True):
    """An entry of `gear`. With an `id` it stands alone; without, it changes the listed item of that name."""

    count: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    equipped: bool | None = None
    charges_left: Rounds | None = None
    loaded: Rounds | None = None
    grade: Grade = 5
    works: bool = True
    worked_out: bool = True
    left_in_camp: bool = False
    hidden: bool = False
    called: str = ""
    notes: Prose = ""
    gm_notes: Prose = ""


def _spelling(name: str) -> str:
    return fold(name).replace(" ", "")


def by_spelling(world: World) -> dict[str, Equipment]:
    """'Sword, long' is also 'Long sword' and 'longsword'. Its id serves too, so an older name still finds it."""
    listings = known_gear(world)
    turned = {_spelling(" ".join(reversed(gear.name.split(",", 1)))): gear for gear in listings if "," in gear.name}
    return {_spelling(gear.id): gear for gear in listings} | turned | {_spelling(gear.name): gear for gear in listings}


def read_carried(text: str) -> Carried:
    """'Dagger', 'Dagger x3' or '3 x Dagger'."""
    if several := _SEVERAL.fullmatch(text.strip()):
        return Carried(name=several[1] or several[4], count=int(several[2] or several[3]))
    return Carried(name=text.strip())


def as_item(entry: Carried, shelf: dict[str, Equipment]) -> Item:
    """A bare name that no list has is kept with no id, which `check` warns of."""
    figures = {field: value for field, plain in _PLAIN.items() if (value := getattr(entry, field)) != plain}
    known = None if entry.id else shelf.get(_spelling(entry.name))
    if known:
        figures = structs.asdict(known) | figures | {"name": known.name}
    elif not entry.id and len(figures) > 1:
        figures["id"] = slug(entry.name)
    gear = Equipment(**{"name": entry.name, **figures})
    return Item(
        **{field: getattr(entry, key) for key, field in _ITEM_KEYS.items()},
        name=entry.called or gear.name,
        gear=gear,
        equipped=bool(entry.equipped),
        charges=gear.charges if entry.charges_left is None else entry.charges_left,
        loaded=gear.capacity if entry.loaded is None else entry.loaded,
    )


def as_entry(item: Item, shelf: dict[str, Equipment], as_dressed: bool) -> str | Carried:
    """The shortest entry that gives the item back. A campaign's own is written in full, so that it travels."""
    gear = item.gear
    by_name = (
        shelf.get(_spelling(gear.name)) == gear and gear.source in ("original", "ours") and slug(gear.name) == gear.id
    )
    entry = Carried(
        **({"name": gear.name} if by_name else structs.asdict(gear)),
        **{key: getattr(item, field) for key, field in _ITEM_KEYS.items()},
        called="" if item.name == gear.name else item.name,
        equipped=None if as_dressed or not (item.equipped or can_equip(item)) else item.equipped,
        charges_left=None if item.charges == gear.charges else item.charges,
        loaded=None if item.loaded == gear.capacity else item.loaded,
    )
    text = f"{gear.name} x{item.count}" if item.count > 1 else gear.name
    return text if read_carried(text) == entry else entry


def as_it_looks(item: Item) -> Item:
    looks = item.known_as()
    gear = Equipment(id=slug(looks), name=looks, looks=looks, weight=item.gear.weight, complexity=item.gear.complexity)
    return structs.replace(Item.of(gear, item.holder, item.count), worked_out=False, left_in_camp=item.left_in_camp)


def filed_as(item: Item) -> str:
    """What tells one entry of a file from another, through any renaming of the lists."""
    return item.gear.id or slug(item.gear.name)
