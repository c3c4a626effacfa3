"""Plays a campaign of each game, and keeps it in `tests/campaign/formats/` under its format's version.

python -m trials.formats                          today's format
PYTHONPATH=RELEASE/src python -m trials.formats   the format of a release that is checked out there
"""

import json
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zipfile import ZIP_LZMA, ZipFile

from scrounge import export_campaign, new_campaign
from scrounge.campaign import versions
from scrounge.kit.records import Owed
from trials.formats import maps, mutant_future, phoenix
from trials.formats.account import account, trail
from trials.formats.evening import Evening
from trials.formats.shapes import shapes

FOLDER = Path(__file__).parents[2] / "tests" / "campaign" / "formats"
PLAYS = {"phoenix": phoenix.play, "mutant-future": mutant_future.play}


def keep(game: str, scratch: Path) -> Path:
    seeds = count()
    with (
        patch("scrounge.dice.source.Random", lambda seed: Random(next(seeds) if seed is None else seed)),
        new_campaign(scratch, game, demo=True, name="The long road") as campaign,
        ZipFile(FOLDER / f"{game}-{versions.current()}.zip", "w", ZIP_LZMA) as kept,
    ):
        if "map" in campaign.game.commands:
            maps.play(campaign)
        PLAYS[game](Evening(campaign))
        owed = {option.verb for each in campaign.world().all(Owed) for option in each.options}
        kept.write(scratch, "campaign.scrounge")
        kept.writestr("export.json", export_campaign(campaign))
        kept.writestr("shapes.json", json.dumps(shapes(campaign.game, owed), indent=1))
        kept.writestr("account.json", json.dumps(account(campaign) | {"trail": trail(campaign)}))
        return Path(kept.filename)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for game in PLAYS:
            print(keep(game, Path(folder) / game))
