"""Cells of a spreadsheet, whose text must stay text."""

import csv
import io
import re
from collections.abc import Iterable

MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}"

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|\s|(true|false)$|#[A-Z/0]+[!?]?$", re.IGNORECASE)
_DATE_OR_NUMBER = re.compile(rf"(?=.*\d)(?:[\d\s/:.,%$€£()+\-]|{MONTH}|[ap]m?\b|[et](?=[\d+-]))*+", re.IGNORECASE)
_WHOLE = re.compile(r"0|[1-9][0-9]{0,10}")


def write_csv(rows: Iterable[Iterable[str | int | float]]) -> bytes:
    """With a byte order mark, without which Excel takes UTF-8 for Windows-1252."""
    out = io.StringIO()
    csv.writer(out).writerows([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def guarded(text: str) -> str:
    """An apostrophe goes before whatever a spreadsheet would take for a formula, a date or a number."""
    return f"'{text}" if _misleads(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _misleads(text) else text


def _misleads(text: str) -> bool:
    bare = text.lstrip("'")
    return bool(_FORMULA.match(bare) or (_DATE_OR_NUMBER.fullmatch(bare) and not _WHOLE.fullmatch(bare)))
