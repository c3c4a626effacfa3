"""Death and retirement: the epitaph, the gear that is left, and who comes next."""

from collections import Counter
from typing import Annotated, Literal

from scrounge.errors import Refusal
from scrounge.games.wasteland.camp.records import camp, change_camp
from scrounge.games.wasteland.foes.on_table import Appeared, drop_gear
from scrounge.games.wasteland.wording import sentences
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Left
from scrounge.kit.forms import Ask
from scrounge.kit.log import Line
from scrounge.kit.records import Character, active, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed

_DEEDS = {
    "night": ("came to", "game night"),
    "killed": ("felled", "foe"),
    "found": ("turned up", "find"),
    "mended": ("made", "repair"),
    "invoked": ("lived with", "complication"),
}


def is_fallen(who: Character) -> bool:
    return who.side == "party" and not active(who)


def awaits_heir(who: Character) -> bool:
    """A retainer has no player of their own to replace them."""
    return is_fallen(who) and not who.heir and not who.belongs_to()


def fallen(world: World) -> list[Character]:
    return list(filter(is_fallen, world.all(Character)))


def epitaph(scene: Scene, who: Character) -> str:
    """From what everyone has heard of them."""
    memories = scene.seen_by(SCREEN).story(who.id)
    lines = [*(each.line for each in memories), *(line for line in scene.lines if line.text and who.id in line.about)]
    deeds: Counter[str] = Counter()
    end = ""
    for line in lines:
        if line.event in ("death", "killed", "retired") and line.about[0] == who.id:
            end = "" if line.event == "death" and line.detail.get("how") == "" else line.text
        elif line.event in ("death", "killed"):
            deeds["killed"] += 1
        elif line.event in ("night", "invoked") or _is_by(line, who):
            deeds[line.event] += 1
    done = listed(f"{verb} {counted(deeds[event], noun)}" for event, (verb, noun) in _DEEDS.items() if deeds[event])
    first, last = (clock // DAY + 1 for clock in (memories[0].clock if memories else scene.clock, scene.clock))
    span = f"from Day {first} to Day {last}" if first < last else f"on Day {last}"
    return sentences(f"With the party {span}.", done and f"{capitalized(done)}.", end)


def _is_by(line: Line, who: Character) -> bool:
    """The log is never rewritten, and in format 1 only a line's words said who found or mended a thing."""
    if "by" in line.detail:
        return line.detail["by"] == who.id
    return f"{who.name} finds" in line.text or line.text.startswith(f"{who.name} mends")


def mourn(scene: Scene, left: Left) -> None:
    who = scene.get(Character, left.character.id)
    if left.how == "removed" or who.side == "foe":
        return
    if who.side == "party":
        who = scene.change(who, epitaph=epitaph(scene, who), away=False)
        scene.say(f"In memory of {who.name}: {who.epitaph}", rule="leaving", about=[who])
        change_camp(scene, mourned=(*camp(scene).mourned, who.id))
    if who.side == "party" or left.how == "dead":
        drop_gear(scene, who)


def _depart(scene: Scene, who: Character, status: Literal["dead", "retired"], how: str) -> Facts:
    verb, event = ("dies", "death") if status == "dead" else ("retires", "retired")
    told = f"{who.name} {verb} {how}".strip().rstrip(".")
    scene.say(f"{told}.", rule="leaving", about=[who], event=event, detail={"how": how.rstrip(".")})
    scene.leave(who, status)
    return {"epitaph": scene.get(Character, who.id).epitaph}


class Dies(Action, frozen=True, kw_only=True):
    """A character dies by the story and not by the dice. Their gear becomes loot."""

    verb = "dies"
    title = "A character dies"
    page = "party"

    who: Annotated[str, Ask("Someone living", arg=True, pick=Character, where=active)]
    how: Annotated[str, Ask("For the epitaph, like 'holding the bridge'", arg=True)] = ""

    def apply(self, scene: Scene) -> Facts:
        return _depart(scene, scene.get(Character, self.who), "dead", self.how)


class Retire(Action, frozen=True, kw_only=True):
    """A character leaves the party for good. Their gear becomes loot."""

    verb = "retire"
    page = "party"

    who: Annotated[str, Ask("One of the party", arg=True, pick=Character, where=in_party)]
    how: Annotated[str, Ask("For the epitaph, like 'to keep bees'", arg=True)] = ""

    def apply(self, scene: Scene) -> Facts:
        return _depart(scene, scene.get(Character, self.who), "retired", self.how)


class Replacing(Action, frozen=True, kw_only=True):
    """Each game adds what a newcomer is made from."""

    verb = "replace"
    title = "Take a replacement"
    page = "party"
    open_to = "players"

    who: Annotated[
        str, Ask("Dead or retired, and not yet replaced", arg=True, pick=Character, where=awaits_heir, own=True)
    ]
    by: Annotated[
        str, Ask("A retainer or anyone else living; a newcomer unless given", pick=Character, where=active, own=True)
    ] = ""
    name: Annotated[str, Ask("The newcomer's. Made up, unless given")] = ""

    def newcomer(self, scene: Scene) -> Character:
        raise NotImplementedError

    def promote(self, scene: Scene, former: Character, heir: Character) -> None:
        """Whatever else the game does for someone who steps up."""

    def apply(self, scene: Scene) -> Facts:
        former = scene.get(Character, self.who)
        heir = scene.get(Character, self.by) if self.by else self.newcomer(scene)
        if heir.side == "foe":
            raise Refusal(f"{heir.name} is a foe. Take a retainer, an NPC or a newcomer.", field="by")
        heir = scene.change(heir, side="party", hidden=False, away=False, player=former.player or heir.player)
        scene.change(former, heir=heir.id)
        scene.say(
            f"{heir.name} takes the place of {former.name}.", rule="leaving", about=[heir, former], event="joined"
        )
        self.promote(scene, former, heir)
        scene.announce(Appeared((scene.get(Character, heir.id),)))
        return {"added": [{"id": heir.id, "name": heir.name}]}
