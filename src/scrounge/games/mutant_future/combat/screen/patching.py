"""After a fight: wounds are bound, flames beaten out and sleepers woken."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.commands.remedies import REMEDIES, Remedy, remedies_for
from scrounge.games.mutant_future.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_LEFT_TO_THEM = ("famished",)
"""It would use up their food."""


def _remedies(world: World) -> Iterator[Remedy]:
    party = [each for each in world.present(Character) if each.hp]
    helpers = [each for each in party if not each.helpless]
    for patient in party:
        by = {status: helper for helper in helpers for status in remedies_for(helper, patient)}
        yield from (Remedy(who=it.id, status=id, on=patient.id) for id, it in by.items() if id not in _LEFT_TO_THEM)


def patching(world: World) -> list[str]:
    return [f"{REMEDIES[each.status].label}: {world.holder_name(each.on)}." for each in _remedies(world)]


def patch_up(scene: Scene) -> None:
    """Each is tried once. One who is woken may then stand up."""
    tried: set[tuple[str, str]] = set()
    while remedy := next((each for each in _remedies(scene) if (each.on, each.status) not in tried), None):
        tried.add((remedy.on, remedy.status))
        remedy.apply(scene)
