import re

from playwright.sync_api import expect

from tests.web.browser.acts import go, live, press, slip


def test_the_gm_saves_a_replaced_file_names_a_stick_and_restores(table, devices, tmp_path):
    gm = live(devices.laptop(table))
    notices = gm.locator("#notices")
    older = table.path.read_bytes()
    table.gm.do("note", {"text": "The ferry is sunk"})
    table.path.write_bytes(older)
    expect(notices).to_contain_text("has been replaced by a different copy")
    press(notices, "Save what we played under the old name")
    expect(slip(gm)).to_contain_text("is kept as")
    expect(notices).to_be_hidden()
    expect(gm.locator("#recent")).to_contain_text("The ferry is sunk")

    go(gm, "Campaign")
    (tmp_path / "stick").mkdir()
    gm.get_by_label("A second folder").fill(str(tmp_path / "stick"))
    press(gm, "Copy backups there too")
    expect(gm.locator("#main")).to_contain_text("in the second folder")

    gm.on("dialog", lambda question: question.accept())
    press(gm.locator("#main li", has_text="rescued"), "Restore")
    expect(gm).to_have_url(re.compile("table"))
    expect(notices).to_contain_text("The campaign is back as it was on")
    press(notices, "OK")
    expect(notices).to_be_hidden()
