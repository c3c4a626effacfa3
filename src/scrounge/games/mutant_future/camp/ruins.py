"""A site's hazard, in saves and classes."""

from scrounge.games.mutant_future.combat.hazards import expose, save
from scrounge.games.mutant_future.combat.wounds import hurt, roll_points
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.records import Site
from scrounge.kit.scene import Scene


def hazard_told(site: Site) -> str:
    if site.hazard_kind in ("poison", "radiation"):
        return f"class {site.hazard_strength} {site.hazard_kind}"
    return f"{site.hazard_strength}d6, and half with a save against energy"


def spring(scene: Scene, site: Site, who: Character) -> None:
    if site.hazard_kind in ("poison", "radiation"):
        expose(scene, who, site.hazard_kind, site.hazard_strength)
        return
    saved = save(scene, who, "energy", heat_or_cold=site.hazard_kind == "fire")
    damage = roll_points(scene, who, f"{site.hazard_strength}d6", "Damage, to be halved" if saved else "Damage")
    hurt(scene, who, damage // 2 if saved else damage, f"of {site.hazard}")
