"""An effect lands on a fighter: what a save leaves of it, what it does, and what follows."""

from typing import NamedTuple

from msgspec import structs

from scrounge.games.mutant_future.combat.model import events
from scrounge.games.mutant_future.combat.model.deeds import Blow, Source
from scrounge.games.mutant_future.combat.model.intent import special
from scrounge.games.mutant_future.combat.resolver import specials, ties
from scrounge.games.mutant_future.combat.resolver.exposing import expose
from scrounge.games.mutant_future.combat.resolver.subject import Subject
from scrounge.games.mutant_future.combat.resolver.wounding import heal, restore, take
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.wasteland.combat.questions import Asked
from scrounge.games.wasteland.effects.effect import (
    Cure,
    Damage,
    Does,
    Effect,
    Expose,
    Heal,
    Ongoing,
    Question,
    Special,
    Status,
)
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP

Amounts = tuple[tuple[int, str], ...]

_NO_BONUS = Sum()
_AS_DAMAGE = ("to_one_hp", "leech", "feed")
"""The special rules that a save leaves when it leaves the damage."""


class Cause(NamedTuple):
    """The blow that set an effect off."""

    blow: Blow
    lost: int


def after_save(source: Source, damage: Amounts, saved: bool) -> Blow:
    """What a save leaves (M29). Hazards have saves of their own."""
    does, save = source.effect.does, source.effect.save
    if not (save and saved):
        rest = tuple(each for each in does if not isinstance(each, Damage))
        return Blow(structs.replace(source, effect=structs.replace(source.effect, does=rest)), damage)
    left = {"all": (), "half": halved(damage), "all but damage": damage}[save.spares]
    rules = {"all": (), "half": _AS_DAMAGE[1:], "all but damage": _AS_DAMAGE}[save.spares]
    kept = (it for it in does if isinstance(it, Expose) or (isinstance(it, Special) and it.rule in rules))
    return Blow(only(source, *kept), left)


def only(source: Source, *does: Does) -> Source:
    """With nothing that lasts or follows."""
    return Source(source.id, source.name, structs.replace(source.effect, does=does, lasts=""))


def halved(damage: Amounts) -> Amounts:
    return tuple((max(1, amount // 2), type) for amount, type in damage)


def befall(
    subject: Subject, source: Source, bonus: Sum = _NO_BONUS, by: str = "", cause: Cause | None = None
) -> tuple[Blow, int] | None:
    """With no roll to hit. Gives what landed, and the hit points lost."""
    if not subject.fighter.hp or subject.is_spared(source) or not subject.comes_off(source.name, source.effect.chance):
        return None
    saved = subject.saves(source.effect, bonus)
    blow = after_save(source, subject.roll_damage(source.effect), saved)
    return blow, suffer(subject, blow, by=by, bonus=bonus, cause=cause)


def suffer(
    subject: Subject,
    blow: Blow,
    doer: Subject | None = None,
    *,
    by: str = "",
    bonus: Sum = _NO_BONUS,
    cause: Cause | None = None,
) -> int:
    """Its damage, then what lasts, then the rest in order. Gives the hit points lost to its damage.

    `by` is one who caused it and is not here. `bonus` is to saves against its hazards.
    """
    source, by = blow.source, doer.id if doer else by
    lost = take(subject, blow, by, doer)
    if subject.fighter.hp and (source.effect.lasts or special(source.effect, "possess", "turn_damage")):
        _start(subject, source, by, doer)
    for does in source.effect.does:
        match does:
            case Special(rule="leech" | "feed"):
                own = blow.damage or any(isinstance(each, Ongoing) for each in source.effect.does)
                points = cause.lost if cause and not own else lost
                specials.gain_from(does.rule, source.name, doer or subject, points)
            case _ if not subject.fighter.hp:
                pass
            case Heal(figure="" | "hit_points"):
                heal(subject, subject.roll("healing", does.dice, by))
            case Heal():
                restore(subject, subject.roll("healing", does.dice, by), does.figure)
            case Cure(status=status):
                effects = subject.fighter.effects
                subject.end(it for it in effects if it.name == status or it in cured(effects, status))
            case Expose():
                expose(subject, does.hazard, does.strength, bonus, by)
            case Question():
                subject.tell(Asked(by or subject.id, source.name, does.text, subject.id if by else ""))
            case Special(rule="reflect") if cause:
                subject.tell(events.Reflected(subject.id, source.name))
                suffer(subject, cause.blow, doer)
            case Special():
                specials.play(does, subject, source, by, doer)
    if source.then and not source.effect.lasts:
        follow(subject, source.id, source.name, source.then, by)
    return lost


def follow(subject: Subject, id: str, name: str, then: tuple[Effect, ...], by: str) -> None:
    """The first of what comes afterwards. Whoever caused it may not be here to concentrate on it."""
    first = structs.replace(then[0], concentration=then[0].concentration and by in ("", subject.id))
    if not first.only or first.only in subject.fighter.numbers.circumstances:
        befall(subject, Source(f"{id}~", name, first, then[1:]), by=by * (by != subject.id))


def _start(subject: Subject, source: Source, by: str, doer: Subject | None) -> None:
    effect = source.effect
    recurs = any(isinstance(each, Ongoing) for each in effect.does)
    carried = special(effect, "possess", "turn_damage", *("leech", "feed") * recurs)
    rule = carried.rule if carried else ""
    if status := {"possess": "controlled", "turn_damage": "turning"}.get(rule):
        does, rapt = (*effect.does, Status(status=status)), rule == "turn_damage" or effect.concentration
        effect = structs.replace(effect, does=does, lasts=effect.lasts or KEPT_UP, concentration=rapt)
    openly = doer is not None and doer.fighter.character.side == "party"
    if not (new := subject.start(structs.replace(source, effect=effect), by, rule, openly=openly)):
        return
    if carried and rule == "turn_damage":
        points = subject.roll("to turn back", carried.amount or "3d6")
        subject.alter(subject.held(new.source) or new, pool=points, amount=points)
    elif doer and doer is not subject and doer.fighter.hp and (mark := ties.mark_for(new, subject.id)):
        doer.bear(mark)
        doer.tell(events.Started(doer.id, mark.name, ("absent",) * (rule == "possess")))
