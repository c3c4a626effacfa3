"""What a GM is asked for each sort of gear, for a foe and for a skill."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import to_builtins

from scrounge.games.phoenix.play.describing import effects_told, figures_told
from scrounge.games.phoenix.play.stocking import AddItem
from scrounge.games.phoenix.rules.barter import tins
from scrounge.games.phoenix.rules.gear import Category, Kind, Salvage
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.homebrew import recipes as shared
from scrounge.kit.buttons import button
from scrounge.kit.captions import Caption, prose
from scrounge.kit.homebrew.recipes import Figures, Recipe, Shaped, seen_in
from scrounge.kit.views import Button
from scrounge.kit.world import World
from scrounge.names import capitalized, fold

_FOUND = "description category weight count found_at"
_DAMAGE = "Like 2d6 killing, or 6d6 for a blunt blow."
_CAPTIONS: Mapping[str, str | Caption] = {
    "name": "Name",
    "value": Caption("Worth, in tins", help="A day's food is about 1."),
    "kg": "Weight, in kg",
    "damage": seen_in("Damage", "item", "damage", help=_DAMAGE),
    "ammo_type": seen_in("Kind of ammunition", "item", "ammo_type"),
    "charges": Caption("Shots that it holds", help="With 0 it needs no ammunition."),
    "familiarity": seen_in("Familiarity needed", "item", "familiarity", help="Left empty, anyone can use it."),
    "pd": "Physical defence",
    "ed": "Energy defence",
    "category": "Salvage table",
    "weight": Caption("How often it is found", help="1 is rare, 5 is common and 0 is never."),
    "count": Caption("How many are found", help="A number, or dice."),
    "found_at": Caption("Where it is found", help="With none, anywhere."),
    "heals": Caption("BODY that it heals", help="A number, or dice."),
    "cures": shared.cures_among(WORDS),
    "uses": Caption("Uses when full", help="With 0, one use finishes it."),
}
_DOSE = {"on": "target", "cost": {"charges": 1}}


def _reads(world: World, gear: Salvage) -> list[str]:
    foot = {f"{gear.kg:,g} kg": gear.kg, f"worth {tins(gear.value)}": gear.value}
    figures, weighed = "; ".join(figures_told(gear)), " · ".join(text for text, applies in foot.items() if applies)
    return [capitalized(figures), effects_told(gear), gear.description, capitalized(weighed)]


def _offers(world: World, gear: Salvage) -> Iterator[Button]:
    for holder, label in shared.recipients(world).items():
        yield button(world, AddItem, label, name=gear.id, to=holder, condition="pristine")


def _gear(names: tuple[str, str], kind: Kind, category: Category, first: str, more: str, **rest: Any) -> Recipe:
    fits: Callable[[Salvage], bool] = rest.pop("fits", lambda gear: gear.kind == kind)
    return Recipe(
        fold(names[0]).partition(" ")[0],
        *names,
        "item",
        group=shared.GEAR,
        first=f"{first} kg value",
        more=f"{more} {_FOUND}",
        given={"kind": kind, "category": category, **rest.pop("given", {})},
        captions=_CAPTIONS,
        fits=fits,
        reads=_reads,
        offers=_offers,
        **rest,
    )


def _carried(world: World, names: list[str] | None, figures: Figures) -> Figures:
    """What it had keeps its figures. A name that no list has is carried as it is."""
    listed = {fold(gear.name): to_builtins(gear.figures()) for gear in world.content(Salvage).values()}
    known = listed | {fold(gear["name"]): gear for gear in figures.get("gear", ())}
    return {"gear": [known.get(fold(name), {"name": name}) for name in names or ()]}


RECIPES = (
    _gear(
        ("Weapon", "Weapons"),
        "weapon",
        "weapons",
        "damage range ammo_type charges familiarity",
        "ocv str_min autofire area explosion armor_piercing penetrating energy one_use recoverable modifiers",
        needs="damage",
    ),
    _gear(("Armor", "Armor"), "armor", "armor", "pd ed", "upkeep"),
    _gear(
        ("Medicine", "Medicines"),
        "goods",
        "necessities",
        "heals uses cures",
        "refill",
        fits=lambda gear: gear.kind not in ("vehicle", "mount") and shared.mends(gear),
        shaped=[
            shared.when_used("heals", "heal", "dice", many=False, frame=_DOSE, figure="BODY"),
            shared.when_used("cures", "cure", "status", many=True, frame=_DOSE),
        ],
    ),
    _gear(("Tool", "Tools"), "tool", "tools", "skill bonus", "upkeep uses refill"),
    _gear(
        ("Vehicle", "Vehicles"),
        "vehicle",
        "transportation",
        "speed seats load drive body",
        "tank km pd ed enclosed goes_on familiarity upkeep",
        needs="speed",
    ),
    _gear(
        ("Mount", "Mounts"), "mount", "transportation", "speed seats load body", "familiarity", given={"drive": "feed"}
    ),
    _gear(("Ammunition", "Ammunition"), "ammo", "ammo", "ammo_type ammo_dc", "", needs="ammo_type ammo_dc"),
    _gear(("Provisions", "Provisions"), "provisions", "necessities", "food water feed", ""),
    _gear(("Other goods", "Other goods"), "goods", "junk", "description", "kind fuel supplies", fits=lambda gear: True),
    Recipe(
        "foe",
        "Foe",
        "Foes",
        "foe",
        group=shared.CREATURES,
        first="look damage ocv dcv spd body stun attacks.name attacks.damage attacks.range loot.name loot.value",
        leaves="tricks",
        captions={
            **shared.FOE_CAPTIONS,
            "damage": Caption("Damage", help="Like 1d6 killing."),
            "attacks": "Other attacks",
            "gear": seen_in("What it carries", "item", "name"),
        },
        shaped=[Shaped("gear", tuple[str, ...], lambda foe: [gear.name for gear in foe.gear], _carried)],
        reads=shared.foe_reads,
        offers=shared.foe_offers,
    ),
    Recipe(
        "skill",
        "Skill",
        "Skills",
        "skill",
        group=shared.CREATURES,
        first="description characteristic cost step",
        captions={
            "description": prose("What it is for"),
            "characteristic": "Its roll starts from",
            "cost": "Points to buy it",
            "step": "Points for each +1",
            "subject": Caption("The buyer must name a", help="Such as a profession."),
            "categories": "Categories to choose from",
            "further": "Points for each further category",
            "aliases": "Other names for it",
        },
    ),
)
