"""Hit points lost and regained, with all that stands in the way (M41)."""

from msgspec import structs

from scrounge.games.mutant_future.combat.model import events
from scrounge.games.mutant_future.combat.model.deeds import Blow, Source
from scrounge.games.mutant_future.combat.resolver.subject import Subject
from scrounge.games.mutant_future.figures.growth import with_ability
from scrounge.games.wasteland.effects.effect import Change, Effect, Lasting
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.games.wasteland.effects.soaking import soak
from scrounge.games.wasteland.effects.uses import drawn_from, with_drawn
from scrounge.kit.events import Event

_FROM_WITHIN = ("poison", "radiation", "mental")
"""Nothing comes off these for a thick hide."""


def take(subject: Subject, blow: Blow, by: str, doer: Subject | None = None) -> int:
    """Gives the hit points that they lose."""
    defense, numbers, lost = blow.source.effect.defense, subject.fighter.numbers, 0
    stopped = getattr(numbers.abilities, defense, None) or numbers.figure(defense).whole if defense else 0
    for amount, type in blow.damage:
        amount = max(0, amount - stopped)
        if doer and doer is not subject:
            amount -= _turn_back(subject, amount, type, doer)
        lost += wound(subject, amount, type, blow.source, by)
    return lost


def would_take(subject: Subject, blow: Blow, doer: Subject) -> int:
    told: list[Event] = []
    take(Subject(subject.fighter, 0, told, subject.dice, subject.screen), blow, "", _stand_in(doer))
    return sum(each.damage for each in told if isinstance(each, events.Wounded))


def _stand_in(subject: Subject) -> Subject:
    return Subject(subject.fighter, 0, [], subject.dice, subject.screen)


def _turn_back(subject: Subject, amount: int, type: str, doer: Subject) -> int:
    turning = next((each for each in subject.fighter.effects if each.rule == "turn_damage"), None)
    if not (turning and (points := min(amount, turning.pool))):
        return 0
    subject.alter(turning, pool=turning.pool - points)
    subject.tell(events.Turned(subject.id, doer.id, points))
    wound(doer, points, type, named(turning.name), subject.id)
    return points


def named(name: str) -> Source:
    return Source(name, name, Effect(does=()))


def wound(subject: Subject, dealt: int, type: str, source: Source, by: str) -> int:
    if not (fighter := subject.fighter).hp:
        return 0
    numbers = fighter.meeting([type])
    if type in ("poison", "radiation") and (
        numbers.is_immune(type) or (type == "poison" and fighter.character.machine)
    ):
        subject.tell(events.Unaffected(subject.id, type))
        return 0
    reduced = 0 if type in _FROM_WITHIN else min(dealt, numbers.figure("damage_reduction").whole)
    own = [structs.replace(it, pool=max(0, it.pool - drawn_from(fighter.used, it.source))) for it in numbers.pools]
    soaked = soak(dealt - reduced, type, numbers.resistances, (*fighter.effects, *own))
    for pool, points in soaked.absorbed:
        subject.tell(events.Absorbed(subject.id, pool.name, points, pool.pool, pool.secret))
        if started := subject.held(pool.source):
            after = (pool if it is started else it for it in subject.fighter.effects if pool.pool or it is not started)
            subject.fighter = subject.fighter.under(after)
            subject.ran_out += [pool] * bool(pool.then and not pool.pool)
        else:
            used = subject.fighter.used
            subject.change(used=with_drawn(used, pool.source, drawn_from(used, pool.source) + points))
    return lose(subject, soaked.taken, source, by, dealt=dealt, resisted=soaked.resisted, reduced=reduced)


def lose(
    subject: Subject,
    points: int,
    source: Source,
    by: str = "",
    *,
    dealt: int | None = None,
    resisted: tuple[tuple[str, int], ...] = (),
    reduced: int = 0,
) -> int:
    """Hit points, with nothing in the way. Gives how many of them there were to lose."""
    before = subject.fighter.hp
    subject.change(hp=(hp := max(0, before - points)))
    most = subject.fighter.numbers.max_hp
    subject.tell(events.Wounded(subject.id, points, points if dealt is None else dealt, resisted, hp, most, reduced))
    if not hp:
        die(subject, source, by)
    elif points and subject.fighter.effects:
        subject.end(cured(subject.fighter.effects, "calmed"))
    return before - hp


def die(subject: Subject, source: Source, by: str) -> None:
    subject.change(hp=0, effects=())
    subject.tell(events.Died(subject.id, by, source.name, source.id))


def is_whole(subject: Subject) -> bool:
    fighter = subject.fighter
    return fighter.hp >= fighter.numbers.max_hp and not any(each.drawn for each in fighter.used)


def heal(subject: Subject, points: int) -> None:
    """The pools that they always have regain as much."""
    fighter = subject.fighter
    used = fighter.used
    for each in (each for each in fighter.used if each.drawn):
        used = with_drawn(used, each.source, each.drawn - points)
    subject.change(hp=(hp := max(fighter.hp, min(fighter.numbers.max_hp, fighter.hp + points))), used=used)
    subject.tell(events.Healed(subject.id, hp - fighter.hp, hp, fighter.numbers.max_hp))


def restore(subject: Subject, points: int, figure: str) -> None:
    """Any figure but hit points is healed of what effects have taken from it."""
    fighter, left = subject.fighter, points

    def eased(does: Lasting) -> Lasting:
        nonlocal left
        if not (isinstance(does, Change) and does.figure == figure and does.by < 0):
            return does
        back = min(left, -does.by)
        left -= back
        return structs.replace(does, by=does.by + back)

    subject.fighter = fighter.under(structs.replace(it, does=tuple(map(eased, it.does))) for it in fighter.effects)
    subject.tell(events.Healed(subject.id, points - left, subject.fighter.hp, subject.fighter.numbers.max_hp, figure))


def drain(subject: Subject, points: int, source: Source, by: str) -> None:
    """CON, for good. At 0 they die (M1)."""
    fighter, dice = subject.fighter, subject.dice.named("for the hit points lost")
    if points >= min(fighter.character.abilities.CON, fighter.numbers.abilities.CON):
        die(subject, source, by)
        return
    weaker = with_ability(structs.replace(fighter.character, hp=fighter.hp), "CON", -points, dice)
    subject.change(body=fighter.body.of(weaker))
    most = subject.fighter.numbers.max_hp
    subject.change(hp=min(weaker.hp, most))
    subject.tell(events.Drained(subject.id, weaker.abilities.CON, subject.fighter.hp, most, dice.made))
