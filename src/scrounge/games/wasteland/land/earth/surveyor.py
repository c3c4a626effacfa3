"""The process that reads the Earth. It writes a line of JSON for each step done, and then a Survey or a Doubt."""

import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path

from msgspec import json

from scrounge.errors import Refusal
from scrounge.games.wasteland.land.earth import survey
from scrounge.games.wasteland.land.earth.gazetteer import Gazetteer, Location
from scrounge.games.wasteland.land.earth.globe import Chart
from scrounge.games.wasteland.land.earth.lookup import look_up
from scrounge.games.wasteland.land.earth.rasters import read_ground
from scrounge.games.wasteland.land.earth.rivers import trace_rivers
from scrounge.games.wasteland.land.earth.survey import Doubt, Survey, Wanted
from scrounge.games.wasteland.land.earth.terrain import lay_out
from scrounge.games.wasteland.land.grid import Grid


def survey_around(
    centre: Location, full_name: str, grid: Grid, towns: list[Location], maps: Path, step: Callable[[], None]
) -> Survey:
    chart = Chart(centre.latitude, centre.longitude, grid)
    ground = read_ground(chart, maps, step)
    hexes = lay_out(chart, ground, trace_rivers(chart, maps), centre, towns)
    return Survey(centre.name, full_name, centre.latitude, hexes)


def main(wanted: Wanted) -> Survey | Doubt:
    steps, towns, maps = count(1), survey.towns_folder(), survey.maps_folder()
    assert towns and maps
    gazetteer, grid = Gazetteer(towns), Grid(wanted.columns, wanted.rows)
    _send(next(steps))
    try:
        centre, full_name = look_up(wanted.town, gazetteer)
    except Refusal as refusal:
        return Doubt(refusal.cause, tuple(refusal.choices))
    nearby = gazetteer.around(centre, grid.reach)
    # The towns and the pictures are never in memory together.
    del gazetteer
    _send(next(steps))
    return survey_around(centre, full_name, grid, nearby, maps, lambda: _send(next(steps)))


def _send(message: object) -> None:
    sys.stdout.buffer.write(json.encode(message) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    _send(main(json.decode(bytes.fromhex(sys.argv[1]), type=Wanted)))
