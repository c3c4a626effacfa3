"""What is in force does its work as a round ends (M35, M40)."""

from collections.abc import Sequence

from msgspec import structs

from scrounge.games.mutant_future.combat.model.events import SetOff
from scrounge.games.mutant_future.combat.model.fighter import Fighter
from scrounge.games.mutant_future.combat.resolver.specials import gain_from, strip_mutation
from scrounge.games.mutant_future.combat.resolver.subject import Subject
from scrounge.games.mutant_future.combat.resolver.wounding import heal, is_whole, lose, named, wound
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Change, Ongoing, Status
from scrounge.games.wasteland.effects.in_force import InForce, cured, every, statuses

_FAMINE = "famine"
_MORE_DICE_TURNED = 17
"""From 3d6 to 20d6."""
_AT_WORK = frozenset({"famished", "winded", "reverting"})
_SEEN_TO = ("bleeding", "famished", "prone")
"""With no fight to keep them from it, people deal with these themselves."""


def ticks(fighter: Fighter) -> bool:
    """Whether the end of a round does anything to them."""
    numbers = fighter.numbers
    if "each round" in fighter.body.triggers or numbers.recurs:
        return True
    return bool(fighter.effects) and bool(
        numbers.statuses & (_AT_WORK | {"prone"}) or any(it.save or it.rule or it.rounds for it in fighter.effects)
    )


def end_round(subject: Subject, near: Sequence[Subject], fighting: bool) -> None:
    fighter = subject.fighter
    live = [each for each in fighter.effects if each.until is None or each.until > fighter.now]
    for each in (each for each in live if each.rounds < 0):
        subject.alter(each, rounds=0)
    live = [each for each in live if each.rounds >= 0]
    _recur(subject, [*fighter.numbers.innate, *live], near)
    for source in (each.source for each in live):
        if effect := subject.held(source):
            _go_on(subject, effect)
    under = statuses(live)
    if subject.fighter.hp:
        _hunger(subject, "famished" in under)
    if subject.fighter.hp and "reverting" in under:
        strip_mutation(subject, named("reverting"))
        subject.end(cured(subject.fighter.effects, "reverting") if not subject.fighter.character.mutations else ())
    subject.end(cured(subject.fighter.effects, "winded") if "winded" in under else ())
    for status in () if fighting or subject.fighter.helpless else _SEEN_TO:
        subject.end(it for it in cured(subject.fighter.effects, status) if it.until is None and not it.kept_up_by)


def _recur(subject: Subject, in_force: Sequence[InForce], near: Sequence[Subject]) -> None:
    """A status counts once, however it came."""
    counted: set[Status] = set()
    for effect in in_force:
        fresh = structs.replace(effect, does=tuple(does for does in effect.does if does not in counted))
        counted.update(does for does in effect.does if isinstance(does, Status))
        for name, does in every(Ongoing, [fresh], WORDS):
            if not subject.fighter.hp or (does.heals and is_whole(subject)):
                continue
            dice = " + ".join([does.dice] * max(1, min(effect.rounds + 1, does.grows)))
            points, source = subject.roll("healing" if does.heals else "damage", dice), named(name)
            subject.tell(SetOff(subject.id, effect.name))
            if does.heals:
                heal(subject, points)
                continue
            lost = wound(subject, points, does.type, source, "") if does.type else lose(subject, points, source)
            if effect.rule in ("leech", "feed") and (doer := next((it for it in near if it.id == effect.by), None)):
                gain_from(effect.rule, effect.name, doer, lost)


def _go_on(subject: Subject, effect: InForce) -> None:
    """It grows, and may be thrown off."""
    most = max((does.grows - 1 for does in effect.does if isinstance(does, Ongoing)), default=0)
    if effect.rule == "turn_damage":
        more = subject.roll("more to turn back", "1d6") if effect.rounds < (most := _MORE_DICE_TURNED) else 0
        effect = subject.alter(effect, amount=effect.amount + more, pool=effect.amount + more)
    if effect.save or effect.rounds < most:
        effect = subject.alter(effect, rounds=effect.rounds + 1)
    if effect.save and not effect.rounds % effect.save.again:
        types = [does.type for does in effect.does if isinstance(does, Ongoing)]
        subject.end([effect] if subject.makes_save(effect.save, types, Sum()) else ())


def _hunger(subject: Subject, famished: bool) -> None:
    """What it takes round by round, eating gives back at the same rate."""
    had = subject.held(_FAMINE)
    if not (famished or had):
        return
    points = (had.amount if had else 0) + (1 if famished else -1)
    weaker = (Change(figure="STR", by=-points),)
    subject.bear(now := InForce(source=_FAMINE, name="hunger", does=weaker, rule=_FAMINE, amount=points))
    if famished:
        subject.tell(SetOff(subject.id, next((it.name for it in cured(subject.fighter.effects, "famished")), "hunger")))
        lose(subject, 1, named("hunger"))
    else:
        heal(subject, 1)
        subject.end([now] if not points else ())
