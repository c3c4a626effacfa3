"""Going somewhere. A way is planned on the map as its walker knows it, and walked on the map as it is."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import structs

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.maps.features import HAZARDS, Cloud, Square, Veil
from scrounge.games.wasteland.maps.game import Moving, Walk, halts_at, map_rules
from scrounge.games.wasteland.maps.records import Map, the_board
from scrounge.games.wasteland.maps.spacing import field_of
from scrounge.games.wasteland.maps.tokens import in_the_way, put_token, token_of
from scrounge.games.wasteland.maps.watching import glimpse, is_watching, look
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_MOST_GLIMPSES = 12


def is_fighting(world: World, character: Character) -> bool:
    return bool((fight := world.one(Fight)) and fight.has(character.id))


def is_flying(world: World, character: Character) -> bool:
    return is_fighting(world, character) and any(each.flying for each in map_rules(world).paces(world, character))


def walk(scene: Scene, character: Character, path: Sequence[Square], *, through_doors: bool = False) -> Walk:
    """They go as far as they can, which may be short of a wall or a foe that they did not know of."""
    board, rules = the_board(scene), map_rules(scene)
    token, ground = token_of(board, character), field_of(scene, board).ground
    foes, friends = in_the_way(scene, board, character)
    squares, costs, flying = [token.square], [0.0], is_flying(scene, character)
    for square in path:
        if len(squares) > 1 and is_watching(character) and halts_at(scene, squares[-1]):
            path = squares
            break
        cost = dict(ground.steps(squares[-1], through_doors=through_doors, flying=flying)).get(square)
        if cost is None or square in foes:
            break
        squares.append(square)
        costs.append(cost * ground.map.metres)
        if (hazard := ground.hazards.get(square)) and (not flying if hazard.kind == "pit" else hazard.hidden):
            break
    while len(squares) > 1 and squares[-1] in friends:
        del squares[-1], costs[-1]
    done = Walk(squares, round(sum(costs), 3))
    doors = [door for one, other in pairwise(squares) for door in ground.doors.crossed(*map(ground.eye, (one, other)))]
    board = put_token(
        scene, scene.change(board, opened=(*board.opened, *dict.fromkeys(doors))), character.id, squares[-1]
    )
    if is_watching(character):
        glimpse(scene, board, character, squares[1 : -1 : len(squares) // _MOST_GLIMPSES + 1])
    # Every action ends with a look. One is needed sooner only to tell of a stranger, or before the turn passes on.
    if character.side != "party" or is_fighting(scene, character):
        look(scene)
    _tell(scene, character, done, seen=token.spotted, short=squares[-1] != (path or squares)[-1])
    if is_fighting(scene, character) and len(squares) > 1:
        rules.pay_for_move(scene, character, done)
    if len(squares) > 1:
        scene.announce(Moving((character.id,)))
    _enter(scene, character, squares[1:], flying=flying)
    return done


def throw(scene: Scene, character: Character, to: Square) -> None:
    """Knockback, a shove or a leap ends there."""
    put_token(scene, the_board(scene), character.id, to)
    _enter(scene, character, [to])


def raise_cloud(
    scene: Scene, kind: Veil, square: Square, metres: float, seconds: int | None, kept_by: str = ""
) -> None:
    board, until = the_board(scene), None if seconds is None else scene.clock + seconds
    scene.change(board, clouds=(*board.clouds, Cloud(kind, square, metres, until, kept_by=kept_by)))


def _tell(scene: Scene, character: Character, done: Walk, *, seen: bool, short: bool) -> None:
    board = the_board(scene)
    told = f"{character.name} moves {map_rules(scene).distance(done.metres)}{', and is brought up short' * short}."
    if len(done.squares) == 1:
        told = f"{character.name} finds the way blocked."
    if character.side == "party":
        scene.say(told, about=[character])
    else:
        now = board.token(character.id)
        sights = ("", "comes into sight", "goes out of sight", "moves")[2 * seen + bool(now and now.spotted)]
        scene.say(sights and f"{character.name} {sights}.", gm=told, about=[character])


def _enter(scene: Scene, character: Character, squares: Sequence[Square], *, flying: bool = False) -> None:
    """Each kind of hazard on the way is suffered once. A trap is one no longer."""
    map = scene.get(Map, the_board(scene).map)
    kinds = [each for each in HAZARDS if not (flying and each == "pit")]
    met = [each for each in map.patches if each.kind in kinds and not set(squares).isdisjoint(each.squares)]
    if is_watching(character) and any(each.hidden for each in met):
        sprung = (structs.replace(each, hidden=False) if each in met else each for each in map.patches)
        scene.change(map, patches=tuple(sprung))
    for hazard in HAZARDS:
        if any(each.kind == hazard for each in met) and scene.get(Character, character.id).status == "active":
            map_rules(scene).suffer(scene, scene.get(Character, character.id), hazard)
