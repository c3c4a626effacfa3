"""How many are met: a number that suits the party.

A rating is a wait, so a band is rated once unless it is deadly, and what is learnt sizes the next of that strength.
"""

from collections.abc import Sequence

from msgspec import structs

from scrounge.games.wasteland.encounters.records import history
from scrounge.games.wasteland.foes.creature import Strength
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.prepared import Group, PreparedFight
from scrounge.games.wasteland.foes.rating import danger
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_CROWD = 12
_MOST_HALVINGS = 3
_STEP, _LEAST, _MOST = 1.5, 0.5, 3.0
_STEPS = {"easy": 1, "dangerous": -1, "deadly": -1}


def rating_of(world: World, groups: Sequence[Group]) -> str:
    """Nothing where there is no party."""
    rated = danger(world, PreparedFight(groups=tuple(groups)))
    return rated.word if rated else ""


def suited(scene: Scene, groups: tuple[Group, ...]) -> tuple[Group, ...]:
    shelf, so_far = scene.content(foe_rules(scene).foe), history(scene)
    strength = foe_rules(scene).strength(shelf[groups[-1].foe])
    scale = so_far.scales.get(strength, 1)
    # What is only ever met alone stays alone.
    groups = tuple(it if shelf[it.foe].usual_number == "1" else _scaled(it, scale) for it in groups)
    word = rating_of(scene, groups)
    scale = round(max(_LEAST, min(_MOST, scale * _STEP ** _STEPS.get(word, 0))), 2)
    scene.put(structs.replace(so_far, scales=so_far.scales | {strength: scale}))
    for _ in range(_MOST_HALVINGS):
        fewer = tuple(structs.replace(it, count=max(1, it.count // 2)) for it in groups)
        if word != "deadly" or fewer == groups:
            break
        groups, word = fewer, rating_of(scene, fewer)
    return groups


def is_outgrown(world: World, strength: Strength) -> bool:
    return history(world).scales.get(strength, 1) >= _MOST


def _scaled(group: Group, scale: float) -> Group:
    return structs.replace(group, count=max(1, min(max(group.count, _CROWD), round(group.count * scale))))
