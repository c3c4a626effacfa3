"""Backing a campaign up, and restoring it."""

from pathlib import Path

import click

from scrounge.api import campaigns
from scrounge.campaign import second_folder
from scrounge.cli import paths, session
from scrounge.cli.output import report
from scrounge.errors import Refusal
from scrounge.names import match


@click.command("backup")
@click.option("--list", "only_list", is_flag=True, help="List the backups, newest first, and make none.")
@click.option(
    "--second-folder",
    "folder",
    type=paths.PATH,
    metavar="FOLDER",
    help="From now on, copy every backup there too: a USB stick, say.",
)
@click.option("--no-second-folder", "stop", is_flag=True, help="Stop copying backups to a second folder.")
@session.json_option
def backup_command(only_list: bool, folder: Path | None, stop: bool, as_json: bool) -> None:
    """Check the whole campaign file, and back it up."""
    path = session.needed_path()
    if folder and stop:
        raise Refusal("Give --second-folder or --no-second-folder, not both.")
    campaign = None if only_list else session.campaign()
    if folder or stop:
        campaigns.set_second_folder(path, folder)
    second = second_folder.of(path)
    facts = {"second_folder": str(second.parent) if second else None}
    if campaign is None:
        found = [str(backup) for backup in campaigns.list_backups(path)]
        report(as_json, {"backups": found} | facts, "\n".join(found) or "There are no backups yet.")
        return
    backup = campaigns.back_up(campaign)
    copied = f" It is in {second} too." if second and (second / backup.name).exists() else ""
    report(as_json, {"file": str(backup)} | facts, f"The campaign is sound. Wrote {backup}.{copied}")


@click.command("restore")
@click.argument("backup", required=False)
@session.json_option
def restore_command(backup: str | None, as_json: bool) -> None:
    """Put back a BACKUP, named by its path or part of its name; by default the last good one."""
    path = session.needed_path()
    backup = backup and paths.one(backup)
    chosen: Path | str | None = backup
    if backup and not Path(backup).is_file():
        chosen = match(backup, campaigns.list_backups(path), "backup", lambda it: it.name)
    kept = " What it replaced is kept with the backups." * path.exists()
    restored = campaigns.restore(path, chosen)
    report(as_json, {"restored": str(restored)}, f"Restored {restored.name}.{kept}")
