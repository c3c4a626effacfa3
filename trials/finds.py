"""Caps on time and memory, and a tally of whatever breaks them or crashes."""

import resource
import signal
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scrounge.errors import Damaged, Refusal

MOST_BYTES = 2 << 30


class TooSlow(BaseException):
    """Not an Exception, so that the code on trial cannot swallow it."""


def _too_slow(*_: object) -> None:
    raise TooSlow


class Finds:
    """Prints each distinct fault once. Time is the processor's, so a busy machine finds the same."""

    def __init__(self, most_seconds: float) -> None:
        self.places: Counter[tuple[str, str, str]] = Counter()
        self._most_seconds = most_seconds
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
        signal.signal(signal.SIGPROF, _too_slow)

    @contextmanager
    def watching(self, cause: Callable[[], object]) -> Iterator[None]:
        """Anything but a Refusal is a find, and is reported with its `cause`."""
        try:
            signal.setitimer(signal.ITIMER_PROF, self._most_seconds)
            try:
                yield
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        except Damaged as error:
            # Nothing here harms a file, so the campaign has written something that it cannot read.
            self._report(error, cause)
        except Refusal:
            pass
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in a library's Rust is no Exception either.
            self._report(error, cause)

    def _report(self, error: BaseException, cause: Callable[[], object]) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        ours = [frame for frame in frames if "/scrounge/" in frame.filename] or frames
        place = type(error).__name__, ours[-1].filename, ours[-1].name
        self.places[place] += 1
        if self.places[place] == 1:
            print(f"\n{place[0]}: {str(error)[:200]}\n  from {str(cause())[:600]}")
            for frame in ours[-6:]:
                print(f"    {frame.filename.rpartition('/scrounge/')[2]}:{frame.lineno} {frame.name}")
            print(f"      {ours[-1].line}", flush=True)
