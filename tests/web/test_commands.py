import base64
import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from threading import Event

from scrounge.errors import Refusal
from scrounge.kit.admission import may_give
from scrounge.kit.commands import Question
from scrounge.kit.forms import fields_of
from scrounge.kit.seats import GM, Seat
from tests.web.harness import found, words

HOSTILE = "<img src=x onerror=alert(1)>'\"{{7*7}}\r\nevent: main\ndata: </textarea><script>"


def test_every_command_that_a_seat_may_give_is_in_the_search_and_has_a_form(serve, game, unhurried):
    table = serve(game)
    commands = table.service.table.campaign.game.commands
    for client, seat in ((table.gm, GM), (table.player(), Seat(role="player"))):
        search = client.get(f"/{seat.role}/commands").json()["dialog"]
        offered = {json.loads(unescape(order))["verb"] for order in re.findall("data-form='(.*?)'", search)}
        givable = {verb for verb, it in commands.items() if it.open_to != "draft" and may_give(seat, it)}
        # Some open only from a screen, as the effect editor does from the effect's own sentence.
        hidden = {verb for verb, it in commands.items() if any(f.required and not f.ask.shown for f in fields_of(it))}
        world = table.service.table.campaign.world(seat)
        untimely = {verb for verb, it in commands.items() if not it.is_timely(world)}
        assert {"go", "leave-ruin"} <= untimely
        assert offered == {verb for verb in givable - hidden - untimely if commands[verb].offered}
        for verb in offered:
            reply = client.post(f"/{seat.role}/form/{verb}").json()
            assert f'action="do/{verb}"' in reply.get("dialog", ""), verb


def test_a_form_puts_what_is_asked_first_and_offers_a_player_only_what_is_theirs(table):
    player = table.player()
    form = player.order("form/roll", {"expression": "2d6"}, ask=["who"])
    (who,), (expression,) = form["first"], form["more"]
    assert [value for value, _ in who["options"]] == who["values"] == player.characters
    assert expression["values"] == ["2d6"]
    assert not form["may_hide"]


def test_a_form_has_the_odds_as_it_is_filled_in(table):
    odds = table.player().order("odds/roll", {"expression": "11-"})
    assert odds["chance"] == "62%"
    assert sum(1 for _ in odds["odds"]) > 1
    assert "62%" in table.gm.post("/gm/odds/roll", data={"expression": "11-"}).json()["html"]


def test_a_browsers_form_carries_lists_boxes_files_and_real_dice(table, samples):
    files = [("files", (name, (samples / "characters" / name).read_bytes())) for name in ("ada.toml", "rook.toml")]
    table.gm.post("/gm/do/add", files=files).raise_for_status()
    form = {"expression": "3d6", "who": "rook", "hidden": ["no", "yes"], "_dice": "6 6 3"}
    slip = table.gm.post("/gm/do/roll", data=form).json()["slip"]
    assert "Secret" in slip and "(6, 6, 3) = <b>15</b>" in slip


def test_a_program_uploads_and_downloads_files_as_base64(table, samples):
    data = base64.b64encode((samples / "characters/rook.toml").read_bytes()).decode()
    (added,) = table.gm.do("add", {"files": [{"name": "rook.toml", "data": data}]})["facts"]["added"]
    file = table.gm.do("download", {"who": added["id"]})["file"]
    assert file["name"].endswith(".toml") and "Rook" in base64.b64decode(file["data"]).decode()


def test_bad_input_names_its_field(table):
    assert table.gm.do("wait", {"hours": "soon"}, status=400)["field"] == "hours"
    assert table.gm.do("roll", {"expression": "d6"}, dice="7", status=400)["field"] == "dice"


def test_the_same_receipt_acts_once_even_at_once_and_is_one_seats_own(table):
    one, other, before = table.player(0), table.player(1), len(table.gm.log())
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(lambda _: one.do("roll", {"expression": "d1000000"}, receipt="r"), range(6)))
    assert all(result == results[0] for result in results)
    assert other.do("roll", {"expression": "d6"}, receipt="r") != results[0]
    assert len(table.gm.log()) == before + 2
    assert table.gm.order("undo", receipt="u") == table.gm.order("undo", receipt="u")
    assert len(table.gm.log()) == before + 3


def test_the_gm_asks_a_player_for_the_roll_in_a_form(table):
    player = table.player()
    table.gm.do("skill", {"who": player.characters[0], "skill": "Climbing", "modifier": -2}, request=True)
    (owed,) = found(player.data("sheet")["banner"], "button")
    assert "Climbing: 1 + 1 + 2" in words(player.do(owed["verb"], owed["args"], dice=[1, 1, 2]))


def test_only_the_gm_goes_ahead_in_spite_of_an_objection(table):
    table.gm.do("start-fight", {"prepared": "overpass"})
    player = next(it for it in map(table.player, range(4)) if "Your Phase" not in words(it.data("fight")["banner"]))
    out_of_turn = {"who": player.characters[0], "target": ["Road raider 1"]}
    assert player.do("attack", out_of_turn, status=409, anyway=True)["objection"]
    table.gm.do("attack", out_of_turn, status=409)
    table.gm.do("attack", out_of_turn, anyway=True)


def test_a_slow_question_reports_progress_stalls_nobody_and_stops_when_its_asker_leaves(table, monkeypatch):
    stopped, player = Event(), table.player()

    class Ponder(Question, frozen=True):
        verb, slow = "ponder", True

        def answer(self, world):
            while True:
                try:
                    world.progress(1, 4)
                except Refusal:
                    stopped.set()
                    raise
                stopped.wait(0.01)

    monkeypatch.setitem(table.service.table.campaign.game.commands.listed, "ponder", Ponder)
    with table.gm.stream("POST", "/api/do/ponder") as response:
        lines = map(json.loads, response.iter_lines())
        assert {"progress": {"done": 1, "total": 4}} in lines
        player.do("roll", {"expression": "d6"})
        assert not stopped.is_set()
    assert stopped.wait(20)


def test_a_slow_questions_last_line_is_its_answer(table):
    response = table.gm.post("/api/do/simulate-fight", json={"fields": {"prepared": "overpass", "fights": 20}})
    assert json.loads(response.text.splitlines()[-1])["facts"]["fights"] == 20


def test_hostile_text_stays_text_on_every_page_form_and_stream(serve, game, unhurried):
    table = serve(game)
    player, gm = table.player(), table.gm
    who = player.characters[0]
    item = next(row["link"] for row in found(player.data("gear"), "row") if "link" in row)
    for record, field in ((who, "name"), (who, "notes"), (item, "name"), (item, "notes")):
        gm.do("edit", {"what": record, "field": field, "value": HOSTILE})
    gm.do("quick-foe", {"name": HOSTILE[:40], "count": 1})
    gm.do("start-fight")
    gm.order(f"seats/{player.id}/change", {"name": HOSTILE[:40], "characters": [who]})
    drawn = [gm.post("/gm/do/note", data={"text": HOSTILE, "shared": "yes"}).json()["slip"]]
    for client, door in ((gm, "gm"), (player, "player"), (table.screen(), "screen")):
        pages = list(client.data("screen" if door == "screen" else "log")["menu"]["pages"])
        pages += [who, item, f"{who}?tab=Edit", f"{who}?tab={HOSTILE[:30]}"] * (door != "screen")
        drawn += [client.get(f"/{door}/{page}").raise_for_status().text for page in pages]
    for verb in ("give", "note", "roll"):
        order = {"fields": dict.fromkeys(("item", "text", "expression"), HOSTILE), "label": HOSTILE}
        drawn.append(player.post(f"/player/form/{verb}", json=order).json().get("dialog", ""))
    with player.watching("notes", "player") as stream:
        note = stream.until("main")
        assert "&lt;img src=x" in note and "{{7*7}}" in note and "event: main" in note
    assert [page for page in (*drawn, note) if "<img" in page or "<script>" in page] == []
    assert [
        nested[0][-200:] for page in drawn if (nested := re.search(r"<button[^>]*>(?:[^<]|<(?!/button))*<button", page))
    ] == []
