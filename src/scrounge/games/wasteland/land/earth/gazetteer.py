"""The world's towns of 500 people or more, as GeoNames lists them."""

import tomllib
from collections.abc import Callable, Iterator
from math import asin, cos, radians, sin, sqrt
from pathlib import Path

from msgspec import Raw, Struct, json, structs

from scrounge.names import fold

EARTH_RADIUS = 6371
KM_TO_A_DEGREE = radians(EARTH_RADIUS)

_SHORT = {"saint": "st", "sainte": "ste", "sankt": "st", "fort": "ft", "mount": "mt"}
_NO_NAMES = Raw(b"[]")
_read_names = json.Decoder(list[str]).decode


class Location(Struct, frozen=True, gc=False):
    name: str
    latitude: float
    longitude: float
    population: int = 0
    countrycode: str = ""
    admin1code: str = ""
    alternatenames: Raw = _NO_NAMES
    """Left as JSON: there are over a million in all."""

    def km_to(self, other: "Location") -> float:
        north, east = radians(other.latitude - self.latitude), radians(other.longitude - self.longitude)
        shrink = cos(radians(self.latitude)) * cos(radians(other.latitude))
        return 2 * EARTH_RADIUS * asin(min(1, sqrt(sin(north / 2) ** 2 + shrink * sin(east / 2) ** 2)))


class _Area(Struct):
    name: str
    iso3: str = ""


def key(name: str) -> str:
    """The same for 'St. John's', 'Saint Johns' and 'st john’s'."""
    words = fold(name.replace("'", "").replace("’", "")).split()
    return "".join([_SHORT.get(word, word) for word in words])


class Gazetteer:
    def __init__(self, folder: Path) -> None:
        self.towns = list(json.decode((folder / "cities500.json").read_bytes(), type=dict[str, Location]).values())
        countries, states = (
            json.decode((folder / file).read_bytes(), type=dict[str, _Area])
            for file in ("countries.json", "us_states.json")
        )
        ours = tomllib.loads((Path(__file__).parent / "areas.toml").read_text(encoding="utf-8"))
        self._countries: dict[str, list[str]] = {
            code: [country.name.strip(), code, country.iso3, *ours["countries"].get(code, ())]
            for code, country in countries.items()
        }
        self._provinces: dict[str, dict[str, list[str]]] = ours["provinces"]
        self._provinces["US"] = {
            code: [state.name, code, *self._provinces["US"].get(code, ())] for code, state in states.items()
        }

    def areas(self, town: Location) -> tuple[list[str], list[str]]:
        """The names of its state or province, where we know them, and of its country. The usual name is first."""
        province = self._provinces.get(town.countrycode, {}).get(town.admin1code, [])
        return province, self._countries.get(town.countrycode, [town.countrycode])

    def names_starting(self, fits: Callable[[str], bool]) -> Iterator[tuple[str, Location]]:
        """Each name, in any language, whose first character fits. That spares folding the rest."""
        for town in self.towns:
            for name in (town.name, *_read_names(town.alternatenames)):
                if fits(name[:1]):
                    yield name, town

    def around(self, centre: Location, km: float) -> list[Location]:
        """Copies, which do not hold the whole file in memory."""
        band = km / KM_TO_A_DEGREE
        return [
            detached(town)
            for town in self.towns
            if abs(town.latitude - centre.latitude) <= band and centre.km_to(town) <= km
        ]


def detached(town: Location) -> Location:
    return structs.replace(town, alternatenames=_NO_NAMES)
