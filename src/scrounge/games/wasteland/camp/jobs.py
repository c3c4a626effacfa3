"""The jobs of both games, and the timetable that a set of plans makes."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import keeper
from scrounge.games.wasteland.camp.healing import credit_rest
from scrounge.games.wasteland.camp.records import Plan, camp
from scrounge.games.wasteland.camp_rules import Job, Shift, camp_rules
from scrounge.kit.clock import HOUR, duration
from scrounge.kit.records import Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import match


def _rest(scene: Scene, shift: Shift) -> None:
    scene.say(f"{shift.who.name} rests for {hours_told(shift.hours)}.", rule="healing")
    credit_rest(scene, shift.who, round(shift.hours * HOUR))


def _scroungers(world: World, who: Character) -> list[Character]:
    leaders = {plan.who for plan in camp(world).plans if plan.job == "scrounge"}
    return [each for each in world.present(Character) if each.id in leaders and each.id != who.id]


HELP = Job(
    id="help",
    name="Help",
    do=lambda scene, shift: None,
    targets=_scroungers,
    wants="companion who scrounges",
    optional=False,
    outdoors=True,
    yields=lambda world, shift: "betters their chance",
)
REST = Job(id="rest", name="Rest", do=_rest, yields=lambda world, shift: "time to heal")


def jobs(world: World) -> dict[str, Job]:
    return {job.id: job for job in (*camp_rules(world).jobs, HELP, REST)}


def job_named(world: World, typed: str) -> Job:
    return match(typed, jobs(world).values(), "job", lambda job: job.id, lambda job: job.name)


def hours_told(hours: float) -> str:
    return duration(round(hours * HOUR))


def patients(world: World) -> list[Character]:
    """Those of the party who are damaged, and will not heal."""
    bodies = camp_rules(world).bodies
    return [who for who in world.party(Character) if bodies.wounds(world, who) and not bodies.pace(world, who)]


class Slot(NamedTuple):
    """A plan, and the hour of the downtime at which it starts."""

    plan: Plan
    start: float
    hours: float

    @property
    def end(self) -> float:
        return self.start + self.hours

    def overlaps(self, other: "Slot") -> bool:
        return self.start < other.end and other.start < self.end


def timetable(plans: Sequence[Plan]) -> list[Slot]:
    """Each does their jobs one after another. Helping takes as long as the scrounging that it helps."""
    busy: defaultdict[str, float] = defaultdict(float)
    slots = []
    for plan in plans:
        hours = (helped(plan, plans) or plan).hours
        slots.append(Slot(plan, busy[plan.who], hours))
        busy[plan.who] += hours
    return slots


def helped(plan: Plan, plans: Sequence[Plan]) -> Plan | None:
    led = (each for each in plans if plan.job == HELP.id and (each.who, each.job) == (plan.on, "scrounge"))
    return next(led, None)


def shift_of(world: World, slot: Slot, slots: Sequence[Slot]) -> Shift:
    """Refused if the job cannot be done as planned."""
    plan, plans = slot.plan, [each.plan for each in slots]
    job, who = job_named(world, plan.job), world.get(Character, plan.who)
    on = next((each for each in job.targets(world, who) if each.id == plan.on), None) if plan.on else None
    if not on and (plan.on or not job.optional):
        raise Refusal(f"It needs a {job.wants}{', and the one that was picked is so no longer' * bool(plan.on)}.")
    helpers = [world.get(Character, each.who) for each in plans if helped(each, plans) is plan]
    outdoors = (each for each in slots if job_named(world, each.plan.job).outdoors and each.overlaps(slot))
    shift = Shift(who, slot.hours, on, helpers, frozenset(each.plan.who for each in outdoors))
    if slot.hours < (least := job.least_hours(world, shift)):
        raise Refusal(f"It takes at least {hours_told(least)}.", field="hours")
    return shift


def out_of_reach(world: World, job: Job, shift: Shift) -> str:
    """Why a job in camp cannot get at its target, if it cannot."""
    on = shift.on
    if isinstance(on, Character) and on.id in shift.absent and not job.outdoors:
        return f"{on.name} is out of camp meanwhile."
    if isinstance(on, Item) and not on.left_in_camp and (owner := keeper(world, on)) in shift.absent:
        return f"{world.holder_name(owner)} takes {on.known_as()} along, unless it is left in camp."
    return ""
