"""Moving on the map, and asking how far one can go."""

from collections.abc import Container, Iterable
from math import dist, inf
from typing import TYPE_CHECKING, Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight, the_fight
from scrounge.games.wasteland.combat.roster import InTurn
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.maps.features import MOST_SQUARES, Square
from scrounge.games.wasteland.maps.game import Pace, map_rules
from scrounge.games.wasteland.maps.records import Map, board_in_play, the_board
from scrounge.games.wasteland.maps.spacing import field_of
from scrounge.games.wasteland.maps.tokens import in_the_way, on_the_map, token_of
from scrounge.games.wasteland.maps.walking import is_fighting, is_flying, walk
from scrounge.kit.commands import Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.views import Text
from scrounge.kit.world import World

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.paths import Paths

X = Annotated[int, Ask("The square's column, from 0 at the left", label="X", arg=True, low=0, high=MOST_SQUARES)]
Y = Annotated[int, Ask("Its row, from 0 at the top", label="Y", arg=True, low=0, high=MOST_SQUARES)]
Mover = Annotated[str, Ask("Who moves", arg=True, pick=Character, where=active, own=True)]

_STROLL = 30
"""The squares that are shown as in reach outside a fight."""


def paces(world: World, character: Character) -> list[Pace]:
    if is_fighting(world, character):
        return list(map_rules(world).paces(world, character))
    return [Pace("", _STROLL * world.get(Map, the_board(world).map).metres)]


def _ways(world: World, character: Character) -> "tuple[Paths, set[Square]]":
    """With the squares where there is no room to stop."""
    board = the_board(world)
    token_of(board, character)
    foes, friends = in_the_way(world, board, character)
    return field_of(world, board).paths(character.id, foes, flying=is_flying(world, character)), foes | friends


def _beside(world: World, goal: Square, squares: Iterable[Square], taken: Container[Square]) -> Square | None:
    field = field_of(world, the_board(world))
    near = (it for it in squares if dist(it, goal) < 1.5 and it not in taken)
    return next((it for it in near if field.line(it, goal).adjacent), None)


def step_up_to(world: World, who: Character, target: Character) -> Square | None:
    """The nearest square within reach of the target that they can go to by a safe way, and still attack."""
    board, fight = board_in_play(world), world.one(Fight)
    if not (board and fight and fight.may_act(who.id) and board.token(who.id) and (goal := board.token(target.id))):
        return None
    metres = max((each.metres for each in paces(world, who) if each.leaves_an_attack), default=0)
    (paths, taken), hazards = _ways(world, who), field_of(world, board).ground.hazards
    end = _beside(world, goal.square, paths.within(metres), taken)
    return end if end and (path := paths.to(end)) and not any(each in hazards for each in path) else None


class _Going(InTurn, frozen=True, kw_only=True):
    open_to = "players"

    who: Mover

    def go(self, scene: Scene, paths: "Paths", square: Square) -> Facts:
        character, rules = scene.get(Character, self.who), map_rules(scene)
        if is_fighting(scene, character):
            if not the_fight(scene, Fight).may_act(character.id):
                scene.protest(f"It is not {character.name}'s turn.")
            most = max((each.metres for each in paces(scene, character)), default=0)
            if (metres := paths.metres_to(square)) > most:
                left = f"can go {rules.distance(most)}" if most else "cannot move now"
                scene.protest(f"That is {rules.distance(metres)}, and {character.name} {left}.")
        elif rules.standing(scene, character).wounds == "down":
            scene.protest(f"{character.name} is in no state to walk.")
        done = walk(scene, character, paths.to(square))
        return {"x": done.squares[-1][0], "y": done.squares[-1][1], "metres": done.metres}


class WalkTo(_Going, frozen=True, kw_only=True):
    """Walk to a square by the best way. In a fight, it takes what the rules say."""

    verb = "walk"

    x: X
    y: Y

    def apply(self, scene: Scene) -> Facts:
        known = scene.seen_by(scene.seat)
        square = on_the_map(known.get(Map, the_board(known).map), self.x, self.y)
        paths, taken = _ways(known, scene.get(Character, self.who))
        if square in taken:
            raise Refusal("Someone is standing there.")
        if not paths.to(square):
            there = paths.metres_to(square) < inf
            raise Refusal("They are there already." if there else "There is no way there. Is a door shut?")
        return self.go(scene, paths, square)


class CloseIn(_Going, frozen=True, kw_only=True):
    """Go to within reach of someone, or as near as this turn allows."""

    verb = "close-in"

    target: Annotated[str, Ask("On whom", arg=True, pick=Character)]

    def apply(self, scene: Scene) -> Facts:
        known, who = scene.seen_by(scene.seat), scene.get(Character, self.who)
        goal = token_of(the_board(known), known.get(Character, self.target))
        paths, taken = _ways(known, who)
        if not (end := _beside(known, goal.square, paths.nearest_first(), taken)):
            raise Refusal("There is no way there. Is a door shut?")
        if not (path := paths.to(end)):
            raise Refusal(f"{who.name} is within reach already.")
        most = max((each.metres for each in paces(scene, who)), default=0)
        reached = [it for it in path if it not in taken and paths.metres_to(it) <= most]
        return self.go(scene, paths, reached[-1] if reached else end)


class ShowReach(Question, frozen=True, kw_only=True):
    """How far someone can go now."""

    verb = "reach"
    page = "fight"
    open_to = "players"

    who: Mover

    def answer(self, world: World) -> Answer:
        who, rules = world.get(Character, self.who), map_rules(world)
        (paths, taken), ways = _ways(world, who), paces(world, who)
        squares = [
            {"at": square, "from": paths.before(square), "free": square not in taken, "far": rules.distance(metres)}
            | {"pace": next(number for number, pace in enumerate(ways) if metres <= pace.metres)}
            for square, metres in (paths.within(ways[-1].metres) if ways else {}).items()
        ]
        told = ". ".join(f"{each.name}: {rules.distance(each.metres)}" for each in ways if each.name)
        told = f"{told}." if told else "Outside a fight, any distance." if ways else f"{who.name} cannot move now."
        return Answer(blocks=[Text(told)], facts={"paces": [each.name for each in ways], "squares": squares})
