"""Real rivers, as the sides of the hexes that they cross."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, dist
from pathlib import Path

import numpy as np

from scrounge.games.wasteland.land.earth.gazetteer import KM_TO_A_DEGREE
from scrounge.games.wasteland.land.earth.globe import Chart
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.region.hexes import distance

_STEP_KM = 2
_BYTES_TO_A_POINT = 8


def trace_rivers(chart: Chart, folder: Path) -> list[list[str]]:
    """Each stretch as the hexes that it runs through, in order."""
    points = np.fromfile(folder / "rivers_i.dat", "<f4").reshape(-1, 2).astype(float)
    east, north = chart.km(points[:, 1], points[:, 0])
    near, band = np.hypot(east, north) < chart.grid.reach + 50, chart.grid.reach / KM_TO_A_DEGREE
    stretches: list[list[str]] = []
    for line in (folder / "riversmeta_i.dat").read_text(encoding="ascii").splitlines():
        _, _, count, south_end, north_end, offset, *_ = line.split()
        if float(south_end) - band <= chart.latitude <= float(north_end) + band:
            part = slice(start := int(offset) // _BYTES_TO_A_POINT, start + int(count))
            if near[part].any():
                stretches += _crossed(chart.grid, list(zip(east[part].tolist(), north[part].tolist(), strict=True)))
    return stretches


def _crossed(grid: Grid, line: list[tuple[float, float]]) -> Iterator[list[str]]:
    stretch: list[str] = []
    for (x, y), (next_x, next_y) in pairwise(line):
        steps = ceil(dist((x, y), (next_x, next_y)) / _STEP_KM) or 1
        for step in range(steps + 1):
            hex = grid.hex_at(x + (next_x - x) * step / steps, y + (next_y - y) * step / steps)
            if hex is None:
                if len(stretch) > 1:
                    yield stretch
                stretch = []
            elif hex in stretch:
                del stretch[stretch.index(hex) + 1 :]
            else:
                # A river that only clips a hex's corner goes straight on.
                if len(stretch) > 1 and distance(stretch[-2], hex) == 1:
                    stretch.pop()
                stretch.append(hex)
    if len(stretch) > 1:
        yield stretch
