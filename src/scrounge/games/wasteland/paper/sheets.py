"""Character sheets: one, the party's, blank ones and a batch of strangers."""

from secrets import randbelow
from typing import Annotated

from msgspec import structs

from scrounge.dice.source import TableDice
from scrounge.errors import Refusal
from scrounge.games.wasteland.paper.game import on_paper, paper_rules
from scrounge.games.wasteland.paper.layout import Sheet
from scrounge.games.wasteland.paper.printable import Printable
from scrounge.kit.commands import Action, Answer
from scrounge.kit.forms import Ask
from scrounge.kit.log import Memory
from scrounge.kit.records import Character, Homebrew, Setting
from scrounge.kit.scene import Position, Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World

MOST_SHEETS = 30
_SEEDS = 1_000_000


def has_sheet(who: Character) -> bool:
    return who.side != "foe"


def sheet_of(world: World, who: Character) -> Sheet:
    """A party member's holds what their player knows, whoever prints it. An NPC's is the GM's own."""
    if who.shows_holdings(world):
        world = world.for_player_of(who)
    return paper_rules(world).sheet(world, world.get(Character, who.id))


class PrintSheet(Printable, frozen=True, kw_only=True):
    """Print a character's sheet, with every number worked out and tracks to pencil in."""

    verb = "sheet"
    title = "Print a sheet"
    open_to = "players"

    who: Annotated[str, Ask("The character", arg=True, pick=Character, where=has_sheet, own=True)]

    def answer(self, world: World) -> Answer:
        who = world.get(Character, self.who)
        return on_paper(world, "sheets", who.name, self.paper, sheets=[sheet_of(world, who)], remark="")


class PartySheets(Printable, frozen=True, kw_only=True):
    """Print the sheet of everyone in the party."""

    verb = "party-sheets"
    title = "Print the party's sheets"

    def answer(self, world: World) -> Answer:
        sheets = [sheet_of(world, who) for who in world.seen_by(SCREEN).party(Character)]
        if not sheets:
            raise Refusal("Nobody is in the party yet. Add a character, or print blank sheets.")
        return on_paper(world, "sheets", "Party sheets", self.paper, sheets=sheets, remark="")


class BlankSheets(Printable, frozen=True, kw_only=True):
    """Print sheets to fill in by hand."""

    verb = "blank-sheets"
    title = "Print blank sheets"
    open_to = "players"
    standalone = True

    count: Annotated[int, Ask("How many", low=1, high=MOST_SHEETS)] = 1

    def answer(self, world: World) -> Answer:
        sheets = [paper_rules(world).blank(world)] * self.count
        return on_paper(world, "sheets", "Blank sheets", self.paper, sheets=sheets, remark="")


class ReadyCharacters(Printable, frozen=True, kw_only=True):
    """Each game adds what its generator can be asked for."""

    verb = "ready-characters"
    title = "Print ready characters"
    standalone = True

    count: Annotated[int, Ask("How many", low=1, high=MOST_SHEETS)] = 6
    seed: Annotated[int | None, Ask("The same number gives the same characters", low=0, high=10**15)] = None

    def recruiting(self) -> Action:
        raise NotImplementedError

    def answer(self, world: World) -> Answer:
        seed = randbelow(_SEEDS) if self.seed is None else self.seed
        # They are made in a world of their own, which has only the campaign's options and content.
        empty = World(world.game, {}, _NoPast()).supposing(*world.all(Setting), *world.all(Homebrew))
        scene = Scene(empty, TableDice(seed=seed), Position(entry=1, heard=0, salt=b""))
        self.recruiting().apply(scene)
        sheets = [sheet_of(scene, who) for who in scene.party(Character)]
        answer = on_paper(world, "sheets", "Ready characters", self.paper, sheets=sheets, remark=f"Seed {seed}")
        return structs.replace(answer, facts={"seed": seed, "names": [sheet.name for sheet in sheets]})


class _NoPast:
    def about(self, record: str) -> list[Memory]:
        return []

    def between(self, first: int, last: int | None = None) -> list[Memory]:
        return []
