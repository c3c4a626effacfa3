"""Opening and shutting doors on the map."""

from math import dist
from typing import Annotated, Literal

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.maps.features import ARMS_LENGTH, DOORS, MOST_SQUARES, Wall, centre
from scrounge.games.wasteland.maps.records import Map, the_board
from scrounge.games.wasteland.maps.tokens import standing_on
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class SwingDoor(Action, frozen=True, kw_only=True):
    """Open or shut the door nearest a spot. A player's character must stand by it."""

    verb = "swing-door"
    title = "Open or shut a door"
    page = "fight"
    open_to = "players"

    how: Annotated[Literal["open", "shut"], Ask("What is done to it", arg=True)]
    x: Annotated[float, Ask("In squares from the left", label="X", arg=True, low=0, high=MOST_SQUARES)]
    y: Annotated[float, Ask("In squares from the top", label="Y", arg=True, low=0, high=MOST_SQUARES)]

    def apply(self, scene: Scene) -> Facts:
        known, board = scene.seen_by(scene.seat), the_board(scene)
        meant = self._nearest(known.get(Map, board.map))
        door = next(
            (it for it in scene.get(Map, board.map).walls if it.kind in DOORS and it.middle == meant.middle), None
        )
        who = None if scene.seat.is_gm else self._opener(known, meant)
        if who and (not door or (door.kind == "locked door" and self.how == "open" and door not in board.opened)):
            scene.say(f"{who.name} tries a door. It will not open.", about=[who])
            return {"open": False}
        others = tuple(each for each in board.opened if each != door)
        scene.change(board, opened=(*others, door) if self.how == "open" else others)
        if who:
            scene.say(f"{who.name} {self.how}s a door.", about=[who])
        else:
            scene.whisper(f"The GM {self.how}s a door.")
        return {"open": self.how == "open"}

    def _nearest(self, map: Map) -> Wall:
        near = [(dist(it.middle, (self.x, self.y)), it) for it in map.walls if it.kind in DOORS]
        if not near or min(near)[0] > ARMS_LENGTH:
            raise Refusal("There is no door there.")
        return min(near)[1]

    def _opener(self, world: World, door: Wall) -> Character:
        fight, far = world.one(Fight), ARMS_LENGTH + max(0, dist((door.x1, door.y1), door.middle) - 0.5)
        mine = ((token, who) for token, who in standing_on(world, the_board(world)) if world.is_mine(who))
        near = [who for token, who in mine if active(who) and dist(centre(token.square), door.middle) <= far]
        free = [who for who in near if not (fight and fight.has(who.id)) or fight.may_act(who.id)]
        if not free:
            raise Refusal("Wait for your turn." if near else "Go up to the door first.")
        return free[0]
