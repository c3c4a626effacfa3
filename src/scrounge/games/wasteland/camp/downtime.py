"""Running a downtime: everyone's jobs, side by side."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.formats.numbers import read_number
from scrounge.games.wasteland.belongings import among, kept_by
from scrounge.games.wasteland.camp.jobs import (
    Slot,
    hours_told,
    job_named,
    jobs,
    out_of_reach,
    shift_of,
    timetable,
)
from scrounge.games.wasteland.camp.outcomes import noting, noting_healing
from scrounge.games.wasteland.camp.planning import plan_for, plan_told, with_plan
from scrounge.games.wasteland.camp.records import MOST_HOURS, Plan, camp, change_camp
from scrounge.games.wasteland.camp_rules import Job
from scrounge.games.wasteland.foes.on_table import protest_in_a_fight
from scrounge.kit.clock import DAY, HOUR, moment
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

_HOURS = re.compile(r"(?:^|\s)(?:for\s+)?(\d{1,6}(?:[.,]\d{1,6})?)\s*(?:h|hrs?|hours?)?(?=\s|$)", re.IGNORECASE)


class Downtime(Action, frozen=True, kw_only=True):
    """Run everyone's jobs side by side. The clock moves once, and whoever has no job rests.

    Jobs can also be written here, as in: downtime "rook scrounge mill 4" "moth help rook" "ada repair rifle".
    They take the place of what those characters had picked.
    """

    verb = "downtime"
    title = "Run the downtime"
    page = "camp"
    passed = "The jobs have changed since you looked, so nothing was run. Look them over again."

    jobs: Annotated[tuple[str, ...], Ask("Each is who, the job, what on, and the hours", arg=True)] = ()
    hours: Annotated[float | None, Ask("For written jobs that give none", low=0, high=MOST_HOURS)] = None
    whole_day: Annotated[bool, Ask("Everyone then rests until this time tomorrow")] = False

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return world.clock, camp(world).plans

    def apply(self, scene: Scene) -> Facts:
        protest_in_a_fight(scene)
        self._write_in(scene)
        if not (slots := timetable(camp(scene).plans)):
            raise Refusal('Nobody has a job. Let them pick, or write some, like "rook scrounge 4".', field="jobs")
        hours = max(slot.end for slot in slots)
        rest = -round(hours * HOUR) % DAY / HOUR if self.whole_day else 0
        then = f" of work, then {hours_told(rest)} of rest" if rest else ""
        scene.say(f"Downtime: {hours_told(hours)}{then}.", rule="downtime")
        for slot in slots:
            with _blaming(scene, slot.plan):
                if why := out_of_reach(scene, job_named(scene, slot.plan.job), shift_of(scene, slot, slots)):
                    scene.protest(why)
        change_camp(scene, outcomes=(), last_plans=camp(scene).plans)
        for slot in sorted(slots, key=lambda slot: slot.start):
            with noting(scene, slot.plan, plan_told(scene, slot.plan)):
                _work(scene, slot, slots)
        _come_back(scene, [slot.plan.who for slot in slots if job_named(scene, slot.plan.job).outdoors])
        idle = [who for who in scene.party(Character) if all(slot.plan.who != who.id for slot in slots)]
        if resters := [who.name for who in idle if not who.hidden]:
            scene.say(f"At rest: {listed(resters)}.", rule="healing")
        change_camp(scene, plans=())
        with noting_healing(scene):
            scene.advance(worked := round(hours * HOUR), resting=[who.id for who in idle])
            if self.whole_day:
                scene.advance(-worked % DAY, resting=[who.id for who in scene.party(Character)])
        change_camp(scene, worked_until=scene.clock, outcomes=() if scene.in_secret else camp(scene).outcomes)
        scene.say(f"It is {moment(scene.clock)}.")
        done = [{"who": it.plan.who, "job": it.plan.job, "hours": it.hours, "on": it.plan.on} for it in slots]
        return {"hours": hours, "clock": moment(scene.clock), "jobs": done}

    def _write_in(self, scene: Scene) -> None:
        written = [_read(scene, part) for text in self.jobs for part in text.split(";") if part.strip()]
        kept = {who.id for who in scene.party(Character)} - {who.id for who, *_ in written}
        change_camp(scene, plans=tuple(plan for plan in camp(scene).plans if plan.who in kept))
        # A helper may be written before the scrounger whom they help.
        leads = [Plan(who.id, job.id, 0) for who, job, *_ in written]
        planning = scene.supposing(structs.replace(camp(scene), plans=(*camp(scene).plans, *leads)))
        for who, job, on, hours in written:
            with _blaming(scene, Plan(who.id, job.id, 0)):
                plan = plan_for(planning, who, job, on, self.hours if hours is None else hours)
            change_camp(scene, plans=with_plan(planning, camp(scene).plans, plan))


def _read(world: World, text: str) -> tuple[Character, Job, str, float | None]:
    """'Rook: scrounge the mill for 4 hours'."""
    words = re.sub(r":|(?<!\d),|,(?!\d)", " ", text)
    spellings = {
        word: job for job in jobs(world).values() for word in (job.name.lower(), job.id, job.id.replace("-", " "))
    }
    found = re.search(rf"\s({'|'.join(spellings)})s?(?=\s|$)", words, re.IGNORECASE | re.ASCII)
    if not found:
        known = listed(jobs(world), "or")
        raise Refusal(
            f"'{text[:60]}' is not a job. Write who, then {known}, in quotes: \"rook scrounge 4\".", field="jobs"
        )
    who = among(world, world.party(Character), words[: found.start()].strip(), "member of the party")
    rest, hours = words[found.end() :], None
    if numbers := list(_HOURS.finditer(rest)):
        rest, hours = f"{rest[: numbers[-1].start()]} {rest[numbers[-1].end() :]}", float(read_number(numbers[-1][1]))
    on = re.sub(r"^((at|in|on|the)\s+)+", "", rest.strip(), flags=re.IGNORECASE)
    return who, spellings[found[1].lower()], on, hours


def _work(scene: Scene, slot: Slot, slots: Sequence[Slot]) -> None:
    """What was possible when the downtime began can be overtaken, as when a companion gets there first."""
    try:
        shift = shift_of(scene, slot, slots)
    except Refusal:
        scene.say(f"{scene.holder_name(slot.plan.who)} finds nothing left to do. {plan_told(scene, slot.plan)}.")
        return
    with _blaming(scene, slot.plan):
        job_named(scene, slot.plan.job).do(scene, shift)


def _come_back(scene: Scene, returned: list[str]) -> None:
    if left := [item for item in kept_by(scene, list(dict.fromkeys(returned))) if item.left_in_camp]:
        names = [scene.change(item, left_in_camp=False).known_as() for item in left]
        scene.say(f"Taken up again, back in camp: {listed(names)}.", rule="downtime")


@contextmanager
def _blaming(world: World, plan: Plan) -> Iterator[None]:
    """Say whose job a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        if refusal.field == "dice":
            raise
        job = job_named(world, plan.job).name.lower()
        raise type(refusal)(f"{world.holder_name(plan.who)} cannot {job}. {refusal.message}") from None
