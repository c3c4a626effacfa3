"""Wounds and tiredness: who is Stunned, who falls, who wakes and who dies."""

from collections.abc import Mapping

from msgspec.structs import replace

from scrounge.games.hero.combat.attack import Against
from scrounge.games.hero.combat.health import Health, conscious, dead, exert, hurt, stuns
from scrounge.games.hero.combat.wounds import Blow, Force, Guard, Wound, roll_blow, wound
from scrounge.games.phoenix.combat.deeds import Harm
from scrounge.games.phoenix.combat.events import Became, Did, Died, Fared, RolledDamage, Tired, Wounded
from scrounge.games.phoenix.combat.exchange import Exchange
from scrounge.games.phoenix.combat.fighter import Fighter
from scrounge.games.phoenix.combat.values import Stance, figures_of, guard_of
from scrounge.games.wasteland.combat.events import Absorbed
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.effects.soaking import soak

DAMAGE_TYPES: dict[Against, str] = {"PD": "physical", "ED": "energy", "mental": "mental", "none": "no-defense"}


def takes_double(now: Exchange, fighter: Fighter) -> bool:
    """STUN: the knocked out do, and so do the surprised in the opening Segment (P55)."""
    return fighter.stance.out or (fighter.stance.surprised and not now.second)


def harm(now: Exchange, deed: Harm) -> None:
    fighters = (now.fighters[id] for id in deed.targets)
    guards = {each.id: guard_of(each.figures, deed.force.against, takes_double(now, each)) for each in fighters}
    deal(now, deed.who, deed.force, guards, deed.hits, deed.cause)


def deal(
    now: Exchange,
    by: str,
    force: Force,
    guards: Mapping[str, Guard],
    hits: int,
    cause: str = "",
    classes: tuple[str, ...] = (),
) -> tuple[int, dict[str, int]]:
    """A hit is rolled once for all whom it strikes (P54). Gives the most BODY rolled, and the most each took."""
    heaviest, blows = 0, []
    for _ in range(hits):
        dice = now.dice.named("damage", by)
        blows.append(blow := roll_blow(force, dice))
        now.tell(RolledDamage(by, "", force, classes, blow, dice.made))
        heaviest, classes = max(heaviest, blow.body), ()
    return heaviest, {id: _inflict(now, id, by, blows, force, guard, cause) for id, guard in guards.items()}


def _inflict(now: Exchange, id: str, by: str, blows: list[Blow], force: Force, guard: Guard, cause: str) -> int:
    stun = body = most_stun = most_body = 0
    for blow in blows:
        taken = _wound(now, id, by, blow, force, guard)
        stun, most_stun = stun + taken.stun, max(most_stun, taken.stun)
        body, most_body = body + taken.body, max(most_body, taken.body)
    if stun or body:
        fighter = now.change(id, stable=False) if body and now.fighters[id].stable else now.fighters[id]
        now.tell(Fared(id, "", "is at", health := hurt(fighter.health, stun, body)))
        suffer(now, id, health, cause, by, stuns(most_stun, fighter.figures.frame))
    return most_body


def _wound(now: Exchange, id: str, by: str, blow: Blow, force: Force, guard: Guard) -> Wound:
    """After defenses, resistances and pools meet the BODY and then the STUN (P59)."""
    taken, figures = wound(blow, force, guard), now.fighters[id].figures
    resisted: tuple[tuple[str, int], ...] = ()
    if figures.effects or figures.resists:
        body = soak(taken.body, DAMAGE_TYPES[force.against], figures.resists, figures.effects)
        stun = soak(taken.stun, DAMAGE_TYPES[force.against], figures.resists, body.in_force)
        taken = Wound(max(stun.taken, body.taken * guard.takes_stun), body.taken)
        resisted = stun.resisted or body.resisted
        for pool, points in body.absorbed + stun.absorbed:
            now.tell(Absorbed(id, pool.name, points, pool.pool))
        bear(now, id, stun.in_force)
    place = blow.location.name if blow.location else ""
    now.tell(Wounded(id, by, taken.stun, taken.body, place, (blow, force, guard, resisted)))
    return taken


def suffer(now: Exchange, id: str, health: Health, cause: str, by: str = "", stunned: bool = False) -> None:
    """Set someone's STUN, BODY and END, with all that follows."""
    fighter = now.fighters[id]
    now.fighters[id] = replace(fighter, health=health)
    frame, stance = fighter.figures.frame, fighter.stance
    if health.stun > 0 and health.body > 0 and not (stunned or stance.out):
        return
    awake = conscious(health, frame)
    if not awake and dead(health, frame):
        now.tell(Died(id, by, cause))
    else:
        if health.body <= 0 < fighter.health.body:
            now.tell(Became(id, "dying"))
        if awake == stance.out or (awake and stunned):
            now.tell(Became(id, "knocked out" if not awake else "awake" if stance.out else "Stunned"))
    if awake and stance.out:
        now.stand(id, out=False)
    elif not (awake or stance.out):
        # Their Phase in this Segment is lost, and so is its Recovery.
        out = Stance(out=True, prone=True, grabbed_by=stance.grabbed_by, grip=stance.grip)
        now.change(id, stance=out, called_at=now.second)
        interrupt(now, id)
    elif awake and stunned:
        now.stand(id, stunned=True, openings=(), block="", set=False, braced=False)
        interrupt(now, id)


def interrupt(now: Exchange, id: str) -> None:
    """They lose the turn, a held Phase, a Haymaker and whomever they have grabbed."""
    now.release(id)
    if now.fighters[id].holding:
        now.change(id, holding=False)
    lose_haymaker(now, id)
    let_go(now, id)


def let_go(now: Exchange, id: str) -> None:
    for held in [each.id for each in now.fighters.values() if each.stance.grabbed_by == id]:
        now.stand(held, grabbed_by="", grip=0)
        now.tell(Did(id, "let go", held))


def lose_haymaker(now: Exchange, id: str) -> None:
    """Its END is still due."""
    if haymaker := now.fighters[id].haymaker:
        fighter = now.change(id, haymaker=None)
        if not dead(fighter.health, fighter.figures.frame):
            now.tell(Did(id, "lost a Haymaker"))
            pay_end(now, id, haymaker.end)
        if haymaker.lands == now.second:
            now.release(id)


def displace(now: Exchange, id: str) -> None:
    """Whoever moves is out of a Haymaker's way."""
    for swinger in [each.id for each in now.fighters.values() if each.haymaker and each.haymaker.target == id]:
        lose_haymaker(now, swinger)


def floor(now: Exchange, id: str) -> None:
    now.stand(id, prone=True)
    now.tell(Became(id, "prone"))
    lose_haymaker(now, id)


def pay_end(now: Exchange, id: str, cost: int) -> None:
    fighter = now.fighters[id]
    if cost and not fighter.figures.frame.automaton:
        dice = now.dice.named("STUN for lack of END", id)
        health = exert(fighter.health, cost, dice)
        now.tell(Tired(id, "", cost, health.end, dice.made))
        if health.stun == fighter.health.stun:
            now.fighters[id] = replace(fighter, health=health)
        else:
            suffer(now, id, health, "exhaustion")


def bear(now: Exchange, id: str, effects: tuple[InForce, ...]) -> None:
    """These are now the effects on them. What is left of STUN, BODY and END moves with the full figure."""
    fighter = now.fighters[id]
    if effects != (before := fighter.figures).effects:
        after = now.change(id, figures=figures_of(before.base, before.gear, effects)).figures
        if after.frame.full != before.frame.full:
            pools = zip(fighter.health, after.frame.full, before.frame.full, strict=True)
            suffer(now, id, Health(*(left + full - was for left, full, was in pools)), "weakness")
        if after.helpless and not before.helpless:
            interrupt(now, id)
