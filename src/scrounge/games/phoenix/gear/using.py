"""Using an item: it may jam or burn out, it spends ammunition, and it will owe maintenance."""

from collections.abc import Callable
from fractions import Fraction
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.gear.aftermath import owe_when_calm
from scrounge.games.phoenix.gear.ammunition import set_ammo
from scrounge.games.phoenix.gear.inventory import tell, whose
from scrounge.games.phoenix.gear.maintenance import chooser, insist_on_choice, offer_conditions
from scrounge.games.phoenix.gear.results import Used, used
from scrounge.games.phoenix.gear.telling import Target, against, tell_ammo, tell_use
from scrounge.games.phoenix.gear.training import aided, serves
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules import wear
from scrounge.games.phoenix.rules.ammo import starting_roll
from scrounge.games.phoenix.rules.condition import BROKEN, Condition
from scrounge.games.phoenix.rules.usage import Piece, Usage, use_piece
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Event
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Wielded(Event, frozen=True):
    """An item, as it was, has been used for something other than an attack."""

    item: Item


def is_wielded(item: Item) -> bool:
    """Armor is worn instead."""
    return item.gear.usable and not item.is_armor


Tool = Annotated[str, Ask("A tool or vehicle", pick=Item, where=is_wielded, own=True)]


def tool_of(world: World, id: str) -> Item | None:
    return world.get(Item, id) if id else None


def use_item(scene: Scene, item: Item) -> bool:
    """Whether this use counts. What the item comes to owe waits for `open_aftermath`."""
    return strain(scene, item).works


def piece_of(item: Item) -> Piece:
    return Piece(item.id, item.name, item.gear, item.wear, item.ammo, item.wears, item.picked_up)


def at_stake(item: Item, condition: Condition) -> Condition:
    return piece_of(item)._replace(condition=condition).at_stake


def odds_of_use(world: World, item: Item) -> Odds[wear.Use]:
    return Odds.mix(odds_of(wear.use, at_stake(item, each)) for each in inventory.known_conditions(world, item))


def work_with(scene: Scene, target: Target, tool: Item | None) -> Target:
    """For a job of hours, a tool that jams costs only its bonus (P44)."""
    if tool is None:
        return target
    if not serves(tool, target):
        raise Refusal(f"{tool.name} is no help with {target.name}.", field="using")
    works = use_item(scene, tool)
    settle_after_use(scene, tool)
    return aided(target, tool) if works else target


def odds_with(world: World, target: Target, tool: Item | None, odds_at: Callable[[int], Odds[int]]) -> Odds[int]:
    """The odds of such a job, given its odds at any target."""
    if tool is None:
        return odds_at(target.number)
    numbers = odds_of_use(world, tool).map(lambda use: (aided(target, tool) if use.works else target).number)
    return Odds.mix(odds for number, weight in numbers.weights.items() for odds in [odds_at(number)] * weight)


def pick_up(scene: Scene, item: Item, who: Character) -> Item:
    """Take one up in the middle of a fight (P28)."""
    fresh = item.gear.uses_ammo and not inventory.is_partys(scene, item)
    item = scene.change(scene.hand(item, who.id, 1), picked_up=item.picked_up or fresh)
    risk = f" It has Burnout {starting_roll(item.gear.charges)}-, and will be dry after the fight." if fresh else ""
    seen = f"{who.name} picks up {item.name}."
    tell(scene, item, seen + risk, seen=seen, rule="P28", event="handed")
    return item


def take_up(scene: Scene, item: Item) -> Item | None:
    """Make it ready for a use, with its condition revealed. None if it turns out to be broken."""
    item = scene.get(Item, item.id)
    if item.unfit:
        scene.protest(f"{item.name} {item.unfit}.")
    insist_on_choice(scene, item)
    doubted, item = item.veiled, inventory.reveal(scene, item)
    piece = piece_of(item)
    if doubted and not scene.seat.is_gm and piece.at_stake.reliability is None:
        # Or a player would learn its condition from the dice that are not asked for.
        scene.dice.named(piece.to_work, by=item.id).total(3, 6)
    return None if doubted and item.plainly_broken else item


def strain(scene: Scene, item: Item, burst: bool = False, *, gently: bool = False) -> wear.Use:
    """Used `gently`, it owes maintenance only if it stops."""
    if not (ready := take_up(scene, item)):
        return wear.Use(works=False, stopped=False, outcomes=(BROKEN,))
    usage = use_piece(piece_of(ready)._replace(wears=ready.wears and not gently), burst, scene.dice)
    record_use(scene, item, usage)
    return usage.use


def record_use(scene: Scene, item: Item, usage: Usage) -> None:
    """Tell of one use, and change the item by it."""
    use, item = usage.use, scene.get(Item, item.id)
    if usage.use_rolls:
        name, stop = whose(scene, item), "" if not use.stopped else "burned out" if use.works else "jammed"
        told = f"{name}: {tell_use(item.wear, use, usage.use_rolls)}{chooser(scene, item, use.outcomes)}"
        tell(scene, item, told, seen=f"{name} has {stop}." if stop else "", rule="condition", event=stop)
    if usage.gone:
        scene.use_up(item)
        return
    if usage.fired:
        _tell_of_ammunition(scene, item, usage)
        set_ammo(scene, scene.change(item, fired=True), usage.ammo)
    if usage.worn:
        scene.change(item, maintenance="after the fight", stopped=item.stopped or use.stopped)
    if use.stopped:
        offer_conditions(scene, item, use.outcomes)


def _tell_of_ammunition(scene: Scene, weapon: Item, usage: Usage) -> None:
    name, rolls = whose(scene, weapon), usage.ammo_rolls
    if rolls and weapon.picked_up:
        told = against(rolls[0], Target("Burnout", starting_roll(weapon.gear.charges)))
        left = "It is empty." if usage.ammo.dry else "It has more."
        tell(scene, weapon, f"{name}, picked up: {told} {left}", rule="P28")
    elif rolls:
        tell(scene, weapon, f"A burst from {name}: {tell_ammo(weapon.ammo, usage.ammo, None, rolls)}", rule="ammo")


class Use(Action, frozen=True, kw_only=True):
    """Use a weapon, tool or vehicle under stress. It may jam or burn out, and then owes its rolls."""

    verb = "use"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("A weapon, tool or vehicle", arg=True, pick=Item, where=is_wielded, own=True)]
    burst: Annotated[bool, Ask("Fire a burst, with an autofire weapon")] = False

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        if self.burst and not item.gear.autofire:
            raise Refusal(f"{item.name} has no autofire.", field="burst")
        user = inventory.owner(scene, item)
        opening = f"{user.name} uses {item.name}." if user else f"{item.name} is used."
        tell(scene, item, opening, seen=opening if user else "")
        use = strain(scene, item, self.burst)
        settle_after_use(scene, item)
        return used(use)._asdict()

    def odds(self, world: World) -> Odds[Used]:
        return odds_of_use(world, world.get(Item, self.item)).map(used)

    def chance(self, world: World) -> Fraction:
        """To work and go on working."""
        return self.odds(world).chance(lambda use: not use.stopped)


def settle_after_use(scene: Scene, item: Item) -> None:
    """For a use that is no attack."""
    scene.announce(Wielded(item))
    owe_when_calm(scene, [each for each in scene.all(Item) if each.id == item.id])
