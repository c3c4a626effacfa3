"""Targets as things to tap, the likeliest first."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import Any, TypeVar

from msgspec import structs

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.effect import Cure, Effect, Heal
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.games.wasteland.maps.spacing import between
from scrounge.kit.buttons import button
from scrounge.kit.forms import SEEN, fields_of
from scrounge.kit.views import Button
from scrounge.kit.world import World

C = TypeVar("C", bound=Character)

ON_A_SHEET = 6
"""The targets that a row of a sheet has room for. Any other is picked in the button's form."""
ON_A_CARD = 24
_FIELDS = ("on", "target")


def nearest_first(world: World, user: Character, foes: Iterable[C]) -> list[C]:
    return sorted(foes, key=lambda foe: line.metres if (line := between(world, user.id, foe.id)) else inf)


def neediest_first(friends: Iterable[C], effects: Sequence[Effect], hurt: Callable[[C], float]) -> list[C]:
    """Those whom it would cure, then the worst hurt if it heals. Only the party's state is known to players."""
    does = [it for each in effects for it in each.does]

    def need(who: C) -> tuple[bool, float]:
        if who.side != "party":
            return False, 0
        cures = any(isinstance(it, Cure) and cured(who.effects, it.status) for it in does)
        return cures, hurt(who) if any(isinstance(it, Heal) for it in does) else 0

    return sorted(friends, key=need, reverse=True)


def asks_whom(tap: Button) -> str:
    """The field in which it asks for its target, if it does."""
    return next((name for name in _FIELDS if name in tap.ask), "")


def way_of(tap: Button) -> tuple[str, str]:
    """The same for buttons that differ only in their target."""
    return tap.verb, tap.args.get("option", "")


def on_oneself(taps: Sequence[Button]) -> list[Button]:
    """Those with no target, where the same can be done to somebody else."""
    aimed = {way_of(tap) for tap in taps if asks_whom(tap)}
    return [tap for tap in taps if way_of(tap) in aimed and not (asks_whom(tap) or aimed_at(tap))]


def aimed_at(tap: Button) -> Sequence[str]:
    """The ids of the targets that it has."""
    given = next((tap.args[name] for name in _FIELDS if tap.args.get(name)), ())
    return [given] if isinstance(given, str) else given


def aim_at(
    world: World, asking: Button, label: str, targets: Sequence[Character], *, harms_a_friend: bool = False
) -> Button:
    """A button that asks for its target, with the answer filled in."""
    command, name = world.game.commands[asking.verb], asks_whom(asking)
    many = next(field.many for field in fields_of(command) if field.name == name)
    args: dict[str, Any] = {key: value for key, value in asking.args.items() if key != SEEN}
    args[name] = [each.id for each in targets] if many else targets[0].id
    tap = button(world, command, label, **args)
    return with_a_warning(tap, targets[0]) if harms_a_friend else tap


def with_a_warning(tap: Button, friend: Character) -> Button:
    return structs.replace(tap, confirm=f"{friend.name} is on the same side. Go ahead?")
