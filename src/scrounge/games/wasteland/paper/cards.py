"""Gear cards. They cross the table, so they hold only what the table knows."""

from typing import Annotated, Literal

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.paper.game import on_paper, paper_rules
from scrounge.games.wasteland.paper.layout import Card, Words
from scrounge.games.wasteland.paper.printable import Printable
from scrounge.games.wasteland.story import story_of
from scrounge.games.wasteland.wording import cut_short
from scrounge.kit.commands import Answer
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World

MOST_CARDS = 450
_MOST_EVENTS = 6
_LONGEST_EVENT = 200
_LONGEST_WORDS = 400

Group = Literal["weapons", "armor", "everything else"]
_GROUPS: dict[str, Group] = {"weapon": "weapons", "armor": "armor", "shield": "armor"}


class GearCards(Printable, frozen=True, kw_only=True):
    """Print cards to hand across the table, nine to a page, each with the item's story and none of its secrets."""

    verb = "cards"
    title = "Print gear cards"
    open_to = "players"

    items: Annotated[
        tuple[str, ...], Ask("All the party's gear, unless given", arg=True, pick=Item, own=True, shown=False)
    ] = ()
    of: Annotated[
        str, Ask("All that one holder has", label="Held by", pick=Character, places=(STASH, LOOT), own=True)
    ] = ""
    only: Annotated[Group | None, Ask("One group of it")] = None

    def answer(self, world: World) -> Answer:
        table = world.seen_by(SCREEN)
        items = [item for item in self.wanted(world) if not self.only or group_of(table, item) == self.only]
        if not items:
            raise Refusal("There is no gear to make cards of.")
        if len(items) > MOST_CARDS:
            raise Refusal(f"That is {len(items):,} cards, and the limit is {MOST_CARDS}. Print one holder's at a time.")
        return on_paper(world, "cards", "Gear cards", self.paper, cards=[_card(table, item) for item in items])

    def wanted(self, world: World) -> list[Item]:
        """A hidden item gets a card only if the GM names it."""
        named = [world.get(Item, id) for id in self.items]
        if self.of:
            return named + [item for item in world.held_by(Item, self.of) if not item.hidden and item not in named]
        table = world.seen_by(SCREEN)
        holders = (*(who.id for who in table.party(Character)), STASH, LOOT)
        return named or [item for item in table.held_within(Item, tuple(holders)) if world.is_mine(item)]


def group_of(table: World, item: Item) -> Group:
    """By what its card calls it, so that an artifact gives away nothing by where it is printed."""
    return _GROUPS.get(paper_rules(table).card(table, item).kind, "everything else")


def _card(table: World, item: Item) -> Card:
    card = paper_rules(table).card(table, item)
    events = story_of(table, item)
    # Where it came from, and the latest news.
    kept = events[:1] + events[1:][1 - _MOST_EVENTS :]
    story = [Words(cut_short(each.gist, _LONGEST_EVENT), f"{each.when.partition(',')[0]}.") for each in kept]
    words = [structs.replace(each, text=cut_short(each.text, _LONGEST_WORDS)) for each in card.words if each.text]
    return structs.replace(card, words=words, story=story)
