"""A site's hazard, in Hero's terms."""

from scrounge.games.hero.combat.attack import Against
from scrounge.games.phoenix.camp.sufferers import spared
from scrounge.games.phoenix.combat.commands.aid import Hurt
from scrounge.games.phoenix.play.skills import roll_skill
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.combat.events import Afflicted
from scrounge.games.wasteland.records import HazardKind, Site
from scrounge.kit.scene import Scene

# The roll that avoids it, and the defense that counts.
_HAZARDS: dict[HazardKind, tuple[str, Against]] = {
    "fall": ("DEX", "PD"),
    "fire": ("DEX", "ED"),
    "poison": ("CON", "none"),
    "radiation": ("CON", "ED"),
}


def _damage(site: Site) -> str:
    return f"{2 * site.hazard_strength}d6"


def hazard_told(site: Site) -> str:
    roll, against = _HAZARDS[site.hazard_kind]
    defense = "STUN with no defense" if against == "none" else f"against {against}"
    return f"{_damage(site)} {defense}, unless a {roll} roll is made"


def spring(scene: Scene, site: Site, who: Character) -> None:
    roll, against = _HAZARDS[site.hazard_kind]
    if site.hazard_kind in spared(scene, who):
        scene.say(f"{who.name} is not troubled by it.", rule="hazards", about=[who])
        return
    if not (saved := roll_skill(scene, who, roll) is not None):
        Hurt(damage=_damage(site), who=(who.id,), against=against, cause=site.hazard).apply(scene)
    scene.announce(Afflicted(who.id, site.hazard_kind, site.hazard_strength, saved))
