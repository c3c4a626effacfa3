"""Planning what experience buys, which changes nothing, and then buying it all in one action."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from msgspec import json
from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.games.phoenix.creation.builder import origins, view
from scrounge.games.phoenix.creation.builder.characteristics import characteristics
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.draft import Stage
from scrounge.games.phoenix.creation.builder.outfitting import money
from scrounge.games.phoenix.creation.builder.words import points
from scrounge.games.phoenix.creation.experience import Built, change_build
from scrounge.games.phoenix.creation.findings import new_errors
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.creation.spending.plan import Plan, for_the_gm, planned
from scrounge.games.phoenix.creation.spending.review import changes
from scrounge.games.phoenix.play.powers.changing import bought
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.builder.blocks import Held, Holdings, Problem, Problems
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Buttons, CustomBlock, Text
from scrounge.kit.world import World
from scrounge.names import listed

_Steps = Annotated[tuple[str, ...], Ask("The builder's steps, each as JSON", shown=False)]
_STAGES: dict[Stage, str] = {
    "Characteristics": "Characteristics",
    "Skills": "Skills",
    "Abilities": "Abilities",
    "Origin": "Backgrounds",
    "Review": "Review",
}


class Planning(CustomBlock, frozen=True, tag="spending-plan"):
    """The builder's screens, with the question that each tap on them adds a step to."""

    template = "spending_plan.html"

    who: str
    question: str
    blocks: Sequence[Block]
    begun: bool = False

    def fallback(self) -> Iterator[Block]:
        yield from self.blocks


class PlanSpending(Question, frozen=True, kw_only=True):
    """Try out what a character's unspent points could buy. Nothing counts until it has been reviewed."""

    verb = "plan-spending"
    title = "Spend experience"
    page = "party"
    open_to = "players"

    who: Built
    steps: _Steps = ()
    power: Annotated[str, Ask("The id of a power to open for changes", shown=False)] = ""

    def answer(self, world: World) -> Answer:
        who = world.get(Character, self.who)
        plan = planned(world, who.build, self.steps)
        if self.power and (power := bought(plan.draft.build, self.power)):
            plan = plan._replace(draft=replace(plan.draft, stage="Review", editing=plan.draft.place_of(power)))
        if plan.draft.stage not in _STAGES:
            plan = plan._replace(draft=replace(plan.draft, stage="Review"))
        (ledger, found), known = audit(world, plan.draft.build), audit(world, who.build)[1]
        context = Context(world, plan.draft, ledger, [each for each in found if each not in known], who.build)
        screens: dict[Stage, view.Screen] = {
            "Characteristics": characteristics,
            "Skills": view.skills,
            "Abilities": view.abilities,
            "Origin": lambda context: iter((origins.backgrounds(context), *money(context))),
            "Review": lambda context: _review(context, who, plan),
        }
        question = json.encode({"verb": self.key(), "fields": {"who": who.id, "steps": plan.with_its_page}}).decode()
        blocks = list(view.screens(context, screens, _STAGES))
        return Answer(blocks=[Planning(who.name, question, blocks, bool(plan.steps))], facts={"unspent": ledger.left})


def _changes(world: World, who: Character, plan: Plan) -> list[Held]:
    old, new = planned(world, who.build, ()).draft.build, plan.draft.build
    return list(changes(old, audit(world, old)[0], new, audit(world, new)[0]))


def _for_the_gm(world: World, who: Character, plan: Plan) -> list[str]:
    old = planned(world, who.build, ()).draft.build
    return [] if world.seat.is_gm else list(for_the_gm(old, plan.draft.build))


def _review(context: Context, who: Character, plan: Plan) -> Iterator[Block]:
    world = context.world
    barred, changed = _for_the_gm(world, who, plan), _changes(world, who, plan)
    yield Problems([Problem(each) for each in barred])
    yield Holdings(changed, "Nothing is picked yet.")
    if changed and (world.seat.is_gm or not (barred or new_errors([], context.found))):
        cost = context.ledger.total - audit(world, who.build)[0].total
        label = f"Spend {points(cost)}" if cost > 0 else "Make these changes"
        yield Buttons([button(world, Spend, label, who=who.id, steps=plan.steps, primary=True)])
        yield Text("Nothing is spent until you tap that.", "quiet")


class Spend(Action, frozen=True, kw_only=True):
    """Buy all that was planned under Spend experience."""

    verb = "spend"
    title = "Buy what was planned"
    page = "party"
    open_to = "players"
    passed = "The character has changed since this was planned, so nothing was spent."

    who: Built
    steps: _Steps

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        who = world.record(args.get("who", ""))
        return replace(who.build, experience=0, complications=(), waivers=()) if isinstance(who, Character) else None

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        plan = planned(scene, who.build, self.steps)
        if not (changed := _changes(scene, who, plan)):
            raise Refusal("Nothing is picked.")
        if barred := _for_the_gm(scene, who, plan):
            scene.protest(" ".join(barred))
        return change_build(scene, who, plan.draft.build, f"takes {listed(each.name for each in changed)}")
