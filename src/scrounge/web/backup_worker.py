"""A table's backups, made on a thread of their own so that play never waits for one."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event
from time import monotonic
from typing import NamedTuple, TypeVar

from scrounge.campaign import backups, shelf
from scrounge.campaign.file_watch import FileWatch
from scrounge.errors import Damaged, Refusal

T = TypeVar("T")

PLAY_SECONDS = 15 * 60
SECOND_FOLDER_SECONDS = 5.0
LARGE_BYTES = 10_000_000
HEAD_START_SECONDS = 4.0
"""For the first page, over the first backup of a large campaign."""


class Report(NamedTuple):
    """What the GM should know of the backups."""

    newest: Path | None = None
    failure: str = ""
    last_good: Path | None = None
    """Offered if the failure is damage to the campaign."""
    second_folder: str = ""
    rescued: Path | None = None
    """What was played, as it stood when the file was last taken away."""


class BackupWorker:
    def __init__(self, file_watch: FileWatch) -> None:
        self.report = Report()
        self._file_watch, self._path = file_watch, file_watch.path
        self._thread = ThreadPoolExecutor(1, "backups")
        self._backed_up = self._caught_up = monotonic()
        self._played = False
        self._catching_up: Future[None] | None = None
        self._wanted = Event()
        with suppress(OSError):
            if self._path.stat().st_size > LARGE_BYTES:
                self._thread.submit(self._wanted.wait, HEAD_START_SECONDS)

    def back_up(self, reason: str) -> None:
        self._backed_up, self._played = monotonic(), False
        self._thread.submit(self._back_up, reason)

    def played(self) -> None:
        self._played = True
        self._wanted.set()

    def tick(self, now: float) -> None:
        """Start whatever is due."""
        if self._played and now - self._backed_up >= PLAY_SECONDS:
            self.back_up("during-play")
        if now - self._caught_up >= SECOND_FOLDER_SECONDS and (not self._catching_up or self._catching_up.done()):
            self._caught_up, self._catching_up = now, self._thread.submit(self._catch_up)

    def rescue(self) -> None:
        """Put what was played on the disk at once, in case the server is killed before the GM has chosen."""
        self._wanted.set()
        self._thread.submit(self._rescue)

    def run(self, work: Callable[[], T]) -> Future[T]:
        """Do something to the backups in its turn, and bring the second folder up to date."""

        def job() -> T:
            result = work()
            self._catch_up()
            return result

        self._wanted.set()
        return self._thread.submit(job)

    def close(self) -> None:
        """Waits for what is under way."""
        self._wanted.set()
        self._thread.shutdown()

    def _back_up(self, reason: str) -> None:
        try:
            if self._file_watch.look():
                return
            newest = backups.back_up_routinely(self._path, reason)
            self.report = self.report._replace(newest=newest, failure="", last_good=None)
        except Refusal as refusal:
            good = backups.last_good(self._path) if isinstance(refusal, Damaged) else None
            self.report = self.report._replace(failure=refusal.message, last_good=good)
        self._catch_up()

    def _rescue(self) -> None:
        self.report = self.report._replace(rescued=None)
        target = backups.new_name(self._path, "rescued", shelf.SUFFIX)
        # If the campaign's folder has gone too, the GM's own folder takes what was played when the table closes.
        with suppress(OSError, Refusal):
            target.parent.mkdir(exist_ok=True)
            self._file_watch.save(target)
            self.report = self.report._replace(rescued=target)
        self._catch_up()

    def _catch_up(self) -> None:
        self.report = self.report._replace(second_folder=backups.catch_up(self._path))
