import json
import socket
from time import sleep

from msgspec.json import encode

from scrounge import open_campaign
from scrounge.kit.audiences import Carried
from scrounge.kit.pages import page, pages
from scrounge.kit.records import Character, Note
from scrounge.kit.seats import GM, SCREEN, Seat
from scrounge.tables.table import RollTable
from scrounge.web.tracing import Audiences, Readings, Traced
from tests.web.harness import found, words


def test_a_change_reaches_every_seat_even_from_another_program(table):
    with (
        table.gm.watching("party") as gm,
        table.player().watching("sheet") as player,
        table.screen().watching("screen") as screen,
    ):
        table.player(1).do("roll", {"expression": "d6 # from a phone"})
        assert all(stream.until("recent", "from a phone") for stream in (gm, player, screen))
        with open_campaign(table.path) as terminal:
            later = terminal.world().clock + 2 * 3600
            terminal.do("wait", hours=2)
        assert all(stream.until("clock", str(later)) for stream in (gm, player, screen))


def test_a_stream_sends_everything_at_first_and_then_only_what_changed_for_its_seat(table):
    with table.player().watching("sheet") as stream:
        stream.until("main")
        table.gm.do("note", {"text": "A secret"})
        table.gm.do("roll", {"expression": "d6 # aloud"})
        stream.until("recent", "aloud")
    assert [name for name, _ in stream.events] == [
        "recent",
        "clock",
        "banner",
        "menu",
        "tabs",
        "glance",
        "dice",
        "pointers",
        "alerts",
        "main",
        "recent",
    ]


def test_a_kept_view_is_always_the_one_that_would_be_built_afresh(serve, game, unhurried):
    table = serve(game)
    player, campaign = table.player(), table.service.table.campaign
    seat = table.service.table.moment.places[player.token].seat
    item = next(row["link"] for row in found(player.data("gear"), "row") if "link" in row)
    for verb, fields in [
        ("give", {"item": item, "to": "stash"}),
        ("quick-foe", {"name": "Raider", "count": 2}),
        ("start-fight", {}),
        ("hurt", {"who": player.characters[0], "damage" if game == "phoenix" else "amount": "2d6"}),
        ("next", {}),
        ("end-fight", {}),
        ("wait", {"days": 1}),
    ]:
        table.gm.do(verb, fields, anyway=True)
        for client, world, ids in (
            (player, campaign.world(seat), [id for id in pages(campaign.world(seat)) if id != "table"]),
            (table.gm, campaign.world(), ["party", "fight", "odds"]),
        ):
            for id in ids:
                kept, fresh = client.data(id)["main"], json.loads(encode(page(world, id).blocks))
                if kept["tabs"]:
                    fresh = fresh[0]["blocks"] + fresh[1:]
                assert kept["blocks"] == fresh, (verb, id)


def traced(campaign):
    return Traced(Readings(campaign.world()), GM, {})


def test_a_trace_goes_stale_only_with_what_it_read(phoenix):
    world = traced(phoenix)
    world.all(Note)
    phoenix.do("wait", hours=1)
    assert traced(phoenix).agrees_with(world.trace)
    phoenix.do("note", text="News")
    assert not traced(phoenix).agrees_with(world.trace)


def test_what_players_have_in_common_is_built_once_and_holds_no_secret_of_theirs(phoenix):
    ada, rook = (Seat(role="player", characters=(who.id,)) for who in phoenix.world().party(Character))
    phoenix.do("whisper", who=ada.characters[0], text="The well is poisoned.")
    moment, pieces, builds = Audiences(phoenix.world(), Carried()), {}, []

    def notes(world):
        builds.append(world.seat)
        return [note.text for note in world.all(Note)]

    worlds = [Traced(moment.of(seat), seat, pieces) for seat in (ada, rook)]
    assert [world.in_common(notes) for world in worlds] == [(), ()]
    assert builds == [SCREEN]
    assert worlds[0].built(notes) == ("The well is poisoned.",)


def test_content_is_kept_until_the_campaigns_own_content_changes(phoenix):
    tables = phoenix.world().content(RollTable)
    phoenix.do("wait", hours=1)
    assert phoenix.world().content(RollTable) is tables
    phoenix.do("custom-item", name="Kazoo", value=99)
    assert phoenix.world().content(RollTable) is not tables


def test_a_read_that_cannot_be_followed_is_never_trusted(phoenix):
    world = traced(phoenix)
    assert len(world.supposing().all(Character)) == 2
    assert not traced(phoenix).agrees_with(world.trace)


def test_a_phone_that_reads_nothing_delays_nobody_and_is_dropped_quietly(capsys, table, monkeypatch):
    stalled, other = table.player(0), table.player(1)
    with socket.socket() as connection, other.watching("sheet") as stream:
        monkeypatch.setattr("scrounge.web.routes.pages.STALLED_SECONDS", 0.1)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.connect(("127.0.0.1", table.port))
        head = f"GET /api/events?page=notes HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {stalled.token}"
        connection.sendall(f"{head}\r\n\r\n".encode())
        # Megabytes in all, which is more than the buffers between them hold.
        for number in range(40):
            table.gm.do("note", {"text": f"Number {number}. " + "x" * 9_000, "shared": True})
            assert stream.until("recent", f"Number {number}.")
        assert any(sleep(0.05) or table.service.limits.under_way("stream") == 1 for _ in range(400))
    table.stop()
    assert capsys.readouterr().err == ""


def test_links_and_cookies_outlive_a_restart(serve):
    first = serve("phoenix")
    cookies = [first.gm.cookies, first.player().cookies]
    first.stop()
    second = serve(port=first.port)
    gm, phone = (second.client(cookies=jar) for jar in cookies)
    assert phone.get("/player/sheet").status_code == 503
    gm.order("campaigns/open", {"path": str(first.path)})
    assert "Irene" in words(phone.data("sheet"))


def test_the_log_pages_back_to_its_first_entry(table, unhurried):
    player = table.player()
    for number in range(70):
        player.do("roll", {"expression": f"d6 # {number}"})
    latest = player.data("log")["main"]
    earlier = player.data(f"log?before={latest['earlier']}")["main"]
    numbers = [entry["number"] for entry in earlier["entries"] + latest["entries"]]
    assert numbers == list(range(1, len(numbers) + 1)) and len(numbers) > 70
    assert earlier["earlier"] is None
