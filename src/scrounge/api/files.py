"""What can be done with a character's file or an encounter's, with no campaign."""

from pathlib import Path

from scrounge.api.campaigns import scratch_campaign
from scrounge.api.games import game, games, titles
from scrounge.campaign.campaign import Campaign
from scrounge.errors import Refusal
from scrounge.forecast.simulation import Progress
from scrounge.formats import toml
from scrounge.formats.upload import Upload, read_file
from scrounge.kit.commands import Answer
from scrounge.kit.forms import FILE_LIMIT
from scrounge.kit.game import Report
from scrounge.names import fold, listed


def as_upload(file: Path | str | Upload) -> Upload:
    return file if isinstance(file, Upload) else read_file(file, FILE_LIMIT)


def game_of(file: Upload) -> str:
    """The id of the game that a character's or an encounter's file is for."""
    if file.suffix != ".toml":
        for rules in games():
            if any(part.sheets and file.suffix in part.sheets.suffixes for part in rules.parts):
                return rules.id
    named = next((value for key, value in toml.read(file).items() if fold(key) == "game"), None)
    if not isinstance(named, str):
        lines = listed((f'game = "{title.id}"' for title in titles()), "or")
        raise Refusal(f"{file.name} does not say which game it is for. Start it with {lines}.")
    return game(named).id


def check(file: Path | str | Upload, campaign: Campaign | None = None) -> Report:
    """Add up a character and report every finding, by a campaign's options or the default ones."""
    file = as_upload(file)
    world = (campaign or scratch_campaign(game_of(file))).world()
    return world.game.sheets.check(world, file)


def simulate(
    file: Path | str | Upload,
    fights: int | None = None,
    *,
    seed: int | None = None,
    workers: int | None = None,
    campaign: Campaign | None = None,
    progress: Progress | None = None,
) -> Answer:
    """Play the fight in an encounter file many times. A campaign lends its options and its own foes."""
    file = as_upload(file)
    campaign = campaign or scratch_campaign(game_of(file))
    return campaign.ask("simulate", file=file, fights=fights, seed=seed, workers=workers, progress=progress)
