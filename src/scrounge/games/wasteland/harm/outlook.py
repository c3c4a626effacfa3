"""An ailment in words: what it does now, and what is coming."""

from math import ceil

from scrounge.games.wasteland.effects.in_force import Course
from scrounge.games.wasteland.effects.sentences import in_words
from scrounge.games.wasteland.harm.course import Situation, rate
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.stages import RADIATION, Ailment, next_level, severity, stage_of
from scrounge.kit.clock import DAY, HOUR, MINUTE, duration
from scrounge.kit.world import World


def roughly(seconds: float) -> str:
    unit = MINUTE if seconds < 2 * HOUR else HOUR if seconds < 5 * DAY else DAY
    return duration(max(1, round(seconds / unit)) * unit)


def symptoms(world: World, ailment: Ailment, course: Course) -> str:
    """'to hit -1 and all saves -1; wounds do not heal', or nothing."""
    rules, step = harm_rules(world), severity(ailment, course.level)
    penalties = in_words(rules.sufferers.penalties(ailment, step), rules.words) if step else ""
    return "; ".join(filter(None, (penalties, "wounds do not heal" * (not ailment.stages[step].heals))))


def forecast(ailment: Ailment, course: Course, now: Situation) -> str:
    """If things stay as they are: 'Parched in 9 hours. Without water, dead in 2 days 21 hours.'"""
    speed, level, told = rate(ailment, course, now), course.level, []
    peak = level + speed * course.dose if ailment.kind == "dose" else ailment.fatal
    if ailment is RADIATION:
        told.append(f"A dose of {ceil(peak / ailment.point)}, where {ailment.fatal // ailment.point} kills.")
    if speed < 0:
        return " ".join([*told, f"Over in {roughly(level / -speed)}."])
    if (top := next_level(ailment, level)) <= peak and top < ailment.fatal:
        told.append(f"{stage_of(ailment, top).name} in {roughly((top - level) / speed)}.")
    if peak < ailment.fatal or (ailment.kind == "dose" and not now.deadly):
        worst = stage_of(ailment, peak)
        reached = f", {worst.name.lower()}," * (worst.level > top)
        told.append(f"At its worst{reached} in {roughly(course.dose)}.")
    elif now.deadly and (ailment.kind != "weather" or top == ailment.fatal):
        told.append(f"Without {ailment.remedy}, dead in {roughly((ailment.fatal - level) / speed)}.")
    else:
        told.append(f"It takes {ailment.remedy} to mend.")
    return " ".join(told)
