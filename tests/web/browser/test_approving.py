import re

from playwright.sync_api import expect

from tests.web.browser.acts import go, live, press


def test_a_draft_is_rerolled_by_leave_approved_and_comes_back_on_undo(devices, serve):
    table = serve("phoenix")
    sam = table.sit(table.gm.order("seats/new", {"name": "Sam"})["link"])
    phone, laptop = devices.phone(table, "Sam"), devices.laptop(table)
    go(laptop, "Party")
    laptop.on("dialog", lambda dialog: dialog.accept())

    def send(name):
        expect(phone.locator("[data-draft=new]")).to_be_visible()
        draft = sam.order("drafts")["id"]
        for verb, fields in (("make-one", {}), ("roll-gear", {}), ("name", {"name": name})):
            sam.do(f"draft.{verb}", fields, draft=draft)
        sam.do("draft.go", {"stage": "Review"}, draft=draft)
        expect(phone.get_by_role("heading", name=name).first).to_be_visible()
        press(phone, "Send to the GM")
        expect(phone.get_by_text("Waits for the GM")).to_be_visible()
        live(laptop).get_by_role("link", name=f"{name} waits for your approval").click()
        live(laptop)

    send("Nix")
    table.gm.do("generate", {"name": "Nix"})
    expect(laptop.get_by_role("button", name="Replace Nix")).to_be_visible()
    laptop.get_by_role("button", name="Discard").click()
    send("Cinder")
    expect(laptop.get_by_text("2 drafts started by Sam")).to_be_visible()
    laptop.get_by_role("button", name="Approve").click()
    phone.wait_for_url(re.compile("/sheet"))
    expect(live(phone).get_by_role("heading", level=1)).to_have_text("Cinder")
    laptop.get_by_role("button", name="Undo").first.click()
    phone.get_by_role("link", name="Build one").click()
    expect(phone.get_by_text("Waits for the GM")).to_be_visible()
