"""From a hit to its wound: the dice, where they land, and what gets through."""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from scrounge.dice.source import Dice
from scrounge.games.hero.combat.attack import Against
from scrounge.games.hero.combat.damage import Damage
from scrounge.games.hero.combat.tables import Aim, Location, location_at
from scrounge.games.hero.rounding import round_cost


class Force(NamedTuple):
    """What each hit of an attack brings."""

    damage: Damage
    aim: Aim | None = None
    """None where hit locations are not in play."""
    armor_piercing: bool = False
    penetrating: bool = False
    stun_multiplier: int = 0
    against: Against = "PD"
    body: bool | None = None
    """Whether it does BODY, where that does not follow from what it is against."""
    reduced_penetration: bool = False
    indirect: bool = False
    element: str = ""
    """Such as fire."""
    hidden_from: int = 0
    """The hit location from which down it strikes cover."""

    @property
    def solid(self) -> bool:
        """Whether things stand in its way."""
        return self.against in ("PD", "ED")

    @property
    def does_body(self) -> bool:
        return self.solid if self.body is None else self.body


class Guard(NamedTuple):
    """What the target puts in its way."""

    normal: int = 0
    resistant: int = 0
    reduction: int = 0
    """Per cent."""
    doubled: bool = False
    """It takes double STUN."""
    takes_stun: bool = True
    hardened: int = 0
    """Of the resistant part, what Armor Piercing leaves whole."""
    impenetrable: int = 0

    def pierced(self) -> "Guard":
        soft = self.resistant - self.hardened
        resistant = (soft + 1) // 2
        return self._replace(normal=(self.normal + soft + 1) // 2 - resistant, resistant=resistant + self.hardened)


class Blow(Struct, frozen=True):
    """A hit before defenses."""

    stun: int
    body: int
    location: Location | None
    penetration: int


class Wound(NamedTuple):
    stun: int
    body: int

    def __str__(self) -> str:
        return f"{self.stun} STUN and {self.body} BODY" if any(self) else "no harm"


def _stun_and_body(face: int) -> tuple[int, int]:
    return face, (face > 1) + (face == 6)


def roll_damage(damage: Damage, count_body: bool, dice: Dice) -> tuple[int, int]:
    """Their total, and their count as normal BODY. The half die comes last: a d6 halved, with 1 BODY on 4 to 6."""
    if count_body and damage.dice:
        total, counted = dice.tally(damage.dice, 6, _stun_and_body)
    else:
        total, counted = dice.total(damage.dice, 6) if damage.dice else 0, 0
    if damage.half:
        face = dice.named("for the half die").die(6)
        total, counted = total + (face + 1) // 2, counted + (count_body and face >= 4)
    return max(0, total + damage.pips), counted


def roll_location(aim: Aim, dice: Dice) -> Location:
    return location_at(aim.plus + (dice.total(aim.dice, 6) if aim.dice else 0))


def roll_blow(force: Force, dice: Dice) -> Blow:
    """The location if those are in play, the damage, and a killing attack's d3 where no location replaces it."""
    location = dice.named("for the hit location").step(roll_location, force.aim) if force.aim else None
    killing = force.damage.killing
    total, counted = dice.step(roll_damage, force.damage, force.penetrating or not killing)
    penetration = counted if force.penetrating else 0
    if not killing:
        return Blow(total, counted, location, penetration)
    multiplier = (
        location.killing_stun if location else dice.named("for the STUN multiplier").die(3)
    ) + force.stun_multiplier
    return Blow(total * multiplier, total, location, penetration)


def roll_explosion(force: Force, losses: Collection[int], dice: Dice) -> dict[int, Blow]:
    """One roll, and what is left of it for each number of Damage Classes lost. The highest dice go first."""
    damage = force.damage
    faces = sorted(dice.faces(damage.dice, 6))
    half = dice.named("for the half die").die(6) if damage.half else 0
    multiplier = dice.named("for the STUN multiplier").die(3) + force.stun_multiplier if damage.killing else 0

    def left(lost: int) -> Blow:
        gone, pips = divmod(lost, 3) if damage.killing else (lost, 0)
        if gone >= len(faces) + damage.half and lost:
            return Blow(0, 0, None, 0)
        kept = faces[: len(faces) - gone]
        total = max(0, sum(kept) + (half + 1) // 2 + damage.pips - pips)
        counted = sum(_stun_and_body(face)[1] for face in kept) + (half >= 4)
        stun, body = (total * multiplier, total) if damage.killing else (total, counted)
        return Blow(stun, body, None, counted if force.penetrating else 0)

    return {lost: left(lost) for lost in {0, *losses}}


def lessened(hit: Blow, by: int) -> Blow:
    """By something in its way."""
    return Blow(max(0, hit.stun - by), max(0, hit.body - by), hit.location, min(hit.penetration, max(0, hit.body - by)))


@lru_cache(maxsize=4096)
def wound(hit: Blow, force: Force, guard: Guard) -> Wound:
    """What gets through. STUN taken is never less than BODY taken."""
    if force.armor_piercing:
        guard = guard.pierced()
    killing, defense = force.damage.killing, guard.normal + guard.resistant
    least, times = max(0, hit.penetration - guard.impenetrable), 2 if force.reduced_penetration else 1
    stun = max(hit.stun * (2 if guard.doubled else 1) - defense, 0 if killing else least)
    body = max(hit.body - times * guard.resistant, least) if killing else max(hit.body - times * defense, 0)
    if hit.location:
        stun = stun if killing else int(stun * hit.location.normal_stun)
        body = int(body * hit.location.body)
    if guard.reduction:
        left = Fraction(100 - guard.reduction, 100)
        stun, body = round_cost(stun * left), round_cost(body * left)
    body = body if force.does_body else 0
    return Wound(max(stun, body) if guard.takes_stun else 0, body)


def roll_wound(force: Force, guard: Guard, dice: Dice) -> Wound:
    return wound(roll_blow(force, dice), force, guard)


def knockback_dice(sure_footed: bool) -> int:
    """Killing and martial attacks leave their target `sure_footed`, with a third die against them."""
    return 3 if sure_footed else 2
