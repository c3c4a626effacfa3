"""Closing the terminal's window is how most GMs close the table, and it deserves its backup too."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes

    _CLOSE_LOG_OFF_OR_SHUT_DOWN = (2, 5, 6)

    @contextmanager
    def on_closing(stop: Callable[[], None]) -> Iterator[None]:
        """Windows ends the process once its handler returns, so that waits for the block. It may take five seconds."""
        left = threading.Event()

        def handle(event: int) -> bool:
            if event not in _CLOSE_LOG_OFF_OR_SHUT_DOWN:
                return False
            stop()
            return left.wait()

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            left.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)

else:

    @contextmanager
    def on_closing(stop: Callable[[], None]) -> Iterator[None]:
        """Under `nohup`, the table stays open."""
        if threading.current_thread() is threading.main_thread() and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: stop())
            try:
                yield
            finally:
                signal.signal(signal.SIGHUP, signal.SIG_DFL)
        else:
            yield
