"""Food and water, if the GM tracks them. The day's share is counted off at midnight."""

from collections import Counter
from math import ceil

from scrounge.games.wasteland.belongings import party_gear
from scrounge.games.wasteland.camp.record import book, camp
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.kit.clock import DAY
from scrounge.kit.events import TimePassed
from scrounge.kit.records import STASH, Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, listed, several


def tracked(world: World) -> tuple[str, ...]:
    return {"off": (), "food": ("food",), "food-and-water": ("food", "water")}[world.option("provisions")]


def in_store(world: World, need: str) -> float:
    """One person's days of it."""
    goods, opened = camp_rules(world).goods, getattr(camp(world), need)
    return float(opened + sum(getattr(goods.nourishment(item), need) * item.count for item in party_gear(world)))


def daily(world: World, need: str) -> float:
    return float(sum(getattr(camp_rules(world).bodies.appetite(world, who), need) for who in world.present(Character)))


def eat(scene: Scene, passed: TimePassed) -> Counter[str]:
    """Feed the party at each midnight that has passed. Gives the seconds that each spent hungry."""
    hungry: Counter[str] = Counter()
    if not tracked(scene):
        return hungry
    larder, unfed, eaters = _Larder(scene), Counter(camp(scene).unfed), scene.present(Character)
    now, end, lacking = passed.start, passed.start + passed.seconds, {}
    while now < end:
        until = min(end, now - now % DAY + DAY)
        for who in eaters:
            hungry[who.id] += until - now if unfed[who.id] else 0
        if until % DAY == 0:
            # Those who have gone without for longest eat first.
            for who in sorted(eaters, key=lambda who: -unfed[who.id]):
                lacking[who.id] = larder.feed(who)
                unfed[who.id] = unfed[who.id] + 1 if lacking[who.id] else 0
        now = until
    if larder.used:
        scene.say(
            f"The party eats and drinks: {listed(map(several, *zip(*larder.used.items(), strict=True)))}.",
            rule="provisions",
        )
    for who in eaters:
        if lacking.get(who.id):
            days = counted(unfed[who.id], "day")
            scene.say(
                f"{who.name} is short of {listed(lacking[who.id])} ({days}), and does not heal.", rule="provisions"
            )
    book(scene, unfed=dict(+unfed), **larder.opened)
    return hungry


class _Larder:
    """The party shares what it has: the stash goes first, and small things before a large one is opened."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._goods = scene, camp_rules(scene).goods
        self.opened = {"food": camp(scene).food, "water": camp(scene).water}
        self.used: Counter[str] = Counter()
        edible = (item for item in party_gear(scene) if any(self._goods.nourishment(item)))
        self._shelf = sorted(edible, key=lambda item: (item.holder != STASH, sum(self._goods.nourishment(item))))

    def feed(self, who: Character) -> list[str]:
        """Gives what there was too little of."""
        appetite = camp_rules(self._scene).bodies.appetite(self._scene, who)
        return [need for need in tracked(self._scene) if not self._draw(need, getattr(appetite, need))]

    def _draw(self, need: str, days: float) -> bool:
        for listed_item in self._shelf:
            each, item = getattr(self._goods.nourishment(listed_item), need), self._scene.record(listed_item.id)
            if each and isinstance(item, Item) and self.opened[need] < days:
                self._open(item, min(item.count, ceil((days - self.opened[need]) / each)))
        if self.opened[need] < days:
            return False
        self.opened[need] = round(self.opened[need] - days, 3)
        return True

    def _open(self, item: Item, count: int) -> None:
        for need, days in self._goods.nourishment(item)._asdict().items():
            self.opened[need] = round(self.opened[need] + days * count, 3)
        self.used[item.known_as()] += count
        self._scene.use_up(item, count)
