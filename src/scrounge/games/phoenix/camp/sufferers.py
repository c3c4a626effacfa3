"""What lasting harm does in Hero's figures, who is spared it, and how it is treated (P90 to P93)."""

from collections.abc import Sequence
from fractions import Fraction

from scrounge.dice.hero_roll import succeeds
from scrounge.forecast.odds import odds_of
from scrounge.games.phoenix.combat.model.deeds import Apply
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.play.skills import roll_skill, skill_target
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import changes, shares
from scrounge.games.wasteland.camp_rules import Rations
from scrounge.games.wasteland.effects.ailments import HAZARDS
from scrounge.games.wasteland.effects.effect import Change, Effect, Expose
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.harm.stages import AILMENTS, Ailment
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_PENALTIES = {
    1: changes(rolls=-1),
    2: changes(rolls=-2, OCV=-1, DCV=-1) + shares(END="half"),
    3: changes(rolls=-3, OCV=-2, DCV=-2, STR=-5) + shares(END="half", Running="half"),
}
_MEALS = {"never eats": 0, "eats yearly": 0, "eats weekly": 1 / 8}
_MEDICINE = "Paramedics"


def penalties(ailment: Ailment, severity: int) -> tuple[Change, ...]:
    """Cold and heat take REC as well."""
    return _PENALTIES[severity] + (shares(REC="half") if ailment.kind == "weather" else ())


def bear(scene: Scene, who: Character, effects: Sequence[InForce]) -> None:
    scene.change(who, effects=tuple(effects))


def can_sicken(who: Character) -> bool:
    return not who.frame.automaton


def spared(world: World, who: Character) -> set[str]:
    if not can_sicken(who):
        return set(HAZARDS)
    immune = fighter_of(world, who).figures.immune
    return {hazard for hazard, ailment in AILMENTS.items() if immune & {hazard, ailment.status}}


def hardiness(world: World, who: Character) -> int:
    return 0


def appetite(world: World, who: Character) -> Rations:
    days = min(_MEALS.get(each, 1) for each in ("", *who.profile.life_support))
    return Rations(days, days)


def points(hazard: str, strength: int) -> float:
    return strength * (2 if hazard == "radiation" else 1)


def expose(scene: Scene, who: Character, hazard: str, strength: int) -> None:
    effect = Effect(does=(Expose(hazard=hazard, strength=strength),), when="used", on="target")
    play(scene, Apply(targets=(who.id,), trait=Trait(name=hazard, effects=(effect,))), leads=False)


def start_day(scene: Scene, who: Character) -> None:
    """No exposure is counted by the day."""


def treat(scene: Scene, medic: Character) -> bool:
    if not medic.awake:
        scene.protest(f"{medic.name} is knocked out.")
    return roll_skill(scene, medic, _MEDICINE) is not None


def chance_to_treat(world: World, medic: Character) -> Fraction:
    return odds_of(succeeds, skill_target(world, medic, _MEDICINE, (), None).number).chance()
