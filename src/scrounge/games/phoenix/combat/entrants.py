"""A character as the simulator takes them, with all that cannot change in a fight worked out beforehand."""

from collections.abc import Sequence
from typing import NamedTuple

from scrounge.games.hero.combat.fighter import Fighter, Modifier, quickness
from scrounge.games.hero.combat.health import Frame, Health
from scrounge.games.hero.combat.move import Move, end_cost, openings
from scrounge.games.hero.combat.stance import Stance
from scrounge.games.hero.combat.tables import Aim, Maneuver, maneuver_named
from scrounge.games.hero.profile import Power
from scrounge.games.phoenix.combat.arms import Weapon, concentration, focus_of, outfitted, weapons_of, weight
from scrounge.games.phoenix.combat.declaring import known_maneuvers
from scrounge.games.phoenix.gear.training import upkeep_skill
from scrounge.games.phoenix.gear.using import at_stake
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.ammo import Ammo
from scrounge.games.phoenix.rules.condition import Condition
from scrounge.games.phoenix.rules.effects import hindrance

ENDLESS = -1


class Kept(NamedTuple):
    """An item, and the rolls that it will be kept by."""

    condition: Condition
    ammo: Ammo
    is_armor: bool
    wears: bool
    upkeep: int
    recovery: int | None


class Arm(NamedTuple):
    move: Move
    end: int
    uses: int
    power: Power | None
    kept: Kept | None
    full_phase: bool
    leaves: Stance
    """Its user's stance until their next Phase."""


class Entrant(NamedTuple):
    name: str
    kind: int
    """Entrants of a kind are alike in all but name."""
    fighter: Fighter
    frame: Frame
    health: Health
    stable: bool
    speed: int
    quickness: int
    paramedics: int
    arms: tuple[Arm, ...]
    armor: tuple[Kept, ...]


def entrant(
    character: Character, items: Sequence[Item], aim: Aim | None, kind: int, load: tuple[Modifier, ...] = ()
) -> Entrant:
    profile, fighter = character.profile, outfitted(character.profile, items)
    # A power's focus jams and wears as a weapon does.
    held = (each._replace(item=each.item or focus_of(items, each.power)) for each in weapons_of(profile, items))
    *weapons, fists = (each for each in held if _ready(each) and character.can_use(each.power))
    strike = maneuver_named("strike")
    strikes = [each for each in known_maneuvers(character) if each.martial and each.only_hurts]
    arms = [
        *(_arm(character, weapon, strike, aim) for weapon in weapons),
        *(_arm(character, fists, maneuver, aim) for maneuver in strikes),
    ]
    return Entrant(
        character.name,
        kind,
        fighter.under(*load),
        character.frame,
        character.health,
        character.stable,
        profile.characteristics.SPD,
        quickness(profile),
        profile.roll("paramedics"),
        (*sorted(arms, key=lambda arm: -weight(profile, arm.move)), _arm(character, fists, strike, aim)),
        tuple(_kept(character, item) for item in items if item.is_armor and item.worn and not item.wear.broken),
    )


def _ready(weapon: Weapon) -> bool:
    lacks_focus = weapon.power and weapon.power.focus and not weapon.item
    return weapon.attack.effect == "damage" and not (weapon.unfit or lacks_focus)


def _arm(character: Character, weapon: Weapon, maneuver: Maneuver, aim: Aim | None) -> Arm:
    attack, item, power = weapon
    move = Move(attack, maneuver, shots=max(1, attack.autofire), aim=aim)
    uses = item.count if item and item.gear.one_use else ENDLESS
    return Arm(
        move,
        end_cost(character.profile, move),
        character.charges_left(power) // move.shots if power and power.charges else uses,
        power,
        _kept(character, item) if item else None,
        bool(item and hindrance(item.wear, armor=False).full_phase),
        Stance(openings=openings(move) + (concentration(item.name, item.wear) if item else ())),
    )


def _kept(character: Character, item: Item) -> Kept:
    wears, upkeep = item.wears and not item.gear.one_use, upkeep_skill(character, [item.gear]).base
    recovery = character.profile.roll("scrounging") if item.gear.recoverable else None
    return Kept(at_stake(item, item.wear), item.ammo, item.is_armor, wears, upkeep, recovery)
