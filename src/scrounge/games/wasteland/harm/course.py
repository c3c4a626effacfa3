"""How an ailment runs. Its level moves by so much a second, in fractions that add up exactly, and no dice are rolled,
so a long jump of the clock comes out as many short ones do."""

from math import ceil, floor
from typing import NamedTuple

from msgspec.structs import replace

from scrounge.games.wasteland.effects.in_force import Course
from scrounge.games.wasteland.harm.stages import DISEASE, RADIATION, THIRST, Ailment, next_level, stage_of
from scrounge.kit.clock import DAY

UNTIL_FED = 10**10
"""The dose of someone who has gone short."""
TREATED = 2
"""The points that treatment takes off."""


class Situation(NamedTuple):
    """All that bears on how fast someone's ailments move."""

    resting: bool = False
    food: float = 1
    """The days of it that they need each day."""
    water: float = 1
    cold: int = 0
    """The levels of it that get through to them."""
    heat: int = 0
    pace: float = 1
    """The campaign's, for whatever gets worse."""
    deadly: bool = True


def rate(ailment: Ailment, course: Course, now: Situation) -> float:
    """What each second adds to its level, or takes off."""
    if ailment.kind == "weather":
        levels: int = getattr(now, ailment.hazard)
        return levels * now.pace or -ailment.recovery
    if ailment.kind == "need":
        appetite = now.water if ailment is THIRST else now.food
        return min(2, max(1, round(appetite * 8)) / 8) * now.pace if course.dose and appetite else -ailment.recovery
    if course.dose:
        return now.pace / (2 if now.resting and ailment is not RADIATION else 1)
    return -ailment.recovery * (2 if now.resting else 1)


def turns_in(ailment: Ailment, course: Course, now: Situation) -> int | None:
    """The seconds until it changes stage or direction, kills or ends. None if it never will."""
    speed, level = rate(ailment, course, now), course.level
    if speed < 0:
        bottom = stage_of(ailment, level).level
        return floor((level - bottom) / -speed) + 1 if bottom else max(1, ceil(level / -speed))
    ends = [course.dose] if ailment.kind == "dose" else []
    if (top := next_level(ailment, level)) < ailment.fatal or now.deadly:
        ends.append(max(1, ceil((top - level) / speed)))
    return min(ends, default=None)


def after(ailment: Ailment, course: Course, now: Situation, seconds: int) -> Course | None:
    """No later than it `turns_in`. None once it is over."""
    speed = rate(ailment, course, now)
    level = min(course.level + speed * seconds, ailment.fatal - (not now.deadly))
    dose = max(0, course.dose - seconds) if ailment.kind == "dose" else course.dose
    return replace(course, level=level, dose=dose) if level > 0 or speed > 0 else None


def dosed(ailment: Ailment, course: Course | None, points: float) -> Course:
    """Poison and radiation add up, and a disease is as bad as the worst catching of it. The rest strike at once."""
    course, more = course or Course(), round(points * ailment.point)
    if ailment.kind != "dose":
        return replace(course, level=min(course.level + more, max(course.level, _middle(ailment, 3))))
    return replace(
        course, dose=max(course.dose, ceil(more - course.level)) if ailment is DISEASE else course.dose + more
    )


def at_stage(ailment: Ailment, course: Course | None, stage: int) -> Course:
    """In the middle of it, so that it neither passes nor worsens in the next moment."""
    return replace(course or Course(), level=_middle(ailment, stage))


def treated(ailment: Ailment, course: Course) -> Course | None:
    """It comes off what has yet to act, and then off what has."""
    relief = TREATED * ailment.point
    dose, level = max(0, course.dose - relief), course.level - max(0, relief - course.dose)
    return replace(course, level=level, dose=dose) if dose or level > 0 else None


def fed(course: Course) -> Course | None:
    """The meal that breaks a fast undoes a day of it at once."""
    return replace(course, level=course.level - DAY, dose=0) if course.level > DAY else None


def _middle(ailment: Ailment, stage: int) -> float:
    level = ailment.stages[stage].level
    return (level + next_level(ailment, level)) / 2
