"""How BODY comes back."""

from msgspec import structs

from scrounge.games.phoenix.combat.narration.narrate import tell
from scrounge.games.phoenix.combat.tracker.playing import suffer
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.camp_rules import Pace
from scrounge.kit.clock import DAY
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def wounds(world: World, who: Character) -> str:
    return f"BODY {who.health.body} of {who.frame.full.body}" if who.body_lost else ""


def _sources(world: World, who: Character) -> list[tuple[int, str]]:
    """The seconds that each way of healing takes for 1 BODY, with its name."""
    profile, days, sources = who.profile, world.number("healing_days"), []
    if (rec := profile.characteristics.REC) > 0 and not who.frame.automaton:
        sources.append((days * DAY // rec, f"REC {rec} in {days} days"))
    if (regeneration := profile.regeneration) and regeneration.body > 0:
        seconds = regeneration.seconds // regeneration.body
        sources.append((seconds, "the TMP serum" if (who.build.origin, seconds) == ("TMP", DAY) else "Regeneration"))
    return sources


def pace(world: World, who: Character) -> Pace | None:
    sources = _sources(world, who)
    return Pace(max(1, min(sources)[0]), needs_rest=False) if sources else None


def recover(scene: Scene, who: Character, times: int) -> None:
    regain(scene, who, times, f"heals by {min(_sources(scene, who))[1]}")


def regain(scene: Scene, who: Character, body: int, how: str) -> None:
    body = min(body, who.body_lost)
    health = structs.replace(who, body_lost=who.body_lost - body).health
    tell(scene, who, f"{who.name} {how}: +{body} BODY, to {health.body} of {who.frame.full.body}.", rule="healing")
    suffer(scene, who, health, "their wounds")


def feels_wounds(world: World, who: Character) -> bool:
    return True
