"""A barred way gives, or a secret one comes to light."""

from math import dist

from msgspec import structs

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring.charting import hang_doors, key_of, learn, name_of, swing_open
from scrounge.games.wasteland.exploring.party import room_of, ruins_board
from scrounge.games.wasteland.exploring.records import Delve, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, Step, the_ruin
from scrounge.games.wasteland.maps.features import ARMS_LENGTH, centre
from scrounge.games.wasteland.maps.records import Map, board_in_play
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def told_of(world: World, step: Step) -> str:
    """'the north door (C)'."""
    return f"the {name_of(step).lower()} ({key_of(world, step)})"


def unbar(scene: Scene, ruin: Ruin, step: Step) -> None:
    if (room := ruin.barring(step)) and room.door:
        scene.change(room, door=structs.replace(room.door, forced=True))


def break_open(scene: Scene, ruin: Ruin, step: Step) -> None:
    unbar(scene, ruin, step)
    if ruins_board(scene):
        hang_doors(scene, ruin)
        swing_open(scene, step)


def note_opened_doors(scene: Scene, ruin: Ruin) -> None:
    """One that the GM or a foe has opened on the map is locked no longer, nor secret once the party sees it."""
    if not (board := ruins_board(scene)):
        return
    opened, seen = ({door.middle for door in doors} for doors in (board.opened, board.seen_open))
    for step in ruin.steps:
        if step.wall and step.near.level == the_delve(scene).level and step.wall.middle in opened:
            unbar(scene, ruin, step)
            learn(scene, [step] * (step.wall.middle in seen and ruin.is_secret(step)))


def open_nearest(scene: Scene, who: Character) -> str:
    """For a gadget: a barred way out of their room, or else a locked door within reach.

    It gives the door's name, or nothing if there was none.
    """
    board = board_in_play(scene)
    token = board and board.token(who.id)
    if delve := scene.one(Delve):
        ruin = the_ruin(scene)
        barred = [it for it in ruin.out_of(room_of(delve, who)) if key_of(scene, it) and ruin.barring(it)]
        barred.sort(
            key=lambda it: (key_of(scene, it) != delve.at_way, dist(it.near.square, token.square) if token else 0)
        )
        if barred:
            break_open(scene, ruin, barred[0])
            return told_of(scene, barred[0])
    if board and token:
        shut = (it for it in scene.get(Map, board.map).walls if it.kind == "locked door" and it not in board.opened)
        far, door = min(((dist(it.middle, centre(token.square)), it) for it in shut), default=(0, None))
        if door and far <= ARMS_LENGTH:
            scene.change(board, opened=(*board.opened, door))
            return "the door"
    return ""
