"""The effects inside a listing or a record, however deep they lie."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct, structs

from scrounge.games.wasteland.effects.effect import Effect

T = TypeVar("T")


def effects_in(value: object, heading: str = "") -> Iterator[tuple[str, Effect]]:
    """Each with the name of the nearest thing that holds it, such as one kind of Energy Ray."""
    if isinstance(value, Effect):
        yield heading, value
    elif isinstance(value, Struct | tuple):
        for part in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from effects_in(part, getattr(value, "name", heading))


def with_effects(value: T, change: Callable[[Effect], Effect | None]) -> T:
    """The same, with each effect changed in the order of `effects_in`. None takes one away."""
    made: Any = value
    if isinstance(value, Effect):
        made = change(value)
    elif isinstance(value, tuple) and type(value) is tuple:
        pairs = [(old, with_effects(old, change)) for old in value]
        made = tuple(new for old, new in pairs if new is not None or old is None)
    elif isinstance(value, Struct):
        parts = ((name, old, with_effects(old, change)) for name, old in structs.asdict(value).items())
        made = structs.replace(value, **{name: new for name, old, new in parts if new != old})
    return made  # type: ignore[no-any-return]
