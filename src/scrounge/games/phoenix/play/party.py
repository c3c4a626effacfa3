"""The party at a glance."""

from collections.abc import Iterator

from scrounge.games.phoenix.play.describing import badges
from scrounge.games.phoenix.play.item_views import title
from scrounge.games.phoenix.play.sheet import calling_of, combat_values, meters, state_badges
from scrounge.games.phoenix.play.skills import SkillRoll
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Card, Row, Rows, Section, Stats, Text
from scrounge.kit.world import World


def party_cards(world: World) -> Iterator[Block]:
    party = world.party(Character)
    if not party:
        yield Text("Nobody is in the party yet.", "quiet")
    for who in party:
        blocks: list[Block] = [*meters(world, who), Stats(combat_values(world, who, _AT_A_GLANCE))]
        yield Card(who.name, [*blocks, *_gear(world, who)], calling_of(who), state_badges(who), link=who.id)


def party_page(world: World) -> Iterator[Block]:
    """A line for each, so that everyone fits in the window."""
    party = world.party(Character)
    yield Rows([_member(world, who) for who in party], "Nobody is in the party yet.")
    if cards := [Card(who.name, list(_gear(world, who))) for who in party]:
        yield Section("The state of their gear", cards, folded=True)


def _member(world: World, who: Character) -> Row:
    values = " · ".join(f"{stat.label} {stat.value}" for stat in combat_values(world, who, _AT_A_GLANCE))
    arms = ", ".join(title(item) for item in world.held_by(Item, who.id) if item.gear.kind == "weapon")
    roll = button(world, SkillRoll, "Roll", ask=["skill", "modifier", "penalty", "using"], who=who.id)
    marks = [*[Badge(calling_of(who), "quiet")] * bool(calling_of(who)), *state_badges(who)]
    return Row(who.name, f"{values}\n{arms or 'Unarmed'}", marks, [roll], link=who.id, meters=meters(world, who))


def _gear(world: World, who: Character) -> Iterator[Block]:
    """Weapons and armor in sight, and tools and vehicles folded away."""

    def rows(items: list[Item]) -> Rows:
        return Rows([Row(title(item), badges=badges(world, item), link=item.id) for item in items], "Unarmed.")

    held = world.held_by(Item, who.id)
    arms = [item for kind in ("weapon", "armor") for item in held if item.gear.kind == kind]
    yield rows(arms)
    if others := [item for item in held if item.gear.usable and item not in arms]:
        yield Section(f"Tools and transport ({len(others)})", [rows(others)], folded=True)


_AT_A_GLANCE = ("OCV", "DCV", "SPD", "PD", "ED")
