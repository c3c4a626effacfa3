"""A roll of any dice."""

from typing import Annotated, Any

from scrounge.dice.notation import parse
from scrounge.forecast.odds import Odds
from scrounge.forecast.totals import odds_of_roll
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Roll(Action, frozen=True, kw_only=True):
    """Roll any dice, and everyone sees how they fall."""

    verb = "roll"
    title = "Roll dice"
    page = "party"
    open_to = "players"
    goes_unsaid = True

    expression: Annotated[str, Ask("Like 2d6+1, or 11- to roll under", label="Roll", arg=True)]
    who: Annotated[str, Ask("Who rolls", pick=Character, where=active, own=True)] = ""
    hidden: Annotated[bool, Ask("For the GM alone", gm=True)] = False

    def apply(self, scene: Scene) -> Facts:
        expression = parse(self.expression)
        rolled = expression.roll(
            (scene.secret_dice if self.hidden else scene.dice).named(f"for {expression.comment or 'the roll'}")
        )
        scene.dice.refuse_spare()
        about = [scene.get(Character, self.who)] if self.who else []
        roller = about[0].name if about else "The GM" if scene.seat.is_gm else scene.seat.name
        why = f" # {rolled.comment}" if rolled.comment else ""
        (scene.whisper if self.hidden else scene.say)(f"{roller} rolls {rolled}{why}", about=about)
        return {"total": rolled.total} | ({} if rolled.success is None else {"success": rolled.success})

    def odds(self, world: World) -> Odds[Any]:
        return odds_of_roll(parse(self.expression))
