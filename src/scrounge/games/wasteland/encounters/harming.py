"""A hazard strikes, and the table sees who is the worse for it."""

from collections.abc import Sequence

from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.region.sites import Hazard
from scrounge.kit.records import Owed, active
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN


def strike(scene: Scene, hazard: Hazard, ids: Sequence[str]) -> list[str]:
    """Gives the names of those who show it. A sickness may take a while to."""
    before = [_state(scene, id) for id in ids]
    for id in ids:
        if active(who := scene.get(Character, id)):
            camp_rules(scene).ruins.spring(scene, hazard, who)
    return [scene.get(Character, id).name for id, was in zip(ids, before, strict=True) if _state(scene, id) != was]


def _state(scene: Scene, id: str) -> object:
    table = scene.seen_by(SCREEN)
    if not (who := table.maybe(Character, id)):
        return None
    standing = map_rules(table).standing(table, who)
    return standing.meters, standing.statuses, [each.id for each in table.all(Owed) if each.who == id]
