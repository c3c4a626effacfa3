"""The demo's prepared fights. The party wins each about three times in four, and loses one or two of its four."""

from typing import NamedTuple

from msgspec import structs

from scrounge.games.mutant_future.combat.tracker.on_map import SQUARE
from scrounge.games.wasteland.foes.prepared import Group, prepare
from scrounge.games.wasteland.maps.fields.making import FieldKind, keep_field, made_up
from scrounge.kit.scene import Scene


class _Fight(NamedTuple):
    name: str
    groups: tuple[Group, ...]
    notes: str
    field: FieldKind
    seed: int


_FIGHTS = (
    _Fight(
        "The toll plaza",
        (Group("toll-raider", 5), Group("crossing-guard"), Group("cinder-hound"), Group("toll-baron", hidden=True)),
        "The baron keeps out of sight until one of his people is down.",
        "road",
        1,
    ),
    _Fight(
        "Number 14, Larch Close",
        (Group("porch-creeper", 2), Group("drywall-cat"), Group("lodger", 2, hidden=True)),
        "The door is ajar.",
        "interior",
        1,
    ),
)


def prepare_fights(scene: Scene) -> None:
    for fight in _FIGHTS:
        map = structs.replace(made_up(fight.field, fight.seed, SQUARE), name=f"Map of {fight.name}")
        kept = keep_field(scene, map, later=True)
        scene.change(prepare(scene, fight.name, fight.groups, fight.notes), map=kept["id"])
    scene.whisper("Two fights are prepared, each on its map: the toll plaza, and Number 14, Larch Close.")
