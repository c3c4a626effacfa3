"""The figures of an effect as the fields of a form. A path such as `save.against` is the field `save_against`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, get_args

from msgspec import Struct, inspect

from scrounge.formats.flat import columns_of
from scrounge.games.wasteland.effects.effect import Does, Effect
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP, UNTIL_CURED
from scrounge.games.wasteland.homebrew.words import words_of
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.defining import EMPTIED
from scrounge.kit.world import World
from scrounge.names import capitalized

KINDS: dict[str, type[Struct]] = {kind.__name__.lower(): kind for kind in get_args(Does)}
_RENAMED = {"chance": "how_often", "secret": "in_secret"}
"""Every action has these names already."""


def _among(*lists: str, none: str = "") -> Callable[[World], Mapping[str, str]]:
    def options(world: World) -> dict[str, str]:
        found = {key: it for name in lists for key, it in getattr(words_of(world), name).items()}
        labels = {key: getattr(it, "name", it).replace("{amount}", "…") for key, it in found.items()}
        return ({EMPTIED: none} if none else {}) | {key: capitalized(label) for key, label in labels.items()}

    return options


def _durations(world: World) -> list[str]:
    units = [*words_of(world).units, "hour", "day"]
    return [*(f"{amount} {unit}s" for unit in units for amount in ("1d4", "3")), KEPT_UP, UNTIL_CURED]


_ASKS = {
    "when": Ask("When it works"),
    "only": Ask(label="But only", among=_among("circumstances", none="At any time")),
    "every": Ask("0 is each time", label="Only every so many rounds or days"),
    "how_often": Ask(label="Percent of the time"),
    "option": Ask("Its user picks one of those that are named", label="The name of this way of using it"),
    "affects": Ask(label="Works only on", among=_among("creatures", none="Anything")),
    "concentration": Ask(label="Ends when its user attacks"),
    "in_secret": Ask(label="Only the GM knows its rolls"),
    "save_again": Ask("0 is never", label="Save again every so many rounds"),
    "most": Ask(label="But no higher than"),
    "on": Ask("Whom it works on"),
    "attack": Ask("The roll that it must hit with"),
    "save_against": Ask(label="Save", among=_among("saves", none="No save")),
    "save_spares": Ask(label="A save avoids"),
    "defense": Ask(label="Less their", among=_among("figures", none="Nothing")),
    "lasts": Ask("Like 1d6 rounds", suggest=_durations),
    "cost_uses": Ask("0 is no limit", label="Uses"),
    "cost_per": Ask(label="Uses are counted each"),
    "cost_recharge": Ask("Like 3 rounds", label="Ready again after", suggest=_durations),
    "cost_end": Ask(label="END"),
    "cost_charges": Ask(label="Charges spent"),
    "does_dice": Ask("Like 3d6, or a number", label="Dice"),
    "figure": Ask(among=_among("figures", none="The usual")),
    "by": Ask(label="Changes by"),
    "per": Ask(label="For each point of", among=_among("figures", none="Nothing")),
    "roll": Ask("Dice that are rolled as it starts", label="Plus a roll of"),
    "times": Ask(label="Multiplied by"),
    "type": Ask(label="Kind of damage", among=_among("damage_types", none="Plain")),
    "types": Ask("Any, if none is ticked", label="Kinds of damage", among=_among("damage_types")),
    "percent": Ask("0 is none, and 200 is double", label="Percent of the damage taken"),
    "status": Ask(among=_among("statuses")),
    "to": Ask(label="Immune to", among=_among("hazards", "statuses")),
    "gift": Ask(label="Sense or way of moving", among=_among("gifts")),
    "hazard": Ask(among=_among("hazards")),
    "strength": Ask("0 is the one that was rolled for its bearer", label="Class"),
    "text": Ask(label="The question for the GM"),
    "rule": Ask(label="What happens", among=_among("specials")),
    "does_range": Ask(label="Out to"),
}


@cache
def fields_for(kind: type[Struct]) -> dict[str, str]:
    """The path of each figure of an Effect, or of one kind of thing that it does, by its field."""
    paths = {path.replace(".", "_"): path for path in columns_of(kind) if path != "does"}
    if kind is Effect:
        return {_RENAMED.get(name, name): path for name, path in paths.items()}
    return {f"does_{name}" if name in ("dice", *fields_for(Effect)) else name: path for name, path in paths.items()}


def form_fields() -> Iterator[tuple[str, Any, None]]:
    """Every figure that any effect can have, all optional."""
    columns = {
        name: columns_of(kind)[path] for kind in (*KINDS.values(), Effect) for name, path in fields_for(kind).items()
    }
    for name, column in columns.items():
        ask = _ASKS.get(name, Ask())
        kind: Any = str
        match column:
            case inspect.LiteralType(values=values):
                labels = {value or EMPTIED: capitalized(str(value or "none")) for value in values}
                ask = replace(ask, among=lambda world, labels=labels: labels)  # type: ignore[misc]
            case inspect.CollectionType():
                kind = tuple[str, ...]
            case inspect.IntType() | inspect.FloatType():
                kind = int if isinstance(column, inspect.IntType) else float
                ask = replace(
                    ask, low=int(ask.low if column.ge is None else column.ge), high=int(column.le or ask.high)
                )
            case inspect.BoolType():
                kind = bool
        yield name, Annotated[kind | None, ask], None
