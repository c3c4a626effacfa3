from pathlib import Path

from scrounge.games.wasteland.builder.blocks import BLOCKS
from scrounge.kit.game import Part

HERE = Path(__file__).parent

PART = Part(blocks=BLOCKS, templates=HERE / "templates", static=HERE / "static")
