"""How someone is doing, at a glance. Of a foe, players get only what anyone present could see."""

from collections.abc import Iterator

from scrounge.games.hero.combat.health import Frame, Health, conscious, state
from scrounge.games.phoenix.combat.model.state import Fight, Wall
from scrounge.games.phoenix.combat.narration.narrate import secret_from
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.games.wasteland.maps.game import Standing, Wounds
from scrounge.kit.clock import duration
from scrounge.kit.views import Badge, Meter
from scrounge.kit.world import World

_NO_FIGHT = Fight()


def standing(world: World, character: Character) -> Standing:
    if character.status != "active":
        return Standing("dead")
    knows, frame, health = not secret_from(world, character), character.frame, character.health
    pools = zip(("STUN", "BODY", "END"), health, frame.full, strict=True)
    meters = [Meter(*pool) for pool in pools if knows and (pool[0] == "BODY" or not frame.automaton)]
    return Standing(_wounds(health, frame), meters, list(_badges(world, character, health, frame, knows)))


def _wounds(health: Health, frame: Frame) -> Wounds:
    (stun, body, _), full = health, frame.full
    if not conscious(health, frame):
        return "down"
    if 2 * body <= full.body or (4 * stun <= full.stun and not frame.automaton):
        return "badly hurt"
    return "hurt" if stun < full.stun or body < full.body else "unhurt"


def _badges(world: World, character: Character, health: Health, frame: Frame, knows: bool) -> Iterator[Badge]:
    fight = world.one(Fight) or _NO_FIGHT
    entrant, awake = fight.of(character.id), conscious(health, frame)
    stance, dying = entrant.stance, state(health, frame) == "dying"
    grave = {"knocked out": not awake, "dying": dying and character.bleeding, "Stunned": stance.stunned}
    yield from (Badge(name, "bad") for name, holds in grave.items() if holds)
    hindering = {
        "stable": dying and not character.bleeding,
        "prone": stance.prone and awake,
        "surprised": stance.surprised,
        "grabbed": stance.grabbed_by,
        "aborted": stance.aborted,
        "fleeing": entrant.routed and awake,
    }
    yield from (Badge(name, "warn") for name, holds in hindering.items() if holds)
    doing = {
        "holding": entrant.holding,
        "Blocking": stance.block,
        "Set": stance.set,
        "Braced": stance.braced,
        "winding up": entrant.haymaker,
        "grabbing": stance.grabbing,
        "covering": entrant.covering,
        "suppressing": entrant.suppressing,
        "under fire": any(it.suppressing and character.id in it.suppressing.zone for it in fight.entrants),
        **{f"behind the {wall.name}": character.id in wall.shelters for wall in world.all(Wall)},
    }
    yield from (Badge(name) for name, holds in doing.items() if holds)
    for effect in character.effects:
        conditions = [WORDS.condition(each) for each in statuses([effect])]
        name = conditions[0].name if effect.name in statuses([effect]) else effect.name
        if knows and effect.until and effect.source != "entangled" and (world.seat.is_gm or not effect.secret):
            yield Badge(f"{name}: {duration(effect.until - world.clock)}", "warn")
        elif knows:
            yield Badge(name, "warn")
        else:
            yield from (Badge(each.name, "warn") for each in conditions[:1] if each.plain_to_see)
    if character.hidden:
        yield Badge("hidden", "secret")
