"""What a page asks of its browser. `trials.browsers` hears whether Firefox and WebKit then hold off the screensaver."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.acts import live

PLAYING = "[...document.querySelectorAll('video')].some((it) => !it.paused && it.videoWidth > 0)"
# A browser with no screen may refuse a true lock.
LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, (window.lock = { release: () => locks-- }))"""


def reloaded(page, script):
    page.add_init_script(script)
    page.reload()
    return live(page)


@pytest.fixture
def tv(table, devices):
    """On the LAN, where there is no lock to ask for."""
    table.gm.order("network/public", {"address": f"http://table.test:{table.port}"})
    page = devices.laptop(table)
    page.goto(table.seats("screen")[0]["public_link"])
    assert live(page).evaluate("navigator.wakeLock") is None
    return page


def test_the_shared_screen_plays_a_live_video_and_starts_it_again(tv):
    expect(tv.locator("#awake")).to_contain_text("sleep timer")
    assert tv.evaluate(PLAYING)
    tv.locator("video").evaluate("it => (it.id = 'first', it.pause())")
    expect(tv.locator("video:not(#first)")).to_have_js_property("videoWidth", 16)
    expect(tv.locator("video")).to_have_count(1)


def test_safari_is_asked_for_a_tap_and_then_gets_a_video_that_may_sound(tv):
    reloaded(tv, "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })")
    expect(tv.locator("#awake")).to_contain_text("Tap this screen once")
    tv.locator("#clock").click()
    expect(tv.locator("#awake")).to_contain_text("sleep timer")
    assert tv.locator("video").evaluate("it => [it.muted, it.srcObject.getAudioTracks().length]") == [False, 1]


def test_a_screen_that_nothing_keeps_awake_says_so(tv):
    reloaded(tv, "delete HTMLCanvasElement.prototype.captureStream")
    expect(tv.locator("#awake")).to_contain_text("cannot keep the screen awake")


def test_the_laptop_holds_a_lock_only_while_a_night_is_on_and_a_phone_none(table, devices):
    gm, phone = reloaded(devices.laptop(table), LOCKS), devices.phone(table, "Irene")
    assert gm.evaluate("locks") == 0
    table.gm.do("start-night")
    expect(gm.locator("#tonight")).to_contain_text("End the night")
    assert (gm.evaluate("locks"), phone.evaluate(PLAYING)) == (1, False)
    gm.evaluate("lock.onrelease()")  # The system takes it back.
    assert gm.evaluate("locks") == 1
    table.gm.do("end-night")
    expect(gm.locator("#tonight")).to_contain_text("Start the night")
    assert gm.evaluate("locks") == 0
