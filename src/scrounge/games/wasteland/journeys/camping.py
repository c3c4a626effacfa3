"""Living off the land, a day in camp, and the night."""

from scrounge.games.wasteland.camp.records import camp, change_camp
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.harm.provisions import days_left, tracked
from scrounge.games.wasteland.harm.surroundings import DAWN, DUSK, surroundings
from scrounge.games.wasteland.journeys.convoy import has_tent
from scrounge.games.wasteland.journeys.country import here, roof_here, set_surroundings, trial
from scrounge.games.wasteland.journeys.duties import WATCHES, forager, watches
from scrounge.games.wasteland.journeys.game import journey_rules
from scrounge.games.wasteland.journeys.records import next_morning, once_today, today, travel_day
from scrounge.games.wasteland.journeys.stops import Halt, stop_for_encounter
from scrounge.games.wasteland.journeys.wayside import wayside
from scrounge.games.wasteland.journeys.weather import land_dice, weather
from scrounge.games.wasteland.people.records import settlement_here
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, listed, lowered

_ENOUGH = {"food": 7, "water": 2}
"""With so many days in hand, nobody is asked to look for more."""
NOON = 12 * HOUR
_FIRST_WATCH, _WATCH = 21 * HOUR, 3 * HOUR


def wants(world: World, need: str) -> bool:
    if need not in tracked(world) or surroundings(world).provides(need):
        return False
    return (days := days_left(world, need)) is not None and days < _ENOUGH[need]


def gather(scene: Scene, *, hunting: bool) -> int:
    """The forager's roll. Gives the days of food for one."""
    if not (who := forager(scene)):
        return 0
    tried = trial("hunt" if hunting else "forage", here(scene).terrain, weather(scene))
    days, working = journey_rules(scene).travellers.attempt(scene, who, tried, secret=False)
    scene.say(working, rule="living-off-the-land", about=[who])
    if days:
        found = wayside(scene, "hunt" if hunting else "forage", tried.land)
        scene.say(f"{who.name} brings in {counted(days, 'ration')}. {found}".strip(), about=[who])
        change_camp(scene, food=camp(scene).food + days)
    return days


def _find_water(scene: Scene) -> bool:
    if not wants(scene, "water") or not (who := forager(scene)):
        return False
    tried = trial("water", here(scene).terrain, weather(scene))
    found, working = journey_rules(scene).travellers.attempt(scene, who, tried, secret=False)
    told = f"{working} {wayside(scene, 'water', tried.land) if found else ''}"
    scene.say(told.strip(), rule="living-off-the-land", about=[who])
    return bool(found)


def pitch(scene: Scene) -> None:
    """In weather that a fire or shade will not answer, the party gets under cover."""
    place, day, first = roof_here(scene), weather(scene), once_today(scene, "camped")
    built = place == "open" and (day.is_extreme or bool(day.sky.hazard))
    set_surroundings(scene, "shelter" if built else place, water=not first and surroundings(scene).by_water)
    if not first:
        return
    if town := settlement_here(scene):
        scene.say(f"The party stays in {lowered(town.name)}.", rule="making-camp")
        return
    cover = (" It gets under cover." if has_tent(scene) else " It builds a shelter.") * built
    scene.say(
        f"The party makes camp. {wayside(scene, 'camp', here(scene).terrain)}".strip() + cover, rule="making-camp"
    )
    if _find_water(scene):
        set_surroundings(scene, surroundings(scene).place, water=True)


def _rest_until(scene: Scene, clock: int, but: str = "") -> None:
    scene.advance(clock - scene.clock, resting=[who.id for who in scene.party(Character) if who.id != but])


def stay(scene: Scene, *, hunting: bool) -> None:
    """The daylight hours in camp, with their check for an encounter. A hunt makes one more."""
    midnight, hunter = (travel_day(scene.clock) - 1) * DAY, forager(scene) if hunting else None
    pitch(scene)
    if not today(scene).hours and scene.clock < midnight + DUSK and once_today(scene, "stayed"):
        _rest_until(scene, midnight + NOON, hunter.id if hunter else "")
        stop_for_encounter(scene, "In camp")
    if hunter and once_today(scene, "hunted"):
        _rest_until(scene, midnight + DUSK - HOUR, hunter.id)
        gather(scene, hunting=True)
        stop_for_encounter(scene, "On the hunt")


def lie_up(scene: Scene) -> None:
    """Until dusk, for a party that marches by night."""
    if scene.clock < (dusk := (travel_day(scene.clock) - 1) * DAY + DUSK):
        stay(scene, hunting=False)
        _rest_until(scene, dusk)


def sleep(scene: Scene) -> None:
    """Until morning. Whatever comes, comes in one of the watches."""
    midnight, morning = (travel_day(scene.clock) - 1) * DAY, next_morning(scene.clock)
    pitch(scene)
    which = land_dice(scene, "watch", midnight).die(len(WATCHES)) - 1
    if once_today(scene, "watched"):
        _rest_until(scene, min(midnight + _FIRST_WATCH + which * _WATCH + HOUR, midnight + DAY + DAWN))
        awake = watches(scene)[WATCHES[which]] if scene.present(Character) else None
        said = len(scene.lines)
        try:
            stop_for_encounter(scene, "In the night", night=True, watch=awake)
        except Halt:
            kept = f"kept by {listed(who.name for who in awake)}" if awake else "which nobody keeps"
            scene.say(f"It is the {WATCHES[which].replace('-', ' ')}, {kept}.", rule="duties")
            scene.lines.insert(said, scene.lines.pop())
            raise
    _rest_until(scene, morning)
