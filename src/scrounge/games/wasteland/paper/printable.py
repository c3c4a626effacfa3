"""What every command that prints has in common."""

from typing import Annotated

from scrounge.games.wasteland.paper.game import Size
from scrounge.kit.commands import Question
from scrounge.kit.forms import Ask


class Printable(Question, frozen=True, kw_only=True):
    page = "paper"
    gives_file = True

    paper: Annotated[Size, Ask(label="Size of paper")] = "a4"
