"""Which of two conditions lasts longer, and what each costs meanwhile."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.phoenix.forecasts.lasting import Uses
from scrounge.games.phoenix.forecasts.lifetimes import item_life
from scrounge.games.phoenix.gear.badges import in_a_phrase
from scrounge.games.phoenix.gear.fields import SKILL
from scrounge.games.phoenix.gear.inventory import owed_about
from scrounge.games.phoenix.gear.maintenance import Settle, is_usable
from scrounge.games.phoenix.gear.training import maintainer, upkeep_skill
from scrounge.games.phoenix.play.describing import in_plain_words
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.condition import Condition, read_condition
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import Owed
from scrounge.kit.views import Bar, Block, Chart, Section, Text
from scrounge.kit.world import World


def compared(conditions: Sequence[Condition], skill: int, uses: int, armor: bool) -> Answer:
    means = {condition: item_life(condition, skill, uses, armor).mean for condition in conditions}
    longest = max(means, key=means.__getitem__)
    lead = means[longest] - max((mean for condition, mean in means.items() if condition != longest), default=0)
    verdict = "They last about as long."
    if lead >= Fraction(1, 20):
        verdict = f"{longest} lasts longer, by {float(lead):,.1f} fights on average."
    blocks: list[Block] = [Text(verdict), *(Text(f"{each}: {in_plain_words(each, armor)}") for each in means)]
    bars = [Bar(str(each), float(mean / (means[longest] or 1)), f"{float(mean):,.1f}") for each, mean in means.items()]
    blocks.append(Chart(f"Fights until it is parts, maintained at {skill}- and never repaired", bars))
    return Answer(blocks=blocks, facts={"longest": str(longest), "means": means})


def _pending(world: World, item: Item, uses: int) -> Answer:
    choices = owed_about(world, item, Settle.verb)
    if not choices:
        raise Refusal(f"No choice of condition waits for {item.name}.", field="item")
    conditions = [read_condition(option.args["condition"], item.is_armor) for option in choices[0].options]
    return compared(conditions, upkeep_skill(maintainer(world, item), [item.gear]).number, uses, item.is_armor)


def advice(world: World) -> Iterator[Block]:
    """Beside each choice of condition that waits for this seat."""
    for owed in world.all(Owed):
        item = world.record(owed.about)
        if owed.options[0].verb == Settle.verb and isinstance(item, Item) and world.is_mine(owed):
            conditions = (read_condition(option.args["condition"], item.is_armor) for option in owed.options)
            yield Text(" ".join(f"{each}: {in_a_phrase(each, item)}." for each in conditions))
            try:
                yield Section(f"Which is better for {item.name}?", _pending(world, item, 1).blocks, folded=True)
            except Refusal:
                # With nobody left to maintain it there is no advice, and the page must still open.
                continue


class BareCompare(Question, frozen=True, kw_only=True):
    """Which of two conditions lasts longer, and what each costs meanwhile."""

    verb = "compare"
    title = "Compare two conditions"
    page = "odds"
    open_to = "players"
    bare_rule = True

    first: Annotated[str, Ask("Like A4+C1", arg=True)]
    second: Annotated[str, Ask("Like B4", arg=True)]
    skill: Annotated[int, SKILL]
    uses: Uses = 1
    armor: Annotated[bool, Ask("The item is armor")] = False

    def answer(self, world: World) -> Answer:
        first, second = (read_condition(typed, self.armor) for typed in (self.first, self.second))
        if first == second:
            raise Refusal(f"Both are {first}. Give two different conditions.", field="second")
        return compared((first, second), self.skill, self.uses, self.armor)


class Compare(Question, frozen=True, kw_only=True):
    """Weigh up the choice of condition that waits for an item."""

    verb = "compare"
    title = "Weigh up a choice of condition"
    page = "odds"
    open_to = "players"

    item: Annotated[str, Ask("An item whose owner has to choose", arg=True, pick=Item, where=is_usable)]
    uses: Uses = 1

    def answer(self, world: World) -> Answer:
        return _pending(world, world.get(Item, self.item), self.uses)
