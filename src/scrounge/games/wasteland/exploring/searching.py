"""Searching a room, dealing with its hazard, and taking what was found."""

from fractions import Fraction
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import hand_all
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.exploring.charting import learn
from scrounge.games.wasteland.exploring.game import Challenge, exploring_rules
from scrounge.games.wasteland.exploring.hazards import armed, keeping_clear, notice, spring, try_to_avoid
from scrounge.games.wasteland.exploring.opening import told_of
from scrounge.games.wasteland.exploring.party import at_hand, in_the_dark, is_up
from scrounge.games.wasteland.exploring.records import finds, the_chart, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin
from scrounge.games.wasteland.exploring.tasks import InARuin, Task
from scrounge.games.wasteland.exploring.turns import AT_A_DOOR, set_to_work, spend
from scrounge.games.wasteland.sites.room import Room
from scrounge.games.wasteland.sites.salvage import take_salvage
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import STASH, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, several

_MOST_HELPERS = 2


class _InARoom(Task, frozen=True, kw_only=True):
    def inside(self, world: World) -> Room:
        if not isinstance(room := world.record(self.room(world)), Room):
            raise Refusal("That is done in a room. Go inside first.")
        return room

    def begin(self, scene: Scene) -> tuple[Ruin, Character, Room]:
        ruin, who = self.ready(scene)
        self.challenge(known := scene.seen_by(scene.seat), who)
        return ruin, who, scene.get(Room, self.inside(known).id)


class SearchRoom(_InARoom, frozen=True, kw_only=True):
    """Search a room for a turn. With a light, its salvage and any clue are found; a good roll finds what is hidden."""

    verb = "search-room"
    title = "Search the room"

    def helpers(self, world: World, who: Character) -> list[Character]:
        """Everyone else in the room whom the seat acts for, unless one searcher was named."""
        others = [] if self.who else at_hand(world, self.room(world))
        return [each for each in others if each.id != who.id and each.id not in the_delve(world).worked]

    def challenge(self, world: World, who: Character) -> Challenge:
        self.inside(world)
        return Challenge("search", helpers=min(_MOST_HELPERS, len(self.helpers(world, who))))

    def chance(self, world: World) -> Fraction | None:
        """Of keeping clear of a hazard, or of seeing one in time. With light and no sign of one, it cannot fail."""
        room = self.inside(world)
        if (hazard := armed(room)) and hazard.noticed:
            return exploring_rules(world).chance(world, who := self.doer(world), keeping_clear(world, who))
        risky = the_chart(world).signs.get(room.id)
        return super().chance(world) if risky or all(in_the_dark(world, it) for it in at_hand(world, room.id)) else None

    def apply(self, scene: Scene) -> Facts:
        ruin, who, room = self.begin(scene)
        helpers, dark = self.helpers(scene.seen_by(scene.seat), who), in_the_dark(scene, who)
        scene.say(f"{listed(it.name for it in (who, *helpers))} {'search' if helpers else 'searches'}: {room.name}.")
        sharp = self.attempt(scene, who).success
        set_to_work(scene, [each.id for each in (who, *helpers)])
        if (hazard := armed(room)) and hazard.noticed:
            try_to_avoid(scene, room, who)
        elif hazard:
            (notice if sharp else spring)(scene, room, who)
        if not any(is_up(scene, scene.get(Character, each.id)) for each in (who, *helpers)):
            return {"success": sharp, "found": []}
        return {"success": sharp, "found": _turn_up(scene, ruin, scene.get(Room, room.id), sharp=sharp, dark=dark)}


def _turn_up(scene: Scene, ruin: Ruin, room: Room, *, sharp: bool, dark: bool) -> list[str]:
    if dark and not sharp:
        scene.say("In the dark, they find nothing.", rule="ruin-search")
        scene.headline("It is too dark to find anything")
        return []
    items = take_salvage(scene, room)
    others = ["a clue"] * bool(room.clue and not room.searched)
    if others:
        scene.say(room.clue, rule="ruin-search", about=[room], event="clue")
    for step in [step for step in ruin.out_of(room.id) if sharp and ruin.is_secret(step)]:
        learn(scene, [step])
        scene.say(f"They find {told_of(scene, step)}.", rule="ruin-search", about=[room], event="found")
        others.append("a hidden door")
    known = [several(item.known_as(), item.count) for item in items if not item.hidden]
    if not (items or others):
        scene.say("They find nothing.", rule="ruin-search")
    # The GM knows a thing by its true name.
    both = [several(it.known_as(), it.count) + f" ({it.name})" * (it.name != it.known_as()) for it in items]
    gm = f"Found: {listed([*both, *others])}" * (both != known)
    scene.headline(f"Found: {listed([*known, *others])}" if known or others else "Nothing is found", gm=gm)
    return [*(item.name for item in items), *others]


class LookCloser(_InARoom, frozen=True, kw_only=True):
    """Follow up a warning sign, from a safe distance."""

    verb = "look-closer"
    title = "Look closer"
    takes_a_turn = False

    def challenge(self, world: World, who: Character) -> Challenge:
        room = self.inside(world)
        if not the_chart(world).signs.get(room.id):
            raise Refusal("Nothing here calls for a closer look. Search the room.")
        if room.hazard and room.hazard.noticed:
            raise Refusal(f"The party has seen it already: {room.hazard.name}.")
        return Challenge("notice")

    def apply(self, scene: Scene) -> Facts:
        _, who, room = self.begin(scene)
        spend(scene, 2 * AT_A_DOOR)
        if sharp := self.attempt(scene, who).success:
            notice(scene, room, who)
        else:
            scene.headline(f"{who.name} can make nothing of it")
        return {"success": sharp}


class MakeSafe(_InARoom, frozen=True, kw_only=True):
    """Spend a turn disarming, shoring up or sealing off a hazard. Whoever fails may set it off."""

    verb = "make-safe"
    title = "Make it safe"

    def challenge(self, world: World, who: Character) -> Challenge:
        if not ((hazard := armed(self.inside(world))) and hazard.noticed):
            raise Refusal("The party knows of no hazard here.")
        return Challenge("disarm")

    def apply(self, scene: Scene) -> Facts:
        _, who, room = self.begin(scene)
        set_to_work(scene, [who.id])
        if (safe := self.attempt(scene, who).success) and room.hazard:
            scene.change(room, hazard=None)
            scene.say(f"{who.name} makes safe {room.hazard.name}.", rule="ruin-hazards", about=[room, who])
            scene.headline(f"Made safe: {room.hazard.name}")
        elif try_to_avoid(scene, room, who):
            scene.headline(f"{who.name} fails, and backs away in time")
        return {"success": safe}


class TakeFinds(InARuin, frozen=True, kw_only=True):
    """Take everything that the party has turned up in this ruin and left lying."""

    verb = "take-finds"
    title = "Take the finds"
    open_to = "players"

    to: Annotated[str, Ask("Who gets it", arg=True, pick=Character, where=in_party, places=(STASH,))] = STASH

    def apply(self, scene: Scene) -> Facts:
        if not (items := finds(scene)):
            raise Refusal("Nothing that was found here is left to take.")
        return hand_all(scene, items, self.to)
