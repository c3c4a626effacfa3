import json
import shlex
import shutil
from itertools import count
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from scrounge import scratch_campaign
from scrounge.cli.root import root

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# Hypothesis also draws constants from whichever of our modules are loaded, which depends on what ran before.
providers._get_local_constants = lambda: providers._local_constants


def pytest_addoption(parser):
    parser.addoption("--luck", type=int, default=0, help="Another fall of the dice that the tests leave unseeded.")
    parser.addoption("--every-way", action="store_true", help="Run axe on each page in both themes and widths.")


@pytest.fixture(autouse=True)
def same_luck(request, monkeypatch):
    """Dice that a test leaves to chance fall the same way on every run."""
    throws = count(request.config.getoption("luck") * 1_000_000)
    monkeypatch.setattr("scrounge.dice.source.Random", lambda seed: Random(next(throws) if seed is None else seed))


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture
def phoenix(samples):
    """A campaign in memory, with Ada and Rook."""
    with scratch_campaign("phoenix") as campaign:
        campaign.do("add", files=[samples / "characters/ada.toml", samples / "characters/rook.toml"])
        yield campaign


@pytest.fixture
def mutant_future(samples):
    """A campaign in memory, with Bramble. Her phobia is of lightning."""
    with scratch_campaign("mutant-future") as campaign:
        campaign.do("add", files=[samples / "characters/bramble.toml"], dice=[7])
        yield campaign


class Terminal:
    """Runs `scrounge` in this process, in a folder of its own."""

    def __call__(self, line, status=0, input=None):
        words = shlex.shlex(line, posix=True)
        # On Windows, a backslash parts folders.
        words.whitespace_split, words.escape, words.commenters = True, "", ""
        result = CliRunner().invoke(root, list(words), input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stderr if status == 2 else result.stdout

    def json(self, line, status=0):
        return json.loads(self(f"{line} --json", status))


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SCROUNGE_CAMPAIGN", raising=False)
    return Terminal()


@pytest.fixture
def beside_samples(cli, tmp_path, samples):
    """In an empty folder that has the files which the manual's examples name."""
    shutil.copytree(samples, tmp_path / "tests/samples")
