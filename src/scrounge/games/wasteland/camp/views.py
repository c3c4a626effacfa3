"""The camp page: who does what next, and what is left behind."""

from collections.abc import Iterator

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import keeper, party_gear
from scrounge.games.wasteland.camp.downtime import Downtime, DropJob, TakeJob, chance_of, plan_told, usual_hours
from scrounge.games.wasteland.camp.healing import prognosis
from scrounge.games.wasteland.camp.jobs import Slot, hours_told, job_named, jobs, out_of_reach, shift_of, timetable
from scrounge.games.wasteland.camp.loads import LeaveInCamp, Load, carriers
from scrounge.games.wasteland.camp.record import camp
from scrounge.games.wasteland.camp_rules import Job, Shift
from scrounge.kit.basics.waiting import Rest, Wait
from scrounge.kit.buttons import button
from scrounge.kit.records import STASH, Character, Item, Record, in_party
from scrounge.kit.views import (
    Badge,
    Block,
    Button,
    Buttons,
    Card,
    Row,
    Rows,
    Section,
    percent,
)
from scrounge.kit.world import World

_MOST_WITH_BUTTONS = 12
"""In a larger party, each picks a job by a form."""


def downtime(world: World) -> Iterator[Block]:
    slots = timetable(camp(world).plans)
    if world.seat.is_gm:
        span = hours_told(max((slot.end for slot in slots), default=0))
        run = [button(world, Downtime, f"Run the downtime: {span}", primary=True)] if slots else []
        waits = [button(world, each, ask=["hours", "days"]) for each in (Rest, Wait)]
        yield Buttons([*run, button(world, Rest, "Take a day off", days=1), *waits])
    planners = {slot.plan.who for slot in slots}
    party = [who for who in world.party(Character) if not who.away or who.id in planners]
    mine = [who for who in party if world.is_mine(who)]
    yield from (_worker(world, who, slots, len(mine) <= _MOST_WITH_BUTTONS) for who in mine)
    if others := [_companion(world, who, slots) for who in party if not world.is_mine(who)]:
        yield Section("The others", [Rows(others)])


def on_the_screen(world: World) -> Iterator[Block]:
    if slots := timetable(camp(world).plans):
        yield Section("Downtime", [Rows([_companion(world, who, slots) for who in world.present(Character)])])


def _companion(world: World, who: Character, slots: list[Slot]) -> Row:
    theirs = (f"{plan_told(world, slot.plan)} ({hours_told(slot.hours)})" for slot in slots if slot.plan.who == who.id)
    return Row(who.name, "; ".join(theirs) or "Resting")


def _worker(world: World, who: Character, slots: list[Slot], roomy: bool) -> Card:
    theirs = [slot for slot in slots if slot.plan.who == who.id]
    rows = [_planned(world, slot, slots, number) for number, slot in enumerate(theirs, 1)]
    form: list[Block] = [Buttons([button(world, TakeJob, ask=["on", "hours"], who=who.id)])]
    picks = _picks(world, who) if roomy else form
    if roomy and (theirs or world.seat.is_gm):
        picks = [Section("Another job" if theirs else "Pick a job", picks, folded=True)]
    blocks = [Rows(rows, "No job yet, so at rest."), *picks]
    return Card(who.name, blocks, prognosis(world, who), link=who.id)


def _picks(world: World, who: Character) -> list[Block]:
    """A button for each job that they could take. Work on an item is folded away, as there may be many."""
    quick, longer = [], []
    for job in jobs(world).values():
        if job.optional:
            quick.append(_pick(world, who, job, None, job.name))
        targets = job.targets(world, who)
        if job.outdoors:
            quick += [_pick(world, who, job, each, f"{job.name}: {world.name(each)}") for each in targets]
        elif targets:
            on = [_pick(world, who, job, each, world.full_name(each)) for each in targets]
            longer.append(Section(f"{job.name}…", [Buttons(on)], folded=True))
    return [Buttons(quick), *longer]


def _pick(world: World, who: Character, job: Job, on: Record | None, label: str) -> Button:
    """Made without `button`, which would look the target up again among all the others."""
    shift = Shift(who, usual_hours(world, who, job, on), on)
    chance = percent(job.chance(world, shift)) if job.chance and job.least_hours(world, shift) <= shift.hours else ""
    return Button(label, TakeJob.key(), {"who": who.id, "job": job.id} | ({"on": on.id} if on else {}), chance=chance)


def _planned(world: World, slot: Slot, slots: list[Slot], number: int) -> Row:
    plan, chance = slot.plan, None
    buttons = [button(world, DropJob, "Drop", who=plan.who, number=number)]
    try:
        shift = shift_of(world, slot, slots)
        trouble, chance = out_of_reach(world, job_named(world, plan.job), shift), chance_of(world, plan)
    except Refusal as refusal:
        trouble = refusal.message
    else:
        if trouble and isinstance(shift.on, Item):
            buttons.insert(0, button(world, LeaveInCamp, item=shift.on.id))
    if plan.job != "help":
        hours = button(world, TakeJob, "Hours", ask=["hours"], **structs.asdict(plan))
        buttons.insert(0, structs.replace(hours, chance=""))
    badges = [Badge("cannot be done", "bad")] if trouble else [] if chance is None else [Badge(percent(chance))]
    return Row(plan_told(world, plan), f"{hours_told(slot.hours).capitalize()}. {trouble}".strip(), badges, buttons)


def left_behind(world: World) -> Iterator[Block]:
    """What was left in camp, and what a companion is waiting for its owner to leave."""
    wanted = {plan.on for plan in camp(world).plans}
    outdoors = {plan.who for plan in camp(world).plans if plan.job in jobs(world) and jobs(world)[plan.job].outdoors}
    rows = [
        Row(
            world.full_name(item),
            "Left in camp." if item.left_in_camp else "It is wanted for a job in camp.",
            buttons=[_leave(world, item)],
            link=item.id,
        )
        for item in party_gear(world)
        if item.left_in_camp or (item.id in wanted and keeper(world, item) in outdoors)
    ]
    if rows:
        yield Section("Gear in camp", [Rows(rows)])


def _leave(world: World, item: Item) -> Button:
    return button(world, LeaveInCamp, "Take it back" * item.left_in_camp, item=item.id, back=item.left_in_camp)


def stowing(world: World, item: Item) -> Iterator[Block]:
    """On an item's own page."""
    owner = world.record(keeper(world, item))
    carried = isinstance(owner, Character) and in_party(owner)
    if carried or keeper(world, item) == STASH:
        onto = (each for each in carriers(world) if each.id not in (item.id, item.holder))
        buttons = [button(world, Load, f"Load on {world.name(each)}", item=item.id, onto=each.id) for each in onto]
        if buttons := [_leave(world, item)] * carried + buttons:
            yield Buttons(buttons)
