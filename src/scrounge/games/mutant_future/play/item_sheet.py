"""An item's figures, on its own page."""

from scrounge.games.mutant_future.gear.describing import pounds
from scrounge.games.mutant_future.play.shopping import price_of
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.technology import complexity_of
from scrounge.kit.buttons import editable
from scrounge.kit.views import Stat, Stats, in_rows
from scrounge.kit.world import World

_RANGES = ("gear.short_range", "gear.medium_range", "gear.long_range")


def figures(world: World, item: Item, understood: bool) -> list[Stats]:
    """Its state and then, once it is understood, what it was made to do."""
    gear, gm = item.gear, world.seat.is_gm

    def stat(applies: object, label: str, value: object, *paths: str, hint: str = "") -> list[Stat]:
        return [Stat(label, str(value), hint, edit=editable(world, item, *paths))] if applies else []

    hours = f"{complexity_of(gear.complexity).hours} hours a try" if gear.complexity else ""
    price = "none" if gear.gp is None else money(price_of(gear))
    state = [
        Stat("With", world.holder_name(item.holder)),
        *stat(item.count > 1 or gm, "How many", f"{item.count:,}", "count"),
        *stat(gear.weight or gm, "Weight", pounds(gear.weight), "gear.weight", hint="each" * (item.count > 1)),
        *stat(gear.complexity, "Complexity", gear.complexity, "gear.complexity", hint=hours),
        *stat(understood and gear.complexity, "Grade", item.grade, "grade", "works", "worked_out", hint="of 5"),
        *stat(understood and (gear.gp is not None or gm), "Price", price, "gear.gp"),
    ]
    armed, cell = gear.kind == "weapon", world.content(Equipment).get(gear.cell)
    reach = f"{gear.short_range} / {gear.medium_range} / {gear.long_range}"
    made = [
        *stat(armed, "Damage", gear.damage or "none", "gear.damage", "gear.damage_type"),
        *stat(armed, "To hit", f"{gear.to_hit:+}", "gear.to_hit"),
        *stat(gear.long_range, "Range", reach, *_RANGES, hint="feet: short, medium, long"),
        *stat(gear.blast, "Blast", gear.blast, "gear.blast", hint="feet"),
        *stat(gear.capacity, "Loaded", item.loaded, "loaded", "gear.capacity", hint=f"of {gear.capacity}"),
        *stat(gear.armor_class is not None, "Armor class", gear.armor_class, "gear.armor_class"),
        *stat(gear.charges, "Charges", item.charges, "charges", "gear.charges", hint=f"of {gear.charges}"),
        *stat(cell, "Takes", cell and cell.name, "gear.cell"),
        *stat(gear.heals, "Heals", gear.heals, "gear.heals"),
        *stat(gear.food, "Food", f"{gear.food:g}", "gear.food", hint="days"),
        *stat(gear.water, "Water", f"{gear.water:g}", "gear.water", hint="days"),
    ]
    return in_rows(state, made * understood)
