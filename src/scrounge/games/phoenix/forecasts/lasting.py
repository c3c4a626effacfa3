"""How long things last, as sentences and charts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import zip_longest
from typing import Annotated, Any, NamedTuple

from scrounge.errors import Refusal, TooMuchWork
from scrounge.forecast.chains import Chain, Spread
from scrounge.games.phoenix.forecasts.lifetimes import ammo_life, item_life, sample_ammo_life
from scrounge.games.phoenix.gear.ammunition import recovery_of
from scrounge.games.phoenix.gear.fields import AMMO_ROLL, SKILL, Stockpile
from scrounge.games.phoenix.gear.inventory import known_conditions
from scrounge.games.phoenix.gear.maintenance import is_usable
from scrounge.games.phoenix.gear.training import maintainer, upkeep_skill
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.ammo import Ammo
from scrounge.games.phoenix.rules.condition import PRISTINE, Condition, read_condition
from scrounge.kit.commands import Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.views import Bar, Block, Chart, Text, chance_bar, percent
from scrounge.kit.world import World
from scrounge.names import counted

DEEPEST_EXACT = 100
DEEPEST_SAMPLED = 1_000
_MOST_BARS = 16

Uses = Annotated[int, Ask("Uses in each fight", low=0, high=20)]
_Bursts = Annotated[int, Ask("Bursts of autofire in each fight", low=0, high=20)]
_Sample = Annotated[bool, Ask("Estimate the ammunition by playing it out, where exact odds are too much work")]


class Life(NamedTuple):
    mean: Fraction | float
    """Exact, unless it was sampled."""
    spread: Spread

    @property
    def facts(self) -> Facts:
        spread = self.spread
        return {"mean": self.mean, "median": spread.percentile(0.5), "chances": spread.chances, "longer": spread.longer}

    def told(self, subject: str, ending: str) -> list[Block]:
        """'{subject} lasts 4.2 fights on average', and a chart of the fight after which it `ending`."""
        spread = self.spread
        if not self.mean:
            return [Text(f"{subject} has no fights left in it.")]
        about = "about " if isinstance(self.mean, float) else ""
        mean = f"{subject} lasts {about}{float(self.mean):,.1f} fights on average."
        half = f"Half the time it {ending} by the end of fight {spread.percentile(0.5):,}"
        most = f"nine times in ten by fight {spread.percentile(0.9):,}"
        next_one = f" There is a {percent(spread.by(1))} chance that the next is its last." if spread.by(1) else ""
        return [
            Text(f"{mean} {half}, and {most}.{next_one}"),
            Chart(f"The fight after which it {ending}", list(_bars(spread))),
        ]


def life_of(chains: Sequence[Chain[Any]]) -> Life:
    """Averaged over cases that are all as likely."""
    spreads = [chain.spread() for chain in chains]
    columns = zip_longest(*(spread.chances for spread in spreads), fillvalue=0.0)
    chances = tuple(sum(column) / len(chains) for column in columns)
    longer = sum(spread.longer for spread in spreads) / len(chains)
    return Life(sum((chain.mean for chain in chains), Fraction(0)) / len(chains), Spread(chances, longer))


def life_of_ammo(ammo: Ammo, bursts: int, recovery: int | None, sample: bool) -> Life:
    if ammo.stockpile > DEEPEST_SAMPLED:
        raise Refusal(f"A stockpile over {DEEPEST_SAMPLED:,} is too deep to forecast.", field="stockpile")
    if sample:
        return _sampled(sample_ammo_life(ammo, bursts, recovery))
    if ammo.stockpile > DEEPEST_EXACT:
        raise TooMuchWork(f"Exact odds stop at a stockpile of {DEEPEST_EXACT}. Ask with 'sample' for an estimate.")
    return life_of([ammo_life(ammo, bursts, recovery)])


def _sampled(lengths: Counter[int]) -> Life:
    plays = lengths.total()
    chances = tuple(lengths[length] / plays for length in range(max(lengths) + 1))
    return Life(sum(length * times for length, times in lengths.items()) / plays, Spread(chances, 0.0))


def _bars(spread: Spread) -> Iterator[Bar]:
    last = max(1, spread.percentile(0.99))
    width = -(-last // _MOST_BARS)
    shown = 0.0
    for first in range(1, last + 1, width):
        shown += (share := sum(spread.chances[first : first + width]))
        yield chance_bar(str(first) if width == 1 else f"{first} to {first + width - 1}", share)
    if (later := 1 - shown) > 1e-9:
        yield chance_bar("later", later)


def _ammo_told(life: Life, ammo: Ammo, bursts: int, recovery: int | None) -> list[Block]:
    firing = f", with {counted(bursts, 'burst')} a fight," if bursts else ""
    searching = "" if recovery is None else f"{'' if bursts else ','} searched for at {recovery}-,"
    return life.told(f"Ammunition at {ammo}{firing}{searching}" if not ammo.dry else "A dry weapon", "is dry")


def _wear_told(life: Life, name: str, skill: str, uses: int, armor: bool) -> list[Block]:
    often = {1: "once", 2: "twice"}.get(uses, f"{uses} times")
    strain = "hit in every fight" if armor else f"used {often} a fight"
    return life.told(f"{name}, {strain}, maintained at {skill} and never repaired,", "is parts")


class BareLasts(Question, frozen=True, kw_only=True):
    """How many fights until a weapon runs dry, or an item falls apart."""

    verb = "lasts"
    title = "How long it would last"
    page = "odds"
    open_to = "players"
    bare_rule = True

    ammo: Annotated[int | None, AMMO_ROLL] = None
    stockpile: Stockpile = 0
    bursts: _Bursts = 0
    recover: Annotated[int | None, replace(SKILL, help="The Scrounging roll of a search for arrows")] = None
    sample: _Sample = False
    condition: Annotated[str, Ask("Like pristine, A4 or B2+C1")] = ""
    skill: Annotated[int | None, replace(SKILL, help="The maintenance skill's roll")] = None
    uses: Uses = 1
    armor: Annotated[bool, Ask("The item is armor")] = False

    def answer(self, world: World) -> Answer:
        if (self.ammo is None) == (not self.condition):
            raise Refusal("Give either an ammo roll, or a condition and a maintenance skill.")
        if self.ammo is not None:
            ammo = Ammo(self.ammo, self.stockpile)
            life = life_of_ammo(ammo, self.bursts, self.recover, self.sample)
            return Answer(blocks=_ammo_told(life, ammo, self.bursts, self.recover), facts=life.facts)
        if self.skill is None:
            raise Refusal("Give the maintenance skill's roll too, like 11.", field="skill")
        condition = read_condition(self.condition, self.armor)
        life = life_of([item_life(condition, self.skill, self.uses, self.armor)])
        name = f"{'Armor' if self.armor else 'An item'} at {condition}"
        return Answer(blocks=_wear_told(life, name, f"{self.skill}-", self.uses, self.armor), facts=life.facts)


class Lasts(Question, frozen=True, kw_only=True):
    """How many fights an item, and its ammunition, will last."""

    verb = "lasts"
    title = "How long it lasts"
    page = "odds"
    open_to = "players"

    item: Annotated[str, Ask("A tool, vehicle, weapon or armor", arg=True, pick=Item, where=is_usable)]
    uses: Uses = 1
    bursts: _Bursts = 0
    sample: _Sample = False

    def answer(self, world: World) -> Answer:
        item = world.get(Item, self.item)
        if self.bursts and not item.gear.autofire:
            raise Refusal(f"{item.name} has no autofire.", field="bursts")
        blocks, facts = self._wear(world, item, known_conditions(world, item))
        if item.gear.uses_ammo:
            search = recovery_of(world, item)
            recovery = search.number if search else None
            life = life_of_ammo(item.ammo, self.bursts, recovery, self.sample)
            blocks += _ammo_told(life, item.ammo, self.bursts, recovery)
            facts["ammo"] = life.facts
        return Answer(blocks=blocks, facts=facts)

    def _wear(
        self, world: World, item: Item, conditions: tuple[Condition, ...]
    ) -> tuple[list[Block], dict[str, object]]:
        if item.gear.one_use:
            return [Text(f"{item.name} is gone once it is used.")], {}
        if not item.wears and conditions == (PRISTINE,):
            return [Text(f"{item.name} needs no maintenance, and does not wear out.", rule="P11")], {}
        skill, uses = upkeep_skill(maintainer(world, item), [item.gear]), max(self.uses, self.bursts)
        life = life_of([item_life(condition, skill.number, uses, item.is_armor) for condition in conditions])
        state = f"at {conditions[0]}" if len(conditions) == 1 else "over its six possible conditions"
        return _wear_told(life, f"{item.name} {state}", str(skill), uses, item.is_armor), {"condition": life.facts}
