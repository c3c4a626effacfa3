"""How fighters who play themselves choose their deeds, in the simulator and at the table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from scrounge.dice.source import Dice
from scrounge.games.hero.combat.move import Move, end_cost, known_maneuvers, weight
from scrounge.games.hero.combat.tables import Aim, maneuver_named
from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.combat.model.deeds import Apply, Deed, Perform, Simple, Strike
from scrounge.games.phoenix.combat.model.fighter import BARE_HANDS, Fighter, Involved, Weapon
from scrounge.games.phoenix.combat.model.weapons import takes_full_phase, weapons_of
from scrounge.games.phoenix.combat.resolver.powers import is_ready
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.resolver.trait_limits import hindrance_to
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.hostility import is_hostile
from scrounge.games.phoenix.rules.morale import Breaks
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.wasteland.effects.effect import Effect, Heal
from scrounge.games.wasteland.foes.creature import Style

_WORTH_A_PHASE = ("damage", "entangle", "flash", "drain", "mental power")
_WORTH_HEALING = 3
STAYS_OUT, TURNS_ON_FRIENDS = 20, 30
"""Levels of Mind Control."""
MOST_TURNS = 20
MOST_STEPS = 3
"""In one Phase."""
TACTICS = (
    "With no map, everyone is within reach. Each picks a standing enemy at random and attacks until it falls, with "
    "the working weapon, power or martial strike that has the most Damage Classes, in bursts if it can; an area "
    "attack catches one. An Entangle, Flash, Drain or mental power is tried once a Turn, on someone who is under no "
    "effect. A foe uses each trick as soon as it is ready and would do some good, or once a Turn if it has no limit, "
    "and one with an area catches an enemy for each 2 m. The held try to escape, the burning put it out, the winded "
    "take a Recovery, and whoever is knocked out stays down. Nobody dodges or takes medicine, and only morale makes "
    "anyone leave. Afterwards the losers' dying bleed to death, the winners' get first aid, and the first side makes "
    f"its ammo and maintenance rolls. After {MOST_TURNS} Turns it is a draw. On a map, each goes for the nearest enemy "
    "that its side can see, a foe by its style and the party from cover to cover, and range, cover and areas are the "
    "map's."
)


class Option(NamedTuple):
    weapon: Weapon
    move: Move
    end: int
    slow: bool


class Repertoire(NamedTuple):
    """What someone has to fight with, and how they go about it."""

    options: Sequence[Option]
    tricks: Sequence[Trait] = ()
    style: Style = "skirmishes"


class Step(NamedTuple):
    """Part of a Phase."""

    deed: Deed
    why: str = ""
    """For a move or a wait: 'behind cover', 'waits in ambush'."""
    notes: Mapping[str, Any] = {}
    """Fields of their `Entrant`, to be changed first."""
    leaves: Breaks | None = None
    """How they then leave the fight."""


def options_of(profile: Profile, items: Sequence[Item], aim: Aim | None) -> tuple[Option, ...]:
    """Those that hinder come first, and then the hardest hitting. A plain punch comes last, and never fails."""
    strike = maneuver_named("strike")
    weapons = [each for each in weapons_of(profile, items)[:-1] if each.attack.effect in _WORTH_A_PHASE]
    ways = [(each, strike) for each in weapons if each.item or not (each.power and each.power.focus)]
    ways += [(BARE_HANDS, each) for each in known_maneuvers(profile) if each.martial and each.only_hurts]
    *options, punch = (
        Option(weapon, move, end_cost(profile, move), takes_full_phase(weapon))
        for weapon, maneuver in (*ways, (BARE_HANDS, strike))
        for move in [Move(weapon.attack, maneuver, shots=max(1, weapon.attack.autofire), aim=aim)]
    )
    return (*sorted(options, key=lambda it: (it.move.attack.effect == "damage", -weight(profile, it.move))), punch)


def still_fighting(now: Involved) -> dict[str, str]:
    """The side of each who is neither down nor running away."""
    return {id: each.side for id, each in now.fighters.items() if not (each.stance.out or each.routed)}


def noted(now: Involved, step: Step) -> Involved:
    if not step.notes:
        return now
    return replace(now, fighters=now.fighters | {now.acting: replace(now.fighters[now.acting], **step.notes)})


def decide(
    now: Involved,
    repertoire: Repertoire,
    standing: Mapping[str, str],
    targets: dict[str, str],
    pick: Callable[[Sequence[str]], str],
) -> Deed:
    """For whoever is acting, with no map. `targets` keeps whom each has picked."""
    fighter = now.fighters[who := now.acting]
    if fighter.figures.effects and (orders := fighter.orders or 0) >= STAYS_OUT:
        friends = [id for id, side in standing.items() if side == fighter.side and id != who]
        if orders >= TURNS_ON_FRIENDS and friends:
            return choose(now, repertoire.options, pick(friends))
        return Simple(who, what="spend all")
    if (target := targets.get(who, "")) not in standing:
        target = targets[who] = pick([id for id, side in standing.items() if side != fighter.side])
    return (repertoire.tricks and choose_trick(now, repertoire.tricks, target, standing)) or choose(
        now, repertoire.options, target
    )


def choose(now: Involved, options: Sequence[Option], target: str) -> Deed:
    """For whoever is acting."""
    fighter = now.fighters[now.acting]
    if (fighter.figures.statuses or fighter.stance.grabbed_by) and (deed := coping(fighter)):
        return deed
    for option in options:
        if would_serve(now, option, target):
            if is_winded(fighter, option):
                break
            return Strike(fighter.id, (target,), weapon=option.weapon, move=option.move)
    return Simple(fighter.id, what="recover")


def coping(fighter: Fighter) -> Deed | None:
    """What comes before any attack."""
    if "burning" in fighter.figures.statuses:
        return Simple(fighter.id, (fighter.id,), what="put out")
    if fighter.stance.grabbed_by or (fighter.figures.effects and fighter.tangle):
        return Perform(fighter.id, maneuver=maneuver_named("escape"))
    return Perform(fighter.id, maneuver=maneuver_named("dodge")) if "reeling" in fighter.figures.statuses else None


def would_serve(now: Involved, option: Option, target: str) -> bool:
    """Wherever the target stands."""
    fighter, (weapon, move, _, slow) = now.fighters[now.acting], option
    if move.attack.effect != "damage" and (now.fighters[target].figures.effects or not _first_this_turn(now)):
        return False
    return not (slow and fighter.half_spent) and is_ready(fighter, weapon, move.shots, now.clock)


def is_winded(fighter: Fighter, option: Option) -> bool:
    return (
        fighter.health.end < option.end
        and fighter.health.end < fighter.figures.frame.full.end
        and not fighter.half_spent
    )


def _first_this_turn(now: Involved) -> bool:
    acted_at = now.fighters[now.acting].acted_at
    return acted_at < 0 or (acted_at - 1) // TURN < (now.second - 1) // TURN


def choose_trick(now: Involved, tricks: Sequence[Trait], target: str, standing: Mapping[str, str]) -> Deed | None:
    """For whoever is acting, the first that is worth using. `standing` gives the side of each who is left."""
    fighter = now.fighters[now.acting]
    for trick, effect in ready_tricks(now, tricks):
        useful = (
            id for id in _aimed_at(fighter, effect, target, standing) if would_tell(trick, effect, now.fighters[id])
        )
        reach = (max(1, effect.area.size // 2) if is_hostile(effect) else None) if effect.area else 1
        if targets := tuple(islice(useful, reach)):
            return Apply(fighter.id, targets * (effect.on != "self"), trait=trick, option=effect.option)
    return None


def ready_tricks(now: Involved, tricks: Sequence[Trait]) -> Iterator[tuple[Trait, Effect]]:
    """Each with the effect that it is aimed by."""
    for trick in tricks:
        limited = any(each.cost.uses or each.cost.recharge for each in trick.used)
        if (limited or _first_this_turn(now)) and not hindrance_to(
            now.fighters[now.acting], trick, now.clock, now.light
        ):
            yield trick, next((each for each in trick.used if each.on != "self"), trick.used[0])


def _aimed_at(fighter: Fighter, effect: Effect, target: str, standing: Mapping[str, str]) -> list[str]:
    if effect.on == "self":
        return [fighter.id]
    if is_hostile(effect):
        return [target, *(id for id, side in standing.items() if effect.area and side != fighter.side and id != target)]
    spares_user = bool(effect.area and effect.area.around_user)
    return [id for id, side in standing.items() if side == fighter.side and not (spares_user and id == fighter.id)]


def would_tell(trick: Trait, effect: Effect, on: Fighter) -> bool:
    """Nobody is healed for a scratch, or put under what they are under already."""
    if any(isinstance(each, Heal) for each in effect.does):
        full = on.figures.frame.full
        return 2 * on.health.stun <= full.stun or full.body - on.health.body >= _WORTH_HEALING
    return not any(each.source == trick.source for each in on.figures.effects)


def repertoire_of(character: Character, items: Sequence[Item], aim: Aim | None) -> Repertoire:
    """A built character skirmishes."""
    options = options_of(character.profile, items, aim)
    if not (foe := character.foe):
        return Repertoire(options)
    return Repertoire(
        options, tuple(it for it in foe.tricks if any(each.only != "calm" for each in it.used)), foe.style
    )


def withdrawn(now: Involved, id: str, gone: dict[str, Fighter], dice: Dice) -> Involved:
    """In the simulator, whoever leaves goes into `gone`."""
    now, _ = resolve(now, Simple(id, what="withdraw"), dice)
    gone[id] = now.fighters[id]
    return replace(now, fighters={other: each for other, each in now.fighters.items() if other != id})
