import pytest

from tests.games.wasteland.people.town import GAMES, in_dooth


@pytest.fixture(params=GAMES)
def town(request):
    return in_dooth(request.param)


@pytest.fixture
def phoenix():
    return in_dooth("phoenix")


@pytest.fixture
def mutants():
    return in_dooth("mutant-future")
