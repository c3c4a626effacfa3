"""The GM changes one of a character's powers, from its row on the sheet."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.games.hero.lines import DICE_PARTS, describe, read_line, title
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.creation.buying import swapped
from scrounge.games.phoenix.creation.experience import Built, change_build
from scrounge.games.phoenix.creation.orders import modifier_names
from scrounge.games.phoenix.play.powers.abilities import abilities_of
from scrounge.games.phoenix.play.powers.changing import DEFENCES, bought, figures_of
from scrounge.games.phoenix.records import Character
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import match

_FIGURES = ("how_many_dice", "metres", "amount", "damage", "subject")


def _power(who: Character, typed: str) -> Purchase:
    catalog = catalog_of(who.build)
    return bought(who.build, typed) or match(typed, who.build.powers, "power", lambda each: title(each, catalog))


class ChangePower(Action, frozen=True, kw_only=True):
    """Change the figures of one of a character's powers. They pay, or get back, the difference in points.

    Modifiers are written as in a character's file, like 'Charges 8'. With 'none', it has none.
    """

    verb = "change-power"
    title = "Change a power"
    page = "party"

    who: Built
    power: Annotated[str, Ask("Its name", arg=True)]
    how_many_dice: Annotated[str, Ask("Like 6d6, 1½d6 or 2d6+1", label="Dice")] = ""
    metres: Annotated[int | None, Ask(low=0, high=9999)] = None
    amount: Annotated[int | None, Ask("Its points or levels", label="How much", low=0, high=9999)] = None
    damage: Annotated[Literal["physical", "energy"] | None, Ask("Against PD, or ED", label="Kind of damage")] = None
    subject: Annotated[str, Ask(label="What it works on")] = ""
    modifiers: Annotated[
        tuple[str, ...],
        Ask("These replace all that it has", label="Advantages and limitations", suggest=modifier_names),
    ] = ()

    @classmethod
    def about(cls, world: World, args: Mapping[str, Any]) -> str:
        abilities = abilities_of(world.get(Character, args["who"]).build) if "who" in args else ()
        own = (each for each in abilities if each.power and each.power.id == args.get("power"))
        return next((f"{each.name}. {each.told}" for each in own), "")

    @classmethod
    def idle_fields(cls, world: World, args: Mapping[str, Any]) -> Collection[str]:
        if "who" not in args or "power" not in args:
            return ()
        who = world.get(Character, args["who"])
        return set(_FIGURES) - figures_of(who.build, _power(who, args["power"])).keys()

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        old, catalog = _power(who, self.power), catalog_of(who.build)
        for name in self.idle_fields(scene, {"who": self.who, "power": self.power}):
            if getattr(self, name) not in (None, ""):
                raise Refusal(f"{title(old, catalog)} has no such figure.", field=name)
        levels = next(each for each in (self.metres, self.amount, old.levels) if each is not None)
        new = replace(old, levels=levels, subject=self.subject or old.subject)
        if self.how_many_dice:
            typed = self.how_many_dice + "d6" * self.how_many_dice.isdigit()
            if (dice := read_line(f"dice {typed}", catalog)).kind != "dice" or "d6" not in typed.lower():
                raise Refusal("Write six-sided dice, like 6d6, 1½d6 or 2d6+1.", field="how_many_dice")
            new = replace(_with(new, DICE_PARTS, *dice.options), levels=dice.levels)
        if self.damage and self.damage != figures_of(who.build, old)["damage"]:
            new = _with(new, DEFENCES.values(), DEFENCES[self.damage])
        if self.modifiers:
            new = replace(new, modifiers=tuple(each for each in self.modifiers if each.lower() != "none"))
        what = f"now has {title(old, catalog)} as {describe(new, catalog)},"
        return change_build(scene, who, swapped(who.build, old, new), what)


def _with(purchase: Purchase, rivals: Collection[str], *options: str) -> Purchase:
    return replace(purchase, options=(*(each for each in purchase.options if each not in rivals), *options))
