"""On a map, smoke and darkness hang where they were put, instead of clinging to people (M85)."""

from collections.abc import Sequence

from scrounge.games.mutant_future.combat.model.deeds import Source
from scrounge.games.mutant_future.combat.narration.phrases import lasting
from scrounge.games.mutant_future.combat.resolver.clouds import beside_the_cloud, is_cloud, still_hanging, veil_of
from scrounge.games.mutant_future.combat.resolver.positions import FOOT
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.in_force import begin
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.maps.walking import raise_cloud
from scrounge.kit.events import Event
from scrounge.kit.scene import Scene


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
