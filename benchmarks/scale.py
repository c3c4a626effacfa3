"""A five-year campaign: 100,000 log entries beside 1,000, each with 500 characters and foes."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.measure import duration, report, seconds
from scrounge import Campaign, Refusal, Seat, open_campaign, scratch_campaign
from scrounge.api.games import titles
from scrounge.campaign.log_search import Wanted
from scrounge.kit import pages
from scrounge.kit.records import Character, Item
from scrounge.kit.seats import GM
from scrounge.web.log_views import REACH

CHARACTERS = 500
SIZES = (1_000, 10_000, 100_000)
ENTRIES_A_NIGHT = 500
"""It divides each size, so that all are measured equally far into a night."""
MOST_TIMES_SLOWER = 1.5


def populate(campaign: Campaign) -> None:
    """Half are people with their gear, and half are foes."""
    for seed in range(CHARACTERS // 20):
        campaign.do("generate", count=10, npc=True, seed=seed)
    foes = next(shelf for shelf in campaign.game.shelves if shelf.kind == "foe").built_in()
    while (missing := CHARACTERS - len(campaign.world().all(Character))) > 0:
        campaign.do("foe", foe=Random(missing).choice(list(foes)), count=min(missing, 10), seed=missing)


def heirloom(campaign: Campaign) -> Item:
    world = campaign.world()
    return next(item for item in world.held_by(Item, world.party(Character)[0].id) if item.count == 1)


def build(folder: Path, title: str) -> list[Path]:
    """One campaign, saved as it reaches each size. A quarter of its entries change an item, often the heirloom."""
    campaign, random, paths = scratch_campaign(title, demo=True), Random(1), []
    populate(campaign)
    party = campaign.world().party(Character)
    items = campaign.world().held_by(Item, party[0].id)
    for size in SIZES:
        while (number := campaign.journal.next_numbers()[0]) <= size:
            if number % ENTRIES_A_NIGHT == 100:
                new_night(campaign)
            elif number % 4:
                campaign.do("roll", expression="3d6", who=random.choice(party).id, hidden=number % 10 == 1)
            else:
                campaign.do("edit", what=random.choice(items).id, field="notes", value=f"entry {number}")
        paths.append(folder / f"{title}-{size}.scrounge")
        campaign.store.save_as(paths[-1])
    return paths


def new_night(campaign: Campaign) -> None:
    with suppress(Refusal):  # None is going on at first.
        campaign.do("end-night")
    campaign.do("start-night")


def open_and_read(path: Path) -> None:
    with open_campaign(path) as campaign:
        campaign.world()


def works(campaign: Campaign) -> dict[str, Callable[[], object]]:
    world = campaign.world()
    player, item = Seat(role="player", characters=(world.party(Character)[0].id,)), heirloom(campaign)
    return {
        "a night's recap": lambda: campaign.ask("recap"),
        "the GM's party page and log": lambda: (campaign.page("party"), campaign.heard()),
        "a player's log, filtered to a common word": lambda: campaign.log_search.find(
            player, Wanted(words=["rolls"]), 61
        ),
        "a player's sheet and log": lambda: (campaign.page("sheet", player), campaign.heard(player)),
        "an item's page, with its story": lambda: campaign.page(item.id),
        "all the GM's pages": lambda: [campaign.page(id) for id in (pages.BANNER, *pages.pages(world))],
        "acting": lambda: campaign.do("wait", minutes=1),
        "undoing and redoing": lambda: (campaign.undo(), campaign.redo()),
    }


def compare(work: str, small: Callable[[], object], large: Callable[[], object]) -> None:
    few, many = seconds(small, large)
    figures = f"{duration(many)}; {duration(few)} with {SIZES[0]:,}; {many / few:.2f} times"
    report(work, f"{figures}, target {MOST_TIMES_SLOWER}", many <= MOST_TIMES_SLOWER * few)


def measure(small: Path, middle: Path, large: Path) -> None:
    sizes = [path.stat().st_size for path in (small, middle, large)]
    early, late = ((sizes[n + 1] - sizes[n]) / (SIZES[n + 1] - SIZES[n]) for n in (0, 1))
    figures = f"{late:,.0f} bytes past {SIZES[1]:,} entries, {early:,.0f} before; {sizes[-1] / 1e6:.0f} MB in all"
    report("the file's growth an entry", figures, late <= 1.1 * early)
    compare("opening", partial(open_and_read, small), partial(open_and_read, large))
    with ExitStack() as stack:
        few, many = (works(stack.enter_context(open_campaign(path))) for path in (small, large))
        for work in few:
            compare(work, few[work], many[work])
    search_throughout(large)


def search_throughout(path: Path) -> None:
    """For a word that is nowhere, so that every entry is read."""
    with open_campaign(path) as campaign:
        for reach, first in ((f"the latest {REACH:,}", campaign.log_search.back_by(GM, REACH)), ("the whole log", 1)):
            for when in ("the first time", "after that"):
                start = perf_counter()
                campaign.log_search.find(GM, Wanted(words=["xyzzy"], first=first), 61)
                report(f"searching {reach}, {when}", duration(perf_counter() - start))


def main() -> None:
    for title in titles():
        print(f"  {title.name}", flush=True)
        with TemporaryDirectory() as folder:
            measure(*build(Path(folder), title.id))
