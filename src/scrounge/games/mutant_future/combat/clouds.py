"""On a map, smoke and darkness hang where they were put, instead of clinging to people (M85)."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from scrounge.games.mutant_future.combat.deeds import Source
from scrounge.games.mutant_future.combat.narrate import lasting
from scrounge.games.mutant_future.combat.reach import FOOT
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Does, Effect, Lasting, Status
from scrounge.games.wasteland.effects.in_force import InForce, begin
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP
from scrounge.games.wasteland.maps.features import Cloud, Square, Veil
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.maps.walking import raise_cloud
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene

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


def raise_clouds(scene: Scene, user: str, sources: Sequence[Source], square: Square) -> tuple[Source, ...]:
    """Gives what is left for those inside, and for a user who keeps one up."""
    rest = []
    for source in sources:
        effect = source.effect
        if not (effect.area and is_cloud(effect)):
            rest.append(source)
            continue
        kept, kind = effect.lasts == KEPT_UP, veil_of(effect)
        dice = scene.secret_dice if effect.secret else scene.dice.named("", user)
        begun = begin(source.id, source.name, effect, user, scene.clock, WORDS, dice)
        seconds = begun.until - scene.clock if begun and begun.until else None
        raise_cloud(scene, kind, square, effect.area.size * FOOT, seconds, user * kept)
        told, who = f"{kind.capitalize()} spreads over {effect.area.size} feet", scene.get(Character, user)
        full = told + (f", for {lasting(seconds)}" if seconds else "")
        scene.say(
            f"{full if who.side == 'party' and not effect.secret else told}.", gm=f"{full}.", rule="M85", about=[who]
        )
        rest += beside_the_cloud(source)
    return tuple(rest)


def lift_clouds(scene: Scene, event: Event | None = None) -> None:
    if not (board := board_in_play(scene)) or not any(each.kept_by for each in board.clouds):
        return
    if (left := still_hanging(board.clouds, {it.id: it.effects for it in scene.all(Character)})) != board.clouds:
        scene.change(board, clouds=left)
