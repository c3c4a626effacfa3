"""A character's pack: how each item is listed, and what its card offers."""

from collections.abc import Iterator

from msgspec import structs

from scrounge.games.hero.encumbrance import burden, lift
from scrounge.games.phoenix.figures import burden_of, kg_carried
from scrounge.games.phoenix.play.describing import effects_told, figures_told
from scrounge.games.phoenix.play.finds import StartingGear, gear_points_left
from scrounge.games.phoenix.play.gadgets import runs_on, uses_of
from scrounge.games.phoenix.play.item_buttons import aimed_buttons, everyday_buttons, occasional_buttons
from scrounge.games.phoenix.play.item_views import item_badges, item_row, title
from scrounge.games.phoenix.play.stocking import AddItem
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Kind
from scrounge.games.phoenix.rules.printed import printed
from scrounge.games.phoenix.rules.salvage import table_label
from scrounge.games.wasteland.effects.effect import Cure, Does, Heal
from scrounge.games.wasteland.inventory.game import Group, InventoryRules
from scrounge.games.wasteland.inventory.lists import Load, own_gear, pack_of
from scrounge.games.wasteland.vehicles.views import ride_buttons
from scrounge.kit.buttons import button
from scrounge.kit.records import in_party
from scrounge.kit.views import Block, Buttons, Row, Section, Tone
from scrounge.kit.world import World
from scrounge.names import capitalized, counted

_GROUPS: dict[Kind, Group] = {
    "weapon": "Weapons",
    "ammo": "Ammunition",
    "armor": "Armor",
    "vehicle": "Transport",
    "mount": "Transport",
}
_MEDICAL = ("paramedics", "medical supplies")
_FIGURES_ON_A_LINE = 3


def _treats(does: Does) -> bool:
    """Warmth is no medicine."""
    return isinstance(does, Heal) or (isinstance(does, Cure) and does.status != "chilled")


def _group(world: World, item: Item) -> Group:
    gear, uses = item.gear, uses_of(item)
    if item.plainly_broken:
        return "Odds and ends"
    if item.worn or runs_on(world, item):
        return "In hand and worn"
    if gear.kind in _GROUPS:
        return _GROUPS[gear.kind]
    treats = gear.kind != "consumable" and any(_treats(it) for each in uses for it in each.does)
    if not (gear.food or gear.water) and (treats or {gear.skill, gear.supplies, gear.refill}.intersection(_MEDICAL)):
        return "Medicine"
    if gear.kind == "tool" and not gear.water:
        return "Tools"
    useful = gear.kind != "goods" or uses or gear.supplies or gear.food or gear.water or gear.fuel
    return "Supplies" if useful else "Odds and ends"


def _line(world: World, item: Item) -> Row:
    gear = item.gear
    told = capitalized(", ".join(figures_told(gear)[:_FIGURES_ON_A_LINE])) or effects_told(gear) or gear.description
    buttons = [*ride_buttons(world, item), *everyday_buttons(world, item)]
    return Row(title(item), told, item_badges(world, item), buttons, link=item.id)


def _card(world: World, item: Item) -> Row:
    row = item_row(
        world, item, [*ride_buttons(world, item), *aimed_buttons(world, item), *occasional_buttons(world, item)]
    )
    return structs.replace(row, detail="\n".join(filter(None, (row.detail, item.remarks))))


PACKING = InventoryRules(group=_group, line=_line, card=_card)


def gear_tab(world: World, who: Character) -> Iterator[Block]:
    if in_party(who) and not who.foe and (points := gear_points_left(world, who)) > 0:
        tables = [
            button(world, StartingGear, f"{table_label(it.id, it.name)} ({it.cost})", who=who.id, category=it.name)
            for it in sorted(printed().salvage, key=lambda table: table.cost)
            if it.cost <= points
        ]
        spend = Buttons([*tables, button(world, StartingGear, "Spend them all", who=who.id)])
        yield Section(f"Starting gear: {counted(points, 'point')} to spend", [spend])
    yield pack_of(world, who, _load(world, who))
    if world.seat.is_gm:
        yield Buttons([button(world, AddItem, ask=["count", "condition"], to=who.id)])
    yield from own_gear(world)


def _load(world: World, who: Character) -> Load:
    kg, strength = kg_carried(world, who), who.profile.characteristics.STR
    penalty, metres = burden(kg, strength)
    slower, counts = f", and {metres} m less movement" if metres else "", burden_of(world, who).penalty
    opening = "Encumbered" if counts else "If the GM counts encumbrance"
    effect = f"{opening}: {penalty} to DCV and DEX rolls{slower}." if penalty else "It does not slow them."
    tone: Tone = "good" if not penalty else "bad" if counts and metres else "warn"
    return Load(kg, lift(strength), "kg", effect, tone, "encumbrance")
