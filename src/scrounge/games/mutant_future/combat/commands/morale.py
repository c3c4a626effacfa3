"""Morale: a side checks at its first death and when half are down, and those who fail flee."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.model.sequence import MOST_PASSES, Nerve, breaking, steadiness
from scrounge.games.mutant_future.combat.model.state import Fight, entrant_of, sides, standing, the_fight
from scrounge.games.mutant_future.combat.tracker.order import take_out
from scrounge.games.mutant_future.figures.figures import Figures, morale_modifier
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import modified
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.combat.events import Fled, Seen
from scrounge.games.wasteland.combat.fight import FOES, change_entrants
from scrounge.games.wasteland.maps.spacing import is_mapped
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Left
from scrounge.kit.forms import Ask
from scrounge.kit.records import Owed
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, match, together


def breakable(world: World, side: str) -> dict[int, list[Character]]:
    """Those of a side who might flee, by their morale."""
    scores: dict[int, list[Character]] = {}
    for character in (
        character for entrant, character in standing(world) if entrant.side == side and not entrant.routed
    ):
        if (score := steadiness(Figures(world, character), morale_modifier(world, character).total)) is not None:
            scores.setdefault(score, []).append(character)
    return scores


def call_for_morale(scene: Scene, left: Left) -> None:
    """The check is left for the Mutant Lord, who may make it or not."""
    if left.how != "dead" or not (entrant := entrant_of(scene, left.character.id)):
        return
    fight, side = the_fight(scene), entrant.side
    size, nerve = sum(each.gone != "left" for each in fight.side(side)), fight.nerves.get(side, Nerve())
    if not breakable(scene, side):
        _withdraw_checks(scene, side)
    elif (due := nerve.after_a_death(size - sum(each.side == side for each, _ in standing(scene)), size)) != nerve:
        scene.change(fight, nerves={**fight.nerves, side: due})
        why = "half are down" if due.called > 1 else "their first death"
        scene.owe(None, f"{side} check morale: {why}", CheckMorale(side=side), about=fight)
        scene.whisper(f"{side} are due to check morale: {why}.", rule="M9")


def drop_needless_check(scene: Scene, event: Seen) -> None:
    """The last who could have broken may be gone, or past caring."""
    entrant = fight.entrant(event.who) if (fight := scene.one(Fight)) else None
    if entrant and scene.all(Owed) and not breakable(scene, entrant.side):
        _withdraw_checks(scene, entrant.side)


def _withdraw_checks(scene: Scene, side: str) -> None:
    for owed in scene.all(Owed):
        if owed.options[0].verb == CheckMorale.verb and owed.options[0].args["side"] == side:
            scene.remove(owed)


def _sides(world: World) -> list[str]:
    return sides(world) if world.one(Fight) else []


class Rout(NamedTuple):
    fled: tuple[str, ...]

    def __str__(self) -> str:
        return f"fleeing: {listed(self.fled)}" if self.fled else "they hold"


class CheckMorale(Action, frozen=True, kw_only=True):
    """Check a side's morale with one 2d6. Each fighter whose score it beats flees."""

    verb = "morale"
    title = "Check morale"
    page = "fight"
    passed = "The fight has moved on since you looked, so no morale was checked."

    side: Annotated[str, Ask("A side in the fight", arg=True, suggest=_sides)] = FOES
    modifier: Annotated[int, Ask("Added to the roll, so high is bad", low=-12, high=12)] = 0

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        fight = world.one(Fight)
        return (fight.id, fight.nerves, [each.id for each, _ in standing(world)]) if fight else ()

    def apply(self, scene: Scene) -> Facts:
        side = match(self.side, sides(scene), "side")
        fight, scores = the_fight(scene), breakable(scene, side)
        if not scores:
            raise Refusal(f"{side} have nobody whose morale can break.")
        nerve = fight.nerves.get(side, Nerve())
        if nerve.passed >= MOST_PASSES:
            scene.protest(f"{side} have passed two morale checks, and fight to the end.")
        broken, (thrown,) = scene.dice.watch(breaking, tuple(scores), self.modifier)
        fled = [character for score in sorted(broken) for character in scores[score]]
        roll = modified(thrown, Sum().plus(scene.giver, self.modifier))
        outcome = f"Fleeing: {together(each.name for each in fled)}." if fled else "They hold."
        told = f"{side} check morale: {roll}, against {listed(map(str, sorted(scores)))}. {outcome}"
        scene.say(outcome if fled else "", gm=told, rule="M9")
        scene.headline(outcome[:-1] * bool(fled), gm=outcome[:-1] if fled else f"{side} hold")
        # On a map they must get away first, in their own turns (M93).
        gone = [each.id for each in fled if not is_mapped(scene, each.id)]
        change_entrants(scene, *(each.id for each in fled if each.id not in gone), routed=True)
        scene.report(map(Fled, gone))
        scene.change(fight, nerves={**fight.nerves, side: Nerve(nerve.called, nerve.passed + (not fled))})
        take_out(scene, gone, "fled")
        if not breakable(scene, side) or nerve.passed + (not fled) >= MOST_PASSES:
            _withdraw_checks(scene, side)
        return Rout(tuple(each.name for each in fled))._asdict()

    def odds(self, world: World) -> Odds[Rout] | None:
        if not world.seat.is_gm or not (scores := breakable(world, match(self.side, sides(world), "side"))):
            return None
        broken = odds_of(breaking, tuple(scores), self.modifier)
        return broken.map(lambda low: Rout(tuple(each.name for score in sorted(low) for each in scores[score])))

    def chance(self, world: World) -> Fraction | None:
        odds = self.odds(world)
        return odds.chance(lambda rout: not rout.fled) if odds else None
