"""Phoenix's Last Rise: house rules on Hero System 6E."""

from pathlib import Path

from scrounge.kit.title import Title

TITLE = Title("phoenix", "Phoenix's Last Rise", "phoenix", __name__, order=10)
CONTENT = Path(__file__).parent / "content"
