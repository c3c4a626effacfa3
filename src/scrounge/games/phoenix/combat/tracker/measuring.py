"""Between a command and the positions: what was typed, what its seat can tell, and what is so (P100)."""

from collections.abc import Collection
from typing import Annotated

from scrounge.games.phoenix.combat.model.deeds import Apply, Strike
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.resolver.positions import Aimed, is_kindly, out_of_reach, placed
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of, involving
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.records import Map, board_in_play, the_board
from scrounge.games.wasteland.maps.spacing import between, field_of, is_mapped, read_square
from scrounge.games.wasteland.maps.tokens import in_the_way, token_of
from scrounge.games.wasteland.maps.walking import is_flying
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

At = Annotated[str, Ask("A square of the map, like 12,5")]


def square_at(world: World, who: str, typed: str) -> Square | None:
    if not typed:
        return None
    board = the_board(world)
    token_of(board, world.get(Character, who))
    return read_square(world.get(Map, board.map), typed)


def measured(world: World, deed: Aimed, at: str = "", told: Collection[str] = ()) -> Aimed:
    """On a map, only what the GM has `told` it overrules the positions. An area names only those in sight.

    Between fights there is time to walk over to a friend.
    """
    if not (at or world.one(Fight)) and is_kindly(deed):
        return deed
    board, ids = board_in_play(world), [deed.who, *deed.targets]
    if board and board.token(deed.who):
        told = told if world.seat.is_gm else ()
        ids += [each.id for each in board.tokens if each.spotted and _spreads(deed)]
    elif not (at or any(between(world, deed.who, id) for id in deed.targets)):
        return deed
    people = [world.get(Character, id) for id in dict.fromkeys(ids)]
    people = [it for it in people if it.id in (deed.who, *deed.targets) or (active(it) and not it.hidden)]
    return placed(involving(world, people), deed, square_at(world, deed.who, at), told=told)


def _spreads(deed: Strike | Apply) -> bool:
    if isinstance(deed, Apply):
        return any(each.area for each in deed.reaching)
    return bool(deed.move.attack.area) or deed.move.maneuver.does == "suppress"


def unlocated(known: World, who: str, targets: Collection[str]) -> str:
    """A player can aim only at someone whom the party sees, or whom their character has heard or has hold of."""
    fight = known.one(Fight) or Fight()
    mine = fight.of(who).stance
    for id in targets if is_mapped(known, who) and not known.seat.is_gm else ():
        if not (is_mapped(known, id) or id in (mine.sensed, mine.grabbed_by) or fight.of(id).stance.grabbed_by == who):
            return f"{known.get(Character, id).name} is not in sight."
    return ""


def aimed(scene: Scene, deed: Apply, at: str, told: Collection[str]) -> Apply:
    """A trait's use on a map, once nothing that its seat can tell stands against it."""
    known = scene.seen_by(scene.seat)
    if is_mapped(scene, deed.who):
        fighter = fighter_of(scene, scene.get(Character, deed.who))
        if why := unlocated(known, deed.who, deed.targets) or out_of_reach(fighter, measured(known, deed, at, told)):
            scene.protest(why)
    return measured(scene, deed, at, told)


def need_reach(scene: Scene, who: Character, other: Character) -> None:
    """For what is done by hand, in a fight on a map."""
    known = scene.seen_by(scene.seat)
    if scene.one(Fight) and who.id != other.id and is_mapped(known, who.id, other.id):
        line = between(known, who.id, other.id)
        if line and not line.adjacent:
            scene.protest(f"{other.name} is out of {who.name}'s reach.")


def run_up(world: World, who: Character, target: str) -> tuple[list[Square], float]:
    """The way to a square beside the target, and its metres. It is empty if they stand there, or there is none."""
    board = the_board(world)
    field, (foes, friends) = field_of(world, board), in_the_way(world, board, who)
    paths, goal = field.paths(who.id, foes, flying=is_flying(world, who)), field.at[target]
    near = paths.within(fighter_of(world, who).stride)
    beside = (it for it in near if max(abs(it[0] - goal[0]), abs(it[1] - goal[1])) == 1 and it not in foes | friends)
    end = min((it for it in beside if field.line(it, goal).adjacent), key=near.__getitem__, default=None)
    return (list(paths.to(end)), near[end]) if end and not field.between(who.id, target).adjacent else ([], 0)
