"""How the simulator's fighters choose their deeds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scrounge.games.hero.combat.move import Move, end_cost, known_maneuvers, weight
from scrounge.games.hero.combat.tables import Aim, maneuver_named
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.combat.arms import takes_full_phase, weapons_of
from scrounge.games.phoenix.combat.deeds import Deed, Simple, Strike
from scrounge.games.phoenix.combat.fighter import BARE_HANDS, Fighter, Weapon
from scrounge.games.phoenix.combat.powers import is_ready
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.morale import Breaks, Check, Member, Nerve, check_for, is_led, once_broken, shocks_to
from scrounge.games.wasteland.effects.in_force import statuses

_OVERAWED = frozenset(("awed", "cowed", "frightened"))
MOST_TURNS = 20
TACTICS = (
    "Everyone is within reach. Each picks a standing enemy at random and attacks until it falls, with the working "
    "weapon, power or martial strike that has the most Damage Classes, in bursts if it can; an area attack catches "
    "one. Whoever lacks the END takes a Recovery, and whoever is knocked out stays down. Nobody dodges or flees. "
    "Afterwards the losers' dying bleed to death, the winners' get first aid, and the first side makes its ammo and "
    f"maintenance rolls. After {MOST_TURNS} Turns it is a draw."
)


class Option(NamedTuple):
    weapon: Weapon
    move: Move
    end: int
    slow: bool


def options_of(profile: Profile, items: Sequence[Item], aim: Aim | None) -> tuple[Option, ...]:
    """The hardest hitting first. A plain punch comes last, and never fails."""
    strike = maneuver_named("strike")
    weapons = [each for each in weapons_of(profile, items)[:-1] if each.attack.effect == "damage"]
    ways = [(each, strike) for each in weapons if each.item or not (each.power and each.power.focus)]
    ways += [(BARE_HANDS, each) for each in known_maneuvers(profile) if each.martial and each.only_hurts]
    *options, punch = (
        Option(weapon, move, end_cost(profile, move), takes_full_phase(weapon))
        for weapon, maneuver in (*ways, (BARE_HANDS, strike))
        for move in [Move(weapon.attack, maneuver, shots=max(1, weapon.attack.autofire), aim=aim)]
    )
    return (*sorted(options, key=lambda option: -weight(profile, option.move)), punch)


def choose(fighter: Fighter, options: Sequence[Option], target: str, clock: int) -> Deed:
    for weapon, move, end, slow in options:
        if not (slow and fighter.half_spent) and is_ready(fighter, weapon, move.shots, clock):
            if fighter.health.end < min(end, fighter.figures.frame.full.end) and not fighter.half_spent:
                break
            return Strike(fighter.id, (target,), weapon=weapon, move=move)
    return Simple(fighter.id, what="recover")


def nerve_of(character: Character) -> Nerve:
    """A built character checks by EGO, and only as a foe."""
    if character.side != "foe":
        return Nerve()
    return character.foe.nerve if character.foe else Nerve(character.profile.characteristics.roll("EGO"), "surrenders")


def checks_due(side: Sequence[Member], standing: Sequence[tuple[Fighter, Nerve]]) -> Iterator[tuple[Fighter, Check]]:
    shared, led = shocks_to(side), is_led(side)
    for fighter, nerve in standing:
        if nerve.roll and (check := check_for(nerve, [*shared, *_own_shocks(fighter)], fighter.tested, led)):
            yield fighter, check


def _own_shocks(fighter: Fighter) -> Iterator[str]:
    if 2 * fighter.health.body <= fighter.figures.frame.full.body:
        yield "badly hurt"
    if fighter.figures.effects and not _OVERAWED.isdisjoint(statuses(fighter.figures.effects)):
        yield "overawed"


def way_out(fighter: Fighter, nerve: Nerve) -> Breaks | None:
    cornered = fighter.stance.grabbed_by or fighter.tangle or fighter.figures.helpless or not fighter.running
    return once_broken(nerve, bool(cornered))
