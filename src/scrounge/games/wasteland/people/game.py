"""What a game tells this library about a settlement's services. A character or an item typed `Any` is its own."""

from collections.abc import Sequence
from typing import Any, Protocol

from scrounge.games.wasteland.people.records import Settlement
from scrounge.kit.commands import Question
from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Services(Protocol):
    """Prices are in hundredths. Whatever takes a `World` goes by what the players know."""

    def bill(self, world: World, town: Settlement, payers: Sequence[Any], price: int) -> str:
        """How they would pay, like 'It takes a tin of buttons.' It refuses if they cannot."""

    def charge(self, scene: Scene, town: Settlement, payers: Sequence[Any], price: int) -> None: ...

    def reward(self, scene: Scene, town: Settlement | None, amount: int) -> str:
        """Pay the party, and say how. If that is not in coin, it gives a few words for it: 'in trade goods'."""

    def sell(self, scene: Scene, gear: Any, count: int) -> None:
        """Put new goods in the stash."""

    def heal(self, scene: Scene, who: Any) -> None:
        """Half of what they have when whole."""

    def repair_told(self, item: Any) -> str:
        """What a mechanic would do for a piece of gear, or nothing."""

    def repair(self, scene: Scene, item: Any) -> None: ...

    def is_puzzling(self, item: Any) -> bool: ...

    def explain(self, scene: Scene, item: Any) -> None: ...

    def employer(self, world: World, payers: Sequence[Any]) -> Any:
        """Who would take on a hireling. It refuses if none can."""

    def hire(self, scene: Scene, employer: Any) -> None:
        """Roll up someone who joins the party."""


class PeopleRules(Part, frozen=True, kw_only=True):
    services: Services
    route: type[Question]
    """It shows the way `to` a hex."""


def people_rules(world: World) -> PeopleRules:
    return world.game.part(PeopleRules)


def services_of(world: World) -> Services:
    return people_rules(world).services
