"""An attack's exact chance to hit and to kill. A player learns only what their own figures imply."""

from collections.abc import Callable, Sequence

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds
from scrounge.games.mutant_future.combat.commands.declaring import Declaration
from scrounge.games.mutant_future.combat.model.weapons import Weapon
from scrounge.games.mutant_future.combat.resolver.hitting import Mark
from scrounge.games.mutant_future.combat.tracker.measuring import square_of
from scrounge.games.mutant_future.combat.tracker.odds import (
    Outcome,
    chance_supposing,
    knows_figures,
    marks_on,
    outcomes,
)
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.foes.foe import mean
from scrounge.games.mutant_future.records import Character
from scrounge.kit.commands import Answer, Question
from scrounge.kit.views import Bar, Chart, Text, chance_bar, percent
from scrounge.kit.world import World
from scrounge.names import listed

_MOST_BARS = 20


class AttackOdds(Declaration, Question, frozen=True, kw_only=True):
    """An attack's chance to hit and to kill. Against a foe, a player gets the chance for each Armor Class."""

    verb = "attack-odds"
    title = "Odds of an attack"
    page = "odds"
    open_to = "players"

    def answer(self, world: World) -> Answer:
        attacker, (target, strikes) = world.get(Character, self.who), self.at_the_first(world)
        if square_of(world, self.who) and all(each.trouble for each in strikes):
            raise Refusal(strikes[0].objection)
        volley = [each.weapon for each in strikes]
        opening = f"{attacker.name}, with {listed(dict.fromkeys(weapon.name for weapon in volley))},"
        if not knows_figures(world, target):
            doer = Figures(world, attacker)
            return _against_unknown(opening, volley, doer, marks_on(world, doer, target))
        odds = outcomes(world, self.who, strikes, target)
        hit, kill = odds.chance(lambda each: each.hit), odds.chance(lambda each: each.killed)
        average = odds.map(lambda each: each.damage).mean()
        told = (
            f"{opening} hits {target.name} {percent(hit)} of the time and kills {percent(kill)} of the time, "
            f"taking {float(average):.1f} of {target.hp} hit points on average."
        )
        facts = {"hit": str(hit), "kill": str(kill), "mean_damage": str(average)}
        return Answer(blocks=[Text(told), Chart("What comes of it", _bars(odds))], facts=facts)


def _bars(odds: Odds[Outcome]) -> list[Bar]:
    width = max(each.damage for each in odds.weights) // _MOST_BARS + 1

    def label(outcome: Outcome) -> tuple[int, str]:
        if width == 1 or outcome.killed or not outcome.hit:
            return outcome.hit + outcome.damage, str(outcome)
        low = outcome.damage - outcome.damage % width
        return 1 + low, f"{low}-{low + width - 1} damage"

    return [chance_bar(text, chance) for (_, text), chance in odds.map(label).items()]


def _against_unknown(opening: str, volley: Sequence[Weapon], doer: Numbers, mark: Callable[[Weapon], Mark]) -> Answer:
    figure, values = ("WIL", range(3, 22, 2)) if volley[0].effect.attack == "mental" else ("AC", range(9, -1, -1))
    chances = {f"{figure} {value}": chance_supposing(doer, volley, mark, value) for value in values}
    does = f" A hit does about {max(1, mean(volley[0].damage)):.1f}." if volley[0].damage else ""
    return Answer(
        blocks=[
            Text(f"{opening} has a chance that depends on the foe's {figure}, which you do not know.{does}"),
            Chart("Chance to hit", [chance_bar(label, chance) for label, chance in chances.items()]),
        ],
        facts={"hit": {label: str(chance) for label, chance in chances.items()}},
    )
