"""Mutant Future."""

from pathlib import Path

from scrounge.kit.title import Title

TITLE = Title("mutant-future", "Mutant Future", "mf", __name__, order=20)
CONTENT = Path(__file__).parent / "content"
