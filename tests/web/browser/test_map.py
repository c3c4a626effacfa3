"""The GM at work on a map's own page."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from scrounge.formats.upload import Upload
from scrounge.games.wasteland.maps.records import Map
from tests.games.wasteland.maps.plans import saved, two_rooms
from tests.web.browser.acts import live, press, send
from tests.web.browser.touch import at, board, drag, over, piece, scale, square_of


def opened(table, devices, file):
    campaign = table.service.table.campaign
    id = campaign.do("map", file=file).facts["id"]
    gm = devices.laptop(table)
    gm.goto(f"{table.url}/gm/{id}")
    return live(gm), lambda: campaign.world().get(Map, id)


def take(gm, box, tool):
    gm.locator(".toolbar summary", has_text=box).click()
    gm.locator(".toolbar").get_by_role("button", name=tool, exact=True).click()


def test_the_gm_places_drags_opens_and_previews(table, devices):
    gm, _ = opened(table, devices, two_rooms())
    expect(board(gm).locator("image[data-tile]").first).to_have_attribute("href", re.compile("whole"))
    take(gm, "Place", "The party")
    gm.mouse.click(*over(gm, 2, 3))
    expect(board(gm).locator(".piece")).to_have_count(4)
    drag(gm, over(gm, *square_of(gm, "Irene")), over(gm, 5, 3))
    expect(piece(gm, "Irene")).to_have_attribute("data-x", "5")
    gm.mouse.click(*at(gm, 6, 3.5))
    expect(board(gm).locator(".door.open")).to_have_count(1)

    before, place = scale(gm), at(gm, 8, 5)
    view = board(gm).get_attribute("viewBox")
    gm.mouse.move(*place)
    gm.mouse.wheel(0, -240)
    expect(board(gm)).not_to_have_attribute("viewBox", view)
    gm.evaluate("new Promise(requestAnimationFrame)")
    assert scale(gm) > 1.4 * before
    assert at(gm, 8, 5) == pytest.approx(place, abs=2)
    drag(gm, place, (place[0] + 60, place[1] + 40))
    assert at(gm, 8, 5) == pytest.approx((place[0] + 60, place[1] + 40), abs=3)

    gm.locator(".toolbar summary", has_text="Fog").click()
    press(gm.locator(".toolbar"), "What players see")
    expect(gm.locator("dialog .piece")).to_have_count(4)
    expect(gm.locator("dialog image[data-tile]").first).to_have_attribute("href", re.compile(r"/0-0-(?!whole)"))


def test_each_kind_of_tool_draws_where_it_is_dragged(table, devices):
    gm, kept = opened(table, devices, two_rooms())
    take(gm, "Draw", "Low cover")
    drag(gm, at(gm, 2.1, 4.9), at(gm, 4.1, 5.1))
    expect(board(gm).locator(".walls .low .leaf")).to_have_attribute("d", "M200 500L400 500")
    take(gm, "Draw", "Fire")
    drag(gm, over(gm, 8, 3), over(gm, 9, 4))
    expect(board(gm).locator(".patch.fire")).to_have_count(1)
    assert kept().patches[0].squares == ((8, 3), (8, 4), (9, 3), (9, 4))
    take(gm, "Draw", "Smoke")
    drag(gm, over(gm, 3, 2), over(gm, 5, 2))
    expect(board(gm).locator(".clouds .smoke")).to_have_attribute("r", "200.0")
    take(gm, "Draw", "Erase")
    drag(gm, at(gm, 7.5, 2.5), at(gm, 10.5, 5.5))
    expect(board(gm).locator(".patch.fire")).to_have_count(0)
    take(gm, "Fog", "Reveal a part")
    drag(gm, over(gm, 8, 3), over(gm, 9, 4))
    expect(gm.locator("#recent li").first).to_contain_text("is revealed")

    # And a wall by keyboard: Enter at each end.
    take(gm, "Draw", "Wall")
    for key in ("ArrowRight", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Enter"):
        gm.keyboard.press(key)
    expect(board(gm).locator(".walls .wall .leaf")).to_have_attribute("d", re.compile("M800 400L800 600"))


def test_a_plain_pictures_grid_is_lined_up_by_a_box(table, devices):
    gm, kept = opened(table, devices, Upload("yard.png", saved(Image.new("RGB", (900, 600), "tan"))))
    assert (kept().width, kept().backdrop.square) == (30, 30)
    take(gm, "Draw", "Line up the grid")
    drag(gm, at(gm, 10, 10), at(gm, 20, 15))
    gm.locator("dialog").get_by_label("Squares").fill("4")
    send(gm.locator("dialog"))
    assert kept().backdrop.square == pytest.approx(75, abs=0.5)
    expect(gm.locator("map-view")).to_have_attribute("data-width", "12")
