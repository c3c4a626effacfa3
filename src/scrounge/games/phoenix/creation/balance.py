"""Who may know what a character has to spend. Where a shortfall of complications costs points, it betrays them."""

from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.records import Character
from scrounge.kit.log import Particulars
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def knows_balance(world: World, who: Character) -> bool:
    return world.confides(who.id) or not settings_of(world).shortfall_costs


def tell_balance(
    scene: Scene,
    who: Character,
    text: str,
    without: str,
    *,
    rule: str = "",
    event: str = "",
    detail: Particulars | None = None,
) -> None:
    """Those who may not know the balance hear the line `without` it."""
    if settings_of(scene).shortfall_costs:
        scene.confide(who, text, others=without, rule=rule, about=[who], event=event, detail=detail)
    else:
        scene.say(text, rule=rule, about=[who], event=event, detail=detail)
