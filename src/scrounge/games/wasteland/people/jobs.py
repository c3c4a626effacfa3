"""Making jobs, and offering them to the party."""

from typing import Annotated, Literal

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.inventing import own_dice
from scrounge.games.wasteland.people.nearby import TALK_CARRIES, fresh_site, unvisited_sites
from scrounge.games.wasteland.people.news import headline, make_known
from scrounge.games.wasteland.people.persons import LONGEST_NAME, LONGEST_TEXT, introduce, locals_of, new_person
from scrounge.games.wasteland.people.records import (
    Faction,
    PaidJob,
    Person,
    Settlement,
    Task,
    holder_of,
    settlement_here,
)
from scrounge.games.wasteland.people.rumours import put_on_the_map, spoken_of
from scrounge.games.wasteland.people.tables import JobKind, Trouble, draw
from scrounge.games.wasteland.phrases import filled
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import hear_of, steps_by_land
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.sites import DANGERS, Site
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted

AT_A_SITE = ("fetch", "clear", "scout")
OPEN = ("offered", "taken", "done")

_SHARES: dict[Task, int] = {"scout": 75, "deliver": 50, "fetch": 100, "supply": 100, "clear": 125, "bounty": 200}
_MOST_LOCALS = 7
_HEADS = 4


def fee(wage: int, task: Task, danger: int, steps: int, urgent: bool) -> int:
    """In whole units, to the nearest five. `danger` is from 0 for an easy site."""
    percent = _SHARES.get(task, 100) * (1 + danger) + 10 * steps + 25 * urgent
    return max(5, round(wage * percent / 500) * 5)


def days_allowed(steps: int) -> int:
    """There and back at two hexes a day, and four to spare."""
    return steps + 4


def jobs_of(world: World, town: Settlement) -> list[PaidJob]:
    return [each for each in world.all(PaidJob) if each.settlement == town.id and each.stage in OPEN]


def _other_towns(world: World, town: Settlement) -> list[Settlement]:
    near = steps_by_land(world, town.hex, 2 * TALK_CARRIES)
    return sorted((each for each in world.all(Settlement) if near.get(each.hex)), key=lambda it: near[it.hex])[:3]


def _rivals(world: World, town: Settlement) -> list[Faction]:
    """Those with land nearby, but for its own holder."""
    holder, near = holder_of(world, town.hex), steps_by_land(world, town.hex, TALK_CARRIES)
    return [each for each in world.all(Faction) if each is not holder and each.foes and near.keys() & each.land]


def _site_for(scene: Scene, town: Settlement, kind: JobKind, dice: Dice) -> Site:
    used = spoken_of(scene)
    free = [each for each in unvisited_sites(scene, town.hex) if each.id not in used]
    fitting = [each for each in free if not kind.sites or each.kind in kind.sites]
    return dice.pick(fitting) if fitting else fresh_site(scene, town.hex, kind.sites, dice)


def a_local(scene: Scene, town: Settlement, dice: Dice) -> Person:
    """Someone new until there are a few, and after that mostly faces that the party knows."""
    known = [each for each in locals_of(scene, town) if each.id != town.leader]
    if known and dice.die(_MOST_LOCALS) <= len(known):
        return dice.pick(known)
    return new_person(scene, settlement=town.id, dice=dice)


def make_up_job(scene: Scene, job: PaidJob, town: Settlement, dice: Dice, site: Site | None = None) -> PaidJob:
    """Fill in a job from the tables: at the site, if one is given."""
    rivals, towns = _rivals(scene, town), _other_towns(scene, town)

    def fits(kind: JobKind) -> bool:
        if site:
            return (
                kind.task in AT_A_SITE
                and not (kind.political or kind.urgent)
                and site.kind in (kind.sites or [site.kind])
            )
        if (kind.political or kind.task == "bounty") and not rivals:
            return False
        return bool(towns) if kind.task == "deliver" else kind.task != "supply" or kind.ware == town.need

    trouble = scene.content(Trouble).get(town.trouble_id) if job.ends_trouble else None
    kind = trouble or draw(scene, JobKind, fits, dice)
    kind = kind or JobKind(name="A look at {place}", task="scout", text="Go and see what is at {place}.")
    place: Place | None = site
    if kind.task in AT_A_SITE:
        place = site or _site_for(scene, town, kind, dice)
    elif kind.task == "deliver" and towns:
        place = dice.pick(towns)
    rival = dice.pick(rivals) if rivals and (kind.political or kind.task == "bounty") else None
    steps = distance(town.hex, place.hex) if place and place.hex and town.hex else 0
    danger = DANGERS.index(place.danger) if isinstance(place, Site) else 0
    reward = 100 * fee(scene.number("job_wage"), kind.task, danger, steps, kind.urgent)
    blanks = {
        "place": place.name if place else town.name,
        "town": town.name,
        "faction": rival.name if rival else "them",
    }
    holder = holder_of(scene, town.hex)
    return scene.change(
        job,
        **{each: filled(getattr(kind, each), blanks) for each in ("name", "text", "twist", "if_done")},
        task=kind.task,
        place=place.id if place else "",
        patron=holder.id if holder else "",
        against=rival.id if rival else "",
        ware=kind.ware,
        wanted=reward // 2 if kind.task == "supply" else _HEADS * (kind.task == "bounty"),
        ends_trouble=bool(trouble),
        reward=reward,
        days=days_allowed(steps) * kind.urgent,
    )


def new_job(scene: Scene, town: Settlement, dice: Dice, site: Site | None = None) -> PaidJob:
    """Hidden. The leader's comes first, which would end the trouble."""
    troubled = (
        bool(town.trouble and town.trouble_id) and not site and not any(it.ends_trouble for it in jobs_of(scene, town))
    )
    leader = scene.maybe(Person, town.leader) if troubled or site else None
    job = PaidJob(text="", settlement=town.id, giver=(leader or a_local(scene, town, dice)).id, ends_trouble=troubled)
    return make_up_job(scene, scene.put(job), town, dice, site)


def terms_of(world: World, job: PaidJob) -> str:
    """'It pays 40 gp, if done within 6 days.'"""
    hurry = f", if done within {counted(job.days, 'day')}" * bool(job.days)
    return f"It pays {trade_rules(world).market.amount(job.reward)}{hurry}."


def offer(scene: Scene, job: PaidJob, *, lapses: bool = True) -> PaidJob:
    giver, place = scene.maybe(Person, job.giver), scene.maybe(Place, job.place)
    who = f"{introduce(scene, giver).name} has work" if giver else "There is work"
    if rival := scene.maybe(Faction, job.against):
        make_known(scene, rival)
    if town := scene.maybe(Settlement, job.settlement):
        hear_of(scene, town)
    lapses = lapses and not (job.kept or job.ends_trouble)
    job = scene.change(job, hidden=False, due=(scene.clock + scene.number("days_on_offer") * DAY) * lapses)
    told = f"{who}: “{job.text}” {terms_of(scene, job)}{put_on_the_map(scene, place)}"
    scene.say(told, rule="jobs", about=[job], event="heard")
    return job


class NewJob(Action, frozen=True, kw_only=True):
    """Make up a job, or write one. It waits until the party asks around, or you offer it."""

    verb = "new-job"
    title = "Add a job"
    page = "people"
    invents = True

    text: Annotated[str, Ask("Made up, unless given", label="What the giver says", arg=True)] = ""
    name: Annotated[str, Ask("Its first words, unless given")] = ""
    settlement: Annotated[str, Ask("Where it is offered and paid", pick=Settlement)] = ""
    giver: Annotated[str, Ask("Someone there, unless given", pick=Person)] = ""
    place: Annotated[str, Ask("Where it is to be done", pick=(Site, Settlement))] = ""
    task: Annotated[
        Literal["fetch", "clear", "scout", "deliver", "other"],
        Ask(
            "It is done when the cache is taken, the foes are dealt with, half is explored, they arrive, or you say so"
        ),
    ] = "other"
    reward: Annotated[int | None, Ask("The usual, unless given", low=0, high=1_000_000)] = None
    days: Annotated[int | None, Ask("Allowed for it, if there is a hurry", low=0, high=1000)] = None

    def apply(self, scene: Scene) -> Facts:
        giver, place = scene.maybe(Person, self.giver), scene.maybe(Place, self.place)
        town = scene.maybe(Settlement, self.settlement or (giver.settlement if giver else ""))
        town, text = town or settlement_here(scene), self.text.strip()[:LONGEST_TEXT]
        if text:
            job = self._written(scene, text, town, place)
        elif town is None:
            raise Refusal("Say which settlement offers it, or write it yourself.", field="settlement")
        elif isinstance(place, Settlement):
            raise Refusal("Write what the giver says, or pick a site.", field="text")
        else:
            job = new_job(scene, town, own_dice(scene), place if isinstance(place, Site) else None)
        job = scene.change(
            job,
            name=self.name.strip()[:LONGEST_NAME] or job.name,
            giver=self.giver or job.giver,
            reward=job.reward if self.reward is None else 100 * self.reward,
            days=job.days if self.days is None else self.days,
        )
        scene.whisper(f"{job.name}: “{job.text}” {terms_of(scene, job)}", rule="jobs", about=[job])
        return {"id": job.id, "name": job.name, "place": job.place, "reward": job.reward / 100}

    def _written(self, scene: Scene, text: str, town: Settlement | None, place: Place | None) -> PaidJob:
        if self.task in AT_A_SITE and not isinstance(place, Site):
            raise Refusal("Pick the site where it is to be done.", field="place")
        if self.task == "deliver" and not isinstance(place, Settlement):
            raise Refusal("Pick the settlement to deliver it to.", field="place")
        return scene.put(
            PaidJob(
                name=headline(text),
                kept=True,
                text=text,
                task=self.task,
                settlement=town.id if town else "",
                giver=town.leader if town else "",
                place=self.place,
                reward=100 * scene.number("job_wage"),
            )
        )
