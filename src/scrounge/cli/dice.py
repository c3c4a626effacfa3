"""`roll` and `odds`."""

from collections.abc import Sequence

import click

from scrounge.api.dice import odds, roll
from scrounge.cli import session
from scrounge.cli.odds import print_odds
from scrounge.cli.output import print_json, report, report_roll, say
from scrounge.dice.notation import parse
from scrounge.dice.source import TableDice
from scrounge.dice.typed import read_faces

_expression = click.argument("words", nargs=-1, required=True, metavar="EXPRESSION")


@click.command("roll")
@_expression
@click.option("--hidden", "--secret", is_flag=True, help="In a campaign, log it for the GM alone.")
@click.option("--who", metavar="NAME", help="In a campaign, who rolls.")
@session.rule_options
def roll_command(
    words: Sequence[str], hidden: bool, who: str | None, faces: str, seed: int | None, want_odds: bool, as_json: bool
) -> None:
    """Roll dice: 3d6, 4d6kh3, 2½d6, 'd20+2 >= 15', or a Hero roll like 11-."""
    expression = " ".join(words)
    if want_odds:
        from scrounge.forecast.totals import odds_of_roll

        print_odds(odds_of_roll(parse(expression)), as_json)
    elif session.campaign_path():
        fields = {"expression": expression, "hidden": hidden, "who": who}
        report_roll(session.campaign().do("roll", fields, dice=read_faces(faces), seed=seed), as_json)
    else:
        rolled = roll(expression, dice=read_faces(faces), seed=seed)
        verdict = {} if rolled.success is None else {"success": rolled.success}
        report(as_json, {"total": rolled.total, **verdict, "faces": rolled.faces, "text": str(rolled)}, str(rolled))


@click.command("odds")
@_expression
@click.option("--sample", is_flag=True, help="Estimate by rolling, where the exact odds are too much work.")
@session.rule_options
def odds_command(
    words: Sequence[str], sample: bool, faces: str, seed: int | None, want_odds: bool, as_json: bool
) -> None:
    """The exact odds of a roll, as a bar chart."""
    TableDice(read_faces(faces)).finish()
    expression = " ".join(words).strip()
    found = odds(expression, sample=sample, seed=seed)
    if as_json:
        extras = {"chance": found.chance, "truncated": found.truncated}
        outcomes = {total: str(chance) for total, chance in found.outcomes.items()}
        facts = {key: str(value) for key, value in extras.items() if value is not None}
        print_json(
            {"mean": str(found.mean), "outcomes": outcomes, **facts} | ({"samples": found.samples} if sample else {})
        )
        return
    from scrounge.cli.drawing import draw
    from scrounge.kit.charts import totals_chart
    from scrounge.kit.views import percent

    draw([totals_chart({total: weight / found.denominator for total, weight in found.weights.items()}, expression)])
    hundredths = round(abs(found.mean) * 100)
    say(f"The mean is {'-' if found.mean < 0 else ''}{hundredths // 100:,}.{hundredths % 100:02}.")
    if found.chance is not None:
        exactly = f" ({found.chance})" if not sample and found.chance.denominator < 10**6 else ""
        say(f"It succeeds {percent(found.chance)} of the time{exactly}.")
    if found.truncated:
        say(f"Longer runs of explosions, with a chance of {float(found.truncated):.1e}, are left out.")
    if sample:
        say(f"This is an estimate, from {found.samples:,} rolls.")
