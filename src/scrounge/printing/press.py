"""A template and its data, made into a PDF. The data goes in as JSON, so none of it can become markup."""

from collections.abc import Callable

import typst
from msgspec import json, to_builtins

from scrounge.formats.upload import Upload
from scrounge.kit.commands import Paper
from scrounge.printing.lettering import STAND_IN, lacking, tidied, warning


def printed(paper: Paper) -> tuple[Upload, list[str]]:
    """The PDF, and a warning if the fonts lack any of its characters."""
    data = _reworded(to_builtins(paper.data), tidied)
    missing = lacking(json.encode(data).decode())
    if missing:
        stand_ins = dict.fromkeys(map(ord, missing), STAND_IN)
        data = _reworded(data, lambda text: text.translate(stand_ins))
    inputs = {"data": json.encode(data).decode(), "pictures": json.encode(paper.pictures).decode()}
    pdf = typst.compile(paper.template, ignore_system_fonts=True, sys_inputs=inputs)
    return Upload(paper.name, pdf), [warning(missing)] if missing else []


def _reworded(data: object, change: Callable[[str], str]) -> object:
    if isinstance(data, dict):
        return {key: _reworded(value, change) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_reworded(value, change) for value in data]
    return change(data) if isinstance(data, str) else data
