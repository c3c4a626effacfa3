"""Gadgets that learn what the Mutant Lord knows. None refuses, since a refusal would tell for nothing."""

from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.games.wasteland.records import HazardKind, Site
from scrounge.games.wasteland.sites.site import fights_at, found_sites
from scrounge.games.wasteland.sites.stocking import discover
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
        f"in {site.name}": sum(it.count for fight in fights_at(scene, site) if not fight.fought for it in fight.groups)
        for site in found_sites(scene)
    }
    found = listed(f"{counted(count, 'unseen creature')} {where}" for where, count in places.items() if count)
    return found or "Nothing unseen is stirring"


def _hazardous(scene: Scene, kinds: tuple[HazardKind, ...]) -> list[Site]:
    return [site for site in found_sites(scene) if site.hazard and (not kinds or site.hazard_kind in kinds)]


def find_hazards(scene: Scene, *kinds: HazardKind) -> str:
    told = camp_rules(scene).ruins.hazard_told
    found = "; ".join(f"in {it.name}, {it.hazard} ({told(it)})" for it in _hazardous(scene, kinds) if not it.sprung)
    return capitalized(found) or f"No sign of {listed(kinds, 'or') or 'any hazard'}"


def make_safe(scene: Scene, *kinds: HazardKind) -> str:
    """In the newest site that has one."""
    if not (sites := [site for site in _hazardous(scene, kinds) if not site.sprung]):
        return "It finds nothing to make safe"
    scene.change(sites[-1], hazard="")
    return f"Made safe in {sites[-1].name}: {sites[-1].hazard}"


def find_site(scene: Scene) -> str:
    site = next((each for each in scene.all(Site) if each.hidden), None)
    return f"It shows the way to {discover(scene, site).name}" if site else "It shows no place that is new"
