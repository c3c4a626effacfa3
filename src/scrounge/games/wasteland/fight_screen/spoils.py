"""The loot of the last fight, apart from what lay about before it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, ClassVar, Self

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import Counts, count_loot, hand_all, loot_since, sole_character
from scrounge.games.wasteland.combat.events import FightBegan, FightEnded
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.kit.basics.giving import Give
from scrounge.kit.buttons import button
from scrounge.kit.clock import HOUR
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Finished
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, STASH, Character, Item, Record, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Button, Buttons, Row, Rows, Section
from scrounge.kit.world import World

_NEW_FOR = HOUR


class LastFight(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "aftermath"
    by_hand = False

    loot_before: Counts = ()
    ended: int | None = None
    wrapped_up: bool = False
    outcome: str = ""
    """How it ended, and any experience and levels, as the table heard it."""

    def as_known(self, world: World) -> Self:
        known = tuple(each for each in self.loot_before if world.record(each[0]))
        return structs.replace(super().as_known(world), loot_before=known)


def count_the_loot(scene: Scene, _: FightBegan) -> None:
    last = scene.one(LastFight) or LastFight()
    scene.put(structs.replace(last, loot_before=count_loot(scene), ended=None, wrapped_up=False, outcome=""))


def note_the_end(scene: Scene, _: FightEnded) -> None:
    if last := scene.one(LastFight):
        scene.change(last, ended=scene.clock)


def note_the_outcome(scene: Scene, _: Finished) -> None:
    """The game shares out experience only after the end is announced."""
    if scene.in_secret or all(noun != LastFight.noun for noun, _ in scene.touched):
        return
    if (last := just_fought(scene)) and not last.outcome:
        lines = [*scene.headlines, *(line for line in scene.lines if line.event == "level")]
        scene.change(last, outcome=" ".join(dict.fromkeys(f"{it.text.rstrip('.!')}." for it in lines if it.text)))


def just_fought(world: World) -> LastFight | None:
    last = world.one(LastFight)
    if not last or last.ended is None or last.wrapped_up:
        return None
    return last if world.clock < last.ended + _NEW_FOR else None


def new_loot(world: World) -> list[Item]:
    return loot_since(world, last.loot_before) if (last := just_fought(world)) else []


def to_take(world: World, items: Iterable[Item], row_of: Callable[[World, Any], Row]) -> Rows:
    """The game draws each item, with any buttons of its own."""
    drawn = ((item, row_of(world, item)) for item in sorted(items, key=world.name))
    return Rows([structs.replace(row, buttons=_taking(world, item, row)) for item, row in drawn])


def loot_to_take(world: World, row_of: Callable[[World, Any], Row]) -> Iterator[Block]:
    """Between fights."""
    if world.one(Fight):
        return
    if new := new_loot(world):
        to = sole_character(world) or STASH
        everything = button(world, TakeLoot, "All to the stash" if to == STASH else "Take it all", to=to, primary=True)
        blocks = [*[Buttons([everything])] * (len(new) > 1), to_take(world, new, row_of)]
        yield Section("Loot from this fight", blocks, folded=world.seat.is_gm)
    if old := [each for each in world.held_by(Item, LOOT) if each not in new]:
        title = f"{'Older loot' if just_fought(world) else 'Loot'} ({len(old)})"
        yield Section(title, [to_take(world, old, row_of)], folded=True)


def _taking(world: World, item: Item, row: Row) -> list[Button]:
    to = sole_character(world) or STASH
    return [
        button(world, Give, "To the stash" if to == STASH else "Take", item=item.id, to=to),
        button(world, Give, item=item.id, ask=["count"] * (item.count > 1)),
        *(each for each in row.buttons if each.verb != Give.verb),
    ]


class TakeLoot(Action, frozen=True, kw_only=True):
    """Take everything that the last fight left."""

    verb = "take-loot"
    title = "Take the fight's loot"
    page = "party"
    open_to = "players"

    to: Annotated[str, Ask("Who gets it", arg=True, pick=Character, where=in_party, places=(STASH,))] = STASH

    def apply(self, scene: Scene) -> Facts:
        if not (items := [each for each in new_loot(scene) if not each.hidden]):
            raise Refusal("Nothing is left from the last fight. Hand over older loot with give.")
        return hand_all(scene, items, self.to, {"from": LOOT})
