"""Getting lost. The party goes on mapping what it sees, in the wrong place, until the land sets it right."""

from collections.abc import Iterator

from msgspec import structs

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.journeys.country import trial
from scrounge.games.wasteland.journeys.duties import guide
from scrounge.games.wasteland.journeys.game import Trial, journey_rules
from scrounge.games.wasteland.journeys.records import journey, once_today
from scrounge.games.wasteland.journeys.ways import Step
from scrounge.games.wasteland.journeys.weather import Day, land_dice
from scrounge.games.wasteland.people.records import guide_of
from scrounge.games.wasteland.region.hexes import beside
from scrounge.games.wasteland.region.places import arrive, party_hex, places, sight_from, the_region, way_to
from scrounge.games.wasteland.region.records import Astray, Hex, Land, Whereabouts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

CASTING_ABOUT = 2
"""The hours that it takes to work out where they are."""


def whereabouts(world: World) -> Whereabouts:
    return world.one(Whereabouts) or Whereabouts(id="whereabouts", at=the_region(world).home)


def believed_hex(world: World) -> str:
    party = whereabouts(world)
    return party.astray.believed if party.astray else party.at


def can_stray(world: World, step: Step) -> bool:
    sure = step.signed or step.hex in whereabouts(world).trodden or guide_of(world)
    return world.flag("getting_lost") and not sure


def guiding(world: World, who: Character, land: Land, day: Day | None) -> Trial:
    """Anyone who flies goes up for a look."""
    walker = journey_rules(world).travellers.walker
    scouts = [(1, f"{it.name}'s view from the air") for it in world.present(Character) if walker(world, it).flying]
    dark = journey(world).by_night and not walker(world, who).night_eyes
    return trial("guide", land, day, *scouts[:1], (-dark, "the dark"))


def steer(scene: Scene, step: Step, day: Day) -> bool:
    """The day's one secret roll, at the first step that needs it. True if it shows a lost party its mistake."""
    astray = whereabouts(scene).astray
    if not (astray or can_stray(scene, step)) or not (who := guide(scene)) or not once_today(scene, "guided"):
        return False
    kept = journey_rules(scene).travellers.attempt(scene, who, guiding(scene, who, step.land.terrain, day), secret=True)
    if kept.result or astray:
        scene.whisper(f"{kept.working}{' The party is still lost.' * (not kept.result)}", rule="getting-lost")
        return bool(kept.result and astray)
    left = land_dice(scene, "veer", scene.clock).die(2) == 1
    lost = Astray(believed=party_hex(scene), veer=-1 if left else 1, sketched={}, trail={})
    scene.change(whereabouts(scene), astray=lost)
    told = f"The party is lost, and bears {'left' if left else 'right'}. The players' map will not show it."
    scene.whisper(f"{kept.working} {told}", rule="getting-lost")
    return False


def gives_it_away(world: World, meant: str, real: str) -> bool:
    """Whether they find a landmark, miss one that they expected, or find land that their map does not have there."""
    party, land = whereabouts(world), the_region(world).hexes
    sketched = party.astray.sketched if party.astray else {}
    drawn = land.get(meant if meant in party.seen else sketched.get(meant, ""))
    if real in party.trodden or meant in party.trodden or _has_landmark(land[real]):
        return True
    if drawn and (drawn.terrain != land[real].terrain or _has_landmark(drawn)):
        return True
    return any(place.hex == real or (place.hex == meant and not place.hidden) for place in places(world))


def _has_landmark(land: Hex) -> bool:
    return bool(land.roads or land.rivers)


def drift(scene: Scene, meant: str, real: str) -> None:
    """Enter one hex in the belief that it is another."""
    party, land = whereabouts(scene), the_region(scene).hexes
    if astray := party.astray:
        in_sight = {drawn: seen for drawn, seen in _alike(meant, real, sight_from(land[real])) if drawn in land}
        # Past the region's edge there is nothing to copy, and a gap would give it away.
        new = {drawn: seen if seen in land else drawn for drawn, seen in in_sight.items() if drawn not in party.seen}
        sketched, trail = new | astray.sketched, astray.trail | {meant: real}
        scene.change(party, at=real, astray=structs.replace(astray, believed=meant, sketched=sketched, trail=trail))


def _alike(one: str, other: str, reach: int) -> Iterator[tuple[str, str]]:
    """Each hex near one, with the hex that lies the same way from the other."""
    yield one, other
    for side in range(6) if reach else ():
        if near := beside(one, side):
            yield from _alike(near, beside(other, side) or near, reach - 1)


def own_up(scene: Scene, meant: str, real: str) -> None:
    """The party learns where it is."""
    off = f": it is {way_to(scene, real, meant)} of where it thought it was" * (meant != real)
    told = f"The party has lost its way, and takes {CASTING_ABOUT} hours to find its bearings{off}."
    scene.say(told, rule="getting-lost", event="lost")


def turn_back_in_time(scene: Scene) -> bool:
    """A party that has yet to take a wrong step, and cannot, is none the worse."""
    party = whereabouts(scene)
    if harmless := party.astray is not None and not party.astray.trail:
        scene.change(party, astray=None)
        scene.whisper("The lie of the land keeps the party to its way after all.", rule="getting-lost")
    return harmless


def set_right(scene: Scene) -> None:
    """Where it stands."""
    own_up(scene, believed_hex(scene), party_hex(scene))
    arrive(scene, party_hex(scene))
