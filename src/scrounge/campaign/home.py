"""The GM's own folder on this computer."""

import os
from pathlib import Path

from scrounge import disk
from scrounge.errors import Refusal

VARIABLE = "SCROUNGE_HOME"


def home_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or Path.home() / "Scrounge").absolute()


def write_setting(file: Path, data: bytes) -> None:
    """Whole or not at all, and for this user's eyes only."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        disk.write_whole(file, data, private=True)
    except OSError as error:
        raise Refusal(f"{file.parent} cannot be written: {disk.why(error)}. Set {VARIABLE} to another.") from None
