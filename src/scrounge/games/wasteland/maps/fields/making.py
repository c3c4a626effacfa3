"""One tap gives a fight a field that suits its foes."""

from collections.abc import Callable
from random import Random
from typing import Annotated, Literal, cast

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.combat.roster import waiting_foes
from scrounge.games.wasteland.foes.creature import Terrain
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.games.wasteland.maps.fields import buildings, crossing, outdoors, wilds
from scrounge.games.wasteland.maps.fields.distance import set_apart
from scrounge.games.wasteland.maps.fields.sketch import Sketch
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.maps.records import Map
from scrounge.games.wasteland.maps.shelving import ForLater, keep_map
from scrounge.games.wasteland.region.records import Land
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

FieldKind = Literal[
    "road", "camp", "street", "woods", "bridge", "interior",
    "plains", "desert", "swamp", "hills", "mountains", "crater", "ruins", "shore",
]  # fmt: skip
_MAKERS: dict[FieldKind, Callable[[Random], Sketch]] = {
    "road": outdoors.road,
    "camp": outdoors.camp,
    "street": buildings.street,
    "woods": outdoors.woods,
    "bridge": crossing.bridge,
    "interior": buildings.interior,
    "plains": wilds.plains,
    "desert": wilds.desert,
    "swamp": wilds.swamp,
    "hills": wilds.hills,
    "mountains": wilds.mountains,
    "crater": wilds.crater,
    "ruins": wilds.ruins,
    "shore": wilds.shore,
}
_SUITS: dict[Terrain | Land, FieldKind] = {
    "forest": "woods",
    "water": "shore",
    "settlement": "street",
    "underground": "interior",
}
"""Each other terrain has a field of its own name."""


def field_of_terrain(terrain: Terrain | Land) -> FieldKind:
    return _SUITS.get(terrain, cast(FieldKind, terrain))


def made_up(kind: FieldKind, seed: int, metres: float, apart: float = 0) -> Map:
    """With `apart`, the sides start about so many metres from each other."""
    field = _MAKERS[kind](Random(seed))
    map = field.finished(kind.capitalize(), metres)
    return set_apart(field, map, apart / metres) if apart else map


def for_meeting(world: World, kind: FieldKind, seed: int, apart: float = 0) -> Map:
    """For a fight that starts now. The sides see each other, unless it is indoors or someone is in hiding."""
    from scrounge.games.wasteland.maps.fields.facing import face_to_face

    map = made_up(kind, seed, map_rules(world).SQUARE, apart)
    hiding = any(each.hidden and not each.lurking for each in waiting_foes(world))
    return map if hiding or kind == "interior" else face_to_face(map)


def keep_field(scene: Scene, map: Map, *, later: bool) -> Facts:
    """The lie of the land is no secret. What is under a roof is."""
    from scrounge.games.wasteland.maps import fog

    seen = ~fog.nothing(map)
    for x, y in (
        square for patch in map.patches if patch.kind == "floor" and not patch.soft for square in patch.squares
    ):
        seen[y * fog.CELLS : (y + 1) * fog.CELLS, x * fog.CELLS : (x + 1) * fog.CELLS] = False
    return keep_map(scene, map, later=later, seen=fog.packed(seen))


def suiting(world: World) -> FieldKind:
    """The usual ground of most of the foes."""
    fight = world.one(Fight)
    present = [each for each in foes(world) if fight.has(each.id)] if fight else waiting_foes(world)
    homes = (getattr(foe_rules(world).listing_of(each), "terrain", ()) for each in present)
    kinds = [field_of_terrain(terrain[0]) for terrain in homes if terrain]
    return max(kinds, key=kinds.count, default="road")


class MakeField(Action, frozen=True, kw_only=True):
    """Make up a field, with cover and with both sides in their places. It becomes the map in play."""

    verb = "field"
    title = "Make up a field"
    page = "maps"
    invents = True

    kind: Annotated[FieldKind | None, Ask("One that suits the foes, unless given", arg=True)] = None
    later: ForLater = False

    def apply(self, scene: Scene) -> Facts:
        map = made_up(self.kind or suiting(scene), scene.secret_dice.die(1_000_000), map_rules(scene).SQUARE)
        return keep_field(scene, map, later=self.later)
