"""The file's format version, and the way from each older one."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from scrounge.campaign import migration
from scrounge.campaign.store import APPLICATION_ID, SLIM_ID, Store, newer
from scrounge.campaign.upgrading import Unfit
from scrounge.errors import Damaged, Refusal, Unavailable
from scrounge.kit.game import Game


def current() -> int:
    """docs/formats.md says when it is raised."""
    return 2


def since(version: int) -> range:
    """The versions that lead from this one to today's."""
    return range(version + 1, current() + 1)


def connect(path: Path, *, writing: bool = False) -> Store:
    """Open a file that is a campaign, of a version that this release knows."""
    store = Store(path, writing=writing)
    try:
        if (kind := store.value("PRAGMA application_id")) == SLIM_ID:
            raise Damaged(
                f"{path.name} is an older backup, which shares most of itself with the others in its folder. "
                "To open it, restore it from there: `scrounge -c NEW-FILE restore BACKUP`."
            )
        if kind != APPLICATION_ID:
            raise Damaged(f"{path.name} is {'not a Scrounge campaign' if path.stat().st_size else 'empty'}.")
        refuse_newer(path.name, store.value("PRAGMA user_version"))
        if path.stat().st_size % store.value("PRAGMA page_size"):
            raise Damaged(f"{path.name} is damaged: it has been cut short.")
        store.rows("PRAGMA synchronous=FULL")
    except Refusal:
        store.close()
        raise
    return store


def refuse_newer(name: str, version: int) -> None:
    if version < 1:
        raise Damaged(f"{name} is damaged: it has no format version.")
    if version > current():
        raise newer(name, f"it has format version {version}, and this one reads up to {current()}")


def game_of(store: Store, games: Callable[[str], Game]) -> Game:
    try:
        return games(str(store.value("SELECT value FROM meta WHERE key = 'game'")))
    except Unavailable as missing:
        store.records()  # The seal tells a game that is missing from a name that has been damaged.
        raise Unavailable(f"{store.label} cannot be opened. {missing.message}") from missing


def outdated(store: Store) -> bool:
    return bool(store.value("PRAGMA user_version") < current())


def migrate(store: Store, games: Callable[[str], Game]) -> None:
    """Bring a file up to date, wholly or not at all."""
    with store.writing():
        # Another program may have done it while this one waited.
        if not (versions := since(store.value("PRAGMA user_version"))):
            return
        try:
            migration.rewrite(store, game_of(store, games), versions)
        except Unfit as unfit:
            raise Refusal(
                f"{store.label} cannot be upgraded: {unfit}. It has been left as it is, for the release that made it."
            ) from None
        store.rows(f"PRAGMA user_version={current()}")


def upgraded_copy(store: Store, games: Callable[[str], Game]) -> Store:
    """For a file that cannot be upgraded because it is read-only. The copy can be read, and refuses changes."""

    def refuse() -> NoReturn:
        raise Refusal(store.read_only())

    with closing(store), store.explained():
        store.db.backup((copy := Store.temporary()).db)
    copy.label = store.label
    migrate(copy, games)
    copy.guard = refuse
    return copy
