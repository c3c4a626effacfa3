import os
import re

from playwright.sync_api import expect

from tests.web.browser.acts import find, go, live, pick, press, send, slip


def test_one_tap_rolls_and_a_double_tap_or_a_lost_reply_acts_once(table, devices):
    phone, before = devices.phone(table, "Irene"), len(table.gm.log())
    phone.get_by_role("button", name="Climbing").dblclick()
    expect(slip(phone)).to_contain_text("Irene Okafor rolls Climbing")
    assert len(table.gm.log()) == before + 1

    def lose_the_reply(route):
        table.player().post("/player/do/skill", content=route.request.post_data).raise_for_status()
        route.abort()

    phone.route("**/do/skill", lose_the_reply, times=1)
    phone.get_by_role("button", name="Perception").first.click()
    expect(slip(phone)).to_contain_text("rolls Perception")
    assert len(table.gm.log()) == before + 2

    slip(phone).locator("summary").click()
    slip(phone).locator(".cite").first.click()
    expect(phone.locator("dialog")).to_contain_text("The original's")


def test_an_update_leaves_alone_what_is_typed_and_focused(table, devices):
    gm = live(devices.laptop(table))
    go(gm, "Notes")
    gm.get_by_label("Title", exact=True).fill("Pell")
    note = gm.get_by_label("Note", exact=True)
    note.fill("Half a thou")
    table.gm.do("note", {"text": "From elsewhere"})
    table.gm.do("request", {"who": "Irene", "command": "roll", "values": ["d6"]})
    expect(gm.locator("#main")).to_contain_text("From elsewhere")
    expect(gm.locator("#banner")).to_contain_text("Irene")
    gm.keyboard.type("ght")
    expect(note).to_have_value("Half a thought")
    expect(gm.get_by_label("Title", exact=True)).to_have_value("Pell")


def test_bad_input_shows_beside_its_field_and_keeps_what_was_typed_and_odds_follow_the_form(table, devices):
    phone = devices.phone(table, "Irene")
    phone.get_by_role("button", name="Roll dice").click()
    roll = phone.locator("dialog").get_by_label("Roll", exact=True)
    roll.fill("3d6 <= banana")
    phone.keyboard.press("Enter")
    expect(phone.locator("[data-field=expression] [role=alert]")).to_be_visible()
    expect(roll).to_have_value("3d6 <= banana")
    expect(roll).to_have_attribute("aria-invalid", "true")
    roll.fill("3d6 <= 10")
    expect(phone.locator("dialog .odds")).to_contain_text("50%")


def test_the_gm_rolls_in_secret_asks_for_a_roll_and_goes_ahead_anyway(table, devices):
    gm, phone = live(devices.laptop(table)), devices.phone(table, "Walter")
    go(gm, "Party")
    gm.locator("#main").get_by_role("link", name="Walter Szabo").click()
    for skill, way in (("Stealth", "In secret"), ("Climbing", "Ask the player")):
        press(live(gm), f"Other ways: Roll {skill}")
        press(gm.locator("dialog"), way)
    expect(phone.locator("#banner")).to_contain_text("Climbing")
    expect(phone.locator("#recent")).not_to_contain_text("Stealth")
    expect(gm.locator("#recent")).to_contain_text("Stealth")

    table.gm.do("start-fight", {"prepared": "overpass"})
    dialog = find(gm, "attack")
    pick(dialog, "Who", "Road raider 3")
    dialog.get_by_role("checkbox", name="Walter Szabo").check()
    press(dialog, "Attack")
    press(dialog, "Go ahead anyway")
    expect(slip(gm)).to_contain_text("The GM goes ahead")


def test_a_phone_catches_up_after_a_restart_and_a_hidden_tab_gives_up_its_stream(serve, devices):
    first = serve("phoenix")
    phone = devices.phone(first, "Irene")
    phone.evaluate("""() => {
        window.streams = [];
        window.EventSource = class extends EventSource { constructor(url) { super(url); streams.push(this); } };
    }""")
    first.stop()
    expect(phone.get_by_text("Reconnecting")).to_be_visible()
    second = serve(path=first.path, port=first.port)
    later = second.gm.do("wait", {"hours": 1})["facts"]["clock"]
    expect(phone.locator("#clock")).to_have_text(later)
    expect(phone.get_by_text("Reconnecting")).to_be_hidden()

    set_hidden = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
        return streams.every((each) => each.readyState === EventSource.CLOSED);
    }"""
    assert phone.evaluate(set_hidden, True)
    later = second.gm.do("wait", {"hours": 1})["facts"]["clock"]
    assert not phone.evaluate(set_hidden, False)
    expect(phone.locator("#clock")).to_have_text(later)

    second.gm.order(f"seats/{second.seats()[0]['id']}/revoke")
    expect(phone.get_by_text("You need a link")).to_be_visible()


def test_files_go_up_and_come_down_and_a_simulation_shows_its_chart(table, devices, samples):
    gm = live(devices.laptop(table))
    go(gm, "Party")
    dialog = find(gm, "add characters")
    dialog.get_by_label("Files").set_input_files(samples / "characters/rook.toml")
    send(dialog)
    gm.locator("#main").get_by_role("link", name="Rook Ibáñez").click()
    with live(gm).expect_download() as download:
        press(gm, "Download as a file")
    assert "Rook Ibáñez" in download.value.path().read_text(encoding="utf-8")
    go(gm, "Campaign")
    with gm.expect_download() as download:
        gm.get_by_role("button", name="Export").click()
    assert download.value.suggested_filename == f"{table.path.stem}.json"

    dialog = find(gm, "simulate a fight")
    pick(dialog, "Prepared", "Ambush at the overpass")
    dialog.get_by_label("Fights").fill("50")
    press(dialog, "Simulate")
    expect(dialog.locator(".chart svg").first).to_be_visible()
    dialog.get_by_text("Change the question").click()
    dialog.get_by_label("Fights").fill("100000")
    press(dialog, "Simulate")
    dialog.get_by_role("button", name="Cancel").click()
    expect(slip(gm)).to_contain_text("Cancelled")


def test_the_gm_gives_one_phone_two_characters_and_it_gets_a_tab_for_each(table, devices):
    gm, phone = live(devices.laptop(table)), devices.phone(table, "Irene")
    go(gm, "Seats")
    gm.locator(".card", has_text="Irene").get_by_role("button", name="Name and characters").click()
    gm.locator("dialog").get_by_label("Walter Szabo").check()
    send(gm.locator("dialog"))
    phone.get_by_role("link", name="Walter Szabo", exact=True).click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Walter Szabo")


def test_the_reference_is_searched_as_one_types(table, devices):
    phone = devices.phone(table, "Irene")
    go(phone, "Reference")
    phone.get_by_role("searchbox").fill("stockpile")
    found = phone.locator("#main [data-item]:visible")
    expect(found.first).to_contain_text(re.compile("stockpile", re.I))
    assert all("stockpile" in text.lower() for text in found.all_inner_texts())
    phone.get_by_role("searchbox").fill("xyzzy")
    expect(phone.get_by_text("Nothing matches")).to_be_visible()


def test_a_file_that_was_saved_again_is_asked_for_afresh(table, devices, tmp_path):
    (file := tmp_path / "loot.csv").write_text(" ")
    dialog = find(live(devices.laptop(table)), "import a table")
    dialog.get_by_label("File", exact=True).set_input_files(file)
    press(dialog, "Import a table")
    expect(dialog.get_by_role("alert")).to_contain_text("empty")
    file.write_text("1-3 Rope\n4-6 Lamp")
    os.utime(file, (0, file.stat().st_mtime + 60))
    dialog.get_by_role("button", name="Import a table").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Pick it again")
    dialog.get_by_label("File", exact=True).set_input_files(file)
    expect(dialog.locator("[aria-busy]")).to_have_count(0)
    press(dialog, "Import a table")
    expect(dialog).to_contain_text("The GM imports 1 table")
