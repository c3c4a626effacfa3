"""The Mutant Lord says what light there is (M39, M84)."""

from collections.abc import Iterator
from typing import Annotated

from scrounge.games.mutant_future.combat.commands.feats import Feat
from scrounge.games.mutant_future.figures.figures import gloom
from scrounge.games.mutant_future.figures.growth import keep_within_maximum
from scrounge.games.mutant_future.figures.surroundings import GLOOM, Light, Lighting, lighting
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Event
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Buttons, Section, Text
from scrounge.kit.world import World

_LABELS: dict[Lighting, str] = {"open": "In the open", "shade": "Out of the sun", "dim": "Dim light", "dark": "Dark"}


def light_in_words(world: World) -> str:
    level = lighting(world)
    if level not in GLOOM:
        return _LABELS[level]
    if board_in_play(world):
        return f"{_LABELS[level]}, away from any lamp"
    if not gloom(world):
        return f"{_LABELS[level]}, but someone has a light"
    return f"{_LABELS[level]}: {-2 if level == 'dim' else -4} to hit for those who need light"


class SetLight(Action, frozen=True, kw_only=True):
    """Say what light there is: the open sky, shade or indoors, dim light, or the dark. It stays so until changed."""

    verb = "light"
    title = "The light"
    page = "referee"

    level: Annotated[Lighting, Ask("Where the party is", arg=True)]

    def apply(self, scene: Scene) -> Facts:
        if board := board_in_play(scene):
            scene.change(board, light=_on_a_map(self.level))
        light_the_scene(scene, self.level)
        scene.say(f"{light_in_words(scene)}.", rule="M39")
        return {"light": self.level}


def follow_the_map(scene: Scene, event: Event) -> None:
    """Where a map is in play, its light is the light."""
    if (board := board_in_play(scene)) and board.light != _on_a_map(lighting(scene)):
        light_the_scene(scene, "open" if board.light == "lit" else board.light)


def _on_a_map(level: Lighting) -> str:
    return level if level in GLOOM else "lit"


def light_the_scene(scene: Scene, level: Lighting) -> None:
    if light := scene.one(Light):
        scene.remove(light)
    if level != "open":
        scene.put(Light(name="The light", level=level))
    keep_within_maximum(scene)


def exploring(world: World) -> Iterator[Block]:
    levels = [button(world, SetLight, label, level=id) for id, label in _LABELS.items() if id != lighting(world)]
    rolls = [button(world, Feat, ask=["bonus"])]
    yield Section("Exploring", [Text(f"{light_in_words(world)}.", "quiet", "M39"), Buttons(levels), Buttons(rolls)])
