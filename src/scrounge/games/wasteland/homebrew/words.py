"""The game's words for effects, as the editor finds them."""

from dataclasses import dataclass

from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.kit.game import Part
from scrounge.kit.world import World


@dataclass(frozen=True, eq=False, kw_only=True)
class Editor(Part):
    words: Vocabulary


def words_of(world: World) -> Vocabulary:
    return next(part.words for part in world.game.parts if isinstance(part, Editor))
