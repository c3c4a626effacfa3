"""One tap gives a fight a field that suits its foes."""

from collections.abc import Callable
from random import Random
from typing import Annotated, Literal

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.combat.roster import waiting_foes
from scrounge.games.wasteland.encounters.arena import arena
from scrounge.games.wasteland.encounters.creature import Terrain
from scrounge.games.wasteland.encounters.foes import foes
from scrounge.games.wasteland.maps.fields import buildings, crossing, outdoors
from scrounge.games.wasteland.maps.fields.sketch import Sketch
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.maps.records import Map
from scrounge.games.wasteland.maps.shelving import ForLater, keep
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

FieldKind = Literal["road", "camp", "street", "woods", "bridge", "interior"]
_MAKERS: dict[FieldKind, Callable[[Random], Sketch]] = {
    "road": outdoors.road,
    "camp": outdoors.camp,
    "street": buildings.street,
    "woods": outdoors.woods,
    "bridge": crossing.bridge,
    "interior": buildings.interior,
}
_SUITS: dict[Terrain, FieldKind] = {
    **dict.fromkeys(("road", "plains", "desert"), "road"),
    **dict.fromkeys(("hills", "mountains"), "camp"),
    **dict.fromkeys(("forest", "swamp"), "woods"),
    "water": "bridge",
    **dict.fromkeys(("ruins", "settlement"), "street"),
    "underground": "interior",
}


def made_up(kind: FieldKind, seed: int, metres: float) -> Map:
    return _MAKERS[kind](Random(seed)).finished(kind.capitalize(), metres)


def keep_field(scene: Scene, map: Map, *, later: bool) -> Facts:
    """The lie of the land is no secret. What is under a roof is."""
    from scrounge.games.wasteland.maps import fog

    seen = ~fog.nothing(map)
    for x, y in (square for patch in map.patches if patch.kind == "floor" for square in patch.squares):
        seen[y * fog.CELLS : (y + 1) * fog.CELLS, x * fog.CELLS : (x + 1) * fog.CELLS] = False
    return keep(scene, map, later=later, seen=fog.packed(seen))


def suiting(world: World) -> FieldKind:
    """The usual ground of most of the foes."""
    fight = world.one(Fight)
    present = [each for each in foes(world) if fight.has(each.id)] if fight else waiting_foes(world)
    homes = (getattr(arena(world).listing_of(each), "terrain", ()) for each in present)
    kinds = [_SUITS[terrain[0]] for terrain in homes if terrain]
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
