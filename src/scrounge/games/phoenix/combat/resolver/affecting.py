"""What any `Effect` does to those whom it has reached (P59, P70)."""

from typing import NamedTuple

from msgspec.structs import replace

from scrounge.games.hero.combat.attack import Against
from scrounge.games.hero.combat.damage import Damage
from scrounge.games.hero.combat.wounds import Force, Guard
from scrounge.games.phoenix.combat.model.events import Became, Did, Noted
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.model.values import ROLLED, guard_of
from scrounge.games.phoenix.combat.resolver.adjusting import POOLS, undrain
from scrounge.games.phoenix.combat.resolver.aiming import Caught, falloff
from scrounge.games.phoenix.combat.resolver.blows import deal, jolt, sparing
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import keep_up, takes_double
from scrounge.games.phoenix.combat.resolver.healing import heal, restore
from scrounge.games.phoenix.combat.resolver.specials import special
from scrounge.games.phoenix.combat.resolver.starting import cure, start
from scrounge.games.phoenix.rules.hero_dice import hero_dice
from scrounge.games.phoenix.rules.lingering import Upkeep, origin
from scrounge.games.phoenix.rules.vocabulary import ENERGIES, WORDS
from scrounge.games.wasteland.combat.events import Afflicted
from scrounge.games.wasteland.combat.questions import Asked
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.effects.in_force import InForce, begin, statuses
from scrounge.kit.clock import duration

_AGAINST: dict[str, Against] = {"": "PD", "physical": "PD", "mental": "mental", "no-defense": "none"}
_CARRIERS = ("gas", "poison")
"""Whoever is immune to one of these is spared all that comes with it."""
_USUAL_CLASS = 3


class Cause(NamedTuple):
    who: str
    source: str
    name: str
    then: tuple[Effect, ...] = ()
    end: int = 0
    """For each Phase, if it is kept up."""


def force_for(dice: Damage, type: str) -> Force:
    return Force(dice, against=_AGAINST.get(type, "ED"), element=type if type in ENERGIES else "")


def affect(now: Exchange, cause: Cause, effect: Effect, caught: Caught) -> None:
    """Its dice are rolled once for all."""
    who, name = cause.who, cause.name
    spared = {id: _spared(now, who, effect, id) for id in caught if now.fighters[id].alive}
    for does in effect.does:
        living = {id: how for id, how in spared.items() if now.fighters[id].alive}
        whole = [id for id, how in living.items() if not how]
        match does:
            case data.Damage():
                _damage(now, cause, effect, force_for(hero_dice(does.dice, now.dice), does.type), living, {})
            case data.Special(rule="explosion"):
                force = Force(hero_dice(does.amount, now.dice))
                _damage(now, cause, effect, force, living, falloff(now, {id: caught[id] for id in living}))
            case data.Expose():
                for id in living:
                    _expose(now, id, does, name, None if not effect.save else bool(living[id]), effect)
            case data.Heal() if whole:
                _heal(now, who or whole[0], name, does, whole)
            case data.Cure():
                for id in whole:
                    cure(now, id, does.status)
            case data.Question():
                for id in whole if who else whole[:1]:
                    now.tell(Asked(who or id, name, does.text, id))
            case data.Special() if whole or (now.blast and does.rule in ("darkness", "barrier")):
                special(now, who, origin(cause.source), name, effect, does, whole, cause.end)
    if bearers := [id for id, how in spared.items() if not how and now.fighters[id].alive]:
        _last(now, cause, effect, bearers)


def _is_kind(fighter: Fighter, kind: str) -> bool:
    return fighter.kind != "machine" if kind == "living" else kind in ("", fighter.kind)


def _spared(now: Exchange, who: str, effect: Effect, id: str) -> str:
    """How much of it, by its `Save.spares`. A save is a characteristic's roll."""
    fighter, save = now.fighters[id], effect.save
    hazards = [each.hazard for each in effect.does if isinstance(each, data.Expose)]
    immune = [each for each in hazards if each in fighter.figures.immune]
    if not _is_kind(fighter, effect.affects) or len(immune) == len(effect.does) > 0 or set(immune) & set(_CARRIERS):
        now.tell(Became(id, "unaffected"))
        return "all"
    if save and now.tries(
        id, f"for {save.against}, to resist", fighter.figures.roll(save.against) + save.modifier, who
    ):
        now.tell(Did(id, "resisted"))
        return save.spares
    return ""


def _damage(
    now: Exchange, cause: Cause, effect: Effect, force: Force, spared: dict[str, str], losses: dict[str, int]
) -> None:
    """A `defense` other than the usual one counts in its place."""
    guards = {}
    for id, how in spared.items():
        figures, doubled = now.fighters[id].figures, takes_double(now, now.fighters[id])
        guard = guard_of(figures, force.against, doubled)
        if effect.defense and effect.defense != force.against:
            guard = Guard(0, figures.of(effect.defense), guard.reduction, doubled, guard.takes_stun)
        if how != "all":
            guards[id] = sparing(guard, 50 * (how == "half"))
    if guards:
        deal(
            now,
            cause.who,
            force,
            guards,
            1,
            "" if cause.who and effect.on != "self" else cause.name,
            (),
            losses,
            effect.on != "self",
        )


def _expose(now: Exchange, id: str, does: data.Expose, name: str, saved: bool | None, effect: Effect) -> None:
    """With no save of its own, it has a CON roll. A poison or a gas that comes alone costs STUN at once (P72)."""
    figures, strength = now.fighters[id].figures, does.strength or _USUAL_CLASS
    if does.hazard in figures.immune or not _is_kind(now.fighters[id], effect.affects):
        return
    if not figures.immune.isdisjoint(
        it.hazard for it in effect.does if isinstance(it, data.Expose) and it.hazard in _CARRIERS
    ):
        return
    if saved is None:
        saved = now.tries(id, f"for CON, against {does.hazard}", figures.roll("CON") - strength // 2)
        now.tell(Did(id, "resisted" if saved else "was exposed", "", does.hazard))
    now.tell(Afflicted(id, does.hazard, strength, saved))
    if not saved and does.hazard in _CARRIERS and len(effect.does) == 1:
        jolt(now, id, Force(Damage((strength + 1) // 2), against="none"), name)


def _heal(now: Exchange, roller: str, name: str, does: data.Heal, targets: list[str]) -> None:
    """With no figure it is Simplified Healing. Only that and BODY are limited by earlier Healing."""
    dice = hero_dice(does.dice, now.dice)
    total, body = (
        now.rolls(roller, name, dice, body=not does.figure) if dice.dice or dice.half else (dice.pips, dice.pips)
    )
    for id in targets:
        if does.figure in ("", "BODY"):
            heal(now, id, *((0, total) if does.figure else (total, body)))
            continue
        now.tell(Did(id, "was treated"))
        if does.figure in POOLS:
            restore(now, id, **{does.figure.lower(): total})
        else:
            undrain(now, id, does.figure, total)


def _last(now: Exchange, cause: Cause, effect: Effect, bearers: list[str]) -> None:
    """Start what lasts of it. If nothing does, what comes afterwards comes at once."""
    who, darkens = cause.who, any(isinstance(it, data.Special) and it.rule == "darkness" for it in effect.does)
    effect = replace(effect, does=tuple(map(_rolled_once, effect.does)))
    dice = now.dice.named("", "gm" if effect.secret else who)
    new = (
        None
        if darkens and len(effect.does) == 1
        else begin(cause.source + "##" * darkens, cause.name, effect, who, now.clock, WORDS, dice)
    )
    if not new:
        if cause.then:
            affect(
                now,
                cause._replace(source=f"{cause.source}##after", then=cause.then[1:]),
                cause.then[0],
                dict.fromkeys(bearers, 0),
            )
        return
    if new.secret and (new.until or new.pool):
        known = [f"{new.pool} points"] * bool(new.pool) + [duration((new.until or 0) - now.clock)] * bool(new.until)
        now.tell(Noted("", "", cause.name, f"In secret: {' for '.join(known)}."))
    new = replace(new, then=cause.then, by=who)
    held = []
    for id in bearers:
        if not (left := _against(now, id, effect, new)):
            now.tell(Became(id, "unaffected"))
        elif start(now, id, left):
            held.append(id)
    if held and new.kept_up_by:
        end = cause.end if new.until is None else 0
        keep_up(
            now,
            who,
            Upkeep(
                source=origin(cause.source),
                name=cause.name,
                on=tuple(held),
                end=end,
                concentration=effect.concentration,
            ),
        )


def _rolled_once(does: data.Does) -> data.Does:
    """More dice for a figure that is not itself dice are rolled as it starts."""
    if isinstance(does, data.Change) and does.dice and does.figure not in ROLLED:
        return replace(does, roll=" + ".join(filter(None, (does.roll, does.dice))), dice="")
    return does


def _against(now: Exchange, id: str, effect: Effect, new: InForce) -> InForce | None:
    """A defense comes off each penalty, and off the time that a status lasts."""
    if not (defense := now.fighters[id].figures.of(effect.defense) if effect.defense else 0):
        return new
    does = (
        replace(it, by=min(0, it.by + defense)) if isinstance(it, data.Change) and it.by < 0 else it for it in new.does
    )
    new = replace(new, does=tuple(does))
    if new.until and statuses([new]) and (lasts := WORDS.duration(effect.lasts)):
        until = new.until - defense * lasts.unit
        return replace(new, until=until) if until > now.clock else None
    return new
