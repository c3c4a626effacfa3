"""Bytes into text."""

from scrounge.errors import Refusal
from scrounge.formats.kinds import kind_of


def decode(data: bytes, encoding: str | None = None) -> str:
    """UTF-8, UTF-16 or Windows-1252, unless the user names an encoding. Every line ends in a plain newline."""
    if not data:
        return ""
    if kind := kind_of(data):
        raise Refusal(f"This is {kind}, not plain text. Save it as plain text or CSV, or copy its text and paste that.")
    text = _decode_as(data, encoding) if encoding else _decode_usual(data)
    if text is None or "\0" in text:
        raise Refusal("This is not text in UTF-8, Windows-1252 or UTF-16 with its byte order mark. Save it as UTF-8.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode_usual(data: bytes) -> str | None:
    import logging

    from bs4 import UnicodeDammit

    # It would print that it has replaced some letters, just before we refuse the file for that.
    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    return None if read.contains_replacement_characters else read.unicode_markup


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise Refusal(f"This text is not in {encoding}. Name another encoding, or none.", field="encoding") from None
    except (LookupError, ValueError):
        raise Refusal(
            f"'{encoding[:40]}' is not an encoding. Try utf-8, utf-16, windows-1251 or shift-jis.", field="encoding"
        ) from None
