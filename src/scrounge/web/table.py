"""An open campaign: its latest moment, and word of each change to all who watch."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from scrounge.api.campaigns import back_up, open_campaign
from scrounge.campaign.campaign import Campaign
from scrounge.campaign.drafts import Drafts, Filed
from scrounge.campaign.seating import Place, Seating
from scrounge.errors import Damaged, Refusal
from scrounge.kit.seats import GM
from scrounge.web.studio import Studio
from scrounge.web.tracing import Audiences

T = TypeVar("T")

POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Moment:
    """The campaign between two changes."""

    revision: tuple[int, int]
    readings: Audiences
    places: dict[str, Place]
    """By token."""
    drafts: list[Filed]


class Table:
    def __init__(self, path: Path) -> None:
        """Open a campaign and back it up. This blocks."""
        self.path = path
        self.campaign: Campaign = open_campaign(path)
        self.seating, self.drafts = Seating(self.campaign), Drafts(self.campaign)
        self.warning = ""
        """What the GM should know of the file."""
        try:
            self._back_up()
            self.moment = self._survey()
        except Refusal:
            self.campaign.close()
            raise
        self.closed = False
        self.changed = asyncio.Event()
        """Set at the next change, and then replaced."""
        # The GM's pages can be slow to build, and must not hold up the players'.
        self.gm_studio, self.players_studio = Studio(), Studio()
        # Actions have a thread of their own, so that they never queue behind forecasts.
        self._desk = ThreadPoolExecutor(1, "actions")
        self._turn = asyncio.Lock()
        self._watching: asyncio.Task[None] | None = None

    def watch(self) -> None:
        """Follow what other programs write to the file."""
        self._watching = asyncio.create_task(self._poll())

    async def change(self, work: Callable[[], T]) -> T:
        """Do something off the event loop, and tell everyone."""
        async with self._turn:
            if self.closed:
                raise Refusal("The GM has closed this table.")
            result, self.moment = await self._at_desk(lambda: (work(), self._survey()))
            self.announce()
            return result

    def announce(self) -> None:
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()

    async def close(self) -> None:
        async with self._turn:
            self.closed = True
            if self._watching:
                self._watching.cancel()
            self.announce()
            await self._at_desk(self._shut)
            self._desk.shutdown(wait=False)

    async def _at_desk(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._desk.submit(work))

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            # A file that cannot be read just now says so to whoever acts next.
            with suppress(Refusal):
                async with self._turn:
                    stale = await self._at_desk(self.campaign.revision) != self.moment.revision
                if stale:
                    await self.change(lambda: None)

    def _back_up(self) -> None:
        try:
            back_up(self.campaign, "table-opened")
        except Damaged:
            raise
        except Refusal as refusal:
            self.warning = refusal.message

    def _survey(self) -> Moment:
        try:
            self.seating.lay()
        except Refusal as refusal:
            self.warning = refusal.message
        with self.campaign.store.reading():
            world = self.campaign.world(GM)
            places = {place.token: place for place in self.seating.all()}
            return Moment(self.campaign.revision(), Audiences(world), places, self.drafts.all())

    def _shut(self) -> None:
        self.gm_studio.close()
        self.players_studio.close()
        self.campaign.close()
