"""Gear: getting it, wearing it, and using it up."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.gear.describing import pounds
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import DAILY, WATER, Equipment
from scrounge.kit.events import Handed
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold


def can_equip(item: Item) -> bool:
    return item.usable and item.gear.must_be_equipped


def goes_on_unasked(item: Item) -> bool:
    """A mask or a pair of goggles waits in the pack until it is wanted."""
    return can_equip(item) and item.gear.kind != "gear"


def can_use(item: Item) -> bool:
    return item.usable and (item.gear.kind == "gear" or item.gear.acts_when_used or item.gear.runs > 0)


def clash(one: Equipment, other: Equipment) -> bool:
    """Whether two things cannot be worn or held at once."""
    kinds = {one.kind, other.kind}
    if "gear" in kinds:
        return one.worn is not None and one.worn == other.worn
    return len(kinds) == 1 or (kinds == {"weapon", "shield"} and (one.two_handed or other.two_handed))


def dressed(items: Sequence[Item]) -> list[Item]:
    """The same items, with the best armor on, and a shield and the first weapon that goes with it in hand."""
    chosen: dict[int, Equipment] = {}
    by_choice = sorted(
        enumerate(items), key=lambda pair: (pair[1].gear.kind == "weapon", pair[1].gear.armor_class or 0)
    )
    for index, item in by_choice:
        if goes_on_unasked(item) and not any(clash(item.gear, gear) for gear in chosen.values()):
            chosen[index] = item.gear
    return [structs.replace(item, equipped=index in chosen) for index, item in enumerate(items)]


def receive(scene: Scene, gear: Equipment, holder: str, count: int = 1) -> Item:
    """New gear joins an untouched stack of the same, and is put on if that takes nothing off."""
    item = Item.of(gear, holder, count)
    held = [each for each in scene.held_by(Item, holder) if not each.hidden]
    for stack in held:
        # The GM's notes must not show, not even by keeping two stacks apart.
        alike = structs.replace(stack, id="", count=count, equipped=False, notes="") == item
        if alike and stack.count + count <= 1_000_000:
            return scene.change(stack, count=stack.count + count)
    room = not any(other.equipped and clash(gear, other.gear) for other in held)
    return scene.put(
        structs.replace(item, equipped=room and goes_on_unasked(item) and living_holder(scene, item) is not None)
    )


def take_off_when_handed(scene: Scene, handed: Handed) -> None:
    """A torch is handed over alight."""
    if scene.get(Item, handed.item.id).equipped:
        scene.change(handed.item, equipped=False, running=False)


def one_of(scene: Scene, item: Item) -> Item:
    """A single one off a stack, for a change that the rest must not share. It keeps the stack's id."""
    item = scene.get(Item, item.id)
    if item.count > 1:
        scene.put(structs.replace(item, id="", count=item.count - 1, equipped=False, running=False, left=0))
        return scene.change(item, count=1)
    return item


def spend_charges(scene: Scene, item: Item, charges: int = 1) -> Item:
    """Object if there are too few. An empty bundle of ammunition is thrown away, as is anything disposable."""
    item = one_of(scene, item)
    if item.charges < charges:
        scene.protest(f"{item.known_as()} has {item.charges or 'nothing'} left. {remedy(scene, item)}".strip())
    item = scene.change(item, charges=max(0, item.charges - charges))
    if (item.gear.kind == "ammunition" or item.gear.disposable) and not item.charges:
        scene.use_up(item)
    return item


def remedy(world: World, item: Item) -> str:
    """What would fill it again."""
    gear, listings = item.gear, world.content(Equipment)
    if cell := listings.get(gear.cell):
        return f"Swap in another: {cell.name}."
    if stuff := listings.get(gear.refill):
        return f"Refill it: {stuff.name}."
    return {WATER: "Fill it with water.", DAILY: "It is full again at midnight."}.get(gear.refill, "")


def ammunition_for(items: Iterable[Item], weapon: Item) -> list[Item]:
    """The bundles that fit a weapon, the emptiest first."""
    wanted = fold(weapon.gear.ammunition)
    bundles = (item for item in items if item.gear.kind == "ammunition" and item.usable and item.charges)
    return sorted(
        (item for item in bundles if wanted and fold(item.gear.ammunition) == wanted), key=lambda item: item.charges
    )


def rounds_for(items: Iterable[Item], weapon: Item) -> int:
    return sum(bundle.charges * bundle.count for bundle in ammunition_for(items, weapon))


def draw_ammunition(scene: Scene, weapon: Item, rounds: int) -> int:
    """Take up to so many rounds from what the weapon's holder carries, and give how many there were."""
    drawn = 0
    while drawn < rounds:
        if not (bundles := ammunition_for(Figures(scene, bearer(scene, weapon)).items, weapon)):
            break
        taken = min(rounds - drawn, bundles[0].charges)
        spend_charges(scene, bundles[0], taken)
        drawn += taken
    return drawn


def burden(world: World, character: Character) -> str:
    figures = Figures(world, character)
    return f"AC {figures.armor_class}, carrying {pounds(figures.load)}, moving {figures.movement}"


def living_holder(world: World, item: Item) -> Character | None:
    holder = world.record(item.holder)
    return holder if isinstance(holder, Character) and holder.status == "active" else None


def bearer(world: World, item: Item) -> Character:
    if character := living_holder(world, item):
        return character
    raise Refusal(f"Nobody is carrying {item.known_as()}. Hand it to someone first.", field="item")


def tell_of(scene: Scene, item: Item, text: str, *, rule: str = "", event: str = "") -> None:
    """Players hear it only if they know of the item."""
    scene.say(text if item.known(scene) else "", gm=text, rule=rule, about=[item], event=event)


def headline_of(scene: Scene, item: Item, text: str) -> None:
    scene.headline(text if item.known(scene) else "", gm=text, about=[item])
