"""What is done at a door: listening, forcing, picking and blowing it."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring.company import count_in
from scrounge.games.wasteland.exploring.game import Challenge, Result, exploring_rules
from scrounge.games.wasteland.exploring.opening import break_open, told_of
from scrounge.games.wasteland.exploring.party import at_hand, ruins_board, walk_up_to
from scrounge.games.wasteland.exploring.records import Way, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, Step, the_ruin
from scrounge.games.wasteland.exploring.tasks import InARuin, Task, WayKey, laid_out, step_of, way_at
from scrounge.games.wasteland.exploring.turns import AT_A_DOOR, SCUFFLE, add_noise, set_to_work, spend
from scrounge.games.wasteland.maps.tokens import put_token
from scrounge.games.wasteland.sites.room import STUCK
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import capitalized


def barred(world: World, key: str) -> Way:
    if not (way := way_at(world, key)).bar:
        raise Refusal(f"Nothing bars the {way.name.lower()}. Go through it.", field="way")
    return way


def _step_up(scene: Scene, ruin: Ruin, who: Character, key: str) -> Step:
    step, board = step_of(scene, ruin, way_at(scene.seen_by(scene.seat), key)), ruins_board(scene)
    scene.change(the_delve(scene), at_way=key)
    if board and all(token.square != step.near.square for token in board.tokens):
        walk_up_to(scene, ruin, [who], step.near)
        put_token(scene, board, who.id, step.near.square)
    return step


def sounds_of(count: int) -> str:
    return "Something is in there" if count == 1 else f"{'Several' if count < 6 else 'Many'} things are in there"


class _AtADoor(Task, frozen=True, kw_only=True):
    way: WayKey

    def room(self, world: World) -> str:
        return way_at(world, self.way).room

    def begin(self, scene: Scene) -> tuple[Ruin, Character, Step]:
        ruin, who = self.ready(scene)
        self.challenge(scene.seen_by(scene.seat), who)
        if self.takes_a_turn:
            set_to_work(scene, [who.id])
        else:
            spend(scene, AT_A_DOOR)
        return ruin, who, _step_up(scene, ruin, who, self.way)


class Listen(_AtADoor, frozen=True, kw_only=True):
    """Listen at a door. Whatever is heard beyond it cannot surprise the party."""

    verb = "listen-at"
    title = "Listen"
    takes_a_turn = False

    def challenge(self, world: World, who: Character) -> Challenge:
        return Challenge("listen")

    def apply(self, scene: Scene) -> Facts:
        ruin, who, step = self.begin(scene)
        sharp, count = self.attempt(scene, who).success, count_in(scene, ruin, step.far.room, hiding=False)
        if heard := sounds_of(count) if sharp and count else "":
            scene.change(chart := the_chart(scene), heard=chart.heard | {self.way: heard})
        told = heard or ("All is still" if sharp else "They can make nothing out")
        scene.say(f"{who.name} listens at {told_of(scene, step)}. {told}.", rule="ruin-doors", about=[who])
        scene.headline(f"At {told_of(scene, step)}: {told.lower()}")
        return {"success": sharp, "heard": heard}


class Force(_AtADoor, frozen=True, kw_only=True):
    """Put a shoulder or a boot to a barred door. It is quick, and loud."""

    verb = "force-way"
    title = "Force"
    takes_a_turn = False

    def challenge(self, world: World, who: Character) -> Challenge:
        return Challenge("force", barred(world, self.way).strength, the_chart(world).dents.get(self.way, 0))

    def apply(self, scene: Scene) -> Facts:
        _, who, _ = self.begin(scene)
        done = self.attempt(scene, who)
        add_noise(scene, SCUFFLE)
        settle_door(scene, self.way, done)
        return {"success": done.success}


class PickLock(_AtADoor, frozen=True, kw_only=True):
    """Work at a lock for a turn, quietly."""

    verb = "pick-lock"
    title = "Pick"

    def challenge(self, world: World, who: Character) -> Challenge:
        if (way := barred(world, self.way)).strength == STUCK:
            raise Refusal(f"The {way.name.lower()} is stuck, and has no lock to pick. Force it.", field="way")
        return Challenge("pick", way.strength)

    def apply(self, scene: Scene) -> Facts:
        _, who, _ = self.begin(scene)
        settle_door(scene, self.way, done := self.attempt(scene, who))
        return {"success": done.success}


def settle_door(scene: Scene, key: str, done: Result) -> None:
    chart, ruin, (opened, dents) = the_chart(scene), the_ruin(scene), done
    step = step_of(scene, ruin, way_at(scene, key))
    if dented := not opened and dents > chart.dents.get(key, 0):
        scene.change(chart, dents=chart.dents | {key: dents})
    told = f"{capitalized(told_of(scene, step))} {'gives' if opened else 'buckles, but holds' if dented else 'holds'}"
    scene.say(f"{told}.", rule="ruin-doors")
    scene.headline(told)
    if opened:
        break_open(scene, ruin, step)


class OpenWith(InARuin, frozen=True, kw_only=True):
    """Blow a barred door with a charge, or open it with a key card or another gadget."""

    verb = "open-with"
    title = "Blow or open a door"
    open_to = "players"

    way: WayKey
    item: Annotated[str, Ask("An explosive or a gadget", arg=True, pick=Item, own=True)]

    def apply(self, scene: Scene) -> Facts:
        ruin, known = laid_out(scene), scene.seen_by(scene.seat)
        way, item, rules = barred(known, self.way), scene.get(Item, self.item), exploring_rules(scene)
        if not rules.opens_doors(known.get(Item, self.item)):
            raise Refusal(f"{known.name(item)} opens no doors.", field="item")
        if not (who := next((it for it in at_hand(known, way.room) if it.id == item.holder), None)):
            raise Refusal(f"Nobody at that door is carrying {known.name(item)}.", field="item")
        step = _step_up(scene, ruin, who, self.way)
        spend(scene, AT_A_DOOR)
        rules.open_with(scene, item, self.way)
        return {"success": not ruin.barring(step)}
