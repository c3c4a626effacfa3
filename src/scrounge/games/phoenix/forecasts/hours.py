"""What more hours of repair or scrounging would buy."""

from collections.abc import Callable
from typing import Annotated, Literal

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.gear.fields import SKILL, Hours, Modifier
from scrounge.games.phoenix.gear.maintenance import is_usable
from scrounge.games.phoenix.play.repairs import repair_target
from scrounge.games.phoenix.play.scrounging import odds_of_search
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.repair import LEAST_HOURS, levels_of_effect, repair_bonus
from scrounge.games.phoenix.rules.search import search, search_bonus
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import in_party
from scrounge.kit.views import Bar, Chart, Text, percent
from scrounge.kit.world import World

_Job = Annotated[Literal["repair", "scrounging"], Ask("What the hours go on", arg=True)]
_STEPS = {"repair": (2, 4), "scrounging": (1, 7)}
"""The hours that earn a +1, and how many such steps to show."""


def _worth(subject: str, job: str, hours: float, odds_after: Callable[[float], Odds[int]]) -> Answer:
    step, shown = _STEPS[job]
    odds = {spent: odds_after(spent) for spent in (hours + step * more for more in range(shown))}
    now, then = odds[hours], odds[hours + step]
    told = (
        f"{subject}{hours:g} hours of {job} succeed {percent(now.chance())} of the time, for {_levels(now)} on average."
    )
    more = "Another hour" if step == 1 else f"Another {step} hours"
    gain = f"would make that {percent(then.chance())}, for {_levels(then)}" if then != now else "would buy nothing"
    most = max(each.mean() for each in odds.values())
    bars = [
        Bar(f"{spent:g} hours", float(each.mean() / most), f"{float(each.mean()):.2f} ({percent(each.chance())})")
        for spent, each in odds.items()
    ]
    rows = [{"hours": spent, "chance": each.chance(), "mean": each.mean()} for spent, each in odds.items()]
    chart = Chart("Levels on average, and the chance of any", bars)
    return Answer(blocks=[Text(f"{told} {more} {gain}."), chart], facts={"hours": rows})


def _levels(odds: Odds[int]) -> str:
    return f"{float(odds.mean()):.2f} levels"


class BareWorth(Question, frozen=True, kw_only=True):
    """What more hours of repair or scrounging would buy."""

    verb = "worth"
    title = "What more hours buy, at any skill"
    page = "odds"
    open_to = "players"
    bare_rule = True

    job: _Job
    skill: Annotated[int, SKILL]
    hours: Hours = LEAST_HOURS
    advanced: Annotated[bool, Ask("With advanced Scrounging")] = False
    modifier: Modifier = 0

    def answer(self, world: World) -> Answer:
        def odds_after(hours: float) -> Odds[int]:
            if self.job == "repair":
                return odds_of(levels_of_effect, self.skill + self.modifier + repair_bonus(hours))
            return odds_of(search, self.skill + self.modifier + search_bonus(hours), self.advanced)

        return _worth(f"At {self.skill}-, ", self.job, self.hours, odds_after)


class Worth(Question, frozen=True, kw_only=True):
    """What more hours of a character's repair or scrounging would buy."""

    verb = "worth"
    title = "What more hours buy"
    page = "odds"
    open_to = "players"

    who: Annotated[str, Ask("Who would do it", arg=True, pick=Character, where=in_party)]
    job: _Job
    hours: Hours = LEAST_HOURS
    modifier: Modifier = 0
    helpers: Annotated[tuple[str, ...], Ask("Who would help to scrounge", pick=Character, where=in_party)] = ()
    items: Annotated[tuple[str, ...], Ask("What would be repaired", pick=Item, where=is_usable)] = ()

    def answer(self, world: World) -> Answer:
        who = world.get(Character, self.who)
        helpers, items = [world.get(Character, id) for id in self.helpers], [world.get(Item, id) for id in self.items]

        def odds_after(hours: float) -> Odds[int]:
            if self.job == "repair":
                return odds_of(levels_of_effect, repair_target(world, who, hours, items, modifier=self.modifier).number)
            return odds_of_search(world, who, hours, self.modifier, helpers)

        return _worth(f"For {who.name}, ", self.job, self.hours, odds_after)
