"""What both games' rules of lasting harm include."""

from scrounge.games.wasteland import CONTENT
from scrounge.games.wasteland.combat.events import Afflicted, Started
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.harm import bearing, commands, hindsight, noticing, passing, views
from scrounge.games.wasteland.harm.surroundings import Surroundings
from scrounge.kit.events import TimePassed
from scrounge.kit.game import Detail, Listener, Panel, Part
from scrounge.kit.notices import Noticing
from scrounge.kit.seats import SEATED
from scrounge.kit.upgrades import Data, Past, Upgrade


def _forget_unfed(camp: Data, past: Past) -> None:
    """Days that cost nothing when they passed do not count against anyone now."""
    camp.pop("unfed", None)


PART = Part(
    records=(Surroundings,),
    commands=(commands.Eat, commands.Treat, commands.Inflict, commands.Relieve, commands.SetWeather),
    panels=(Panel("camp", views.the_hour, SEATED, order=10),),
    details=(Detail(Character, views.on_the_sheet, SEATED, order=12), Detail(Character, views.inflicting, order=84)),
    listeners=(
        Listener(TimePassed, hindsight.remember, order=5),
        # After bleeding and burning, and before effects wear off.
        Listener(TimePassed, passing.pass_time, order=29),
        Listener(Afflicted, bearing.take_hold),
        Listener(Started, bearing.follow_status),
    ),
    includes=(Noticing(changes=[noticing.stages]),),
    tables=(views.reference,),
    rulebook=(CONTENT / "harm.toml",),
    upgrades=(Upgrade(2, "record", "camp", _forget_unfed),),
)
