"""Stocking a ruin, finding it, springing its hazard and emptying its cache."""

from typing import Annotated, get_args

from scrounge.errors import Refusal
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.encounters.creature import Terrain
from scrounge.games.wasteland.encounters.prepared import roster
from scrounge.games.wasteland.lore import lore, stocking
from scrounge.games.wasteland.records import DANGERS, Danger, Site, SiteKind
from scrounge.games.wasteland.sites.garrison import garrison
from scrounge.games.wasteland.sites.site import remember
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, Character, Item, active
from scrounge.kit.scene import Scene
from scrounge.names import counted, listed, several


def stock(scene: Scene, kind: SiteKind, danger: Danger, name: str = "", terrain: Terrain | None = None) -> Site:
    dice, setting, step = scene.dice, lore().sites[kind], DANGERS.index(danger) + 1
    taken = [site.name for site in scene.all(Site)]
    place, impression = dice.pick([each for each in setting.places if each[0] not in " ".join(taken)] or setting.places)
    epithet, reason = dice.pick([each for each in lore().epithets if each[0] not in " ".join(taken)] or lore().epithets)
    loot = dice.named("for its finds").die(6) + step * scene.number("site_finds")
    hazardous = dice.named("for a hazard").die(100) <= step * scene.number("hazard_chance")
    hazard = dice.pick(setting.hazards) if hazardous else None
    site = scene.put(
        Site(
            name=name or f"The {epithet} {place}",
            kind=kind,
            danger=danger,
            description=f"{impression} {reason}",
            modifier=setting.modifier + step - 2,
            loot=loot,
            hazard=hazard.name if hazard else "",
            hazard_kind=hazard.kind if hazard else "fall",
            hazard_strength=min(10, step + scene.number("hazard_strength")),
        )
    )
    for _ in range(step * scene.number("site_cache")):
        camp_rules(scene).goods.stock(scene, site.id, stocking(scene).sites[kind].cache)
    cache, fight = scene.held_by(Item, site.id), garrison(scene, site, terrain)
    scene.whisper(f"{site.name} ({kind}, {danger}). {site.description}", rule="sites", about=[site])
    scene.whisper(f"Scrounging is at {site.modifier:+}, for {counted(loot, 'find')}.", rule="sites")
    scene.whisper(f"Its cache: {listed(several(item.name, item.count) for item in cache) or 'nothing'}.")
    if hazard:
        scene.whisper(f"Its hazard: {site.hazard} ({camp_rules(scene).ruins.hazard_told(site)}).", rule="hazards")
    scene.whisper(f"Its fight: {roster(scene, fight)}.")
    return site


def discover(scene: Scene, site: Site) -> Site:
    site = scene.change(site, hidden=False)
    scene.say(f"The party comes upon {site.name}. {site.description}".strip(), about=[site], event="found")
    return site


class StockSite(Action, frozen=True, kw_only=True):
    """Stock a ruin: a named place with loot, perhaps a hazard, and a prepared fight. It is secret until found."""

    verb = "site"
    title = "Stock a ruin"
    page = "sites"
    invents = True

    kind: Annotated[SiteKind | None, Ask("Any, unless given", arg=True)] = None
    danger: Annotated[Danger, Ask("For the party as it stands", arg=True)] = "risky"
    terrain: Annotated[Terrain | None, Ask("What it stands in, for its foes. As suits its kind, unless given")] = None
    name: Annotated[str, Ask("Made up, unless given")] = ""
    found: Annotated[bool, Ask("The party knows of it already")] = False

    def apply(self, scene: Scene) -> Facts:
        site = stock(
            scene, self.kind or scene.dice.pick(get_args(SiteKind)), self.danger, self.name[:200], self.terrain
        )
        if self.found:
            discover(scene, site)
        return {"id": site.id, "name": site.name, "modifier": site.modifier, "loot": site.loot, "hazard": site.hazard}


class FindSite(Action, frozen=True, kw_only=True):
    """The party finds a site, and can scrounge there."""

    verb = "find-site"
    title = "They find it"
    page = "sites"

    site: Annotated[str, Ask("A site that is still secret", arg=True, pick=Site, where=lambda site: site.hidden)]

    def apply(self, scene: Scene) -> None:
        discover(scene, scene.get(Site, self.site))


def _visited(scene: Scene, id: str) -> Site:
    site = scene.get(Site, id)
    return discover(scene, site) if site.hidden else site


class Spring(Action, frozen=True, kw_only=True):
    """Spring a site's hazard on those who walk into it."""

    verb = "spring"
    title = "Spring the hazard"
    page = "sites"

    site: Annotated[str, Ask("A site with a hazard", arg=True, pick=Site, where=lambda site: site.hazard)]
    who: Annotated[tuple[str, ...], Ask("Who is caught", arg=True, pick=Character, where=active)]

    def apply(self, scene: Scene) -> None:
        site = _visited(scene, self.site)
        if site.sprung:
            scene.protest(f"The hazard of {site.name} has been sprung already.")
        scene.change(site, sprung=True)
        scene.say(f"In {site.name}, the party meets {site.hazard}.", rule="hazards", about=[site], event="hazard")
        for id in self.who:
            camp_rules(scene).ruins.spring(scene, site, scene.get(Character, id))


class Plunder(Action, frozen=True, kw_only=True):
    """The party reaches a site's cache. It goes to the loot."""

    verb = "plunder"
    title = "Open the cache"
    page = "sites"

    site: Annotated[str, Ask("A site", arg=True, pick=Site)]

    def apply(self, scene: Scene) -> Facts:
        site = _visited(scene, self.site)
        if not (cache := scene.held_by(Item, site.id)):
            raise Refusal(f"The cache of {site.name} is empty.", field="site")
        for item in (scene.hand(each, LOOT) for each in cache):
            known, true = (several(name, item.count) for name in (item.known_as(), item.name))
            opening = f"In the cache of {site.name}, the party finds"
            scene.say(f"{opening} {known}.", gm=f"{opening} {true}.", about=[item], event="found")
            remember(scene, site.id, [] if item.hidden else [known])
        return {"items": [item.id for item in cache]}
