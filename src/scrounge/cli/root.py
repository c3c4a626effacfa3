"""The `scrounge` command: the fixed commands, each game's rules, and the commands of a campaign's game."""

import re
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from scrounge.api.games import titles
from scrounge.cli import paths, session
from scrounge.cli.output import say
from scrounge.errors import Damaged, Objection, Refusal, TooMuchWork

_MODULES = {
    "serve": ("serve", "launcher"),
    "dice": ("roll", "odds"),
    "campaigns": ("new", "show", "log", "undo", "redo", "export", "import"),
    "backups": ("backup", "restore"),
    "files": ("check", "sheet", "simulate"),
    "table": ("table",),
    "reference": ("tables", "rulings"),
}
_FIXED = {name: module for module, names in _MODULES.items() for name in names}


class _Root(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A space keeps a negative number from being read as an option; every reader strips it.
        args = [f" {arg}" if re.match(r"-[\d(]", arg) else arg for arg in args]
        end = args.index("--") if "--" in args else len(args)
        for place, arg in enumerate(args[: max(end - 1, 0)]):
            if arg in ("-c", "--campaign"):
                args = [*args[place : place + 2], *args[:place], *args[place + 2 :]]
                break
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(dict.fromkeys([*_FIXED, *(title.command for title in titles())]))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.lower()
        if name in _FIXED:
            command: click.Command = getattr(import_module(f"scrounge.cli.{_FIXED[name]}"), f"{name}_command")
            return command
        from scrounge.cli.games import GameGroup, campaign_command

        for title in titles():
            if name in (title.command, title.id):
                return GameGroup(title)
        return campaign_command(name, list(_FIXED))

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_commands(ctx, formatter)
        if session.campaign_path():
            from scrounge.cli.games import describe_campaign_commands

            describe_campaign_commands(formatter, list(_FIXED))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            say(_advised(refusal), err=True)
            ctx.exit(2)


def _advised(refusal: Refusal) -> str:
    if isinstance(refusal, Objection):
        return f"Warning: {refusal.message} Nothing has changed. Add --anyway to go ahead."
    if isinstance(refusal, Damaged) and (path := session.campaign_path()):
        from scrounge.api.campaigns import with_advice

        return f"Error: {with_advice(refusal, path)}"
    if isinstance(refusal, TooMuchWork):
        return f"Error: {refusal.message} Add --sample for an estimate."
    return f"Error: {refusal.message}"


@click.group(cls=_Root, invoke_without_command=True, add_help_option=False)
@click.option(
    "-c",
    "--campaign",
    type=paths.PATH,
    envvar=session.VARIABLE,
    metavar="FILE",
    help=f"The campaign to act on. {session.VARIABLE} sets it for every command.",
)
@click.option("-h", "--help", "want_help", is_flag=True, help="Show this help; with -c, the campaign's commands too.")
@click.version_option(package_name="scrounge")
@click.pass_context
def root(ctx: click.Context, campaign: Path | None, want_help: bool) -> None:
    """A referee for Phoenix's Last Rise and Mutant Future. Start with `scrounge serve`."""
    if want_help or ctx.invoked_subcommand is None:
        click.echo(ctx.get_help())
        ctx.exit()
