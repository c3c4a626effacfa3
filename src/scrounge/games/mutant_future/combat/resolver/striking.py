"""Using an effect on others, and what a blow sets off (M34)."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import structs

from scrounge.games.mutant_future.combat.model.deeds import Blow, Source, Use
from scrounge.games.mutant_future.combat.model.events import Astray, Attacked, GaveOff, Held, SetOff
from scrounge.games.mutant_future.combat.model.intent import is_attack
from scrounge.games.mutant_future.combat.resolver.hitting import hits, is_lobbed, lob, throw
from scrounge.games.mutant_future.combat.resolver.specials import is_from, within_limit
from scrounge.games.mutant_future.combat.resolver.subject import Subject, status_for
from scrounge.games.mutant_future.combat.resolver.suffering import Cause, after_save, befall, halved, only, suffer
from scrounge.games.mutant_future.combat.resolver.wounding import is_whole, would_take
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.figures.sums import Sum, label
from scrounge.games.mutant_future.figures.surroundings import OF_A_FIGHT, of_the_fight
from scrounge.games.mutant_future.rules.combat import MELEE_REACH, roll_astray
from scrounge.games.wasteland.effects.effect import Damage, Effect, Heal
from scrounge.games.wasteland.effects.in_force import cured

_FAINTS_FOR = "1d6 rounds"


def act(use: Use, doer: Subject, targets: Sequence[Subject]) -> None:
    attacks, quiet = any(is_attack(each.effect) for each in use.sources), use.stage == "given off"
    wasted = use.stage in ("", "release") and not _release(use, doer, attacks)
    if use.stage == "release" and not wasted:
        if is_lobbed(use.sources[0].effect):
            throw(use, use.sources[0], doer)
        return
    for source in () if wasted else use.sources:
        _apply(use, source, doer, targets, None, quiet=quiet)
    if attacks and not quiet and (winded := cured(doer.fighter.effects, "winded")):
        doer.end(winded)
        doer.change(late=True)
        doer.start(status_for("unconscious", _FAINTS_FOR))


def _release(use: Use, doer: Subject, attacks: bool) -> bool:
    """Of their own will, which breaks their concentration. One way of using a thing ends its other ways."""
    first = use.sources[0]
    if effects := doer.fighter.effects:
        changed = first.effect.option and first.effect.on == "self"
        doer.end((it for it in effects if it.concentration and it.kept_up_by == doer.id), ran_out=True)
        doer.end(it for it in doer.fighter.effects if changed and is_from(it, first.id))
    doer.pay(first, use.cost, use.secret)
    return not (attacks and _goes_astray(doer, first.name))


def _goes_astray(doer: Subject, name: str) -> bool:
    if "confused" not in doer.fighter.numbers.statuses:
        return False
    dice = doer.dice.named("for confusion")
    astray = dice.step(roll_astray)
    doer.tell(Astray(doer.id, name, astray, dice.made))
    return astray


def _apply(
    use: Use, source: Source, doer: Subject, targets: Sequence[Subject], cause: Cause | None, *, quiet: bool = False
) -> None:
    """What is `quiet` sets nothing off."""
    if source.effect.on == "self":
        befall(doer, source, cause=cause)
        return
    for target, blow in _strike(use, source, doer, within_limit(source, targets)):
        if use.at_once:
            target.tell(Held(target.id, target.place, blow, would_take(target, blow, doer)))
        elif quiet:
            suffer(target, blow, doer, cause=cause)
        else:
            land(blow, doer, target)


def _strike(use: Use, source: Source, doer: Subject, targets: Sequence[Subject]) -> Iterator[tuple[Subject, Blow]]:
    """Each target that it reaches. An area's damage and duration are rolled once for all of them."""
    effect, damage, unsettled = source.effect, None, bool(source.effect.area) and len(targets) > 1
    catches = lob(use, source, doer) if is_lobbed(effect) and not use.stage else "all"
    for target in targets if catches != "nobody" else ():
        if effect.area and target.is_spared(source):
            continue
        if not effect.attack and is_attack(effect) and target.fighter.character.side != doer.fighter.character.side:
            doer.tell(Attacked(doer.id, target.id, source.name, hit=True))
        if effect.attack and not is_lobbed(effect) and not hits(use, source, doer, target):
            continue
        if target.is_spared(source) or not doer.comes_off(source.name, effect.chance):
            continue
        if damage is None or not effect.area:
            damage = doer.roll_damage(_pressed_home(effect, doer) if target.fighter.attacked else effect)
        if target.fighter.hp:
            saved = target.saves(effect, Sum())
            if unsettled and not saved:
                source, unsettled = doer.settle_durations(source), False
            blow = after_save(source, damage, saved)
            whole = structs.replace(blow, riders=use.riders, feet=use.feet)
            yield target, whole if catches == "all" else Blow(only(source), halved(blow.damage))


def _pressed_home(effect: Effect, doer: Subject) -> Effect:
    """With what they add against a foe who has already attacked."""
    more, does = doer.fighter.numbers.figure("damage_to_attacker"), effect.does
    if effect.attack not in ("melee", "missile") or effect.area or not (does and isinstance(does[0], Damage)):
        return effect
    terms = "".join(f" + {each}{label(name)}" for name, each in (*more.dice, *more.added))
    return structs.replace(effect, does=(structs.replace(does[0], dice=does[0].dice + terms), *does[1:]))


def land(blow: Blow, doer: Subject | None, target: Subject) -> None:
    """The blow itself, then what it sets off in each of them. What is set off sets off nothing more."""
    effect = blow.source.effect
    if not target.fighter.hp:
        return
    cause = Cause(blow, suffer(target, blow, doer))
    if doer and effect.attack:
        own = () if effect.area else doer.triggers("on a mental hit" if effect.attack == "mental" else "on a hit")
        for source in (*blow.riders, *own):
            set_off(source, doer, [target], cause)
        how = {"melee": "when touched", "mental": "when hit mentally"}.get(effect.attack, "")
        for source in (*target.triggers("when hit"), *target.triggers(how)):
            set_off(source, target, [doer], cause)
    notice_wound(target, doer, cause)


def notice_wound(target: Subject, doer: Subject | None, cause: Cause) -> None:
    for source in target.triggers("when wounded") if cause.lost else ():
        set_off(source, target, [doer] if doer and doer is not target else [], cause)


def set_off(source: Source, bearer: Subject, others: Sequence[Subject], cause: Cause | None = None) -> None:
    fighter, effect = bearer.fighter, source.effect
    if effect.only and effect.only not in _circumstances(bearer, others, cause):
        return
    mapped = fighter.on_map and effect.area is not None
    if effect.on == "self":
        idle = is_whole(bearer) and all(isinstance(it, Heal) and not it.figure for it in effect.does)
        others = [] if idle else [bearer]
    elif cause and not mapped and effect.when.startswith("when") and not _reaches(effect, cause.blow):
        return
    living = [each for each in others if each.fighter.hp]
    if not ((living or mapped) and fighter.can_pay(source.id, effect.cost)):
        return
    if bearer.comes_off(source.name, effect.chance):
        sure = structs.replace(source, effect=structs.replace(effect, chance=100)) if effect.chance < 100 else source
        if effect.on == "self":
            bearer.tell(SetOff(bearer.id, source.name))
        bearer.pay(source, effect.cost, effect.secret)
        if mapped:
            bearer.tell(GaveOff(bearer.id, sure, others[0].id if cause and others else ""))
            return
        _apply(unbidden(sure, fighter.numbers), sure, bearer, living, cause, quiet=True)


def unbidden(source: Source, numbers: Numbers) -> Use:
    """What works by itself attacks with its bearer's own skill."""
    attack = source.effect.attack
    bonus = numbers.to_hit(melee=attack == "melee") if attack != "mental" else Sum()
    return Use((source,), numbers.attack_base, bonus)


def _circumstances(bearer: Subject, others: Sequence[Subject], cause: Cause | None) -> Collection[str]:
    """In a blow, they face only the one at its other end."""
    now = bearer.fighter.numbers.circumstances
    if not cause:
        return now
    facing = of_the_fight([each.fighter.numbers.kinds for each in others], len(others))
    return now - (OF_A_FIGHT - {"outnumbered"}) | facing | {f"by {type}" for _, type in cause.blow.damage}


def _reaches(effect: Effect, blow: Blow) -> bool:
    """Whether an answer gets to the attacker. One who struck from afar is outside an area, unless known to be in it."""
    feet = 0 if blow.source.effect.attack == "melee" and (blow.feet or 0) <= MELEE_REACH else blow.feet
    if effect.area and not effect.range:
        return feet is not None and feet <= effect.area.size
    return not effect.range or (feet or 0) <= effect.range
