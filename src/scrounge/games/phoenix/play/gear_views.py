"""A character's pack, the stash and the loot, and an item's own page."""

from collections.abc import Iterator, Sequence
from functools import partial

from scrounge.games.hero.encumbrance import burden, lift
from scrounge.games.phoenix.combat.sheet import buttons_for
from scrounge.games.phoenix.figures import burden_of, kg_carried
from scrounge.games.phoenix.gear import ammunition, inventory
from scrounge.games.phoenix.gear.armor import Wear
from scrounge.games.phoenix.gear.maintenance import Maintain
from scrounge.games.phoenix.gear.using import Use, is_wielded
from scrounge.games.phoenix.play import faults, item_sheet
from scrounge.games.phoenix.play.describing import badges, condition_told, effects_told, figures_told
from scrounge.games.phoenix.play.finds import StartingGear, gear_points_left
from scrounge.games.phoenix.play.gadgets import gadget_buttons, runs_on, uses_of
from scrounge.games.phoenix.play.meals import meal_buttons
from scrounge.games.phoenix.play.skills import SkillRoll
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Kind
from scrounge.games.phoenix.rules.printed import printed
from scrounge.games.phoenix.rules.repair import removable
from scrounge.games.phoenix.rules.skills import skill_name
from scrounge.games.wasteland.screen.spoils import loot_to_take
from scrounge.games.wasteland.vehicles.views import ride_buttons
from scrounge.kit.basics.roster import Give
from scrounge.kit.buttons import button, editable
from scrounge.kit.clock import duration
from scrounge.kit.records import LOOT, STASH, in_party
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, several

_GROUPS: dict[str, tuple[Kind, ...]] = {
    "Weapons and armor": ("weapon", "armor", "ammo"),
    "Tools and transport": ("tool", "vehicle", "mount"),
    "Supplies": ("consumable", "provisions"),
    "Odds and ends": ("goods",),
}


def title(item: Item) -> str:
    return several(item.name, item.count)


def item_row(world: World, item: Item, buttons: Sequence[Button]) -> Row:
    figures = "; ".join(figures_told(item.gear))
    told = (figures and f"{capitalized(figures)}.", effects_told(item.gear), condition_told(world, item))
    marks = badges(world, item)
    if (running := runs_on(world, item)) and (until := running[1].until):
        marks = [Badge(f"on for {duration(until - world.clock)}", "good"), *marks]
    return Row(title(item), " ".join(filter(None, told)) or item.gear.description, marks, buttons, link=item.id)


def _listed_as(item: Item) -> Kind:
    """Drugs, candles and batteries go with the supplies."""
    gear = item.gear
    return "provisions" if gear.kind == "goods" and (uses_of(item) or gear.supplies or gear.food) else gear.kind


def pack(world: World, who: Character) -> Iterator[Block]:
    items = world.held_by(Item, who.id)
    for heading, kinds in _GROUPS.items():
        group = [item for kind in kinds for item in items if _listed_as(item) == kind]
        if group:
            yield Section(
                heading,
                [
                    Rows(
                        [item_row(world, item, [*ride_buttons(world, item), *_everyday(world, item)]) for item in group]
                    )
                ],
            )
    carried = kg_carried(world, who)
    if carried or not items:
        yield _load(world, carried, who) if items else Text("Nothing but the clothes on their back.", "quiet")
    if in_party(who) and not who.foe and (points := gear_points_left(world, who)) > 0:
        tables = [
            button(world, StartingGear, f"{table.name} ({table.cost})", who=who.id, category=table.name)
            for table in printed().salvage
            if table.cost <= points
        ]
        spend = Buttons([*tables, button(world, StartingGear, "Spend them all", who=who.id)])
        yield Section(f"Starting gear: {counted(points, 'point')} to spend", [spend])


def _load(world: World, kg: float, who: Character) -> Text:
    strength = who.profile.characteristics.STR
    penalty, metres = burden(kg, strength)
    slower = f", and {metres} m less movement" if metres else ""
    opening = "Encumbered" if burden_of(world, who).penalty else "If the GM counts encumbrance"
    effect = f" {opening}: {penalty} to DCV and DEX rolls{slower}." if penalty else ""
    return Text(f"{kg:,.1f} kg carried, of {lift(strength):,} that they can lift.{effect}", "quiet", "encumbrance")


def shared_gear(world: World) -> Iterator[Block]:
    yield from _pile(world, LOOT, "Loot")
    yield from _pile(world, STASH, "The stash")


def spoils(world: World) -> Iterator[Block]:
    """What is left to take, once the fight is over."""
    return loot_to_take(world, partial(item_row, buttons=()))


def _pile(world: World, holder: str, heading: str) -> Iterator[Block]:
    def take(item: Item) -> Button:
        if len(world.seat.characters) == 1:
            return button(world, Give, "Take", item=item.id, to=world.seat.characters[0])
        return button(world, Give, item=item.id)

    if items := sorted(world.held_by(Item, holder), key=lambda item: item.name):
        yield Section(
            heading, [Rows([item_row(world, item, [*ride_buttons(world, item), take(item)]) for item in items])]
        )


def item_page(world: World, item: Item) -> Iterator[Block]:
    gear = item.gear
    yield Rows([item_row(world, item, ())])
    described = gear.description if gear.usable or figures_told(gear) or effects_told(gear) else ""
    for told, path in ((described, "gear.description"), (item.remarks, "remarks")):
        if told:
            yield Text(told, edit=editable(world, item, path))
    yield from item_sheet.figures(world, item)
    if item.paid:
        yield Text(f"Bought with character points.{'' if item.wears else ' It needs no maintenance.'}", "quiet")
    yield Buttons([*_everyday(world, item), *_occasional(world, item)])
    if load := world.held_by(Item, item.id):
        yield Section("It carries", [Rows([item_row(world, each, ()) for each in load])])


def _everyday(world: World, item: Item) -> list[Button]:
    """What a row of the pack offers."""
    holder, gear = world.record(item.holder), item.gear
    if item.plainly_broken:
        return [button(world, faults.BreakDown, item=item.id)]
    buttons = [*meal_buttons(world, item), *gadget_buttons(world, item)] if isinstance(holder, Character) else []
    if item.is_armor and isinstance(holder, Character):
        buttons.append(button(world, Wear, "Take off" if item.worn else "Wear", armor=item.id, off=item.worn))
    if is_wielded(item) and not item.unfit:
        if gear.skill and isinstance(holder, Character):
            buttons.append(
                button(world, SkillRoll, skill_name(gear.skill), who=holder.id, skill=gear.skill, using=item.id)
            )
        elif gear.kind == "tool" and not (gear.effects or gear.refill or gear.load):
            buttons.append(button(world, Use, item=item.id))
    if gear.kind == "weapon" and not item.unfit and isinstance(holder, Character):
        buttons[:0] = buttons_for(world, holder, item)
    if gear.uses_ammo and ammunition.ammo_for(world, item):
        buttons.append(button(world, ammunition.Restock, ask=["units"], weapon=item.id))
    return buttons


def _occasional(world: World, item: Item) -> Iterator[Button]:
    yield button(world, Give, ask=["count"] if item.count > 1 else [], item=item.id)
    if not item.gear.usable or item.plainly_broken:
        return
    if item.gear.recoverable and inventory.owed_about(world, item, ammunition.AmmoRoll.verb):
        yield button(world, ammunition.AmmoRoll, "Ammo roll, with no search", weapon=item.id, hurried=True)
    if item.gear.kind in ("weapon", "vehicle") and not (item.unfit or item.gear.one_use):
        sure = "With no target and no journey, this only rolls for whether it works, and wears it. Go on?"
        yield button(world, Use, "Try it out", confirm=sure, item=item.id)
    if item.gear.autofire and not item.unfit:
        yield button(world, Use, "Fire a burst", item=item.id, burst=True)
    if world.seat.is_gm:
        yield button(world, Maintain, item=item.id)
        yield button(world, faults.Reveal if item.veiled else faults.LookOver, item=item.id)
        if removable(item.wear) and not item.veiled:
            yield button(world, faults.RemoveLetter, ask=["hours"], item=item.id)
