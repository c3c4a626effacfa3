"""Axe over every page that a seat has, and over a page of each kind of record."""

from itertools import product

from axe_playwright_python.sync_playwright import Axe

from scrounge.kit.pages import has_page
from scrounge.kit.records import Record
from scrounge.web.menus import pages_of

WAYS = list(product(("light", "dark"), (360, 1280)))
# At 360 px a phone's browser would zoom out to fit what is too wide, so the width is compared with 360 itself.
TOO_WIDE = "document.documentElement.scrollWidth > 360"
TOO_SMALL = """[...document.querySelectorAll("button:not(.cite), nav a, select, summary")]
    .filter(it => it.checkVisibility() && getComputedStyle(it).pointerEvents !== "none")
    .filter(it => Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map(it => it.outerHTML.replace(/ data-do='.*?'| data-do=".*?"/, "").slice(0, 150))"""
AXE = Axe()


def axe_findings(page):
    violations = AXE.run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [(page.url, it["id"], it["nodes"][0]["html"][:200], it["nodes"][0]["failureSummary"]) for it in violations]


def every_page(world):
    records = {record.noun: record.id for record in reversed(world.all(Record)) if has_page(world, record)}
    return [*pages_of(world), *records.values()]


def faults_of(page, id, ways):
    page.goto(f"{page.url.rpartition('/')[0]}/{id}")
    for theme, width in ways:
        page.set_viewport_size({"width": width, "height": 740})
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        yield from ((theme, width, *found) for found in axe_findings(page))
    page.set_viewport_size({"width": 360, "height": 740})
    if page.evaluate(TOO_WIDE):
        yield id, "too wide"
    if page.evaluate("matchMedia('(pointer: coarse)').matches") and (small := page.evaluate(TOO_SMALL)):
        yield id, "too small for a thumb", small[:3]
