"""Telling a player that an ailment has come, changed or gone."""

from collections.abc import Iterator

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.harm.bearing import courses
from scrounge.games.wasteland.harm.stages import severity
from scrounge.kit.notices import Notice
from scrounge.kit.world import World


def stages(then: World, now: World, was: Character, who: Character) -> Iterator[Notice]:
    before, after = ({it: severity(it, course.level) for it, course in courses(each).items()} for each in (was, who))
    for ailment in before | after:
        old, new = before.get(ailment, -1), after.get(ailment, -1)
        if new > old:
            name = ailment.stages[new].name.lower()
            yield Notice(
                text=f"{who.name} is {name}", tone="bad" if new > 1 else "warn", cue=name, subject=ailment.hazard
            )
        elif new < old:
            name = ailment.stages[new if new >= 0 else old].name.lower()
            text = f"{who.name} is better: {'now' if new >= 0 else 'no longer'} {name}"
            yield Notice(text=text, tone="good", cue=name, subject=ailment.hazard)
