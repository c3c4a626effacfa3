"""Which of a game's commands the terminal offers, and under what name."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import click

from scrounge.api.games import game, games, titles
from scrounge.cli import session
from scrounge.cli.generated import generated
from scrounge.errors import Damaged, Refusal
from scrounge.formats.typed import unknown
from scrounge.kit.commands import Command, summary_of
from scrounge.kit.game import Game
from scrounge.kit.menu import REFEREE
from scrounge.kit.title import Title

_TYPED = ("gm", "players")
"""Whom a command is open to, if the terminal offers it."""


def _typed(commands: Mapping[str, type[Command]]) -> list[type[Command]]:
    return [command for command in commands.values() if command.open_to in _TYPED]


def _on_campaign(rules: Game) -> dict[str, type[Command]]:
    return {command.verb: command for command in _typed(rules.commands) if not command.bare_rule}


class GameGroup(click.Group):
    """`scrounge phoenix …`: the rules on bare numbers, and whatever else needs no campaign."""

    def __init__(self, title: Title) -> None:
        super().__init__(title.command, help=f"The rules of {title.name}, on bare numbers.")
        self._id = title.id

    def _offered(self) -> dict[str, type[Command]]:
        commands = _typed(game(self._id).commands.listed)
        return {it.verb: it for it in commands if it.standalone} | {it.verb: it for it in commands if it.bare_rule}

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (Refusal, click.UsageError) as error:
            verb = (ctx.invoked_subcommand or "").lower()
            on_gear = session.campaign_path() and verb in self._offered() and _on_campaign(game(self._id)).get(verb)
            if not on_gear or on_gear.standalone or isinstance(error, Damaged):
                raise
            cause = error.message if isinstance(error, Refusal) else error.format_message()
            hint = f"To act on the campaign's characters and gear, type `{verb}` without `{self.name}`."
            raise Refusal(f"{cause} {hint}") from None

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._offered())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        name, offered = cmd_name.lower(), self._offered()
        if name in offered:
            return generated(offered[name], lambda: session.campaign_for(self._id))
        if name in _on_campaign(game(self._id)):
            return campaign_command(name, ())
        raise Refusal(unknown(name, offered, "a command"))


def campaign_command(name: str, fixed: Sequence[str]) -> click.Command:
    if not session.campaign_path():
        verbs = [verb for rules in games() for verb in _on_campaign(rules)]
        if name in verbs:
            session.needed_path()
        raise Refusal(unknown(name, [*fixed, *(title.command for title in titles())], "a command"))
    rules = session.campaign().game
    for key in (name, f"rule.{name}"):
        if (command := rules.commands.get(key)) and command.verb == name and command.open_to in _TYPED:
            return generated(command, session.campaign)
    raise Refusal(unknown(name, [*fixed, *(command.verb for command in _typed(rules.commands))], "a command"))


def describe_campaign_commands(formatter: click.HelpFormatter, fixed: Iterable[str]) -> None:
    rules, by_page = session.campaign().game, defaultdict(list)
    for verb, command in _on_campaign(rules).items():
        if verb not in fixed:
            by_page[command.page if command.page in rules.pages else REFEREE.id].append((verb, summary_of(command)))
    for page in rules.pages.values():
        if by_page[page.id]:
            with formatter.section(page.title):
                formatter.write_dl(by_page[page.id])
