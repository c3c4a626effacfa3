"""A struct as a row of cells, and back. A struct within it spreads over columns such as `gear.damage`."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import DecodeError, inspect, json, to_builtins

from scrounge.errors import Refusal
from scrounge.formats.numbers import read_number
from scrounge.formats.typed import unknown
from scrounge.names import fold

_YES, _NO = ("yes", "y", "true", "1", "x", "on", "✓", "✔"), ("no", "n", "false", "0", "off")
_NOTHING = ("-", "–", "—", "n/a")


@cache
def columns_of(struct: Any) -> dict[str, inspect.Type]:
    """The type of each column, by its path."""
    described = inspect.type_info(struct)
    assert isinstance(described, inspect.StructType)
    columns: dict[str, inspect.Type] = {}
    for field in described.fields:
        kind = _bare(field.type)
        if isinstance(kind, inspect.StructType):
            columns |= {f"{field.encode_name}.{path}": inner for path, inner in columns_of(kind.cls).items()}
        else:
            columns[field.encode_name] = kind
    return columns


def flattened(value: object) -> dict[str, Any]:
    """A struct's plain data by path. Those of its fields that it leaves out of files are left out."""
    return _flattened(to_builtins(value))


def nested(flat: Mapping[str, Any]) -> dict[str, Any]:
    """Plain data from paths, ready for `convert`."""
    data: dict[str, Any] = {}
    for path, value in flat.items():
        *outer, last = path.split(".")
        inner = data
        for key in outer:
            inner = inner.setdefault(key, {})
        inner[last] = value
    return data


def write_cell(value: Any) -> str | int | float:
    """A list is parted by semicolons, and a list of structs has a line for each: `Bite | damage: 1d6`, or JSON."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float() if value.is_integer():
            return int(value)
        case str() | int() | float():
            return value
        case dict() if _is_too_deep_for_bars(value):
            return json.format(json.encode(value), indent=0).decode()
        case dict():
            parts = {key: write_cell(part) for key, part in value.items() if key != "name"}
            return " | ".join([value.get("name", ""), *(f"{key}: {part}" for key, part in parts.items())]).strip(" |")
    return ("\n" if any(isinstance(part, dict) for part in value) else "; ").join(
        str(write_cell(part)) for part in value
    )


def _is_too_deep_for_bars(value: dict[str, Any]) -> bool:
    lists = [part for part in value.values() if isinstance(part, list | tuple)]
    if "name" not in value or any(isinstance(part, dict) for part in value.values()):
        return True
    return any(any(isinstance(each, dict) for each in part) for part in lists)


def read_cell(text: str, kind: inspect.Type, *, semicolons: bool = False) -> Any:
    """Plain data of a column's type, or None if the cell says nothing. `semicolons` is as for `read_number`."""
    if not text or (text.lower() in _NOTHING and not isinstance(kind, inspect.StrType)):
        return None
    match kind:
        case inspect.IntType():
            return int(read_number(text, places=0, semicolons=semicolons))
        case inspect.FloatType():
            number = read_number(text, semicolons=semicolons)
            return int(number) if number.denominator == 1 else float(number)
        case inspect.BoolType():
            if text.lower() not in (*_YES, *_NO):
                raise Refusal(f"'{text[:40]}' is not yes or no.")
            return text.lower() in _YES
        case inspect.StructType():
            return _read_struct(text, kind)
        case inspect.CollectionType():
            inner = _bare(kind.item_type)
            parts = text.split("\n" if isinstance(inner, inspect.StructType) else ";")
            return [read_cell(part.strip(), inner, semicolons=semicolons) for part in parts if part.strip()]
    return text


def says_nothing(text: str) -> bool:
    return not text or text.lower() in _NOTHING


def _read_struct(line: str, kind: inspect.StructType) -> dict[str, Any]:
    if line.startswith("{"):
        try:
            return json.decode(line, type=dict[str, Any])
        except DecodeError as error:
            raise Refusal(f"'{line[:40]}' cannot be read: {error}.") from None
    columns = columns_of(kind.cls)
    paths = {fold(path): path for path in columns}
    flat: dict[str, Any] = {}
    for at, part in enumerate(line.split("|")):
        key, colon, text = part.partition(":")
        if at == 0 and not (colon and fold(key) in paths):
            key, text = "name", part
        if fold(key) not in paths:
            raise Refusal(f"In '{line[:40]}', {unknown(key.strip(), columns, 'a figure, written like damage: 1d6')}")
        flat[paths[fold(key)]] = read_cell(text.strip(), columns[paths[fold(key)]])
    return nested({path: value for path, value in flat.items() if value is not None})


def _flattened(data: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in data.items():
        flat |= (
            {f"{key}.{path}": part for path, part in _flattened(value).items()}
            if isinstance(value, dict)
            else {key: value}
        )
    return flat


def _bare(kind: inspect.Type) -> inspect.Type:
    """Without its annotations, and without None."""
    if isinstance(kind, inspect.Metadata):
        return _bare(kind.type)
    if isinstance(kind, inspect.UnionType) and kind.includes_none and len(kind.types) == 2:
        return _bare(next(option for option in kind.types if not isinstance(option, inspect.NoneType)))
    return kind
