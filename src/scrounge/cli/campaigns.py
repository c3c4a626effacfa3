"""Commands on a campaign as a whole."""

from collections.abc import Sequence
from pathlib import Path

import click
import msgspec

from scrounge.api import campaigns
from scrounge.api.games import titles
from scrounge.campaign.outcome import Outcome
from scrounge.cli import paths, session
from scrounge.cli.output import print_account, print_json, report, say, write_file
from scrounge.errors import Ambiguous, Refusal
from scrounge.kit import pages
from scrounge.kit.basics.editing import edit_tab, has_values
from scrounge.kit.clock import moment
from scrounge.kit.log import tell
from scrounge.kit.records import LOOT, STASH, Character, Item, Record
from scrounge.kit.seats import GM
from scrounge.kit.views import Block, Row, Rows, Section, buttons_in
from scrounge.kit.world import World
from scrounge.names import match


@click.command("new")
@click.argument("file", type=paths.PATH)
@click.option("--game", required=True, metavar="|".join(title.id for title in titles()))
@click.option("--demo", is_flag=True, help="With a ready party, and things to do.")
@click.option("--name", default="", help="The campaign's name; the file's unless given.")
@session.json_option
def new_command(file: Path, game: str, demo: bool, name: str, as_json: bool) -> None:
    """Make a campaign file. It never overwrites one."""
    with campaigns.new_campaign(file, game, demo=demo, name=name) as campaign:
        text = f"Made {file}, a campaign of {campaign.game.name}. See what it can do: scrounge -c {file} --help"
        report(as_json, {"file": str(file), "game": campaign.game.id, "name": campaign.name}, text)


@click.command("show")
@click.argument("words", nargs=-1, metavar="[PAGE-OR-NAME]")
@click.option("--tab", default="", help="One tab of a character or an item, such as gear or edit.")
@click.option("--all", "unfold", is_flag=True, help="Open the parts that are folded away, marked ▸.")
@session.json_option
def show_command(words: Sequence[str], tab: str, unfold: bool, as_json: bool) -> None:
    """The campaign as it stands: the party, a page such as fight or camp, the stash, the loot, or anything by name."""
    campaign, what = session.campaign(), " ".join(words)
    if as_json and not what:
        print_json(campaign.show())
        return
    world = campaign.world()
    record = None if what.lower() in ("", STASH, LOOT, *pages.pages(world)) else _find(world, what)
    if record:
        blocks = _tabs(world, record, tab)
    elif what.lower() in (STASH, LOOT):
        rows = [Row(item.name, f"× {item.count}" * (item.count > 1)) for item in world.held_by(Item, what.lower())]
        blocks = [Rows(rows, empty=f"The {what.lower()} is empty.")]
    elif what:
        blocks = list(pages.page(world, what.lower()).blocks)
    else:
        blocks = [block for id in (pages.BANNER, "party") for block in pages.page(world, id).blocks]
    if as_json:
        print_json(msgspec.to_builtins({"record": record, "blocks": blocks}))
        return
    from scrounge.cli.drawing import draw, folded_away

    say(f"{world.full_name(record) if record else campaign.name} · {moment(world.clock)}")
    draw(blocks if unfold or tab else folded_away(blocks))
    if verbs := dict.fromkeys(button.verb for button in buttons_in(blocks) if "." not in button.verb):
        say(f"Commands for this: {', '.join(verbs)}.")
    if not what:
        say(f"Show a name, or a page: {', '.join(pages.pages(world))}.")


def _find(world: World, what: str) -> Record:
    """A name of its own counts before its holder's. `show rook` means Rook, and not the roll that he owes."""
    if record := world.record(what):
        return record
    try:
        return match(what, filter(has_values, world.all(Record)), "thing", world.name, world.full_name)
    except Ambiguous as several:
        try:
            return world.find(Character, what)
        except Refusal:
            raise several from None


def _tabs(world: World, record: Record, typed: str) -> list[Block]:
    tabs = pages.tabs(world, record)
    own = list(tabs) if pages.has_page(world, record) else []
    if (typed or not own) and has_values(record):
        tabs["Edit"] = list(edit_tab(world, record))
    shown = [match(typed, tabs, "tab")] if typed else own or list(tabs)[-1:]
    return [Section(tab, tabs[tab]) for tab in shown]


@click.command("log")
@click.option("-n", "--last", type=click.IntRange(1, 10**9), help="Only the last N entries.")
@session.json_option
def log_command(last: int | None, as_json: bool) -> None:
    """Every entry, oldest first."""
    campaign = session.campaign()
    if as_json:
        entries = campaign.log()[-last if last else 0 :]
        texts = ("\n".join(line.text for line in tell(entry.lines, GM)) for entry in entries)
        print_json([msgspec.to_builtins(entry) | {"text": text} for entry, text in zip(entries, texts, strict=True)])
        return
    for entry in campaign.heard(count=last or -1):
        marks = "  (real dice)" * entry.real_dice + "  (undone)" * entry.undone
        click.secho(f"#{entry.number}  {moment(entry.clock)}{marks}", dim=True)
        print_account(entry.headline, entry.lines, "  ")


@click.command("undo")
@session.json_option
def undo_command(as_json: bool) -> None:
    """Take back the last action."""
    _report(session.campaign().undo(), as_json)


@click.command("redo")
@session.json_option
def redo_command(as_json: bool) -> None:
    """Take again the last action that was undone."""
    _report(session.campaign().redo(), as_json)


def _report(outcome: Outcome, as_json: bool) -> None:
    report(as_json, outcome.facts | {"text": outcome.text}, outcome.text)


@click.command("export")
@click.option("-o", "--output", type=paths.PATH, help="A file to write; standard output unless given.")
@session.json_option
def export_command(output: Path | None, as_json: bool) -> None:
    """The whole campaign as JSON, secrets and all."""
    data = campaigns.export_campaign(session.campaign())
    if output is None:
        print_json(msgspec.json.decode(data))
        return
    write_file(output, data, overwrite=True)
    report(as_json, {"file": str(output)}, f"Wrote {output}.")


@click.command("import")
@click.argument("export", type=paths.PATH)
@click.argument("file", type=paths.PATH)
@session.json_option
def import_command(export: Path, file: Path, as_json: bool) -> None:
    """Make a new campaign FILE from an EXPORT."""
    campaigns.import_campaign(export, file).close()
    report(as_json, {"file": str(file)}, f"Made {file}.")
