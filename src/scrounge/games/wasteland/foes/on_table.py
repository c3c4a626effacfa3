"""Foes on the table: putting them there, letting hidden ones appear, and clearing them away."""

import re
from collections.abc import Sequence
from typing import Annotated, ClassVar

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.games.wasteland.foes.creature import Creature
from scrounge.games.wasteland.foes.game import find_foe, foe_names, foe_rules
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Event, Left
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, listed

MOST_FOES = 100
"""Of one kind, at one time."""

FoeName = Annotated[str, Ask("A foe from the list", arg=True, suggest=foe_names)]
HowMany = Annotated[int, Ask("How many", low=1, high=MOST_FOES)]
Hidden = Annotated[bool, Ask("Players know nothing of them until they appear")]

_HIDDEN = re.compile(r" \(hidden \d+\)$")


class Appeared(Event, frozen=True):
    """Foes have come into sight. A fight that is going on takes them in."""

    characters: tuple[Character, ...]


def foes(world: World) -> list[Character]:
    """Those on the table that the seat knows of, standing or not."""
    return [character for character in world.all(Character) if character.side == "foe"]


def add_foes(scene: Scene, foe: Creature, count: int = 1, *, hidden: bool = False, called: str = "") -> list[Character]:
    """Each gets a numbered name. A hidden one gets its number on appearing, so that no gap gives it away."""
    if not 1 <= count <= MOST_FOES:
        raise Refusal(f"Foes come from 1 to {MOST_FOES} at a time, not {count:,}.", field="count")
    names = (_hidden_names if hidden else _seen_names)(scene, called or foe.name, count)
    added = [foe_rules(scene).spawn(scene, foe, name, hidden) for name in names]
    if hidden:
        scene.whisper(f"{_roll_call(foe.name, added)} in hiding.", about=added)
    else:
        _enter(scene, foe.name, added)
        scene.announce(Appeared(tuple(added)))
    return added


def appear(scene: Scene, characters: Sequence[Character]) -> list[Character]:
    """Bring hidden characters into sight."""
    kinds: dict[str, list[Character]] = {}
    for character in characters:
        kinds.setdefault(_HIDDEN.sub("", character.name), []).append(character)
    seen: list[Character] = []
    for kind, group in kinds.items():
        names = _seen_names(scene, kind, len(group))
        shown = [scene.change(each, name=name, hidden=False) for each, name in zip(group, names, strict=True)]
        _enter(scene, kind, shown)
        seen += shown
    scene.announce(Appeared(tuple(seen)))
    return seen


def rename(scene: Scene, group: Sequence[Character], kind: str) -> list[Character]:
    """They take the next numbers of that kind."""
    seen, hidden = ([each for each in group if each.hidden == it] for it in (False, True))
    names = [*_seen_names(scene, kind, len(seen)), *_hidden_names(scene, kind, len(hidden))]
    return [scene.change(each, name=name) for each, name in zip((*seen, *hidden), names, strict=True)]


def _enter(scene: Scene, kind: str, group: Sequence[Character]) -> None:
    """The first of a kind to be seen brings its look."""
    if getattr(group[0], "unnamed", False):
        seems = counted(len(group), kind.lower()) if group[1:] else f"a {kind.lower()}"
        scene.say(f"The party sees {seems}.", about=group)
        return
    scene.say(f"Enter {_roll_call(kind, group)}.", about=group)
    foe = foe_rules(scene).listing_of(group[0])
    if foe and foe.look and group[0].name in (kind, f"{kind} 1"):
        scene.say(foe.look)


def drop_gear(scene: Scene, character: Character) -> None:
    """Leave what someone carried as loot."""
    if not character.hidden and (items := scene.held_by(Item, character.id)):
        dropped = [scene.hand(item, LOOT) for item in items]
        known, opening = [item for item in dropped if not item.hidden], f"{character.name} drops"
        told = f"{opening} {listed(item.known_as() for item in known)}." if known else ""
        scene.say(told, gm=f"{opening} {listed(item.name for item in dropped)}.", about=known, event="handed")


def drop_gear_of_the_dead(scene: Scene, left: Left) -> None:
    if left.how == "dead" and left.character.side == "foe":
        drop_gear(scene, left.character)


def clear_away(scene: Scene, character: Character) -> None:
    """Take a foe off the table, with whatever it still holds."""
    scene.announce(Left(character, "removed"))
    for item in scene.held_by(Item, character.id):
        scene.remove(item)
    scene.remove(character)


def _seen_names(world: World, kind: str, count: int) -> list[str]:
    last = _last_number(world, rf"{re.escape(kind)}(?: (\d{{1,6}}))?", hidden=False)
    return [kind] if (last, count) == (0, 1) else [f"{kind} {last + number}" for number in range(1, count + 1)]


def _hidden_names(world: World, kind: str, count: int) -> list[str]:
    last = _last_number(world, rf"{re.escape(kind)} \(hidden (\d{{1,6}})\)", hidden=True)
    return [f"{kind} (hidden {last + number})" for number in range(1, count + 1)]


def _last_number(world: World, pattern: str, hidden: bool) -> int:
    names = (re.fullmatch(pattern, each.name) for each in world.all(Character) if each.hidden == hidden)
    return max((int(found[1] or 1) for found in names if found), default=0)


def fighting(world: World) -> bool:
    return world.one(world.game.records["fight"]) is not None


def protest_in_a_fight(scene: Scene) -> None:
    if fighting(scene):
        scene.protest("A fight is going on. End it first.")


def _roll_call(kind: str, group: Sequence[Character]) -> str:
    return f"{len(group)} × {kind}" if len(group) > 1 else group[0].name


class AddFoes(Action, frozen=True, kw_only=True):
    """Put foes on the table, each with a numbered name. They join a fight that is going on."""

    verb: ClassVar[str] = "foe"
    title: ClassVar[str] = "Add foes"
    page: ClassVar[str] = "foes"

    foe: FoeName
    count: Annotated[str, Ask("How many: a number, or dice like 2d4")] = "1"
    usual: Annotated[bool, Ask("Roll the number that is usually met, instead")] = False
    hidden: Hidden = False

    def apply(self, scene: Scene) -> Facts:
        foe = find_foe(scene, self.foe)
        dice = (scene.secret_dice if self.hidden else scene.dice).named(f"for how many: {foe.name}")
        rolled = parse(foe.usual_number if self.usual else self.count).roll(dice)
        count = max(1, min(rolled.total, MOST_FOES)) if self.usual else rolled.total
        if rolled.faces:
            scene.whisper(f"How many: {rolled}.")
        return {"added": [each.name for each in add_foes(scene, foe, count, hidden=self.hidden)]}


class Appear(Action, frozen=True, kw_only=True):
    """Hidden foes come into sight, and join a fight that is going on."""

    verb: ClassVar[str] = "appear"
    page: ClassVar[str] = "foes"

    who: Annotated[
        tuple[str, ...],
        Ask("Hidden foes; all of them unless given", arg=True, pick=Character, where=lambda each: each.hidden),
    ] = ()

    def apply(self, scene: Scene) -> Facts:
        hidden = [scene.get(Character, id) for id in self.who] or [each for each in foes(scene) if each.hidden]
        if not hidden:
            raise Refusal("No foe is in hiding.")
        return {"appeared": [each.name for each in appear(scene, hidden)]}


class ClearFoes(Action, frozen=True, kw_only=True):
    """Take foes off the table: the dead, unless others are named."""

    verb: ClassVar[str] = "clear-foes"
    page: ClassVar[str] = "foes"

    who: Annotated[tuple[str, ...], Ask("Foes", arg=True, pick=Character, where=lambda each: each.side == "foe")] = ()
    everyone: Annotated[bool, Ask("Those still standing or in hiding too")] = False
    loot: Annotated[bool, Ask("Those who are not dead leave their gear as well")] = False

    def apply(self, scene: Scene) -> Facts:
        gone = [scene.get(Character, id) for id in self.who]
        gone = gone or [each for each in foes(scene) if self.everyone or each.status != "active"]
        if not gone:
            raise Refusal("There are no foes to clear away." if self.everyone else "No dead foe is on the table.")
        seen = listed(each.name for each in gone if not each.hidden)
        scene.say(seen and f"Cleared away: {seen}.", gm=f"Cleared away: {listed(each.name for each in gone)}.")
        for each in gone:
            if self.loot or each.status == "dead":
                drop_gear(scene, each)
            clear_away(scene, each)
        return {"cleared": [each.name for each in gone]}
