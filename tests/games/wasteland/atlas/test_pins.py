import pytest

from scrounge import Refusal, Seat
from scrounge.games.wasteland.atlas.records import Pin
from scrounge.kit.seats import GM, SCREEN
from tests.games.wasteland.atlas.land import drawing
from tests.games.wasteland.table import seat_of


@pytest.fixture
def readers(valley):
    seats = {"gm": GM, "ada": seat_of(valley, "Ada"), "rook": seat_of(valley, "Rook"), "screen": SCREEN}
    return lambda words: [name for name, seat in seats.items() if words in drawing(valley, "names", seat)]


def test_a_players_pin_is_private_until_it_is_shared(valley, readers):
    ada = seat_of(valley, "Ada")
    valley.do("pin", hex="1107", text="Smoke", seat=ada)
    id = valley.world().one(Pin).id
    assert readers("Smoke") == ["gm", "ada"]
    valley.do("change-pin", pin=id, text="Fires", shared=True, seat=ada)
    assert (readers("Smoke"), readers("Fires")) == ([], ["gm", "ada", "rook", "screen"])
    valley.do("unpin", pin=id, seat=ada)
    assert readers("Fires") == []


def test_the_gms_pin_is_a_secret_until_it_is_shared(valley, readers):
    valley.do("pin", hex="0303", text="Ambush")
    valley.do("pin", hex="0304", text="Well", shared=True)
    assert (readers("Ambush"), len(readers("Well"))) == (["gm"], 4)


@pytest.mark.parametrize(("verb", "more"), [("unpin", {}), ("change-pin", {"text": "Mine"})])
def test_nobody_else_changes_a_pin(valley, verb, more):
    valley.do("pin", hex="0303", text="Well", shared=True, seat=seat_of(valley, "Ada"))
    id = valley.world().one(Pin).id
    with pytest.raises(Refusal, match="not yours"):
        valley.do(verb, pin=id, seat=seat_of(valley, "Rook"), **more)


def test_a_pin_needs_a_character(valley):
    with pytest.raises(Refusal, match="make one first"):
        valley.do("pin", hex="0303", text="Well", seat=Seat(role="player"))


def test_the_list_of_places_is_nearest_first(valley):
    for hex in ("1208", "0304", "0606"):
        valley.do("pin", hex=hex, text=f"At {hex}")
    assert [each["hex"] for each in valley.ask("places").facts["pins"]] == ["0304", "0606", "1208"]


def test_a_new_region_has_no_pins(valley):
    valley.do("pin", hex="0303", text="Well")
    valley.do("region", blank=True, anyway=True)
    assert valley.world().all(Pin) == []
