"""What stops a journey."""

from collections import defaultdict

from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.encounters.checking import check_for_encounter
from scrounge.games.wasteland.harm.bearing import courses
from scrounge.games.wasteland.harm.provisions import days_left, tracked
from scrounge.games.wasteland.harm.stages import AILMENTS, severity, stage_of
from scrounge.games.wasteland.harm.surroundings import surroundings
from scrounge.games.wasteland.journeys.game import journey_rules
from scrounge.games.wasteland.journeys.records import change_journey, journey
from scrounge.games.wasteland.people.records import settlement_here
from scrounge.games.wasteland.region.places import party_hex
from scrounge.games.wasteland.wording import listed_are
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import listed

_WOUNDS = "wounds"
_GRAZE = 0.8
"""Whoever keeps this much of their hit points or BODY is not worth a stop."""
_WORST = 3
"""Cold and heat pass in the night, so only their last stage is worth a stop."""


class Halt(Exception):
    """It ends the action's travel, and all that has happened stands."""

    def __init__(self, reason: str, told: str, gm: str = "") -> None:
        self.reason = reason
        """For programs, such as 'encounter'."""
        self.told = told
        self.gm = gm or told


def stop_for_encounter(scene: Scene, when: str, *, night: bool = False, watch: list[Character] | None = None) -> None:
    """For an encounter. A settlement's own people are its business."""
    if settlement_here(scene) or not scene.flag("road_encounters"):
        return
    awake = None if watch is None else [each.id for each in watch]
    if encounter := check_for_encounter(scene, party_hex(scene), night=night, watch=awake):
        seen = "The party stops." if encounter.hidden else f"{when}, it meets something."
        raise Halt("encounter", seen, f"{when}: {encounter.name}.")


class HealthCheck:
    """Watches the party for anyone who gets hurt or sicker."""

    def __init__(self, world: World) -> None:
        self._were = _states(world)

    def check(self, scene: Scene) -> None:
        were, self._were = self._were, _states(scene)
        if dead := [scene.holder_name(id) for id in were if id not in self._were]:
            raise Halt("death", f"{listed(dead)} did not survive.")
        table, feels = scene.seen_by(SCREEN), camp_rules(scene).bodies.feels_wounds
        worse = {
            id: what
            for id, now in self._were.items()
            for what, amount in now.items()
            if id in were and amount > were[id].get(what, -1) * (_GRAZE if what == _WOUNDS else 1)
        }
        if worse:
            changes = [(scene.get(Character, id), what) for id, what in worse.items()]
            felt = [(who, what) for who, what in changes if what != _WOUNDS or feels(table, who)]
            raise Halt("hurt", _in_a_bad_way(felt) or "The party stops.", _in_a_bad_way(changes))


def _in_a_bad_way(changes: list[tuple[Character, str]]) -> str:
    """Like 'Ada and Rook are parched.'"""
    names = defaultdict(list)
    for who, what in changes:
        ailment = AILMENTS.get(what)
        names[stage_of(ailment, courses(who)[ailment].level).name.lower() if ailment else "hurt"].append(who.name)
    return " ".join(f"{listed_are(all)} {state}." for state, all in names.items())


def _states(world: World) -> dict[str, dict[str, int]]:
    """For each, their wounds and the stages of their ailments. More is worse."""
    vigour, states = journey_rules(world).travellers.vigour, {}
    for who in world.present(Character):
        stages = {it: severity(it, course.level) for it, course in courses(who).items()}
        grave = {it.hazard: stage for it, stage in stages.items() if it.kind != "weather" or stage >= _WORST}
        states[who.id] = {_WOUNDS: -vigour(who)} | grave
    return states


def stop_for_supplies(scene: Scene) -> None:
    """Once for each need, when there is not enough for the coming night."""
    needs = (need for need in tracked(scene) if not surroundings(scene).provides(need))
    short, warned = (
        tuple(it for it in needs if (days := days_left(scene, it)) is not None and days < 1),
        journey(scene).warned,
    )
    change_journey(scene, warned=short)
    if new := [need for need in short if need not in warned]:
        scene.say(f"There is not enough {listed(new, 'or')} left for today.", rule="provisions")
        raise Halt("supplies", f"The {listed_are(new)} running out.")
