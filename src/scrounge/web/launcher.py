"""A file on the desktop that starts the table. Its window stays open, and closing it closes the table."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from scrounge.errors import Refusal
from scrounge.web.assets import STATIC


def desktop() -> Path:
    if sys.platform == "win32":
        import winreg

        # OneDrive often moves it.
        folders = r"Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, folders) as key:
            return Path(os.path.expandvars(winreg.QueryValueEx(key, "Desktop")[0]))
    return Path.home() / "Desktop"


def write_launcher(folder: Path, command: Sequence[str], platform: str) -> Path:
    """`platform` is as in `sys.platform`."""
    name, text = {"win32": _batch_file, "darwin": _shell_script}.get(platform, _desktop_entry)(command)
    path = folder / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        path.chmod(0o755)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}. Name another folder with -o.") from None
    return path


def _batch_file(command: Sequence[str]) -> tuple[str, str]:
    line = " ".join(f'"{word.replace("%", "%%")}"' for word in command)
    # Code page 65001 is UTF-8, for a user whose name is not ASCII.
    return "Scrounge.cmd", f"@echo off\r\nchcp 65001 >nul\r\ntitle Scrounge\r\n{line} || pause\r\n"


def _shell_script(command: Sequence[str]) -> tuple[str, str]:
    return "Scrounge.command", f"#!/bin/sh\nexec {shlex.join(command)}\n"


def _desktop_entry(command: Sequence[str]) -> tuple[str, str]:
    # A backslash is escaped twice: once for the quotes, and once for the file.
    words = (re.sub(r'["`$\\]', r"\\\g<0>", word).replace("\\", "\\\\").replace("%", "%%") for word in command)
    line = " ".join(f'"{word}"' for word in words)
    entry = {
        "Type": "Application",
        "Name": "Scrounge",
        "Comment": "Reopen the last campaign",
        "Exec": line,
        "Icon": STATIC / "icon.svg",
        "Terminal": "true",
        "Categories": "Game;RolePlaying;",
    }
    return "scrounge.desktop", "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in entry.items())
