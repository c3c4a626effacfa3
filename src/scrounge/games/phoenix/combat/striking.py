"""An attack, from its weapon's roll to the fall of its target."""

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.health import dead
from scrounge.games.hero.combat.move import Move, strength_for
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.hero.combat.to_hit import roll_hits
from scrounge.games.hero.combat.wounds import knockback_dice
from scrounge.games.phoenix.combat import effects
from scrounge.games.phoenix.combat.deeds import Apply, Attempt, Strike
from scrounge.games.phoenix.combat.events import Attacked, Did, Disarmed, Hit, Noted, RolledToHit, Tried
from scrounge.games.phoenix.combat.exchange import Exchange
from scrounge.games.phoenix.combat.harm import deal, displace, floor, pay_end, takes_double
from scrounge.games.phoenix.combat.maneuvers import open_up, outmuscles
from scrounge.games.phoenix.combat.phases import must_wait
from scrounge.games.phoenix.combat.powers import activate, is_ready
from scrounge.games.phoenix.combat.state import Haymaker
from scrounge.games.phoenix.combat.values import Plan, plan
from scrounge.games.wasteland.effects.effect import Effect


def strike(now: Exchange, deed: Strike) -> None:
    who, move, weapon = deed.who, deed.move, deed.weapon
    attacker = now.fighters[who]
    if must_wait(now, attacker, move.attack.against == "mental"):
        now.change(who, waiting=True, called_at=now.second - 1)
        now.tell(Did(who, "waited"))
        now.release(who)
        return
    held = attacker.gear.get(weapon.item.id) if weapon.item else None
    haymaker = None
    if move.maneuver.delayed and not attacker.haymaker:
        end = planned(now, who, move, deed.targets[0]).end
        haymaker, held = Haymaker(now.second + 1, deed.declared or {}, deed.targets[0], end), None
        now.tell(Did(who, "wound up", deed.targets[0]))
    else:
        if attacker.haymaker:
            now.change(who, haymaker=None)
        _attacks(now, deed)
    if haymaker or attacker.weapon != weapon.key:
        now.change(who, weapon=weapon.key, haymaker=haymaker)
    open_up(now, who, move, held.piece if held else None)
    now.spend(who)


def attempt(now: Exchange, deed: Attempt) -> None:
    if activate(now, deed.who, deed.weapon.item, deed.weapon.power, deed.move.shots):
        if deed.targets:
            _to_hit(now, deed.who, deed.move, deed.targets[0], planned(now, deed.who, deed.move, deed.targets[0]))
        else:
            now.tell(Hit(deed.who, "", 1))


def planned(now: Exchange, who: str, move: Move, whom: str) -> Plan:
    attacker, target = now.fighters[who], now.fighters[whom]
    return plan(attacker.figures, attacker.stance, move, target.figures, target.stance, takes_double(now, target))


def _attacks(now: Exchange, deed: Strike) -> None:
    """One, or each of a Multiple Attack, which ends at its first miss (P54)."""
    who, move, weapon = deed.who, deed.move, deed.weapon
    for number in range(move.attacks):
        targets = deed.targets if move.attack.area else (deed.targets[number % len(deed.targets)],)
        if number:
            if now.fighters[who].stance.out or not is_ready(now.fighters[who], weapon, move.shots, now.clock):
                return
            if not (targets := tuple(id for id in targets if _lives(now, id))):
                continue
        first = planned(now, who, move, targets[0])
        now.tell(Attacked(who, targets, move.attack.name, move.maneuver.name, move.shots))
        hits = activate(now, who, weapon.item, weapon.power, move.shots) and _to_hit(now, who, move, targets[0], first)
        if hits:
            _land(now, deed, targets, first, hits)
        pay_end(now, who, first.end)
        if not hits and move.maneuver.cumulative:
            return


def _to_hit(now: Exchange, who: str, move: Move, target: str, aimed: Plan) -> int:
    """A Block comes first. If it fails there are no more, and the attacker must still hit."""
    if aimed.block is not None:
        if now.tries(target, "to Block", aimed.block, who):
            now.stand(target, blocked=now.fighters[target].stance.blocked + 1, counter=True)
            now.tell(Did(target, "blocked", who))
            return 0
        now.stand(target, block="")
        now.tell(Did(target, "failed to block", who))
    dice = now.dice.named("to hit", who)
    hits = dice.step(roll_hits, aimed.needs, move.shots)
    if rolls := dice.made:  # Odds and the simulator keep none, and explain nothing.
        other = "" if move.attack.area else target
        now.tell(RolledToHit(who, other, aimed.ocv, aimed.dcv, aimed.needs, move.shots, hits, rolls))
    now.tell(Hit(who, target, hits))
    return hits


def _land(now: Exchange, deed: Strike, targets: tuple[str, ...], first: Plan, hits: int) -> None:
    who, attack, maneuver = deed.who, deed.move.attack, deed.move.maneuver
    if maneuver.does == "damage" and attack.effect == "damage":
        guards = {targets[0]: first.guard}
        for id in targets[1:]:
            guards[id] = planned(now, who, deed.move, id).guard
        rolled, taken = deal(now, who, first.force, guards, hits, "", first.classes.steps)
        if first.force.does_body and not maneuver.falls:
            for id, body in taken.items():
                _knock(now, deed, id, rolled, body, first.force.damage.killing)
    elif maneuver.does == "damage":
        effects.land_power(now, who, attack, first.force.damage, targets)
    if not maneuver.only_hurts:
        for id in targets:
            if _lives(now, id):
                _follow_through(now, who, deed.move, id)
    if maneuver.falls_too:
        floor(now, who)
    if attack.note:
        now.tell(Noted(who, "", attack.name, attack.note))


def _knock(now: Exchange, deed: Strike, id: str, rolled: int, taken: int, killing: bool) -> None:
    """Once, for the heaviest hit (P54). Knockdown goes by the BODY taken, and knockback by the BODY rolled."""
    target = now.fighters[id]
    if target.stance.prone:
        return
    if now.heavy_hits == "knockdown" and 2 * taken > (full := target.figures.frame.full.body):
        if taken > full or not now.tries(id, "for DEX, to stay up", target.profile.characteristics.roll("DEX")):
            floor(now, id)
        else:
            now.tell(Did(id, "stayed up"))
    elif now.heavy_hits == "knockback":
        attack, item, power = deed.weapon
        is_gun = attack.range and not attack.area and (item or not power)
        if not is_gun and rolled >= (count := knockback_dice(killing or deed.move.maneuver.martial)):
            dice = now.dice.named("for knockback", deed.who)
            metres = 2 * (rolled - dice.total(count, 6))
            now.tell(Tried(deed.who, "", "for knockback", rolled, metres >= 0, dice.made))
            if metres > 0:
                now.tell(Did(id, "was thrown", "", f"{metres} m"))
                displace(now, id)
            if metres >= 0:
                floor(now, id)


def _follow_through(now: Exchange, who: str, move: Move, id: str) -> None:
    maneuver, target = move.maneuver, now.fighters[id]
    strength = strength_for(now.fighters[who].profile, maneuver)
    if maneuver.falls:
        floor(now, id)
    if maneuver.grabs or maneuver.does == "grab":
        now.stand(id, grabbed_by=who, grip=strength)
        now.tell(Did(who, "grabbed", id))
    elif maneuver.does == "shove":
        now.tell(Did(who, "shoved", id))
        displace(now, id)
    elif maneuver.does == "cover":
        now.tell(Did(who, "covered", id))
    elif maneuver.does == "disarm":
        weapons = [each.piece for each in target.gear.values() if each.piece.gear.kind == "weapon"]
        piece = max(weapons, key=lambda each: (each.id == target.weapon, each.gear.damage_classes), default=None)
        if piece and outmuscles(now, who, strength, id, target.profile.characteristics.STR) >= 0:
            left = {key: held for key, held in target.gear.items() if key != piece.id}
            now.change(id, gear=left, dropped=(*target.dropped, piece.id))
            now.tell(Disarmed(id, "", piece.id))
            now.tell(Did(id, "dropped", "", piece.name))
        else:
            now.tell(Did(id, "kept hold" if piece else "had no weapon"))


def apply(now: Exchange, deed: Apply) -> None:
    for effect in deed.trait.used:
        _apply(now, deed, effect)


def _apply(now: Exchange, deed: Apply, effect: Effect) -> None:
    """An effect that must hit is an attack: an area has one roll for everyone, and the Phase ends."""
    who, targets = deed.who, deed.targets or (deed.who,)
    if who and effect.attack:
        reach, area = 0 if effect.attack == "melee" else max(1, effect.range), effect.area.size if effect.area else 0
        attack = Attack(
            name=deed.trait.name, against="mental" if effect.attack == "mental" else "PD", range=reach, area=area
        )
        move = Move(attack, maneuver_named("strike"))
        now.tell(Attacked(who, targets, deed.trait.name, move.maneuver.name, 1))
        hit = [id for id in targets[: 1 if area else None] if _to_hit(now, who, move, id, planned(now, who, move, id))]
        targets = targets if area and hit else tuple(hit)
    for id in targets:
        effects.affect(now, deed, effect, id)
    if who:
        effects.pay(now, deed, effect.cost)
        if effect.attack:
            now.spend(who)


def _lives(now: Exchange, id: str) -> bool:
    return not dead(now.fighters[id].health, now.fighters[id].figures.frame)
