"""A plain key changes what a mutation already does, where it has that figure, and does not add a second of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import structs

from scrounge.games.wasteland.effects.effect import Change, Cost, Damage, Does, Effect, Expose, Heal, Save, Status

USE_KEYS = (
    "poisonous",
    "attack",
    "damage",
    "range",
    "save",
    "save_halves",
    "inflicts",
    "duration",
    "heals",
    "uses_a_day",
)


def with_keys(effects: Sequence[Effect], keys: Mapping[str, Any]) -> tuple[Effect, ...]:
    """The first effect that is used, of each way of using it, takes the keys that describe a use."""
    used = [each for each in effects if each.when == "used"]
    firsts = {each.option: each for each in reversed([each for each in used if each.option] or used)}
    return tuple(_with_keys(each, keys) if firsts.get(each.option) is each else each for each in effects)


def without(effects: Sequence[Effect], given: Sequence[Effect]) -> tuple[Effect, ...]:
    """Without the standing changes that are given afresh."""

    def slot(effect: Effect, does: Does) -> object:
        standing = effect.when == "always" and isinstance(does, Change)
        return (effect.only, getattr(does, "figure", "")) if standing else None

    taken = {slot(each, does) for each in given for does in each.does} - {None}
    left = [
        structs.replace(each, does=tuple(it for it in each.does if slot(each, it) not in taken)) for each in effects
    ]
    return tuple(new for new, old in zip(left, effects, strict=True) if new.does or not old.does)


def _with_keys(effect: Effect, keys: Mapping[str, Any]) -> Effect:
    does, changes = list(effect.does), dict[str, Any]()
    for key, kind, field in (("damage", Damage, "dice"), ("heals", Heal, "dice"), ("inflicts", Status, "status")):
        if keys[key]:
            at = next((at for at, each in enumerate(does) if isinstance(each, kind)), len(does))
            value: dict[str, Any] = {field: keys[key]}
            does[at : at + 1] = [structs.replace(does[at], **value) if does[at:] else kind(**value)]
    if keys["poisonous"] and not any(isinstance(each, Expose) for each in does):
        does.append(Expose(hazard="poison"))
    if effect.on == "self" and any(keys[key] for key in ("attack", "damage", "inflicts", "poisonous", "save")):
        changes["on"] = "target"
    if keys["attack"]:
        changes["attack"] = keys["attack"].replace("automatic", "")
    if keys["range"]:
        changes["range"] = keys["range"]
    if against := keys["save"] or (keys["save_halves"] and effect.save and effect.save.against):
        changes["save"] = Save(against=against, spares="half" if keys["save_halves"] else "all")
    if keys["duration"]:
        changes["lasts"] = f"{keys['duration']} rounds"
    if keys["uses_a_day"] or keys["attack"]:
        # Whoever states an attack afresh states its limit too.
        changes["cost"] = Cost(uses=keys["uses_a_day"])
    return structs.replace(effect, does=tuple(does), **changes)
