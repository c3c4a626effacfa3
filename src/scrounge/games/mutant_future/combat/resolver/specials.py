"""The special rules, each a small function (M42). `subject` is the one whom the effect is on."""

from collections.abc import Callable, Sequence
from math import ceil

from msgspec import structs

from scrounge.games.mutant_future.combat.model import events
from scrounge.games.mutant_future.combat.model.deeds import Source
from scrounge.games.mutant_future.combat.model.intent import special
from scrounge.games.mutant_future.combat.resolver import spoiling
from scrounge.games.mutant_future.combat.resolver.subject import Subject
from scrounge.games.mutant_future.combat.resolver.wounding import die, drain, heal, lose
from scrounge.games.mutant_future.foes.foe import mean
from scrounge.games.mutant_future.rules.bodies import weight_of
from scrounge.games.wasteland.combat.events import Fled
from scrounge.games.wasteland.effects.effect import Absorb, Change, Effect, Special
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.kit.clock import HOUR

_TOO_MANY_HIT_DICE = 13
_POUNDS_PER_WIL = 10
_MOST_LEECHED = 100_000


def play(does: Special, subject: Subject, source: Source, by: str, doer: Subject | None) -> None:
    """The rules that happen once. The others shape an effect as it lands, or go on with it."""
    match does.rule:
        case "lose_con" if not subject.fighter.character.machine:
            drain(subject, subject.roll("for the CON lost", does.amount or "1", by), source, by)
        case "lose_con":
            subject.tell(events.Unaffected(subject.id, source.name))
        case "disintegrate":
            _disintegrate(subject, source, doer or subject)
        case "pool_will" if doer and doer is not subject:
            _lend_will(subject, source, doer)
        case rule if rule in _SIMPLE:
            _SIMPLE[rule](subject, source, by)


def gain_from(rule: str, name: str, doer: Subject, points: int) -> None:
    """What one who leeches or feeds has of the hit points that another lost."""
    if not (points and doer.fighter.hp):
        return
    if rule == "feed":
        heal(doer, points)
        return
    source = f"leeched by {name}"
    pool = min(_MOST_LEECHED, points + (had.pool if (had := doer.held(source)) else 0))
    until = doer.fighter.now + HOUR
    doer.bear(InForce(source=source, name=name, does=(Absorb(points=str(pool)),), pool=pool, until=until))
    doer.tell(events.Started(doer.id, name, (), HOUR, pool))


def within_limit(source: Source, targets: Sequence[Subject]) -> Sequence[Subject]:
    """Those whom it can take, in the order named. A character's CON counts as Hit Dice."""
    if not (limit := special(source.effect, "hit_dice_limit")):
        return targets
    left, taken = mean(limit.amount or "0"), list[Subject]()
    for target in targets:
        foe = target.fighter.character.foe
        hit_dice = max(1, foe.hit_dice.whole) if foe else target.fighter.numbers.abilities.CON
        if hit_dice <= left or (not taken and hit_dice < _TOO_MANY_HIT_DICE):
            left -= hit_dice
            taken.append(target)
        else:
            target.tell(events.Unaffected(target.id, source.name, "they are more than it can take"))
    return taken


def strip_mutation(subject: Subject, source: Source, by: str = "") -> None:
    fighter = subject.fighter
    if not fighter.character.mutations:
        subject.tell(events.Unaffected(subject.id, source.name, "they have no mutation to lose"))
        return
    lost = subject.dice.named("for the mutation lost", by).pick(fighter.character.mutations)
    subject.fighter = fighter.becoming(structs.replace(fighter, body=fighter.body.without(lost.id)))
    subject.tell(events.Reverted(subject.id, lost.name))
    subject.end(each for each in subject.fighter.effects if is_from(each, lost.id))


def is_from(effect: InForce, id: str) -> bool:
    """Whether it comes of that mutation or item, in any of its ways."""
    return effect.source.startswith(id) and effect.source[len(id) : len(id) + 1] in ("", "+", "!", "~", ">")


def _disintegrate(subject: Subject, source: Source, doer: Subject) -> None:
    """What is too heavy to go altogether loses that share of its hit points."""
    will, numbers = doer.fighter.numbers.mental_power, subject.fighter.numbers
    if doer.comes_off(source.name, will * (3 if numbers.character.machine else 5)):
        share = min(1, will * _POUNDS_PER_WIL / weight_of(numbers.height))
        lose(subject, ceil(numbers.max_hp * share), source, doer.id)


def _lend_will(subject: Subject, source: Source, doer: Subject) -> None:
    if not any(each.kind == "mental" for each in subject.fighter.body.mutations):
        subject.tell(events.Unaffected(subject.id, source.name, "they have no mental mutation"))
        return
    lent = Change(figure="mental_power", by=subject.fighter.numbers.abilities.WIL)
    name = f"{source.name} with {subject.fighter.character.name}"
    doer.start(Source(f"{source.id}+{subject.id}", name, Effect(does=(lent,), lasts="1 turn")))


def _to_one(subject: Subject, source: Source, by: str) -> None:
    lose(subject, subject.fighter.hp - 1, source, by)


def _mutate(subject: Subject, source: Source, by: str) -> None:
    character = subject.fighter.character
    if character.machine or not (character.foe or character.kind.irradiated != "nothing"):
        subject.tell(events.Unaffected(subject.id, source.name, "they never mutate"))
    else:
        subject.tell(events.Mutating(subject.id))


_SIMPLE: dict[str, Callable[[Subject, Source, str], None]] = {
    "to_one_hp": _to_one,
    "heal_fully": lambda subject, source, by: heal(subject, subject.fighter.numbers.max_hp),
    "slay": die,
    "mutate": _mutate,
    "strip_mutation": strip_mutation,
    "escape": lambda subject, source, by: subject.tell(Fled(subject.id)),
    "disarm": spoiling.disarm,
    "steal": spoiling.steal,
    "corrode": spoiling.corrode,
    "drain_power": spoiling.drain_power,
}
