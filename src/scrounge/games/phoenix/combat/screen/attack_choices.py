"""Each way that a fighter can attack, as something to tap."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.contests import LEVELS, STEPS, mental_power
from scrounge.games.hero.combat.move import Move, known_maneuvers
from scrounge.games.hero.combat.tables import Maneuver, maneuver_named, tables
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.commands.declaring import usual_weapon
from scrounge.games.phoenix.combat.commands.objections import objections_to_power
from scrounge.games.phoenix.combat.model.fighter import Fighter, Weapon
from scrounge.games.phoenix.combat.model.plans import dice_of
from scrounge.games.phoenix.combat.narration.describing import summary, what_it_does, what_maneuver_does
from scrounge.games.phoenix.combat.screen.offers import ATTACKS, MANEUVERS, POWERS
from scrounge.games.phoenix.combat.tracker.fighters import usual_aim
from scrounge.games.phoenix.gear.badges import state_badges
from scrounge.games.phoenix.rules.charges import charges_left, has_stopped
from scrounge.games.wasteland.fight_screen.game import Choice
from scrounge.kit.views import Badge
from scrounge.kit.world import World
from scrounge.names import counted

_WIDE_SWEEP = 3


def figures_told(fighter: Fighter, move: Move) -> str:
    """With the dice that STR and the maneuver add."""
    if move.attack.effect != "damage":
        return what_it_does(move.attack)
    damage, added = dice_of(fighter.figures, move)
    return summary(structs.replace(move.attack, damage=str(damage.plus(added.total))))


def weapon_badges(world: World, fighter: Fighter, weapon: Weapon) -> Iterator[Badge]:
    if item := weapon.item:
        yield from (badge for badge in state_badges(world, item) if badge.tone != "good")
        if item.count > 1:
            yield Badge(f"× {item.count}")
    if weapon.power and weapon.power.charges:
        yield Badge(counted(charges_left(fighter.used, weapon.power, world.clock), "charge"))
    if weapon.power and has_stopped(fighter.used, weapon.power, world.clock):
        yield Badge("stopped", "bad")


def fuller_form(world: World, fighter: Fighter, attack: Attack) -> list[str]:
    """The fields that can matter with it."""
    near = ["range", "apart" if attack.area else "cover"] if attack.range else ["apart"] * attack.explosion
    more = ["maneuver", *(["level", "order", "keep_up"] if attack.effect == "mental power" else near), "attacks"]
    more += ["velocity"] * (not attack.ranged) + ["burst"] * (attack.autofire > 1)
    more += ["aim"] * bool(usual_aim(world)) + ["modifier"] * world.seat.is_gm
    return more + ["dcv_levels", "damage_levels"] * bool(fighter.profile.combat_levels)


def _choice(world: World, name: str, fighter: Fighter, weapon: Weapon) -> Choice:
    attack, unfit = weapon.attack, weapon.item.unfit if weapon.item else ""
    return Choice(
        POWERS if attack.helps or attack.placed else ATTACKS,
        attack.name,
        f"{figures_told(fighter, Move(attack, maneuver_named('strike')))}.",
        MakeAttack,
        {"who": fighter.id, "with_": weapon.key},
        "friend" if attack.helps or attack.effect == "barrier" else "foe",
        area=(attack.shape, attack.area) if (attack.area or attack.placed) and not attack.helps else None,
        badges=tuple(weapon_badges(world, fighter, weapon)),
        more=fuller_form(world, fighter, attack),
        barred=f"It {unfit}." if unfit else next(objections_to_power(world, name, fighter, weapon), ""),
    )


def _variant(plain: Choice, group: str, label: str, says: str, **args: Any) -> Choice:
    more = [each for each in plain.more if each not in args]
    return plain._replace(group=group, label=label, says=says, args={**plain.args, **args}, more=more)


def attacks(world: World, name: str, fighter: Fighter, weapons: list[Weapon]) -> Iterator[Choice]:
    """The one that they last used comes first, and any that cannot be used last."""
    plain = [(each, _choice(world, name, fighter, each)) for each in weapons]
    for weapon, choice in sorted(plain, key=lambda it: (bool(it[1].barred), it[0].key != fighter.weapon)):
        attack = weapon.attack
        yield choice
        if choice.barred:
            continue
        if attack.autofire > 1:
            says = f"{attack.autofire} shots: one more hits for each 2 that the roll is made by."
            yield _variant(choice, ATTACKS, f"{attack.name}, burst", says, burst=True)
        if attack.effect == "telekinesis":
            says = f"Hold them from afar, with STR {attack.might}."
            yield _variant(choice, POWERS, f"{attack.name}, Grab", says, maneuver="grab")
        if attack.effect == "mental power":
            for level, words in zip(STEPS, LEVELS[mental_power(attack.subject)], strict=True):
                yield _variant(choice, POWERS, f"{attack.name} +{level}", f"At EGO + {level}: {words}.", level=level)


def maneuvers(world: World, name: str, fighter: Fighter, weapons: list[Weapon]) -> Iterator[Choice]:
    """Each with the weapon that suits it. Martial arts count among their attacks."""
    plain = {each.key: _choice(world, name, fighter, each) for each in weapons}
    for maneuver in filter(lambda each: _is_open(fighter, each), known_maneuvers(fighter.profile)):
        weapon = usual_weapon(weapons, fighter, maneuver, world.clock)
        if maneuver.does == "suppress" and weapon.attack.autofire < 2:
            continue
        move = Move(weapon.attack, maneuver)
        hurts = maneuver.does == "damage" and not maneuver.velocity
        means = f"{weapon.attack.name}: {figures_told(fighter, move)}. " * hurts
        group = ATTACKS if maneuver.martial or fighter.has_run else MANEUVERS
        says = means + what_maneuver_does(maneuver)
        choice = _variant(plain[weapon.key], group, maneuver.name, says, maneuver=maneuver.id)
        if maneuver.does == "suppress":
            choice = choice._replace(area=("radius", 0))
        yield _variant(choice, group, maneuver.name, says, attacks=2) if maneuver.repeats else choice
        if maneuver.does == "suppress":
            says = f"The same across {2 * _WIDE_SWEEP} m, at a further -{_WIDE_SWEEP - 1} OCV."
            yield _variant(choice, group, f"{maneuver.name}, wide", says, areas=_WIDE_SWEEP)
    weapon = usual_weapon(weapons, fighter, maneuver_named("strike"), world.clock)
    if usual_aim(world) and weapon.attack.effect == "damage" and not (weapon.attack.area or weapon.attack.mental):
        for aim in tables().placed_shots:
            says = f"{weapon.attack.name}, at {aim.ocv:+} OCV, for that part of the body."
            yield _variant(plain[weapon.key], MANEUVERS, aim.name, says, aim=aim.name)


def _is_open(fighter: Fighter, maneuver: Maneuver) -> bool:
    follows = maneuver.needs_hold or (maneuver.after_block and not fighter.stance.counter)
    return maneuver.attacks and maneuver.id != "strike" and not follows and (maneuver.charges or not fighter.has_run)
