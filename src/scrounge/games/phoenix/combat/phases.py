"""The order of Phases, and the end of a Segment and of a Turn."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from scrounge.games.hero.combat.health import Health, after_turn, dead, may_recover, recover
from scrounge.games.hero.combat.tables import segment_at
from scrounge.games.phoenix.combat.deeds import NextPhase
from scrounge.games.phoenix.combat.events import Did, Fared, PhaseBegan
from scrounge.games.phoenix.combat.exchange import Exchange
from scrounge.games.phoenix.combat.fighter import Fighter
from scrounge.games.phoenix.combat.harm import bear, lose_haymaker, suffer
from scrounge.games.phoenix.combat.values import Stance
from scrounge.games.phoenix.rules.vocabulary import TURN
from scrounge.games.wasteland.effects.in_force import run_out
from scrounge.kit.clock import MINUTE


def still_to_act(fighters: Iterable[Fighter], second: int) -> list[Fighter]:
    """In this Segment, in order."""
    segment, due = segment_at(second), []
    for each in fighters:
        has_phase = segment in each.figures.segments or (each.haymaker and each.haymaker.lands <= second)
        if has_phase and each.called_at < second:
            due.append(each)
    return sorted(due, key=_count, reverse=True) if len(due) > 1 else due


def _count(fighter: Fighter) -> int:
    """A Haymaker lands last."""
    if fighter.haymaker:
        return -1
    figures = fighter.figures
    return min(figures.quickness, figures.profile.characteristics.EGO) if fighter.waiting else figures.first


def must_wait(now: Exchange, fighter: Fighter, mental: bool) -> bool:
    """A mental attack goes in order of EGO, and any other in order of DEX (P50)."""
    count = fighter.figures.profile.characteristics.EGO if mental else fighter.figures.quickness
    if count >= fighter.figures.first or now.acting != fighter.id:
        return False
    return any(_count(each) > count and not each.stance.out for each in still_to_act(now.fighters.values(), now.second))


def next_phase(now: Exchange, deed: NextPhase) -> None:
    if (last := now.fighters.get(now.acting)) and last.haymaker and last.haymaker.lands <= now.second:
        lose_haymaker(now, last.id)
    now.acting = ""
    for _ in range(2 * TURN):
        for due in still_to_act(now.fighters.values(), now.second):
            if _start_phase(now, due):
                now.acting = due.id
                now.tell(PhaseBegan(due.id, now.second))
                return
        if now.second % TURN == 0:
            _end_turn(now)
        now.second, now.clock = now.second + 1, now.clock + 1
        for fighter in now.fighters.values():
            if effects := fighter.figures.effects:
                bear(now, fighter.id, tuple(each for each in effects if each not in run_out(effects, now.clock)))


def _start_phase(now: Exchange, fighter: Fighter) -> bool:
    """Whether they can use it."""
    id, stance, figures = fighter.id, fighter.stance, fighter.figures
    if fighter.haymaker or stance.out:
        now.fighters[id] = replace(fighter, called_at=now.second)
        if stance.out and may_recover(fighter.health, "Phase") and not dead(fighter.health, figures.frame):
            _fare(now, fighter, recover(fighter.health, figures.frame))
        return not stance.out
    spent = fighter.waiting and fighter.half_spent
    now.fighters[id] = replace(
        fighter, stance=_afresh(stance), called_at=now.second, holding=False, waiting=False, half_spent=spent
    )
    if stance.aborted or stance.stunned:
        now.change(id, acted_at=now.second)
        now.tell(Did(id, "had aborted" if stance.aborted else "cleared"))
        return False
    if figures.helpless:
        now.tell(Did(id, "lost the Phase"))
        return False
    if stance.prone and not stance.grabbed_by:
        breakfall = figures.profile.skill("breakfall")
        free = bool(breakfall and now.tries(id, "for Breakfall", breakfall.roll))
        now.change(id, stance=replace(now.fighters[id].stance, prone=False), half_spent=not free)
        now.tell(Did(id, "sprang up" if free else "got up"))
    return True


@lru_cache(maxsize=1024)
def _afresh(stance: Stance) -> Stance:
    """The defense that they aborted to lasts until the Phase after."""
    if stance.aborted:
        return replace(stance, aborted=False)
    return replace(stance, stunned=False, surprised=False, openings=(), block="", blocked=0)


def _end_turn(now: Exchange) -> None:
    full_minute = now.second > 0 and now.second % MINUTE == 0
    for fighter in tuple(now.fighters.values()):
        if fighter.health != fighter.figures.frame.full:
            _fare(now, fighter, after_turn(fighter.health, fighter.figures.frame, fighter.stable, full_minute))


def _fare(now: Exchange, fighter: Fighter, health: Health) -> None:
    if health != fighter.health:
        now.tell(Fared(fighter.id, "", "bleeds" if health.body < fighter.health.body else "recovers", health))
        suffer(now, fighter.id, health, "loss of blood")
