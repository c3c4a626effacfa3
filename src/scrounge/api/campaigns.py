"""Making, opening, copying and restoring campaign files."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from scrounge.api.games import game as game_named
from scrounge.api.games import installed
from scrounge.campaign import archive, backups, restoring, second_folder, versions
from scrounge.campaign.campaign import Campaign
from scrounge.campaign.store import Store
from scrounge.dice.source import TableDice
from scrounge.errors import Damaged, Refusal
from scrounge.formats.upload import Upload, read_file

_DEMO_SEED = 2089


def scratch_campaign(game: str, *, demo: bool = False, name: str = "") -> Campaign:
    """A campaign in memory, which is gone when it is closed."""
    rules = game_named(game)
    campaign = Campaign.blank(rules, name or rules.name)
    if demo:
        _set_up_demo(campaign)
    return campaign


def new_campaign(path: Path | str, game: str, *, demo: bool = False, name: str = "") -> Campaign:
    """Make a campaign file and open it. It never overwrites a file."""
    path = Path(path)
    with scratch_campaign(game, demo=demo, name=name or path.stem) as campaign:
        _ = campaign.game.parts  # A game that does not load is refused before there is a file.
        campaign.store.save_as(path)
    return open_campaign(path)


def open_campaign(path: Path | str) -> Campaign:
    """Open a campaign file. One of an older format is backed up, then brought up to date."""
    store: Store | None = None
    try:
        store = versions.connect(Path(path), writing=True)
        if versions.outdated(store) and store.is_read_only():
            return Campaign(versions.upgraded_copy(store, installed), installed)
        if versions.outdated(store):
            backups.back_up(store, "before-upgrade")
            versions.migrate(store, installed)
        campaign = Campaign(store, installed)
        campaign.after_milestone = partial(_back_up_after, Path(path).absolute())
        return campaign
    except Refusal:
        if store:
            store.close()
        raise


def export_campaign(campaign: Campaign) -> bytes:
    """The whole campaign as JSON, secrets and all."""
    return archive.export(campaign)


def import_campaign(export: Path | str | Upload, path: Path | str) -> Campaign:
    """Make a new campaign file from an export, and open it."""
    file = export if isinstance(export, Upload) else read_file(export, archive.LIMIT)
    with archive.unarchive(file, installed) as campaign:
        campaign.store.save_as(Path(path))
    return open_campaign(path)


def back_up(campaign: Campaign, reason: str = "by-hand") -> Path:
    """Check the whole file, and copy it to its folders of backups. Scrounge never deletes this one."""
    if campaign.path is None:
        raise Refusal("A campaign in memory has no file to back up.")
    backup = backups.back_up(campaign.store, reason)
    _warn(backups.catch_up(campaign.path))
    return backup


def set_second_folder(path: Path | str, folder: Path | str | None) -> None:
    """Copy the campaign's backups to a second folder too, from now on. With None, stop; the copies stay."""
    if folder is None:
        second_folder.remember(Path(path), None)
    else:
        second_folder.choose(Path(path), Path(folder))
        _warn(backups.catch_up(Path(path)))


def list_backups(path: Path | str) -> list[Path]:
    """Newest first."""
    return backups.backups_of(Path(path))


def restore(path: Path | str, backup: Path | str | None = None) -> Path:
    """Restore a backup, by default the last sound one, and say which. What it replaces is kept."""
    path = Path(path)
    chosen = Path(backup) if backup else backups.last_good(path)
    if chosen and chosen.is_file():
        with suppress(OSError):  # Restoring says why it cannot write there.
            path.parent.mkdir(parents=True, exist_ok=True)
            if chosen.parent.name.endswith(second_folder.ENDING):
                second_folder.fetch_mirrors(chosen.parent, backups.folder_of(path))
    return restoring.restore(path, chosen, installed)


def with_advice(damage: Damaged, path: Path | str) -> str:
    """The message about a damaged file, with an offer of its last good backup."""
    if backup := backups.last_good(Path(path)):
        return f'{damage.message} Its last good backup is {backup.name}: `scrounge -c "{path}" restore` puts it back.'
    return f"{damage.message} It has been left as it is, and has no backup beside it."


def _back_up_after(path: Path, milestone: str) -> None:
    """The action is stored already, so a failure here is only a warning."""
    try:
        backups.back_up_routinely(path, milestone)
    except Refusal as refusal:
        _warn(with_advice(refusal, path) if isinstance(refusal, Damaged) else refusal.message)
    _warn(backups.catch_up(path))


def _warn(warning: str) -> None:
    if warning:
        import logging

        logging.getLogger("scrounge").warning("Warning: %s", warning)


def _set_up_demo(campaign: Campaign) -> None:
    """One entry for each step. Dice are seeded and secret ids are salted alike, so that every demo is the same."""
    for number, step in enumerate(campaign.game.demos):
        with campaign.writing():
            scene = campaign.scene(campaign.world(), TableDice(seed=_DEMO_SEED + number), salt=b"demo")
            step.build(scene)
            campaign.commit(scene, "demo", {}, {})
