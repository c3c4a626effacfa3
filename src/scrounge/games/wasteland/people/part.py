from pathlib import Path

from scrounge.games.wasteland.people import (
    factions,
    jobs,
    moves,
    news,
    peopling,
    persons,
    regard,
    rumours,
    services,
    settlements,
    town_views,
    views,
    visiting,
    working,
)
from scrounge.games.wasteland.people.records import Faction, News, PaidJob, Person, Rumour, Settlement
from scrounge.games.wasteland.region.events import Arrived, Clearing, RegionMade, Rerolling
from scrounge.kit.events import Edited, Finished, Left, Removed, Revealing, TimePassed
from scrounge.kit.game import Detail, Listener, Panel, Part
from scrounge.kit.menu import MenuPage
from scrounge.kit.notices import Noticing, Novelty
from scrounge.kit.seats import SEATED

_NOVELTIES = (
    Novelty(Rumour, "people", lambda rumour: f"A rumour: {rumour.name}"),
    Novelty(PaidJob, "people", lambda job: f"A job: {job.name}"),
)

PART = Part(
    pages=[MenuPage("people", "People", 75, SEATED)],
    records=(Settlement, Faction, Person, Rumour, PaidJob, News),
    commands=(
        *(visiting.AskAround, visiting.GoToMarket, visiting.EndTrouble, services.UseService),
        *(working.AcceptJob, working.JobDone, working.GiveUpJob, working.Collect),
        *(settlements.NewSettlement, factions.NewFaction, persons.NewPerson, rumours.NewRumour, jobs.NewJob),
        *(persons.Confide, regard.RecordDeed, factions.ClaimHex),
    ),
    panels=(Panel("people", views.people_page, SEATED),),
    details=(
        Detail(Settlement, town_views.visit, SEATED, tab="Visit"),
        Detail(Faction, views.faction_page, SEATED, tab="Faction"),
        Detail(Person, views.person_page, SEATED, tab="Person"),
        Detail(Rumour, views.rumour_page, SEATED, tab="Rumour"),
        Detail(PaidJob, views.job_page, SEATED, tab="Job"),
        Detail(News, views.news_page, SEATED, tab="News"),
    ),
    listeners=(
        Listener(Clearing, peopling.clear),
        Listener(RegionMade, peopling.settle, order=40),
        Listener(RegionMade, peopling.add_factions_and_first_job, order=60),
        Listener(Rerolling, peopling.reroll),
        Listener(Rerolling, peopling.follow_a_reroll, order=90),
        Listener(Edited, peopling.follow_an_edit),
        Listener(Removed, peopling.forget),
        Listener(Revealing, peopling.reveal),
        Listener(Arrived, news.read_the_signs, order=60),
        Listener(Arrived, visiting.on_arrival, order=65),
        Listener(TimePassed, moves.as_time_passes, order=90),
        Listener(Left, regard.count_the_dead),
        Listener(Finished, working.take_note),
    ),
    includes=(Noticing(novelties=_NOVELTIES),),
    rulebook=(Path(__file__).parent / "rules.toml",),
)
