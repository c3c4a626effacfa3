"""A campaign with one secret more sends every seat outside that secret's audience the same bytes."""

import shutil
from contextlib import ExitStack, suppress
from functools import cache
from hashlib import sha256
from random import Random

import pytest

from scrounge import Refusal, Seat, open_campaign
from scrounge.dice import source
from scrounge.formats.pictures import as_webp
from scrounge.games.mutant_future.play.finds import Find
from scrounge.games.phoenix.gear.inventory import hide_condition
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.kit.commands import Action, Paper, Question
from scrounge.kit.plain import plain
from scrounge.kit.records import Character, Item, Record
from tests.web.harness import found
from tests.web.secrets import GM_ONLY, GM_ONLY_IN, PRIVATE, PRIVATE_IN, party_of, picture

CASES = [
    pytest.param(game, name, id=f"{game}: {name}")
    for game in GM_ONLY_IN
    for name in GM_ONLY | GM_ONLY_IN[game] | PRIVATE | PRIVATE_IN[game]
]
FACES = ((1,) * 25, (6, 6, 6, 99))
PICTURE = sha256(as_webp(picture())).hexdigest()


@pytest.fixture(autouse=True)
def visible_dice_fixed(monkeypatch):
    monkeypatch.setattr(source, "Random", lambda seed: Random(seed or 1))


@pytest.fixture(scope="module")
def stage(demos, tmp_path_factory):
    """A demo in mid-night and mid-fight, whose first character has something that they do not understand."""

    @cache
    def staged(game):
        path = shutil.copy(demos(game), tmp_path_factory.mktemp("stage") / "stage.scrounge")
        with open_campaign(path) as campaign:
            party = party_of(campaign)
            party.gm("start-night")
            with campaign.writing():
                scene = campaign.scene(campaign.world(), source.TableDice([4, 5, 1] * (game == "phoenix")))
                if game == "phoenix":
                    hide_condition(scene, next(it for it in scene.held_by(Item, party.who) if it.gear.ammo_type))
                else:
                    Find(artifact="Plasma caster", to=party.who).apply(scene)
                scene.change(scene.held_by(Item, "stash")[-1], name="Lurking thing", hidden=True)
                campaign.commit(scene, "stage", {}, {})
            campaign.do("quick-foe", name="Bandit", count=1, seed=1)
            campaign.do("start-fight", seed=1)
        return path

    return staged


def play_on(party):
    """What everybody hears after the secret, and what may let it slip."""
    world = party.campaign.world()
    for complication in camp_rules(world).careers.complications(world, world.get(Character, party.who))[:1]:
        party.player("invoke", who=party.who, complication=complication)
    party.gm("note", text="For all to see", shared=True)
    party.campaign.undo()
    party.campaign.redo()


class TakenBack(Exception):
    pass


def refusal_of(campaign, seat, verb, fields, faces):
    """An action that is accepted is logged, for the GM to see. One that is refused can be tried for ever."""
    try:
        with suppress(TakenBack), campaign.writing():
            campaign.do(verb, fields, seat=seat, dice=faces)
            raise TakenBack
    except Refusal as refusal:
        return type(refusal), refusal.message, refusal.field
    return None


def everything(table, client, door, ids):
    """All that a seat can get without changing anything."""
    campaign, sent, buttons = table.service.table.campaign, {}, []

    def note(response, about=""):
        headers = [header for header in response.headers.raw if header[0] != b"date"]
        sent[response.request.url.raw_path, about] = response.status_code, headers, response.text
        return response

    def ask(route, verb, **fields):
        note(client.post(f"/api/{route}/{verb}", json={"fields": fields}), str(fields))

    note(client.get(f"/api/pictures/{PICTURE}"))
    for page in [*client.get("/api/", follow_redirects=True).json()["menu"]["pages"], *ids * (door == "player")]:
        if (view := note(client.get(f"/api/{page}"))).is_success:
            note(client.get(f"/{door}/{page}"))
            buttons += found(view.json(), "button")
            for tab in view.json()["main"].get("tabs", [])[1:]:
                buttons += found(note(client.get(f"/api/{page}", params={"tab": tab})).json(), "button")
    if door == "screen":
        return sent

    for words in ("the", "s", "secret"):
        note(client.get("/api/found", params={"for": words}))
    seat = Seat(role="player", name="Pat", characters=tuple(client.characters))
    for offer in note(client.get("/api/commands")).json():
        note(client.post(f"/player/form/{offer['verb']}"))
    bandit = campaign.world(seat).find(Character, "Bandit").id
    tried = set()
    for button in {str(it): it for it in buttons if it["verb"] != "rulings"}.values():
        verb, command = button["verb"], campaign.game.commands[button["verb"]]
        fields = ({"target": bandit} if "target" in button.get("ask", ()) else {}) | button["args"]
        if issubclass(command, Action) and command.open_to != "draft":
            # Each skill and each job is a button of its own, and one of them stands for all.
            if (kind := (verb, fields.get("item"), fields.get("with_"))) not in tried:
                tried.add(kind)
                ask("odds", verb, **fields)
                sent[verb, str(fields)] = [refusal_of(campaign, seat, verb, fields, faces) for faces in FACES]
        elif issubclass(command, Question) and not (command.slow or command.gives_file):
            ask("do", verb, **fields)

    for item in campaign.world(seat).held_by(Item, client.characters[0]):
        ask("do", "handle", item=item.id)
    ask("do", "recap")
    for who in campaign.world(seat).party(Character):
        ask("do", "download", who=who.id)
    for verb, fields in (("sheet", {"who": client.characters[0]}), ("cards", {}), ("player-reference", {})):
        paper = campaign.ask(verb, fields, seat=seat).file
        assert isinstance(paper, Paper)
        sent[verb, "paper"] = plain(paper.data)
    for guess in ("Lurker", "Lurker 1", "Lurk", "Plasma caster", *ids[-3:]):
        if not campaign.world(seat).record(guess):
            ask("odds", "roll", expression="d6", who=guess)
            ask("odds", "give", item=guess, to=guess)
            for verb, field in (("share", "note"), ("make", "owed"), ("story", "item")):
                ask("do", verb, **{field: guess})
    return sent


def ids_in(world):
    """Of the pages worth a visit: the first character and their gear, the foes, and every place."""
    first = world.party(Character)[0].id
    dull = [*world.party(Character)[2:], *(it for it in world.all(Item) if it.holder != first and not it.hidden)]
    return [it.id for it in world.all(Record) if it not in dull]


@pytest.fixture
def told(serve, stage, tmp_path, unhurried):
    def table_with(game, *secrets):
        path = shutil.copy(stage(game), tmp_path / f"{len(list(tmp_path.glob('*.scrounge')))}.scrounge")
        with open_campaign(path) as campaign:
            for secret in secrets:
                secret(party_of(campaign))
            play_on(party_of(campaign))
        return serve(path=path)

    return table_with


def seats_at(table):
    return {
        "owner": (table.player(0), "player"),
        "other": (table.player(1), "player"),
        "screen": (table.screen(), "screen"),
    }


_WITHOUT = {}


@pytest.mark.parametrize(("game", "name"), CASES)
def test_one_secret_changes_no_byte_for_those_outside_it(told, game, name):
    private = PRIVATE | PRIVATE_IN[game]
    table = told(game, (private | GM_ONLY | GM_ONLY_IN[game])[name])
    if game not in _WITHOUT:
        plain_table = told(game)
        ids = ids_in(plain_table.service.table.campaign.world())
        _WITHOUT[game] = ids, {who: everything(plain_table, *at, ids) for who, at in seats_at(plain_table).items()}
    ids, without = _WITHOUT[game]

    seats = seats_at(table)
    # The owner knows all that the other player does, and more.
    for who in ("other" if name in private else "owner", "screen"):
        sent = everything(table, *seats[who], ids)
        assert sent.keys() == without[who].keys()
        for request, answer in sent.items():
            assert answer == without[who][request], (who, request)
        client = seats[who][0]
        for id in set(ids_in(table.service.table.campaign.world())) - set(ids):
            assert client.get(f"/api/{id}").content == client.get("/api/character.none").content

    if name in private:
        owner, pages = seats["owner"][0], ("sheet", "notes", "log", "builder")
        assert any(owner.get(f"/api/{page}").text != without["owner"][f"/api/{page}".encode(), ""][2] for page in pages)


def test_secrets_stir_no_stream_of_those_outside_them_before_or_after_undo(told, game):
    twins = [told(game), told(game)]
    pages = ["sheet", "gear", "party", "fight", "notes", "log"]
    heard = []
    for table, secrets in zip(twins, ({}, GM_ONLY | GM_ONLY_IN[game] | PRIVATE | PRIVATE_IN[game]), strict=True):
        other, screen = table.player(1), table.screen()
        with ExitStack() as stack, open_campaign(table.path) as campaign:
            streams = [stack.enter_context(other.watching(page, door)) for page in pages for door in ("player", "api")]
            streams.append(stack.enter_context(screen.watching("screen", "screen")))

            def let_the_streams_see(table=table, other=other):
                table.gm.order("network/lan", {"open": False})
                other.data("log")  # A page is built after the streams' views.

            let_the_streams_see()
            last = campaign.next_step("undo").entry
            for secret in secrets.values():
                secret(party_of(campaign))
                let_the_streams_see()
            while campaign.next_step("undo").entry > last:
                campaign.undo()
            let_the_streams_see()
            table.gm.do("roll", {"expression": "3d6 # the last word"})
            let_the_streams_see()
            for id in (other.id, table.seats("screen")[0]["id"]):
                table.gm.order(f"seats/{id}/revoke")
            heard.append([list(stream) for stream in streams])
    assert heard[0] == heard[1]
    assert all("the last word" in str(events) for events in heard[0])
