"""The campaigns that `python -m trials.formats` has played and kept, one of each game in each format."""

import json
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from scrounge.api.games import game, titles
from trials.formats.shapes import shapes

RELEASED = 1
"""The last format that users have. docs/formats.md says how to release the next."""

GAMES = [title.id for title in titles()]


class Kept(NamedTuple):
    game: str
    version: int

    def __str__(self):
        return f"{self.game}-{self.version}"

    def read(self, name):
        with ZipFile(Path(__file__).parent / "formats" / f"{self}.zip") as kept:
            return kept.read(name)

    def json(self, name):
        return json.loads(self.read(f"{name}.json"))

    def file(self, folder):
        path = folder / "kept.scrounge"
        path.write_bytes(self.read("campaign.scrounge"))
        return path

    def shapes_today(self):
        return shapes(game(self.game), [name.removeprefix("action ") for name in self.json("shapes")])
