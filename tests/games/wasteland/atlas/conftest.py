import pytest

from tests.games.wasteland.atlas.land import VALLEY, laid


@pytest.fixture
def valley(phoenix):
    """The party is in 0303, and has seen the hexes next to it."""
    return laid(phoenix, VALLEY)
