"""The game's words for effects, as the editor finds them."""

from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.kit.game import Part
from scrounge.kit.world import World


class Editor(Part, frozen=True, kw_only=True):
    words: Vocabulary


def words_of(world: World) -> Vocabulary:
    return world.game.part(Editor).words
