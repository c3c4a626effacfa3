"""The party at a glance."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.model.state import Fight
from scrounge.games.mutant_future.figures.figures import Figures, hit_point_meter
from scrounge.games.mutant_future.gear.carrying import rounds_for
from scrounge.games.mutant_future.gear.describing import supply_in_words
from scrounge.games.mutant_future.play.advancement import ShareTreasure
from scrounge.games.mutant_future.play.item_views import item_row
from scrounge.games.mutant_future.play.levelling import PlanAward
from scrounge.games.mutant_future.play.sheet import badges, title_of
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.wasteland.fight_screen.spoils import loot_to_take
from scrounge.games.wasteland.inventory.lists import shared_gear
from scrounge.kit.buttons import button
from scrounge.kit.records import active
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Meter, Row, Rows, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized


def party_cards(world: World) -> Iterator[Block]:
    party = world.party(Character)
    if not party:
        yield Text("Nobody has joined the party yet.", "quiet")
    yield from (_card(world, member) for member in party)


def party_page(world: World) -> Iterator[Block]:
    """A line for each, so that everyone fits in the window."""
    yield Rows([_member(world, each) for each in world.party(Character)], "Nobody has joined the party yet.")
    if world.party(Character):
        yield Buttons([button(world, PlanAward, ask=["to", "each"]), *treasure_buttons(world)])
    yield from shared_gear(world)
    if world.seat.is_gm and (npcs := [each for each in world.all(Character) if each.side == "npc" and active(each)]):
        rows = [Row(npc.name, title_of(npc), [Badge("hidden", "secret")] * npc.hidden, link=npc.id) for npc in npcs]
        yield Section("NPCs", [Rows(rows)], folded=True)


def spoils(world: World) -> Iterator[Block]:
    """On the page of fights, between them."""
    yield from loot_to_take(world, item_row)
    if world.seat.is_gm and not world.one(Fight):
        yield Buttons(treasure_buttons(world))


def treasure_buttons(world: World) -> list[Button]:
    return [button(world, ShareTreasure, ask=["to"]), button(world, world.game.commands["hoard"], ask=["kind"])]


def _card(world: World, character: Character) -> Card:
    figures, employer = Figures(world, character), world.record(character.employer)
    stats = [Stat("AC", str(figures.armor_class))]
    if not character.foe:
        stats += [Stat("Move", str(figures.movement)), Stat("Purse", money(character.copper))]
    blocks: list[Block] = [hit_point_meter(figures), Stats(stats)]
    if arms := [_armed_with(figures, weapon) for weapon in figures.weapons]:
        blocks.append(Text(" · ".join(arms), "quiet"))
    serves = f"{employer.name}'s retainer" if employer else character.player
    title = title_of(character)
    subtitle = " · ".join(filter(None, (capitalized(title), serves)))
    return Card(character.name, blocks, subtitle, badges(world, character), link=character.id)


def _member(world: World, character: Character) -> Row:
    card = _card(world, character)
    stats = [f"{it.label} {it.value}" for block in card.blocks if isinstance(block, Stats) for it in block.stats]
    detail = "\n".join([" · ".join(stats), *(block.text for block in card.blocks if isinstance(block, Text))])
    meters = [block for block in card.blocks if isinstance(block, Meter)]
    return Row(card.title, detail, [Badge(card.subtitle, "quiet"), *card.badges], link=card.link, meters=meters)


def _armed_with(figures: Figures, weapon: Item) -> str:
    gear = weapon.gear
    spare = f"{rounds_for(figures.items, weapon)} {gear.ammunition_called}" if gear.ammunition else ""
    damage = gear.damage and figures.damage(gear.damage, melee=gear.hand_to_hand, labelled=False)
    told = ", ".join(filter(None, (damage, supply_in_words(weapon), spare)))
    return f"{weapon.name} ({told})" if told else weapon.name
