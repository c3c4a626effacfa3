"""Playing a strike out. On a map, an area takes in whoever stands inside it (M82, M85)."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec import structs

from scrounge.games.mutant_future.combat.model.deeds import Source, Use
from scrounge.games.mutant_future.combat.model.events import Astray, GaveOff, Scattered
from scrounge.games.mutant_future.combat.model.fighter import body_of
from scrounge.games.mutant_future.combat.model.intent import is_attack
from scrounge.games.mutant_future.combat.model.state import Fight, entrant_of
from scrounge.games.mutant_future.combat.resolver import areas, positions
from scrounge.games.mutant_future.combat.resolver.striking import unbidden
from scrounge.games.mutant_future.combat.tracker.clouds import raise_clouds
from scrounge.games.mutant_future.combat.tracker.measuring import Strike
from scrounge.games.mutant_future.combat.tracker.playing import Events, as_they_stand, carry_out
from scrounge.games.mutant_future.figures.surroundings import allegiance, company
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.combat.fight import change_entrants
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.foes.on_table import appear
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.records import the_board
from scrounge.games.wasteland.maps.spacing import field_of, is_mapped
from scrounge.kit.events import Event
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.battlefield import Battlefield


def play(scene: Scene, user: str, strike: Strike, use: Use) -> Events:
    """A player's strike can still have trouble, from a wall that they did not know of."""
    blocked = bool(strike.trouble) and not scene.seat.is_gm
    if strike.square:
        return _burst(scene, user, use, strike.square, blocked)
    if blocked or use.futile:
        scene.whisper(f"{strike.weapon.name} cannot reach {scene.holder_name(strike.targets[0])}.", rule="M83")
    targets = () if blocked and not strike.weapon.effect.attack else strike.targets
    return carry_out(scene, structs.replace(use, futile=blocked or use.futile), *dict.fromkeys((user, *targets)))


def _burst(scene: Scene, user: str, use: Use, square: Square, blocked: bool) -> Events:
    """It is let go first, since where it lands decides who is involved."""
    field, effect = field_of(scene, the_board(scene)), use.sources[0].effect
    square = positions.short_of_walls(field, field.at[user], square) if blocked else square
    events = carry_out(scene, structs.replace(use, stage="release", on_self=False), user)
    if any(isinstance(each, Astray) and each.wasted for each in events):
        return events
    if miss := next((each for each in events if isinstance(each, Scattered)), None):
        square = positions.landing(field, field.at[user], square, miss)
    inside = [each.id for each in _inside(scene, field, effect, user, square)]
    if hidden := [each for id in inside if (each := scene.get(Character, id)).hidden and is_attack(effect)]:
        appear(scene, hidden)
    return events + _fall_on(scene, user, structs.replace(use, stage="burst"), square, inside)


def _fall_on(scene: Scene, user: str, use: Use, square: Square, inside: Sequence[str]) -> Events:
    if not (rest := raise_clouds(scene, user, use.sources, square)):
        return ()
    seen = [id for id in inside if id == user or not scene.get(Character, id).hidden]
    return carry_out(scene, structs.replace(use, sources=rest, on_self=user in seen), *dict.fromkeys((user, *seen)))


def _inside(world: World, field: "Battlefield", effect: Effect, user: str, square: Square) -> Iterator[Character]:
    kind, side = areas.is_for_friends(effect), allegiance(world, world.get(Character, user))
    for who in map(world.record, positions.caught(field, effect, user, square)):
        if isinstance(who, Character) and active(who) and who.hp and not (kind and allegiance(world, who) != side):
            yield who


def give_off(scene: Scene, event: GaveOff) -> None:
    """An aura, or an answer to a blow."""
    source, entrant = event.source, entrant_of(scene, event.who)
    if entrant and areas.waits_for_an_enemy(source.effect) and not _finds_an_enemy(scene, event.who, source):
        change_entrants(scene, event.who, primed=(*entrant.primed, source))
        return
    field, square = _aimed(scene, event.who, source.effect, event.toward)
    near = _inside(scene, field, source.effect, event.who, square)
    others = [each.id for each in near if not areas.is_spared(body_of(scene, each), source)]
    use = structs.replace(unbidden(source, as_they_stand(scene, event.who).numbers), stage="given off")
    _fall_on(scene, event.who, use, square, others)


def spring(scene: Scene, event: Event | None = None) -> None:
    """Set off whatever has waited for an enemy to come near."""
    fight = scene.one(Fight)
    for id in [each.id for each in fight.entrants if each.primed] if fight else ():
        entrant = entrant_of(scene, id)
        for source in entrant.primed if entrant else ():
            if (now := entrant_of(scene, id)) and _finds_an_enemy(scene, id, source):
                change_entrants(scene, id, primed=tuple(each for each in now.primed if each != source))
                give_off(scene, GaveOff(id, source))


def _finds_an_enemy(world: World, id: str, source: Source) -> bool:
    bearer = world.record(id)
    if not (isinstance(bearer, Character) and bearer.hp and not bearer.helpless and is_mapped(world, id)):
        return False
    field, square = _aimed(world, id, source.effect, "")
    enemies = {each.id for each in company(world, bearer)[1]}
    return not enemies.isdisjoint(positions.caught(field, source.effect, id, square))


def _aimed(world: World, id: str, effect: Effect, toward: str) -> "tuple[Battlefield, Square]":
    field, enemies = field_of(world, the_board(world)), company(world, world.get(Character, id))[1]
    return field, areas.pointed(field, id, effect, toward, (each.id for each in enemies))
