"""Finding the grid that is drawn on a picture of a map."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from scrounge.formats.tiles import Grid

_SMALLEST = 16
"""In pixels."""
_FEWEST = 5
"""Squares along a side."""
_CLEAR = 4.5
"""How far the lines must stand out from the rest, in deviations."""


def find_grid(picture: Image.Image) -> Grid | None:
    """Tries each spacing as a comb over the picture's thin lines, and takes the one whose teeth meet the most."""
    if min(picture.size) < _SMALLEST * _FEWEST:
        return None
    grey = np.asarray(picture.convert("L"))
    across, down = _lines(grey), _lines(grey.T)
    longest, largest = max(picture.size), min(picture.size) / _FEWEST
    spacings = [float(_SMALLEST)]
    while spacings[-1] < largest:
        # Fine enough that the comb slips by under a pixel over the whole picture.
        spacings.append(spacings[-1] * (1 + 0.8 / longest))
    fits = [(_comb(across, each), _comb(down, each)) for each in spacings]
    best = max(range(len(fits)), key=lambda it: min(fits[it][0][0], fits[it][1][0]))
    (one, left), (other, top) = fits[best]
    return Grid(round(spacings[best], 3), left, top) if min(one, other) > _CLEAR else None


def _lines(grey: NDArray[np.uint8]) -> NDArray[np.float64]:
    """How much each column is a thin line, as a rank, so that a few strong walls count for no more than faint lines."""
    rows = grey[:: max(1, len(grey) // 600)].astype(np.int16)
    ridge = np.clip(2 * rows[:, 2:-2] - rows[:, :-4] - rows[:, 4:], -24, 24).mean(axis=0)
    strength = np.pad(np.abs(ridge), 2)
    share = np.searchsorted(np.sort(strength), strength) / len(strength)
    peaks = share**4 + strength / (strength.max() or 1) / 4
    return np.asarray((peaks - peaks.mean()) / (peaks.std() or 1))


def _comb(lines: NDArray[np.float64], spacing: float) -> tuple[float, float]:
    """How well the best placing of the teeth fits, and where its first one is."""
    teeth = np.arange(int(len(lines) / spacing)) * spacing
    fits = lines[np.minimum((teeth[None, :] + np.arange(int(spacing))[:, None] + 0.5).astype(int), len(lines) - 1)]
    totals = fits.sum(axis=1) / np.sqrt(len(teeth))
    return float(totals.max()), float(totals.argmax()) + 0.5
