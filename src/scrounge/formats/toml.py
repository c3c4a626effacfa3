"""TOML: our own files, and those that people type."""

import re
import tomllib
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from scrounge.errors import Refusal
from scrounge.formats.text import decode
from scrounge.formats.typed import convert
from scrounge.formats.upload import MB, Upload

__all__ = ["LIMIT", "convert", "load", "read", "write"]

T = TypeVar("T")

LIMIT = 5 * MB

# Python takes minutes to read or write a number with millions of digits.
_LONG_NUMBER = re.compile(r"(?:^|[=\[,])[ \t]*+[+-]?\d\w{1000}", re.MULTILINE)
# And as long to read a key of thousands of parts, like a.b.c.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,200}+"|'[^'\n]{0,200}+')[ \t]*+){32}""")
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)
_FENCE = re.compile(r"^ {0,3}(?:```|~~~).*", re.MULTILINE)
_SETTING = re.compile(r"^[\w\"' -]{1,100}=", re.MULTILINE)
_CAUSES = {
    "[“”„‘’]": 'it has curly quotes, as a word processor makes them. Retype them as straight ones (")',
    "[\u00a0\u202f\u200b]": "it has a no-break space, as copied from a web page. Retype its spaces",
    r"=\s*[−–]": "it has a dash for a minus sign. Retype it as -",
    r"=\s*-?\d+,\d+\s*$": "it has a comma in a number. Write it like 1.5 or 1500",
    r"=\s*(True|False|TRUE|FALSE)\b": "true and false are written in lower case",
    r"^[\w\s]+:": "it has a colon where = belongs",
    r"^[^\"'=]+=\s*(?!true|false)[^\s\"'\[{][^\"'#]*[^\W\d]": 'text needs quotes around it, like name = "Rook"',
}


def load(path: Path, type: type[T]) -> T:
    """One of the package's own files, read once."""
    return cast(T, _load(path, cast(Any, type)))


@cache
def _load(path: Path, type: Any) -> Any:
    return msgspec.toml.decode(path.read_bytes(), type=type)


def read(upload: Upload) -> dict[str, Any]:
    """A user's file as plain data, ready for `convert`."""
    text = _unfenced(decode(upload.within(LIMIT).data))
    if not text.strip():
        raise Refusal(f"{upload.name} is empty.")
    try:
        if _LONG_NUMBER.search(text) or _DEEP_KEY.search(text):
            raise ValueError
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{upload.name}, {_explain(str(error), text)}.") from None
    except (RecursionError, ValueError):
        raise Refusal(f"{upload.name} has brackets or keys nested too deeply, or a number too long, to read.") from None


def write(value: object) -> str:
    """A struct or plain data as TOML. TOML has no null, so what is None is left out."""
    import tomli_w

    return tomli_w.dumps(_without_none(msgspec.to_builtins(value)), indent=2)


def _unfenced(text: str) -> str:
    """What a Markdown fence holds, as copied from a chat or a manual. The lines keep their numbers."""
    fences = list(islice(_FENCE.finditer(text), 2))
    if len(fences) < 2 or _SETTING.search(text, 0, fences[0].start()):
        return text
    return "\n" * text.count("\n", 0, fences[0].start()) + text[fences[0].end() : fences[1].start()]


def _explain(error: str, text: str) -> str:
    place = _PLACE.fullmatch(error)
    if not place or not place[2]:
        return "at its end: a quote or a bracket is never closed, or the file is cut short"
    line = text.split("\n")[int(place[2]) - 1].strip(" \t")[:200]
    causes = (cause for sign, cause in _CAUSES.items() if re.search(sign, line))
    cause = next(causes, f"it is not valid TOML: {place[1][0].lower()}{place[1][1:]}")
    return f"line {place[2]} ({line[:60]}): {cause}"


def _without_none(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_none(value) for key, value in data.items() if value is not None}
    if isinstance(data, list | tuple):
        return [_without_none(value) for value in data]
    return data
