"""Lists of words that things are made up from, dealt like cards so that none repeats until all have been used."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta, field, structs

from scrounge.dice.source import Dice
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import capitalized, lowered
from scrounge.tables.listing import Listing

Words = Annotated[str, Meta(max_length=2000)]

_BLANK = re.compile(r"\{(\w+)\}")
_AFTER_A_STOP = re.compile(r"(^|[.!?] |“)$")


class Phrases(Listing, frozen=True, kw_only=True):
    lines: Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=2000)], ...], Meta(min_length=1)]


class Deck(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "deck"
    gm_only = True
    by_hand: ClassVar[bool] = False

    dealt: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The places, in each list, of what has been used, oldest first."""


def deal(scene: Scene, pile: str, places: Sequence[int], dice: Dice) -> int:
    """One of some places in a list. Once all of them have been dealt, the older half goes back in."""
    deck = scene.one(Deck) or Deck(id="deck", name="Deck", hidden=True)
    dealt = deck.dealt.get(pile, ())
    if not (left := sorted(set(places).difference(dealt))):
        left = [place for place in dealt if place in places][: (len(places) + 1) // 2]
        dealt = tuple(place for place in dealt if place not in left)
    place = dice.pick(left)
    scene.put(structs.replace(deck, dealt=deck.dealt | {pile: (*dealt, place)}))
    return place


def lines_of(world: World, id: str) -> tuple[str, ...]:
    return world.content(Phrases)[id].lines


def phrase(scene: Scene, id: str, dice: Dice, /, **blanks: str) -> str:
    lines = lines_of(scene, id)
    return filled(lines[deal(scene, id, range(len(lines)), dice)], blanks)


def filled(text: str, blanks: Mapping[str, str]) -> str:
    """'{place} burns' with the place named. A blank that nothing fills is left as it was typed."""

    def fill(found: re.Match[str]) -> str:
        word = blanks.get(found[1], found[0])
        if _AFTER_A_STOP.search(text[: found.start()]):
            return capitalized(word)
        return lowered(word)

    return _BLANK.sub(fill, text)
