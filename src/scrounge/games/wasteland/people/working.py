"""A job from the handshake to the pay: it notices by itself when it is done, or too late."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import kept_by
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.people.errands import AT_A_SITE, offer
from scrounge.games.wasteland.people.game import townsfolk
from scrounge.games.wasteland.people.nearby import entered
from scrounge.games.wasteland.people.news import day_of
from scrounge.games.wasteland.people.progress import progress_at
from scrounge.games.wasteland.people.records import Errand, Faction, Rumour, Settlement, named_by
from scrounge.games.wasteland.people.regard import remember
from scrounge.games.wasteland.people.rumours import check
from scrounge.games.wasteland.people.troubles import end_trouble
from scrounge.games.wasteland.records import Site
from scrounge.games.wasteland.region.places import is_here, party_hex
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.trade.game import trade_rules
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


def pay_office(world: World, errand: Errand) -> Settlement | None:
    """A delivery is paid for where it arrives."""
    there = named_by(world, Settlement, errand.place) if errand.task == "deliver" else None
    return there or named_by(world, Settlement, errand.settlement)


def _fitting(world: World, errand: Errand) -> list[Item]:
    market = trade_rules(world).market
    return [it for it in kept_by(world, [STASH]) if market.ware(it) == errand.ware and market.worth(world, it)]


def worth_in_stash(world: World, errand: Errand) -> int:
    return sum(trade_rules(world).market.worth(world, item) * item.count for item in _fitting(world, errand))


def goods_for(world: World, errand: Errand) -> list[tuple[Item, int]]:
    """From the stash, the cheapest first, until there is enough. Nothing, if there is not."""
    market, short, lots = trade_rules(world).market, errand.wanted, []
    for item in sorted(_fitting(world, errand), key=lambda it: market.worth(world, it)):
        if short > 0:
            lots.append((item, count := min(item.count, -(-short // market.worth(world, item)))))
            short -= count * market.worth(world, item)
    return lots if short <= 0 else []


def _reached(world: World, place: Place) -> bool:
    if place.hex and party_hex(world):
        return place.hex == party_hex(world)
    return entered(place) if isinstance(place, Site) else place.visited


def is_done(world: World, errand: Errand) -> bool:
    place = named_by(world, Place, errand.place)
    match errand.task:
        case "bounty":
            return not errand.wanted
        case "supply":
            return bool(goods_for(world, errand))
        case "deliver":
            return place is not None and _reached(world, place)
    return errand.task in AT_A_SITE and isinstance(place, Site) and progress_at(world, errand, place).done


def _note_progress(scene: Scene, errand: Errand) -> None:
    site = named_by(scene, Site, errand.place) if errand.task in AT_A_SITE else None
    if site and (told := progress_at(scene, errand, site).told) != errand.progress:
        scene.change(errand, progress=told)


def take_note(scene: Scene, finished: Finished) -> None:
    if _TOUCHED.isdisjoint(noun for noun, _ in scene.touched):
        return
    for rumour in scene.all(Rumour):
        place = None if rumour.hidden or rumour.checked else named_by(scene, Place, rumour.place)
        if place and _reached(scene, place):
            check(scene, rumour)
    for errand in scene.all(Errand):
        late = 0 < errand.due < scene.clock
        if errand.stage == "taken" and late:
            fail(scene, errand, f"The time has run out for {errand.name}.", _FOR_FAILING)
        elif errand.stage == "taken" and is_done(scene, errand):
            finish(scene, errand)
        elif errand.stage == "taken":
            _note_progress(scene, errand)
        elif errand.stage == "offered" and late:
            scene.say(f"Someone else has taken the job: {errand.name}.", rule="errands", about=[errand])
            scene.remove(errand)


def finish(scene: Scene, errand: Errand) -> None:
    if errand.task == "clear" and any(who.peaceable for who in scene.all(Character)):
        # What was written for it supposes a slaughter.
        errand = scene.change(errand, if_done="Not all who live here are dead, but they will give no more trouble.")
    errand, town = scene.change(errand, stage="done", due=0), pay_office(scene, errand)
    story = "" if errand.task == "supply" else errand.if_done
    office = f"It is paid in {lowered(town.name)}." if town else ""
    told = " ".join(filter(None, (f"A job is done: {errand.name}.", story, office)))
    scene.say(told, rule="errands", about=[errand], event="job done")
    if scene.headlines:
        scene.headline(f"A job is done: {errand.name}", about=[errand])


def fail(scene: Scene, errand: Errand, told: str, change: int) -> None:
    scene.say(told, rule="errands", about=[scene.change(errand, stage="failed", due=0)], event="job failed")
    _be_remembered(scene, errand, change, f"Failed in a job: {errand.name}")


def _be_remembered(scene: Scene, errand: Errand, change: int, text: str) -> None:
    if town := named_by(scene, Settlement, errand.settlement):
        remember(scene, town, change, text)
    if patron := named_by(scene, Faction, errand.patron):
        remember(scene, patron, 1 if change > 0 else -1, text)


def _job_at(*stages: str) -> Ask:
    return Ask("Which", arg=True, pick=Errand, where=lambda each: each.stage in stages)


class AcceptJob(Action, frozen=True, kw_only=True):
    """Take a job that is on offer. Any deadline runs from now."""

    verb = "accept-job"
    title = "Take the job"
    page = "people"
    open_to = "players"

    job: Annotated[str, _job_at("offered")]

    def apply(self, scene: Scene) -> None:
        errand = scene.get(Errand, self.job)
        if (town := named_by(scene, Settlement, errand.settlement)) and not is_here(scene, town):
            scene.protest(f"That is on offer in {lowered(town.name)}, and the party is not there.")
        errand = offer(scene, errand) if errand.hidden else errand
        due = ((scene.clock // DAY + errand.days + 1) * DAY - 1) * bool(errand.days)
        told = f"The party takes a job: {errand.name}{f', to be done by the end of {day_of(due).lower()}' * bool(due)}."
        scene.say(told, rule="errands", about=[scene.change(errand, stage="taken", due=due)], event="job taken")


class GiveUpJob(Action, frozen=True, kw_only=True):
    """Drop a job. It costs less regard than letting the time run out."""

    verb = "give-up-job"
    title = "Give it up"
    page = "people"

    job: Annotated[str, _job_at("taken", "done")]

    def apply(self, scene: Scene) -> None:
        errand = scene.get(Errand, self.job)
        fail(scene, errand, f"The party gives up a job: {errand.name}.", _FOR_GIVING_UP)


class JobDone(Action, frozen=True, kw_only=True):
    """Count a job as done, however the party went about it."""

    verb = "job-done"
    title = "Count it as done"
    page = "people"

    job: Annotated[str, _job_at("taken", "failed")]

    def apply(self, scene: Scene) -> None:
        finish(scene, scene.change(scene.get(Errand, self.job), wanted=0))


class Collect(Action, frozen=True, kw_only=True):
    """Be paid for a job that is done."""

    verb = "collect"
    title = "Collect the pay"
    page = "people"
    open_to = "players"

    job: Annotated[str, _job_at("done")]

    def apply(self, scene: Scene) -> Facts:
        errand = scene.get(Errand, self.job)
        if (town := pay_office(scene, errand)) and not is_here(scene, town):
            scene.protest(f"That is paid in {lowered(town.name)}, and the party is not there.")
        if errand.task == "supply" and errand.wanted:
            _hand_in(scene, errand)
        amount = trade_rules(scene).market.amount(errand.reward)
        errand = scene.change(errand, stage="paid")
        scene.say(f"The party is paid for {errand.name}.", about=[errand], event="job paid", detail={"pay": amount})
        townsfolk(scene).reward(scene, town, errand.reward)
        _consequences(scene, errand)
        scene.headline(f"{errand.name}: the party is paid {amount}", about=[errand])
        return {"reward": errand.reward / 100}


def _hand_in(scene: Scene, errand: Errand) -> None:
    if not (lots := goods_for(scene, errand)):
        worth = trade_rules(scene).market.amount(errand.wanted)
        raise Refusal(f"The stash no longer holds {errand.ware} worth {worth}. Put more in it first.")
    for item, count in lots:
        scene.use_up(item, count)
    told = f"The party hands over {listed(several(item.known_as(), count) for item, count in lots)}. {errand.if_done}"
    scene.say(told.strip(), rule="errands", about=[errand])


def _consequences(scene: Scene, errand: Errand) -> None:
    town = named_by(scene, Settlement, errand.settlement)
    ends = errand.ends_trouble and town is not None and bool(town.trouble)
    if town and ends:
        end_trouble(scene, town)
    _be_remembered(scene, errand, _FOR_A_TROUBLE if ends else _FOR_A_JOB, f"Did a job: {errand.name}")
    if rival := named_by(scene, Faction, errand.against):
        if 0 < rival.progress < len(rival.steps):
            scene.change(rival, progress=rival.progress - 1)
            scene.whisper(f"That sets {lowered(rival.name)} back a step.", rule="factions")
        remember(scene, rival, -2, f"Worked against them: {errand.name}")
