"""The Log page: a seat's entries, filtered, under their nights and days."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct

from scrounge.campaign.journal import Heard
from scrounge.campaign.log_search import END, Wanted
from scrounge.kit.clock import DAY
from scrounge.kit.game import Game
from scrounge.kit.log import Span, Topic
from scrounge.kit.records import Character
from scrounge.web.views import ViewContext, steps

LOG_PAGE = 60
REACH = 10_000
"""A filter looks back over so many of the seat's entries, unless it is asked to search the whole log."""
_MOST_WORDS = 12


class Choice(Struct, frozen=True):
    """One of the filters. Each option is a value for the address, with its label."""

    name: str
    label: str
    picked: str
    options: dict[str, str]


class Run(Struct, frozen=True):
    """Some entries in a row, the latest first, of one night and one day."""

    night: str
    day: int
    count: int


def log(context: ViewContext) -> dict[str, Any]:
    world, address = context.world, context.address
    people = {who.id: world.name(who) for who in world.all(Character) if who.side == "party"}
    topics = {topic.id: topic for part in world.game.parts for topic in part.topics}
    nights = {span.id: span for part in world.game.parts if part.spans for span in part.spans(world)}

    topic, night = topics.get(address.kind), nights.get(address.night)
    seat, log_search = world.seated(world.seat), context.table.campaign.log_search
    horizon = 0 if night or address.whole else log_search.back_by(seat, REACH, address.before)
    wanted = Wanted(
        words=[*address.words.split()[:_MOST_WORDS], *filter(None, [people.get(address.who)])],
        verbs=_verbs(world.game, topic, list(topics.values())) if topic else None,
        events=frozenset(topic.events if topic else ()),
        first=night.first if night else horizon or 1,
        last=night.last if night else END,
    )
    found = log_search.find(seat, wanted, LOG_PAGE + 1, address.before)
    shown = found[-LOG_PAGE:]
    choices = [
        Choice("who", "Person", address.who, {"": "Everyone", **people}),
        Choice("kind", "Kind", address.kind, {"": "All kinds", **{id: topics[id].name for id in sorted(topics)}}),
        Choice("night", "Night", address.night, {"": "All nights", **{id: nights[id].name for id in reversed(nights)}}),
    ]
    return {
        "entries": [entry for _, entry in shown],
        "earlier": shown[0][1].number if len(found) > LOG_PAGE else None,
        "latest": not address.before,
        "stopped_after": REACH if horizon and len(found) <= LOG_PAGE else None,
        "runs": list(_runs(shown[::-1], list(nights.values()))),
        "filters": [choice for choice in choices if len(choice.options) > 1],
    } | (steps(context) if world.seat.is_gm else {})


def _verbs(game: Game, topic: Topic, topics: Sequence[Topic]) -> frozenset[str]:
    named = {verb for each in topics for verb in each.verbs}
    on_its_pages = (key for key, command in game.commands.items() if command.page in topic.pages)
    return frozenset((*topic.verbs, *(key for key in on_its_pages if key not in named)))


def _runs(found: Sequence[tuple[int, Heard]], nights: Sequence[Span]) -> Iterator[Run]:
    def heading(pair: tuple[int, Heard]) -> tuple[str, int]:
        number, entry = pair
        before = next((night for night in reversed(nights) if night.first <= number), None)
        if before is None:
            return "Before the first night" * bool(nights), entry.clock // DAY + 1
        return before.name if number <= before.last else f"After {before.name}", entry.clock // DAY + 1

    for (night, day), run in groupby(found, heading):
        yield Run(night, day, len(list(run)))
