"""A fighter's state: who is Stunned, who falls, who wakes and who dies, and what they bear and keep up."""

from collections.abc import Collection

from msgspec.structs import replace

from scrounge.games.hero.combat.health import Health, conscious, dead, exert
from scrounge.games.phoenix.combat.model.events import Became, Did, Died, Ended, Stopped, Tired
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.model.values import Stance, figures_of
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.terrain import end_darkness
from scrounge.games.phoenix.rules.circumstances import had
from scrounge.games.phoenix.rules.lingering import Sway, Upkeep, origin, still_with
from scrounge.games.wasteland.effects.in_force import InForce

GRIP = "telekinetic grip"
"""The source of the upkeep of a Grab with Telekinesis."""


def takes_double(now: Exchange, fighter: Fighter) -> bool:
    """STUN: the knocked out do, and so do the surprised in the opening Segment (P55)."""
    return fighter.stance.out or (fighter.stance.surprised and not now.second)


def suffer(now: Exchange, id: str, health: Health, cause: str, by: str = "", stunned: bool = False) -> None:
    """Set someone's STUN, BODY and END, with all that follows."""
    fighter = now.fighters[id]
    frame, stance = fighter.figures.frame, fighter.stance
    if immune := fighter.figures.immune:
        stunned = stunned and "stunned" not in immune
        health = health._replace(stun=max(1, health.stun)) if "knocked-out" in immune else health
    now.fighters[id] = replace(fighter, health=health)
    if fighter.traits:
        refresh(now, id)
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
    """They lose the turn, a held Phase, a Haymaker, their aim, whomever they have grabbed and what takes effort."""
    now.release(id)
    fighter = now.fighters[id]
    if fighter.holding or fighter.covering or fighter.suppressing:
        now.change(id, holding=False, covering=None, suppressing=None)
    lose_haymaker(now, id)
    let_go(now, id)
    if fighter.lingering:
        for each in fighter.kept_up:
            if each.end or each.concentration:
                stop(now, id, each.source)


def let_go(now: Exchange, id: str) -> None:
    for held in [each.id for each in now.fighters.values() if each.stance.grabbed_by == id]:
        set_free(now, held)
        now.tell(Did(id, "let go", held))


def set_free(now: Exchange, id: str) -> None:
    """From a Grab."""
    grabber = now.fighters[id].stance.grabbed_by
    now.stand(id, grabbed_by="", grip=0)
    if grabber in now.fighters and not any(each.stance.grabbed_by == grabber for each in now.fighters.values()):
        now.stand(grabber, grabbing=False, just_grabbed=False)
        now.change(grabber, lingering=tuple(each for each in now.fighters[grabber].lingering if each.source != GRIP))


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
    if "prone" not in now.fighters[id].figures.immune:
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
        after = figures_of(before.base, before.gear, before.had, effects)
        now.change(id, figures=after, lingering=still_with(effects, fighter.lingering))
        if after.frame.full != before.frame.full:
            pools = zip(fighter.health, after.frame.full, before.frame.full, strict=True)
            suffer(now, id, Health(*(left + full - was for left, full, was in pools)), "weakness")
        if after.helpless and not before.helpless:
            interrupt(now, id)


def lift(now: Exchange, id: str, ended: Collection[InForce]) -> None:
    """End some effects, and say so."""
    for each in ended:
        now.tell(Ended(id, each))
    bear(now, id, tuple(each for each in now.fighters[id].figures.effects if each not in ended))


def refresh(now: Exchange, id: str) -> None:
    """What their traits always do follows their wounds and the time of day."""
    fighter = now.fighters[id]
    if (holding := had(fighter.traits, now.circumstances(id))) != (was := fighter.figures).had:
        now.change(id, figures=figures_of(was.base, was.gear, holding, was.effects))


def keep_up(now: Exchange, id: str, new: Upkeep) -> None:
    lingering = now.fighters[id].lingering
    same = [each for each in lingering if isinstance(each, Upkeep) and each.source == new.source]
    for earlier in (each.at for each in same if each.at and each.at != new.at):
        end_darkness(now, earlier)
    new = replace(new, on=tuple(dict.fromkeys((*(on for each in same for on in each.on), *new.on))))
    now.change(id, lingering=(*(each for each in lingering if each not in same), new))


def stop(now: Exchange, who: str, source: str) -> list[tuple[str, InForce]]:
    """They cease to keep something up. Gives what that ends, and on whom. A mental power only ceases to be fed."""
    for each in now.fighters[who].kept_up:
        if each.source == source:
            now.tell(Stopped(who, source, each.name, each.on))
            if each.at:
                end_darkness(now, each.at)
            now.change(who, lingering=tuple(it for it in now.fighters[who].lingering if it != each))
    if source == GRIP:
        let_go(now, who)
    ended = []
    for id, fighter in tuple(now.fighters.items()):
        if fed := [it for it in fighter.lingering if isinstance(it, Sway) and (it.by, it.source) == (who, source)]:
            now.change(id, lingering=tuple(replace(it, fed=False) if it in fed else it for it in fighter.lingering))
        if kept := [it for it in fighter.figures.effects if it.kept_up_by == who and origin(it.source) == source]:
            lift(now, id, kept)
            ended += [(id, each) for each in kept]
    return ended


def lose_concentration(now: Exchange, who: str) -> None:
    """As they attack, or use something else."""
    for each in now.fighters[who].kept_up:
        if each.concentration:
            stop(now, who, each.source)
