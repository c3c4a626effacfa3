"""What comes back from an action."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from scrounge.kit.log import Told
from scrounge.kit.views import Block


class Asked(Struct, frozen=True, kw_only=True):
    """A roll that an action waits for, as one seat may know it."""

    id: str
    """New for each roll, so that an answer means the one that was on the screen."""
    action: str
    of: str
    """The name of the seat that is asked."""
    yours: bool
    roll: str = ""
    """Like '3d6 to hit'. This and the rest are only for whoever may give it."""
    who: str = ""
    against: str = ""
    """Whose action it is, if not theirs."""
    number: int = 0
    sides: int = 0
    summed: bool = False
    """Its total will do."""
    earlier: Sequence[str] = ()


class Outcome(Struct, frozen=True, kw_only=True):
    """As the seat that acted may see it."""

    lines: Sequence[Told]
    facts: dict[str, Any] = {}
    blocks: Sequence[Block] = ()
    headline: str = ""
    events: Sequence[dict[str, Any]] = ()
    waiting: Asked | None = None
    """The roll that it waits for, with real dice. Nothing has happened yet."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)
