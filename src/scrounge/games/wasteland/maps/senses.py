"""What lies between two squares, and what a creature makes of it."""

from typing import NamedTuple

from scrounge.games.wasteland.maps.features import Light, Veil


class Sightline(NamedTuple):
    metres: float
    """Between the squares' middles."""
    cover: float = 0
    """The share of the target that is hidden. At 1 no shot reaches it."""
    adjacent: bool = False
    """Within reach of a blow."""
    light: Light = "lit"
    """Where the target stands."""
    veil: Veil | None = None


class Senses(NamedTuple):
    """Each distance is in metres."""

    blind: bool = False
    in_the_dark: float = 0
    """How far their eyes need no light."""
    without_eyes: float = 0
    """How far they find anything that no wall hides, by echo, heat or the like."""
    through_walls: float = 0
    lamp: float = 0
    """How far what they carry gives light."""
    invisible: bool = False
    unmasks: float = 0
    """How far being invisible hides nobody from them."""

    def perceive(self, line: Sightline, *, invisible: bool = False) -> bool:
        if 0 < self.through_walls >= line.metres:
            return True
        if line.cover == 1:
            return False
        if 0 < self.without_eyes >= line.metres:
            return True
        invisible = invisible and not 0 < self.unmasks >= line.metres
        in_the_light = line.light != "dark" or 0 < self.in_the_dark >= line.metres
        return in_the_light and not (self.blind or invisible or line.veil)
