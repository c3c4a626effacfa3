"""What time does to bodies. A jump of the clock is walked from one turn of events to the next, so that meals, stages,
healing and deaths come in their order."""

from scrounge.games.wasteland.camp.healing import heal
from scrounge.games.wasteland.camp.records import change_camp
from scrounge.games.wasteland.effects.bearers import Character, end
from scrounge.games.wasteland.effects.in_force import Course, run_out
from scrounge.games.wasteland.foes.on_table import fighting
from scrounge.games.wasteland.harm import hindsight
from scrounge.games.wasteland.harm.bearing import bear, courses, tell, tell_state
from scrounge.games.wasteland.harm.course import Situation, after, turns_in
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.hindsight import as_of_now
from scrounge.games.wasteland.harm.provisions import FORTNIGHT, Larder, counted_from, fill_up, short_of, tracked
from scrounge.games.wasteland.harm.stages import COLD, HEAT, Ailment, severity
from scrounge.games.wasteland.harm.surroundings import DAWN, DUSK, is_out_there, situation, surroundings
from scrounge.kit.clock import DAY, MINUTE, moment
from scrounge.kit.events import TimePassed
from scrounge.kit.records import Clock, active
from scrounge.kit.scene import Scene
from scrounge.names import counted

_NOTICE = 3 * DAY
"""Before food and water start to count."""

_Stages = dict[tuple[str, Ailment], tuple[int, bool]]


def pass_time(scene: Scene, passed: TimePassed) -> None:
    """The seconds of a fight heal, and change no stage."""
    before, larder = _stages(scene), Larder(scene)
    if passed.seconds <= MINUTE and fighting(scene):
        hindsight.forget(scene)
        heal(scene, passed.seconds, passed.resting)
        if passed.start // DAY == scene.clock // DAY:
            return
        larder.serve_all()
    else:
        _Walk(scene, passed, larder, before).run()
    hindsight.forget(scene)
    larder.tell("The party eats and drinks")
    now = _stages(scene)
    for id, ailment in before | now:
        who = scene.record(id)
        changed = before.get((id, ailment)) != now.get((id, ailment))
        if changed and isinstance(who, Character) and active(who) and who.side != "foe":
            tell_state(scene, id, ailment)


def _stages(scene: Scene) -> _Stages:
    """Each ailment's stage, and whether it has more to do."""
    ailing = ((who.id, *each) for who in scene.all(Character) if who.effects for each in courses(who).items())
    return {(id, ailment): (severity(ailment, course.level), course.dose > 0) for id, ailment, course in ailing}


class _Walk:
    """It sets the clock back, and leaves it where it found it."""

    def __init__(self, scene: Scene, passed: TimePassed, larder: Larder, before: _Stages) -> None:
        self._scene, self._passed, self._larder, self._before = scene, passed, larder, before
        self._now = self._healed = passed.start
        self._end = passed.start + passed.seconds

    def run(self) -> None:
        scene = self._scene
        self._set_clock()
        self._give_notice()
        fill_up(scene)
        for id in [who.id for who in scene.present(Character)]:
            for need in short_of(scene.get(Character, id)):
                self._larder.serve(scene.get(Character, id), need)
        while self._now < self._end:
            self._step()
        self._heal()

    def _step(self) -> None:
        scene, start = self._scene, self._now
        living = list(filter(active, scene.all(Character)))
        running = [(who, *each) for who in living for each in self._running(who)]
        hours = (DAWN, DUSK, DAY) if surroundings(scene).warmth else (DAY,)
        turns = [self._end - start, *(hour - start % DAY for hour in hours)]
        turns += (turns_in(ailment, course, now) or 0 for _, ailment, course, now in running)
        turns += (until - start for until in hindsight.ends(scene))
        self._now += min(turn for turn in turns if turn > 0)
        self._set_clock()
        for who, ailment, course, now in running:
            self._move(who, ailment, course, after(ailment, course, now, self._now - start))
        if self._now in hindsight.ends(scene):
            self._heal()
        if not self._now % DAY:
            self._midnight()

    def _running(self, who: Character) -> list[tuple[Ailment, Course, Situation]]:
        """Nothing moves for someone whose player is away."""
        theirs = courses(who)
        if who.away or not (theirs or (is_out_there(who) and surroundings(self._scene).warmth)):
            return []
        now = situation(self._scene, who, resting=who.id in self._passed.resting)
        starting = {ailment: Course() for ailment, levels in ((COLD, now.cold), (HEAT, now.heat)) if levels}
        return [(ailment, course, now) for ailment, course in (starting | theirs).items()]

    def _move(self, who: Character, ailment: Ailment, was: Course, now: Course | None) -> None:
        scene = self._scene
        fatal = now is not None and now.level >= ailment.fatal
        if fatal or now is None or severity(ailment, now.level) != severity(ailment, was.level):
            self._heal()
        if not active(scene.get(Character, who.id)):
            return
        if not fatal:
            bear(scene, who.id, ailment, now)
            return
        when = moment(self._now)
        if who.side == "party" and self._before.get((who.id, ailment), (0,))[0] < len(ailment.stages) - 1:
            scene.protest(
                f"{who.name} would die of {ailment.hazard} on {when}. It takes {ailment.remedy} to stop that."
            )
        tell(scene, who, f"{who.name} dies of {ailment.hazard} on {when}.", ailment, event="death")
        scene.leave(who, "dead")

    def _midnight(self) -> None:
        scene = self._scene
        if tracked(scene):
            # Going short stops healing, and eating starts it again.
            if any(short_of(who) for who in scene.present(Character)) or not self._larder.is_ample():
                self._heal()
            self._larder.serve_all()
        if strength := surroundings(scene).fallout:
            self._heal()
            for id in [who.id for who in scene.present(Character)]:
                self._fall_out(id, strength)

    def _fall_out(self, id: str, strength: int) -> None:
        scene, rules = self._scene, harm_rules(self._scene)
        end(scene, id, run_out(scene.get(Character, id).effects, self._now), rules.words)
        rules.sufferers.start_day(scene, who := scene.get(Character, id))
        if not rules.sufferers.can_sicken(who) or "radiation" not in rules.sufferers.spared(
            scene, as_of_now(scene, who)
        ):
            rules.sufferers.expose(scene, who, "radiation", strength)

    def _give_notice(self) -> None:
        scene = self._scene
        if scene.option("provisions") == FORTNIGHT:
            change_camp(scene, counted_from=(start := counted_from(scene)))
            if self._now < start and start - _NOTICE <= self._end and self._now // DAY < self._end // DAY:
                left = counted(-((self._end - start) // DAY), "day")
                when = f"start to count in {left}" if self._end < start else f"count from {moment(start)}"
                scene.say(f"What the party set out with does not last: food and water {when}.", rule="provisions")

    def _heal(self) -> None:
        """For the time since it last did."""
        if self._now > self._healed:
            heal(self._scene, self._now - self._healed, self._passed.resting)
            self._healed = self._now

    def _set_clock(self) -> None:
        self._scene.put(Clock(id="clock", name="Clock", seconds=self._now))
