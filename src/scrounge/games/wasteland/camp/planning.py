"""Picking jobs for the next downtime. Nothing is rolled yet."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Annotated, Any

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import among
from scrounge.games.wasteland.camp.jobs import HELP, hours_told, job_named, jobs, shift_of, timetable
from scrounge.games.wasteland.camp.records import MOST_HOURS, Plan, camp, change_camp
from scrounge.games.wasteland.camp_rules import Job, Shift
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Left
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, Record, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

MOST_JOBS = 8
"""For one character."""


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
        scene.say(f"{shift.who.name} plans {hours_told(shift.hours)}. {plan_told(scene, plan)}.", rule="downtime")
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
