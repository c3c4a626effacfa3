"""A tap means what was on the screen: a button carries a mark of what it showed, and is refused if that has passed."""

from collections.abc import Mapping
from hashlib import blake2s
from typing import Any

from msgspec import json

from scrounge.errors import Passed
from scrounge.kit.commands import Action, Command
from scrounge.kit.plain import plain
from scrounge.kit.world import World


def mark(command: type[Command], world: World, args: Mapping[str, Any]) -> str:
    """Empty for a command that means the same at any time."""
    if not issubclass(command, Action) or (shown := command.shown(world, args)) is None:
        return ""
    return mark_of(shown)


def mark_of(shown: object) -> str:
    return blake2s(json.encode(plain(shown)), digest_size=4).hexdigest()


def refuse_late(action: Action, world: World, seen: object) -> None:
    if seen and seen != mark(type(action), world, plain(action)):
        raise Passed(action.passed)
