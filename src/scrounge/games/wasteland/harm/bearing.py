"""An ailment on a character. It is an effect in force, so every roll counts it and any cure for its status ends it."""

from msgspec import structs

from scrounge.games.wasteland.combat.events import Afflicted, Started
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.effect import Lasting, Status
from scrounge.games.wasteland.effects.in_force import Course, InForce
from scrounge.games.wasteland.harm.course import at_stage, dosed
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.outlook import forecast, symptoms
from scrounge.games.wasteland.harm.stages import AILMENTS, RADIATION, Ailment, severity, stage_of
from scrounge.games.wasteland.harm.surroundings import situation
from scrounge.kit.scene import Scene

_BY_SOURCE = {each.source: each for each in AILMENTS.values()}


def courses(who: Character) -> dict[Ailment, Course]:
    return {_BY_SOURCE[it.source]: it.course for it in who.effects if it.course and it.source in _BY_SOURCE}


def bear(scene: Scene, id: str, ailment: Ailment, course: Course | None) -> None:
    """Store how far it has gone, or with None that it is over."""
    who, sufferers = scene.get(Character, id), harm_rules(scene).sufferers
    effects = {each.source: each for each in who.effects}
    if course is None:
        effects.pop(ailment.source, None)
    else:
        stage, step = stage_of(ailment, course.level), severity(ailment, course.level)
        does: tuple[Lasting, ...] = (
            Status(status=ailment.status),
            *(sufferers.penalties(ailment, step) if step else ()),
        )
        course = structs.replace(course, heals=stage.heals)
        now = InForce(source=ailment.source, name=stage.name, does=does, course=course)
        was, effects[ailment.source] = effects.get(ailment.source), now
        if was and was.does == does:
            scene.change(who, effects=tuple(effects.values()))
            return
    sufferers.bear(scene, who, tuple(effects.values()))


def tell(scene: Scene, who: Character, text: str, ailment: Ailment, event: str = "") -> None:
    """Players hear it only of the party."""
    scene.say(
        text if who.side == "party" else "",
        gm=text,
        rule=ailment.rule,
        about=[who],
        event=event,
        detail={"how": f"of {ailment.hazard}"} if event else None,
    )


def tell_state(scene: Scene, id: str, ailment: Ailment, event: str = "") -> str:
    """'Ada is thirsty: all rolls -1. Parched in 9 hours.'"""
    who = scene.get(Character, id)
    if course := courses(who).get(ailment):
        state = f"{who.name} is {stage_of(ailment, course.level).name.lower()}"
        told = ": ".join(filter(None, (state, symptoms(scene, ailment, course))))
        tell(scene, who, f"{told}. {forecast(ailment, course, situation(scene, who))}".strip(), ailment, event)
        return state
    tell(scene, who, f"{(state := f'{who.name} is over the {ailment.hazard}')}.", ailment)
    return state


def take_hold(scene: Scene, struck: Afflicted) -> None:
    """A save avoids it, or halves radiation of more than the least strength."""
    ailment, who = AILMENTS.get("poison" if struck.hazard == "gas" else struck.hazard), scene.record(struck.who)
    if not (ailment and isinstance(who, Character) and who.status == "active" and _lingers(scene, ailment)):
        return
    sufferers = harm_rules(scene).sufferers
    share = (ailment is RADIATION and struck.strength > 1) / 2 if struck.saved else 1
    if (points := share * sufferers.points(ailment.hazard, struck.strength)) and sufferers.can_sicken(who):
        bear(scene, who.id, ailment, dosed(ailment, courses(who).get(ailment), points))
        if who.side != "foe":
            tell_state(scene, who.id, ailment, "afflicted")


def follow_status(scene: Scene, started: Started) -> None:
    """Any other effect that makes someone diseased, say, brings on that ailment's first penalties."""
    for ailment in (each for each in AILMENTS.values() if each.status in started.statuses):
        who = scene.record(started.who)
        if isinstance(who, Character) and who.status == "active" and ailment not in courses(who):
            bear(scene, who.id, ailment, at_stage(ailment, None, 1))


def _lingers(scene: Scene, ailment: Ailment) -> bool:
    return ailment.hazard not in ("poison", "radiation") or scene.flag(f"{ailment.hazard}_lingers")
