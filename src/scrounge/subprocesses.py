"""Running one of our own modules in another process."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple

from scrounge.errors import Refusal


class Child(NamedTuple):
    input: IO[bytes]
    output: IO[bytes]


@contextmanager
def child(module: str, *args: str) -> Iterator[Child]:
    """It is ended on leaving the block. It hears no Ctrl-C, which the parent alone answers, and opens no window."""
    # It imports from wherever this process does.
    places = (place for place in map(str, sys.path) if place and os.pathsep not in place)
    env = os.environ | {"PYTHONPATH": os.pathsep.join(places)}
    try:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *args],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=env,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            process_group=None if sys.platform == "win32" else 0,
        )
    except OSError as error:
        raise Refusal(f"Another process cannot be started: {error.strerror}. Start Scrounge afresh.") from None
    assert process.stdin and process.stdout
    try:
        yield Child(process.stdin, process.stdout)
    finally:
        process.kill()
        process.wait()
        with suppress(OSError):  # It left something unread.
            process.stdin.close()
        process.stdout.close()
