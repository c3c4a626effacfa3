"""Paths as they are typed. Windows' shells leave `~`, `%NAME%` and `*` for the program to expand."""

import os
from glob import glob
from pathlib import Path

import click

from scrounge import disk


def expanded(word: str) -> list[str]:
    """The files that a word matches, or else the word."""
    if not disk.WINDOWS or os.path.lexists(word):
        return [word]
    word = os.path.expandvars(os.path.expanduser(word))  # noqa: PTH111
    return sorted(glob(word, recursive=True)) or [word]  # noqa: PTH207


def one(word: str) -> str:
    first, *others = expanded(word)
    if others:
        raise click.UsageError(f"{word} matches {len(others) + 1} files. Name one.")
    return first


class _TypedPath(click.Path):
    def convert(self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return Path(one(os.fspath(value)))


PATH = _TypedPath()
