"""`console.py FILE ARGS` runs `scrounge`, and once FILE exists, does as Windows does when its window is closed."""

import ctypes
import os
import sys
from pathlib import Path
from threading import Thread
from time import sleep

from scrounge.cli import main

CTRL_CLOSE_EVENT = 2


def close_window(sign):
    while not sign.exists():
        sleep(0.1)
    # Windows starts a thread here, and ends the process as soon as the handlers have returned.
    ctypes.windll.kernelbase.CtrlRoutine(CTRL_CLOSE_EVENT)
    os._exit(0)


if __name__ == "__main__":
    Thread(target=close_window, args=[Path(sys.argv.pop(1))], daemon=True).start()
    main()
