import pytest

from scrounge import Seat
from tests.games.wasteland.exploring.clinic import hero


@pytest.fixture(params=["phoenix", "mutant_future"])
def campaign(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def player(campaign):
    return Seat(role="player", name="Pat", characters=(hero(campaign).id,))
