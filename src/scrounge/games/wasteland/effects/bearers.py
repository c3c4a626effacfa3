"""A character as both games store one, and effects that wear off on the one clock."""

from collections.abc import Callable, Iterable

from msgspec import structs

from scrounge.games.wasteland.effects.in_force import InForce, run_out, statuses
from scrounge.games.wasteland.effects.uses import Used
from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.kit import records
from scrounge.kit.events import Event, Left, TimePassed
from scrounge.kit.game import Listener, Part
from scrounge.kit.scene import Scene


class Character(records.Character, frozen=True, kw_only=True):
    effects: tuple[InForce, ...] = ()
    """Those that have started. What is always in force is worked out from what they have."""
    used: tuple[Used, ...] = ()
    fought: bool = False
    """A foe whose fight is over. It is in another only if the GM brings it in."""
    beaten: bool = False
    """It has counted toward a reward, and never does again."""
    lurking: bool = False
    """Hidden only until the party first sees them on a map."""
    unnamed: bool = False
    """It goes by what it looks like, until a fight starts or the GM says what it is."""
    peaceable: bool = False
    """A foe who means the party no harm for now."""
    portrait: str = ""
    """The hash of a picture for their token."""

    def pictures(self) -> Iterable[str]:
        return filter(None, [self.portrait])

    def locked(self) -> Iterable[str]:
        """Typed words are no picture, and an export that named a missing one would not open."""
        return ("portrait",)


class WoreOff(Event, frozen=True):
    who: str
    effect: InForce


def end(scene: Scene, who: str, ended: Iterable[InForce], words: Vocabulary) -> None:
    """Of anyone outside the party, players hear only what is plain to see."""
    for effect in ended:
        character = scene.get(Character, who)
        if character.status != "active":
            return
        scene.change(character, effects=tuple(each for each in character.effects if each.source != effect.source))
        conditions = [words.condition(status) for status in statuses([effect])]
        state = " or ".join(each.name for each in conditions) or f"under {effect.name}"
        told = f"{character.name} is no longer {state}."
        seen = character.side == "party" or (conditions and all(each.plain_to_see for each in conditions))
        scene.say(told if seen else "", gm=told, about=[character])
        scene.announce(WoreOff(who, effect))


def wearing_off(words: Vocabulary) -> Part:
    """For a game to include."""

    def end_all(scene: Scene, which: Callable[[Character], list[InForce]]) -> None:
        for character in scene.all(Character):
            if character.effects:
                end(scene, character.id, which(character), words)

    def as_time_passes(scene: Scene, passed: TimePassed) -> None:
        end_all(scene, lambda character: run_out(character.effects, scene.clock))

    def as_someone_goes(scene: Scene, left: Left) -> None:
        if left.how != "removed":
            scene.put(structs.replace(scene.get(Character, left.character.id), effects=()))
        end_all(scene, lambda character: [each for each in character.effects if each.kept_up_by == left.character.id])

    return Part(listeners=[Listener(TimePassed, as_time_passes, order=30), Listener(Left, as_someone_goes, order=80)])
