"""Which effects make a cloud on a map, and for how long it hangs (M85)."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from scrounge.games.mutant_future.combat.model.deeds import Source
from scrounge.games.wasteland.effects.effect import Does, Effect, Lasting, Status
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP
from scrounge.games.wasteland.maps.features import Cloud, Veil

_VEILS: dict[Does, Veil] = {Status(status="obscured"): "smoke", Status(status="darkened"): "darkness"}
_MARK = "#cloud"


def is_cloud(effect: Effect) -> bool:
    return effect.area is not None and any(does in _VEILS for does in effect.does)


def veil_of(effect: Effect) -> Veil:
    return next(_VEILS[does] for does in effect.does if does in _VEILS)


def beside_the_cloud(source: Source) -> Iterator[Source]:
    """What else it does to those inside, and what a user who keeps it up bears."""
    effect = source.effect
    if others := tuple(does for does in effect.does if does not in _VEILS):
        lasts = effect.lasts * any(isinstance(does, Lasting) for does in others)
        yield structs.replace(source, effect=structs.replace(effect, does=others, lasts=lasts))
    if effect.lasts == KEPT_UP:
        held = Effect(does=(Status(status="concentrating"),), lasts=KEPT_UP, concentration=effect.concentration)
        yield Source(source.id + _MARK, source.name, held)


def still_hanging(clouds: Sequence[Cloud], bearers: Mapping[str, Sequence[InForce]]) -> tuple[Cloud, ...]:
    """Without those that are kept up no longer. Whoever raises another has let go of the last."""
    keeping = {id for id, effects in bearers.items() if any(each.source.endswith(_MARK) for each in effects)}
    latest = {each.kept_by: each for each in clouds if each.kept_by in keeping}
    return tuple(each for each in clouds if not each.kept_by or latest.get(each.kept_by) is each)
