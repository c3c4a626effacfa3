"""What the party comes upon as it enters a hex."""

from scrounge.games.wasteland.journeys.country import trial
from scrounge.games.wasteland.journeys.duties import best_at
from scrounge.games.wasteland.journeys.game import journey_rules
from scrounge.games.wasteland.journeys.weather import weather
from scrounge.games.wasteland.people.records import Settlement
from scrounge.games.wasteland.records import Site
from scrounge.games.wasteland.region.places import hear_of, the_region
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.sites.site import discover
from scrounge.kit.scene import Scene

_CONCEALED = ("bunker", "cache")


def come_upon(scene: Scene, hex: str, *, sought: bool) -> list[Place]:
    """All that the party now knows to be there. It looks harder in a hex that it `sought`."""
    there: list[Place] = [place for place in (*scene.all(Settlement), *scene.all(Site)) if place.hex == hex]
    concealed = [place for place in there if place.hidden and place.symbol() in _CONCEALED]
    if concealed and not _spots(scene, hex, concealed[0], sought=sought):
        there = [place for place in there if place not in concealed]
    for place in (each for each in there if each.hidden):
        if isinstance(place, Site):
            discover(scene, place)
        else:
            hear_of(scene, place)
            scene.say(f"The party comes upon {place.name}.", about=[scene.get(type(place), place.id)], event="found")
    return there


def _spots(scene: Scene, hex: str, place: Place, *, sought: bool) -> bool:
    tried = trial("spot", the_region(scene).hexes[hex].terrain, weather(scene), (2 * sought, "stopping here"))
    if not (who := best_at(scene, tried)):
        return sought
    seen, working = journey_rules(scene).wayfarers.attempt(scene, who, tried, secret=True)
    scene.whisper(f"{working}{f' The party misses {place.name}.' * (not seen)}", rule="discoveries")
    return bool(seen)
