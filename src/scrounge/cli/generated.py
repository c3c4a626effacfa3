"""A terminal command, made from the fields of an action or a question."""

import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from inspect import cleandoc
from pathlib import Path
from typing import Any

import click

from scrounge.campaign.campaign import Campaign
from scrounge.cli import paths, session
from scrounge.cli.odds import print_odds
from scrounge.cli.output import print_json, safe
from scrounge.cli.results import print_answer, print_outcome, save_characters
from scrounge.dice.source import TableDice
from scrounge.dice.typed import read_faces
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds
from scrounge.formats.text import decode
from scrounge.formats.upload import Upload, read_file
from scrounge.kit.commands import Command, Question, summary_of
from scrounge.kit.forms import FILE_LIMIT, Field, fields_of, is_file
from scrounge.kit.plain import Certain


def generated(command: type[Command], opened: Callable[[], Campaign]) -> click.Command:
    fields = fields_of(command)
    places = [field for field in fields if field.ask.arg]

    @session.rule_options
    def run(words: Sequence[str], faces: str, seed: int | None, want_odds: bool, as_json: bool, **given: Any) -> None:
        typed = _placed(words, places) | {it.name: given[_key(it)] for it in fields if _key(it) in given}
        if any(field.name == "seed" for field in fields):
            typed["seed"] = seed
        values = {it.name: _fetched(it, typed[it.name]) for it in fields if typed.get(it.name) not in (None, ())}
        campaign = opened()
        if issubclass(command, Question):
            TableDice(read_faces(faces)).finish()
            _answer(campaign, command, values, given.get("output"), want_odds, as_json)
        elif want_odds:
            print_odds(campaign.odds(command.key(), values), as_json)
        else:
            flags = {flag: given[flag] for flag in ("secret", "anyway")}
            if command.slow:
                _prepare(campaign, command, values, asking=not (as_json or flags["anyway"]))
            before = campaign.world()
            outcome = campaign.do(command.key(), values, dice=read_faces(faces), seed=seed, **flags)
            if not as_json:
                print_outcome(outcome, before, campaign.world())
            facts: dict[str, Any] = {"text": outcome.text} | outcome.facts
            if outcome.events:
                facts |= {"headline": outcome.headline, "events": outcome.events}
            if command.standalone and (campaign.path is None or given["output"]):
                facts["files"] = save_characters(campaign, facts["added"], given["output"], quiet=as_json)
            if as_json:
                print_json(facts)

    usage = " ".join(map(_usage, places))
    about = "\n".join(f"{field.flag.upper()}: {_help(field)}" for field in places if _help(field))
    made = click.command(
        command.verb,
        help=cleandoc(command.__doc__ or "") + (f"\n\n\b\n{about}" if about else ""),
        short_help=summary_of(command),
    )(run)
    own = [_option(field) for field in fields if not field.ask.arg and field.name != "seed"]
    made.params[:0] = [click.Argument(["words"], nargs=-1, metavar=usage), *own, *_extras(command)]
    return made


def _extras(command: type[Command]) -> list[click.Option]:
    output = click.Option(["-o", "--output"], type=paths.PATH, help="Where to write it.")
    if issubclass(command, Question):
        return [output] if command.gives_file else []
    return [
        *([output] if command.standalone else []),
        click.Option(["--secret"], is_flag=True, help="Log it for the GM alone."),
        click.Option(["--anyway"], is_flag=True, hidden=command.bare_rule, help="Go ahead in spite of a warning."),
    ]


def _key(field: Field) -> str:
    return f"field_{field.name.lower()}"


def _usage(field: Field) -> str:
    name = field.flag.upper() + ("..." if field.many else "")
    return name if field.required else f"[{name}]"


def _help(field: Field) -> str:
    parts = [field.ask.help.rstrip("."), f"One of: {', '.join(map(str, field.choices))}" if field.choices else ""]
    if field.ask.long:
        parts.append("@FILE reads it from a file, and - from standard input")
    if field.many and not field.ask.arg:
        parts.append("May be repeated")
    if not field.required and field.default and field.kind is not bool and not field.many:
        parts.append(f"By default {field.default}")
    return " ".join(f"{part}." for part in parts if part)


def _option(field: Field) -> click.Option:
    flag = field.flag.lower()
    if field.kind is bool:
        names = f"--{flag}" if field.default is False else f"--{flag}/--no-{flag}"
        return click.Option([names, _key(field)], is_flag=True, default=None, help=_help(field))
    metavar = "FILE" if is_file(field) else "N" if field.kind in (int, float) else "NAME" if field.ask.pick else "TEXT"
    return click.Option(
        [f"--{flag}", _key(field)], metavar=metavar, multiple=field.many, required=field.required, help=_help(field)
    )


def _placed(words: Sequence[str], places: Sequence[Field]) -> dict[str, Any]:
    """Each word goes to the next field. The last field takes the rest, so `use rook rifle` needs no quotes."""
    placed: dict[str, Any] = {
        field.name: (word,) if field.many else word for field, word in zip(places, words, strict=False)
    }
    if len(words) > len(places):
        last = places[-1] if places else None
        if last is None or not (last.many or last.kind is str):
            raise Refusal(f"'{words[len(places)].strip()}' is one word too many. Put quotes around a name with spaces.")
        rest = words[len(places) - 1 :]
        placed[last.name] = tuple(rest) if last.many else " ".join(rest)
    return placed


def _fetched(field: Field, typed: Any) -> Any:
    if is_file(field):
        limit = field.ask.most_bytes
        if field.many:
            return tuple(_upload(name, limit) for word in typed for name in paths.expanded(word))
        return _upload(paths.one(typed), limit)
    if field.ask.long and isinstance(typed, str) and (typed == "-" or typed.startswith("@")):
        return decode(_upload(paths.one(typed.removeprefix("@"))).data)
    return typed


def _upload(name: str, limit: int = FILE_LIMIT) -> Upload:
    if name == "-":
        return Upload("standard input", sys.stdin.buffer.read(limit + 1)).within(limit)
    return read_file(name, limit)


def _prepare(campaign: Campaign, action: type[Command], values: dict[str, Any], *, asking: bool) -> None:
    from scrounge.cli.drawing import progress_bar

    with progress_bar(action.title) as progress:
        warning = campaign.prepare(action.key(), values, progress=progress)
    if warning and asking and sys.stdin.isatty() and not click.confirm(f"{safe(warning)} Go ahead?", err=True):
        raise Refusal("Nothing has changed.")


def _answer(
    campaign: Campaign, question: type[Question], values: dict[str, Any], output: Path | None, odds: bool, as_json: bool
) -> None:
    if question.slow:
        from scrounge.cli.drawing import progress_bar
    with progress_bar(summary_of(question)) if question.slow else nullcontext() as progress:
        answer = campaign.ask(question.key(), values, progress=progress)
    if odds:
        print_odds(Odds.certain(Certain(answer.facts)), as_json)
    else:
        print_answer(answer, output, as_json)
