"""The figures of one bought power, as `change-power` has them."""

from typing import Any

from scrounge.games.hero.lines import chosen, dice_of, worded
from scrounge.games.hero.parts import id_of
from scrounge.games.hero.profile import Power
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.records import Character
from scrounge.kit.buttons import button
from scrounge.kit.views import Button
from scrounge.kit.world import World

DEFENCES = {"physical": "PD", "energy": "ED"}


def bought(build: Build, id: str) -> Purchase | None:
    return next((each for each in build.powers if id_of(each) == id), None)


def figures_of(build: Build, purchase: Purchase) -> dict[str, Any]:
    """Only those that it has, by their fields."""
    figures: dict[str, Any] = {}
    if offer := catalog_of(build).offer(purchase.kind):
        if offer.unit == "d6":
            figures["how_many_dice"] = dice_of(purchase)
        elif offer.unit:
            figures["metres" if offer.unit == "m" else "amount"] = purchase.levels
        if offer.damage and "ED" in offer.options:
            figures["damage"] = "energy" if "ED" in chosen(purchase) else "physical"
        if offer.subject:
            figures["subject"] = purchase.subject
    return figures | {"modifiers": tuple(map(worded, purchase.modifiers))}


def change_button(world: World, who: Character, power: Power) -> list[Button]:
    """It opens the power on the builder's own screen."""
    if not (world.seat.is_gm and who.status == "active" and bought(who.build, power.id)):
        return []
    return [button(world, world.game.commands["plan-spending"], "Change", who=who.id, power=power.id)]
