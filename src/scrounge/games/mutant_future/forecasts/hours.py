"""The hours that an artifact will take, and the risk of a mishap on the way."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.forecast.odds import odds_of
from scrounge.games.mutant_future.figures.fields import Complexity, Extra, Intelligence, MutationBonus
from scrounge.games.mutant_future.play.artifacts import (
    Prospect,
    needs_repair,
    needs_working_out,
    prospect,
    prospect_for,
)
from scrounge.games.mutant_future.play.bare_rules.technology import technology_bonus
from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.mutant_future.rules.technology import roll_attempt
from scrounge.kit.clock import HOUR, duration
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.views import Block, Chart, Section, Table, Text, chance_bar, percent
from scrounge.kit.world import World

_BARS = 10


class Outlook:
    """Trying until it succeeds, through any mishaps. Every try has the same odds."""

    def __init__(self, each_try: Prospect) -> None:
        odds = odds_of(roll_attempt, each_try.chance)
        self.seconds = each_try.seconds
        self.success = odds.chance(lambda attempt: attempt == "success")
        mishap = odds.chance(lambda attempt: attempt == "mishap")
        self.mishap = mishap / (mishap + self.success)
        """At least one, before the success."""
        self.mean_hours = Fraction(self.seconds, HOUR) / self.success if self.success else None

    def done_within(self, tries: int) -> Fraction:
        return 1 - (1 - self.success) ** tries

    def tries_for(self, sureness: Fraction) -> int:
        return next(tries for tries in count(1) if self.done_within(tries) >= sureness)

    def in_hours(self) -> str:
        return "never" if self.mean_hours is None else f"{float(self.mean_hours):.1f}"

    def facts(self) -> dict[str, object]:
        return {"chance": self.success, "mean_hours": self.mean_hours, "mishap": self.mishap}

    def blocks(self, job: str) -> list[Block]:
        """`job` starts the sentence, as in 'Working it out takes Bramble'."""
        if not self.success:
            return [Text(f"{job} for ever: no roll succeeds, and only a mishap can come of trying.", "bad", "M13")]
        half, most = self.tries_for(Fraction(1, 2)), self.tries_for(Fraction(9, 10))
        told = (
            f"{job} {self.in_hours()} hours on average, at {percent(self.success)} for each try of"
            f" {duration(self.seconds)}. At least half the time it is done within {self._hours(half)}, and nine"
            f" times in ten within {self._hours(most)}. The risk of a mishap on the way is {percent(self.mishap)}."
        )
        step = -(-most // _BARS)
        done = {self._hours(tries): self.done_within(tries) for tries in range(step, most + step, step)}
        bars = [chance_bar(hours, chance) for hours, chance in done.items()]
        return [Text(told, rule="M13"), Chart("Chance to be done within", bars)]

    def _hours(self, tries: int) -> str:
        hours = round(tries * self.seconds / HOUR, 1)
        return f"{hours:,g} {'hour' if hours == 1 else 'hours'}"


def needs_work(item: Item) -> bool:
    return needs_working_out(item) or needs_repair(item)


def _tinkers(world: World) -> list[Character]:
    return [member for member in world.party(Character) if has_sheet(member)]


def _forecast(world: World, item: Item, tinkers: list[Character], extra: int = 0) -> Answer:
    """For the quickest of them in full, and for all of them in a table."""
    outlooks = [(each.name, Outlook(prospect_for(world, each, item, extra))) for each in tinkers]
    outlooks.sort(key=lambda pair: -pair[1].success / pair[1].seconds)
    name, best = outlooks[0]
    blocks = best.blocks(f"{'Repairing' if item.worked_out else 'Working out'} {world.name(item)} takes {name}")
    if len(outlooks) > 1:
        rows = [(name, percent(each.success), each.in_hours(), percent(each.mishap)) for name, each in outlooks]
        blocks.append(Table("Who should try", ("Who", "Each try", "Hours on average", "Mishap"), rows))
    return Answer(blocks=blocks, facts={"outlooks": {name: each.facts() for name, each in outlooks}})


def item_forecast(world: World, item: Item) -> Iterator[Block]:
    if needs_work(item) and (tinkers := _tinkers(world)):
        yield Section("How long it will take", _forecast(world, item, tinkers).blocks)


class _Hours(Question, frozen=True, kw_only=True):
    verb = "hours"
    title = "Hours for an artifact"
    page = "odds"
    open_to = "players"


class Hours(_Hours, frozen=True, kw_only=True):
    """How long an artifact will take to work out or repair, who would be quickest, and the risk of a mishap."""

    item: Annotated[str, Ask("An artifact to work out or repair", arg=True, pick=Item, where=needs_work)]
    who: Annotated[
        str,
        Ask(
            "A living character with a full sheet. Each of the party, if left out",
            pick=Character,
            where=has_sheet,
            own=True,
        ),
    ] = ""
    extra: Extra = 0

    def answer(self, world: World) -> Answer:
        tinkers = [world.get(Character, self.who)] if self.who else _tinkers(world)
        if not tinkers:
            raise Refusal("Nobody is in the party to try. Add a character first.")
        return _forecast(world, world.get(Item, self.item), tinkers, self.extra)


class BareHours(_Hours, frozen=True, kw_only=True):
    """How long an artifact will take to work out or repair, and the risk of a mishap."""

    bare_rule = True

    complexity: Complexity
    int_: Intelligence
    bonus: MutationBonus = 0
    grade: Annotated[int | None, Ask("For a repair, its condition grade", low=0, high=5)] = None

    def answer(self, world: World) -> Answer:
        outlook = Outlook(prospect(world, self.complexity, technology_bonus(self.int_, self.bonus), self.grade))
        job = "Working it out takes" if self.grade is None else "The repair takes"
        return Answer(blocks=outlook.blocks(job), facts=outlook.facts())
