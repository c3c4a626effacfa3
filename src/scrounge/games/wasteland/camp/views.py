"""Gear that stays in camp, or goes on a carrier."""

from collections.abc import Iterator

from scrounge.games.wasteland.belongings import keeper, party_gear
from scrounge.games.wasteland.camp.jobs import jobs
from scrounge.games.wasteland.camp.loads import LeaveInCamp, Load, carriers
from scrounge.games.wasteland.camp.records import camp
from scrounge.kit.buttons import button
from scrounge.kit.records import STASH, Item, in_party
from scrounge.kit.views import Block, Button, Buttons, Row, Rows, Section
from scrounge.kit.world import World


def left_behind(world: World) -> Iterator[Block]:
    """What was left in camp, and what a companion is waiting for its owner to leave."""
    wanted = {plan.on for plan in camp(world).plans}
    outdoors = {plan.who for plan in camp(world).plans if plan.job in jobs(world) and jobs(world)[plan.job].outdoors}
    rows = [
        Row(
            world.full_name(item),
            "Left in camp." if item.left_in_camp else "It is wanted for a job in camp.",
            buttons=[_leave(world, item)],
            link=item.id,
        )
        for item in party_gear(world)
        if item.left_in_camp or (item.id in wanted and keeper(world, item) in outdoors)
    ]
    if rows:
        yield Section("Gear in camp", [Rows(rows)])


def _leave(world: World, item: Item) -> Button:
    return button(world, LeaveInCamp, "Take it back" * item.left_in_camp, item=item.id, back=item.left_in_camp)


def ways_to_stow(world: World, item: Item) -> Iterator[Button]:
    owner = world.record(keeper(world, item))
    if carried := owner is not None and in_party(owner):
        yield _leave(world, item)
    for carrier in carriers(world) if carried or keeper(world, item) == STASH else ():
        if carrier.id not in (item.id, item.holder):
            yield button(world, Load, f"Load on {world.name(carrier)}", item=item.id, onto=carrier.id)


def stowing(world: World, item: Item) -> Iterator[Block]:
    """On an item's own page."""
    if buttons := list(ways_to_stow(world, item)):
        yield Buttons(buttons)
