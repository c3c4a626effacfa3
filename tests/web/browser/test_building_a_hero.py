"""Building a Phoenix character on a phone, and spending their experience."""

import re

import pytest
from playwright.sync_api import expect

from scrounge import Upload, new_campaign
from scrounge.api.files import check
from tests.web.browser.accessibility import TOO_SMALL, TOO_WIDE, axe_findings
from tests.web.browser.acts import live


@pytest.fixture
def table(serve, tmp_path):
    new_campaign(tmp_path / "empty.scrounge", "phoenix").close()
    table = serve(path=tmp_path / "empty.scrounge")
    table.sam = table.sit(table.gm.order("seats/new", {"name": "Sam"})["link"])
    return table


class Finger:
    def __init__(self, page, within="#main"):
        self.page, self.within, self.taps = page, page.locator(within), 0

    def tap(self, *names):
        for name in names:
            self.taps += 1
            self.within.locator("button:visible, summary:visible").filter(
                has_text=re.compile(rf"^\s*{re.escape(name)}")
            ).first.click()

    def raise_(self, name, times):
        for _ in range(times):
            self.taps += 1
            self.within.get_by_role("button", name=f"Raise {name}").click()

    def next(self, stage):
        self.tap("Next")
        expect(self.within.locator("[aria-current=step]")).to_contain_text(stage)

    def has(self, points):
        expect(self.within.locator(".build-purse b").first).to_have_text(str(points))


def fits(page):
    assert (page.evaluate(TOO_WIDE), page.evaluate(TOO_SMALL)) == (False, [])


def test_a_character_of_ones_own_choices_takes_25_taps_and_a_name(table, devices):
    phone = devices.phone(table, "Sam", color_scheme="dark")
    finger = Finger(phone)
    live(phone)
    finger.tap("From nothing", "Topsider", "Constitution", "Mutant")
    finger.next("Characteristics")
    finger.tap("Tough")
    finger.has(175 - 79)
    finger.raise_("Dexterity", 2)
    finger.next("Skills")
    finger.tap("Scrounging", "Stealth", "Weapon Familiarity", "Small Arms")
    finger.has(96 - 4 - 3 - 3 - 2)
    assert axe_findings(phone) == []
    fits(phone)
    finger.next("Abilities")
    finger.tap("Blast")
    expect(phone.get_by_text("4d6 normal against PD")).to_be_visible()
    fits(phone)
    finger.tap("Complications", "Clan tattoos")
    finger.next("Gear")
    finger.tap("Roll the rest", "Turn it over")
    expect(phone.locator(".build-reveal li:visible")).to_have_count(1)
    finger.next("Review")
    finger.tap("Spend the rest")
    finger.has(0)
    finger.taps += 1
    phone.get_by_label("Character's name").fill("Wick")
    finger.tap("Send to the GM")
    expect(phone.get_by_text("Waits for the GM").first).to_be_visible()
    assert finger.taps <= 25

    draft = phone.locator("[data-draft]").get_attribute("data-draft")
    report = check(Upload("wick.toml", table.gm.get(f"/api/drafts/{draft}/file").content))
    assert (report.name, report.findings, report.facts["points"]["total"]) == ("Wick", [], 175)


def test_quick_taps_show_at_once_and_all_count(table, devices):
    draft = table.sam.order("drafts")["id"]
    table.sam.do("draft.go", {"stage": "Characteristics"}, draft=draft)
    phone = devices.phone(table, "Sam")
    phone.goto(f"{phone.url.rpartition('/')[0]}/builder?draft={draft}")
    more = live(phone).get_by_role("button", name="Raise Strength")
    burst = "it => { for (let n = 0; n < 7; n++) it.click(); return it.parentNode.querySelector('output').textContent }"
    assert more.evaluate(burst) == "17"
    Finger(phone).has(175 - 7)


def test_experience_is_planned_reviewed_and_spent_as_one_action(table, devices):
    draft = table.sam.order("drafts")["id"]
    table.sam.do("draft.origin", {"origin": "TMP", "vocation": "Cook"}, draft=draft)
    table.sam.do("draft.name", {"name": "Wick"}, draft=draft)
    table.gm.order(f"drafts/{draft}/approve")
    phone, entries = devices.phone(table, "Sam"), len(table.gm.log())
    phone.goto(f"{phone.url.rpartition('/')[0]}/sheet")
    Finger(live(phone)).tap("Spend experience")
    finger = Finger(phone, "dialog")
    finger.raise_("Dexterity", 3)
    finger.next("Skills")
    finger.tap("Lockpicking", "Review")
    finger.has(175 - 27 - 6 - 3)
    expect(phone.locator("dialog")).to_contain_text("Dexterity 13")
    assert axe_findings(phone) == []
    assert len(table.gm.log()) == entries
    finger.tap("Spend 9 points")
    expect(phone.locator("#slip")).to_contain_text("takes Dexterity 13 and Lockpicking for 9 points")
    assert len(table.gm.log()) == entries + 1
