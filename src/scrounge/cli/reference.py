"""`tables` and `rulings`, for the campaign's game or for both."""

from collections.abc import Sequence

import click

from scrounge.api.games import game, games
from scrounge.campaign.campaign import Campaign
from scrounge.cli import session
from scrounge.cli.drawing import draw
from scrounge.cli.output import print_json
from scrounge.errors import Refusal
from scrounge.kit.plain import plain
from scrounge.kit.reference import tables
from scrounge.kit.views import Section, Text
from scrounge.names import match

game_option = click.option("--game", "only", metavar="GAME", help="Only this game's.")


def campaigns(only: str | None) -> list[Campaign]:
    if only:
        return [session.campaign_for(game(only).id)]
    return [session.campaign()] if session.campaign_path() else [session.campaign_for(it.id) for it in games()]


@click.command("tables")
@click.argument("words", nargs=-1, metavar="[NAME]")
@game_option
@session.json_option
def tables_command(words: Sequence[str], only: str | None, as_json: bool) -> None:
    """Print a table by its name, or list them all."""
    by_game = {campaign.game.name: tables(campaign.world()) for campaign in campaigns(only)}
    if words:
        found = [(name, table) for name, listed in by_game.items() for table in listed]
        _, table = match(" ".join(words), found, "table", lambda it: it[1].title, lambda it: f"{it[1].title} ({it[0]})")
        print_json(plain(table)) if as_json else draw([table])
    elif as_json:
        print_json({name: [table.title for table in listed] for name, listed in by_game.items()})
    else:
        draw(Section(name, [Text(table.title) for table in listed]) for name, listed in by_game.items())


@click.command("rulings")
@click.argument("words", nargs=-1, metavar="[RULE]")
@game_option
@session.json_option
def rulings_command(words: Sequence[str], only: str | None, as_json: bool) -> None:
    """Our rulings with their options, and the rules marked † for the GM to confirm."""
    answers, misses = {}, []
    for campaign in campaigns(only):
        try:
            answers[campaign.game] = campaign.ask("rulings", rule=" ".join(words))
        except Refusal as miss:
            misses.append(miss)
    if not answers:
        raise misses[0]
    if as_json:
        print_json({rules.id: answer.facts for rules, answer in answers.items()})
    else:
        draw(Section(rules.name, answer.blocks) for rules, answer in answers.items())
