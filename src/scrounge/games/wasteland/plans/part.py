"""What a game includes to draw plans on its pages."""

from pathlib import Path

from scrounge.games.wasteland.plans.keyed import KeyedPlan
from scrounge.kit.game import Part

HERE = Path(__file__).parent

PART = Part(blocks=[KeyedPlan], templates=HERE / "templates", static=HERE / "static")
