"""What a fighter on a map knows of its enemies: whom it sees or hears, and whom its friends call out (M91)."""

from collections.abc import Mapping
from functools import lru_cache
from math import dist
from typing import NamedTuple

from scrounge.games.mutant_future.combat.resolver.positions import FOOT, senses_of
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.wasteland.maps.battlefield import Battlefield

_EARSHOT = 30 * FOOT
_senses = lru_cache(maxsize=256)(senses_of)


class Other(NamedTuple):
    """Someone on the map, by what shows."""

    numbers: Numbers
    friend: bool
    helpless: bool = False
    fleeing: bool = False
    loud: bool = False
    """They have attacked in this round or the last."""
    hiding: bool = False


def known_enemies(field: Battlefield, who: str, everyone: Mapping[str, Other]) -> list[str]:
    """The nearest first, but those who still fight before any who do not. `everyone` includes the fighter."""
    eyes = [(id, _senses(it.numbers)) for id, it in everyone.items() if it.friend and not it.helpless]
    here = field.at[who]

    def is_known(id: str, it: Other) -> bool:
        if it.loud or field.metres(here, field.at[id]) <= _EARSHOT:
            return True
        unseen = "invisible" in it.numbers.statuses
        return any(senses.perceive(field.between(friend, id), invisible=unseen) for friend, senses in eyes)

    found = [id for id, it in everyone.items() if not (it.friend or it.hiding) and is_known(id, it)]
    return sorted(found, key=lambda id: (is_spent(everyone[id]), dist(here, field.at[id]), field.at[id]))


def is_spent(other: Other) -> bool:
    return other.helpless or other.fleeing
