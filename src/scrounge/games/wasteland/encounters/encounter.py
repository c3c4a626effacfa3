"""Simulating an encounter file, which lists both sides itself."""

from typing import Annotated

from scrounge.forecast.simulator import FIGHTS, simulate
from scrounge.formats import toml
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.encounters.danger import Fights
from scrounge.games.wasteland.encounters.report import report
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.world import World


class SimulateFile(Question, frozen=True, kw_only=True):
    """Play the fight in an encounter file many times."""

    verb = "simulate"
    title = "Simulate an encounter file"
    page = "odds"
    slow = True

    file: Annotated[Upload, Ask("An encounter's TOML file", arg=True)]
    fights: Fights = FIGHTS
    seed: Annotated[int | None, Ask("For the same result each time", low=-(10**18), high=10**18)] = None
    workers: Annotated[int | None, Ask("How many cores to use; all unless given", low=1, high=256)] = None

    def answer(self, world: World) -> Answer:
        contest = world.game.contest(world, toml.read(self.file))
        return report(world, simulate(contest, self.fights, self.seed, self.workers, world.progress))
