"""The notices in what each seat has lately heard. After an action, only that one entry is read."""

from collections.abc import Iterator
from typing import NamedTuple

from scrounge.campaign.campaign import Campaign
from scrounge.campaign.journal import Entry
from scrounge.kit.headlines import gist, headline_of
from scrounge.kit.log import headline, tell
from scrounge.kit.notices import Notice
from scrounge.kit.seats import Seat

REACH = 250
"""How many entries back a phone that has slept catches up."""
_STEP = 4


class Delivered(NamedTuple):
    place: int
    """Its entry's number in the seat's log."""
    notice: Notice
    why: str
    own: bool
    """The seat did it, and was told then."""
    clock: int


class _Kept(NamedTuple):
    last: tuple[int, Entry]
    notices: list[Delivered]


class Inboxes:
    def __init__(self) -> None:
        self._kept: dict[Seat, _Kept] = {}

    def of(self, campaign: Campaign, seat: Seat) -> list[Delivered]:
        """The latest entry's first. What was undone is left out."""
        heard, notices = campaign.journal.heard_entries(seat, _STEP), []
        if not heard:
            return []
        kept, known = self._kept.get(seat), [(place, entry) for place, entry, _ in heard]
        if (
            kept
            and kept.last in known
            and all(entry.kind == "action" for place, entry in known if place > kept.last[0])
        ):
            heard, notices = [each for each in heard if each[0] > kept.last[0]], kept.notices
        else:
            heard = campaign.journal.heard_entries(seat, REACH)
        last = heard[-1][:2] if heard else known[-1]
        fresh = (it for place, entry, undone in reversed(heard) if not undone for it in _delivered(place, entry, seat))
        self._kept[seat] = kept = _Kept(last, [it for it in (*fresh, *notices) if it.place > last[0] - REACH])
        return kept.notices


def _delivered(place: int, entry: Entry, seat: Seat) -> Iterator[Delivered]:
    for notice in entry.notices:
        if notice.is_for(seat):
            yield Delivered(place, notice, _why(entry, notice, seat), entry.by == seat.name, entry.clock)


def _why(entry: Entry, notice: Notice, seat: Seat) -> str:
    """In the words that the seat heard."""
    about = set(notice.about)
    for told in tell([line for line in (*entry.headlines, *entry.lines) if about.intersection(line.about)], seat):
        if notice.cue.casefold() in told.text.casefold():
            return gist(told)
    return (headline(entry.headlines, seat) or headline_of(tell(entry.lines, seat))).replace("\n", " · ")
