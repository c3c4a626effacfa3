"""An attack's chance to hit, wound, Stun or kill, from the joint odds of its STUN and BODY."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, NamedTuple, TypeVar

from msgspec import structs

from scrounge.dice.source import Dice, QuickDice
from scrounge.errors import Refusal, TooMuchWork
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.health import conscious, dead, hurt, stuns
from scrounge.games.hero.combat.wounds import Force
from scrounge.games.phoenix.combat.commands.declaring import Declaration
from scrounge.games.phoenix.combat.model.deeds import Harm, Strike
from scrounge.games.phoenix.combat.model.events import Wounded, only
from scrounge.games.phoenix.combat.model.fighter import Involved
from scrounge.games.phoenix.combat.narration.narrate import secret_from
from scrounge.games.phoenix.combat.resolver.aiming import planned
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tracker.fighters import involving
from scrounge.games.phoenix.combat.tracker.odds import cases, hits, outcome, readiness, supposed
from scrounge.games.phoenix.records import Character
from scrounge.kit.charts import totals_chart
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.views import Block, Chart, Text, chance_bar, percent
from scrounge.kit.world import World

T = TypeVar("T")
SAMPLES = 10_000
_Score = Callable[[Wounded], tuple[int, int]]


class _Taken(NamedTuple):
    hit: int
    stun: int
    body: int


class AttackOdds(Declaration, Question, frozen=True, kw_only=True):
    """The chance that an attack hits, wounds, Stuns or kills. A player supposes a foe's figures."""

    verb = "attack-odds"
    title = "What would this attack do?"
    page = "odds"
    open_to = "players"

    dcv: Annotated[int, Ask("A player's guess at a foe's DCV", label="Supposed DCV", low=0, high=50)] = 3
    defense: Annotated[int, Ask("At its PD or ED that is not resistant", label="Supposed defense", low=0, high=100)] = 2
    resistant: Annotated[int, Ask("At its armor", label="Supposed armor", low=0, high=100)] = 0
    sample: Annotated[bool, Ask("Estimate what is too much work to get exactly")] = False

    def answer(self, world: World) -> Answer:
        strike = self.declared(world)
        if not (first := next(iter((*self.target, *strike.targets)), None)):
            raise Refusal("Nobody in sight would be caught there.", field="at")
        strike = structs.replace(strike, targets=(first,), at=None)
        move, attacker, target = strike.move, world.get(Character, self.who), world.get(Character, first)
        if move.maneuver.does in ("suppress", "cover"):
            raise Refusal("That attack does nothing at once. Its chance to hit comes from attack, with --odds.")
        guessing = secret_from(world, target)
        involved = involving(world, [attacker, target])
        if guessing:
            stance = involved.fighters[target.id].stance
            involved.fighters[target.id] = supposed(target, stance, self.dcv, self.defense, self.resistant)
        if not world.seat.is_gm:
            involved = structs.replace(involved, walls=())
        if not move.attack.hurts or move.maneuver.does != "damage":
            return self._effects(world, strike, involved, guessing)
        aimed = planned(Exchange(involved, QuickDice()), attacker.id, move, target.id)
        works, possible = readiness(world, attacker.id, strike.weapon), list(cases(world, strike, involved))
        health, frame = involved.fighters[target.id].health, involved.fighters[target.id].figures.frame
        harm = self._odds(possible, strike, aimed.force, lambda each: each.wound).map(lambda each: _Taken(*each))
        stunning = self._odds(possible, strike, aimed.force, lambda each: (stuns(each.stun, frame), 0))
        after = harm.map(lambda each: hurt(health, each.stun, each.body))
        chances = {
            "hit": harm.chance(lambda each: each.hit),
            "hurt": harm.chance(lambda each: each.stun or each.body),
            "wound": harm.chance(lambda each: each.body),
            "stun": stunning.chance(lambda each: each[1]),
            "drop": after.chance(lambda left: not conscious(left, frame)),
            "dying": after.chance(lambda left: left.body <= 0),
            "kill": after.chance(lambda left: dead(left, frame)),
        }
        stun, body = harm.map(lambda each: each.stun), harm.map(lambda each: each.body)
        odds = {name: percent(chance) for name, chance in chances.items()}
        blocks: list[Block] = [
            Text(
                f"{attacker.name}, with {move.attack.name}, hits {target.name} {odds['hit']} of the time, "
                f"wounds {odds['wound']}, Stuns {odds['stun']} and kills {odds['kill']}. On average it does "
                f"{float(stun.mean()):.1f} STUN and {float(body.mean()):.1f} BODY."
            ),
            Text(f"{aimed.ocv}, against {aimed.dcv}, needs {aimed.needs}-. {aimed.force.damage}.", "quiet"),
        ]
        notes = {
            f"It works {percent(works)} of the time, which is counted in.": works < 1,
            "These are the odds of the first of its attacks.": move.attacks > 1,
            f"This supposes an unhurt person of DCV {self.dcv}, with {self.defense} defense and {self.resistant} "
            "armor. The truth is the GM's.": guessing,
            f"Estimated from {SAMPLES:,} attacks.": self.sample,
        }
        blocks += [Text(note, "quiet") for note, holds in notes.items() if holds]
        blocks.append(Chart("Chance to", [chance_bar(_OUTCOMES[name], chances[name]) for name in chances]))
        for title, amounts in (("STUN taken", stun), ("BODY taken", body)):
            blocks.append(totals_chart({amount: float(chance) for amount, chance in amounts.items()}, title))
        means = {"mean_stun": stun.mean(), "mean_body": body.mean()}
        return Answer(blocks=blocks, facts={**chances, **means, "exact": not self.sample})

    def _effects(self, world: World, strike: Strike, involved: Involved, guessing: bool) -> Answer:
        """Of an attack that does something other than damage."""
        move = strike.move._replace(attacks=1, maneuver=structs.replace(strike.move.maneuver, delayed=False))
        strike = structs.replace(strike, targets=strike.targets[:1], move=move)
        possible, dice = list(cases(world, strike, involved)), QuickDice(0)
        if self.sample:
            odds = Odds(Counter(outcome(dice.pick(possible), strike, dice) for _ in range(SAMPLES)))
        else:
            odds = _exactly(lambda: Odds.mix(odds_of(outcome, case, strike) for case in possible))
        likeliest = sorted(odds.items(), key=lambda each: -each[1])
        name = world.get(Character, strike.targets[0]).name
        blocks: list[Block] = [Chart(f"{move.attack.name} on {name}", [chance_bar(*each) for each in likeliest])]
        blocks += [
            Text(f"This supposes an ordinary person of DCV {self.dcv}. The truth is the GM's.", "quiet")
        ] * guessing
        return Answer(blocks=blocks, facts={"outcomes": dict(likeliest), "exact": not self.sample})

    def _odds(self, possible: list[Involved], strike: Strike, force: Force, score: _Score) -> Odds[tuple[int, ...]]:
        """Whether it hits, and the sum of what its wounds score. Only a pool makes one hit depend on another."""

        def wounds(count: int, dice: Dice) -> tuple[int, ...]:
            _, happened = resolve(possible[0], Harm(strike.who, strike.targets[:1], force=force, hits=count), dice)
            return tuple(map(sum, zip(*map(score, only(Wounded, happened)), strict=True)))

        def landed(case: int, dice: Dice) -> int:
            return hits(possible[case], strike, dice)

        def attack(dice: Dice) -> tuple[int, ...]:
            if not (count := dice.step(landed, dice.pick(range(len(possible))))):
                return 0, 0, 0
            return 1, *(dice.step(wounds, count) if pooled else dice.summed(wounds, count, 1))

        pooled = bool(possible[0].walls) or any(
            each.pool for each in possible[0].fighters[strike.targets[0]].figures.effects
        )
        if self.sample:
            dice = QuickDice(0)
            return Odds(Counter(attack(dice) for _ in range(SAMPLES)))
        return _exactly(lambda: odds_of(attack))


def _exactly(work: Callable[[], Odds[T]]) -> Odds[T]:
    try:
        return work()
    except TooMuchWork:
        raise TooMuchWork("The exact odds would take too long. Ask again with --sample.", field="sample") from None


_OUTCOMES = {
    "hit": "hit",
    "hurt": "do any harm",
    "wound": "wound, for BODY",
    "stun": "Stun",
    "drop": "knock out or kill",
    "dying": "leave dying or dead",
    "kill": "kill outright",
}
