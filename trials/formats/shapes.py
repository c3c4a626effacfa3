"""The shape of everything that a campaign stores, as a fact on each line, so that two releases can be compared."""

from collections.abc import Iterable, Iterator

from msgspec import NODEFAULT, inspect, json

from scrounge.campaign.drafts import StoredDraft
from scrounge.campaign.journal import Change, Entry
from scrounge.campaign.seating import Place
from scrounge.kit.commands import Action
from scrounge.kit.game import Game

NEEDED = " is needed"
LIMITED = " is limited: "
_LIMITS = ("ge", "gt", "le", "lt", "min_length", "max_length", "pattern")


def shapes(game: Game, owed: Iterable[str]) -> dict[str, list[str]]:
    """By 'record NOUN', 'listing SHELF' and so on. Whatever a player may do can be put by, besides what is `owed`."""
    actions = {
        key: command
        for key, command in game.commands.items()
        if issubclass(command, Action) and (command.open_to in ("players", "owed") or key in owed)
    }
    stored = {
        "record": game.records | {"draft": game.builder.draft},
        "listing": {shelf.kind: shelf.type for shelf in game.shelves},
        "action": actions,
        "row": {"entry": Entry, "change": Change, "draft": StoredDraft, "seat": Place},
    }
    found = {
        f"{of} {name}": sorted(set(_facts(inspect.type_info(kind), "", ())))
        for of, kinds in stored.items()
        for name, kind in kinds.items()
    }
    options = game.rulebook.options.values()
    found["record setting"] += sorted(f"{it.id} may be {value}" for it in options for value in it.choices or ["int"])
    return found


def _facts(kind: inspect.Type, path: str, within: tuple[type, ...]) -> Iterator[str]:
    for limit in _LIMITS:
        if (bound := getattr(kind, limit, None)) is not None:
            yield f"{path}{LIMITED}{limit} {bound}"
    match kind:
        case inspect.Metadata():
            yield from _facts(kind.type, path, within)
        case inspect.UnionType():
            for each in kind.types:
                yield from _facts(each, path, within)
        case inspect.LiteralType():
            yield from (f"{path} may be {value!r}" for value in kind.values)
        case inspect.CollectionType():
            yield from _facts(kind.item_type, f"{path}[]", within)
        case inspect.DictType():
            yield from _facts(kind.value_type, f"{path}[key]", within)
        case inspect.TupleType():
            for place, each in enumerate(kind.item_types):
                yield from _facts(each, f"{path}[{place}]", within)
        case inspect.StructType() | inspect.NamedTupleType() | inspect.DataclassType():
            yield f"{path} may be object"
            if kind.cls not in within:
                yield from _fields(kind, path, (*within, kind.cls))
        case _:
            yield f"{path} may be {type(kind).__name__.removesuffix('Type').lower()}"


def _fields(kind, path: str, within: tuple[type, ...]) -> Iterator[str]:
    # Where defaults are left out of the file, a new default changes what was stored.
    sparse = isinstance(kind, inspect.StructType) and kind.cls.__struct_config__.omit_defaults
    for place, field in enumerate(kind.fields):
        below = f"{path}[{place}]" if isinstance(kind, inspect.NamedTupleType) else f"{path}.{field.encode_name}"
        yield from _facts(field.type, below, within)
        if field.required:
            yield f"{below}{NEEDED}"
        elif field.default is not NODEFAULT and sparse:
            yield f"{below} is {json.encode(field.default).decode()} if left out"
