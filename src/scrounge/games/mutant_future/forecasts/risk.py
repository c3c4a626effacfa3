"""The risk of death from a class of poison or radiation."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Annotated, Any, NamedTuple

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.commands.hazards import class_odds, exposure_odds
from scrounge.games.mutant_future.figures.fields import Constitution, Level
from scrounge.games.mutant_future.figures.figures import Figures, hides_wounds
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules import hazards
from scrounge.games.mutant_future.rules.hazards import Exposure, Hazard
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.views import Block, Chart, Table, Text, chance_bar, percent
from scrounge.kit.world import World
from scrounge.names import counted

_FATES = {
    "none": "unharmed",
    "damage": "hurt",
    "slowed": "slowed",
    "sleep": "asleep",
    "paralysis": "paralyzed",
    "con-loss": "loses CON",
    "death": "dead",
}


class Subject(NamedTuple):
    """Someone at risk: the odds of what each class does to them, each result with whether it kills."""

    name: str
    hp: int
    exposed: Callable[[int], Odds[tuple[Exposure, bool]]]

    def death(self, hazard_class: int) -> Fraction:
        return self.exposed(hazard_class).chance(lambda each: each[1])


class _Risk(Question, frozen=True, kw_only=True):
    verb = "risk"
    title = "Risk of poison or radiation"
    page = "odds"
    open_to = "players"

    hazard: Annotated[Hazard, Ask("Which", arg=True)]
    class_: Annotated[int | None, Ask("Every class, if left out", arg=True, low=1, high=20)] = None
    bonus: Annotated[int, Ask("Added to the save", low=-100, high=100)] = 0

    def _forecast(self, world: World, subject: Subject) -> tuple[list[Block], dict[str, object]]:
        classes = range(1, len(hazards.hazard_classes(self.hazard)) + 1)
        if self.class_ is None:
            return self._every_class(world, subject, classes)
        if self.class_ not in classes:
            raise Refusal(f"{self.hazard.capitalize()} has classes 1 to {classes[-1]}.", field="class_")
        results = subject.exposed(self.class_)
        odds = results.map(lambda each: each[0])
        death, saved = results.chance(lambda each: each[1]), odds.chance(lambda exposure: exposure.saved)
        damage = odds.map(lambda exposure: exposure.amount if exposure.effect == "damage" else 0).mean()
        fates = dict(results.map(lambda each: _FATES["death" if each[1] else each[0].effect]).items())
        told = (
            f"Class {self.class_} {self.hazard} {_kills(subject, death)}. The save is made {percent(saved)} of the time"
        )
        told += f", and the damage averages {float(damage):.1f}." if damage else "."
        bars = [chance_bar(fate, fates[fate]) for fate in _FATES.values() if fate in fates]
        blocks: list[Block] = [Text(told, rule=self.hazard), Chart(f"What becomes of {subject.name}", bars)]
        return blocks, {"death": death, "saved": saved, "mean_damage": damage, "fates": fates}

    def _every_class(self, world: World, subject: Subject, classes: range) -> tuple[list[Block], dict[str, object]]:
        deaths = {number: subject.death(number) for number in classes}
        rolled = class_odds(world, self.hazard)
        death = rolled.map(deaths.__getitem__).mean()
        told = f"{self.hazard.capitalize()} of a rolled class {_kills(subject, death)}."
        bars = [chance_bar(f"class {number}", chance) for number, chance in deaths.items()]
        blocks: list[Block] = [Text(told, rule=self.hazard), Chart(f"Risk of death for {subject.name}", bars)]
        return blocks, {"death": death, "by_class": deaths}


def _kills(subject: Subject, death: Fraction) -> str:
    whom = f"{subject.name}, at {counted(subject.hp, 'hit point')}"
    return f"kills {whom}, {percent(death)} of the time" if death else f"cannot kill {whom}"


def _side_by_side(risks: Mapping[str, Mapping[str, Any]]) -> Table:
    """In place of a chart for each of the party. Classes that can kill nobody are left out."""
    deaths = [risk["by_class"] for risk in risks.values()]
    deadly = [number for number in deaths[0] if any(each[number] for each in deaths)]
    rows = [[str(number), *(percent(each[number]) for each in deaths)] for number in deadly]
    return Table("Risk of death", ["Class", *risks], rows, "No other class can kill any of them.")


class Risk(_Risk, frozen=True, kw_only=True):
    """The chance that poison or radiation kills each of the party, as they stand now."""

    who: Annotated[
        tuple[str, ...], Ask("Someone living. All of the party, if left out", pick=Character, where=active)
    ] = ()

    def answer(self, world: World) -> Answer:
        blocks, facts = [], {}
        for subject in self._subjects(world):
            more, facts[subject.name] = self._forecast(world, subject)
            blocks += more
        if self.class_ is None and len(facts) > 1:
            blocks = [*(block for block in blocks if isinstance(block, Text)), _side_by_side(facts)]
        return Answer(blocks=blocks or [Text("Nobody has joined the party yet.")], facts={"risks": facts})

    def _subjects(self, world: World) -> Iterator[Subject]:
        for character in [world.get(Character, who) for who in self.who] or world.party(Character):
            if character.side != "party" and not world.seat.is_gm:
                raise Refusal(f"You do not know enough about {character.name} to say.", field="who")
            # One who feels no pain takes themselves to be whole.
            hp = Figures(world, character).max_hp if hides_wounds(world, character) else character.hp
            seen = world.supposing(structs.replace(character, hp=hp))
            yield Subject(character.name, hp, partial(exposure_odds, seen, character.id, self.hazard, self.bonus))


class BareRisk(_Risk, frozen=True, kw_only=True):
    """The chance that poison or radiation kills someone of this level and these hit points."""

    bare_rule = True

    level: Level
    hp: Annotated[int, Ask("Hit points", label="Hit points", low=1)]
    con: Constitution = 10

    def answer(self, world: World) -> Answer:
        needs = hazards.save_needs(self.hazard, self.level)
        bonus = hazards.constitution_bonus(self.hazard, self.con) + self.bonus
        subject = Subject(
            f"a level {self.level} character",
            self.hp,
            lambda number: odds_of(hazards.roll_exposure, self.hazard, number, needs, bonus).map(
                lambda exposure: (exposure, hazards.is_fatal(exposure, self.hp, self.con))
            ),
        )
        blocks, facts = self._forecast(world, subject)
        return Answer(blocks=blocks, facts=facts)
