"""The command line. A command imports only what it uses."""

import atexit
import gc
import io
import sys

from scrounge.cli.root import root

_YOUNG_OBJECTS = 200_000


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a pipe would get the ANSI code page, which lacks most of the world's letters.
            stream.reconfigure(encoding="utf-8", errors="replace")
    sys.set_int_max_str_digits(0)
    # A game's modules are many objects and no garbage. Searching them, as they load and at exit, is time wasted.
    gc.set_threshold(_YOUNG_OBJECTS)
    atexit.register(gc.freeze)
    # Click would expand every word on Windows, and turn a note of "*" into a list of files.
    root(prog_name="scrounge", windows_expand_args=False)
