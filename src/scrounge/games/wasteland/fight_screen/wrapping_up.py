"""One tap for all that follows a fight, after which the table goes back to what was happening."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.combat.roster import waiting_foes
from scrounge.games.wasteland.fight_screen.between import left_on_the_field
from scrounge.games.wasteland.fight_screen.game import fight_rules, in_an_interlude
from scrounge.games.wasteland.fight_screen.spoils import LastFight, TakeLoot, just_fought, new_loot
from scrounge.games.wasteland.foes.on_table import ClearFoes
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.maps.shelving import PutMapAway
from scrounge.games.wasteland.region.events import Arrived
from scrounge.kit.basics.owing import routine, settle_routine
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Item, Owed
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import Block, Buttons, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import counted, listed, several

_MOST_NAMED = 3


def _loot(world: World) -> list[Item]:
    return [each for each in new_loot(world) if not each.hidden]


def _is_done_with_the_map(world: World) -> bool:
    """Not if it is a ruin's, or more foes wait on it."""
    board = board_in_play(world)
    return bool(board and not in_an_interlude(world) and not any(board.token(it.id) for it in waiting_foes(world)))


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names)


def loose_ends(world: World) -> dict[str, Row]:
    """What wrapping up would do, by the field that leaves it undone."""
    if not just_fought(world):
        return {}
    ends = {}
    if care := fight_rules(world).patching(world):
        ends["no_aid"] = Row("Patch up", " ".join(care))
    if owed := routine(world, choices=False):
        ends["leave_rolls"] = Row(f"Make {counted(len(owed), 'owed roll')}", _some([it.name for it in owed]))
    if left := left_on_the_field(world):
        ends["keep_foes"] = Row("Leave the foes behind", _some([it.name for it in left]))
    if loot := _loot(world):
        ends["leave_loot"] = Row("Stash the loot", _some([several(world.name(it), it.count) for it in loot]))
    if _is_done_with_the_map(world):
        ends["keep_map"] = Row("Put the map away")
    return ends


def is_aftermath(world: World) -> bool:
    return bool(loose_ends(world) if world.seat.is_gm else new_loot(world))


def the_aftermath(world: World) -> Iterator[Block]:
    if not (last := just_fought(world)) or not (ends := loose_ends(world)):
        return
    ways = [button(world, WrapUp, primary=True), button(world, WrapUp, "Wrap up, but…", ask=list(ends))]
    told = [Text(last.outcome)] if last.outcome else []
    yield Section("After the fight", [*told, Buttons(ways), Rows(list(ends.values()))])


class WrapUp(Action, frozen=True, kw_only=True):
    """See to all that follows a fight: first aid, owed rolls, the beaten foes, the loot and the map."""

    verb = "wrap-up"
    page = "party"
    passed = "That fight is wrapped up already."

    no_aid: Annotated[bool, Ask("Nobody is patched up", label="Give no aid")] = False
    leave_rolls: Annotated[bool, Ask("Players make their own", label="Leave the rolls")] = False
    keep_foes: Annotated[bool, Ask("As prisoners, or to be questioned", label="Keep the foes")] = False
    leave_loot: Annotated[bool, Ask("Players can still take it", label="Leave the loot")] = False
    keep_map: Annotated[bool, Ask("It stays in play", label="Keep the map")] = False

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return last.ended if (last := just_fought(world)) else "no fight"

    def apply(self, scene: Scene) -> Facts:
        if not (last := just_fought(scene)):
            raise Refusal("End the fight first." if scene.one(Fight) else "No fight has just ended.")
        scene.say("The party sees to the aftermath.", rule="aftermath")
        # The foes go first, or they would come round or bleed to death while the party is tended.
        left = [] if self.keep_foes else left_on_the_field(scene)
        if left:
            ClearFoes(who=tuple(each.id for each in left)).apply(scene)
        if not self.no_aid:
            fight_rules(scene).patch_up(scene)
        rolls = 0 if self.leave_rolls else settle_routine(scene, choices=False)
        loot = [] if self.leave_loot else _loot(scene)
        if loot:
            TakeLoot().apply(scene)
        if not self.keep_map and _is_done_with_the_map(scene):
            PutMapAway().apply(scene)
        scene.change(last, wrapped_up=True)
        del scene.headlines[:]
        scene.headline(_summary(scene, loot))
        return {"rolls": rolls, "cleared": [each.name for each in left], "taken": [each.name for each in loot]}


def _summary(scene: Scene, loot: list[Item]) -> str:
    """What still needs someone comes first."""
    told = [line.text for line in scene.lines if line.event in ("death", "level", "broke") and line.text]
    worn = (
        scene.maybe(Item, line.about[0]) for line in scene.lines if line.event == "worn" and line.text and line.about
    )
    if names := list(dict.fromkeys(each.known_as() for each in worn if each)):
        told.append(f"The worse for wear: {_some(names)}.")
    if choices := sum(each.is_choice for each in scene.seen_by(SCREEN).all(Owed)):
        told.append(f"Still to make: {counted(choices, 'choice')}.")
    if loot:
        told.append(f"To the stash: {_some([several(each.known_as(), each.count) for each in loot])}.")
    if coins := [str(line.detail["coins"]) for line in scene.lines if line.text and "coins" in line.detail]:
        told.append(f"Shared out: {listed(coins)}.")
    return " ".join(["The fight is wrapped up.", *told])


def move_on(scene: Scene, arrived: Arrived) -> None:
    """A map, a stand-off and an aftermath stay behind in their hex. Prisoners and hidden foes do not."""
    if arrived.came_from in ("", arrived.hex) or scene.one(Fight):
        return
    behind = [each for each in waiting_foes(scene) if not each.hidden]
    if (last := scene.one(LastFight)) and not last.wrapped_up:
        behind += left_on_the_field(scene)
        scene.change(last, wrapped_up=True)
    if behind:
        ClearFoes(who=tuple(each.id for each in behind)).apply(scene)
    if board_in_play(scene):
        PutMapAway().apply(scene)
