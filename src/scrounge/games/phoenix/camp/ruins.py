"""A site's hazard, in Hero's terms."""

from scrounge.games.hero.combat.attack import Against
from scrounge.games.phoenix.combat.commands.aid import Hurt
from scrounge.games.phoenix.play.skills import roll_skill
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.records import HazardKind, Site
from scrounge.kit.scene import Scene

# The roll that avoids it, the defense that counts, and the Life Support that ignores it.
_HAZARDS: dict[HazardKind, tuple[str, Against, str]] = {
    "fall": ("DEX", "PD", ""),
    "fire": ("DEX", "ED", ""),
    "poison": ("CON", "none", "all poisons"),
    "radiation": ("CON", "ED", "radiation"),
}


def _damage(site: Site) -> str:
    return f"{2 * site.hazard_strength}d6"


def hazard_told(site: Site) -> str:
    roll, against, _ = _HAZARDS[site.hazard_kind]
    defense = "STUN with no defense" if against == "none" else f"against {against}"
    return f"{_damage(site)} {defense}, unless a {roll} roll is made"


def spring(scene: Scene, site: Site, who: Character) -> None:
    roll, against, immunity = _HAZARDS[site.hazard_kind]
    if immunity in who.profile.life_support:
        scene.say(f"{who.name} is not troubled by it.", rule="hazards", about=[who])
    elif roll_skill(scene, who, roll) is None:
        Hurt(damage=_damage(site), who=(who.id,), against=against, cause=site.hazard).apply(scene)
