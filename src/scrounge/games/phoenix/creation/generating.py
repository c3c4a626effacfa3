"""Random characters for the party, for NPCs and for the demo."""

from typing import Annotated, Literal

from msgspec.structs import replace

from scrounge.games.phoenix.build.origins import house_rules, origin_name
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.creation.file import Sheet
from scrounge.games.phoenix.creation.generator import Wanted, generate
from scrounge.games.phoenix.creation.roles import background_typed, random_name, roles
from scrounge.games.phoenix.creation.sheets import audit, enlist
from scrounge.games.phoenix.play.finds import condition_die, lists_of
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.outfit import refit
from scrounge.games.phoenix.rules.salvage import roll_starting_gear, stacked
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Side
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import fold, listed

MOST_AT_ONCE = 50


def role_names(world: World) -> list[str]:
    return [role.name for role in roles().role]


def background_names(world: World) -> list[str]:
    return [background.name for background in house_rules().background]


AnyOrigin = Annotated[Literal["TMP", "Topsider"] | None, Ask("Either, unless given")]
AnyRole = Annotated[str, Ask("Such as Soldier, Medic, Mechanic, Trader or Scout", suggest=role_names)]
StartingPoints = Annotated[int | None, Ask("The campaign's starting points, unless given", low=50, high=1000)]


class Generate(Action, frozen=True, kw_only=True):
    """Make a complete, legal character at random, with a name and gear, or a batch of them."""

    verb = "generate"
    title = "Generate characters"
    page = "party"
    standalone = True
    invents = True

    origin: AnyOrigin = None
    role: AnyRole = ""
    background: Annotated[tuple[str, ...], Ask("A background that they must have", suggest=background_names)] = ()
    points: StartingPoints = None
    count: Annotated[int, Ask(label="How many", low=1, high=MOST_AT_ONCE)] = 1
    npc: Annotated[bool, Ask("Keep them out of the party, and hidden until you reveal them", label="NPCs")] = False
    name: Annotated[str, Ask("A random one, unless given")] = ""

    def apply(self, scene: Scene) -> Facts:
        backgrounds = tuple(map(background_typed, self.background[: len(house_rules().background)]))
        wanted = Wanted(self.points or scene.number("starting_points"), self.origin or "", backgrounds, self.role)
        names = [
            f"{self.name[:190]} {n + 1}" if self.name and self.count > 1 else self.name[:200] for n in range(self.count)
        ]
        made = [recruit(scene, wanted, "npc" if self.npc else "party", name) for name in names]
        if len(made) > 1:
            scene.headline(f"New faces: {listed(who.name for who in made)}", about=made)
        return {"added": [{"id": character.id, "name": character.name} for character in made]}


def recruit(scene: Scene, wanted: Wanted, side: Side, name: str = "") -> Character:
    settings, lists, die = settings_of(scene), lists_of(scene), condition_die(scene)
    gear = roll_starting_gear(settings.gear_points, lists, die, scene.dice)
    role, build = generate(wanted, gear, settings, scene.dice)
    allowance = settings.gear_allowance(build)
    gear += roll_starting_gear(allowance - settings.gear_points, lists, die, scene.dice)
    gear = stacked(refit(gear, profile(build), (), lists))
    taken = {fold(each.name) for each in scene.all(Character) if side != "party" or not each.hidden}
    sheet = Sheet(
        name=name or random_name(build, taken, scene.dice),
        notes=f"{role.name}. {role.description}",
        build=replace(build, gear_points_spent=allowance),
        gear=gear,
    )
    character = enlist(scene, sheet, side)
    kit = listed(owned.name for owned in gear if owned.usable) or "odds and ends"
    total = audit(scene, build)[0].total
    scene.say(
        f"{character.name}, a {origin_name(build.origin)} {role.name.lower()} of {total} points, has {kit}.",
        about=[character],
    )
    return character


def demo_party(scene: Scene) -> None:
    points = scene.number("starting_points")
    recruit(scene, Wanted(points, "TMP", role="medic"), "party", "Irene Okafor")
    recruit(scene, Wanted(points, "TMP", role="soldier"), "party", "Walter Szabo")
    recruit(scene, Wanted(points, "Topsider", role="trader"), "party", "Tally Turnpike")
    recruit(scene, Wanted(points, "Topsider", role="mutant"), "party", "Moth Coldwater")
    # Armor that costs DCV is left off at first, which would puzzle a newcomer.
    for item in scene.all(Item):
        if item.is_armor and item.wear.c:
            scene.change(item, condition=str(item.wear.at("C", 0)), worn=True)
