"""An attack's chance to hit, wound, Stun or kill, from the joint odds of its STUN and BODY."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec import structs

from scrounge.dice.source import Args, Dice, QuickDice
from scrounge.errors import Refusal, TooMuchWork
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.fighter import Fighter
from scrounge.games.hero.combat.health import conscious, dead, hurt
from scrounge.games.hero.combat.move import plan
from scrounge.games.hero.combat.stance import Stance
from scrounge.games.hero.combat.wounds import MISS, Harm, attack, staggers
from scrounge.games.phoenix.combat.arms import fighter_of
from scrounge.games.phoenix.combat.attacks import provided, readiness
from scrounge.games.phoenix.combat.declaring import Declaration
from scrounge.games.phoenix.combat.injuries import awake, secret
from scrounge.games.phoenix.combat.records import combatant
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.records import Character
from scrounge.kit.charts import totals_chart
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.views import Block, Chart, Text, chance_bar, percent
from scrounge.kit.world import World

T = TypeVar("T")

SAMPLES = 10_000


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
        declared = self.declared(world)
        move, target = declared.move, declared.targets[0]
        if move.attack.effect != "damage" or move.maneuver.does != "damage":
            raise Refusal("That attack does no damage. Its chance to hit comes from attack, with --odds.")
        guessing = secret(target) and not world.seat.is_gm
        target, fighter = self._supposed(world, target) if guessing else (target, fighter_of(world, target))
        planned = plan(declared.fighter(world), move, fighter)
        works = readiness(world, declared.attacker, declared.weapon)
        blow, health, frame = (planned.shot, planned.force, planned.guard), target.health, target.frame
        harm: Odds[Harm] = provided(works, self._odds(attack, *blow), MISS)
        after = harm.map(lambda each: hurt(health, each.stun, each.body))
        chances = {
            "hit": harm.chance(lambda each: each.hit),
            "hurt": harm.chance(lambda each: each.stun or each.body),
            "wound": harm.chance(lambda each: each.body),
            "stun": works * self._odds(staggers, *blow, frame).chance(),
            "drop": after.chance(lambda left: not conscious(left, frame)),
            "dying": after.chance(lambda left: left.body <= 0),
            "kill": after.chance(lambda left: dead(left, frame)),
        }
        stun, body = harm.map(lambda each: each.stun), harm.map(lambda each: each.body)
        odds = {name: percent(chance) for name, chance in chances.items()}
        blocks: list[Block] = [
            Text(
                f"{declared.attacker.name}, with {move.attack.name}, hits {target.name} {odds['hit']} of the time, "
                f"wounds {odds['wound']}, Stuns {odds['stun']} and kills {odds['kill']}. On average it does "
                f"{float(stun.mean()):.1f} STUN and {float(body.mean()):.1f} BODY."
            ),
            Text(
                f"{planned.ocv}, against {planned.dcv}, needs {planned.shot.needs}-. {planned.force.damage}.", "quiet"
            ),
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

    def _supposed(self, world: World, target: Character) -> tuple[Character, Fighter]:
        """An ordinary person, in the state that the target can be seen to be in."""
        guess = Foe(name=target.name, dcv=self.dcv, pd=self.defense, ed=self.defense)
        guess = structs.replace(guess, resistant_pd=self.resistant, resistant_ed=self.resistant)
        stance = combatant(world, target.id).stance
        seen = Stance(
            stunned=stance.stunned, prone=stance.prone, surprised=stance.surprised, grabbed_by=stance.grabbed_by
        )
        return Character(name=target.name, foe=guess), Fighter(guess.profile(), seen.modifiers(awake(target)))

    def _odds(self, rule: "Callable[[*Args, Dice], T]", *args: *Args) -> Odds[T]:
        if self.sample:
            dice = QuickDice(0)
            return Odds(Counter(rule(*args, dice) for _ in range(SAMPLES)))
        try:
            return odds_of(rule, *args)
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
