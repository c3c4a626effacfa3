"""The builder's page: the stages and the points left, and one screen at a time."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import get_args

from scrounge.games.hero.characteristics import BASE
from scrounge.games.phoenix.build.origins import background_name, house_rules, origin_name
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.creation.builder import origins, pickers, preview, steps
from scrounge.games.phoenix.creation.builder.characteristics import characteristics
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.draft import Draft, Stage
from scrounge.games.phoenix.creation.builder.editor import editor, open_entry
from scrounge.games.phoenix.creation.builder.edits import Edit, Invent
from scrounge.games.phoenix.creation.builder.holdings import ABILITIES, holdings
from scrounge.games.phoenix.creation.builder.outfitting import gear_points_left, outfitting, pack
from scrounge.games.phoenix.creation.builder.problems import problems, stage_of
from scrounge.games.phoenix.creation.builder.versions import before_replacing, earlier_versions
from scrounge.games.phoenix.creation.builder.words import in_full
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.wasteland.builder.blocks import Chip, Chips, Purse, Stages, Stop, Typed, tap
from scrounge.kit.buttons import button
from scrounge.kit.views import Block, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import counted, listed

Screen = Callable[[Context], Iterator[Block]]
STAGES: tuple[Stage, ...] = get_args(Stage)


def builder_view(world: World, draft: Draft) -> Iterator[Block]:
    context = Context(world, draft, *audit(world, draft.build))
    yield from screens(context, _SCREENS, {stage: stage for stage in STAGES})
    if draft.stage in ("Start", "Review") and not draft.editing:
        yield from earlier_versions(world, draft)


def screens(context: Context, drawn: Mapping[Stage, Screen], names: Mapping[Stage, str]) -> Iterator[Block]:
    stage, entry = context.draft.stage, open_entry(context)
    untouched = context.draft.version.blank
    placed = [] if untouched else [(stage_of(context, each), each) for each in context.found]
    errors = Counter(where for where, each in placed if each.severity == "error")
    stops = [
        Stop(tap(steps.Go, name, stage=it), it == stage, _done(context, it), errors[it]) for it, name in names.items()
    ]
    later = list(names)[list(names).index(stage) + 1 :]
    onward = tap(steps.Go, "Next ›", stage=later[0]) if later else None
    yield Stages(stops, list(_purses(context)), tap(Edit, "Done") if entry else onward, context.draft.editing)
    if entry:
        yield from editor(context, entry)
        return
    # The Origin screen asks its own questions.
    here = [
        it
        for where, it in placed
        if stage == "Review" or (where == stage and it.rule != "origins" * (stage == "Origin"))
    ]
    yield problems(context, here)
    yield from drawn[stage](context)


def _purses(context: Context) -> Iterator[Purse]:
    left, stage = context.ledger.left, context.draft.stage
    whole = context.ledger.budget if context.in_play is None else audit(context.world, context.in_play)[0].left
    yield Purse("points left" if left >= 0 else "too many", left, whole)
    if stage == "Complications":
        most = house_rules().complications
        yield Purse(f"of {most} taken", context.ledger.complications, most)
    if stage == "Gear":
        allowance = settings_of(context.world).gear_allowance(context.build)
        yield Purse("for gear", max(0, gear_points_left(context)), allowance)


def _done(context: Context, stage: Stage) -> bool:
    build = context.build
    done = {
        "Origin": build.origin,
        "Characteristics": build.characteristics != BASE,
        "Skills": build.skills,
        "Abilities": len(build.abilities) > len(build.skills),
        "Complications": build.complications,
        "Gear": gear_points_left(context) <= 0,
    }
    return context.in_play is None and bool(done.get(stage))


def _of_my_own(context: Context, **sections: str) -> Iterator[Block]:
    if context.in_play is None:
        ask = ["name", "points"]
        chips = [Chip(button(context.world, Invent, label, ask=ask, section=it)) for it, label in sections.items()]
        yield Chips("Not on the lists", chips)


def skills(context: Context) -> Iterator[Block]:
    yield pickers.skill_picker(context)
    yield Section("Your skills", [holdings(context, "skills", empty="None bought yet.")])
    yield Section("Every roll, with those from your origin", [_rolls(context)], folded=True)
    yield from _of_my_own(context, skills="A skill of my own")


def _rolls(context: Context) -> Stats:
    rolls = profile(context.build).skills
    return Stats([Stat(in_full(it.name), f"{it.roll}-", tone="quiet" if it.everyman else "") for it in rolls])


def abilities(context: Context) -> Iterator[Block]:
    if (held := holdings(context, *ABILITIES)).held and context.build.powers:
        yield Section("Your abilities", [held])
    else:
        yield Text("None of these is needed. A power is gear, unless a background such as Mutant gives it.")
    yield pickers.ability_picker(context)
    if held.held and not context.build.powers:
        yield Section("Your abilities", [held])
    yield from _of_my_own(context, perks="A perk of my own", talents="A talent of my own", powers="A power of my own")


def _complications(context: Context) -> Iterator[Block]:
    costs = settings_of(context.world).shortfall_costs
    terms = "Each point of them that you leave costs you a point." if costs else "They cost nothing."
    yield Text(f"Troubles that follow you, and earn experience when they come into play. {terms}")
    yield pickers.complication_picker(context)
    yield Section("Your complications", [holdings(context, "complications", empty="None yet.")])
    yield from _of_my_own(context, complications="Another kind")


def _gear(context: Context) -> Iterator[Block]:
    if context.draft.ready_made and not context.draft.rolled:
        yield Text(
            f"Meet {context.draft.name}: {_calling(context)}. {context.draft.backstory} Change whatever you like.",
            "good",
        )
    yield from outfitting(context)


def _calling(context: Context) -> str:
    build = context.build
    history = (origin_name(build.origin), *map(background_name, dict.fromkeys(build.backgrounds)))
    return ", ".join(filter(None, history))


def _summary(context: Context) -> Iterator[Block]:
    yield Section(_calling(context) or "Characteristics", [preview.figures(context)])
    yield Section("Skills", [_rolls(context)])
    for name, sections in {"Abilities": ABILITIES, "Complications": ("complications",)}.items():
        if (held := holdings(context, *sections)).held:
            yield Section(name, [held])
    yield Section(f"Gear ({len((gear := pack(context)).held)})", [gear], folded=True)
    paid = holdings(context, "origin", "characteristics", "skills")
    yield Section("Where the other points went", [paid], folded=True)


def overview(world: World, draft: Draft) -> Iterator[Block]:
    context = Context(world, draft, *audit(world, draft.build))
    yield Text(f"{context.ledger.total} of {context.ledger.budget} points spent.")
    yield from _summary(context)
    if draft.backstory:
        yield Section("Backstory", [Text(draft.backstory)])


def _review(context: Context) -> Iterator[Block]:
    draft = context.draft
    yield Typed("Character's name", tap(steps.Name, "Save"), "name", draft.name)
    yield Chips("", [Chip(tap(steps.MakeUpName, "Make up a name"))])
    amounts = {"character point": context.ledger.left, "gear point": gear_points_left(context)}
    if unspent := [counted(left, what) for what, left in amounts.items() if left > 0]:
        yield Text(f"You have {listed(unspent)} to spend, now or once you are playing.", "warn")
    if context.ledger.left > 0 and all(each.severity != "error" for each in context.found):
        told = "The character points can go on the characteristics and skills that you have."
        yield Chips("", [Chip(tap(steps.RoundOut, "Spend the rest for me"))], told)
    yield from _summary(context)
    story = tap(steps.Backstory, "Save")
    yield Typed(
        "Backstory", story, "text", draft.backstory, "Looks, history, anything. Between you and the GM", long=True
    )
    afresh = Chip(tap(steps.StartOver, "Start over", confirm=before_replacing(draft)))
    yield Section(
        "Start over", [Chips("", [afresh], "Every choice is cleared. Gear that you rolled stays.")], folded=True
    )


_SCREENS: dict[Stage, Screen] = {
    "Start": origins.start,
    "Origin": origins.origin,
    "Characteristics": characteristics,
    "Skills": skills,
    "Abilities": abilities,
    "Complications": _complications,
    "Gear": _gear,
    "Review": _review,
}
