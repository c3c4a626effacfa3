"""The campaign's maps: keeping one, putting it in play or away, and giving it to a prepared fight."""

from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.foes.prepared import Prepared, PreparedFight
from scrounge.games.wasteland.maps.records import Board, Map, board_in_play, the_board
from scrounge.games.wasteland.wording import free_name
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Removed
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

KeptMap = Annotated[str, Ask("A map", arg=True, pick=Map)]
WhichMap = Annotated[str, Ask("A map, if not the one in play", pick=Map, shown=False)]
ForLater = Annotated[bool, Ask("Keep it for later, and show players nothing")]


def map_meant(world: World, id: str) -> tuple[Map, Board]:
    map = world.get(Map, id or the_board(world).map)
    return map, world.get(Board, map.board_id)


def keep_map(scene: Scene, map: Map, *, later: bool, seen: bytes = b"") -> Facts:
    name = free_name(map.name, {each.name for each in scene.all(Map)})
    map = scene.put(structs.replace(map, name=name))
    scene.put(Board(id=map.board_id, map=map.id, seen=seen))
    scene.whisper(f"{map.name} is kept: {map.width} by {map.height} squares.", about=[map])
    if not later:
        put_in_play(scene, map)
    return {"id": map.id, "name": map.name, "width": map.width, "height": map.height}


def put_in_play(scene: Scene, map: Map) -> None:
    if (current := board_in_play(scene)) and current.map == map.id:
        return
    if current:
        scene.change(current, in_play=False)
    scene.change(scene.get(Board, map.board_id), in_play=True)
    scene.say("A map is laid out.", gm=f"{map.name} is laid out.")


def let_go(scene: Scene, removed: Removed) -> None:
    """A map's board goes with it."""
    if isinstance(map := removed.record, Map):
        scene.remove(scene.get(Board, map.board_id))
        for prepared in scene.all(PreparedFight):
            if prepared.map == map.id:
                scene.change(prepared, map="")


class UseMap(Action, frozen=True, kw_only=True):
    """Put a kept map in play, as it was left."""

    verb = "use-map"
    title = "Put a map in play"
    page = "maps"

    map: KeptMap

    def apply(self, scene: Scene) -> None:
        map, board = map_meant(scene, self.map)
        if board.in_play:
            raise Refusal(f"{map.name} is in play already.")
        put_in_play(scene, map)


class PutMapAway(Action, frozen=True, kw_only=True):
    """Play on with no map. It is kept as it stands."""

    verb = "put-map-away"
    title = "Put the map away"
    page = "maps"

    def apply(self, scene: Scene) -> None:
        scene.change(the_board(scene), in_play=False)
        scene.say("The map is put away.")


class DiscardMap(Action, frozen=True, kw_only=True):
    """Throw a map away."""

    verb = "discard-map"
    title = "Discard a map"
    page = "maps"

    map: KeptMap

    def apply(self, scene: Scene) -> None:
        map, board = map_meant(scene, self.map)
        scene.remove(map)
        scene.announce(Removed(map))
        scene.say("The map is put away." * board.in_play, gm=f"{map.name} is discarded.")


class FightOn(Action, frozen=True, kw_only=True):
    """Give a prepared fight its map, which is laid out when its foes come on."""

    verb = "fight-on"
    title = "Give a prepared fight its map"
    page = "maps"

    prepared: Prepared
    map: Annotated[str, Ask("A map; with none, it has none", arg=True, pick=Map)] = ""

    def apply(self, scene: Scene) -> None:
        prepared = scene.change(scene.get(PreparedFight, self.prepared), map=self.map)
        where = scene.get(Map, self.map).name if self.map else "no map"
        scene.whisper(f"{prepared.name} will be fought on {where}.", about=[prepared])
