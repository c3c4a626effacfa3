"""Reading stored JSON without dropping any of it. What this release does not know was written by a later one."""

from typing import Any, TypeVar

from msgspec import Struct, ValidationError, json

T = TypeVar("T")


class Unknown(ValidationError):
    """A field, a noun or a name that this release does not have."""


def whole(text: Any, kind: type[T]) -> T:
    """Like `json.decode`, but it refuses an unknown field at any depth, which saving again would lose."""
    value = json.decode(text, type=kind)
    if json.encode(value) != (text.encode() if isinstance(text, str) else bytes(text)):
        _refuse_dropped(json.decode(text), value)
    return value


def is_unknown(error: Exception) -> bool:
    """Whether a later release is a likelier cause than a slip of the hand."""
    signs = ("Object contains unknown field", "Invalid enum value", "Invalid value")
    return isinstance(error, Unknown) or (isinstance(error, ValidationError) and str(error).startswith(signs))


def _refuse_dropped(data: object, value: object) -> None:
    if isinstance(value, Struct) and isinstance(data, dict):
        fields = dict(zip(value.__struct_encode_fields__, value.__struct_fields__, strict=True))
        for key, part in data.items():
            if key not in fields:
                if key != value.__struct_config__.tag_field:
                    raise Unknown(f"Object contains unknown field `{key[:40]}`")
            elif part and type(part) in (dict, list):
                _refuse_dropped(part, getattr(value, fields[key]))
    elif isinstance(value, dict) and isinstance(data, dict):
        for part, read in zip(data.values(), value.values(), strict=False):
            _refuse_dropped(part, read)
    elif isinstance(value, list | tuple) and isinstance(data, list):
        for part, read in zip(data, value, strict=False):
            _refuse_dropped(part, read)
