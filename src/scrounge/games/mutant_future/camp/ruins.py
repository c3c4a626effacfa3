"""A site's hazard, in saves and classes."""

from scrounge.games.mutant_future.combat.hazards import exposure
from scrounge.games.mutant_future.combat.playing import befalling, carry_out
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.effects.effect import Damage, Save
from scrounge.games.wasteland.records import Site
from scrounge.kit.scene import Scene


def hazard_told(site: Site) -> str:
    if site.hazard_kind in ("poison", "radiation"):
        return f"class {site.hazard_strength} {site.hazard_kind}"
    return f"{site.hazard_strength}d6, and half with a save against energy"


def spring(scene: Scene, site: Site, who: Character) -> None:
    if site.hazard_kind in ("poison", "radiation"):
        deed = exposure(site.hazard_kind, site.hazard_strength)
    else:
        damage = Damage(dice=f"{site.hazard_strength}d6", type="heat" * (site.hazard_kind == "fire"))
        deed = befalling(site.hazard, damage, save=Save(against="energy", spares="half"))
    carry_out(scene, deed, who.id)
