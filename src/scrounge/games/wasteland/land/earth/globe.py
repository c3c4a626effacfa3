"""The flat map of a region, laid on the round Earth."""

from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from scrounge.games.wasteland.land.earth.gazetteer import EARTH_RADIUS
from scrounge.games.wasteland.land.grid import Grid

Numbers = NDArray[np.float64]


class Chart:
    """Distances and bearings from the middle hex are true, so the poles and the date line are like anywhere else."""

    def __init__(self, latitude: float, longitude: float, grid: Grid) -> None:
        self.grid, self.latitude = grid, latitude
        up, around = radians(latitude), radians(longitude)
        self._axes = np.array(
            [
                [-sin(around), cos(around), 0],
                [-sin(up) * cos(around), -sin(up) * sin(around), cos(up)],
                [cos(up) * cos(around), cos(up) * sin(around), sin(up)],
            ]
        )
        """East, north and up at the middle."""

    def degrees(self, east: Numbers, north: Numbers) -> tuple[Numbers, Numbers]:
        """The latitudes and longitudes of points given in km."""
        angle = np.hypot(east, north) / EARTH_RADIUS
        shrink = np.sinc(angle / np.pi) / EARTH_RADIUS
        x, y, z = np.tensordot(self._axes.T, [east * shrink, north * shrink, np.cos(angle)], 1)
        return np.degrees(np.arcsin(z.clip(-1, 1))), np.degrees(np.arctan2(y, x))

    def km(self, latitude: Numbers, longitude: Numbers) -> tuple[Numbers, Numbers]:
        """East and north of the middle."""
        up, around = np.radians(latitude), np.radians(longitude)
        points = [np.cos(up) * np.cos(around), np.cos(up) * np.sin(around), np.sin(up)]
        east, north, high = np.tensordot(self._axes, points, 1)
        far, heading = np.arccos(high.clip(-1, 1)) * EARTH_RADIUS, np.arctan2(north, east)
        return far * np.cos(heading), far * np.sin(heading)
