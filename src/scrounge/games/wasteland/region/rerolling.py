"""Whatever the tables made is the GM's to reroll or to lock."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.region.events import Rerolling
from scrounge.games.wasteland.region.records import Rolled
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action
from scrounge.kit.events import Edited
from scrounge.kit.forms import Ask
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.views import Button
from scrounge.kit.world import World

_MadeUp = Annotated[
    str, Ask("A place, a room, a person or a rumour", arg=True, pick=Record, where=lambda it: isinstance(it, Rolled))
]


def _rolled(world: World, id: str) -> Rolled:
    if not (record := world.maybe(Rolled, id)):
        raise Refusal("The tables did not make that.", field="what")
    return record


class Reroll(Action, frozen=True, kw_only=True):
    """Make something up afresh. Whatever is locked in it stays."""

    verb = "reroll"
    page = "region"
    invents = True

    what: _MadeUp

    def apply(self, scene: Scene) -> None:
        if (record := _rolled(scene, self.what)).kept:
            raise Refusal(f"{record.name} is locked. Unlock it first.", field="what")
        scene.announce(Rerolling(record))
        if (record.noun, record.id) not in scene.touched:
            raise Refusal(f"The tables cannot make up another {record.noun}. Edit this one.", field="what")
        scene.whisper(f"{record.name} is rolled again.")


class Lock(Action, frozen=True, kw_only=True):
    """Keep something as it is, through rerolls and a new region."""

    verb = "lock"
    page = "region"

    what: _MadeUp
    off: Annotated[bool, Ask("Unlock it")] = False

    def apply(self, scene: Scene) -> None:
        record = scene.change(_rolled(scene, self.what), kept=not self.off)
        scene.whisper(f"{record.name} is {'locked' if record.kept else 'unlocked'}.")


def lock_what_is_renamed(scene: Scene, edited: Edited) -> None:
    """As what is written by hand is locked from the start."""
    record = scene.record(edited.after.id)
    if isinstance(record, Rolled) and not record.kept and edited.before.name != edited.after.name:
        scene.change(record, kept=True)
        scene.whisper(f"{record.name} is locked, so that no reroll takes the name that you gave it.")


def reroll_and_lock(world: World, record: Rolled) -> list[Button]:
    if record.kept:
        return [button(world, Lock, "Unlock", what=record.id, off=True)]
    return [button(world, Reroll, what=record.id), button(world, Lock, what=record.id)]
