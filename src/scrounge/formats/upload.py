"""A user's file, whether it came from the disk or through the browser."""

from pathlib import Path

from msgspec import Struct

from scrounge import disk
from scrounge.errors import Refusal

MB = 1_000_000


class Upload(Struct, frozen=True):
    name: str
    data: bytes

    @property
    def suffix(self) -> str:
        """Like '.csv', in lower case."""
        return Path(self.name).suffix.lower()

    def within(self, limit: int) -> "Upload":
        """Itself, unless it has more than `limit` bytes."""
        if len(self.data) > limit:
            raise Refusal(f"{self.name} is too large: the limit for this kind of file is {limit / MB:g} MB.")
        return self


def read_file(path: Path | str, limit: int) -> Upload:
    """The file at `path`. It never reads past the limit, so a huge file is refused at once."""
    path = Path(path)
    try:
        with disk.patiently(lambda: path.open("rb")) as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise Refusal(f"There is no file at {path}. Check its name and folder.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {disk.why(error)}.") from None
    return Upload(path.name, data).within(limit)
