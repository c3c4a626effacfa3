"""What is in force on someone as things stand, and the statuses and gifts that it gives them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec import structs

from scrounge.games.mutant_future.foes.foe import mean
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.gifts import GIFTS
from scrounge.games.mutant_future.rules.statuses import CANNOT_ATTACK
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Absorb, Grant, Ongoing, Status
from scrounge.games.wasteland.effects.in_force import InForce, every, figure, is_immune, statuses

LIGHT_LOAD = 60
"""Pounds."""
_BLIND = Status(status="blind")


@dataclass(frozen=True, eq=False)
class Bearing:
    """It needs no campaign, so a fight can work it out afresh as effects start and end."""

    character: Character
    always: Sequence[InForce] = ()
    """What their mutations and gear do just by being had. A stat line has counted it already."""
    items: Sequence[Item] = ()
    sometimes: Sequence[tuple[str, InForce]] = ()
    """What they do in some circumstance. With none, it is a foe's trick."""
    now: frozenset[str] = frozenset()
    """The circumstances that come from their surroundings and their wounds."""

    @property
    def load(self) -> float:
        """In pounds. Coins weigh nothing."""
        return round(sum(item.weight for item in self.items), 2)

    @cached_property
    def circumstances(self) -> frozenset[str]:
        steady = (*self.always, *(each for only, each in self.sometimes if not only), *self.character.effects)
        under = statuses(steady)
        holds = {
            "transformed": "transformed" in under,
            "dark": "darkened" in under,
            "unburdened": self.load - figure("carrying", 0, steady, WORDS).total <= LIGHT_LOAD,
        }
        return self.now.union(name for name, so in holds.items() if so)

    @cached_property
    def _for_now(self) -> tuple[InForce, ...]:
        return tuple(each for only, each in self.sometimes if not only or only in self.circumstances)

    @cached_property
    def innate(self) -> tuple[InForce, ...]:
        """All that is in force without having started."""
        return (*self.always, *self._for_now)

    @cached_property
    def statuses(self) -> frozenset[str]:
        return frozenset(statuses((*self.innate, *self.character.effects)))

    @property
    def hindrance(self) -> str:
        """A status that keeps them from attacking, though they are not helpless."""
        return next((each for each in CANNOT_ATTACK if each in self.statuses), "")

    @cached_property
    def gifts(self) -> Mapping[str, tuple[str, Grant]]:
        """Those that they have the use of, each at its furthest and with the name of its source."""
        granted = every(Grant, (*self.innate, *self.character.effects), WORDS)
        by_reach = sorted(granted, key=lambda each: (not each[1].range, each[1].range))
        return {it.gift: (name, it) for name, it in by_reach if GIFTS[it.gift].needs not in self.statuses}

    def has(self, gift: str) -> bool:
        return gift in self.gifts

    def pierces(self, veil: str, feet: int | None = None) -> bool:
        """Whether some sense finds what is hidden in this way. With no distance given, it is within reach."""
        near = (it for _, it in self.gifts.values() if not it.range or (feet or 0) <= it.range)
        return any(veil in GIFTS[each.gift].pierces for each in near)

    @cached_property
    def in_force(self) -> tuple[InForce, ...]:
        gifts = (InForce(source=id, name=name, does=GIFTS[id].does) for id, (name, _) in self.gifts.items())
        return (*self._felt((*self.innate, *self.character.effects)), *gifts)

    @cached_property
    def beyond_stat_line(self) -> tuple[InForce, ...]:
        return self._felt((*self._for_now, *self.character.effects))

    def _felt(self, in_force: Iterable[InForce]) -> tuple[InForce, ...]:
        """Blindness costs nothing to one who has no need of eyes."""
        if "blind" not in self.statuses or not self.pierces("blind"):
            return tuple(in_force)
        return tuple(structs.replace(it, does=tuple(does for does in it.does if does != _BLIND)) for it in in_force)

    @cached_property
    def recurs(self) -> bool:
        """Whether anything hurts or heals them as each round ends."""
        return any(every(Ongoing, self.in_force, WORDS))

    def is_immune(self, to: str) -> bool:
        return is_immune(to, self.in_force, WORDS)

    @cached_property
    def pools(self) -> tuple[InForce, ...]:
        """Those that are always had, when full (M41). Dice count as their average."""
        return tuple(
            InForce(source=f"{each.source}#{at}", name=each.name, does=(does,), pool=int(mean(does.points)))
            for each in self.innate
            for at, does in enumerate(each.does)
            if isinstance(does, Absorb)
        )
