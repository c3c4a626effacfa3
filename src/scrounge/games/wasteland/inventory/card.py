"""All that can be done with one item just now, a tap each."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct, structs

from scrounge.games.wasteland.belongings import keeper
from scrounge.games.wasteland.camp.planning import TakeJob
from scrounge.games.wasteland.camp.views import ways_to_stow
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.inventory.game import inventory_rules
from scrounge.games.wasteland.maps.sight import in_words
from scrounge.games.wasteland.maps.spacing import between
from scrounge.games.wasteland.targets import aimed_at, asks_whom, on_oneself, way_of
from scrounge.kit.basics.giving import Give
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.views import Badge, Block, Button, Buttons, CustomBlock, Row, Rows, Section
from scrounge.kit.world import World


class Target(Struct, frozen=True):
    button: Button | None
    hint: str = ""
    """Their wounds, or how far off they are."""


class Aim(Struct, frozen=True):
    """One way of using it on somebody."""

    title: str
    targets: Sequence[Target]


class ItemCard(CustomBlock, frozen=True, kw_only=True):
    template = "item_card.html"

    id: str
    name: str
    detail: str
    badges: Sequence[Badge]
    actions: Sequence[Button]
    aims: Sequence[Aim]
    giving: Sequence[Button]
    stowing: Sequence[Button]

    def fallback(self) -> Iterator[Block]:
        yield Rows([Row(self.name, self.detail, self.badges, self.actions)])
        for aim in self.aims:
            yield Section(aim.title, [Buttons([each.button for each in aim.targets if each.button])])
        yield Buttons([*self.giving, *self.stowing])


class Handle(Question, frozen=True, kw_only=True):
    """What an item does, and what can be done with it just now."""

    verb = "handle"
    title = "Look at an item"
    page = "party"
    offered = False
    open_to = "players"

    item: Annotated[str, Ask("The item", arg=True, pick=Item)]

    def answer(self, world: World) -> Answer:
        card = card_of(world, world.get(Item, self.item))
        return Answer(title=card.name, blocks=[card])


def weight_told(world: World, weight: float) -> str:
    return f"{round(weight, 2):,g} {camp_rules(world).goods.UNIT}" if weight else ""


def card_of(world: World, item: Item) -> ItemCard:
    row, mine = inventory_rules(world).card(world, item), world.is_mine(item)
    weight = weight_told(world, camp_rules(world).goods.weight(item) * item.count)
    taps = row.buttons if mine else ()
    aiming = [tap for tap in taps if aimed_at(tap) or asks_whom(tap)]
    if inventory_rules(world).group(world, item) == "Medicine" and all(len(aimed_at(tap)) < 2 for tap in taps):
        aiming += on_oneself(taps)
    return ItemCard(
        id=item.id,
        name=row.title,
        detail=row.detail,
        badges=[*row.badges, *[Badge(weight, "quiet")] * bool(weight)],
        actions=[*(tap for tap in taps if tap not in aiming), *(_jobs(world, item) if mine else ())],
        aims=list(_aims(world, item, aiming)),
        giving=list(_giving(world, item)) if mine else (),
        stowing=list(_stowing(world, item)) if mine else (),
    )


def _aims(world: World, item: Item, taps: Sequence[Button]) -> Iterator[Aim]:
    for verb, option in dict.fromkeys(map(way_of, taps)):
        way = [tap for tap in taps if way_of(tap) == (verb, option)]
        named = [_target(world, item, tap, option) for tap in way if aimed_at(tap)]
        for tap in on_oneself(way)[:1]:
            own = _bearer(world, item, tap)
            # The hurt come before the whole.
            named.insert(sum(bool(each.hint) for each in named) if own.hint else len(named), own)
        others = [
            structs.replace(tap, label="Someone else…" if len(tap.ask) == 1 else "More…") if named else tap
            for tap in way
            if asks_whom(tap) and not aimed_at(tap)
        ]
        title = f"{option}, on" if option else "Attack" if verb == "attack" else "Use it on"
        yield Aim(title, [*named, *map(Target, others)])


def _bearer(world: World, item: Item, tap: Button) -> Target:
    who, bodies = world.get(Character, keeper(world, item)), camp_rules(world).bodies
    label = "Yourself" if world.seat.characters == (who.id,) else who.name
    hint = bodies.wounds(world, who) if who.side == "party" and bodies.feels_wounds(world, who) else ""
    return Target(structs.replace(tap, label=label), hint)


def _target(world: World, item: Item, tap: Button, option: str) -> Target:
    tap, ids, bodies = (
        structs.replace(tap, label=tap.label.removeprefix(f"{option}: ")),
        aimed_at(tap),
        camp_rules(world).bodies,
    )
    if len(ids) > 1:
        return Target(tap)
    who = world.get(Character, ids[0])
    if who.side == "party":
        return Target(tap, bodies.wounds(world, who) if bodies.feels_wounds(world, who) else "")
    line = between(world, keeper(world, item), who.id)
    return Target(tap, in_words(line, world) if line else "")


def _jobs(world: World, item: Item) -> Iterator[Button]:
    """Such as repairing it, which takes hours and so waits for downtime."""
    mine = [each for each in world.party(Character) if world.is_mine(each)]
    workers = [each for each in mine if each.id == keeper(world, item)] or mine
    for job in camp_rules(world).jobs if len(workers) == 1 else ():
        if any(each.id == item.id for each in job.targets(world, workers[0])):
            yield button(world, TakeJob, f"{job.name} in downtime", who=workers[0].id, job=job.id, on=item.id)


def _giving(world: World, item: Item) -> Iterator[Button]:
    takers = sorted(world.present(Character), key=lambda each: each.id not in world.seat.characters)
    for who in (each for each in takers if each.id != item.holder):
        yield button(world, Give, who.name, item=item.id, to=who.id)
    if item.count > 1:
        yield button(world, Give, "Only some…", ask=["count"], item=item.id)
    elif world.seat.is_gm:
        yield button(world, Give, "Someone else…", item=item.id)


def _stowing(world: World, item: Item) -> Iterator[Button]:
    if item.holder != STASH:
        yield button(world, Give, "To the stash", item=item.id, to=STASH)
    yield from ways_to_stow(world, item)
    if item.holder != LOOT:
        yield button(world, Give, "Drop", item=item.id, to=LOOT)
