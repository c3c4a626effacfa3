"""Food and water. The day's share is counted off at midnight, and whoever went short eats as soon as there is some."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from msgspec import structs

from scrounge.games.wasteland.belongings import party_gear
from scrounge.games.wasteland.camp.records import camp, change_camp
from scrounge.games.wasteland.camp_rules import Rations
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.in_force import Course
from scrounge.games.wasteland.harm.bearing import bear, courses, tell_state
from scrounge.games.wasteland.harm.course import UNTIL_FED, Situation, fed
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.stages import NEEDS
from scrounge.games.wasteland.harm.surroundings import situation, surroundings
from scrounge.kit.clock import DAY
from scrounge.kit.records import STASH, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, several

FORTNIGHT = "after-a-fortnight"
FEW_DAYS = 2
"""With less than this in store, the party is warned."""
_KEEPS = 7
"""The days of a hen's or a condenser's yield that can be put by."""


def counted_from(world: World) -> int:
    """When food and water start to count, if the GM has not chosen."""
    return camp(world).counted_from or (world.clock // DAY + 14) * DAY


def tracked(world: World, at: int | None = None) -> tuple[str, ...]:
    option = world.option("provisions")
    if option == "off" or (option == FORTNIGHT and (at or world.clock) < counted_from(world)):
        return ()
    return ("food",) if option == "food" else ("food", "water")


def in_store(world: World, need: str) -> float:
    """One person's days of it."""
    return float(getattr(camp(world), need) + sum(getattr(held, need) for held, _ in world.built(_stocks)))


def _stocks(world: World) -> Iterator[tuple[Rations, Rations]]:
    """What each of the party's things holds and yields. Kept apart, since a turn of a fight moves only the clock."""
    stores = harm_rules(world).stores
    found = ((stores.holds(item), stores.yields(item)) for item in party_gear(world))
    return (each for each in found if any(map(any, each)))


def daily(world: World, need: str) -> float:
    """What the party uses, less what its hens and condensers give."""
    used = sum(getattr(world.in_common(_situation, who)[0], need) for who in world.present(Character))
    return float(max(0, used - sum(getattr(yielded, need) for _, yielded in world.built(_stocks))))


def days_left(world: World, need: str) -> float | None:
    """None if it will not run out."""
    each_day = daily(world, need)
    return in_store(world, need) / each_day if each_day else None


def _situation(world: World, who: Character) -> list[Situation]:
    return [situation(world, who)]


def short_of(who: Character) -> list[str]:
    theirs = courses(who)
    return [need for need, ailment in NEEDS.items() if ailment in theirs and theirs[ailment].dose]


def fill_up(scene: Scene) -> None:
    stores = harm_rules(scene).stores
    if surroundings(scene).provides("water"):
        filled = [item.known_as() for item in party_gear(scene) if stores.fill(scene, item)]
        if filled:
            scene.say(f"Filled with water: {listed(dict.fromkeys(filled))}.", rule="provisions")


class Larder:
    """The party shares what it has: the stash goes first, and small things before a large one is opened."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._stores = scene, harm_rules(scene).stores
        self._used: Counter[str] = Counter()

    def is_ample(self) -> bool:
        """Whether everyone is sure of a day's share."""
        scene = self._scene
        needs = (need for need in tracked(scene) if not surroundings(scene).provides(need))
        eaters = [situation(scene, who) for who in scene.present(Character)]
        return all(in_store(scene, need) >= sum(getattr(each, need) for each in eaters) for need in needs)

    def serve_all(self) -> None:
        """At midnight. Those who are worst off are served first."""
        scene = self._scene
        for need in tracked(scene):
            if (opened := getattr(camp(scene), need)) < _KEEPS:
                made = sum(getattr(self._stores.yields(item), need) for item in party_gear(scene))
                change_camp(scene, **{need: round(opened + made, 3)})
            ailment = NEEDS[need]
            for who in sorted(scene.present(Character), key=lambda it: -courses(it).get(ailment, Course()).level):
                if not self.serve(who, need):
                    bear(scene, who.id, ailment, structs.replace(courses(who).get(ailment, Course()), dose=UNTIL_FED))

    def serve(self, who: Character, need: str) -> bool:
        """A day's share, if there is that much."""
        scene = self._scene
        free = need not in tracked(scene) or surroundings(scene).provides(need)
        if not (free or self.draw(need, getattr(situation(scene, who), need))):
            return False
        if need in short_of(who):
            bear(scene, who.id, NEEDS[need], fed(courses(who)[NEEDS[need]]))
        return True

    def tell(self, opening: str) -> None:
        if self._used:
            used = listed(several(name, count) for name, count in self._used.items())
            self._scene.say(f"{opening}: {used}.", rule="provisions")

    def draw(self, need: str, days: float) -> bool:
        scene, stores = self._scene, self._stores
        if round(in_store(scene, need), 3) < round(days, 3):
            return False
        while (lacking := round(days - getattr(camp(scene), need), 3)) > 0:
            shelf = (item for item in party_gear(scene) if getattr(stores.holds(item), need))
            if not (item := min(shelf, key=lambda it: (it.holder != STASH, sum(stores.serving(it))), default=None)):
                break
            self._open(item, ceil(lacking / getattr(stores.serving(item), need)))
        change_camp(scene, **{need: max(0.0, round(getattr(camp(scene), need) - days, 3))})
        return True

    def _open(self, item: Item, servings: int) -> None:
        each, books = self._stores.serving(item), camp(self._scene)
        taken = self._stores.take(self._scene, item, servings)
        opened = Rations(books.food + each.food * taken, books.water + each.water * taken)
        change_camp(self._scene, food=round(opened.food, 3), water=round(opened.water, 3))
        self._used[item.known_as()] += taken


def give_away(scene: Scene, need: str, days: float) -> float:
    """As much of that as there is, and nothing while it is not counted."""
    days = min(days, in_store(scene, need)) if need in tracked(scene) else 0
    return round(days, 1) if days and Larder(scene).draw(need, days) else 0


def partake(scene: Scene, id: str, serving: Rations) -> None:
    """A serving that someone has opened by hand. It breaks their fast, or else counts toward the next meal."""
    change_camp(scene, **{need: getattr(camp(scene), need) + getattr(serving, need) for need in NEEDS})
    larder = Larder(scene)
    for need in short_of(scene.get(Character, id)):
        if getattr(serving, need) and larder.serve(scene.get(Character, id), need):
            tell_state(scene, id, NEEDS[need])
    larder.tell("To make up the day's share")
