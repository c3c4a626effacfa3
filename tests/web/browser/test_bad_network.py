from base64 import b64encode
from io import BytesIO

import httpx
from PIL import Image
from playwright.sync_api import expect

from tests.web.browser.acts import find, go, live, slip

WAITING = "Waiting for the table"


def rolls(table, skill):
    return sum(f"rolls {skill}" in line for line in table.gm.log())


def deliver(table, request):
    """The request arrives, and its answer does not."""
    headers = {name: value for name, value in request.all_headers().items() if not name.startswith(":")}
    headers["host"] = httpx.URL(request.url).netloc.decode()
    path = httpx.URL(request.url).raw_path.decode()
    table.client().request(request.method, path, headers=headers, content=request.post_data_buffer).raise_for_status()


def test_a_tap_that_meets_silence_shows_a_sign_and_is_sent_again_by_itself(table, devices):
    phone = devices.phone(table, "Irene")
    phone.route("**/do/skill", lambda route: deliver(table, route.request), times=1)
    phone.get_by_role("button", name="Climbing").click()
    expect(phone.get_by_text(WAITING)).to_be_visible()
    expect(slip(phone)).to_contain_text("rolls Climbing")
    expect(phone.get_by_text(WAITING)).to_be_hidden()
    assert rolls(table, "Climbing") == 1


def test_a_tap_that_was_stopped_and_made_again_or_outlived_its_page_acts_once(table, devices):
    phone = devices.phone(table, "Irene")

    def lose_the_answer(route):
        deliver(table, route.request)
        route.abort()

    for skill in ("Climbing", "Perception"):
        phone.route("**/do/skill", lose_the_answer)
        button = phone.get_by_role("button", name=skill).first
        button.click()
        expect(phone.get_by_text(WAITING)).to_be_visible()
        button.click()
        if skill == "Climbing":
            phone.get_by_role("button", name="Stop", exact=True).click()
            expect(slip(phone)).to_contain_text("nothing will happen twice")
            expect(phone.locator("[aria-busy]")).to_have_count(0)
            phone.unroute_all(behavior="ignoreErrors")
            button.click()
        else:
            phone.reload()
            phone.unroute_all(behavior="ignoreErrors")
        expect(slip(phone)).to_contain_text(f"rolls {skill}")
        assert rolls(table, skill) == 1


def test_a_tap_long_after_one_that_was_never_answered_is_a_new_one(table, devices):
    phone = devices.phone(table, "Irene")
    phone.route("**/do/skill", lambda route: deliver(table, route.request))
    phone.get_by_role("button", name="Climbing").click()
    phone.get_by_role("button", name="Stop", exact=True).click()
    expect(phone.locator("[aria-busy]")).to_have_count(0)
    phone.unroute_all(behavior="ignoreErrors")
    phone.evaluate("""async () => {
        const { ageReceipts } = await import(document.querySelector("script[src$='/sending.js']").src);
        for (let pings = 0; pings < 12; pings++) ageReceipts();
    }""")
    phone.get_by_role("button", name="Climbing").click()
    expect(slip(phone)).to_contain_text("rolls Climbing")
    assert rolls(table, "Climbing") == 2


def test_a_picture_that_was_missed_comes_when_the_phone_wakes(table, devices):
    file = BytesIO()
    Image.new("RGB", (40, 30)).save(file, "PNG")
    picture = {"name": "door.png", "data": b64encode(file.getvalue()).decode()}
    phone = devices.phone(table, "Irene")
    go(phone, "Notes")
    phone.route("**/pictures/*", lambda route: route.abort())
    with phone.expect_event("requestfailed", lambda request: "/pictures/" in request.url):
        table.gm.do("note", {"text": "The door", "shared": True, "picture": picture})
        phone.locator("#main img").first.scroll_into_view_if_needed()
    expect(phone.locator("#main img").first).to_have_js_property("complete", True)
    phone.unroute_all(behavior="ignoreErrors")
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.locator("#main img").first).to_have_js_property("naturalWidth", 40)


def test_every_kind_of_request_outlives_a_dropped_first_try(table, devices, samples):
    gm, tried = live(devices.laptop(table)), set()

    def drop_the_first(route):
        name = route.request.headers.get("idempotency-key")
        if name is None or name in tried:
            return route.continue_()
        tried.add(name)
        if "/do/add" not in route.request.url:  # The driver is not shown a file's bytes.
            deliver(table, route.request)
        return route.abort()

    gm.route("**/gm/**", drop_the_first)
    go(gm, "Seats")
    gm.get_by_label("Player's name").fill("Sam")
    gm.get_by_role("button", name="Add a seat").click()
    expect(slip(gm)).to_contain_text("The seat is ready")
    gm.get_by_role("button", name="Roll dice").click()
    gm.locator("dialog").get_by_label("Roll", exact=True).fill("3d6 <= 10")
    expect(gm.locator("dialog .odds")).to_contain_text("50%")
    gm.keyboard.press("Escape")
    dialog = find(gm, "add characters")
    dialog.get_by_label("Files").set_input_files(samples / "characters/rook.toml")
    dialog.locator("form .primary").click()
    expect(gm.locator(".seats")).to_contain_text("Rook Ibáñez")
    go(gm, "Campaign")
    with gm.expect_download() as download:
        gm.get_by_role("button", name="Export").click()
    assert "Rook Ibáñez" in download.value.path().read_text(encoding="utf-8")
    gm.unroute_all(behavior="ignoreErrors")


def test_a_link_waits_for_the_table_and_does_not_leave_the_phone_on_an_error_page(serve, devices):
    first = serve("phoenix")
    phone = devices.phone(first, "Irene")
    first.stop()
    expect(phone.get_by_text("Reconnecting")).to_be_visible()
    phone.locator("nav a[href=party]").dispatch_event("click")
    expect(phone.get_by_text(WAITING)).to_be_visible()
    serve(path=first.path, port=first.port)
    phone.wait_for_url("**/party")


def test_two_tabs_of_one_browser_keep_their_own_characters_and_dice(table, devices):
    irene = devices.phone(table, "Irene")
    walter = irene.context.new_page()
    walter.goto(table.seats()[1]["public_link"])
    live(walter).get_by_role("switch", name="Real dice").click()
    irene.reload()
    live(irene).get_by_role("button", name="Climbing").click()
    expect(slip(irene)).to_contain_text("Irene Okafor rolls Climbing")
    walter.reload()
    expect(walter.get_by_role("heading", level=1)).to_have_text("Walter Szabo")
    expect(walter.get_by_role("switch", name="Real dice")).to_be_checked()
