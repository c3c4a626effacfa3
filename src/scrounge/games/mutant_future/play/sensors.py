"""Gadgets that learn what the Mutant Lord knows. None refuses, since a refusal would tell for nothing."""

from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.games.wasteland.exploring.records import Delve
from scrounge.games.wasteland.exploring.sensing import hazards_near, sense_company, sense_hazards
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.places import party_hex
from scrounge.games.wasteland.region.sites import Hazard, HazardKind, Site
from scrounge.games.wasteland.sites.making import make_rooms
from scrounge.games.wasteland.sites.room import Room
from scrounge.games.wasteland.sites.site import discover, found_sites, hazards_at, is_stub, waiting_at
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.names import capitalized, counted, listed


def diagnose(scene: Scene, who: Character) -> str:
    ailments = listed(WORDS.condition(status).name for status in statuses(who.effects))
    mutations = listed(each.name for each in who.mutations)
    health = f"{who.name} has {who.hp} of {Figures(scene, who).max_hp} hit points"
    return f"{health}, {f'is {ailments}' if ailments else 'ails of nothing'}, and has {mutations or 'no mutation'}"


def find_foes(scene: Scene) -> str:
    lurking = sum(each.hidden and active(each) and not each.fought for each in scene.all(Character))
    places = {"nearby": lurking} | {
        f"in {site.name}": sum(group.count for group in waiting_at(scene, site)) for site in _at_hand(scene)
    }
    found = listed(f"{counted(count, 'unseen creature')} {where}" for where, count in places.items() if count)
    if scene.one(Delve):
        found = listed([*[f"{counted(lurking, 'unseen creature')} nearby"] * bool(lurking), *sense_company(scene)])
    return found or "Nothing unseen is stirring"


def _at_hand(scene: Scene) -> list[Site]:
    for site in found_sites(scene):
        if is_stub(scene, site):
            make_rooms(scene, site)
    return found_sites(scene)


def _hazards(scene: Scene, kinds: tuple[HazardKind, ...]) -> list[tuple[Site, Site | Room, Hazard]]:
    every = ((site, *each) for site in _at_hand(scene) for each in hazards_at(scene, site))
    return [(site, place, it) for site, place, it in every if not it.sprung and (not kinds or it.kind in kinds)]


def find_hazards(scene: Scene, *kinds: HazardKind) -> str:
    told = camp_rules(scene).ruins.hazard_told
    if scene.one(Delve):
        places = sense_hazards(scene, kinds)
    else:
        places = [(f"in {site.name}", hazard) for site, _, hazard in _hazards(scene, kinds)]
    found = "; ".join(f"{where}, {hazard.name} ({told(hazard)})" for where, hazard in places)
    return capitalized(found) or f"No sign of {listed(kinds, 'or') or 'any hazard'}"


def make_safe(scene: Scene, *kinds: HazardKind) -> str:
    """The nearest, in a ruin. From outside, one in the newest site that has any."""
    if scene.one(Delve):
        for where, room, hazard in hazards_near(scene, kinds):
            scene.change(room, hazard=None)
            return f"Made safe {where}: {hazard.name}"
        return "It finds nothing to make safe"
    if not (hazards := _hazards(scene, kinds)):
        return "It finds nothing to make safe"
    site, place, hazard = hazards[-1]
    scene.change(place, hazard=None if isinstance(place, Room) else "")
    return f"Made safe in {site.name}: {hazard.name}"


def find_site(scene: Scene) -> str:
    here, hidden = party_hex(scene), [each for each in scene.all(Site) if each.hidden]
    site = min(hidden, key=lambda each: distance(here, each.hex) if here and each.hex else 0, default=None)
    return f"It shows the way to {discover(scene, site).name}" if site else "It shows no place that is new"
