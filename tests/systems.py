"""What differs between systems, for the tests."""

import ctypes
import sys
from contextlib import contextmanager

import pytest

WINDOWS = sys.platform == "win32"
needs_windows = pytest.mark.skipif(not WINDOWS, reason="Only Windows does this. The trial `windows` runs it.")
moves_open_files = pytest.mark.skipif(WINDOWS, reason="Windows lets nobody move or delete an open file.")

NOTHING, READING, READING_AND_WRITING = 0, 1, 3
_GENERIC_READ, _OPEN_EXISTING = 0x80000000, 3


@contextmanager
def held(path, allowing=NOTHING):
    """As a scanner or a sync client holds a file on Windows."""
    create = ctypes.WinDLL("kernel32").CreateFileW
    create.restype = ctypes.c_ssize_t
    handle = create(str(path), ctypes.c_uint(_GENERIC_READ), allowing, None, _OPEN_EXISTING, 0, None)
    assert handle != -1
    try:
        yield
    finally:
        ctypes.windll.kernel32.CloseHandle(ctypes.c_ssize_t(handle))
