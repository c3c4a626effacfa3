"""The order of Phases, and the end of a Segment and of a Turn."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from scrounge.games.hero.combat.health import Health, after_turn, dead, may_recover, recover
from scrounge.games.hero.combat.tables import segment_at
from scrounge.games.phoenix.combat.model.deeds import NextPhase
from scrounge.games.phoenix.combat.model.events import Did, Fared, PhaseBegan
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.model.values import Stance
from scrounge.games.phoenix.combat.resolver.exchange import Cue, Exchange
from scrounge.games.phoenix.combat.resolver.harm import lose_haymaker, pay_end, refresh, suffer
from scrounge.games.phoenix.combat.resolver.minds import break_out, obeys
from scrounge.games.phoenix.combat.resolver.terrain import clear_clouds
from scrounge.games.phoenix.combat.resolver.ticking import each_second, each_turn, pay_upkeep
from scrounge.games.phoenix.combat.resolver.triggers import react, set_off
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.kit.clock import DAY, HOUR, MINUTE

_HALF_A_PHASE = 2
"""Of `Entrant.daunted`."""


def still_to_act(fighters: Iterable[Fighter], second: int) -> list[Fighter]:
    """In this Segment, in order."""
    segment, due = segment_at(second), []
    for each in fighters:
        has_phase = segment in each.figures.segments or (each.haymaker and each.haymaker.lands <= second)
        if has_phase and each.called_at < second:
            due.append(each)
    return sorted(due, key=_count, reverse=True) if len(due) > 1 else due


def _count(fighter: Fighter) -> int:
    """Whoever hesitates goes after the rest, and a Haymaker lands last."""
    if fighter.haymaker or fighter.daunted:
        return -2 if fighter.haymaker else -1
    figures = fighter.figures
    return min(figures.quickness, figures.profile.characteristics.EGO) if fighter.waiting else figures.first


def must_wait(now: Exchange, fighter: Fighter, mental: bool) -> bool:
    """A mental attack goes in order of EGO, and any other in order of DEX (P50)."""
    count = fighter.figures.profile.characteristics.EGO if mental else fighter.figures.quickness
    if count >= fighter.figures.first or now.acting != fighter.id:
        return False
    fighting = (each for each in now.fighters.values() if each.side)
    return any(_count(each) > count and not each.stance.out for each in still_to_act(fighting, now.second))


def next_phase(now: Exchange, deed: NextPhase) -> None:
    if (last := now.fighters.get(now.acting)) and last.haymaker and last.haymaker.lands <= now.second:
        lose_haymaker(now, last.id)
    now.acting = ""
    if not now.second:
        for id in [each.id for each in now.fighters.values() if each.traits and not each.begun]:
            _begin(now, id)
    for _ in range(2 * TURN):
        for due in still_to_act(now.fighters.values(), now.second):
            if _start_phase(now, now.fighters[due.id]):
                now.acting = due.id
                now.tell(PhaseBegan(due.id, now.second))
                return
        if now.second % TURN == 0:
            _end_turn(now)
        now.second, now.clock = now.second + 1, now.clock + 1
        for fighter in now.fighters.values():
            if fighter.figures.effects:
                each_second(now, fighter.id)
        if now.field and now.field.clouds:
            clear_clouds(now, lambda cloud: cloud.until is not None and cloud.until <= now.clock)
        if not now.clock % HOUR:
            _strike_the_hour(now)


def _begin(now: Exchange, id: str) -> None:
    now.change(id, begun=True)
    refresh(now, id)
    set_off(now, Cue("as a fight starts", id))
    react(now)


def _strike_the_hour(now: Exchange) -> None:
    for id in [each.id for each in now.fighters.values() if each.traits]:
        refresh(now, id)
        if not now.clock % DAY:
            set_off(now, Cue("each day", id), now.clock // DAY)


def _start_phase(now: Exchange, fighter: Fighter) -> bool:
    """Whether they can use it."""
    id, led_away = fighter.id, False
    if fighter.traits and not fighter.begun:
        _begin(now, id)
        fighter = now.fighters[id]
    if fighter.lingering and not (fighter.stance.out or fighter.haymaker):
        break_out(now, id)
        pay_upkeep(now, id)
        react(now)
        led_away, fighter = obeys(now, id), now.fighters[id]
    stance, figures = fighter.stance, fighter.figures
    if fighter.haymaker or stance.out:
        now.fighters[id] = replace(fighter, called_at=now.second)
        breathes = "breathless" not in figures.statuses
        if stance.out and breathes and may_recover(fighter.health, "Phase") and not dead(fighter.health, figures.frame):
            _fare(now, fighter, recover(fighter.health, figures.frame))
        return not stance.out
    spent, daunted = fighter.waiting and fighter.half_spent, fighter.daunted
    if daunted or fighter.suppressing:
        fighter, spent = replace(fighter, daunted=0, suppressing=None), spent or daunted == _HALF_A_PHASE
    now.fighters[id] = replace(
        fighter, stance=_afresh(stance), called_at=now.second, holding=False, waiting=False, half_spent=spent
    )
    if fighter.walked and not fighter.waiting:
        now.change(id, walked=0, has_run=False)
    if stance.aborted or stance.stunned:
        now.change(id, acted_at=now.second)
        now.tell(Did(id, "had aborted" if stance.aborted else "cleared"))
        return False
    if figures.helpless or led_away or daunted > _HALF_A_PHASE:
        now.tell(Did(id, "ran" if led_away and not figures.helpless else "lost the Phase"))
        return False
    if stance.prone and not stance.grabbed_by:
        free = bool(figures.profile.skill("breakfall") and now.tries(id, "for Breakfall", figures.roll("breakfall")))
        now.change(id, stance=replace(now.fighters[id].stance, prone=False), half_spent=spent or not free)
        now.tell(Did(id, "sprang up" if free else "got up"))
        return free or daunted != _HALF_A_PHASE
    return True


@lru_cache(maxsize=1024)
def _afresh(stance: Stance) -> Stance:
    """The defense that they aborted to lasts until the Phase after."""
    if stance.aborted:
        return replace(stance, aborted=False)
    stance = replace(stance, sensed="", dived=0, shrugged=False, just_grabbed=False)
    return replace(stance, stunned=False, surprised=False, openings=(), block="", blocked=0)


def _end_turn(now: Exchange) -> None:
    full_minute = now.second > 0 and now.second % MINUTE == 0
    for fighter in [each for each in now.fighters.values() if each.traits or each.figures.effects]:
        if now.fighters[fighter.id].alive:
            each_turn(now, fighter.id, now.second // TURN + 1, resting=fighter.acted_at <= now.second - TURN)
            react(now)
    for id in now.fighters:
        fighter = now.fighters[id]
        if fighter.figures.load and not fighter.stance.out:
            pay_end(now, id, fighter.figures.load)
            fighter = now.fighters[id]
        if fighter.health != (frame := fighter.figures.frame).full:
            if fighter.figures.statuses and not fighter.figures.statuses.isdisjoint(("torso-impaired", "breathless")):
                frame = frame._replace(rec=0)
            _fare(now, fighter, after_turn(fighter.health, frame, fighter.stable, full_minute))


def _fare(now: Exchange, fighter: Fighter, health: Health) -> None:
    if health != fighter.health:
        now.tell(Fared(fighter.id, "", "bleeds" if health.body < fighter.health.body else "recovers", health))
        suffer(now, fighter.id, health, "loss of blood")
