"""What the table shows, the most pressing first."""

from scrounge.games.wasteland.camp.outcomes import outcomes
from scrounge.games.wasteland.camp.records import camp
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.combat.roster import waiting_foes
from scrounge.games.wasteland.encounters.records import open_encounter
from scrounge.games.wasteland.evening.first_steps import is_new
from scrounge.games.wasteland.fight_screen.wrapping_up import is_aftermath
from scrounge.games.wasteland.journeys.records import bound_for
from scrounge.games.wasteland.maps.records import board_in_play
from scrounge.games.wasteland.people.town_views import town_at_hand
from scrounge.games.wasteland.region.places import party_hex
from scrounge.games.wasteland.trade.trader import traders_at_hand
from scrounge.kit.game import Happening
from scrounge.kit.world import World


def _trader(world: World) -> str:
    """A settlement's are reached from its own page."""
    return next((each.id for each in reversed(traders_at_hand(world)) if not each.settlement), "")


def _encounter(world: World) -> str:
    """It gives way to a trade, or to foes on the table, that it has led to."""
    if not (encounter := open_encounter(world)) or _foes_in_sight(world):
        return ""
    if any(each.id == encounter.trader for each in traders_at_hand(world)):
        return ""
    return "region" if party_hex(world) else encounter.id


def _foes_in_sight(world: World) -> bool:
    return any(not each.hidden for each in waiting_foes(world))


HAPPENINGS = (
    Happening("a fight", lambda world: "fight" * bool(world.one(Fight)), order=10, summons=True),
    Happening("the aftermath", lambda world: "fight" * is_aftermath(world), order=20),
    Happening("an encounter", _encounter, order=35),
    Happening("a stand-off", lambda world: "fight" * _foes_in_sight(world), order=40),
    Happening("a map", lambda world: "fight" * bool(board_in_play(world)), order=45, summons=True),
    Happening("a trade", _trader, order=50, summons=True),
    Happening("a journey", lambda world: "region" * bool(bound_for(world)), order=55),
    Happening("camp", lambda world: "camp" * bool(camp(world).plans or outcomes(world)), order=60),
    Happening("first steps", lambda world: "first-steps" * (world.seat.is_gm and is_new(world)), order=65),
    Happening("a settlement", town_at_hand, order=70),
    Happening("the road", lambda world: "region" * bool(party_hex(world)), order=80),
    Happening("camp", lambda _: "camp", order=90),
)
