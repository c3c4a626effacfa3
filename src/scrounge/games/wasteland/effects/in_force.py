"""What is in force on someone: starting it, ending it, and what it adds up to. Nothing is written back to a figure."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from math import floor, prod
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta, Struct, structs

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice
from scrounge.games.wasteland.effects.effect import Absorb, Change, Effect, Immune, Lasting, Save, Status
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP, Vocabulary

L = TypeVar("L", bound=Lasting)


class Course(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How far an ailment has gone."""

    level: Annotated[float, Meta(ge=0, le=1e12)] = 0
    """In seconds of worsening at the usual pace."""
    dose: Annotated[int, Meta(ge=0, le=10**12)] = 0
    """The seconds for which it has yet to worsen."""
    tended: int | None = None
    """When it was last treated."""
    heals: bool = True
    """Whether wounds still heal."""


class InForce(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The lasting part of an effect, with its dice rolled."""

    source: str
    """The id of what caused it. A second from the same source replaces the first."""
    name: str
    does: tuple[Lasting, ...]
    until: int | None = None
    """On the game clock. None has no end on it."""
    kept_up_by: str = ""
    pool: int = 0
    """What it can still absorb."""
    by: str = ""
    """Who caused it, where that still matters."""
    concentration: bool = False
    secret: bool = False
    """Only the GM knows its pool and its end."""
    save: Save | None = None
    """One that is made again every so many rounds."""
    rounds: int = 0
    """Those that have ended since it began, if it grows or is saved against again."""
    then: tuple[Effect, ...] = ()
    """What follows when it has run its course."""
    rule: str = ""
    """A special rule of the game's that it carries on."""
    amount: int = 0
    """That rule's own count."""
    course: Course | None = None


def always(source: str, name: str, effects: Iterable[Effect], circumstances: Collection[str]) -> Iterator[InForce]:
    """What a mutation or a piece of gear does just by being had."""
    for effect in effects:
        if effect.when == "always" and (not effect.only or effect.only in circumstances):
            yield InForce(source=source, name=name, does=_lasting(effect))


def begin(source: str, name: str, effect: Effect, by: str, now: int, words: Vocabulary, dice: Dice) -> InForce | None:
    """Roll what is rolled as an effect starts. None if nothing of it lasts."""
    if not (does := _lasting(effect)) and not effect.lasts:
        return None
    does = tuple(_rolled(each, dice) for each in does)
    pool = sum(parse(each.points).total(dice.named("to absorb")) for each in does if isinstance(each, Absorb))
    lasts = words.duration(effect.lasts)
    until = now + max(1, lasts.amount.total(dice.named("for how long it lasts"))) * lasts.unit if lasts else None
    return InForce(
        source=source,
        name=name,
        does=does,
        until=until,
        kept_up_by=by * (effect.lasts == KEPT_UP or effect.concentration),
        pool=pool,
        concentration=effect.concentration,
        secret=effect.secret,
        save=effect.save if effect.save and effect.save.again else None,
    )


def with_new(in_force: Sequence[InForce], new: InForce) -> tuple[InForce, ...]:
    """It never cuts short the one that it replaces."""
    for old in in_force:
        if old.source == new.source and new.until is not None and (old.until is None or old.until > new.until):
            new = structs.replace(new, until=old.until)
    return (*(old for old in in_force if old.source != new.source), new)


def run_out(in_force: Sequence[InForce], now: int) -> list[InForce]:
    return [each for each in in_force if each.until is not None and each.until <= now]


def cured(in_force: Sequence[InForce], status: str) -> list[InForce]:
    """Those that a cure for this status ends."""
    return [each for each in in_force if status in statuses([each])]


def statuses(in_force: Iterable[InForce]) -> list[str]:
    return list(dict.fromkeys(does.status for each in in_force for does in each.does if isinstance(does, Status)))


def every(kind: type[L], in_force: Iterable[InForce], words: Vocabulary) -> Iterator[tuple[str, L]]:
    """Each thing of a kind that is in force, with the name of its source. A status counts once, however it came."""
    counted = set()
    for each in in_force:
        for does in each.does:
            if isinstance(does, kind):
                yield each.name, does
            if isinstance(does, Status) and does.status not in counted:
                counted.add(does.status)
                condition = words.condition(does.status)
                yield from ((condition.name, part) for part in condition.does if isinstance(part, kind))


def is_immune(to: str, in_force: Iterable[InForce], words: Vocabulary) -> bool:
    return any(immune.to == to for _, immune in every(Immune, in_force, words))


def is_helpless(in_force: Iterable[InForce], words: Vocabulary) -> bool:
    return any(words.condition(status).helpless for status in statuses(in_force))


class Figure(NamedTuple):
    """A total, and how it comes about. Each part has the name of its source."""

    total: float
    base: tuple[str, int]
    added: tuple[tuple[str, int], ...] = ()
    times: tuple[tuple[str, float], ...] = ()
    dice: tuple[tuple[str, str], ...] = ()
    most: int | None = None
    """What multiplying takes it no higher than."""

    @property
    def whole(self) -> int:
        return floor(self.total)


def figure(
    id: str, base: int, in_force: Iterable[InForce], words: Vocabulary, other: Callable[[str], int] = lambda id: 1
) -> Figure:
    """Where several say what it becomes, the lowest holds. `other` gives a figure that a change counts `per`."""
    changes = [(name, change) for name, change in every(Change, in_force, words) if change.figure == id]
    bases = [(name, change.becomes) for name, change in changes if change.becomes is not None]
    start = min(bases, key=lambda each: each[1], default=("", base))
    added = tuple((name, it.by * (other(it.per) if it.per else 1)) for name, it in changes if it.by)
    times = tuple((name, change.times) for name, change in changes if change.times != 1)
    total: float = start[1] + sum(value for _, value in added)
    most = min((change.most for _, change in changes if change.most is not None), default=None)
    total = capped(total, total * prod(factor for _, factor in times), most)
    return Figure(total, start, added, times, tuple((name, it.dice) for name, it in changes if it.dice), most)


def capped(before: float, multiplied: float, most: int | None) -> float:
    """One who was above the limit already stays where they were."""
    return multiplied if most is None else min(multiplied, max(before, most))


def _lasting(effect: Effect) -> tuple[Lasting, ...]:
    return tuple(each for each in effect.does if isinstance(each, Lasting))


def _rolled(does: Lasting, dice: Dice) -> Lasting:
    if isinstance(does, Change) and does.roll:
        return structs.replace(does, by=does.by + parse(does.roll).total(dice.named("for the effect")), roll="")
    return does
