"""An attack's odds, by enumerating the resolver on what the seat knows."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from scrounge.dice.hero_roll import succeeds
from scrounge.dice.source import Dice, QuickDice
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.move import Move
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.to_hit import ANY_DCV, best_dcv
from scrounge.games.phoenix.combat.model.deeds import Attempt, Deed, Strike
from scrounge.games.phoenix.combat.model.events import Hit
from scrounge.games.phoenix.combat.model.fighter import Fighter, Involved, Weapon
from scrounge.games.phoenix.combat.model.state import Entrant
from scrounge.games.phoenix.combat.model.values import Stance
from scrounge.games.phoenix.combat.narration.headlines import upshot
from scrounge.games.phoenix.combat.narration.narrate import secret
from scrounge.games.phoenix.combat.resolver.aiming import planned
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tracker.fighters import involving, outfitted
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.inventory import known_conditions
from scrounge.games.phoenix.records import Character
from scrounge.kit.world import World
from scrounge.names import counted


class Landed(NamedTuple):
    hits: int

    def __str__(self) -> str:
        return counted(self.hits, "hit") if self.hits else "no hit"

    @property
    def success(self) -> bool:
        return self.hits > 0


class Managed(NamedTuple):
    success: bool

    def __str__(self) -> str:
        return "success" if self.success else "failure"


class Reached(NamedTuple):
    """All that a player can tell of an attack on someone whose DCV they do not know."""

    dcv: int

    def __str__(self) -> str:
        return {-1: "hits nothing", ANY_DCV: "hits any DCV"}.get(self.dcv, f"hits up to DCV {self.dcv}")


def hits(involved: Involved, strike: Strike, dice: Dice) -> int:
    attempt = Attempt(strike.who, strike.targets[:1], weapon=strike.weapon, move=strike.move)
    return sum(each.hits for each in resolve(involved, attempt, dice)[1] if isinstance(each, Hit))


def cases(world: World, strike: Strike, involved: Involved | None = None) -> Iterator[Involved]:
    """One for each condition that the weapon may be in."""
    involved = involved or involving(world, [world.get(Character, id) for id in (strike.who, *strike.targets[:1])])
    fighter, item = involved.fighters[strike.who], strike.weapon.item
    if item is None:
        yield involved
        return
    for condition in known_conditions(world, item):
        held = fighter.gear[item.id]
        gear = {item.id: held._replace(piece=held.piece._replace(condition=condition))}
        yield replace(involved, fighters=involved.fighters | {fighter.id: replace(fighter, gear=gear)})


def odds_to_hit(world: World, strike: Strike) -> Odds[int]:
    return Odds.mix(odds_of(hits, case, strike) for case in cases(world, strike))


def odds_to_reach(world: World, strike: Strike) -> Odds[Reached]:
    def reached(case: Involved, dice: Dice) -> int:
        return dice.step(best_dcv, ocv) if hits(case, untargeted, dice) else -1

    possible, untargeted = list(cases(world, strike)), replace(strike, targets=())
    ocv = planned(Exchange(possible[0], QuickDice()), strike.who, strike.move, strike.targets[0]).ocv.total
    return Odds.mix(odds_of(reached, case) for case in possible).map(Reached)


def outcome(involved: Involved, deed: Deed, dice: Dice) -> str:
    """For its first target, or else its doer, in the words of a headline."""
    happened = resolve(replace(involved, acting=""), deed, dice)[1]
    missed = any(isinstance(each, Hit) and not each.hits for each in happened)
    return upshot(happened, (*deed.targets, deed.who)[0], figures=True) or ("a miss" if missed else "nothing")


def odds_of_deed(world: World, deed: Deed) -> Odds[str] | None:
    """Of any deed, such as the use of a trait. A player gets none where a foe's figures count."""
    people = [world.get(Character, id) for id in (deed.who, *deed.targets[:1]) if id]
    if not world.seat.is_gm and any(map(secret, people)):
        return None
    return odds_of(outcome, involving(world, people), replace(deed, targets=deed.targets[:1]))


def readiness(world: World, who: str, weapon: Weapon) -> Fraction:
    """The chance that a weapon or a power works at all."""
    if not (weapon.item or weapon.power):
        return Fraction(1)
    return odds_to_hit(world, Strike(who, weapon=weapon, move=Move(weapon.attack, maneuver_named("strike")))).chance()


@cache
def chance_of_roll(needs: int) -> Fraction:
    return odds_of(succeeds, needs).chance()


def supposed(target: Character, stance: Stance, dcv: int = 3, defense: int = 2, resistant: int = 0) -> Fighter:
    """An ordinary person, in the state that the target can be seen to be in."""
    guess = Foe(name=target.name, dcv=dcv, pd=defense, ed=defense, resistant_pd=resistant, resistant_ed=resistant)
    fighter = outfitted(Character(foe=guess), (), Entrant(id=target.id, side=""))
    return replace(fighter, stance=replace(stance, openings=(), block="", grip=0))
