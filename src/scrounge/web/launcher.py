"""A file on the desktop that starts the table. Its window stays open, and closing it closes the table."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scrounge.errors import Refusal
from scrounge.web.assets import STATIC

_GONE = "Scrounge has been moved or removed. Run its launcher command again, from where it is now."


class Start(NamedTuple):
    """How `scrounge` is run."""

    python: str
    script: str = ""
    """A checkout's run.py, which mends its own set-up under any Python. An installed Scrounge has none."""


def this_start() -> Start:
    checkout = Path(__file__).resolve().parents[3]
    if Path(sys.prefix).resolve() == (checkout / ".venv").resolve() and (checkout / "run.py").is_file():
        return Start(getattr(sys, "_base_executable", sys.executable), str(checkout / "run.py"))
    return Start(sys.executable)


def desktop() -> Path:
    if sys.platform == "win32":
        import winreg

        # OneDrive often moves it.
        folders = r"Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, folders) as key:
            return Path(os.path.expandvars(winreg.QueryValueEx(key, "Desktop")[0]))
    return Path.home() / "Desktop"


def write_launcher(folder: Path, start: Start, args: Sequence[str], platform: str) -> Path:
    """`platform` is as in `sys.platform`."""
    name, text = {"win32": _batch_file, "darwin": _command_file}.get(platform, _desktop_entry)(start, args)
    path = folder / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(os.fsencode(text))
        path.chmod(0o755)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}. Name another folder with -o.") from None
    return path


def _after_python(start: Start, args: Sequence[str]) -> list[str]:
    return [start.script, *args] if start.script else ["-P", "-m", "scrounge", *args]


def _batch_file(start: Start, args: Sequence[str]) -> tuple[str, str]:
    def quoted(*words: str) -> str:
        return " ".join(f'"{word.replace("%", "%%")}"' for word in words)

    lines = (
        "@echo off",
        # UTF-8, for a user whose name is not ASCII.
        "chcp 65001 >nul",
        "title Scrounge",
        f"if not exist {quoted(start.script or start.python)} goto gone",
        f"set python={quoted(start.python)}",
        "if not exist %python% set python=py",
        f"%python% {quoted(*_after_python(start, args))}",
        "if %errorlevel% neq 0 pause",
        "exit /b",
        ":gone",
        f"echo {_GONE}",
        "pause",
    )
    return "Scrounge.cmd", "".join(f"{line}\r\n" for line in lines)


def _shell_lines(start: Start, args: Sequence[str]) -> tuple[str, ...]:
    """After a failure it waits, since the window may close with it."""
    return (
        "stop() { echo 'Press Enter to close this window.'; read -r _; exit 1; }",
        f"[ -e {shlex.quote(start.script or start.python)} ] || {{ echo {shlex.quote(_GONE)}; stop; }}",
        f"python={shlex.quote(start.python)}",
        '[ -x "$python" ] || python=python3',
        f'"$python" {shlex.join(_after_python(start, args))} || stop',
    )


def _command_file(start: Start, args: Sequence[str]) -> tuple[str, str]:
    return "Scrounge.command", "".join(f"{line}\n" for line in ("#!/bin/sh", *_shell_lines(start, args)))


def _desktop_entry(start: Start, args: Sequence[str]) -> tuple[str, str]:
    # A backslash is escaped twice: once for the quotes, and once for the file.
    script = re.sub(r'["`$\\]', r"\\\g<0>", "; ".join(_shell_lines(start, args)))
    entry = {
        "Type": "Application",
        "Name": "Scrounge",
        "Comment": "Reopen the last campaign",
        "Exec": 'sh -c "{}"'.format(script.replace("\\", "\\\\").replace("%", "%%")),
        "Icon": STATIC / "icon.svg",
        "Terminal": "true",
        "Categories": "Game;RolePlaying;",
    }
    return "scrounge.desktop", "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in entry.items())
