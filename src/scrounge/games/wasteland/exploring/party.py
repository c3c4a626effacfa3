"""Who is exploring, where each of them is, and what they can see."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, islice
from math import inf

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring.records import Delve, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, Side, Step
from scrounge.games.wasteland.maps.features import Square, steps_between
from scrounge.games.wasteland.maps.game import OUT_OF_ACTION, map_rules
from scrounge.games.wasteland.maps.records import Board, board_in_play
from scrounge.games.wasteland.maps.spacing import field_of
from scrounge.games.wasteland.maps.tokens import in_the_way, put_token, standing_on, token_of
from scrounge.games.wasteland.maps.view import face
from scrounge.games.wasteland.maps.watching import glimpse
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_MOST_SEARCHED = 150
_STRIDE, _MOST_GLIMPSES = 2, 8


def ruins_board(world: World) -> Board | None:
    """If it is the one in play."""
    board = board_in_play(world)
    return board if board and board.map == the_delve(world).map else None


def is_up(world: World, who: Character) -> bool:
    return face(world, who).wounds not in OUT_OF_ACTION


def room_of(delve: Delve, who: Character) -> str:
    return delve.where.get(who.id, delve.room)


def played(world: World) -> list[Character]:
    """Those of the party whom this seat acts for."""
    return [who for who in world.present(Character) if world.is_mine(who)]


def here(world: World) -> str:
    """The room that this seat is shown."""
    delve = the_delve(world)
    rooms = [room_of(delve, who) for who in played(world) or world.present(Character)]
    return delve.room if delve.room in rooms or not rooms else rooms[0]


def at_hand(world: World, room: str) -> list[Character]:
    """Those whom this seat could set to work in a room."""
    return [who for who in played(world) if room_of(the_delve(world), who) == room and is_up(world, who)]


def refuse_in_a_fight(world: World) -> None:
    if world.one(Fight):
        raise Refusal("A fight is going on. End it first, or move on the map in turn.")


def in_the_dark(world: World, who: Character) -> bool:
    if not (board := ruins_board(world)) or board.light != "dark" or not (token := board.token(who.id)):
        return False
    senses = map_rules(world).senses(world, who)
    if senses.lamp or senses.in_the_dark or senses.without_eyes:
        return False
    return field_of(world, board).light_at(token.square) == "dark"


def in_sight(scene: Scene, squares: Iterable[Square]) -> Iterator[Square]:
    """Those where the party would see someone standing."""
    if not (board := ruins_board(scene)):
        return
    field = field_of(scene, board)
    watchers = [(field.at[who.id], who) for who in scene.present(Character) if who.id in field.at]
    for square in squares:
        facing = ((at, who) for at, who in watchers if field.ground.is_clear(at, square))
        if any(map_rules(scene).senses(scene, who).perceive(field.line(at, square)) for at, who in facing):
            yield square


def walk_up_to(scene: Scene, ruin: Ruin, walkers: Sequence[Character], side: Side) -> None:
    """Lift the fog on their way across a room, as whoever has the best light sees it. Nobody is moved."""
    if not (board := ruins_board(scene)) or not (placed := [who for who in walkers if board.token(who.id)]):
        return
    leader = _sharpest(scene, placed)
    start, end = token_of(board, leader).square, side.square
    count = min(_MOST_GLIMPSES, steps_between(start, end) // _STRIDE + 1)
    shares = (at / count for at in range(count))
    line = [(round(end[0] + (start[0] - end[0]) * it), round(end[1] + (start[1] - end[1]) * it)) for it in shares]
    ground = field_of(scene, board).ground
    inside = (square for square in line if ruin.room_at(side.level, square) == side.room)
    glimpse(scene, board, leader, [it for it in inside if ground.is_clear(it, start) or ground.is_clear(it, end)])


def look_round(scene: Scene, ruin: Ruin, walkers: Sequence[Character], room: str) -> None:
    """Lift the fog from a room as far as its doors, though not from what lies beyond them."""
    if (board := ruins_board(scene)) and (space := ruin.space(room)):
        doorsteps = [step.near.square for step in ruin.out_of(room) if not ruin.is_secret(step)]
        glimpse(scene, board, _sharpest(scene, walkers), {space.middle, *doorsteps}, space.squares())


def _sharpest(world: World, walkers: Sequence[Character]) -> Character:
    def sight(who: Character) -> tuple[bool, float]:
        senses = map_rules(world).senses(world, who)
        return not senses.blind, max(senses.lamp, senses.in_the_dark, senses.without_eyes)

    return max(walkers, key=sight)


def file_in(scene: Scene, ruin: Ruin, ids: Sequence[str], around: Square) -> None:
    """Put a group on the free squares nearest to one, in its room and short of any foes while there is space."""
    from scrounge.games.wasteland.maps.paths import Paths

    if not (ids and (board := ruins_board(scene))):
        return
    field, level = field_of(scene, board), the_delve(scene).level
    taken, room = {square for id, square in field.at.items() if id not in ids}, ruin.room_at(level, around)
    doorsteps = {step.near.square for step in ruin.out_of(room)}
    barred = in_the_way(scene, board, scene.get(Character, ids[0]))[0]
    depth = min((steps_between(around, it) for it in barred if ruin.room_at(level, it) == room), default=inf)
    inside, beyond = [], []
    for square in islice(Paths(field.ground, around).nearest_first(), _MOST_SEARCHED):
        if square not in taken and square not in field.ground.hazards:
            at = ruin.room_at(level, square)
            past_them = at == room and steps_between(around, square) > max(1, depth)
            if at == room and square not in doorsteps and not past_them:
                inside.append(square)
            elif at == room or ruin.is_entered(at):
                beyond.append(((at != room, past_them), square))
        if len(inside) == len(ids):
            break
    _settle(scene, board, ids, [*inside, *(square for _, square in sorted(beyond, key=lambda it: it[0]))], around)


def crowd_in(scene: Scene, ids: Sequence[str], step: Step) -> None:
    """Put a group in a doorway and on both sides of it. They get past the party only for want of room."""
    from scrounge.games.wasteland.maps.paths import Paths

    if not (board := ruins_board(scene)):
        return
    field = field_of(scene, board)
    taken = {square for id, square in field.at.items() if id not in ids}
    crowded = any(steps_between(square, step.far.square) <= 1 for square in taken)
    start = step.near.square if crowded and step.wall else step.far.square
    squares = chain(*(Paths(field.ground, start, barred).nearest_first() for barred in (taken, ())))
    free: list[Square] = []
    for square in squares:
        free += [square] * (square not in taken and square not in free)
        if len(free) >= len(ids):
            break
    _settle(scene, board, ids, free, start)


def _settle(scene: Scene, board: Board, ids: Sequence[str], free: Sequence[Square], around: Square) -> None:
    """With too few free squares, they step over the fallen, and after that share squares among themselves."""
    if len(free) < len(ids):
        others = [(token.square, who) for token, who in standing_on(scene, board) if who.id not in ids]
        upright = {square for square, who in others if is_up(scene, who)}
        ground = field_of(scene, board).ground
        free = [*free, *(it for it, _ in others if it not in upright and ground.is_clear(around, it))]
    for id, square in zip(ids, cycle(free or [around])):
        put_token(scene, board, id, square)
