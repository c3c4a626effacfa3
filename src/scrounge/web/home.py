"""The GM's own folder: the campaigns made from the start page, and what the server remembers between runs."""

from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct, field, json, structs

from scrounge import disk
from scrounge.api.games import installed
from scrounge.campaign import backups, second_folder, shelf, versions
from scrounge.campaign.file_watch import FileWatch
from scrounge.campaign.home import home_folder, write_setting
from scrounge.campaign.stored_seats import new_token
from scrounge.errors import Damaged, Refusal
from scrounge.names import file_stem

SUFFIX = ".scrounge"
MOST_RECENT = 20


class Settings(Struct, frozen=True, kw_only=True):
    key: str = field(default_factory=new_token)
    """The secret in the GM's link."""
    public: str = ""
    """The address of the GM's own tunnel or VPN."""
    picked: tuple[str, str] = ("", "")
    """The interface whose address goes in the codes, if the GM has picked one: its name, and its address then."""
    recent: tuple[str, ...] = ()
    sheltered: dict[str, str] = {}
    """Where what was played went, by the path of a file that was taken away. The GM is told on opening that path."""


class ListedCampaign(Struct, frozen=True, kw_only=True):
    """A campaign file, as the start page lists it."""

    path: str
    name: str
    game: str = ""
    played: str = ""
    trouble: str = ""
    backup: str = ""
    """The last good backup of a damaged file."""


class Home:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = disk.true_path(folder or home_folder())
        self._file = self.folder / "settings.json"
        try:
            self.settings = json.decode(disk.patiently(self._file.read_bytes), type=Settings)
        except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
            self.settings = Settings()
            self.remember()
        except OSError as error:
            # To start afresh would lose the GM's link and list of campaigns to a passing lock.
            raise Refusal(f"{self._file} cannot be read: {disk.why(error)}.") from None

    def remember(self, **settings: object) -> None:
        changed = structs.replace(self.settings, **settings)
        write_setting(self._file, json.encode(changed))
        self.settings = changed

    def opened(self, path: Path) -> str:
        """Gives the file that shelters what was last played at this path, once, if there is one."""
        sheltered = dict(self.settings.sheltered)
        found = sheltered.pop(str(path), "")
        self.remember(
            recent=tuple(dict.fromkeys((str(path), *self.settings.recent)))[:MOST_RECENT], sheltered=sheltered
        )
        return found

    def shelter(self, file_watch: FileWatch, name: str) -> Path:
        """Save what was played as a new campaign here, with the same second folder if that is plugged in."""
        self.remember()  # This folder may be the one that has gone.
        path = self.free_path(name)
        file_watch.save(path)
        if second := second_folder.of(file_watch.path):
            with suppress(Refusal):
                second_folder.choose(path, second.parent)
        return path

    def find_backups(self, place: Path) -> None:
        """List among the lost campaigns those whose backups are in a folder that this computer does not know."""
        folders = [it for it in (place, *sorted(place.glob(f"*{second_folder.ENDING}"))) if shelf.backups_in(it)]
        if not folders:
            raise Refusal("There are no backups in that folder.", field="folder")
        if not (unknown := [it for it in folders if str(it) not in second_folder.named().values()]):
            raise Refusal("Those backups belong to campaigns that are listed already.", field="folder")
        for folder in unknown:
            second_folder.remember(self.free_path(folder.name.partition(".")[0]), folder)

    def last(self) -> Path | None:
        return next((path for path in map(Path, self.settings.recent[:1]) if path.is_file()), None)

    def free_path(self, name: str) -> Path:
        """Not the path of a campaign that is gone, whose backups would be mixed with the new one's."""
        paths = (self.folder / f"{file_stem(name)}-{number}{SUFFIX}" for number in count(1))
        return next(path for path in paths if not path.exists() and not backups.backups_of(path))

    def campaigns(self) -> list[ListedCampaign]:
        """The latest played comes first."""
        paths = dict.fromkeys([*map(Path, self.settings.recent), *disk.files_in(self.folder, f"*{SUFFIX}")])
        return [_listed(path) for path in paths if path.is_file()]

    def lost(self) -> list[ListedCampaign]:
        """Campaigns whose file is gone, and which a backup can bring back."""
        paths = map(Path, dict.fromkeys([*self.settings.recent, *second_folder.named()]))
        return [
            ListedCampaign(path=str(path), name=path.stem, played=shelf.label(backup).when, backup=backup.name)
            for path in paths
            if not path.exists() and (backup := backups.last_good(path))
        ]


def _listed(path: Path) -> ListedCampaign:
    try:
        with closing(versions.connect(path)) as store:
            meta = dict(store.rows("SELECT key, value FROM meta"))
            title = versions.game_of(store, installed).name
        played = datetime.fromtimestamp(path.stat().st_mtime)
        return ListedCampaign(
            path=str(path), name=str(meta.get("name")), game=title, played=f"{played.day} {played:%b %Y}"
        )
    except Refusal as refusal:
        return troubled(path, refusal)


def troubled(path: Path, refusal: Refusal) -> ListedCampaign:
    backup = backups.last_good(path) if isinstance(refusal, Damaged) else None
    return ListedCampaign(path=str(path), name=path.stem, trouble=refusal.message, backup=backup.name if backup else "")
