"""Runs `scrounge` on Windows, and does as Windows does on closing its window once standard input ends."""

import ctypes
import os
import sys
from threading import Thread

from scrounge.cli import main

CTRL_CLOSE_EVENT = 2


def close_window():
    os.read(sys.stdin.fileno(), 1)
    # Windows starts a thread here, and ends the process as soon as the handlers have returned.
    ctypes.windll.kernelbase.CtrlRoutine(CTRL_CLOSE_EVENT)
    os._exit(0)


if __name__ == "__main__":
    Thread(target=close_window, daemon=True).start()
    main()
