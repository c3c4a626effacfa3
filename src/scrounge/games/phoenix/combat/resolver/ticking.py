"""What the clock does to a fighter: each second, each Turn and each day, in a fight or out of one (P73)."""

from msgspec.structs import replace

from scrounge.games.hero.combat.health import Frame, Health, after_turn, without_air
from scrounge.games.phoenix.combat.model.deeds import Wait
from scrounge.games.phoenix.combat.model.events import Did, Fared
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.resolver.adjusting import fade
from scrounge.games.phoenix.combat.resolver.affecting import force_for
from scrounge.games.phoenix.combat.resolver.applying import follow_on
from scrounge.games.phoenix.combat.resolver.blows import jolt
from scrounge.games.phoenix.combat.resolver.exchange import Cue, Exchange
from scrounge.games.phoenix.combat.resolver.harm import GRIP, bear, lift, pay_end, refresh, stop, suffer
from scrounge.games.phoenix.combat.resolver.healing import restore
from scrounge.games.phoenix.combat.resolver.injuries import lose_blood
from scrounge.games.phoenix.combat.resolver.minds import break_out
from scrounge.games.phoenix.combat.resolver.triggers import react, set_off
from scrounge.games.phoenix.rules.hero_dice import hero_dice
from scrounge.games.phoenix.rules.lingering import Fading, Upkeep, origin
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.wasteland.effects.effect import Heal, Ongoing
from scrounge.games.wasteland.effects.in_force import run_out
from scrounge.kit.clock import DAY, HOUR, MINUTE

MOST_ROLLED = 50
"""Of one stretch of time outside a fight, only so many Turns are rolled for."""


def each_second(now: Exchange, id: str) -> None:
    """Whatever has fallen due."""
    if now.fighters[id].lingering:
        fade(now, id, now.clock)
    if ended := run_out(now.fighters[id].figures.effects, now.clock):
        lift(now, id, ended)
        for each in ended:
            follow_on(now, id, each)


def each_turn(now: Exchange, id: str, number: int, resting: bool) -> None:
    """After Segment 12, and before its Recovery."""
    for effect, name, does in now.fighters[id].figures.ongoing:
        for _ in range(min(effect.rounds + 1, does.grows or 1)):
            _go_on(now, id, name, does)
    if "bleeding" in now.fighters[id].figures.statuses and now.fighters[id].alive:
        lose_blood(now, id, resting)
    if "breathless" in now.fighters[id].figures.statuses:
        _hold_breath(now, id)
    for effect in now.fighters[id].figures.effects:
        if (save := effect.save) or any(isinstance(it, Ongoing) and it.grows for it in effect.does):
            figures, older = now.fighters[id].figures, replace(effect, rounds=effect.rounds + 1)
            due = save and not older.rounds % save.again and now.fighters[id].alive
            if (
                due
                and save
                and now.tries(id, f"for {save.against}, to shake it off", figures.roll(save.against) + save.modifier)
            ):
                lift(now, id, [effect])
            else:
                bear(now, id, tuple(older if each == effect else each for each in figures.effects))
    if now.fighters[id].traits:
        set_off(now, Cue("each round", id), number)


def _hold_breath(now: Exchange, id: str) -> None:
    """For each Phase of the Turn, at SPD 2 or more."""
    health, dice = now.fighters[id].health, now.dice.named("STUN for lack of air", id)
    for _ in range(max(2, len(now.fighters[id].figures.segments))):
        health = without_air(health, dice)
    now.tell(Fared(id, "", "is at", health))
    suffer(now, id, health, "lack of air")


def _go_on(now: Exchange, id: str, name: str, does: Ongoing) -> None:
    fighter = now.fighters[id]
    if not fighter.alive or (does.heals and not fighter.is_hurt):
        return
    dice = hero_dice(does.dice, now.dice.named("", id))
    if not does.heals:
        now.tell(Did(id, "suffered on"))
        jolt(now, id, force_for(dice, does.type), "fire" if name == "on fire" else name)
    elif dice.dice or dice.half:
        restore(now, id, *now.rolls(id, name, dice, body=True))
    else:
        restore(now, id, dice.pips, dice.pips)


def pay_upkeep(now: Exchange, id: str, phases: int = 1) -> None:
    """What is on nobody any more is forgotten, and what they lack the END for stops."""
    for each in now.fighters[id].kept_up:
        if not _is_borne(now, id, each):
            now.change(id, lingering=tuple(it for it in now.fighters[id].lingering if it != each))
        elif each.end * phases <= now.fighters[id].health.end or now.fighters[id].figures.frame.automaton:
            pay_end(now, id, each.end * phases)
        elif each.end:
            for bearer, ended in stop(now, id, each.source):
                follow_on(now, bearer, ended)


def _is_borne(now: Exchange, who: str, upkeep: Upkeep) -> bool:
    """Someone who is not here is taken to bear it still."""
    if upkeep.source == GRIP:
        return any(each.stance.grabbed_by == who for each in now.fighters.values())
    bearers = (now.fighters.get(id) for id in upkeep.on)
    return any(not it or any(origin(each.source) == upkeep.source for each in it.figures.effects) for it in bearers)


def after_turns(health: Health, frame: Frame, stable: bool, since: int, until: int) -> Health:
    """Recoveries, and the bleeding of the dying. An hour brings back all STUN and END (P57)."""
    for turn in range(since // TURN + 1, until // TURN + 1):
        before, full_minute = health, turn % 5 == 0
        health = after_turn(health, frame, stable, full_minute)
        if health == before and full_minute:
            break
    return frame.full._replace(body=health.body) if until - since >= HOUR else health


def is_tiring(fighter: Fighter) -> bool:
    """Whether what they keep up costs more than they recover."""
    return sum(each.end for each in fighter.kept_up) * len(fighter.figures.segments) > fighter.figures.frame.rec


def _needs_turns(fighter: Fighter, briefly: bool) -> bool:
    """A trait that works each Turn is followed only for a minute, unless it mends someone who is hurt."""
    figures, hurt = fighter.figures, fighter.is_hurt
    rounds = [it for trait in fighter.traits for it in trait.effects if it.when == "each round" and not it.every]
    return (
        any(hurt or not does.heals for _, _, does in figures.ongoing)
        or not figures.statuses.isdisjoint(("bleeding", "breathless"))
        or any(each.save for each in figures.effects)
        or any(briefly or (hurt and any(isinstance(does, Heal) for does in it.does)) for it in rounds)
        or is_tiring(fighter)
    )


def _next_due(fighter: Fighter, clock: int, turns: bool) -> float:
    moments = [each.until for each in fighter.figures.effects if each.until is not None]
    moments += [each.at for each in fighter.sways]
    if turns:
        moments.append((clock // TURN + 1) * TURN)
    if any(it.when == "each day" for trait in fighter.traits for it in trait.effects):
        moments.append((clock // DAY + 1) * DAY)
    return min(moments, default=float("inf"))


def has_business(fighter: Fighter, start: int, until: int) -> bool:
    """Whether anything but Recoveries happens to them in this time."""
    fades = any(isinstance(each, Fading) and each.at <= until for each in fighter.lingering)
    return fades or _next_due(fighter, start, _needs_turns(fighter, until - start <= MINUTE)) <= until


def wait(now: Exchange, deed: Wait) -> None:
    """From one thing that falls due to the next. Someone who is in a fight has their Turns there."""
    id, began, rolled = deed.who, now.clock, 0
    if now.setting.fighting:
        now.clock = deed.until
        each_second(now, id)
        return
    while now.clock < deed.until and (fighter := now.fighters[id]).alive:
        busy = rolled < MOST_ROLLED and _needs_turns(fighter, deed.until - began <= MINUTE)
        before, now.clock = now.clock, int(max(now.clock + 1, min(deed.until, _next_due(fighter, now.clock, busy))))
        if fighter.traits:
            refresh(now, id)
        if busy and not now.clock % TURN:
            rolled += 1
            pay_upkeep(
                now, id, len(fighter.figures.segments) if rolled < MOST_ROLLED or not is_tiring(fighter) else HOUR
            )
            each_turn(now, id, now.clock // TURN, resting=True)
        if fighter.traits and not now.clock % DAY:
            set_off(now, Cue("each day", id), now.clock // DAY)
        react(now)
        if (fighter := now.fighters[id]).alive:
            _rest(now, fighter, before)
            each_second(now, id)
            break_out(now, id)
    now.clock = deed.until


def _rest(now: Exchange, fighter: Fighter, since: int) -> None:
    health = after_turns(fighter.health, fighter.figures.frame, fighter.stable, since, now.clock)
    if health != fighter.health and "breathless" not in fighter.figures.statuses:
        suffer(now, fighter.id, health, "loss of blood")
