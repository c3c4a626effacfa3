"""Who can tell where whom is, and what it costs not to."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from scrounge.games.phoenix.rules.vocabulary import changes, shares
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.maps import senses as mapped


class Senses(NamedTuple):
    statuses: Collection[str] = ()
    gifts: Mapping[str, int] = {}
    """Each with its range, or 0."""
    immune: Collection[str] = ()

    @property
    def hears(self) -> bool:
        return "deafened" not in self.statuses and "in-silence" not in self.statuses

    @property
    def sees_in_the_dark(self) -> bool:
        return "nightvision" in self.gifts or "infrared" in self.gifts


ANYONE = Senses()
_BOUNDLESS = 100_000
"""The metres of a sense that gives no range."""
_LAMP = 10
"""The metres that a light carries, if it does not say."""


def perceives(viewer: Senses, other: Senses = ANYONE, *, pitch_dark: bool = False) -> bool:
    """With a sense that can aim. Neither Nightvision nor heat gets through a Darkness or an Invisibility."""
    if "radar" in viewer.gifts or ("sonar" in viewer.gifts and viewer.hears and "in-silence" not in other.statuses):
        return True
    if "blinded" in viewer.statuses or "invisible" in other.statuses:
        return False
    if "in-darkness" not in viewer.immune and ("in-darkness" in viewer.statuses or "in-darkness" in other.statuses):
        return False
    return not pitch_dark or viewer.sees_in_the_dark


def senses_of(who: Senses) -> mapped.Senses:
    """As a map counts them."""

    def farthest(*gifts: str) -> float:
        return max((who.gifts[each] or _BOUNDLESS for each in gifts if each in who.gifts), default=0)

    return mapped.Senses(
        blind=not perceives(who._replace(gifts={})),
        in_the_dark=farthest("nightvision", "infrared"),
        without_eyes=farthest("radar", *["sonar"] * who.hears),
        lamp=(who.gifts["light"] or _LAMP) if "light" in who.gifts else 0,
        invisible="invisible" in who.statuses,
    )


def perceives_along(viewer: Senses, other: Senses, line: mapped.Sightline) -> bool:
    """By the map's light and clouds. Cover is another matter."""
    line = line._replace(cover=0, veil=None if "in-darkness" in viewer.immune else line.veil)
    return perceives(viewer, other) and senses_of(viewer).perceive(line)


def unseen(ranged: bool, sensed: bool) -> InForce:
    """Against a foe who is not perceived. One who is `sensed` has been found by a PER roll with another sense."""
    if sensed:
        does = shares(OCV="half") + changes(DCV=0 if ranged else -1)
    else:
        does = shares(OCV="zero" if ranged else "half", OMCV="zero", DCV="half")
    return InForce(source="unseen", name="going by ear" if sensed else "cannot see the foe", does=does)
