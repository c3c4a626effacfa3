"""An open campaign: its latest moment, and word of each change to all who watch."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import TypeVar

from scrounge.api.campaigns import open_campaign
from scrounge.campaign import shelf
from scrounge.campaign.campaign import Campaign
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.file_watch import FileWatch, Paused, Trouble
from scrounge.campaign.inboxes import Inboxes
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.rollers import Roller
from scrounge.campaign.seating import Place, Seating
from scrounge.campaign.stored_drafts import StoredDraft
from scrounge.campaign.waitlist import Waiting
from scrounge.errors import Refusal
from scrounge.kit.audiences import Carried
from scrounge.kit.seats import GM, GM_SEAT
from scrounge.web.backup_worker import BackupWorker
from scrounge.web.pointing import Pointers
from scrounge.web.tracing import Audiences
from scrounge.web.view_cache import ViewCache

T = TypeVar("T")

POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Moment:
    """The campaign between two changes."""

    revision: tuple[int, int]
    readings: Audiences
    places: dict[str, Place]
    """By token."""
    drafts: list[StoredDraft]
    waiting: list[Waiting]


class Table:
    def __init__(self, path: Path) -> None:
        """Open a campaign, and start to back it up. This blocks."""
        self.path = path
        self.campaign: Campaign = open_campaign(path)
        self.seating, self.drafts = Seating(self.campaign), Drafts(self.campaign)
        self.switches: dict[str, bool] = {}
        """Whether each seat has Real dice on, as its device last said."""
        self.pointers = Pointers()
        self.inboxes = Inboxes()
        self._carried = Carried()
        self.warning = ""
        """What the GM should know of the file."""
        self.news = ""
        """What was last done with the file, until the GM has read it."""
        with ExitStack() as failing:
            failing.callback(self.campaign.close)
            if self.campaign.path is None:
                raise Refusal(self.campaign.store.read_only())
            self.file_watch = FileWatch(self.campaign)
            failing.callback(self.file_watch.close)
            self.moment = self._survey()
            failing.pop_all()
        self.backup_worker = BackupWorker(self.file_watch)
        self._shown = self.file_watch.trouble, self.backup_worker.report
        self.campaign.after_milestone = self.backup_worker.back_up
        self.backup_worker.back_up(shelf.OPENED)
        self.closed = False
        self.changed = asyncio.Event()
        """Set at the next change, and then replaced."""
        # The GM's pages can be slow to build, and must not hold up the players'.
        self.gm_views, self.players_views = ViewCache(), ViewCache()
        # Actions have a thread of their own, so that they never queue behind forecasts.
        self._actions = ThreadPoolExecutor(1, "actions")
        self._turn = asyncio.Lock()
        self._watching: asyncio.Task[None] | None = None

    @property
    def real_dice(self) -> RealDice:
        seats = {place.id: place.seat for place in self.moment.places.values()} | {GM_SEAT: GM}
        return RealDice(
            self.campaign, {id: Roller(seats[id], on) for id, on in list(self.switches.items()) if id in seats}
        )

    def watch(self) -> None:
        """Follow what other programs write to the file."""
        self._watching = asyncio.create_task(self._poll())

    async def change(self, work: Callable[[], T]) -> T:
        """Do something off the event loop, and tell everyone."""

        def playing() -> T:
            if self.file_watch.look():
                raise Paused
            self.backup_worker.played()
            return work()

        return await self._then_show(playing)

    async def look(self) -> Trouble:
        """See what has become of the file, and show any change."""

        def stale() -> bool:
            if (self.file_watch.look(), self.backup_worker.report) != self._shown:
                return True
            if written := self.campaign.revision() != self.moment.revision:
                self.backup_worker.played()
            return written

        async with self._turn:
            changed = not self.closed and await self._in_turn(stale)
        if changed:
            await self._then_show(lambda: None)
        return self.file_watch.trouble

    async def tell(self, news: str) -> None:
        await self._then_show(lambda: setattr(self, "news", news))

    async def with_backups(self, work: Callable[[], T]) -> T:
        """Do something on the backups' thread, while play goes on."""
        self._need_open()
        result = await asyncio.wrap_future(self.backup_worker.run(work))
        await self._then_show(lambda: None)
        return result

    async def put_back(self) -> Path | None:
        return await self._then_show(self.file_watch.put_back)

    def announce(self) -> None:
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()

    async def close(self, shelter: Callable[["Table"], None], *, backing_up: bool = True) -> None:
        """If the file has been taken away, `shelter` has the last chance to save what was played."""
        async with self._turn:
            self.closed = True
            if self._watching:
                self._watching.cancel()
            self.announce()
            await self._in_turn(lambda: self._shut(shelter, backing_up))
            self._actions.shutdown(wait=False)

    async def _then_show(self, work: Callable[[], T]) -> T:
        def surveyed() -> tuple[T, Moment]:
            result, trouble = work(), self.file_watch.trouble
            if trouble and not self._shown[0]:
                self.backup_worker.rescue()
            self._shown = trouble, self.backup_worker.report
            return result, self._survey()

        async with self._turn:
            self._need_open()
            result, self.moment = await self._in_turn(surveyed)
            self.announce()
            return result

    def _need_open(self) -> None:
        if self.closed:
            raise Refusal("The GM has closed this table.")

    async def _in_turn(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._actions.submit(work))

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            # A file that cannot be read just now says so to whoever acts next.
            with suppress(Refusal):
                await self.look()
            self.backup_worker.tick(monotonic())

    def _survey(self) -> Moment:
        try:
            if not self.file_watch.trouble:
                self.seating.lay()
        except Refusal as refusal:
            self.warning = refusal.message
        with self.campaign.store.reading():
            world = self.campaign.world(GM)
            places = {place.token: place for place in self.seating.all()}
            audiences = Audiences(world, self._carried)
            return Moment(self.campaign.revision(), audiences, places, self.drafts.all(), self.campaign.waitlist.all())

    def _shut(self, shelter: Callable[["Table"], None], backing_up: bool) -> None:
        self.gm_views.close()
        self.players_views.close()
        if backing_up:
            self.backup_worker.back_up("table-closed")
        self.backup_worker.close()
        with suppress(Refusal):
            self.file_watch.look()
        try:
            if self.file_watch.trouble:
                shelter(self)
        finally:
            self.file_watch.close()
