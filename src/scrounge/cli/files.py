"""Commands on a character's file or an encounter's."""

from pathlib import Path

import click

from scrounge.api.campaigns import scratch_campaign
from scrounge.api.files import as_upload, check, game_of, simulate
from scrounge.cli import paths, session
from scrounge.cli.output import print_json
from scrounge.kit.plain import plain
from scrounge.kit.views import Badge, Row, Rows, Text

_file = click.argument("path", metavar="FILE", type=paths.PATH)


@click.command("check")
@_file
@click.option("--working", is_flag=True, help="Show how every total was reached.")
@session.json_option
@click.pass_context
def check_command(ctx: click.Context, path: Path, working: bool, as_json: bool) -> None:
    """Add up a character (.toml or .hdc), and report every finding."""
    file = as_upload(path)
    report = check(file, session.campaign_for(game_of(file)))
    if as_json:
        print_json(plain({"name": report.name, "legal": report.legal, "findings": report.findings, **report.facts}))
    else:
        from scrounge.cli.drawing import draw, folded_away

        findings = [
            Row(it.message, it.fix, [Badge(it.severity, "bad" if it.severity == "error" else "warn")], rule=it.rule)
            for it in report.findings
        ]
        verdict = Text(
            f"{report.name} is {'legal' if report.legal else 'not legal'}.", "good" if report.legal else "bad"
        )
        draw([*(report.blocks if working else folded_away(report.blocks)), Rows(findings), verdict])
    ctx.exit(0 if report.legal else 1)


@click.command("sheet")
@_file
@click.option("-o", "--output", type=paths.PATH, help="The PDF to write.")
@click.option("--paper", metavar="a4|letter", help="The size of the page.")
@session.json_option
def sheet_command(path: Path, output: Path | None, paper: str | None, as_json: bool) -> None:
    """Print the sheet of a character's FILE, or of a character in the campaign, as a PDF."""
    from scrounge.cli.results import print_answer

    if session.campaign_path() and not path.is_file():
        campaign, who = session.campaign(), str(path)
    else:
        file = as_upload(path)
        campaign = scratch_campaign(game_of(file))
        # Adding rolls which defenses worn armor has lost, and a file should print the same each time.
        who = campaign.do("add", files=[file], seed=0).facts["added"][0]["id"]
    print_answer(campaign.ask("sheet", who=who, paper=paper), output, as_json)


@click.command("simulate")
@_file
@click.option("--fights", type=int, metavar="N", help="How many fights to play.")
@click.option("--seed", type=int, metavar="N", help="The same result each time, on any number of cores.")
@click.option("--workers", type=int, metavar="N", help="How many cores to use; all unless given.")
@session.json_option
def simulate_command(path: Path, fights: int | None, seed: int | None, workers: int | None, as_json: bool) -> None:
    """Play the fight in an encounter FILE many times. Ctrl-C cancels."""
    from scrounge.cli.drawing import progress_bar
    from scrounge.cli.results import print_answer

    file = as_upload(path)
    campaign = session.campaign_for(game_of(file))
    with progress_bar("Fighting") as progress:
        answer = simulate(file, fights, seed=seed, workers=workers, campaign=campaign, progress=progress)
    print_answer(answer, None, as_json)
