"""Putting characters on a board, and finding room for them."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight, gone_from_the_fight, side_of
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.game import OUT_OF_ACTION, map_rules
from scrounge.games.wasteland.maps.records import Board, Map, Token
from scrounge.games.wasteland.maps.spacing import field_of
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def on_the_map(map: Map, x: int, y: int) -> Square:
    if not map.has((x, y)):
        span = f"X runs from 0 to {map.width - 1}, and Y from 0 to {map.height - 1}"
        raise Refusal(f"{x}, {y} is off the map: {span}.", field="x" if x >= map.width else "y")
    return x, y


def token_of(board: Board, character: Character) -> Token:
    if token := board.token(character.id):
        return token
    raise Refusal(f"{character.name} is not on the map. The GM puts them there with place.")


def put_token(scene: Scene, board: Board, id: str, square: Square, **changes: bool) -> Board:
    board = scene.get(Board, board.id)
    token = structs.replace(board.token(id) or Token(id=id, square=square), square=square, **changes)
    return scene.change(board, tokens=tuple({**{each.id: each for each in board.tokens}, id: token}.values()))


def gather(scene: Scene, board: Board, ids: Sequence[str], around: Square) -> None:
    """Put a group on free squares around one, on the same side of any wall."""
    from scrounge.games.wasteland.maps.tactics import gathered

    field = field_of(scene, scene.get(Board, board.id))
    taken = frozenset(square for id, square in field.at.items() if id not in ids)
    for id, square in zip(ids, gathered(field.ground, around, len(ids), taken), strict=True):
        put_token(scene, board, id, square)


def side_in_play(world: World, character: Character) -> str:
    fight = world.one(Fight)
    return next((each.side for each in fight.entrants if each.id == character.id), "") if fight else ""


def in_the_way(world: World, board: Board, of: Character) -> tuple[set[Square], set[Square]]:
    """The squares of foes, which cannot be passed, and of friends, which can. The fallen are in nobody's way."""
    foes: set[Square] = set()
    friends: set[Square] = set()
    for token, other in standing_on(world, board):
        if other.id != of.id and map_rules(world).standing(world, other).wounds not in OUT_OF_ACTION:
            sides = {side_in_play(world, each) or side_of(each) for each in (of, other)}
            (foes if len(sides) > 1 else friends).add(token.square)
    return foes, friends


def standing_on(world: World, board: Board) -> Iterable[tuple[Token, Character]]:
    found = ((token, world.record(token.id)) for token in board.tokens)
    return [(token, who) for token, who in found if isinstance(who, Character)]


def waiting_for_a_place(world: World, board: Board) -> list[Character]:
    """The party, and foes whose fight is not over."""
    fight, gone = world.one(Fight), gone_from_the_fight(world)
    return [
        each
        for each in world.all(Character)
        if active(each) and not (board.token(each.id) or each.away or each.id in gone)
        if each.side == "party" or (fight and fight.has(each.id)) or (each.side == "foe" and not each.fought)
    ]
