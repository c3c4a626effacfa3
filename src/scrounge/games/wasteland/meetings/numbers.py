"""How many are met: a number that suits the party."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.games.wasteland.encounters.prepared import Group, PreparedFight
from scrounge.games.wasteland.encounters.rating import danger
from scrounge.kit.world import World

_CROWD = 12
_MOST_TRIES = 3


def rating_of(world: World, groups: Sequence[Group]) -> str:
    """Nothing where there is no party."""
    rated = danger(world, PreparedFight(groups=tuple(groups)))
    return rated.word if rated else ""


def suited(world: World, groups: tuple[Group, ...]) -> tuple[Group, ...]:
    """A deadly band is halved until it is not, and an easy one is half as large again if that is not deadly."""
    if (word := rating_of(world, groups)) == "easy":
        more = tuple(structs.replace(it, count=max(it.count, min(_CROWD, it.count * 3 // 2))) for it in groups)
        return more if more == groups or rating_of(world, more) != "deadly" else groups
    for _ in range(_MOST_TRIES):
        fewer = tuple(structs.replace(it, count=max(1, it.count // 2)) for it in groups)
        if word != "deadly" or fewer == groups:
            break
        groups, word = fewer, rating_of(world, fewer)
    return groups
