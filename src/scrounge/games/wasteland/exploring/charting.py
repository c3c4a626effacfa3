"""Keeping the chart and the maps in step with the rooms."""

from collections.abc import Iterable
from hashlib import blake2s
from string import ascii_uppercase

from msgspec import json, structs

from scrounge.games.wasteland.exploring.records import OUTSIDE, Chart, Way, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, Step
from scrounge.games.wasteland.maps.features import DOORS, Wall, WallKind, centre
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.maps.records import Board, Map, board_in_play
from scrounge.games.wasteland.plans.plan import Plan
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.events import Removed
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_NOUNS = {"gap": "opening", "breach": "breach", "secret door": "hidden door"}


def letter(place: int) -> str:
    """A to Z, and then A2."""
    round, at = divmod(place, len(ascii_uppercase))
    return f"{ascii_uppercase[at]}{round + 1 if round else ''}"


def key_of(world: World, step: Step) -> str:
    passages = the_chart(world).passages
    return letter(passages.index(step.passage)) if step.passage in passages else ""


def name_of(step: Step) -> str:
    """'North door', 'Stairs down'."""
    if step.kind == "stairs":
        return f"Stairs {'up' if step.far.level > step.near.level else 'down'}"
    if step.kind == "annex":
        return "Side door"
    if step.near.room == OUTSIDE:
        return f"Outer {_NOUNS.get(step.kind, 'door')}"
    across, down = (far - near for near, far in zip(step.near.square, step.far.square, strict=True))
    side = ("East" if across > 0 else "West") if abs(across) > abs(down) else "South" if down > 0 else "North"
    return f"{side} {_NOUNS.get(step.kind, 'door')}"


def digest(plan: Plan | None) -> str:
    return blake2s(json.encode(plan), digest_size=6).hexdigest()


def chart_of(scene: Scene, site: Site, plan: Plan) -> Chart:
    chart = next((each for each in scene.all(Chart) if each.site == site.id), None)
    return chart or scene.put(Chart(name=site.name, site=site.id, plan=digest(plan)))


def discard(scene: Scene, chart: Chart) -> None:
    """Its maps go with it."""
    for _, id in chart.maps:
        if map := scene.record(id):
            scene.remove(map)
            scene.announce(Removed(map))
    scene.remove(chart)


def lay_out(scene: Scene, ruin: Ruin, level: int) -> Board:
    """Put a floor's map in play. It is made when the party first gets there."""
    chart, floor = the_chart(scene), ruin.plan.floor(level)
    if not isinstance(map := scene.record(dict(chart.maps).get(level, "")), Map):
        name = f"{ruin.site.name}: {floor.name}" if len(ruin.plan.floors) > 1 else ruin.site.name
        map = scene.put(structs.replace(ruin.plan.map_of(level, name, map_rules(scene).SQUARE), party_start=None))
        scene.put(Board(id=map.board_id, map=map.id))
        scene.change(chart, maps=tuple({**dict(chart.maps), level: map.id}.items()))
    if not scene.get(Board, map.board_id).in_play:
        if current := board_in_play(scene):
            scene.change(current, in_play=False)
        scene.change(scene.get(Board, map.board_id), in_play=True)
    if (delve := the_delve(scene)).map != map.id:
        scene.change(delve, map=map.id, level=level, floor=floor.name, light=None)
        hang_doors(scene, ruin)
    return scene.get(Board, map.board_id)


def hang_doors(scene: Scene, ruin: Ruin) -> None:
    """Lock and unlock the map's doors as the rooms have them. What the GM has drawn or erased stays so."""
    delve = the_delve(scene)
    map = scene.get(Map, delve.map)
    here = [(step, step.wall) for step in ruin.steps if step.wall and step.near.level == delve.level]
    kinds = {wall.middle: _kind(ruin, step) for step, wall in here}

    def hung(walls: Iterable[Wall]) -> tuple[Wall, ...]:
        return tuple(
            structs.replace(it, kind=kinds.get(it.middle, it.kind)) if it.kind in DOORS else it for it in walls
        )

    walls = hung(map.walls)
    standing = {wall.middle for wall in walls if wall.kind in DOORS}
    gaps = {wall for step, wall in here if step.kind in ("gap", "breach") and wall.middle not in standing}
    walls += tuple(structs.replace(it, kind="locked door") for it in sorted(gaps) if kinds[it.middle] == "locked door")
    if walls != map.walls:
        scene.change(map, walls=walls)
        board = scene.get(Board, map.board_id)
        scene.change(board, opened=hung(board.opened))


def _kind(ruin: Ruin, step: Step) -> WallKind:
    return "secret door" if ruin.is_secret(step) else "locked door" if ruin.barring(step) else "door"


def swing_open(scene: Scene, step: Step) -> None:
    map = scene.get(Map, the_delve(scene).map)
    board, middle = scene.get(Board, map.board_id), step.wall and step.wall.middle
    if doors := [it for it in map.walls if it.kind in DOORS and it.middle == middle and it not in board.opened]:
        scene.change(board, opened=(*board.opened, *doors))


def learn(scene: Scene, steps: Iterable[Step]) -> None:
    chart = the_chart(scene)
    if (passages := tuple(dict.fromkeys((*chart.passages, *(step.passage for step in steps))))) != chart.passages:
        scene.change(chart, passages=passages)


def redraw(scene: Scene, ruin: Ruin) -> None:
    """The party knows every way out of a room that it has been in, but for secret ones."""
    inside = [step for step in ruin.steps if step.near.room != OUTSIDE and ruin.is_entered(step.near.room)]
    # In the order in which they lie, so that their letters say nothing of the plan.
    learn(scene, sorted((step for step in inside if not ruin.is_secret(step)), key=lambda it: it.near.square[::-1]))
    chart = the_chart(scene)
    keys = {passage: letter(place) for place, passage in enumerate(chart.passages)}
    known = [step for step in ruin.steps if step.passage in keys and ruin.is_entered(step.near.room)]
    known.sort(key=lambda step: (chart.passages.index(step.passage), step.near.level, step.near.square))
    ways = tuple(_way(ruin, step, keys[step.passage]) for step in known)
    armed = ((room.id, room.hazard) for room in ruin.rooms() if room.entered)
    signs = {id: hazard.sign for id, hazard in sorted(armed, key=lambda it: it[0]) if hazard and not hazard.sprung}
    if (ways, signs) != (chart.ways, chart.signs):
        scene.change(chart, ways=ways, signs=signs)


def _way(ruin: Ruin, step: Step, key: str) -> Way:
    door = room.door if (room := ruin.barring(step)) else None
    return Way(
        key=key,
        name=name_of(step),
        kind="stairs" if step.kind == "stairs" else "gap" if step.kind in ("gap", "breach") else "door",
        room=step.near.room,
        level=step.near.level,
        at=step.wall.middle if step.wall else centre(step.near.square),
        to=step.far.room if ruin.is_entered(step.far.room) else None,
        bar=door.text if door else "",
        strength=door.strength if door else 0,
    )
