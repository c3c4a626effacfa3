"""What lies between two characters, in words."""

from typing import Annotated

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.maps.records import the_board
from scrounge.games.wasteland.maps.senses import Sightline
from scrounge.games.wasteland.maps.spacing import field_of
from scrounge.games.wasteland.maps.tokens import token_of
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.views import Text
from scrounge.kit.world import World


def in_words(line: Sightline, world: World) -> str:
    """'14 m, half in cover, in the dark'."""
    covers = ((1, "out of sight"), (0.75, "nearly all in cover"), (0.4, "half in cover"), (0.1, "partly in cover"))
    cover = next((words for share, words in covers if line.cover >= share), "")
    light = (
        f"behind {line.veil}" if line.veil else {"lit": "", "dim": "in dim light", "dark": "in the dark"}[line.light]
    )
    far = "within reach" if line.adjacent else map_rules(world).distance(line.metres)
    return ", ".join(filter(None, (far, cover, light * (line.cover < 1))))


class CheckSight(Question, frozen=True, kw_only=True):
    """How far one character is from another on the map, and whether they see them."""

    verb = "sight"
    page = "fight"
    open_to = "players"

    who: Annotated[str, Ask("Who looks", arg=True, pick=Character, own=True)]
    target: Annotated[str, Ask("At whom", arg=True, pick=Character)]

    def answer(self, world: World) -> Answer:
        board, rules = the_board(world), map_rules(world)
        who, target = (world.get(Character, id) for id in (self.who, self.target))
        line = field_of(world, board).line(token_of(board, who).square, token_of(board, target).square)
        invisible = world.seat.is_gm and rules.senses(world, target).invisible
        sees = rules.senses(world, who).perceive(line, invisible=invisible)
        told = f"{who.name} {'sees' if sees else 'does not see'} {target.name}: {in_words(line, world)}."
        facts = {"metres": line.metres, "sees": sees, "cover": line.cover, "light": line.light}
        return Answer(blocks=[Text(told)], facts=facts)
