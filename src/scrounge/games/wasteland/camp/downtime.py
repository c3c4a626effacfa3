"""Downtime: everyone picks jobs, and the GM runs them side by side."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import Annotated, Any

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.formats.numbers import read_number
from scrounge.games.wasteland.belongings import among, kept_by
from scrounge.games.wasteland.camp.jobs import (
    HELP,
    Slot,
    hours_told,
    job_named,
    jobs,
    out_of_reach,
    shift_of,
    timetable,
)
from scrounge.games.wasteland.camp.outcomes import noting, noting_healing
from scrounge.games.wasteland.camp.records import MOST_HOURS, Plan, camp, change_camp
from scrounge.games.wasteland.camp_rules import Job, Shift
from scrounge.games.wasteland.foes.on_table import protest_in_a_fight
from scrounge.kit.clock import DAY, HOUR, moment
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Left
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, Record, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

MOST_JOBS = 8
"""For one character."""

_HOURS = re.compile(r"(?:^|\s)(?:for\s+)?(\d{1,6}(?:[.,]\d{1,6})?)\s*(?:h|hrs?|hours?)?(?=\s|$)", re.IGNORECASE)


def plan_told(world: World, plan: Plan) -> str:
    """'Repair: Old rifle'."""
    job, on = jobs(world).get(plan.job), world.record(plan.on)
    return f"{job.name if job else plan.job}{f': {on.known_as()}' if on else ''}"


def least_hours(world: World, who: Character, job: Job, on: Record | None) -> float:
    return min(MOST_HOURS, job.least_hours(world, Shift(who, 0, on))) if on or job.optional else 0


def share_of_the_day(world: World, plans: Sequence[Plan], who: str, more: int = 0) -> float:
    """The hours for each of someone's jobs that were given none, if they took so many more."""
    theirs = [slot for slot in timetable(plans) if slot.plan.who == who]
    fixed = [slot.hours for slot in theirs if not slot.plan.fills or slot.plan.job == HELP.id]
    left = world.number("job_hours") - sum(fixed)
    return max(1, 2 * left // max(1, len(theirs) - len(fixed) + more) / 2)


def plan_for(world: World, who: Character, job: Job, on: str, hours: float | None) -> Plan:
    if on and not job.wants:
        raise Refusal(f"To {job.name.lower()}, give only the hours.", field="on")
    target = among(world, job.targets(world, who), on, job.wants) if on else None
    if hours is not None and not 0 < hours <= MOST_HOURS:
        raise Refusal(f"A job takes more than 0 hours, and {MOST_HOURS} at most.", field="hours")
    return Plan(who.id, job.id, float(hours or 1), target.id if target else "", fills=hours is None)


def with_plan(world: World, plans: Sequence[Plan], plan: Plan) -> tuple[Plan, ...]:
    """A job that is planned already keeps its place, and takes the new hours."""
    planned = tuple({each.key: each for each in (*plans, plan)}.values())
    if sum(each.who == plan.who for each in planned) > MOST_JOBS:
        raise Refusal(f"One character takes {MOST_JOBS} jobs at most. Run these first.")
    return _filling_the_day(world, planned, world.get(Character, plan.who))


def _filling_the_day(world: World, plans: Sequence[Plan], who: Character) -> tuple[Plan, ...]:
    share = share_of_the_day(world, plans, who.id)

    def filled(plan: Plan) -> Plan:
        job = job_named(world, plan.job)
        on = next((each for each in job.targets(world, who) if each.id == plan.on), None) if plan.on else None
        return structs.replace(plan, hours=float(max(share, least_hours(world, who, job, on))))

    return tuple(filled(plan) if plan.fills and plan.who == who.id else plan for plan in plans)


def shift_for(world: World, plan: Plan) -> Shift:
    """As it would be done, beside whatever else is planned."""
    slots = timetable(with_plan(world, camp(world).plans, plan))
    return shift_of(world, next(slot for slot in slots if slot.plan.key == plan.key), slots)


def chance_of(world: World, plan: Plan) -> Fraction | None:
    job, shift = job_named(world, plan.job), shift_for(world, plan)
    if shift.on and job.spent(shift.on):
        return Fraction(0)
    return job.chance(world, shift) if job.chance else None


def drop_plans(scene: Scene, left: Left) -> None:
    change_camp(scene, plans=tuple(plan for plan in camp(scene).plans if left.character.id not in (plan.who, plan.on)))


Worker = Annotated[str, Ask("Who does it", arg=True, pick=Character, where=in_party, own=True)]


class TakeJob(Action, frozen=True, kw_only=True):
    """Pick a job for the next downtime. Nothing is rolled until the GM runs it."""

    verb = "job"
    title = "Take a job"
    page = "camp"
    open_to = "players"

    who: Worker
    job: Annotated[str, Ask("Like scrounge, forage, repair, help or rest", arg=True, suggest=jobs)]
    on: Annotated[str, Ask("The site, the item or the companion", arg=True)] = ""
    hours: Annotated[float | None, Ask("A share of the day's work, unless given", low=0, high=MOST_HOURS)] = None

    def _plan(self, world: World) -> Plan:
        return plan_for(world, world.get(Character, self.who), job_named(world, self.job), self.on, self.hours)

    def apply(self, scene: Scene) -> Facts:
        seen = scene.seen_by(scene.seat)
        plan = self._plan(seen)
        shift = shift_for(seen, plan)
        change_camp(scene, plans=with_plan(seen, camp(scene).plans, plan))
        scene.say(
            f"{shift.who.name} takes a job for {hours_told(shift.hours)}. {plan_told(scene, plan)}.", rule="downtime"
        )
        return {"job": plan.job, "hours": shift.hours}

    def chance(self, world: World) -> Fraction | None:
        return chance_of(world, self._plan(world))


class DropJob(Action, frozen=True, kw_only=True):
    """Give up a job that was picked for the next downtime."""

    verb = "drop-job"
    title = "Drop a job"
    page = "camp"
    open_to = "players"

    who: Worker
    number: Annotated[int | None, Ask("Which of their jobs; all unless given", arg=True, low=1, high=MOST_JOBS)] = None

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return [plan for plan in camp(world).plans if plan.who == args.get("who")]

    def apply(self, scene: Scene) -> None:
        who, plans = scene.get(Character, self.who), camp(scene).plans
        theirs = [plan for plan in plans if plan.who == who.id]
        dropped = theirs[self.number - 1 : self.number] if self.number else theirs
        if not dropped:
            raise Refusal(f"{who.name} has no such job.")
        kept = [plan for plan in plans if plan not in dropped]
        change_camp(scene, plans=_filling_the_day(scene.seen_by(scene.seat), kept, who))
        scene.say(f"{who.name} drops a job. {listed(plan_told(scene, plan) for plan in dropped)}.")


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


class SameJobs(Action, frozen=True, kw_only=True):
    """Give everyone who has no job those of the last downtime, as far as they can still be done."""

    verb = "same-jobs"
    title = "The same jobs again"
    page = "camp"

    def apply(self, scene: Scene) -> None:
        before = camp(scene).plans
        idle = {who.id for who in scene.present(Character)} - {plan.who for plan in before}
        for plan in sorted(camp(scene).last_plans, key=lambda plan: plan.job == HELP.id):
            with suppress(Refusal):
                if plan.who in idle and chance_of(scene, plan) != 0:
                    change_camp(scene, plans=with_plan(scene, camp(scene).plans, plan))
        if camp(scene).plans == before:
            raise Refusal("None of the last jobs is left to do. Pick new ones.")
        scene.say("Everyone goes back to the same jobs.", rule="downtime")


class BreakCamp(Action, frozen=True, kw_only=True):
    """Be done with the downtime, and drop any jobs that are picked."""

    verb = "break-camp"
    page = "camp"

    def apply(self, scene: Scene) -> None:
        scene.say("The jobs are dropped." if camp(scene).plans else "The downtime is over.")
        change_camp(scene, plans=(), outcomes=())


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
