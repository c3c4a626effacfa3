"""What lasting harm does in this game's figures, who is spared it, and how it is treated (M70 to M73)."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.forecast.odds import odds_of
from scrounge.games.mutant_future.combat.tracker.playing import befalling, carry_out
from scrounge.games.mutant_future.figures.figures import Figures, figures_alone
from scrounge.games.mutant_future.figures.growth import hp_after
from scrounge.games.mutant_future.figures.telling import tell, thrown
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.statuses import changes
from scrounge.games.wasteland.camp_rules import Rations
from scrounge.games.wasteland.effects.ailments import HAZARDS
from scrounge.games.wasteland.effects.effect import Change, Expose
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.harm.stages import AILMENTS, Ailment
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_PENALTIES = {
    1: changes(to_hit=-1, saves=-1),
    2: (*changes(to_hit=-2, saves=-2), Change(figure="hit_points", times=0.75)),
    3: (*changes(to_hit=-3, saves=-3), Change(figure="hit_points", times=0.5), Change(figure="movement", times=0.5)),
}
_LAST_THAT_WOUNDS = 8
"""Of the classes of poison."""
_HARDY = 2
"""On saves against heat and cold."""
_CALORIC_NEEDS = "increased-caloric-needs"


def penalties(ailment: Ailment, severity: int) -> tuple[Change, ...]:
    return _PENALTIES[severity]


def bear(scene: Scene, who: Character, effects: Sequence[InForce]) -> None:
    after = structs.replace(who, effects=tuple(effects))
    hp = who.hp and hp_after(who.hp, Figures(scene, who).max_hp, Figures(scene, after).max_hp)
    scene.change(who, effects=after.effects, hp=hp)


def can_sicken(who: Character) -> bool:
    return not who.machine and who.hp > 0


def spared(world: World, who: Character) -> set[str]:
    """Whoever takes no damage from cold or heat feels none of the weather's."""
    if not can_sicken(who):
        return set(HAZARDS)
    figures = figures_alone(world, who)
    proof = {type for _, each in figures.resistances if not each.percent for type in each.types}
    immune = (it.hazard for it in AILMENTS.values() if figures.is_immune(it.hazard) or figures.is_immune(it.status))
    return {*immune, *proof & {"cold", "heat"}}


def hardiness(world: World, who: Character) -> int:
    born = 0 if who.foe else who.kind.heat_and_cold
    return int(figures_alone(world, who).figure("heat_and_cold_save", born).total >= _HARDY)


def appetite(world: World, who: Character) -> Rations:
    """The option stands in for the mutation's own doubling."""
    figures = figures_alone(world, who)
    food, water = (max(0, figures.figure(id, 1).total) for id in ("rations", "water"))
    hungry = any(each.id == _CALORIC_NEEDS for each in who.mutations)
    return Rations(food * (world.number("caloric_needs") / 2 if hungry else 1), water)


def points(hazard: str, strength: int) -> float:
    """The poisons that put to sleep, paralyze or kill leave little behind."""
    if hazard != "poison":
        return strength
    return (strength + 1) // 2 if strength <= _LAST_THAT_WOUNDS else 1


def expose(scene: Scene, who: Character, hazard: str, strength: int) -> None:
    carry_out(scene, befalling(hazard, Expose(hazard=hazard, strength=strength)), who.id)


def start_day(scene: Scene, who: Character) -> None:
    scene.change(who, failed_radiation_saves=0)


def roll_treatment(intelligence: int, dice: Dice) -> bool:
    return dice.die(20) <= min(19, intelligence)


def treat(scene: Scene, medic: Character) -> bool:
    if medic.helpless:
        scene.protest(f"{medic.name} is helpless.")
    score = Figures(scene, medic).abilities.INT
    success, (roll,) = scene.dice.named("to treat", by=medic.id).watch(roll_treatment, score)
    verdict = "It helps." if success else "It does no good."
    tell(scene, medic, f"{medic.name} rolls {thrown(roll)}, against INT {score}. {verdict}", verdict, rule="M73")
    return success


def chance_to_treat(world: World, medic: Character) -> Fraction:
    return odds_of(roll_treatment, Figures(world, medic).abilities.INT).chance()
