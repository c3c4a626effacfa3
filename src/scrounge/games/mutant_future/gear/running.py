"""What is lit or switched on, and runs down on the clock (M56)."""

from scrounge.games.mutant_future.gear.carrying import living_holder, one_of, remedy, tell_of
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import DAILY
from scrounge.kit.clock import DAY, MINUTE
from scrounge.kit.events import TimePassed
from scrounge.kit.scene import Scene


def can_run(item: Item) -> bool:
    return item.gear.runs > 0 and bool(item.left or item.charges or not item.gear.charges)


def is_endless(item: Item) -> bool:
    """One that has no charges is wound up as it goes."""
    return not (item.gear.charges or item.gear.burns)


def switch_on(scene: Scene, item: Item) -> Item:
    """It goes on with the charge that it had started, or starts another."""
    if not can_run(item := one_of(scene, item)):
        scene.protest(f"{item.name} has nothing left. {remedy(scene, item)}".strip())
    if item.left or is_endless(item):
        return scene.change(item, running=True)
    return scene.change(item, running=True, left=item.gear.runs * MINUTE, charges=max(0, item.charges - 1))


def after_running(item: Item, seconds: int) -> tuple[int, int]:
    """Its charges, and the seconds left of the last that it started. Only a cell or a filter goes on to the next."""
    each = item.gear.runs * MINUTE
    if not (item.gear.cell and each) or seconds < item.left:
        return item.charges, max(0, item.left - seconds)
    if (in_all := item.charges * each + item.left - seconds) <= 0:
        return 0, 0
    charges, left = divmod(in_all - 1, each)
    return charges, left + 1


def run_down(scene: Scene, passed: TimePassed) -> None:
    midnight = passed.start // DAY != (passed.start + passed.seconds) // DAY
    for item in scene.all(Item):
        if item.running and item.holder in passed.resting:
            _say(scene, scene.change(item, running=False), "is put out" if item.gear.burns else "is switched off")
        elif item.running and not is_endless(item):
            _run(scene, item, passed.seconds)
        if midnight and item.gear.refill == DAILY and item.charges < item.gear.charges and scene.record(item.id):
            scene.change(item, charges=item.gear.charges)


def _run(scene: Scene, item: Item, seconds: int) -> None:
    charges, left = after_running(item, seconds)
    item = scene.change(item, charges=charges, left=left, running=left > 0)
    if left:
        return
    _say(scene, item, ("burns out" if item.gear.burns else "runs down") + f", with {charges} to go" * bool(charges))
    if item.gear.disposable and not charges:
        scene.use_up(item)


def _say(scene: Scene, item: Item, what: str) -> None:
    bearer = living_holder(scene, item)
    told = f"{bearer.name}'s " if bearer else ""
    told += f"{item.known_as()}: it {what}."
    tell_of(scene, item, told, rule="M56")
