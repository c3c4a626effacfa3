"""The builder's page: the stages and the points left, and one screen at a time."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import get_args

from scrounge.games.hero.characteristics import BASE
from scrounge.games.phoenix.build.origins import background_name, house_rules, origin_name
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.creation.builder import origins, preview, shops, steps
from scrounge.games.phoenix.creation.builder.characteristics import characteristics
from scrounge.games.phoenix.creation.builder.desk import Desk, tap
from scrounge.games.phoenix.creation.builder.draft import Draft, Stage
from scrounge.games.phoenix.creation.builder.editor import editor, open_entry
from scrounge.games.phoenix.creation.builder.edits import Edit, Invent
from scrounge.games.phoenix.creation.builder.holdings import ABILITIES, holdings
from scrounge.games.phoenix.creation.builder.outfitting import gear_points_left, outfitting, pack
from scrounge.games.phoenix.creation.builder.remedies import problems, stage_of
from scrounge.games.phoenix.creation.builder.versions import before_replacing, earlier_versions
from scrounge.games.phoenix.creation.builder.words import in_full
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.wasteland.builder.blocks import Chip, Chips, Purse, Stages, Stop, Typed
from scrounge.kit.buttons import button
from scrounge.kit.views import Block, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import counted, listed

Screen = Callable[[Desk], Iterator[Block]]
STAGES: tuple[Stage, ...] = get_args(Stage)


def builder_view(world: World, draft: Draft) -> Iterator[Block]:
    desk = Desk(world, draft, *audit(world, draft.build))
    yield from screens(desk, _SCREENS, {stage: stage for stage in STAGES})
    if draft.stage in ("Start", "Review") and not draft.editing:
        yield from earlier_versions(world, draft)


def screens(desk: Desk, drawn: Mapping[Stage, Screen], names: Mapping[Stage, str]) -> Iterator[Block]:
    stage, entry = desk.draft.stage, open_entry(desk)
    untouched = desk.draft.version.blank
    placed = [] if untouched else [(stage_of(desk, each), each) for each in desk.found]
    errors = Counter(where for where, each in placed if each.severity == "error")
    stops = [
        Stop(tap(steps.Go, name, stage=it), it == stage, _done(desk, it), errors[it]) for it, name in names.items()
    ]
    later = list(names)[list(names).index(stage) + 1 :]
    onward = tap(steps.Go, "Next ›", stage=later[0]) if later else None
    yield Stages(stops, list(_purses(desk)), tap(Edit, "Done") if entry else onward, desk.draft.editing)
    if entry:
        yield from editor(desk, entry)
        return
    # The Origin screen asks its own questions.
    here = [
        it
        for where, it in placed
        if stage == "Review" or (where == stage and it.rule != "origins" * (stage == "Origin"))
    ]
    yield problems(desk, here)
    yield from drawn[stage](desk)


def _purses(desk: Desk) -> Iterator[Purse]:
    left, stage = desk.ledger.left, desk.draft.stage
    whole = desk.ledger.budget if desk.in_play is None else audit(desk.world, desk.in_play)[0].left
    yield Purse("points left" if left >= 0 else "too many", left, whole)
    if stage == "Complications":
        most = house_rules().complications
        yield Purse(f"of {most} taken", desk.ledger.complications, most)
    if stage == "Gear":
        allowance = settings_of(desk.world).gear_allowance(desk.build)
        yield Purse("for gear", max(0, gear_points_left(desk)), allowance)


def _done(desk: Desk, stage: Stage) -> bool:
    build = desk.build
    done = {
        "Origin": build.origin,
        "Characteristics": build.characteristics != BASE,
        "Skills": build.skills,
        "Abilities": len(build.abilities) > len(build.skills),
        "Complications": build.complications,
        "Gear": gear_points_left(desk) <= 0,
    }
    return desk.in_play is None and bool(done.get(stage))


def _of_my_own(desk: Desk, **sections: str) -> Iterator[Block]:
    if desk.in_play is None:
        ask = ["name", "points"]
        chips = [Chip(button(desk.world, Invent, label, ask=ask, section=it)) for it, label in sections.items()]
        yield Chips("Not on the lists", chips)


def skills(desk: Desk) -> Iterator[Block]:
    yield shops.skill_picker(desk)
    yield Section("Your skills", [holdings(desk, "skills", empty="None bought yet.")])
    yield Section("Every roll, with those from your origin", [_rolls(desk)], folded=True)
    yield from _of_my_own(desk, skills="A skill of my own")


def _rolls(desk: Desk) -> Stats:
    rolls = profile(desk.build).skills
    return Stats([Stat(in_full(it.name), f"{it.roll}-", tone="quiet" if it.everyman else "") for it in rolls])


def abilities(desk: Desk) -> Iterator[Block]:
    if (held := holdings(desk, *ABILITIES)).held and desk.build.powers:
        yield Section("Your abilities", [held])
    else:
        yield Text("None of these is needed. A power is gear, unless a background such as Mutant gives it.")
    yield shops.ability_picker(desk)
    if held.held and not desk.build.powers:
        yield Section("Your abilities", [held])
    yield from _of_my_own(desk, perks="A perk of my own", talents="A talent of my own", powers="A power of my own")


def _complications(desk: Desk) -> Iterator[Block]:
    costs = settings_of(desk.world).shortfall_costs
    terms = "Each point of them that you leave costs you a point." if costs else "They cost nothing."
    yield Text(f"Troubles that follow you, and earn experience when they come into play. {terms}")
    yield shops.complication_picker(desk)
    yield Section("Your complications", [holdings(desk, "complications", empty="None yet.")])
    yield from _of_my_own(desk, complications="Another kind")


def _gear(desk: Desk) -> Iterator[Block]:
    if desk.draft.ready_made and not desk.draft.rolled:
        yield Text(
            f"Meet {desk.draft.name}: {_calling(desk)}. {desk.draft.backstory} Change whatever you like.", "good"
        )
    yield from outfitting(desk)


def _calling(desk: Desk) -> str:
    build = desk.build
    history = (origin_name(build.origin), *map(background_name, dict.fromkeys(build.backgrounds)))
    return ", ".join(filter(None, history))


def _summary(desk: Desk) -> Iterator[Block]:
    yield Section(_calling(desk) or "Characteristics", [preview.figures(desk)])
    yield Section("Skills", [_rolls(desk)])
    for name, sections in {"Abilities": ABILITIES, "Complications": ("complications",)}.items():
        if (held := holdings(desk, *sections)).held:
            yield Section(name, [held])
    yield Section(f"Gear ({len((gear := pack(desk)).held)})", [gear], folded=True)
    paid = holdings(desk, "origin", "characteristics", "skills")
    yield Section("Where the other points went", [paid], folded=True)


def overview(world: World, draft: Draft) -> Iterator[Block]:
    desk = Desk(world, draft, *audit(world, draft.build))
    yield Text(f"{desk.ledger.total} of {desk.ledger.budget} points spent.")
    yield from _summary(desk)
    if draft.backstory:
        yield Section("Backstory", [Text(draft.backstory)])


def _review(desk: Desk) -> Iterator[Block]:
    draft = desk.draft
    yield Typed("Character's name", tap(steps.Name, "Save"), "name", draft.name)
    yield Chips("", [Chip(tap(steps.MakeUpName, "Make up a name"))])
    amounts = {"character point": desk.ledger.left, "gear point": gear_points_left(desk)}
    if unspent := [counted(left, what) for what, left in amounts.items() if left > 0]:
        yield Text(f"You have {listed(unspent)} to spend, now or once you are playing.", "warn")
    if desk.ledger.left > 0 and all(each.severity != "error" for each in desk.found):
        told = "The character points can go on the characteristics and skills that you have."
        yield Chips("", [Chip(tap(steps.RoundOut, "Spend the rest for me"))], told)
    yield from _summary(desk)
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
