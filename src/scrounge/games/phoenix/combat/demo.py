"""The demo's prepared fights. Each is won about four times in five, on its own field."""

from msgspec import structs

from scrounge.games.phoenix.combat.tracker.on_map import SQUARE
from scrounge.games.wasteland.foes.prepared import Group, PreparedFight, prepare
from scrounge.games.wasteland.maps.fields.making import FieldKind, keep_field, made_up
from scrounge.kit.game import Demo
from scrounge.kit.scene import Scene

_AMBUSH, _TOLL = "Ambush at the overpass", "The toll bridge"
_FIELDS: dict[str, tuple[FieldKind, int, str]] = {
    _AMBUSH: ("road", 3, "The old highway"),
    _TOLL: ("bridge", 1, "The river crossing"),
}


def _prepare(scene: Scene) -> None:
    gang = [Group("road-raider", 3), Group("bounty-hunter"), Group("raider-chief"), Group("perimeter-walker")]
    notes = "The raiders have got an army walker going. The dogs wait under a bus, and come when a raider whistles."
    prepare(scene, _AMBUSH, [*gang, Group("feral-dog", 2, hidden=True)], notes)
    hired = [Group("dam-family-enforcer", 3), Group("bunker-trooper")]
    notes = "The toll is one working gun. The guards would rather be paid than fight. The chief's hired guns would not."
    prepare(scene, _TOLL, [Group("toll-bridge-guard", 3), Group("raider-chief"), *hired], notes)


def _map_them(scene: Scene) -> None:
    for name, (kind, seed, called) in _FIELDS.items():
        kept = keep_field(scene, structs.replace(made_up(kind, seed, SQUARE), name=called), later=True)
        scene.change(scene.find(PreparedFight, name), map=kept["id"])


# A rating on a map is slow, so the maps come once the party has all its gear.
STEPS = (Demo(_prepare, order=30), Demo(_map_them, order=98))
