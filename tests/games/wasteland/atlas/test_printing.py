from pathlib import Path

import pytest

from scrounge.games.wasteland.people.records import Faction, Settlement
from scrounge.games.wasteland.region.sites import Site
from tests.games.wasteland.atlas.land import VALLEY, laid
from tests.games.wasteland.small_region import drawn
from tests.games.wasteland.table import seat_of
from tests.printout import Printout, printout

MARKUP = '#panic("x") *b* <c/>'


@pytest.fixture
def peopled(phoenix):
    return laid(
        phoenix,
        VALLEY,
        Settlement(name="Millrace", hex="0304", hidden=False, notes="The miller lies"),
        Site(name="Vault Nine", hex="0907", kind="factory", danger="risky"),
        Faction(name="Tollmen", land=("0701", "0702")),
    )


def test_the_gm_gets_a_key_to_everything_and_players_to_what_they_know(peopled):
    secrets = ("Vault Nine", "0907 Vault", "Tollmen", "The miller lies", "known to players")
    gms, theirs = (printout(peopled, "print-region", players=each) for each in (False, True))
    assert [each for each in secrets if each in gms] == list(secrets)
    assert [each for each in secrets if each in theirs] == []
    assert "0304 Millrace" in theirs
    assert gms.sizes == {(842, 595)}


def test_a_player_prints_their_own_pins_as_text_and_never_the_gms_map(peopled):
    ada = seat_of(peopled, "Ada")
    peopled.do("pin", hex="0505", text=MARKUP, seat=ada)
    peopled.do("name-region", name=MARKUP.upper())
    sheet = printout(peopled, "print-region", seat=ada, paper="letter")
    assert f"private {MARKUP}" in sheet
    assert MARKUP.upper() in sheet
    assert sheet.sizes == {(792, 612)}
    assert "Vault Nine" not in sheet


def test_a_large_region_is_also_printed_in_parts(phoenix):
    pages = laid(phoenix, drawn(*["." * 40] * 10)).ask("print-region").file.data["pages"]
    assert [each["part"] for each in pages] == ["Hexes 0101 to 4010", "Hexes 0101 to 2010", "Hexes 2101 to 4010"]


def test_it_prints_from_the_terminal(cli):
    cli("new c.scrounge --game mutant-future")
    cli("-c c.scrounge region --blank --columns 6 --rows 5")
    cli("-c c.scrounge print-region --players -o map.pdf")
    assert "A hex is 6 miles" in Printout(Path("map.pdf").read_bytes())
