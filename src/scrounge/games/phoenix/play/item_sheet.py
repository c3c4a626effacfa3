"""An item's figures, on its own page."""

from scrounge.games.phoenix.gear.badges import CONDITION, in_a_phrase
from scrounge.games.phoenix.gear.inventory import knows_condition
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.barter import tins
from scrounge.games.phoenix.rules.skills import skill_name
from scrounge.kit.buttons import editable
from scrounge.kit.views import Stat, Stats, in_rows
from scrounge.kit.world import World
from scrounge.names import capitalized


def figures(world: World, item: Item) -> list[Stats]:
    """Its state, and then what it was made to do. The GM also gets the figures that stand at nothing."""
    gear, gm, armed = item.gear, world.seat.is_gm, item.gear.kind == "weapon"

    def stat(applies: object, label: str, value: object, *paths: str, hint: str = "") -> list[Stat]:
        return [Stat(label, str(value), hint, edit=editable(world, item, *paths))] if applies else []

    known = gear.usable and not item.unrolled and knows_condition(world, item)
    wear, (pd, ed) = capitalized(in_a_phrase(item.wear, item)), item.protection
    state = [
        Stat("Held by", world.holder_name(item.holder)),
        *stat(item.count > 1 or gm, "How many", f"{item.count:,}", "count"),
        *stat(known, "Condition", wear, *CONDITION, hint=str(item.wear) * (wear != "Pristine")),
        *stat(known and item.is_armor, "PD now", pd, "gear.pd", "fault"),
        *stat(known and item.is_armor, "ED now", ed, "gear.ed", "fault"),
        *stat(gear.uses_ammo, "Ammo roll", item.ammo, "ammo", "stockpile"),
        *stat(gear.uses, "Uses left", gear.uses - item.spent, "spent", "gear.uses", hint=f"of {gear.uses}"),
        *stat(gear.kg or gm, "Weight", f"{gear.kg:,g} kg", "gear.kg"),
        *stat(
            gear.value or gm,
            "Barter value",
            tins(gear.value),
            "gear.value",
            hint="when pristine" if gear.usable else "each",
        ),
    ]
    made = [
        *stat(armed, "Damage", gear.damage or "none", "gear.damage", "gear.energy"),
        *stat(armed, "To hit", f"{gear.ocv:+}", "gear.ocv", hint="OCV"),
        *stat(armed, "Range", f"{gear.range:,} m" if gear.range else "Hand to hand", "gear.range"),
        *stat(gear.area, "Blast", f"{gear.area} m", "gear.area", "gear.explosion"),
        *stat(gear.autofire, "Burst", gear.autofire, "gear.autofire", hint="shots"),
        *stat(gear.str_min, "STR needed", gear.str_min, "gear.str_min"),
        *stat(gear.uses_ammo, "Charges", f"{gear.charges:,}", "gear.charges", "gear.ammo_type"),
        *stat(gear.familiarity, "Familiarity", gear.familiarity, "gear.familiarity"),
        *stat(gear.skill, gear.skill and skill_name(gear.skill), f"{gear.bonus:+}", "gear.bonus", "gear.skill"),
        *stat(gear.food, "Food", f"{gear.food:g}", "gear.food", hint="days"),
        *stat(gear.water, "Water", f"{gear.water:g}", "gear.water", hint="days"),
        *stat(gear.fuel, "Fuel", f"{gear.fuel:g}", "gear.fuel", hint="litres"),
    ]
    return in_rows(state, made)
