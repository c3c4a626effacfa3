"""An attack that has hit: its damage or its effect, the fall of its target, and the rest of its maneuver."""

from fractions import Fraction

from scrounge.games.hero.combat.geometry import PERSON_KG, hidden_from, knockback, shove_distance, throwing_distance
from scrounge.games.hero.combat.motion import rammer_share
from scrounge.games.hero.combat.move import Move, strength_for
from scrounge.games.hero.combat.wounds import Blow, Force, Guard, knockback_dice
from scrounge.games.hero.rounding import round_cost
from scrounge.games.phoenix.combat.model.deeds import Strike
from scrounge.games.phoenix.combat.model.events import Became, Did, Disarmed, Noted, RolledDamage, Tried
from scrounge.games.phoenix.combat.model.plans import Plan
from scrounge.games.phoenix.combat.resolver.aiming import Caught, cue_hit, falloff, planned, unwalled
from scrounge.games.phoenix.combat.resolver.blows import deal, inflict, sparing
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import GRIP, floor, keep_up, refresh, set_free
from scrounge.games.phoenix.combat.resolver.holds import grab, knock_back, outmuscles, send, shove
from scrounge.games.phoenix.combat.resolver.power_effects import land_power
from scrounge.games.phoenix.rules.lingering import Upkeep


def land(now: Exchange, deed: Strike, caught: Caught, first: Plan, hits: int) -> None:
    """`first` is the plan against the first who is caught."""
    who, move = deed.who, deed.move
    attack, maneuver, attacker = move.attack, move.maneuver, now.fighters[who]
    if "desolid" in attacker.figures.statuses and not (attack.mental or attack.helps):
        for id in caught:
            now.tell(Became(id, "unaffected"))
        return
    for id in caught:
        if (attacker.traits or now.fighters[id].traits) and not attack.helps:
            cue_hit(now, who, move, id)
    hurts = first.only_hurts or (maneuver.does == "damage" and attack.hurts)
    if hurts:
        _hurt(now, deed, caught, first, hits)
    if not first.only_hurts:
        passes = attack.mental or attack.indirect or attack.placed
        reached = [id for id in (caught if passes else unwalled(now, who, list(caught))) if now.fighters[id].alive]
        if maneuver.does == "damage" and not hurts and reached:
            for _ in range(hits):
                land_power(now, who, attack, first.force.damage, reached, deed.intent)
        for id in reached:
            _follow_through(now, deed, id)
        if maneuver.falls_too:
            floor(now, who)
    if attack.note:
        now.tell(Noted(who, "", attack.name, attack.note))


def _hurt(now: Exchange, deed: Strike, caught: Caught, first: Plan, hits: int) -> None:
    who, move, force = deed.who, deed.move, first.force
    maneuver, guards = move.maneuver, dict[str, Guard]()
    for id in caught:
        guards[id] = planned(now, who, move, id).guard if guards else first.guard
    if deed.hidden:
        force = force._replace(hidden_from=hidden_from(deed.hidden))
    if maneuver.throws:
        guards = {id: sparing(guard, 50 * _breaks_fall(now, id)) for id, guard in guards.items()}
    losses = falloff(now, caught) if move.attack.explosion else {}
    told = len(now.events)
    taken = deal(now, who, force, guards, hits, "", first.classes.steps, losses, not maneuver.needs_hold)
    if force.does_body and not (maneuver.falls or maneuver.needs_hold or move.attack.no_knockback):
        for id, (rolled, body) in taken.items():
            _knock(now, deed, id, rolled, body, force.damage.killing)
    if maneuver.recoil and not deed.weapon.item:
        blow = next(each.blow for each in now.events[told:] if isinstance(each, RolledDamage))
        _recoil(now, deed, blow, force)


def _breaks_fall(now: Exchange, id: str) -> bool:
    fighter = now.fighters[id]
    able = fighter.profile.skill("breakfall") and not (fighter.stance.out or fighter.stance.stunned)
    return bool(able) and now.tries(id, "for Breakfall", fighter.figures.roll("breakfall"))


def _recoil(now: Exchange, deed: Strike, blow: Blow, force: Force) -> None:
    """A Move By's maker takes a third. A Move Through's takes half, or all if the target stays up (P62)."""
    who, maneuver = deed.who, deed.move.maneuver
    budged = now.fighters[deed.targets[0]].stance.prone
    share = Fraction(rammer_share(budged), 100) if maneuver.reckless else Fraction(1, maneuver.recoil)
    felt = Blow(round_cost(blow.stun * share), round_cost(blow.body * share), None, 0)
    now.tell(Did(who, "recoiled"))
    inflict(now, who, "", [felt], Force(force.damage), now.fighters[who].guard("PD"), "a collision", False)


def _knock(now: Exchange, deed: Strike, id: str, rolled: int, taken: int, killing: bool) -> None:
    """Once, for the heaviest hit (P54). Knockdown goes by the BODY taken, and knockback by the BODY rolled."""
    target, heavy_hits = now.fighters[id], now.setting.heavy_hits
    if target.stance.prone or "prone" in target.figures.immune:
        return
    figures = target.figures
    if heavy_hits == "knockdown" and 2 * taken > (full := figures.frame.full.body):
        needs = figures.roll("DEX") + figures.of("knockback_resistance") // 2
        if taken > full or not now.tries(id, "for DEX, to stay up", needs):
            floor(now, id)
        else:
            now.tell(Did(id, "stayed up"))
    elif heavy_hits == "knockback":
        attack, item, power = deed.weapon
        is_gun = attack.range and not attack.area and (item or not power)
        if not is_gun and rolled >= (count := knockback_dice(killing or deed.move.maneuver.martial)):
            dice = now.dice.named("for knockback", deed.who)
            metres = knockback(rolled, dice.total(count, 6), figures.of("knockback_resistance"))
            now.tell(Tried(deed.who, "", "for knockback", rolled, metres >= 0, dice.made))
            if metres > 0:
                knock_back(now, deed.who, id, metres, deed.backdrop)
            elif metres == 0:
                floor(now, id)


def _strength(now: Exchange, who: str, move: Move) -> int:
    attack = move.attack
    return attack.might if attack.effect == "telekinesis" else strength_for(now.fighters[who].profile, move.maneuver)


def _follow_through(now: Exchange, deed: Strike, id: str) -> None:
    who, move = deed.who, deed.move
    attack, maneuver, strength = move.attack, move.maneuver, _strength(now, who, move)
    if maneuver.throws:
        set_free(now, id)
        metres = throwing_distance(strength, PERSON_KG, running=move.velocity > 0, prone=now.fighters[who].stance.prone)
        if metres:
            send(now, who, id, metres)
    if maneuver.falls:
        floor(now, id)
    if maneuver.grabs or maneuver.does == "grab":
        by_hand = attack.effect != "telekinesis"
        if grab(now, who, id, strength, by_hand=by_hand, follows=maneuver.does == "grab") and not by_hand:
            keep_up(now, who, Upkeep(source=GRIP, name=attack.name, on=(id,), end=attack.end))
    elif maneuver.does == "shove":
        shove(now, who, id, shove_distance(strength), strength)
    elif maneuver.does == "disarm":
        _disarm(now, who, id, strength)


def _disarm(now: Exchange, who: str, id: str, strength: int) -> None:
    target = now.fighters[id]
    weapons = [each.piece for each in target.gear.values() if each.piece.gear.kind == "weapon"]
    piece = max(weapons, key=lambda each: (each.id == target.weapon, each.gear.damage_classes), default=None)
    if piece and outmuscles(now, who, strength, id, target.profile.characteristics.STR) >= 0:
        left = {key: held for key, held in target.gear.items() if key != piece.id}
        traits = tuple(each for each in target.traits if each.id != piece.id)
        now.change(id, gear=left, traits=traits, dropped=(*target.dropped, piece.id), covering=None, suppressing=None)
        refresh(now, id)
        now.tell(Disarmed(id, "", piece.id))
        now.tell(Did(id, "dropped", "", piece.name))
    else:
        now.tell(Did(id, "kept hold" if piece else "had no weapon"))
