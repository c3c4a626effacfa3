"""How each of these records looks in a list, as far as the seat knows it."""

from collections.abc import Iterable, Iterator, Sequence

from scrounge.games.wasteland.people.game import people_rules
from scrounge.games.wasteland.people.jobs import AT_A_SITE
from scrounge.games.wasteland.people.news import day_told
from scrounge.games.wasteland.people.persons import role_told
from scrounge.games.wasteland.people.progress import for_the_gm
from scrounge.games.wasteland.people.records import Deed, Faction, News, PaidJob, Person, Rumour, Settlement
from scrounge.games.wasteland.people.standing import SHUNNED, regard_in_words
from scrounge.games.wasteland.people.working import AcceptJob, Collect, JobDone, pay_office, worth_in_stash
from scrounge.games.wasteland.region.places import is_here, way_to
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.wording import sentences
from scrounge.kit.basics.editing import Reveal
from scrounge.kit.buttons import button, editable
from scrounge.kit.clock import DAY
from scrounge.kit.records import Record
from scrounge.kit.views import Badge, Block, Button, Row, Rows, Section, Tone
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, lowered

_STAGES: dict[str, Badge] = {
    "taken": Badge("taken", "warn"),
    "done": Badge("done", "good"),
    "paid": Badge("paid", "quiet"),
    "failed": Badge("failed", "bad"),
}


def listing(title: str, rows: Sequence[Row], *, folded: bool = False) -> Iterator[Block]:
    if rows:
        yield Section(f"{title} ({len(rows)})" if folded else title, [Rows(rows)], folded=folded)


def unknown(record: Record, word: str) -> list[Badge]:
    return [Badge(word, "secret")] * record.hidden


def tell_button(world: World, record: Record, label: str) -> list[Button]:
    return [button(world, Reveal, label, what=record.id)] if record.hidden else []


def regard_badge(regard: int) -> Badge:
    tone: Tone = "bad" if regard <= SHUNNED else "warn" if regard < -1 else "good" if regard > 1 else "quiet"
    return Badge(regard_in_words(regard), tone)


def way_badge(world: World, place: Place | None) -> list[Badge]:
    return [Badge(way_to(world, place.hex))] if place and place.hex else []


def route_button(world: World, place: Place | None) -> list[Button]:
    if place is None or place.hidden or is_here(world, place):
        return []
    return [button(world, people_rules(world).route, "Route", to=place.hex)]


def settlement_row(world: World, town: Settlement) -> Row:
    badges = [*way_badge(world, town), *unknown(town, "not heard of")]
    badges += [regard_badge(town.standing(world))] * town.visited
    return Row(town.name, town.summary(), badges, route_button(world, town), town.id)


def faction_row(faction: Faction) -> Row:
    badges = [regard_badge(faction.regard), *unknown(faction, "not heard of")]
    if faction.steps:
        badges.append(Badge(f"step {min(faction.progress, len(faction.steps))} of {len(faction.steps)}", "secret"))
    return Row(faction.name, faction.description, badges, link=faction.id)


def person_row(world: World, person: Person, *, at_home: bool = False) -> Row:
    role = capitalized(person.role if at_home else role_told(world, person))
    detail = sentences(role and f"{role}.", person.look, person.manner * at_home)
    badges = [*unknown(person, "not met"), *[Badge("guiding the party", "good")] * (person.guiding_until > world.clock)]
    return Row(person.name, detail, badges, tell_button(world, person, "Introduce"), person.id)


def rumour_badges(rumour: Rumour) -> list[Badge]:
    truth = [Badge("false", "bad" if rumour.checked else "secret")] * rumour.false
    been = [Badge("been there", "quiet")] * (rumour.checked and not rumour.false)
    return [*truth, *been, *unknown(rumour, "not heard")]


def rumour_buttons(world: World, rumour: Rumour) -> list[Button]:
    place = None if rumour.checked else world.maybe(Place, rumour.place)
    return tell_button(world, rumour, "Tell them") or route_button(world, place)


def rumour_row(world: World, rumour: Rumour) -> Row:
    badges = [*way_badge(world, world.maybe(Place, rumour.place)), *rumour_badges(rumour)]
    return Row(rumour.name, f"“{rumour.text}”", badges, rumour_buttons(world, rumour), rumour.id)


def time_left(world: World, job: PaidJob) -> str:
    if job.stage == "taken" and job.due:
        days = job.due // DAY - world.clock // DAY
        return f"{counted(days, 'day')} left" if days else "due today"
    return f"within {counted(job.days, 'day')}" if job.stage == "offered" and job.days else ""


def what_it_takes(world: World, job: PaidJob) -> str:
    if job.stage not in ("offered", "taken"):
        town = pay_office(world, job)
        return f"Collect the pay in {lowered(town.name)}." if town and job.stage == "done" else ""
    amount, taken = trade_rules(world).market.amount, job.stage == "taken"
    aim = {
        "fetch": "Search its rooms until the cache is found.",
        "clear": "See half of its rooms, and beat or make peace with whoever holds it and whoever is met.",
        "scout": "See at least half of its rooms.",
        "deliver": "Get there.",
        "supply": f"Put {job.ware} worth {amount(job.wanted)} in the stash.",
        "bounty": f"Kill {job.wanted} {'more ' * taken}of them, on their land or on patrol.",
    }.get(job.task, "It is done when the GM says so.")
    site = world.maybe(Site, job.place) if taken and world.seat.is_gm and job.task in AT_A_SITE else None
    held = f"It holds {amount(worth_in_stash(world, job))} so far." if taken and job.task == "supply" else ""
    return sentences(aim, job.progress * taken, held, for_the_gm(world, job, site) if site else "")


def jobs_at(world: World, site: Site) -> list[Row]:
    """Those in hand, in brief."""
    return [
        Row(it.name, what_it_takes(world, it), [_STAGES[it.stage]], _count_it(world, it), it.id)
        for it in world.all(PaidJob)
        if it.place == site.id and it.stage in ("taken", "done")
    ]


def _count_it(world: World, job: PaidJob) -> list[Button]:
    return [button(world, JobDone, job=job.id)] if world.seat.is_gm and job.stage == "taken" else []


def job_badges(world: World, job: PaidJob) -> list[Badge]:
    hurry, pay = time_left(world, job), trade_rules(world).market.amount(job.reward)
    return [
        *([_STAGES[job.stage]] if job.stage in _STAGES else []),
        Badge(
            pay if job.stage == "paid" else f"{'was to pay' if job.stage == 'failed' else 'pays'} {pay}",
            edit=editable(world, job, "reward"),
        ),
        *[Badge(hurry, "warn", edit=editable(world, job, "days") * (job.stage == "offered"))] * bool(hurry),
        *unknown(job, "not heard"),
    ]


def job_buttons(world: World, job: PaidJob) -> list[Button]:
    """The next step: to take it, to go there, to come back, or to be paid."""
    if job.hidden:
        return tell_button(world, job, "Offer it")
    way_there = route_button(world, world.maybe(Place, job.place))
    match job.stage:
        case "offered":
            way_back = route_button(world, world.maybe(Settlement, job.settlement))
            return way_back or [button(world, AcceptJob, "Take it", job=job.id), *way_there]
        case "done":
            way_back = route_button(world, pay_office(world, job))
            return way_back or [button(world, Collect, "Collect", primary=True, job=job.id)]
    return [*way_there, *_count_it(world, job)] * (job.stage == "taken")


def job_row(world: World, job: PaidJob) -> Row:
    giver, over = world.maybe(Person, job.giver), job.stage in ("paid", "failed")
    said = f"{giver.name}: “{job.text}”" if giver else job.text
    badges = [*job_badges(world, job), *way_badge(world, world.maybe(Place, job.place)) * (not over)]
    detail = sentences(said * (job.stage != "done" and not over), what_it_takes(world, job))
    return Row(job.name, detail, badges, job_buttons(world, job), job.id)


def news_rows(world: World, news: Iterable[News]) -> list[Row]:
    """The latest first."""
    return [
        Row(day_told(each.clock), each.text, unknown(each, "not heard"), tell_button(world, each, "Tell them"), each.id)
        for each in reversed(list(news))
    ]


def deed_rows(deeds: Sequence[Deed]) -> list[Row]:
    return [
        Row(each.text, day_told(each.clock), [Badge(f"{each.change:+}", "bad" if each.change < 0 else "good")])
        for each in reversed(deeds)
    ]
