"""What happens in the region that other parts answer."""

from scrounge.games.wasteland.region.records import Place, Rolled
from scrounge.kit.events import Event


class Clearing(Event, frozen=True):
    """The region is about to be replaced. Each part removes what it made and the GM has not kept."""


class RegionMade(Event, frozen=True):
    """The land is there and the party is at home. Settlements come at order 40, sites at 50, and the rest after."""


class Arrived(Event, frozen=True):
    """The party has entered a hex."""

    hex: str
    came_from: str


class HeardOf(Event, frozen=True):
    """A place is now on the party's map."""

    place: Place


class Rerolling(Event, frozen=True):
    """The part that made it makes it afresh, under the same id, so that what points at it still does."""

    record: Rolled
