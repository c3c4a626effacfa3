"""What the road does about things that happen off it."""

from msgspec import structs

from scrounge.games.wasteland.harm.surroundings import surroundings
from scrounge.games.wasteland.journeys.country import has_water, roof_here, set_surroundings
from scrounge.games.wasteland.journeys.records import Journey, change_journey, journey, travel_day
from scrounge.games.wasteland.journeys.weather import Sky, fix_weather
from scrounge.games.wasteland.region.events import Arrived, Clearing, RegionMade
from scrounge.games.wasteland.region.places import party_hex
from scrounge.kit.events import TimePassed
from scrounge.kit.scene import Scene


def when_moved(scene: Scene, arrived: Arrived) -> None:
    """A party that the GM puts somewhere has left its journey, and has that hex about it."""
    if arrived.came_from and journey(scene).at != arrived.hex:
        change_journey(scene, bound="", toward="", into=0, at=arrived.hex)
        set_surroundings(scene, roof_here(scene))


def when_cleared(scene: Scene, clearing: Clearing) -> None:
    if scene.one(Journey):
        change_journey(scene, bound="", toward="", into=0, at="")


def when_made(scene: Scene, made: RegionMade) -> None:
    fix_weather(scene)
    set_surroundings(scene, roof_here(scene))


def as_days_pass(scene: Scene, passed: TimePassed) -> None:
    """The weather moves on wherever the party spends its time, and yesterday's rain dries up."""
    if travel_day(passed.start) == travel_day(scene.clock) or not (at := party_hex(scene)):
        return
    was = scene.content(Sky).get(surroundings(scene).sky)
    if (rain := fix_weather(scene).sky.rain) or (was and was.rain):
        scene.put(structs.replace(surroundings(scene), by_water=rain or has_water(scene, at)))
