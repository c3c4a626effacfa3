"""Words and JSON on the terminal."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scrounge import disk
from scrounge.errors import Refusal

if TYPE_CHECKING:
    from scrounge.campaign.outcome import Outcome
    from scrounge.kit.log import Told

# Control characters and overrides of direction, with which users' text could take over the terminal.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def safe(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text.replace("\r\n", "\n"))


def say(text: str, *, err: bool = False) -> None:
    click.echo(safe(text), err=err)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def report(as_json: bool, facts: object, text: str) -> None:
    if as_json:
        print_json(facts)
    else:
        say(text)


def report_roll(outcome: "Outcome", as_json: bool) -> None:
    if as_json:
        print_json(outcome.facts | {"text": outcome.text})
    else:
        print_account(outcome.headline, outcome.lines)


def print_account(headline: str, lines: "Iterable[Told]", indent: str = "") -> None:
    if headline:
        click.secho(f"{indent}{safe(headline)}", bold=True)
        indent += "  "
    for line in lines:
        secret = click.style("(secret) " if line.secret else "(private) ", fg="magenta") * (line.secret or line.private)
        rule = click.style(f" [{line.rule}]", dim=True) if line.rule else ""
        click.echo(f"{indent}{secret}{safe(line.text)}{rule}")


def write_file(path: Path, data: bytes, *, overwrite: bool) -> None:
    """Whole or not at all. A campaign is never written over, even when asked."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                if not overwrite or file.read(15) == b"SQLite format 3":
                    raise FileExistsError
        elif path.exists():
            path.write_bytes(data)  # A device or a pipe.
            return
        disk.check_name(path)
        disk.write_whole(path.resolve(), data)
    except FileExistsError:
        raise Refusal(f"{path} already exists. Name another file with -o.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {disk.why(error)}.") from None
