"""A job from the handshake to the pay: it notices by itself when it is done, or too late."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import kept_by
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.people.game import services_of
from scrounge.games.wasteland.people.jobs import AT_A_SITE, offer
from scrounge.games.wasteland.people.nearby import entered
from scrounge.games.wasteland.people.news import day_told
from scrounge.games.wasteland.people.progress import progress_at
from scrounge.games.wasteland.people.records import Faction, PaidJob, Rumour, Settlement
from scrounge.games.wasteland.people.regard import remember
from scrounge.games.wasteland.people.rumours import check_rumour
from scrounge.games.wasteland.people.troubles import end_trouble
from scrounge.games.wasteland.region.places import is_here, party_hex
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.wording import sentences
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Finished
from scrounge.kit.forms import Ask
from scrounge.kit.records import STASH, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, lowered, several

_TOUCHED = frozenset(
    ("whereabouts", "site", "room", "character", "fight", "item", "job", "rumour", "clock", "settlement")
)
_FOR_A_JOB, _FOR_A_TROUBLE, _FOR_FAILING, _FOR_GIVING_UP = 1, 3, -2, -1


def pay_office(world: World, job: PaidJob) -> Settlement | None:
    """A delivery is paid for where it arrives."""
    there = world.maybe(Settlement, job.place) if job.task == "deliver" else None
    return there or world.maybe(Settlement, job.settlement)


def _fitting(world: World, job: PaidJob) -> list[Item]:
    market = trade_rules(world).market
    return [it for it in kept_by(world, [STASH]) if market.ware(it) == job.ware and market.worth(world, it)]


def worth_in_stash(world: World, job: PaidJob) -> int:
    return sum(trade_rules(world).market.worth(world, item) * item.count for item in _fitting(world, job))


def goods_for(world: World, job: PaidJob) -> list[tuple[Item, int]]:
    """From the stash, the cheapest first, until there is enough. Nothing, if there is not."""
    market, short, lots = trade_rules(world).market, job.wanted, []
    for item in sorted(_fitting(world, job), key=lambda it: market.worth(world, it)):
        if short > 0:
            lots.append((item, count := min(item.count, -(-short // market.worth(world, item)))))
            short -= count * market.worth(world, item)
    return lots if short <= 0 else []


def _reached(world: World, place: Place) -> bool:
    if place.hex and party_hex(world):
        return place.hex == party_hex(world)
    return entered(place) if isinstance(place, Site) else place.visited


def is_done(world: World, job: PaidJob) -> bool:
    place = world.maybe(Place, job.place)
    match job.task:
        case "bounty":
            return not job.wanted
        case "supply":
            return bool(goods_for(world, job))
        case "deliver":
            return place is not None and _reached(world, place)
    return job.task in AT_A_SITE and isinstance(place, Site) and progress_at(world, job, place).done


def _note_progress(scene: Scene, job: PaidJob) -> None:
    site = scene.maybe(Site, job.place) if job.task in AT_A_SITE else None
    if site and (told := progress_at(scene, job, site).told) != job.progress:
        scene.change(job, progress=told)


def take_note(scene: Scene, finished: Finished) -> None:
    if _TOUCHED.isdisjoint(noun for noun, _ in scene.touched):
        return
    for rumour in scene.all(Rumour):
        place = None if rumour.hidden or rumour.checked else scene.maybe(Place, rumour.place)
        if place and _reached(scene, place):
            check_rumour(scene, rumour)
    for job in scene.all(PaidJob):
        late = 0 < job.due < scene.clock
        if job.stage == "taken" and late:
            fail(scene, job, f"The time has run out for {job.name}.", _FOR_FAILING)
        elif job.stage == "taken" and is_done(scene, job):
            finish(scene, job)
        elif job.stage == "taken":
            _note_progress(scene, job)
        elif job.stage == "offered" and late:
            scene.say(f"Someone else has taken the job: {job.name}.", rule="jobs", about=[job])
            scene.remove(job)


def finish(scene: Scene, job: PaidJob) -> None:
    if job.task == "clear" and any(who.peaceable for who in scene.all(Character)):
        # What was written for it supposes a slaughter.
        job = scene.change(job, if_done="Not all who live here are dead, but they will give no more trouble.")
    job, town = scene.change(job, stage="done", due=0), pay_office(scene, job)
    story = "" if job.task == "supply" else job.if_done
    office = f"It is paid in {lowered(town.name)}." if town else ""
    told = sentences(f"A job is done: {job.name}.", story, office)
    scene.say(told, rule="jobs", about=[job], event="job done")
    if scene.headlines:
        scene.headline(f"A job is done: {job.name}", about=[job])


def fail(scene: Scene, job: PaidJob, told: str, change: int) -> None:
    scene.say(told, rule="jobs", about=[scene.change(job, stage="failed", due=0)], event="job failed")
    _be_remembered(scene, job, change, f"Failed in a job: {job.name}")


def _be_remembered(scene: Scene, job: PaidJob, change: int, text: str) -> None:
    if town := scene.maybe(Settlement, job.settlement):
        remember(scene, town, change, text)
    if patron := scene.maybe(Faction, job.patron):
        remember(scene, patron, 1 if change > 0 else -1, text)


def _job_at(*stages: str) -> Ask:
    return Ask("Which", arg=True, pick=PaidJob, where=lambda each: each.stage in stages)


class AcceptJob(Action, frozen=True, kw_only=True):
    """Take a job that is on offer. Any deadline runs from now."""

    verb = "accept-job"
    title = "Take the job"
    page = "people"
    open_to = "players"

    job: Annotated[str, _job_at("offered")]

    def apply(self, scene: Scene) -> None:
        job = scene.get(PaidJob, self.job)
        if (town := scene.maybe(Settlement, job.settlement)) and not is_here(scene, town):
            scene.protest(f"That is on offer in {lowered(town.name)}, and the party is not there.")
        job = offer(scene, job) if job.hidden else job
        due = ((scene.clock // DAY + job.days + 1) * DAY - 1) * bool(job.days)
        told = f"The party takes a job: {job.name}{f', to be done by the end of {day_told(due).lower()}' * bool(due)}."
        scene.say(told, rule="jobs", about=[scene.change(job, stage="taken", due=due)], event="job taken")


class GiveUpJob(Action, frozen=True, kw_only=True):
    """Drop a job. It costs less regard than letting the time run out."""

    verb = "give-up-job"
    title = "Give it up"
    page = "people"

    job: Annotated[str, _job_at("taken", "done")]

    def apply(self, scene: Scene) -> None:
        job = scene.get(PaidJob, self.job)
        fail(scene, job, f"The party gives up a job: {job.name}.", _FOR_GIVING_UP)


class JobDone(Action, frozen=True, kw_only=True):
    """Count a job as done, however the party went about it."""

    verb = "job-done"
    title = "Count it as done"
    page = "people"

    job: Annotated[str, _job_at("taken", "failed")]

    def apply(self, scene: Scene) -> None:
        finish(scene, scene.change(scene.get(PaidJob, self.job), wanted=0))


class Collect(Action, frozen=True, kw_only=True):
    """Be paid for a job that is done."""

    verb = "collect"
    title = "Collect the pay"
    page = "people"
    open_to = "players"

    job: Annotated[str, _job_at("done")]

    def apply(self, scene: Scene) -> Facts:
        job = scene.get(PaidJob, self.job)
        if (town := pay_office(scene, job)) and not is_here(scene, town):
            scene.protest(f"That is paid in {lowered(town.name)}, and the party is not there.")
        if job.task == "supply" and job.wanted:
            _hand_in(scene, job)
        amount = trade_rules(scene).market.amount(job.reward)
        job = scene.change(job, stage="paid")
        scene.say(f"The party is paid for {job.name}.", about=[job], event="job paid", detail={"pay": amount})
        how = services_of(scene).reward(scene, town, job.reward)
        _consequences(scene, job)
        scene.headline(f"{job.name}: the party is paid {amount} {how}".strip(), about=[job])
        return {"reward": job.reward / 100}


def _hand_in(scene: Scene, job: PaidJob) -> None:
    if not (lots := goods_for(scene, job)):
        worth = trade_rules(scene).market.amount(job.wanted)
        raise Refusal(f"The stash no longer holds {job.ware} worth {worth}. Put more in it first.")
    for item, count in lots:
        scene.use_up(item, count)
    told = f"The party hands over {listed(several(item.known_as(), count) for item, count in lots)}. {job.if_done}"
    scene.say(told.strip(), rule="jobs", about=[job])


def _consequences(scene: Scene, job: PaidJob) -> None:
    town = scene.maybe(Settlement, job.settlement)
    ends = job.ends_trouble and town is not None and bool(town.trouble)
    if town and ends:
        end_trouble(scene, town)
    _be_remembered(scene, job, _FOR_A_TROUBLE if ends else _FOR_A_JOB, f"Did a job: {job.name}")
    if rival := scene.maybe(Faction, job.against):
        if 0 < rival.progress < len(rival.steps):
            scene.change(rival, progress=rival.progress - 1)
            scene.whisper(f"That sets {lowered(rival.name)} back a step.", rule="factions")
        remember(scene, rival, -2, f"Worked against them: {job.name}")
