"""Whom an area is for on a map, and where one that works by itself is aimed (M82, M85)."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from scrounge.games.mutant_future.combat.model.deeds import Source
from scrounge.games.mutant_future.combat.model.fighter import Body
from scrounge.games.mutant_future.combat.model.intent import is_attack, only_asks
from scrounge.games.mutant_future.combat.resolver.clouds import is_cloud
from scrounge.games.mutant_future.combat.resolver.positions import EVERYWHERE
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.games.wasteland.maps.features import Square

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.battlefield import Battlefield


def is_for_friends(effect: Effect) -> bool:
    """What only helps takes in only its user's side."""
    return not (is_attack(effect) or only_asks(effect)) and bool(effect.area and effect.area.size < EVERYWHERE)


def waits_for_an_enemy(effect: Effect) -> bool:
    """What is for the start of a fight is not given off until an enemy is inside it."""
    return effect.when == "as a fight starts" and (is_attack(effect) or is_cloud(effect))


def is_spared(body: Body, source: Source) -> bool:
    """Nobody is harmed by what they give off themselves."""
    alike = body.triggers.get(source.effect.when, ())
    return is_attack(source.effect) and any(each.name == source.name for each in alike)


def pointed(field: "Battlefield", bearer: str, effect: Effect, toward: str, enemies: Iterable[str]) -> Square:
    """Around its bearer; or if it must be pointed, at whoever set it off or else the nearest enemy."""
    own, area = field.at[bearer], effect.area
    if not area or (area.shape == "radius" and (area.around_user or not effect.range)):
        return own
    squares = (field.at[id] for id in enemies if id in field.at)
    return field.at.get(toward) or min(squares, key=lambda each: field.metres(own, each), default=own)
