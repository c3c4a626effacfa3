"""One search through all that a seat knows: people, places, things, notes, rules and, for the GM, the lists."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from textwrap import shorten
from typing import Annotated, NamedTuple

from msgspec import structs

from scrounge.kit.basics.options import Rulings
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.bench import OpenBench
from scrounge.kit.homebrew.browsing import LookUp
from scrounge.kit.homebrew.recipes import recipes_of
from scrounge.kit.homebrew.shelves import everything
from scrounge.kit.pages import has_page
from scrounge.kit.records import Record
from scrounge.kit.views import Button, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import capitalized, fold

MOST_OF_A_GROUP = 8
_EXCERPT = 110
_FILLERS = ("a", "an", "the", "my", "our", "some", "of", "to", "for", "how", "do", "i")
"""As in filter.js."""
_MAKING = ("make", "new", "create", "invent", "design", "write", "your", "own", "custom", "homebrew")
_ALSO_CALLED = {
    "weapon": "gun blade",
    "armor": "armour",
    "medicine": "drug",
    "foe": "monster creature enemy",
    "item": "item gear equipment",
}
"""By recipe or by shelf."""


class Found(NamedTuple):
    title: str
    detail: str
    link: str = ""
    """The record whose page it opens, if it is one."""
    opens: Button | None = None


def search(world: World, typed: str) -> dict[str, list[Found]]:
    """Under a heading for each group, the best first. Each typed word must start a word of what is found."""
    words = fold(typed).split()
    wanted = [word for word in words if word not in _FILLERS] or words
    groups = {"In the campaign": _records, "In the lists": _listings, "Make your own": _makings, "Rules": _rules}
    if any(word in _MAKING for word in wanted):
        groups = {"Make your own": _makings} | groups
    found = {heading: list(look(world, wanted)) for heading, look in groups.items() if wanted}
    return {heading: hits for heading, hits in found.items() if hits}


class LookFor(Question, frozen=True, kw_only=True):
    """Search the campaign's people, places, things and notes, and the rules."""

    verb = "look-for"
    page = "notes"
    open_to = "players"

    words: Annotated[str, Ask("Part of a name, or of what is written of it", arg=True)]

    def answer(self, world: World) -> Answer:
        groups = search(world, self.words)
        blocks = [Section(heading, [Rows([_row(hit) for hit in hits])]) for heading, hits in groups.items()]
        found = [{"name": hit.title, "id": hit.link, "detail": hit.detail} for hits in groups.values() for hit in hits]
        return Answer(blocks=blocks or [Rows([], empty="Nothing matches.")], facts={"found": found})


def _row(hit: Found) -> Row:
    return Row(hit.title, hit.detail, buttons=[hit.opens] if hit.opens else [], link=hit.link)


def _records(world: World, wanted: list[str]) -> Iterator[Found]:
    records = [record for record in world.all(Record) if has_page(world, record)]
    for index, excerpt in _best(((world.name(each), _prose(world, each)) for each in records), wanted):
        record = records[index]
        holder = world.holder_name(record.belongs_to())
        detail = " · ".join(filter(None, (capitalized(record.noun), holder, excerpt)))
        yield Found(world.name(record), detail, link=record.id)


def _listings(world: World, wanted: list[str]) -> Iterator[Found]:
    shelved = list(everything(world)) if world.seat.is_gm else []
    for index, _ in _best(((each.listing.name, ()) for each in shelved), wanted):
        kind, listing = shelved[index]
        yield Found(listing.name, capitalized(kind), opens=button(world, LookUp, "Open", name=shelved[index].key))


def _makings(world: World, wanted: list[str]) -> Iterator[Found]:
    sort = [word for word in wanted if word not in _MAKING]
    recipes = [it for it in recipes_of(world.game).values() if it.adds] if sort and world.seat.is_gm else []
    called = ((f"{it.name} {it.plural}", [_ALSO_CALLED.get(key, "") for key in (it.id, it.shelf)]) for it in recipes)
    for index, _ in _best(called, sort):
        recipe = recipes[index]
        opens = button(world, OpenBench, f"New {recipe.name.lower()}", sort=recipe.id)
        yield Found(f"Make a new {recipe.name.lower()}", "Your own, for this campaign", opens=opens)


def _rules(world: World, wanted: list[str]) -> Iterator[Found]:
    rules = list(world.game.rulebook.rules.values())
    for index, excerpt in _best(((rule.name, (rule.text, rule.id)) for rule in rules), wanted):
        rule = rules[index]
        detail = excerpt if excerpt not in ("", rule.id) else shorten(rule.text, _EXCERPT, placeholder="…")
        yield Found(rule.name, detail, opens=button(world, Rulings, "Read", rule=rule.id))


def _prose(world: World, record: Record) -> Iterable[str]:
    """A player's record still holds figures and true names that no page shows them, so they get only its `words`."""
    if not world.seat.is_gm:
        return record.words()
    texts = (value for value in structs.astuple(record) if isinstance(value, str) and value != record.name)
    return [*record.words(), record.notes, *(text for text in texts if " " in text)]


def _best(candidates: Iterable[tuple[str, Iterable[str]]], wanted: list[str]) -> list[tuple[int, str]]:
    """The place of each match among names and their texts, with the words that matched if its name did not."""
    ranked = []
    for index, (name, texts) in enumerate(candidates):
        if not (missing := [word for word in wanted if f" {word}" not in _folded(name)]):
            ranked.append((False, len(name), index, ""))
        elif text := next((text for text in texts if all(f" {word}" in _folded(text) for word in missing)), ""):
            ranked.append((True, len(name), index, text))
    return [(index, _around(text, wanted)) for *_, index, text in sorted(ranked)[:MOST_OF_A_GROUP]]


@lru_cache(maxsize=20_000)
def _folded(text: str) -> str:
    return f" {fold(text)}"


def _around(text: str, wanted: list[str]) -> str:
    words = text.split()
    at = next((index for index, word in enumerate(words) if fold(word).startswith(tuple(wanted))), 0)
    start = max(0, at - 5)
    return "…" * bool(start) + shorten(" ".join(words[start:]), _EXCERPT, placeholder="…")
