"""Scrounging for real items, and the GM's spending of its extra levels."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import structs

from scrounge.dice.hero_roll import margin_of
from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.gear.fields import Hours, Place, Who
from scrounge.games.phoenix.gear.maintenance import awaits_choice, chooser, offer_conditions
from scrounge.games.phoenix.gear.telling import Target, against, hours_spent, pass_hours, tell_search
from scrounge.games.phoenix.gear.training import SCROUNGING, skill_of, with_effects
from scrounge.games.phoenix.gear.using import Tool, odds_with, tool_of, work_with
from scrounge.games.phoenix.play.finds import KindOfPlace, condition_die, find, inspect, keep, owned_facts
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.found import roll_condition
from scrounge.games.phoenix.rules.gear import Salvage
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.phoenix.rules.salvage import MASTER, Thing
from scrounge.games.phoenix.rules.search import Helper, search_bonus, search_with_help
from scrounge.games.wasteland.region.sites import Site, SiteKind
from scrounge.games.wasteland.sites.site import note_taken
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted

MOST_HELPERS = 20


def search_target(skill: Target, hours: float, modifier: int) -> Target:
    return skill.plus(search_bonus(hours), hours_spent(hours)).plus(modifier, "for the place")


def _terms(
    world: World, who: Character, hours: float, modifier: int, helpers: Sequence[Character]
) -> tuple[Target, tuple[Helper, ...]]:
    if who in helpers:
        raise Refusal(f"{who.name} leads the search, and cannot also help it.", field="helpers")
    if len(helpers) > MOST_HELPERS:
        raise Refusal(f"A search takes {MOST_HELPERS} helpers at most.", field="helpers")
    target = with_effects(world, who, search_target(skill_of(who, SCROUNGING), hours, modifier))
    return target, tuple(Helper(skill_of(helper, SCROUNGING).number, helper.id) for helper in helpers)


def odds_of_search(
    world: World,
    who: Character,
    hours: float,
    modifier: int = 0,
    helpers: Sequence[Character] = (),
    tool: Item | None = None,
) -> Odds[int]:
    target, helping = _terms(world, who, hours, modifier, helpers)
    advanced = who.profile.advanced_scrounging
    return odds_with(world, target, tool, lambda number: odds_of(search_with_help, number, advanced, helping))


def scrounge(
    scene: Scene,
    who: Character,
    hours: float,
    modifier: int = 0,
    helpers: Sequence[Character] = (),
    place: str = "",
    most: int | None = None,
    tool: Item | None = None,
    site: str = "",
    kind: SiteKind | None = None,
) -> int:
    """Search, find the first thing, and leave any further levels to the GM. A place may hold only `most` levels."""
    target, helping = _terms(scene, who, hours, modifier, helpers)
    target, advanced = work_with(scene, target, tool), who.profile.advanced_scrounging
    dice = scene.dice.named("to scrounge", by=who.id)
    levels, (*helpers_rolls, roll) = dice.watch(search_with_help, target.number, advanced, helping)
    for helper, helpers_roll in zip(helpers, helpers_rolls, strict=True):
        skill = skill_of(helper, SCROUNGING)
        scene.say(f"{helper.name} helps: {against(helpers_roll, skill)}", rule="P23", about=[helper])
        target = target.plus(margin_of(skill.number, helpers_roll.total) is not None, f"for {helper.name}")
    where = f" in {place}" if place else ""
    told = f"{who.name} scrounges{where}: {tell_search(roll, target, levels)}"
    scene.say(told, rule="scrounging", about=[who])
    haul = Spend(
        who=who.id, levels=levels, place=place, site=site, kind=kind, ammo_dice=max(0, levels - 1), step="roll"
    )
    if most is not None and levels > most:
        scene.say("The place has no more than this to give." if most else "The place has been picked clean.")
        haul = structs.replace(haul, levels=most)
    if haul.levels:
        haul.apply(scene)
    return haul.levels


class Spend(Action, frozen=True, kw_only=True):
    """Spend a level of scrounging."""

    verb = "spend-level"
    open_to = "owed"

    who: str
    levels: int
    place: str = ""
    site: str = ""
    """The id of the site that remembers the finds."""
    kind: SiteKind | None = None
    """Of a place that is no site."""
    ammo_dice: int = 0
    """What the margin adds to any find of ammunition."""
    found: tuple[str, ...] = ()
    step: Literal["roll", "roll all", "more", "better"]
    item: str = ""

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        opening = f"In {self.place}, {who.name} finds" if self.place else f"{who.name} finds"
        spent, item = self.levels if self.step == "roll all" else 1, scene.record(self.item)
        items: list[Item] = []
        if self.step in ("roll", "roll all"):
            place = site if isinstance(site := scene.record(self.site), Site) else self.kind
            items = [
                each
                for _ in range(spent)
                for each in find(scene, who.id, MASTER, opening, self.ammo_dice, place, by=who)
            ]
        elif not isinstance(item, Item) or (self.step == "better" and not _can_be_bettered(scene, item)):
            scene.whisper("That find has changed since, so the level is still to spend.")
            spent = 0
        elif self.step == "more":
            items = [keep(scene, who.id, inspect(scene, _as_much_again(scene, item)), f"{opening} more:")]
        else:
            _better(scene, item)
        note_taken(scene, self.site, [each.name for each in items])
        found = tuple(dict.fromkeys([*self.found, *(item.id for item in items)]))
        structs.replace(self, levels=self.levels - spent, found=found)._offer(scene, who)
        return {"finds": [owned_facts(item) for item in items]}

    def _offer(self, scene: Scene, who: Character) -> None:
        if not self.levels:
            return
        options = {"Another roll": structs.replace(self, step="roll", item="")}
        if self.levels > 1:
            options["All on rolls"] = structs.replace(self, step="roll all", item="")
        for item in map(scene.record, self.found):
            if isinstance(item, Item):
                options[f"More: {item.name}"] = structs.replace(self, step="more", item=item.id)
                if _can_be_bettered(scene, item):
                    options[f"Better: {item.name}"] = structs.replace(self, step="better", item=item.id)
        if len(options) == 1:
            options["Another roll"].apply(scene)
            return
        text = f"Spend {counted(self.levels, 'level')} of {who.name}'s scrounging"
        scene.offer(None, text, options, about=who, usual="All on rolls" if self.levels > 1 else "Another roll")
        scene.say(f"The GM has {counted(self.levels, 'level')} to spend.", rule="scrounging")


def _as_much_again(scene: Scene, item: Item) -> Thing:
    """P41."""
    listing = scene.content(Salvage).get(item.gear.id)
    dice = scene.dice.named(f"for the amount of {item.name}", by=item.id)
    return Thing(item.gear, max(1, parse(listing.count).total(dice)) if listing and listing.count else 1)


def _can_be_bettered(world: World, item: Item) -> bool:
    return item.gear.usable and not item.veiled and not awaits_choice(world, item)


def _better(scene: Scene, item: Item) -> None:
    """P24."""
    dice = scene.dice.named(f"for the condition of {item.name}", by=item.id)
    second, (roll,) = dice.watch(roll_condition, condition_die(scene))
    outcomes = tuple(dict.fromkeys([item.wear, second]))
    first, again = (explained(each, item.is_armor) for each in (item.wear, second))
    told = f"{item.name} was {first}, and rolls again: {roll} gives {again}.{chooser(scene, item, outcomes)}"
    inventory.tell(scene, item, told, rule="P24")
    offer_conditions(scene, item, outcomes)


class Search(Action, frozen=True, kw_only=True):
    """Scrounge for some hours, perhaps with helpers."""

    verb = "search"
    title = "Scrounge"
    page = "party"

    who: Who
    hours: Hours
    modifier: Place = 0
    helpers: Annotated[tuple[str, ...], Ask("Who helps", pick=Character, where=in_party)] = ()
    place: Annotated[str, Ask("Where, for the story of what is found")] = ""
    kind: KindOfPlace = None
    using: Tool = ""

    def _helpers(self, world: World) -> list[Character]:
        return [world.get(Character, id) for id in self.helpers]

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        before, tool = {(item.id, item.count) for item in scene.all(Item)}, tool_of(scene, self.using)
        levels = scrounge(
            scene, who, self.hours, self.modifier, self._helpers(scene), self.place, tool=tool, kind=self.kind
        )
        finds = [owned_facts(item) for item in scene.held_by(Item, who.id) if (item.id, item.count) not in before]
        pass_hours(scene, self.hours)
        return {"levels": levels, "finds": finds}

    def odds(self, world: World) -> Odds[int]:
        who, tool = world.get(Character, self.who), tool_of(world, self.using)
        return odds_of_search(world, who, self.hours, self.modifier, self._helpers(world), tool)

    def chance(self, world: World) -> Fraction:
        return self.odds(world).chance()
