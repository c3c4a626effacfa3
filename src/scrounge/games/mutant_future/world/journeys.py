"""Travellers, by this game's movement rates and its chances in 6."""

from fractions import Fraction

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.figures.figures import Figures, figures_of
from scrounge.games.mutant_future.figures.sums import Sum, starting_at
from scrounge.games.mutant_future.figures.telling import thrown
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.bodies import roll_in_6
from scrounge.games.mutant_future.rules.movement import movement_for
from scrounge.games.mutant_future.rules.statuses import changes
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.games.wasteland.journeys import part as journeys
from scrounge.games.wasteland.journeys.convoy import keeps_off_weather
from scrounge.games.wasteland.journeys.game import TRYING, Attempt, JourneyRules, Task, Trial, Walker
from scrounge.games.wasteland.region.places import MILES_ACROSS
from scrounge.games.wasteland.vehicles.trip import EFFORT, WORKING_HOURS
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_LOST = (5, 15, 32, 50, 65, 80)
"""Percent, from a step better than the plains down."""
_IN_SIX: dict[Task, int] = {"forage": 1, "hunt": 2, "water": 1, "spot": 2}
_UNLOADED = movement_for(0).turn


def by_road(feet_a_turn: int) -> float:
    """In miles an hour. A fifth of the feet is the miles of a day over open ground."""
    return feet_a_turn / 5 / WORKING_HOURS * EFFORT["open"]


def chance_to_stray(steps: int) -> int:
    return _LOST[max(0, min(1 - steps, len(_LOST) - 1))]


def keeps_to_the_way(percent: int, dice: Dice) -> bool:
    return dice.die(100) > percent


class Travellers:
    def walker(self, world: World, who: Character) -> Walker:
        figures = figures_of(world, who)
        if still := cured(who.effects, "turning"):
            # It ends as they set out.
            figures = Figures(world, structs.replace(who, effects=tuple(it for it in who.effects if it not in still)))
        if who.helpless or not who.hp:
            return Walker(0, "helpless")
        feet, changed = figures.movement.turn, figures.figure("movement")
        causes = [name for name, by in changed.added if by < 0] + [name for name, by in changed.times if by < 1]
        causes += [f"{figures.load:g} lb"] * (movement_for(figures.load).turn < _UNLOADED and feet < _UNLOADED)
        gills = figures.has("water_breathing")
        return Walker(
            by_road(feet),
            ", ".join(causes),
            by_road(figures.flying),
            gills or figures.has("swimming"),
            gills,
            figures.pierces("dim"),
        )

    def _help(self, world: World, who: Character, trial: Trial) -> Sum:
        """The land's steps, and what their senses and their gear add to the feat that fits."""
        figure = {"guide": "navigating", "spot": "searching"}.get(trial.task, "tracking")
        start = starting_at("anyone", _IN_SIX[trial.task]) if trial.task in _IN_SIX else Sum()
        steps = start.plus_each((why, steps) for steps, why in trial.steps)
        return steps.plus_each(figures_of(world, who).figure(figure).added)

    def _needs(self, world: World, who: Character, trial: Trial) -> int:
        """The percent to get lost, or the chance in 6."""
        total = self._help(world, who, trial).total
        if trial.task != "guide":
            return max(1, min(total, 5))
        return 0 if figures_of(world, who).has("direction") else chance_to_stray(total)

    def chance(self, world: World, who: Character, trial: Trial) -> Fraction:
        needs = self._needs(world, who, trial)
        return 1 - Fraction(needs, 100) if trial.task == "guide" else Fraction(needs, 6)

    def attempt(self, scene: Scene, who: Character, trial: Trial, *, secret: bool) -> Attempt:
        needs, steps = self._needs(scene, who, trial), self._help(scene, who, trial)
        dice = (scene.secret_dice if secret else scene.dice).named(TRYING[trial.task], by=who.id)
        opening = f"{who.name} tries {TRYING[trial.task]}"
        if trial.task == "guide":
            if not needs:
                return Attempt(1, f"{who.name} is never lost.")
            kept, (roll,) = dice.watch(keeps_to_the_way, needs)
            why = f" ({steps.itemized()})" * bool(steps.parts)
            return Attempt(kept, f"{opening}, {thrown(roll)}, where {needs} or less is lost{why}.")
        found, (roll,) = dice.watch(roll_in_6, needs)
        why = f" ({steps.explained()})" * (len(steps.parts) > 1)
        told = f"{opening}, {thrown(roll)}, needing {needs} or less{why}. {'Success' if found else 'Nothing'}."
        feeds = found and trial.task in ("forage", "hunt")
        return Attempt(dice.named("for how many it feeds").die(6) if feeds else found, told)

    def vigour(self, who: Character) -> int:
        return who.hp

    def never_sleeps(self, who: Character) -> bool:
        return who.machine

    def is_tent(self, item: Item) -> bool:
        return item.usable and keeps_off_weather(item.gear.effects)


PART = JourneyRules(
    includes=(journeys.PART,),
    shelves=journeys.shelves(CONTENT / "journeys"),
    rulebook=(CONTENT / "rules" / "journeys.toml",),
    travellers=Travellers(),
    hex_length=MILES_ACROSS,
    walk=by_road(_UNLOADED),
    weariness=changes(to_hit=-1, damage=-1),
)
