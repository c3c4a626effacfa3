"""A character's pack: how each item is listed, and what its card offers."""

from collections.abc import Iterator

from msgspec import structs

from scrounge.games.mutant_future.combat.commands.attack import Attack
from scrounge.games.mutant_future.combat.screen.sheet import attack_rows
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.gear.carrying import living_holder
from scrounge.games.mutant_future.gear.describing import figures_of, supply_in_words, what_it_does
from scrounge.games.mutant_future.play.item_buttons import item_buttons
from scrounge.games.mutant_future.play.item_views import item_badges, item_row, tinkering, understood
from scrounge.games.mutant_future.play.shopping import GiveCoins, Grant, Pay
from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.equipment import Kind
from scrounge.games.mutant_future.rules.movement import movement_for
from scrounge.games.mutant_future.rules.sheets import sheets
from scrounge.games.wasteland.effects.effect import Cure, Heal
from scrounge.games.wasteland.inventory.game import Group, InventoryRules
from scrounge.games.wasteland.inventory.lists import Load, own_gear, pack_of
from scrounge.games.wasteland.vehicles.views import ride_buttons
from scrounge.kit.basics.giving import Give
from scrounge.kit.buttons import button, editable
from scrounge.kit.views import Block, Buttons, Row, Rows, Stat, Stats, Tone
from scrounge.kit.world import World
from scrounge.names import capitalized, several

_GROUPS: dict[Kind, Group] = {"weapon": "Weapons", "ammunition": "Ammunition", "armor": "Armor", "shield": "Armor"}


def _group(world: World, item: Item) -> Group:
    """What is not worked out is all in one, since any other would tell what it is."""
    gear = item.gear
    if not item.worked_out:
        return "To work out"
    if item.equipped or item.running:
        return "In hand and worn"
    if gear.kind in _GROUPS or gear.thrown:
        return _GROUPS.get(gear.kind, "Weapons")
    if gear.carries:
        return "Transport"
    if gear.food or gear.water or gear.fuel or gear.feed or gear.burns:
        return "Supplies"
    used = [each for each in gear.effects if each.when == "used"]
    spent = gear.disposable or not (gear.charges or gear.reusable or gear.complexity)
    drug = used and spent and not gear.gadget and all(each.on == "self" for each in used)
    if gear.heals or drug or any(isinstance(it, Heal | Cure) for each in used for it in each.does):
        return "Medicine"
    if gear.effects or gear.gadget or gear.runs or gear.worn:
        return "Tools"
    return "Supplies" if gear.charges else "Odds and ends" if gear.rare or gear.complexity else "Tools"


def _line(world: World, item: Item) -> Row:
    gear = item.gear
    parts = (supply_in_words(item), ", ".join(figures_of(gear)) or what_it_does(gear) or gear.note)
    told = capitalized(" · ".join(filter(None, parts))) if understood(world, item) else ""
    buttons = [*ride_buttons(world, item), *item_buttons(world, item, most=0), *tinkering(world, item)]
    return Row(several(world.name(item), item.count), told, item_badges(world, item), buttons, link=item.id)


def _card(world: World, item: Item) -> Row:
    row = item_row(world, item, weighed=False)
    buttons = [each for each in row.buttons if each.verb != Give.key()]
    if (
        item.usable
        and item.gear.kind == "weapon"
        and (item.gear.melee or not item.gear.thrown)
        and (bearer := living_holder(world, item))
    ):
        own = next((each.buttons for each in attack_rows(world, bearer) if each.title == item.name), ())
        buttons += [each for each in own if each.verb == Attack.key()]
    told = (row.detail, *(item.gear.note, item.remarks) * understood(world, item))
    return structs.replace(row, detail="\n".join(filter(None, told)), buttons=buttons)


PACKING = InventoryRules(group=_group, line=_line, card=_card)


def gear_tab(world: World, character: Character) -> Iterator[Block]:
    who = character.id
    yield Stats([Stat("Purse", money(character.copper), edit=editable(world, character, "money"))])
    yield pack_of(world, character, None if character.foe else _load(Figures(world, character)))
    if has_sheet(character):
        yield Rows([Row("Buy from the price list", link="shop")])
        yield Buttons(
            [
                button(world, Pay, who=who, ask=["to"]),
                button(world, GiveCoins, who=who),
                button(world, Grant, to=who, ask=["count"]),
            ]
        )
    yield from own_gear(world)


def _load(figures: Figures) -> Load:
    extra = figures.figure("carrying").total
    limits = [row.up_to + extra for row in sheets().movement]
    then = next((limit for limit in limits[:-1] if figures.load <= limit), None)
    effect = f"They move {figures.movement}." + (f" Over {then:,g} lb they are slower." if then else "")
    slowed = movement_for(max(0, figures.load - extra)) != movement_for(0)
    tone: Tone = "good" if not slowed else "warn" if then else "bad"
    return Load(figures.load, limits[-1], "lb", effect, tone)
