"""Items that the GM brings into play: from the lists, by hand, or as a find of ammunition."""

from typing import Annotated, Any

from msgspec import defstruct, field, structs

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.gear.badges import single_faults
from scrounge.games.phoenix.gear.fields import DamageClasses, Margin, Recipient
from scrounge.games.phoenix.play.finds import Found, inspect, keep, owned_facts
from scrounge.games.phoenix.rules.ammo import find_ammo
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.games.phoenix.rules.gear import Gear, Owned, Salvage
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.phoenix.rules.salvage import Thing
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold


def _conditions(world: World) -> dict[str, str]:
    rolled = {"roll": "Roll for it", "hidden": "Roll, and let the players only guess"}
    return rolled | {"pristine": "Pristine"} | single_faults() | {"D": "Good only for parts"}


def _item_names(world: World) -> list[str]:
    return sorted(item.name for item in world.content(Salvage).values())


def _ammo_types(world: World) -> list[str]:
    return sorted({item.ammo_type for item in world.content(Salvage).values()} - {""})


class _Stocking(Action, frozen=True, kw_only=True):
    page = "party"

    to: Recipient = LOOT
    count: Annotated[int, Ask("How many", low=1, high=1_000_000)] = 1
    condition: Annotated[str, Ask("How worn it is", among=_conditions, or_typed=True)] = "roll"

    def _stock(self, scene: Scene, gear: Gear) -> Facts:
        how = fold(self.condition) if gear.usable else "none"
        if how == "roll":
            found = inspect(scene, Thing(gear, self.count))
        elif how in ("hidden", "none"):
            found = Found(Owned(**gear.figures(), count=self.count), "")
        else:
            condition = read_condition(self.condition, gear.kind == "armor")
            owned = Owned(**gear.figures(), count=self.count, condition=str(condition))
            found = Found(owned, f"It is {explained(condition, gear.kind == 'armor')}.")
        item = keep(scene, self.to, found, f"For {scene.holder_name(self.to)}:")
        return owned_facts(inventory.hide_condition(scene, item) if how == "hidden" else item)


class AddItem(_Stocking, frozen=True, kw_only=True):
    """Grant someone gear from the salvage lists.

    Its condition is like A4 or pristine; or roll; or hidden, for the partly hidden roll.
    """

    verb = "add-item"
    title = "Add a listed item"

    name: Annotated[str, Ask("Part of its name", arg=True, suggest=_item_names)]

    def apply(self, scene: Scene) -> Facts:
        return self._stock(scene, scene.listing(Salvage, self.name, "listed item"))


_FIGURES = [figure for figure in structs.fields(Gear) if figure.name not in ("id", "name", "source", "effects")]
_ByHand: Any = defstruct(
    "_ByHand",
    [
        ("name", Annotated[str, Ask("What it is called", arg=True)]),
        *((figure.name, figure.type, field(default=figure.default)) for figure in _FIGURES),
    ],
    bases=(_Stocking,),
    frozen=True,
    kw_only=True,
)


class MakeItem(_ByHand, frozen=True, kw_only=True):  # type: ignore[misc, call-arg]
    """Add an item of your own, with whatever figures it needs."""

    verb = "make-item"
    title = "Add an item by hand"
    offered = False

    def apply(self, scene: Scene) -> Facts:
        figures = {figure.name: getattr(self, figure.name) for figure in _FIGURES}
        facts: Facts = self._stock(scene, Gear(name=self.name, source="campaign", **figures))
        return facts


class FindAmmo(Action, frozen=True, kw_only=True):
    """Roll the size of a find of ammunition. It can be split, by handing some over, until it is applied."""

    verb = "find-ammo"
    title = "Find ammunition"
    page = "party"

    type: Annotated[str, Ask("Like pistol, rifle or arrows", arg=True, suggest=_ammo_types)]
    dc: DamageClasses
    margin: Margin = 0
    to: Recipient = LOOT

    def apply(self, scene: Scene) -> Facts:
        name = f"{self.type.capitalize()} ammo, DC {self.dc}"
        gear = Gear(name=name, kind="ammo", ammo_type=self.type.lower(), ammo_dc=self.dc, value=self.dc / 2)
        found = inspect(scene, Thing(gear, 1), self.margin // 2)
        item = keep(scene, self.to, found, f"For {scene.holder_name(self.to)}:")
        return {"id": item.id, "count": found.owned.count}

    def odds(self, world: World) -> Odds[int]:
        return odds_of(find_ammo, self.dc, self.margin // 2)
