"""What the party comes upon as it enters a hex."""

from scrounge.games.wasteland.journeys.country import trial
from scrounge.games.wasteland.journeys.duties import best_at
from scrounge.games.wasteland.journeys.game import journey_rules
from scrounge.games.wasteland.journeys.weather import weather
from scrounge.games.wasteland.people.records import Settlement
from scrounge.games.wasteland.region.places import arrive, hear_of, the_region
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.site import discover
from scrounge.kit.scene import Scene

_CONCEALED = ("bunker", "cache")


def look_about(scene: Scene, hex: str, *, sought: bool) -> list[Place]:
    """What the party will know to be there, as each now is. It looks harder in a hex that it `sought`."""
    there: list[Place] = [place for place in (*scene.all(Settlement), *scene.all(Site)) if place.hex == hex]
    concealed = [place for place in there if place.hidden and place.symbol() in _CONCEALED]
    if concealed and not _spots(scene, hex, concealed[0], sought=sought):
        return [place for place in there if place not in concealed]
    return there


def come_upon(scene: Scene, hex: str, found: list[Place]) -> None:
    """Enter the hex. A settlement is known by the time that it greets them."""
    for place in (each for each in found if each.hidden and not isinstance(each, Site)):
        hear_of(scene, place)
        scene.say(f"The party comes upon {place.name}.", about=[scene.get(type(place), place.id)], event="found")
    arrive(scene, hex)
    for site in (each for each in found if isinstance(each, Site) and scene.get(Site, each.id).hidden):
        discover(scene, site)


def _spots(scene: Scene, hex: str, place: Place, *, sought: bool) -> bool:
    tried = trial("spot", the_region(scene).hexes[hex].terrain, weather(scene), (2 * sought, "stopping here"))
    if not (who := best_at(scene, tried)):
        return sought
    seen, working = journey_rules(scene).travellers.attempt(scene, who, tried, secret=True)
    scene.whisper(f"{working}{f' The party misses {place.name}.' * (not seen)}", rule="discoveries")
    return bool(seen)
