"""Travellers, by their Running and their rolls of Navigation, Survival and Perception."""

from fractions import Fraction
from functools import cache

from scrounge.dice.hero_roll import succeeds
from scrounge.forecast.odds import odds_of
from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.camp.machines import WALK
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.figures import burden_of, kg_carried, senses_in
from scrounge.games.phoenix.gear.telling import Target, against
from scrounge.games.phoenix.gear.training import aided, best_tool, skill_named, skill_of, with_effects
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.habitat import habitat
from scrounge.games.phoenix.rules.repair import levels_of_effect
from scrounge.games.phoenix.rules.vocabulary import changes
from scrounge.games.wasteland.journeys import part as journeys
from scrounge.games.wasteland.journeys.convoy import keeps_off_weather
from scrounge.games.wasteland.journeys.game import TRYING, Attempt, JourneyRules, Task, Trial, Walker
from scrounge.games.wasteland.region.places import KM_ACROSS, the_region
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_USUAL_RUNNING, _USUAL_SWIMMING = 12, 4
_STEP = 2
_ROUTINE: dict[Task, tuple[int, str]] = {
    "guide": (4, "for a routine task"),
    "forage": (-1, "on the move"),
    "hunt": (1, "for a whole day"),
    "water": (-2, "for dry country"),
    "spot": (-2, "in passing"),
}


def by_road(metres_a_phase: int) -> float:
    """Nobody keeps up more than twice a walk all day."""
    return WALK * min(metres_a_phase, 2 * _USUAL_RUNNING) / _USUAL_RUNNING


def _skill(world: World, who: Character, trial: Trial) -> Target:
    """The best of the skill for this country, the same for another, and their wits."""
    if trial.task == "spot":
        return skill_named(world, who, "Perception")
    if trial.task == "guide":
        id, category = "navigation", "marine" if trial.land == "water" else "land"
    else:
        id, category = "survival", habitat(trial.land, the_region(world).latitude)
    wits = Target("INT", who.profile.characteristics.roll("INT"), skill=id).plus(-3, "untrained")
    elsewhere = skill_of(who, id).plus(-2, "for strange country")
    return max((skill_of(who, id, category), elsewhere, wits), key=lambda each: each.number)


def _target(world: World, who: Character, trial: Trial) -> Target:
    """A glance at a compass or through binoculars does not wear them."""
    target = _skill(world, who, trial).plus(*_ROUTINE[trial.task])
    for steps, why in trial.steps:
        target = target.plus(_STEP * steps, f"for {why}")
    return with_effects(world, who, aided(target, best_tool(world, who, target)))


@cache
def _chance_at(target: int) -> Fraction:
    return odds_of(succeeds, target).chance()


class Travellers:
    def walker(self, world: World, who: Character) -> Walker:
        if not who.awake:
            return Walker(0, "knocked out")
        fighter = fighter_of(world, who, at_rest=True)
        running, gifts = fighter.running, fighter.figures.gifts
        why = f"Running {running}m" + f" under {kg_carried(world, who):.0f} kg" * bool(burden_of(world, who).metres)
        flying = by_road(gifts["flight"] or running) if "flight" in gifts else 0
        swims = fighter.profile.characteristics.Swimming > _USUAL_SWIMMING
        return Walker(
            by_road(running),
            why * (running < _USUAL_RUNNING),
            flying,
            swims,
            night_eyes=senses_in(world, who).sees_in_the_dark,
        )

    def chance(self, world: World, who: Character, trial: Trial) -> Fraction:
        return _chance_at(_target(world, who, trial).number)

    def attempt(self, scene: Scene, who: Character, trial: Trial, *, secret: bool) -> Attempt:
        target = _target(scene, who, trial)
        dice = (scene.secret_dice if secret else scene.dice).named(TRYING[trial.task], by=who.id)
        levels, (roll,) = dice.watch(levels_of_effect, target.number)
        each = scene.number("forage_days") * (2 if trial.task == "hunt" else 1)
        return Attempt(levels * each, f"{who.name} tries {TRYING[trial.task]}: {against(roll, target)}")

    def vigour(self, who: Character) -> int:
        return who.health.body

    def never_sleeps(self, who: Character) -> bool:
        return who.frame.automaton or "never sleeps" in who.profile.life_support

    def is_tent(self, item: Item) -> bool:
        return not item.unfit and keeps_off_weather(item.gear.effects)


PART = JourneyRules(
    includes=(journeys.PART,),
    shelves=journeys.shelves(CONTENT / "journeys"),
    rulebook=(CONTENT / "journeys-rulebook.toml",),
    travellers=Travellers(),
    hex_length=KM_ACROSS,
    walk=WALK,
    weariness=changes(OCV=-1, rolls=-1),
)
