"""An attack, from its weapon's roll to its last hit."""

from msgspec.structs import replace

from scrounge.games.hero.combat.move import end_cost
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.wounds import roll_blow
from scrounge.games.phoenix.combat.model.deeds import Attempt, Smash, Strike
from scrounge.games.phoenix.combat.model.events import Attacked, Did, Hit, Invoked, RolledDamage
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.model.plans import dice_of, force_of
from scrounge.games.phoenix.combat.model.state import Covering, Haymaker
from scrounge.games.phoenix.combat.resolver.aiming import catch, close_in, planned, to_hit
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import lose_concentration, pay_end
from scrounge.games.phoenix.combat.resolver.landing import land
from scrounge.games.phoenix.combat.resolver.maneuvers import open_up
from scrounge.games.phoenix.combat.resolver.obstacles import strike_tangle, strike_wall
from scrounge.games.phoenix.combat.resolver.phases import must_wait
from scrounge.games.phoenix.combat.resolver.positions import from_spot
from scrounge.games.phoenix.combat.resolver.power_effects import land_power
from scrounge.games.phoenix.combat.resolver.powers import activate, is_ready
from scrounge.games.phoenix.combat.resolver.suppressing import open_fire


def follows_at_once(attacker: Fighter, deed: Strike) -> bool:
    """The squeeze, slam or throw after a Grab, and the shot at someone covered, take no roll and no Phase."""
    if covering := attacker.covering:
        return (
            deed.targets == (covering.target,) and deed.weapon.key == covering.weapon and deed.move.maneuver.only_hurts
        )
    return attacker.stance.just_grabbed and deed.move.maneuver.needs_hold


def strike(now: Exchange, deed: Strike) -> None:
    who, move, weapon = deed.who, deed.move, deed.weapon
    attacker, maneuver = now.fighters[who], move.maneuver
    if attacker.covering or attacker.stance.just_grabbed:
        now.change(who, covering=None, stance=replace(attacker.stance, just_grabbed=False))
        if follows_at_once(attacker, deed):
            _attacks(now, deed, sure=True)
            return
    if must_wait(now, attacker, move.attack.against == "mental"):
        now.change(who, waiting=True, called_at=now.second - 1)
        now.tell(Did(who, "waited"))
        now.release(who)
        return
    if attacker.lingering:
        lose_concentration(now, who)
    held = attacker.gear.get(weapon.item.id) if weapon.item else None
    haymaker = None
    if maneuver.delayed and not attacker.haymaker:
        target = next(iter(deed.targets), "")
        end = planned(now, who, move, target or who).end
        haymaker, held = Haymaker(now.second + 1, deed.declared or {}, target, end), None
        now.tell(Did(who, "wound up", target))
    else:
        if attacker.haymaker:
            now.change(who, haymaker=None)
        if maneuver.does == "cover":
            _cover(now, deed)
        elif maneuver.does == "suppress":
            open_fire(now, deed)
        else:
            _attacks(now, deed)
    if haymaker or (attacker.weapon != weapon.key and not move.attack.helps):
        now.change(who, weapon=weapon.key, haymaker=haymaker)
    open_up(now, who, move, held.piece if held else None)
    now.spend(who)


def attempt(now: Exchange, deed: Attempt) -> None:
    who, move = deed.who, deed.move
    if activate(now, who, deed.weapon.item, deed.weapon.power, move.shots):
        if deed.targets and not (move.attack.helps or follows_at_once(now.fighters[who], deed)):
            to_hit(now, who, move, deed.targets[0], planned(now, who, move, deed.targets[0]))
        else:
            now.tell(Hit(who, "", 1))


def _attacks(now: Exchange, deed: Strike, sure: bool = False) -> None:
    """One, or each of a Multiple Attack, which ends at its first miss (P54)."""
    who, move, weapon = deed.who, deed.move, deed.weapon
    attack = move.attack
    spreads = attack.area or attack.placed
    for number in range(move.attacks):
        targets = deed.targets if spreads else (deed.targets[number % len(deed.targets)],)
        if deed.spots:
            deed = from_spot(deed, deed.spots[number % len(deed.spots)])
            move = deed.move
        if number:
            if now.fighters[who].stance.out or not is_ready(now.fighters[who], weapon, move.shots, now.clock):
                return
            if not (targets := tuple(id for id in targets if now.fighters[id].alive)):
                continue
        first, hits = planned(now, who, move, target := targets[0] if targets else who), 0
        helps = not first.only_hurts and attack.helps
        now.tell(
            Invoked(who, attack.name, targets)
            if helps or attack.placed
            else Attacked(who, targets, attack.name, move.maneuver.name, move.shots)
        )
        if (now.fighters[who].traits or now.fighters[target].traits) and not (attack.ranged or helps):
            close_in(now, who, target)
        if activate(now, who, weapon.item, weapon.power, move.shots):
            if sure or helps:
                hits, caught = 1, dict.fromkeys(targets, 0)
                now.tell(Hit(who, target, 1))
            elif spreads:
                hits, caught = catch(now, who, move, targets, deed.apart, first, deed.at)
            else:
                hits, caught = to_hit(now, who, move, target, first), {target: 0}
            if hits and attack.placed and now.blast:
                land_power(now, who, attack, first.force.damage, caught)
            elif hits and caught:
                land(
                    now, deed, caught, first if target in caught else planned(now, who, move, next(iter(caught))), hits
                )
        pay_end(now, who, first.end)
        if not hits and move.maneuver.cumulative:
            return


def _cover(now: Exchange, deed: Strike) -> None:
    """Nothing is fired or paid for until the hit is let fall (P63)."""
    who, move, target = deed.who, deed.move._replace(shots=1), deed.targets[0]
    now.tell(Attacked(who, (target,), move.attack.name, move.maneuver.name, 1))
    if to_hit(now, who, move, target, planned(now, who, move, target)):
        declared = (deed.declared or {}) | {"maneuver": maneuver_named("strike").id}
        now.change(who, covering=Covering(target, deed.weapon.key, declared))
        now.tell(Did(who, "covered", target))


def smash(now: Exchange, deed: Smash) -> None:
    """A thing that keeps still is not missed (P68)."""
    who, move, weapon, wall = deed.who, deed.move, deed.weapon, deed.wall
    attacker = now.fighters[who]
    now.tell(Did(who, "smashed at", "", wall.name) if wall else Did(who, "cut at", deed.targets[0]))
    if wall and all(each.name != wall.name for each in now.walls):
        now.walls += (wall,)
    if activate(now, who, weapon.item, weapon.power):
        dice, (damage, classes) = now.dice.named("damage", who), dice_of(attacker.figures, move)
        blow = roll_blow(force := force_of(move, damage.plus(classes.total)), dice)
        now.tell(RolledDamage(who, "", force, classes.steps, blow, dice.made))
        if wall:
            strike_wall(now, who, wall.name, blow, force)
        else:
            strike_tangle(now, deed.targets[0], blow, force)
            if now.fighters[deed.targets[0]].tangle:
                now.tell(Did(deed.targets[0], "stayed entangled"))
    pay_end(now, who, end_cost(attacker.profile, move))
    held = attacker.gear.get(weapon.item.id) if weapon.item else None
    open_up(now, who, move, held.piece if held else None)
    now.spend(who)
