"""Finding artifacts. Their condition is rolled in secret."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import structs

from scrounge.dice.source import Roll
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.figures.telling import thrown
from scrounge.games.mutant_future.gear.carrying import tell_of
from scrounge.games.mutant_future.play.shopping import Holder
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules import technology
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.sheets import sheets
from scrounge.games.mutant_future.rules.technology import Condition
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import match, slug


def condition_in_words(rolls: list[Roll], condition: Condition) -> str:
    graded = f"{thrown(rolls[0])}, grade {condition.grade}"
    if not condition.grade:
        return f"{graded}, which never works."
    works = "It works" if condition.works else "It does not work"
    return f"{graded}; {thrown(rolls[-1])}, needing {sheets().works_on[condition.grade]} or less. {works}."


def discover(scene: Scene, gear: Equipment, holder: str = LOOT, count: int = 1) -> Item:
    """A thing as it is found. An artifact's condition is rolled in secret, once (M14). The caller tells the table."""
    item = Item.of(gear, holder, count)
    if not gear.complexity:
        return scene.put(item)
    condition, rolls = scene.secret_dice.watch(technology.roll_condition, table(scene, "condition-grade"))
    item = scene.put(structs.replace(item, grade=condition.grade, works=condition.works, worked_out=False))
    scene.whisper(f"{item.name}, {condition_in_words(rolls, condition)}", rule="condition", about=[item])
    return item


def _artifacts(world: World) -> list[Equipment]:
    return [gear for gear in world.content(Equipment).values() if gear.complexity]


def _artifact_names(world: World) -> Iterable[str]:
    return sorted(gear.name for gear in _artifacts(world)) if world.seat.is_gm else ()


class Find(Action, frozen=True, kw_only=True):
    """The party finds an artifact. Its condition is rolled in secret, and players see only its looks."""

    verb = "find"
    title = "Find an artifact"
    page = "referee"

    artifact: Annotated[str, Ask("Which. Any at random, if left out", arg=True, suggest=_artifact_names)] = ""
    to: Holder = LOOT
    looks: Annotated[str, Ask("What players see, in place of the list's words")] = ""
    complexity: Annotated[int | None, Ask("Give this to make up one that no list has", low=1, high=3)] = None

    def apply(self, scene: Scene) -> Facts:
        gear = self._gear(scene)
        item = discover(scene, structs.replace(gear, looks=self.looks or gear.looks), self.to)
        found = f"Found: {item.known_as()}. It goes to {scene.holder_name(self.to)}."
        tell_of(scene, item, found, rule="M19", event="found")
        return {"name": item.name, "grade": item.grade, "works": item.works}

    def odds(self, world: World) -> Odds[Condition]:
        return odds_of(technology.roll_condition, table(world, "condition-grade"))

    def _gear(self, scene: Scene) -> Equipment:
        if self.complexity:
            name = self.artifact or "Artifact"
            return Equipment(id=slug(name), name=name, source="campaign", complexity=self.complexity)
        if self.artifact:
            return match(self.artifact, _artifacts(scene), "artifact", lambda gear: gear.name)
        return scene.dice.pick(_artifacts(scene))
