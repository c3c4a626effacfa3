"""A change to one kind of Energy Ray, or one way of Ability Boost, is usually meant for the others too."""

from typing import Any

from msgspec import Struct, structs

from scrounge.formats.flat import flattened, nested
from scrounge.formats.typed import convert
from scrounge.games.wasteland.effects.effect import Effect


def is_kin(one: Effect, other: Effect) -> bool:
    """Whether they work at the same time, and start with the same kind of thing."""
    return len({(each.when, each.on, tuple(map(type, each.does[:1]))) for each in (one, other)}) == 1


def likewise(other: Effect, was: Effect, now: Effect, part: int) -> Effect:
    """Each figure that changed from `was` to `now` changes in it too, where it had that same figure."""
    does = list(other.does)
    if part < len(does) and type(does[part]) is type(was.does[part]):
        does[part] = _following(does[part], was.does[part], now.does[part])
    bare = (structs.replace(each, does=()) for each in (other, was, now))
    frame: Effect = _following(*bare)
    return structs.replace(frame, does=tuple(does))


def _following(other: Struct, was: Struct, now: Struct) -> Any:
    theirs, before, after = map(flattened, (other, was, now))
    for path in {*before, *after}:
        if theirs.get(path) == before.get(path) != after.get(path):
            theirs[path] = after.get(path)
    kept = nested({path: value for path, value in theirs.items() if value not in (None, {})})
    return convert({"does": [], **kept} if isinstance(other, Effect) else kept, type(other), "One of its other effects")
