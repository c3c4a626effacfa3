"""A record's values by their paths, such as 'hp' or 'abilities.STR'."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct, structs

from scrounge.kit.records import Record

# Ids tie records together, and only the rules may change them.
_TIES = ("id", "holder", "who", "about", "options")


def values_of(record: Record) -> dict[str, Any]:
    """Each value that can be edited, by its path: 'hp', 'abilities.STR'."""
    shortcuts = record.shortcuts()
    taken = tuple(f"{path}." for path in (*_TIES, *shortcuts))
    locked = tuple(f"{path}." for path in (*record.locked(), *["hidden"] * record.gm_only))
    stored = {path: value for path, value in _leaves(record, "") if not f"{path}.".startswith(taken)}
    return {path: value for path, value in (shortcuts | stored).items() if not f"{path}.".startswith(locked)}


def _leaves(value: object, path: str) -> Iterator[tuple[str, Any]]:
    parts = parts_of(value)
    if parts is None:
        yield path, value
    for key, part in (parts or {}).items():
        yield from _leaves(part, f"{path}.{key}" if path else key)


def parts_of(value: object) -> dict[str, Any] | None:
    if isinstance(value, Struct):
        return structs.asdict(value)
    if isinstance(value, dict):
        return {str(key): part for key, part in value.items()}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return dict(value._asdict())
    if isinstance(value, tuple) and not all(isinstance(part, str) for part in value):
        return {str(place): part for place, part in enumerate(value, 1)}
    return None


def replaced(value: Any, path: str, new: object) -> object:
    parts = parts_of(value)
    if parts is None:
        return new
    key = next(key for key in parts if f"{path}.".startswith(f"{key}."))
    parts[key] = replaced(parts[key], path[len(key) + 1 :], new)
    if isinstance(value, Struct):
        # A struct's own checks run as it is made, and count on each field having its type.
        kind = next(field.type for field in structs.fields(value) if field.name == key)
        return structs.replace(value, **{key: msgspec.convert(msgspec.to_builtins(parts[key]), kind, strict=False)})
    return parts if isinstance(value, dict) else tuple(parts.values())
