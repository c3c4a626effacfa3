"""Items coming into a campaign, what is known of them, and changes to their condition."""

from collections.abc import Iterable

from msgspec import structs

from scrounge.dice.source import TableDice
from scrounge.games.phoenix.gear.telling import tell_glimpse
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.ammo import starting_roll
from scrounge.games.phoenix.rules.condition import PRISTINE, Condition, read_condition
from scrounge.games.phoenix.rules.found import hidden_condition, possible_conditions
from scrounge.games.phoenix.rules.gear import Gear, Owned
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.phoenix.rules.salvage import with_workings
from scrounge.games.phoenix.rules.wear import dent
from scrounge.games.wasteland.belongings import keeper
from scrounge.kit.log import Particulars
from scrounge.kit.records import STASH, Owed, Record, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

_SHARED = ("count", "stockpile", "spent", "dents", "seen", "wears", "paid")


def as_item(owned: Owned) -> Item:
    """An item that nobody holds yet."""
    armor = owned.kind == "armor"
    dry = owned.ammo_roll == "dry" or not owned.uses_ammo
    return Item(
        name=owned.name,
        gear=with_workings(Gear(**owned.figures())),
        condition=str(read_condition(owned.condition, armor)),
        ammo_roll=0 if dry else int(owned.ammo_roll or starting_roll(owned.charges)),
        worn=armor and owned.worn and not owned.seen,
        remarks=owned.notes,
        notes=owned.gm_notes,
        hidden=owned.hidden,
        **{field: getattr(owned, field) for field in _SHARED},
    )


def as_owned(world: World, item: Item) -> Owned:
    """An item as a character file lists it, without a condition that the seat does not know."""
    return Owned(
        **structs.replace(item.gear, name=item.name).figures(),
        condition=item.condition if knows_condition(world, item) else "pristine",
        ammo_roll=(item.ammo_roll or "dry") if item.gear.uses_ammo else None,
        worn=item.worn or not item.is_armor,
        notes=item.remarks,
        gm_notes=item.notes,
        hidden=item.hidden,
        **{field: getattr(item, field) for field in _SHARED},
    )


def give(scene: Scene, holder: str, gear: Iterable[Owned]) -> list[Item]:
    """Put gear in a holder's hands, rolling whatever its description leaves open. It says nothing."""
    given = []
    for owned in gear:
        item = as_item(owned)
        item = scene.put(structs.replace(item, holder=holder))
        item.check()
        if item.seen and item.wear == PRISTINE and PRISTINE not in possible_conditions(item.seen):
            item = scene.change(item, condition=str(hidden_condition(item.seen, scene.secret_dice)))
        if item.is_armor and not item.seen:
            item = scene.change(item, dents=dent(item.dents, item.wear, scene.dice.named("", by=item.id)))
        given.append(item)
    return given


def owner(world: World, item: Item) -> Character | None:
    return holder if isinstance(holder := world.record(keeper(world, item)), Character) else None


def is_partys(world: World, item: Item) -> bool:
    holder = owner(world, item)
    return in_party(holder) if holder else keeper(world, item) == STASH


def whose(world: World, item: Item) -> str:
    """Its name, with its owner's before it."""
    holder = owner(world, item)
    return f"{holder.name}'s {item.name}" if holder else item.name


def tell(
    scene: Scene,
    item: Item,
    text: str,
    *,
    seen: str = "",
    rule: str = "",
    event: str = "",
    by: Record | None = None,
    detail: Particulars | None = None,
) -> None:
    """A line of an item's story. Where players cannot look the item over, they hear only what is `seen`."""
    people = [person for person in (by, owner(scene, item)) if person]
    heard, detail = (text, detail) if item.known(scene) else (seen, None)
    if by and event:
        detail = {**(detail or {}), "by": by.id}
    scene.say(heard, gm=text, rule=rule, about=[item, *people], event=event, detail=detail)


def knows_condition(world: World, item: Item) -> bool:
    return world.seat.is_gm or not item.veiled


def known_conditions(world: World, item: Item) -> tuple[Condition, ...]:
    """Its condition, or for a player the six that a partly hidden roll leaves."""
    return (item.wear,) if knows_condition(world, item) else possible_conditions(item.seen)


def glimpse(scene: Scene, item: Item) -> tuple[int, ...]:
    """The player's two dice of a partly hidden roll."""
    return scene.dice.named(f"for a look at {item.name}", by=item.id if is_partys(scene, item) else "").faces(2, 6)


def hide_condition(scene: Scene, item: Item) -> Item:
    """Roll its condition anew, partly hidden."""
    seen = glimpse(scene, item)
    condition, (third,) = scene.secret_dice.watch(hidden_condition, seen)
    item = scene.change(item, seen=seen, condition=str(condition), dents=(), worn=False, unrolled=False, preset=False)
    tell(scene, item, f"A look at {whose(scene, item)}: {tell_glimpse(seen)}", rule="P13")
    scene.whisper(f"The hidden die is {third}: {explained(condition, item.is_armor)}.", about=[item])
    return item


def reveal(scene: Scene, item: Item) -> Item:
    """Let the truth of a partly hidden condition show (P13)."""
    item = scene.get(Item, item.id)
    if not item.veiled:
        return item
    truth = explained(item.wear, item.is_armor)
    tell(scene, item, f"{whose(scene, item)} turns out to be {truth}.", rule="P13", event="revealed")
    return set_condition(scene, scene.change(item, seen=(), unrolled=False, preset=False), item.wear, scene.secret_dice)


def set_condition(scene: Scene, item: Item, condition: Condition, dice: TableDice | None = None) -> Item:
    """With all that follows: armor loses or regains defence, and a broken item owes nothing more."""
    before = scene.get(Item, item.id)
    dice = (dice or scene.dice).named("", by=item.id)
    dents, rolls = dice.watch(dent, before.dents, condition) if item.is_armor else ((), [])
    item = scene.change(item, condition=str(condition), dents=dents)
    if condition.broken:
        tell(scene, item, f"{whose(scene, item)} falls apart, and is good only for parts.", rule="P22", event="broke")
        return retire(scene, item)
    if dents != before.dents:
        taken = listed(f"{defence} (d6: {roll})" for defence, roll in zip(dents[::-1], rolls[::-1], strict=False))
        loss = f" loses a point of {taken}, and" if rolls else ""
        tell(scene, item, "{}{} now gives {} PD and {} ED.".format(item.name, loss, *item.protection), rule="P20")
    return item


def retire(scene: Scene, item: Item) -> Item:
    """What is good only for parts is not worn, and owes nothing."""
    cancel_owed(scene, item)
    return scene.change(item, worn=False, stopped=False, fired=False, maintenance="")


def owed_about(world: World, item: Item, *verbs: str) -> list[Owed]:
    """The rolls and choices that wait on an item: all of them, or those that give one of these commands."""
    waiting = (owed for owed in world.all(Owed) if owed.about == item.id)
    return [owed for owed in waiting if not verbs or owed.options[0].verb in verbs]


def cancel_owed(scene: Scene, item: Item, *verbs: str) -> None:
    for owed in owed_about(scene, item, *verbs):
        scene.remove(owed)
