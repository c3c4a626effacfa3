"""The Paper page: the size of paper is picked once, and then each thing has a button that prints it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, get_args

from msgspec import Struct

from scrounge.games.wasteland.paper.cards import GearCards, Group, group_of
from scrounge.games.wasteland.paper.game import Size
from scrounge.games.wasteland.paper.references import GmScreen, PlayerReference
from scrounge.games.wasteland.paper.sheets import BlankSheets, PartySheets, PrintSheet, ReadyCharacters
from scrounge.kit.buttons import button
from scrounge.kit.commands import Command
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import Block, Button, CustomBlock, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import capitalized, counted


class Job(Struct, frozen=True):
    title: str
    detail: str
    buttons: Mapping[str, Button]
    """By the size of paper."""


class PrintShop(CustomBlock, frozen=True):
    template = "print_shop.html"

    jobs: Mapping[str, Sequence[Job]]
    """Under headings."""

    def fallback(self) -> Iterator[Block]:
        for heading, jobs in self.jobs.items():
            yield Section(heading, [Rows([Row(job.title, job.detail, buttons=[job.buttons["a4"]]) for job in jobs])])


def paper_page(world: World) -> Iterator[Block]:
    jobs = {"Character sheets": _sheets(world), "Gear cards": _cards(world), "For the table": _references(world)}
    yield PrintShop({heading: listed for heading, each in jobs.items() if (listed := list(each))})


def _job(world: World, command: type[Command], title: str, detail: str, *ask: str, **args: Any) -> Iterator[Job]:
    if world.seat.is_gm or command.open_to == "players":
        yield Job(title, detail, {it: button(world, command, ask=ask, paper=it, **args) for it in get_args(Size)})


def _sheets(world: World) -> Iterator[Job]:
    mine = [who for who in world.party(Character) if world.is_mine(who)]
    if mine:
        yield from _job(world, PartySheets, "The whole party", "Everyone's sheet, in one file.")
    for who in mine:
        yield from _job(world, PrintSheet, who.name, "", who=who.id)
    yield from _job(world, BlankSheets, "Blank sheets", "To fill in by hand.", "count")
    ready = world.game.commands[ReadyCharacters.verb]
    wishes = (name for name in ready.__struct_fields__ if name not in ("paper", "seed"))
    yield from _job(world, ready, "Ready characters", "Strangers for a one-off game, outside the party.", *wishes)


def _cards(world: World) -> Iterator[Job]:
    table, items = world.seen_by(SCREEN), GearCards().wanted(world)
    if items:
        told = f"{counted(len(items), 'card')}, nine to a page, with each item's story and none of its secrets."
        yield from _job(world, GearCards, "All of it", told)
    groups = Counter(group_of(table, item) for item in items)
    for group in get_args(Group) if len(groups) > 1 else ():
        if groups[group]:
            yield from _job(world, GearCards, capitalized(group), counted(groups[group], "card"), only=group)
    for holder in (*(who.id for who in world.party(Character) if world.is_mine(who)), STASH, LOOT):
        if count := sum(not item.hidden for item in world.held_by(Item, holder)):
            title = f"In {world.holder_name(holder)}" if holder in (STASH, LOOT) else f"{world.holder_name(holder)}'s"
            yield from _job(world, GearCards, title, counted(count, "card"), of=holder)


def _references(world: World) -> Iterator[Job]:
    yield from _job(world, PlayerReference, "Player's reference", "The rules and tables, as this campaign has them.")
    yield from _job(world, GmScreen, "GM's screen", "With your options, rulings and own tables.", "all_tables")
