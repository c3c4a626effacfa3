"""Picking from the tables so that a campaign hears everything once before it hears anything twice."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from scrounge.dice.source import Dice
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Room
from scrounge.kit.world import World

T = TypeVar("T")

_ROOMS_REMEMBERED = 500
"""So that the hundredth site takes no longer than the thirtieth."""
_SITES_REMEMBERED = 100


class Variety:
    def __init__(self, world: World, dice: Dice) -> None:
        self.dice = dice
        sites = [each for each in world.all(Site) if each.story or each.tenants][-_SITES_REMEMBERED:]
        told = [text for site in sites for text in (site.story, site.tenants)]
        for room in world.all(Room)[-_ROOMS_REMEMBERED:]:
            told += [room.text, room.door.text if room.door else "", room.hazard.sign if room.hazard else ""]
            told.append(room.inhabitants.doing if room.inhabitants else "")
        self._told = "\n".join(told)
        self._before: dict[str, int] = {}
        self._now: Counter[str] = Counter()

    def heard(self, text: str) -> int:
        """How often, before this site."""
        if text not in self._before:
            self._before[text] = self._told.count(text) if text else 0
        return self._before[text]

    def avoid(self, texts: Iterable[str]) -> None:
        """Count these as heard many times over."""
        self._told += "\n".join(texts) * 10
        self._before.clear()

    def pick(self, among: Sequence[T], text: Callable[[T], str] = str) -> T:
        """One of those least used in this site, and of those, one least used before."""
        uses = [(self._now[text(each)], self.heard(text(each))) for each in among]
        fewest = min(uses)
        picked = self.dice.pick([each for each, used in zip(among, uses, strict=True) if used == fewest])
        self._now[text(picked)] += 1
        return picked

    def fresh(self, among: Sequence[T], text: Callable[[T], str] = str) -> T | None:
        """The same, but nothing sooner than one that this site has had."""
        left = [each for each in among if not self._now[text(each)]]
        return self.pick(left, text) if left else None

    def chance(self, percent: float) -> bool:
        return self.dice.die(100) <= percent

    def shuffled(self, among: Sequence[T]) -> list[T]:
        left = list(among)
        return [left.pop(self.dice.die(len(left)) - 1) for _ in among]
