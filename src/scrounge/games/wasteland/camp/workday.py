"""The screen for a day of downtime: everyone's jobs to tap, and afterwards what each one got."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct, structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.camp.downtime import Downtime
from scrounge.games.wasteland.camp.healing import prognosis
from scrounge.games.wasteland.camp.jobs import (
    HELP,
    REST,
    Slot,
    hours_told,
    job_named,
    jobs,
    out_of_reach,
    shift_of,
    timetable,
)
from scrounge.games.wasteland.camp.loads import LeaveInCamp
from scrounge.games.wasteland.camp.outcomes import outcomes
from scrounge.games.wasteland.camp.planning import (
    BreakCamp,
    DropJob,
    SameJobs,
    TakeJob,
    Worker,
    chance_of,
    least_hours,
    plan_told,
    share_of_the_day,
)
from scrounge.games.wasteland.camp.records import Outcome, camp
from scrounge.games.wasteland.camp_rules import Job, Shift, camp_rules
from scrounge.kit.basics.passing_time import Rest, Wait
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.notices import Notice
from scrounge.kit.records import Character, Item, Owed, Record
from scrounge.kit.scene import Scene
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, CustomBlock, Row, Rows, Section, percent
from scrounge.kit.world import World

_MOST_WITH_TILES = 12
"""In a larger party, each one's jobs are a tap away."""
_MOST_PLACES = 3


class Tile(Struct, frozen=True):
    button: Button
    yields: str


class Hand(Struct, frozen=True):
    """Someone in camp."""

    id: str
    name: str
    state: str
    picked: Sequence[Row]
    tiles: Sequence[Tile]


class Workday(CustomBlock, frozen=True):
    template = "workday.html"

    hands: Sequence[Hand]

    def fallback(self) -> Iterator[Block]:
        for hand in self.hands:
            blocks = [Rows(hand.picked, "No job yet, so at rest."), Buttons([tile.button for tile in hand.tiles])]
            yield Card(hand.name, blocks, hand.state, link=hand.id)


def what_they_got(world: World) -> Iterator[Block]:
    if not (done := outcomes(world)):
        return
    party = sorted(world.party(Character), key=lambda who: not world.is_mine(who))
    choosing = _choosing(world)
    rows = [_outcome(who, each, who.id in choosing) for who in party for each in done if each.who == who.id]
    ways_on = [Buttons([button(world, BreakCamp, "Done", primary=True), button(world, SameJobs)])]
    planners = {plan.who for plan in camp(world).plans}
    moved_on = any(who.id in planners and world.is_mine(who) for who in party)
    yield Section("What the day brought", [Rows(rows), *ways_on * (not moved_on)], folded=moved_on)


def jobs_in_vain(before: World, scene: Scene) -> Iterator[Notice]:
    """A gain is news of itself. Someone whose job gained nothing is told that."""
    if camp(before).worked_until == camp(scene).worked_until:
        return
    for each in outcomes(scene):
        if (to := scene.keepers(each.who)) and _was_worked(each) and not (each.got or each.who in _choosing(scene)):
            text = f"Nothing came of it: {each.did}"
            yield Notice(text=text, page="camp", about=(each.who,), cue=each.working[-1], to=to)


def _choosing(world: World) -> set[str]:
    return {id for owed in world.all(Owed) if owed.is_choice for id in (owed.who, owed.about)}


def _was_worked(outcome: Outcome) -> bool:
    return bool(outcome.working) and outcome.did != REST.name


def _outcome(who: Character, outcome: Outcome, choosing: bool) -> Row:
    in_vain = _was_worked(outcome)
    got = " · ".join(outcome.got) or ("" if not in_vain else "A choice waits" if choosing else "Nothing came of it")
    did = "At rest" if outcome.did == REST.name else outcome.did
    return Row(f"{who.name}: {got}" if got else who.name, did, working=outcome.working)


def workday(world: World) -> Iterator[Block]:
    slots = timetable(camp(world).plans)
    planners = {slot.plan.who for slot in slots}
    party = [who for who in world.party(Character) if not who.away or who.id in planners]
    mine = [who for who in party if world.is_mine(who)]
    if world.seat.is_gm:
        yield Buttons(_passing_the_day(world, slots))
    if mine:
        yield Workday([_hand(world, who, slots, len(mine) <= _MOST_WITH_TILES) for who in mine])
    if others := [_companion(world, who, slots) for who in party if not world.is_mine(who)]:
        yield Section("The others", [Rows(others)])


def _passing_the_day(world: World, slots: Sequence[Slot]) -> list[Button]:
    if not slots:
        again = [button(world, SameJobs)] * bool(camp(world).last_plans and not outcomes(world))
        return [button(world, Rest, "Take a day off", days=1), *passing_time(world), *again]
    return [
        button(world, Downtime, "Spend the day", whole_day=True, primary=True),
        button(world, Downtime, f"Only the work: {hours_told(max(slot.end for slot in slots))}"),
        button(world, BreakCamp, "Drop the jobs"),
    ]


def passing_time(world: World) -> list[Button]:
    return [
        button(world, Rest, "Rest 8 hours"),
        button(world, Wait, "Let time pass…", ask=["minutes", "hours", "days"]),
    ]


def on_the_screen(world: World) -> Iterator[Block]:
    if slots := timetable(camp(world).plans):
        yield Section("Downtime", [Rows([_companion(world, who, slots) for who in world.present(Character)])])
    else:
        yield from what_they_got(world)


def _companion(world: World, who: Character, slots: Sequence[Slot]) -> Row:
    theirs = (f"{plan_told(world, slot.plan)} ({hours_told(slot.hours)})" for slot in slots if slot.plan.who == who.id)
    return Row(who.name, "; ".join(theirs) or "Resting")


def _hand(world: World, who: Character, slots: Sequence[Slot], roomy: bool) -> Hand:
    theirs = [slot for slot in slots if slot.plan.who == who.id]
    picked = [_picked(world, slot, slots, number) for number, slot in enumerate(theirs, 1)]
    tiles = list(_tiles(world, who)) if roomy else [Tile(button(world, Jobs, "Pick a job…", who=who.id), "")]
    return Hand(who.id, who.name, prognosis(world, who), picked, tiles)


def _open_to(world: World, who: Character, job: Job) -> list[Record | None]:
    """What they could still pick it for. None is the job by itself, which in camp needs something to work on."""
    taken = {plan.on for plan in camp(world).plans if (plan.who, plan.job) == (who.id, job.id)}
    targets = [each for each in job.targets(world, who) if not job.spent(each)]
    alone = job.optional and "" not in taken and (job.outdoors or targets or not job.wants)
    return [*(each for each in targets if each.id not in taken), *[None] * bool(alone)]


def _tiles(world: World, who: Character) -> Iterator[Tile]:
    """Work on an item is a tap further, as there may be hundreds."""
    hours = share_of_the_day(world, camp(world).plans, who.id, more=1)
    for job in jobs(world).values():
        choices = _open_to(world, who, job)
        targets = [each for each in choices if each]
        if job.outdoors and len(targets) <= _MOST_PLACES:
            yield from (_tile(world, who, job, each, hours) for each in choices)
        elif len(choices) == 1:
            yield _tile(world, who, job, choices[0], hours)
        elif choices:
            yield Tile(button(world, Jobs, f"{job.name}…", who=who.id, job=job.id), f"{len(targets)} to pick from")


def _tile(world: World, who: Character, job: Job, on: Record | None, hours: float) -> Tile:
    """Made without `button`, which would look the target up again among all the others."""
    shift = Shift(who, max(hours, least_hours(world, who, job, on)), on)
    chance = percent(job.chance(world, shift)) if job.chance and job.least_hours(world, shift) <= shift.hours else ""
    label = f"{job.name}{':' * (job is not HELP)} {world.name(on)}" if on else job.alone or job.name
    args = {"who": who.id, "job": job.id} | ({"on": on.id} if on else {})
    return Tile(Button(label, TakeJob.key(), args, chance=chance), job.yields(world, shift))


def _picked(world: World, slot: Slot, slots: Sequence[Slot], number: int) -> Row:
    plan, chance, says = slot.plan, None, ""
    job, buttons = job_named(world, plan.job), [button(world, DropJob, "Drop", who=plan.who, number=number)]
    try:
        shift = shift_of(world, slot, slots)
        trouble, chance, says = out_of_reach(world, job, shift), chance_of(world, plan), job.yields(world, shift)
    except Refusal as refusal:
        trouble = refusal.message
    else:
        if trouble and isinstance(shift.on, Item):
            buttons.insert(0, button(world, LeaveInCamp, item=shift.on.id))
        if shift.on and job.spent(shift.on):
            says = "it is picked clean"
    if job is not HELP:
        args = {"who": plan.who, "job": plan.job, "on": plan.on, "hours": plan.hours}
        buttons.insert(0, Button("Hours", TakeJob.key(), args, ask=["hours"]))
    badges = [Badge("cannot be done", "bad")] if trouble else [] if chance is None else [Badge(percent(chance))]
    detail = " · ".join(filter(None, (hours_told(slot.hours), trouble or says)))
    return Row(plan_told(world, plan), detail, badges, buttons)


class Jobs(Question, frozen=True, kw_only=True):
    """List the jobs that someone could take, each with its chance."""

    verb = "jobs-for"
    title = "Pick a job"
    page = "camp"
    open_to = "players"

    who: Worker
    job: Annotated[str, Ask("Only this one", arg=True, suggest=jobs)] = ""

    def answer(self, world: World) -> Answer:
        who = world.get(Character, self.who)
        hours = share_of_the_day(world, camp(world).plans, who.id, more=1)
        wanted = [job_named(world, self.job)] if self.job else jobs(world).values()
        rows = [
            _choice(world, _tile(world, who, job, on, hours), on)
            for job in wanted
            for on in sorted(_open_to(world, who, job), key=lambda on: 1 + (on.belongs_to() != who.id) if on else 0)
        ]
        facts = [{"chance": row.buttons[0].chance, **row.buttons[0].args} for row in rows]
        return Answer(
            title=f"A job for {who.name}",
            blocks=[Rows(rows, f"There is no such work for {who.name}.")],
            facts={"jobs": facts},
        )


def _choice(world: World, tile: Tile, on: Record | None) -> Row:
    pick = [structs.replace(tile.button, label="Pick")]
    if not isinstance(on, Item):
        return Row(tile.button.label, tile.yields.capitalize(), buttons=pick)
    detail = " · ".join(filter(None, (world.holder_name(on.holder), tile.yields)))
    return Row(tile.button.label, detail, camp_rules(world).goods.row(world, on).badges, pick)
