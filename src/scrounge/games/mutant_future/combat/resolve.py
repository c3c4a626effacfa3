"""The resolver. Play stores what it gives, odds enumerate it, and the simulator loops over it."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.combat.deeds import Befall, Blow, Deed, Source, Tick, Use
from scrounge.games.mutant_future.combat.events import Attacked, Held
from scrounge.games.mutant_future.combat.fighter import Fighter
from scrounge.games.mutant_future.combat.hitting import hits, is_attack, is_lobbed, lob
from scrounge.games.mutant_future.combat.subject import Subject
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.rules.combat import BURNING, BURNS
from scrounge.games.wasteland.effects.effect import Damage, Does, Effect, Expose, Heal
from scrounge.kit.events import Event

Involved = tuple[Fighter, ...]
Amounts = tuple[tuple[int, str], ...]

_FLAMES = Source(BURNING, "fire", Effect(does=(Damage(dice=BURNS, type="heat"),), when="each round"))


def resolve(fighters: Involved, deed: Deed, dice: Dice) -> tuple[Involved, tuple[Event, ...]]:
    """The same fighters as the deed leaves them, and all that happened."""
    events: list[Event] = []
    first, *rest = subjects = [Subject(fighter, place, events, dice) for place, fighter in enumerate(fighters)]
    match deed:
        case Use() if first.fighter.hp:
            _use(deed, first, subjects if deed.on_self else rest)
        case Blow():
            _land(deed, first if rest else None, subjects[-1])
        case Befall():
            for subject in subjects:
                _befall(deed.source, deed.bonus, subject)
        case Tick():
            _tick(deed.when, first, rest)
    return tuple([subject.fighter for subject in subjects]), tuple(events)


def touches_doer(use: Use, doer: Fighter, targets: Sequence[Fighter]) -> bool:
    """If not, it comes out the same however wounded they are."""
    reacts = any(when.startswith("when") for each in targets for when in each.body.triggers)
    on_self = any(each.effect.on == "self" for each in use.sources)
    return bool(use.cost.uses or use.cost.recharge or use.riders or doer.body.triggers or reacts or on_self)


def _use(use: Use, doer: Subject, targets: Sequence[Subject], *, triggered: bool = False) -> None:
    doer.pay(use.sources[0], use.cost)
    for source in use.sources:
        if source.effect.on == "self":
            _befall(source, Sum(), doer)
            continue
        for target, blow in _strike(use, source, doer, targets):
            if use.at_once:
                target.tell(Held(target.id, target.place, blow, target.would_take(blow)))
            elif triggered:
                target.suffer(blow, doer.id)
            else:
                _land(blow, doer, target)


def _strike(use: Use, source: Source, doer: Subject, targets: Sequence[Subject]) -> Iterator[tuple[Subject, Blow]]:
    """Each target that it reaches. An area's damage is rolled once for all of them."""
    effect, damage = source.effect, None
    catches = lob(use, source, doer) if is_lobbed(effect) else "all"
    for target in targets if catches != "nobody" else ():
        if not effect.attack and is_attack(effect):
            doer.tell(Attacked(doer.id, target.id, source.name, hit=True))
        if effect.attack and not is_lobbed(effect) and not hits(use, source, doer, target):
            continue
        if damage is None or not effect.area:
            damage = doer.roll_damage(effect)
        if target.fighter.hp:
            blow = _blow(source, damage, target.saves(effect, Sum()), use.riders)
            yield target, blow if catches == "all" else Blow(_keeping(source), _halved(blow.damage))


def _blow(source: Source, damage: Amounts, saved: bool, riders: tuple[Source, ...] = ()) -> Blow:
    """What a save leaves (M29). Poison and radiation have saves of their own."""
    does, save = source.effect.does, source.effect.save
    if not (save and saved):
        return Blow(_keeping(source, *(it for it in does if not isinstance(it, Damage)), lasts=True), damage, riders)
    left = {"all": (), "half": _halved(damage), "all but damage": damage}[save.spares]
    return Blow(_keeping(source, *(each for each in does if isinstance(each, Expose))), left, riders)


def _keeping(source: Source, *does: Does, lasts: bool = False) -> Source:
    return Source(source.id, source.name, structs.replace(source.effect, does=does, lasts=source.effect.lasts * lasts))


def _halved(damage: Amounts) -> Amounts:
    return tuple((max(1, amount // 2), type) for amount, type in damage)


def _land(blow: Blow, doer: Subject | None, target: Subject) -> None:
    """The blow itself, then what it sets off in each of them. What is set off sets off nothing more."""
    effect = blow.source.effect
    if not target.fighter.hp:
        return
    target.suffer(blow, doer.id if doer else "")
    if not (doer and effect.attack):
        return
    own = doer.triggers("on a hit") if effect.attack != "mental" and not effect.area else ()
    for source in (*blow.riders, *own):
        _set_off(source, doer, [target])
    for source in (*target.triggers("when hit"), *target.triggers("when touched") * (effect.attack == "melee")):
        _set_off(source, target, [doer])


def _set_off(source: Source, bearer: Subject, others: Sequence[Subject]) -> None:
    fighter, effect = bearer.fighter, source.effect
    if effect.on == "self":
        idle = fighter.hp >= fighter.numbers.max_hp and all(
            isinstance(it, Heal) and not it.figure for it in effect.does
        )
        others = [] if idle else [bearer]
    if (living := [each for each in others if each.fighter.hp]) and fighter.can_pay(source.id, effect.cost):
        _use(Use((source,), fighter.numbers.attack_base), bearer, living, triggered=True)


def _befall(source: Source, bonus: Sum, subject: Subject) -> None:
    if subject.fighter.hp:
        saved = subject.saves(source.effect, bonus)
        subject.suffer(_blow(source, subject.roll_damage(source.effect), saved), "", bonus)


def _tick(when: str, bearer: Subject, near: Sequence[Subject]) -> None:
    for source in (*[_FLAMES] * (bearer.fighter.alight and when == "each round"), *bearer.triggers(when)):
        if bearer.fighter.hp:
            _set_off(source, bearer, near if source.effect.area else near[:1])
