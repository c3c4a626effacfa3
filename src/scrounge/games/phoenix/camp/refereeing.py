"""What the GM has at hand on the Party and Referee pages."""

from collections.abc import Iterator
from typing import Annotated

from scrounge.games.phoenix.combat.commands.wounds import Fall, Hurt
from scrounge.games.phoenix.creation.generating import Generate
from scrounge.games.phoenix.gear.fields import Modifier
from scrounge.games.phoenix.gear.training import skill_named
from scrounge.games.phoenix.play.finds import RollSalvage
from scrounge.games.phoenix.play.repairs import Repair
from scrounge.games.phoenix.play.scrounging import Search
from scrounge.games.phoenix.play.skills import SkillRoll, known_rolls
from scrounge.games.phoenix.play.stocking import AddItem, FindAmmo, MakeItem
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.skills import bare_skill
from scrounge.games.wasteland.camp.together import ByThemselves, roll_together
from scrounge.games.wasteland.camp.workday import passing_time
from scrounge.games.wasteland.nights.views import award_to_all
from scrounge.kit.basics.requests import Request
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Button, Buttons, Section, buttons_in
from scrounge.kit.world import World


class AllRoll(Action, frozen=True, kw_only=True):
    """Roll the same skill or characteristic for everyone who is here and awake."""

    verb = "all-roll"
    title = "Everyone rolls"
    page = "party"

    skill: Annotated[str, Ask("A skill, or a characteristic like DEX", arg=True, suggest=known_rolls)]
    modifier: Modifier = 0
    ask: ByThemselves = False

    def apply(self, scene: Scene) -> Facts:
        party = [who for who in scene.present(Character) if who.awake]
        names = [bare_skill(skill_named(scene, who, self.skill).name).removeprefix("untrained ") for who in party]
        rolls = {who.id: SkillRoll(who=who.id, skill=self.skill, modifier=self.modifier) for who in party}
        return roll_together(scene, next(iter(names), ""), rolls, ask=self.ask)


def _all_roll(world: World, *skills: str) -> list[Button]:
    usual = [button(world, AllRoll, f"All roll {skill}", skill=skill) for skill in skills]
    return [*usual, button(world, AllRoll, "All roll…", ask=["modifier", "ask"])]


def for_the_party(world: World) -> Iterator[Block]:
    if world.present(Character):
        yield Buttons([*_all_roll(world, "Perception"), *passing_time(world), *buttons_in(list(award_to_all(world)))])


def new_faces(world: World) -> Iterator[Block]:
    generate = button(world, Generate, "Make someone up", ask=["origin", "role", "name", "count", "npc"])
    yield Section("New faces", [Buttons([generate, button(world, world.game.commands["add"], "Add from a file")])])


def referee_page(world: World) -> Iterator[Block]:
    one = button(world, SkillRoll, "One rolls…", ask=["modifier", "using"])
    ask = button(world, Request, "Ask a player to roll…", ask=["private"])
    yield Section("Rolls", [Buttons([*_all_roll(world, "Perception", "Stealth"), one, ask])])
    harm = [
        button(world, Hurt, "Damage…", ask=["against", "cause"]),
        button(world, Fall, "A fall…"),
        button(world, world.game.commands["inflict"], "An ailment…", ask=["strength", "save"]),
    ]
    yield Section("Hazards", [Buttons(harm)])
    finds = [
        button(world, RollSalvage, "Roll salvage…", ask=["category", "rolls", "to", "kind"]),
        button(world, AddItem, "A listed item…", ask=["to"]),
        button(world, MakeItem, "An item of your own…", ask=["kind", "to"]),
        button(world, FindAmmo, "Ammunition…", ask=["to"]),
    ]
    yield Section("Finds", [Buttons(finds)])
    work = [
        button(world, Search, "Scrounge…", ask=["modifier", "helpers", "place", "using"]),
        button(world, Repair, "Repair…", ask=["items", "using"]),
    ]
    yield Section("Time and work", [Buttons([*passing_time(world), *work])])
