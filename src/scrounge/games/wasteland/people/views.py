"""The People page, and the pages of factions, people, rumours, jobs and news."""

from collections.abc import Iterator

from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.on_table import AddFoes
from scrounge.games.wasteland.people import rows
from scrounge.games.wasteland.people.factions import ClaimHex, NewFaction
from scrounge.games.wasteland.people.jobs import NewJob
from scrounge.games.wasteland.people.news import day_told
from scrounge.games.wasteland.people.persons import Confide, NewPerson, role_told
from scrounge.games.wasteland.people.records import (
    Faction,
    News,
    PaidJob,
    Person,
    Rumour,
    Settlement,
    settlement_here,
)
from scrounge.games.wasteland.people.regard import RecordDeed
from scrounge.games.wasteland.people.rumours import NewRumour
from scrounge.games.wasteland.people.settlements import NewSettlement
from scrounge.games.wasteland.people.standing import reaction_steps, regard_in_words
from scrounge.games.wasteland.people.working import GiveUpJob, JobDone
from scrounge.games.wasteland.phrases import filled
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import party_hex, way_to
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.rerolling import reroll_and_lock
from scrounge.games.wasteland.wording import sentences
from scrounge.kit.basics.editing import Edit
from scrounge.kit.buttons import button, editable
from scrounge.kit.records import Record
from scrounge.kit.views import Badge, Block, Buttons, Card, Meter, Row, Rows, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, counted

_LATEST_NEWS, _MOST_UNFOLDED = 4, 8


def people_page(world: World) -> Iterator[Block]:
    gm, here = world.seat.is_gm, party_hex(world)
    jobs, rumours, persons = world.all(PaidJob)[::-1], world.all(Rumour)[::-1], world.all(Person)[::-1]
    towns = sorted(world.all(Settlement), key=lambda it: (it.hidden, distance(here, it.hex) if here and it.hex else 0))
    news = rows.news_rows(world, world.all(News))

    def jobs_at(*stages: str) -> list[Row]:
        return [rows.job_row(world, each) for each in jobs if each.stage in stages]

    if town := settlement_here(world):
        yield from rows.listing("Where the party is" if gm else "Where we are", [rows.settlement_row(world, town)])
    if not (jobs or rumours or persons or towns or world.all(Faction)):
        how = "Make a region, and it comes with its people. Or add them one by one." if gm else ""
        yield Text(sentences("The party has met nobody yet.", how), "quiet")
    yield from rows.listing("Jobs in hand" if gm else "Jobs we took", jobs_at("done") + jobs_at("taken"))
    yield from rows.listing("Work on offer", jobs_at("offered"))
    heard = [rows.rumour_row(world, each) for each in rumours if not each.checked]
    yield from rows.listing("Rumours" if gm else "What we heard", heard, folded=len(heard) > _MOST_UNFOLDED)
    yield from rows.listing("News", news[:_LATEST_NEWS])
    yield from rows.listing("Factions", [rows.faction_row(each) for each in world.all(Faction)])
    yield from rows.listing("Settlements", [rows.settlement_row(world, each) for each in towns if not each.hidden])
    met = [rows.person_row(world, each) for each in persons if not each.hidden]
    yield from rows.listing("People met" if gm else "Who we know", met, folded=len(met) > _MOST_UNFOLDED)
    put_by = {
        "Settlements not heard of": [rows.settlement_row(world, each) for each in towns if each.hidden],
        "People not met": [rows.person_row(world, each) for each in persons if each.hidden],
        "Jobs that are over": jobs_at("paid", "failed"),
        "Rumours followed up": [rows.rumour_row(world, each) for each in rumours if each.checked],
        "Older news": news[_LATEST_NEWS:],
    }
    for title, listed in put_by.items():
        yield from rows.listing(title, listed, folded=True)
    yield Buttons(
        [
            button(world, NewPerson, ask=["name", "role", "settlement", "faction", "look", "manner", "want", "hides"]),
            button(world, NewJob, ask=["text", "settlement", "giver", "place", "task", "reward", "days"]),
            button(world, NewRumour, ask=["text", "place", "settlement", "false", "if_false"]),
            button(world, NewSettlement, ask=["name", "hex", "size", "look", "need", "surplus", "trouble"]),
            button(world, NewFaction, ask=["name", "description", "wants", "aim", "steps", "temper"]),
        ]
    )


def _prose(world: World, record: Record, *paths: str) -> Iterator[Text]:
    return (Text(text, edit=editable(world, record, path)) for path in paths if (text := getattr(record, path)))


def faction_page(world: World, faction: Faction) -> Iterator[Block]:
    yield from _prose(world, faction, "description", "sign")
    steps, here = reaction_steps(faction.regard), party_hex(world)
    nearest = min(faction.land, key=lambda hex: distance(here or hex, hex), default="")
    land = (
        f"the nearest {way_to(world, nearest)}" if nearest and nearest != here else "the party is on it" * bool(nearest)
    )
    yield Stats(
        [
            Stat(
                "To them the party are",
                regard_in_words(faction.regard),
                f"regard {faction.regard:+}{f', reactions {steps:+}' * bool(steps)}",
                rows.regard_badge(faction.regard).tone,
                edit=editable(world, faction, "regard"),
            ),
            Stat(
                "Land" if world.seat.is_gm else "Land that we know of",
                counted(len(faction.land), "hex", "hexes"),
                land,
                edit=editable(world, faction, "land"),
            ),
        ]
    )
    leader = world.maybe(Person, faction.leader)
    yield Card(
        "They want",
        [
            Text(faction.wants or "Nobody has said.", edit=editable(world, faction, "wants")),
            *([Rows([rows.person_row(world, leader, at_home=True)])] if leader else []),
        ],
    )
    if world.seat.is_gm:
        yield from _behind_the_screen(world, faction)
    yield from rows.listing("What they remember", rows.deed_rows(faction.deeds))
    news = rows.news_rows(world, (each for each in world.all(News) if faction.id in each.about))
    yield from rows.listing("In the news", news, folded=len(news) > _LATEST_NEWS)
    yield Buttons(
        [
            *rows.tell_button(world, faction, "Let them hear of it"),
            button(world, RecordDeed, who=faction.id, ask=["text", "change"]),
            button(world, ClaimHex, "Give them a hex", faction=faction.id, ask=["hex"]),
            *reroll_and_lock(world, faction),
        ]
    )


def _behind_the_screen(world: World, faction: Faction) -> Iterator[Block]:
    done, plan = min(faction.progress, len(faction.steps)), list[Block]()
    plan += [Text(faction.aim, "secret", edit=editable(world, faction, "aim"))] * bool(faction.aim)
    if faction.steps:
        plan.append(Meter("Steps taken", done, len(faction.steps), editable(world, faction, "progress", "steps")))
    if ahead := faction.steps[done:]:
        plan.append(Text(f"Next: {filled(ahead[0], {'faction': faction.name, 'where': 'in their land'})}", "quiet"))
    moves = f"next move on {day_told(faction.next_move).lower()}" if world.number("days_between_moves") else ""
    yield Card(
        "What they are after",
        plan or [Text("Nothing is written.", "quiet")],
        moves,
        [Badge(faction.temper, "secret", edit=editable(world, faction, "temper"))],
    )
    ties = [
        Row(other.name, badges=[badge], link=other.id)
        for ids, badge in ((faction.allies, Badge("ally", "good")), (faction.enemies, Badge("enemy", "bad")))
        for other in filter(None, (world.maybe(Faction, id) for id in ids))
    ]
    listed = world.content(foe_rules(world).foe)
    ties += [
        Row(listed[id].name, buttons=[button(world, AddFoes, "Put on the table", foe=id, usual=True)])
        for id in faction.foes
        if id in listed
    ]
    if ties:
        yield Card("Ties and fighters", [Rows(ties)])


def person_page(world: World, person: Person) -> Iterator[Block]:
    if told := role_told(world, person):
        yield Text(f"{capitalized(told)}.", "quiet", edit=editable(world, person, "role"))
    yield from _prose(world, person, "look", "manner")
    for what, title in (("want", "Wants"), ("secret", "Secret")):
        if text := getattr(person, what):
            learn = [Buttons([button(world, Confide, person=person.id, what=what)])]
            known = getattr(person, f"{what}_known")
            badges = [Badge("the party knows", "good") if known else Badge("only you know", "secret")]
            yield Card(
                title,
                [Text(text, edit=editable(world, person, what, f"{what}_known")), *learn * (not known)],
                badges=badges * world.seat.is_gm,
            )
    yield from rows.listing(
        "Their work", [rows.job_row(world, it) for it in world.all(PaidJob) if it.giver == person.id]
    )
    yield from rows.listing(
        "They said", [rows.rumour_row(world, it) for it in world.all(Rumour) if it.teller == person.id]
    )
    yield Buttons([*rows.tell_button(world, person, "Introduce"), *reroll_and_lock(world, person)])


def _lead(world: World, id: str, badges: list[Badge], what: str) -> Rows:
    goal, way = world.record(id), rows.way_badge(world, world.maybe(Place, id))
    return Rows([Row(goal.name if goal else "Nowhere in particular", what, [*way, *badges], link=id * bool(goal))])


def rumour_page(world: World, rumour: Rumour) -> Iterator[Block]:
    teller = world.maybe(Person, rumour.teller)
    yield Text(f"{f'{teller.name}: ' if teller else ''}“{rumour.text}”", edit=editable(world, rumour, "text"))
    yield _lead(world, rumour.place, rows.rumour_badges(rumour), "")
    if rumour.false and rumour.if_false:
        yield Text(rumour.if_false, "bad" if rumour.checked else "secret", edit=editable(world, rumour, "if_false"))
    flip = button(
        world,
        Edit,
        f"Make it {'true' if rumour.false else 'false'}",
        what=rumour.id,
        field="false",
        value="no" if rumour.false else "yes",
    )
    either = rumour.claim == "hoard" and not rumour.checked
    yield Buttons([*rows.rumour_buttons(world, rumour), *[flip] * either, *reroll_and_lock(world, rumour)])


def job_page(world: World, job: PaidJob) -> Iterator[Block]:
    giver = world.maybe(Person, job.giver)
    yield Text(f"{f'{giver.name}: ' if giver else ''}“{job.text}”", edit=editable(world, job, "text"))
    where = job.place or job.against or job.settlement
    yield _lead(world, where, rows.job_badges(world, job), rows.what_it_takes(world, job))
    if job.twist:
        yield Card("The twist", list(_prose(world, job, "twist")), badges=[Badge("only you know", "secret")])
    if job.if_done:
        yield Card("When it is done", list(_prose(world, job, "if_done")))
    yield Buttons(
        [
            *rows.job_buttons(world, job),
            *[button(world, JobDone, job=job.id)] * (job.stage == "failed"),
            *[button(world, GiveUpJob, job=job.id)] * (job.stage == "taken"),
            *reroll_and_lock(world, job) * (job.stage == "offered"),
        ]
    )


def news_page(world: World, news: News) -> Iterator[Block]:
    yield Text(day_told(news.clock), "quiet")
    yield from _prose(world, news, "text")
    yield Buttons(rows.tell_button(world, news, "Tell them"))
