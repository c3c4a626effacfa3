"""What the party has not heard or found out about people changes no byte that a player or the screen can get."""

import shutil
from random import Random

import pytest

from scrounge import new_campaign, open_campaign
from scrounge.dice import source
from scrounge.games.wasteland.people.records import Faction, News, PaidJob, Person, Rumour, Settlement
from scrounge.kit.clock import DAY
from scrounge.kit.views import buttons_in
from tests.games.wasteland.people.town import HOME, MAYOR, NEIGHBOUR, RUIN, TOLLMEN, change, player, put, settle
from tests.web.test_secrets import refusal_of

TALK = Rumour(id="rumour.a", name="Talk", text="Gold.", hidden=False, place=RUIN.id, settlement=HOME.id)
JOB = PaidJob(id="job.a", name="Chore", text="Do it.", hidden=False, place=RUIN.id, settlement=HOME.id, giver=MAYOR.id)
BEEN_TO = Settlement(id="settlement.been", name="Proct", hex="0308", hidden=False, visited=True)
UNKNOWN = (
    Settlement(id="settlement.x", name="Lurkerton", hex="0909"),
    Faction(id="faction.x", name="Lurkers", land=(HOME.hex,), regard=-10, enemies=(TOLLMEN.id,), next_move=10**9),
    Person(id="person.x", name="Lurker", settlement=HOME.id, faction=TOLLMEN.id),
    Rumour(id="rumour.x", name="Lurker", text="Lurker", place=RUIN.id, teller=MAYOR.id, settlement=HOME.id),
    PaidJob(id="job.x", name="Lurker", text="Lurker", giver=MAYOR.id, settlement=HOME.id),
    News(id="news.x", name="Lurker", text="Lurker", clock=0, about=(TOLLMEN.id, HOME.id)),
)
SECRETS = {
    TALK.id: {"false": True, "if_false": "Lurker", "hoard": "Lurker", "claim": "quiet", "kept": True},
    JOB.id: {"twist": "Lurker", "if_done": "Lurker", "patron": "faction.x", "kept": True},
    MAYOR.id: {"want": "Lurker", "secret": "Lurker", "faction": "faction.x"},
    HOME.id: {"behind_it": "Lurker", "trouble_id": "Lurker", "calm_until": 99 * DAY},
    NEIGHBOUR.id: {"look": "Lurker", "trouble": "Lurker", "need": "water", "services": ("sage",), "leader": "person.x"},
    BEEN_TO.id: {"raided_until": 99 * DAY},
    # It moves, too, as the days pass.
    TOLLMEN.id: {
        "aim": "Lurker",
        "steps": ("Lurker",),
        "temper": "warlike",
        "allies": ("faction.x",),
        "next_move": DAY,
    },
}


@pytest.fixture(autouse=True)
def visible_dice_fixed(monkeypatch):
    monkeypatch.setattr(source, "Random", lambda seed: Random(seed or 1))


def everything(table):
    campaign, client, sent = table.service.table.campaign, table.player(0), {}
    ids = [*SECRETS, RUIN.id, *(each.id for each in UNKNOWN)]
    for page in ("people", "region", "trade", "table", *ids):
        for door in ("api", "player"):
            answer = client.get(f"/{door}/{page}")
            sent[door, page] = answer.status_code, answer.text
    sent["screen"] = table.screen().get("/screen/screen").text
    for verb in ("ask-around", "market", "service", "accept-job", "collect"):
        sent[verb] = client.post(f"/player/form/{verb}").text
    for words in ("Lurker", "sage", "Gold"):
        sent[words] = client.post("/api/do/look-for", json={"fields": {"words": words}}).raise_for_status().text
    seat = player(campaign)
    for verb, field in (
        ("accept-job", "job"),
        ("collect", "job"),
        ("ask-around", "settlement"),
        ("market", "settlement"),
    ):
        for guess in ("Lurker", "job.x", "settlement.x", NEIGHBOUR.id):
            sent[verb, guess] = refusal_of(campaign, seat, verb, {field: guess}, ())
    for each in buttons_in(campaign.page(JOB.id, seat)):
        sent[each.label] = refusal_of(campaign, seat, each.verb, each.args, ())
    sent["log"] = [(entry.number, entry.lines) for entry in campaign.heard(seat)]
    return sent


def test_what_is_not_known_of_people_changes_no_byte(serve, tmp_path, unhurried, game):
    with new_campaign(start := tmp_path / "town.scrounge", game) as campaign:
        put(settle(campaign), TALK, JOB, BEEN_TO)
        for each in (RUIN, NEIGHBOUR, TOLLMEN):
            change(campaign, each, hidden=False)
    sent = []
    for secrets in (True, False):
        with open_campaign(path := shutil.copy(start, tmp_path / f"{secrets}.scrounge")) as campaign:
            if secrets:
                put(campaign, *UNKNOWN)
                for id, values in SECRETS.items():
                    change(campaign, campaign.world().record(id), **values)
            campaign.do("wait", days=10, seed=1)
            assert len(campaign.world().all(News)) == 3 * secrets
        sent.append(everything(serve(path=path)))
    assert sent[0]["api", HOME.id][0] == 200
    for request, answer in sent[0].items():
        assert answer == sent[1][request], request
