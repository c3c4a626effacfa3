"""How far the party has come, which way and over what ground."""

from scrounge.games.wasteland.region.places import bearing, length
from scrounge.kit.log import Particulars
from scrounge.kit.scene import Scene
from scrounge.names import listed

_THROUGH = {
    "road": "by road",
    "river": "along the river",
    "water": "over open water",
    "air": "by air",
    "plains": "across the plains",
    "forest": "through forest",
    "hills": "over the hills",
    "mountains": "through the mountains",
    "desert": "across the desert",
    "swamp": "through swamp",
    "ruins": "through ruins",
    "crater": "across the crater",
}


class GroundCovered:
    def __init__(self, start: str, true_start: str) -> None:
        self.start = self.end = start
        self._true_start = self._true_end = true_start
        self.ground: dict[str, float] = {}
        self.days: set[int] = set()

    @property
    def hexes(self) -> float:
        return sum(self.ground.values())

    def add(self, ground: str, hexes: float, toward: str, truly: str, day: int) -> None:
        self.ground[ground] = self.ground.get(ground, 0) + hexes
        self.days.add(day)
        self.end, self._true_end = toward, truly

    def told(self, scene: Scene, *, truly: bool = False) -> str:
        """Like '18 miles north by road and through forest'. `truly` is for the GM, who knows when it is lost."""
        way, true_way = bearing(self.start, self.end), bearing(self._true_start, self._true_end)
        if truly and way and true_way not in ("", way):
            way = f"{true_way} (it believes {way})"
        far = length(scene, self.hexes)
        most = [_THROUGH[it] for it in sorted(self.ground, key=lambda it: -self.ground[it])[:2]]
        far = "a little way" if far.startswith("0 ") else far
        return " ".join(filter(None, (far, way, listed(most))))

    def particulars(self) -> Particulars:
        ground = _THROUGH[max(self.ground, key=lambda it: self.ground[it])]
        return {"hexes": self.hexes, "way": bearing(self.start, self.end), "ground": ground, "day": max(self.days)}
