"""What a game tells this library about its papers."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal

from scrounge.games.wasteland.paper.layout import Card, Piece, Sheet
from scrounge.kit.commands import Answer, Paper
from scrounge.kit.game import Part
from scrounge.kit.world import World
from scrounge.names import file_stem

Size = Literal["a4", "letter"]

_TEMPLATES = Path(__file__).parent / "templates"


class PaperRules(Part, frozen=True, kw_only=True):
    """The part of a game that fills in its papers. Each function is given the world as the paper's reader knows it."""

    emblem: Literal["sunrise", "trefoil"]
    sheet: Callable[[World, Any], Sheet]
    blank: Callable[[World], Sheet]
    card: Callable[[World, Any], Card]
    reference: Callable[[World], Iterable[Piece]]
    screen: Callable[[World], Iterable[Piece]]


def paper_rules(world: World) -> PaperRules:
    return world.game.part(PaperRules)


def on_paper(world: World, template: str, title: str, size: Size, **content: object) -> Answer:
    data = {"title": title, "game": world.game.name, "emblem": paper_rules(world).emblem, "size": size, **content}
    name = f"{file_stem(title)}.pdf"
    return Answer(file=Paper(name=name, template=_TEMPLATES / f"{template}.typ", data=data))
