"""Which town is meant by what someone typed."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from math import log10

from scrounge.errors import Ambiguous, Refusal
from scrounge.games.wasteland.land.earth.gazetteer import Gazetteer, Location, detached, key
from scrounge.names import fold

OUTSIZES = 2.5
"""A town with so many times the people of any namesake is taken without asking."""
MOST_CHOICES = 8

_BY_ANOTHER_NAME = 0.1
"""How much a town's people count for, when the name is not its usual one."""
_SPELLED_OUT = 0.3
_KNOWN_BY_PROVINCE = ("US", "CA", "GB", "AU")
_MOST_WORDS = 12
_WELL_KNOWN = 15_000
_LANDMARK_KM = 150
_SAME_PLACE_KM = 10
_DEGREES = r"([-−+]?\d{1,3}(?:\.\d+)?)\s{0,3}°?\s{0,3}"
_COORDINATES = re.compile(rf"{_DEGREES}([NS]?)[\s,;]+{_DEGREES}([EW]?)", re.IGNORECASE)
_COMMA = re.compile("[,，(]")
_POSTCODE = re.compile(r"(?<![\s,])[\s,]+\d{5}(-\d{4})?\b")
_OTHER_WAYS = "Try a larger town nearby, or a latitude and longitude like 46.78, -92.10."

Named = list[tuple[float, Location]]
"""Towns that answer to a name, each with its weight."""


def look_up(typed: str, gazetteer: Gazetteer) -> tuple[Location, str]:
    """The town and its name in full. A refusal has the nearest choices, each of which finds its town."""
    if found := _COORDINATES.fullmatch(typed.strip()):
        return _at(found, gazetteer)
    shown, readings = typed[:60], list(_readings(_POSTCODE.sub("", typed)))
    index = _index(readings[0][0][:1], gazetteer) if readings else {}
    for name, where in readings:
        if named := _within(index.get(name, []), where, gazetteer):
            return _one_of(_as_spelled(named, typed), name, shown, index, gazetteer)
    if choices := _full_names(_nearest(readings, index, gazetteer), index, gazetteer):
        raise Refusal(f"No town matches '{shown}'.", choices=choices)
    raise Refusal(f"No town matches '{shown}'. {_OTHER_WAYS}")


def _one_of(named: Named, name: str, shown: str, index: dict[str, Named], gazetteer: Gazetteer) -> tuple[Location, str]:
    (most, town), *others = named
    if all(most >= OUTSIZES * weight for weight, _ in others):
        return detached(town), _full_names([town], index, gazetteer)[0]
    rivals = [town for weight, town in named if key(town.name) == name or most < OUTSIZES * weight]
    choices = _full_names(rivals[:MOST_CHOICES], index, gazetteer)
    if len(choices) == 1:
        return detached(town), choices[0]
    hint = " For a smaller one, add its state or country." * (len(rivals) > MOST_CHOICES)
    raise Ambiguous(f"'{shown}' could be {len(rivals)} towns.{hint}", choices=choices)


def _as_spelled(named: Named, typed: str) -> Named:
    """Whoever types 'St. Louis' is less likely to mean Saint-Louis."""
    if not fold(typed).startswith("st "):
        return named
    weighed = [(weight if fold(town.name).startswith("st ") else weight * _SPELLED_OUT, town) for weight, town in named]
    return sorted(weighed, key=lambda it: -it[0])


def _at(found: re.Match[str], gazetteer: Gazetteer) -> tuple[Location, str]:
    latitude, longitude = (
        float(found[group].replace("−", "-")) * (-1 if found[group + 1].upper() in ("S", "W") else 1)
        for group in (1, 3)
    )
    if abs(latitude) > 90 or abs(longitude) > 180:
        raise Refusal("The latitude comes first, from -90 to 90, and then the longitude, from -180 to 180.")
    name = f"{abs(latitude):.2f}°{'NS'[latitude < 0]} {abs(longitude):.2f}°{'EW'[longitude < 0]}"
    spot = Location("", latitude, longitude)
    if near := min(gazetteer.around(spot, _LANDMARK_KM), key=spot.km_to, default=None):
        return spot, f"{name}, near {_plain_name(near, gazetteer)}"
    return spot, name


def _readings(typed: str) -> Iterator[tuple[str, list[str]]]:
    """Each way to part it into a name and the words that say where, the longest name first."""
    parts = _COMMA.split(typed) if _COMMA.search(typed.strip(" ,")) else typed.split()
    for end in range(min(len(parts), _MOST_WORDS), 0, -1):
        if name := key(" ".join(parts[:end])):
            yield name, [word for part in parts[end:] for word in fold(part).split()][:_MOST_WORDS]


def _index(initial: str, gazetteer: Gazetteer) -> dict[str, Named]:
    @cache
    def fits(character: str) -> bool:
        return not character.isalnum() or fold(character)[:1] == initial

    weights: dict[str, dict[int, tuple[float, Location]]] = {}
    for name, town in gazetteer.names_starting(fits):
        # Capitals alone are mostly airports' codes.
        share = 1 if name == town.name else 1e-9 if name.isupper() else _BY_ANOTHER_NAME
        weights.setdefault(key(name), {}).setdefault(id(town), (share * max(town.population, 1), town))
    return {name: list(named.values()) for name, named in weights.items()}


def _within(named: Named, where: list[str], gazetteer: Gazetteer) -> Named:
    """Those that lie where the words say, weightiest first. A town that is listed twice counts once."""
    split = where.index("near") if "near" in where else len(where)
    area, landmark = where[:split], key(" ".join(where[split + 1 :]))
    kept: Named = []
    for weight, town in sorted(named, key=lambda it: -it[0]):
        if _lies_in(town, area, gazetteer) and all(town.km_to(other) > _SAME_PLACE_KM for _, other in kept):
            kept.append((weight, town))
    if not landmark:
        return kept
    for weight, town in kept:
        if key(_landmark(town, gazetteer)) == landmark:
            return [(weight, town)]
    marks = [town for town in gazetteer.towns if town.population >= _WELL_KNOWN and key(town.name) == landmark]
    return [(weight, town) for weight, town in kept if any(town.km_to(mark) <= _LANDMARK_KM for mark in marks)]


def _lies_in(town: Location, where: list[str], gazetteer: Gazetteer) -> bool:
    if not where:
        return True
    provinces, countries = ({"", *map(_area_key, names)} for names in gazetteer.areas(town))
    said = _area_key(" ".join(where).removeprefix("in "))
    return any(said == province + country for province in provinces for country in countries)


@cache
def _area_key(name: str) -> str:
    return key(fold(name).removeprefix("the "))


def _nearest(readings: list[tuple[str, list[str]]], index: dict[str, Named], gazetteer: Gazetteer) -> list[Location]:
    """Names that are spelled nearly so, or start so. Those in the right area come first, and then the larger."""
    names = dict(index)
    for town in gazetteer.towns:
        if town.population >= _WELL_KNOWN and (name := key(town.name)) not in index:
            names.setdefault(name, []).append((town.population, town))
    scores: dict[int, tuple[float, Location]] = {}
    for name, where in readings[:4]:
        started = [other for other in index if other.startswith(name)] if len(name) > 3 else []
        for other in {*get_close_matches(name[:60], names, n=30, cutoff=0.78), *started}:
            likeness = max(SequenceMatcher(None, name, other).ratio(), 0.8 * (other in started))
            likeness += 0.08 * (sorted(name) == sorted(other) and name != other)
            for weight, town in names[other]:
                fits = _fit(town, where, gazetteer)
                score = likeness + 0.04 * log10(weight + 1e-9) + fits
                scores[id(town)] = max(scores.get(id(town), (-9.0, town)), (score, town), key=lambda it: it[0])
    best = sorted(scores.values(), key=lambda it: (-it[0], it[1].name))[:MOST_CHOICES]
    return [town for score, town in best if score >= best[0][0] - 0.12]


def _fit(town: Location, where: list[str], gazetteer: Gazetteer) -> float:
    """For a town that lies where the words say, or where they nearly do; against one that leaves them unexplained."""
    if not where:
        return 0
    if _lies_in(town, where, gazetteer):
        return 0.15
    areas = [_area_key(name) for names in gazetteer.areas(town) for name in names]
    return 0.12 if get_close_matches(key(" ".join(where)), areas, n=1, cutoff=0.75) else -0.15


def _full_names(towns: Iterable[Location], index: dict[str, Named], gazetteer: Gazetteer) -> list[str]:
    """A town that its area does not tell from a namesake is given a landmark too."""
    names = []
    for town in towns:
        name = _plain_name(town, gazetteer)
        where = fold(name.removeprefix(town.name)).split()
        (most, first), *others = _within(index.get(key(town.name), []), where, gazetteer) or [(0, town)]
        clear = first.km_to(town) <= _SAME_PLACE_KM and all(most >= OUTSIZES * weight for weight, _ in others)
        landmark = "" if clear else _landmark(town, gazetteer)
        names.append(f"{name}, near {landmark}" if landmark else name)
    return list(dict.fromkeys(names))


def _plain_name(town: Location, gazetteer: Gazetteer) -> str:
    province, country = gazetteer.areas(town)
    province = [] if province[:1] == [town.name] else province
    needs_country = country[0] != town.name and not (province and town.countrycode in _KNOWN_BY_PROVINCE)
    return ", ".join([town.name, *province[:1], *country[:needs_country]])


def _landmark(town: Location, gazetteer: Gazetteer) -> str:
    """The town that people would say that it is near: large, and not far."""
    others = [near for near in gazetteer.around(town, _LANDMARK_KM) if key(near.name) != key(town.name)]
    best = max(others, key=lambda near: near.population / (town.km_to(near) + 5) ** 3, default=None)
    return best.name if best else ""
