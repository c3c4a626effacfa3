from playwright.sync_api import expect

from scrounge import open_campaign
from tests.web.browser.acts import go, press


def test_a_player_lights_wears_and_uses_gear_in_a_tap_each_on_a_phone(serve, devices, tmp_path, demos):
    path = tmp_path / "gear.scrounge"
    path.write_bytes(demos("mutant-future").read_bytes())
    with open_campaign(path) as campaign:
        for item in ("torches-8", "gas-mask", "hercurin", "flashlight", "power-cell", "laugh-box", "smoke-grenade"):
            campaign.do("grant", item=item, to="Bramble")
        campaign.do("edit", what="Flashlight", field="charges", value="0")
        campaign.do("find", artifact="Plasma bomb", to="Bramble")
    phone = devices.phone(serve(path=path), "Bramble")
    go(phone, "Gear")

    def row(name):
        return phone.locator("#main li").filter(has=phone.get_by_text(name, exact=True))

    for name, tap, then in (
        ("Torches, 8", "Light", "1 hour to go"),
        ("Gas mask", "Wear", "Take off"),
        ("Flashlight", "Swap cell", "20 of 20 charges"),
    ):
        press(row(name).locator(".buttons"), tap)
        expect(row(name)).to_contain_text(then)
    press(row("Hercurin").locator(".buttons"), "Use…")
    press(phone.locator("dialog .card-targets"), "Yourself")
    expect(row("Hercurin")).to_have_count(0)
    assert "Plasma" not in phone.content()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
