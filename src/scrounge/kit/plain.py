"""Results as plain JSON data and as plain words."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from msgspec import Struct, structs

from scrounge.formats.upload import Upload

if TYPE_CHECKING:
    from scrounge.forecast.odds import Odds


class Certain(dict[str, Any]):
    """The facts of a rule that rolls no dice, as the one result of its odds, which must be hashable."""

    def __hash__(self) -> int:  # type: ignore[override]
        return 0


def plain(value: object) -> Any:
    """Data that JSON can hold. Exact numbers become strings like '5/8'."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, Upload):
        return value.name
    if isinstance(value, Struct):
        return plain(structs.asdict(value))
    if isinstance(value, Mapping):
        return {str(key): plain(part) for key, part in value.items()}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, list | tuple):
        return [plain(part) for part in value]
    if isinstance(value, set | frozenset):
        return sorted(plain(part) for part in value)
    return str(value)


def odds_as_data(odds: "Odds[Any]") -> list[dict[str, Any]]:
    return [{"result": plain(result), "chance": str(chance)} for result, chance in odds.items()]


def in_words(result: object) -> str:
    """An outcome for a chart's label: its own words if it has any, or else its parts."""
    if isinstance(result, Struct | tuple) and type(result).__str__ is not object.__str__:
        return str(result)
    return _worded(plain(result))


def as_typed(value: object) -> str:
    """A value as someone would type it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _worded(data: Any) -> str:
    if isinstance(data, dict):
        return ", ".join(f"{key.replace('_', ' ')}: {_worded(part)}" for key, part in data.items())
    if isinstance(data, list):
        return " or ".join(map(_worded, data))
    if isinstance(data, bool):
        return "yes" if data else "no"
    return "none" if data is None else str(data)
