"""The builder's page: the stages and the purse, and one screen at a time."""

from collections.abc import Callable, Iterator

from scrounge.games.mutant_future.creation import making
from scrounge.games.mutant_future.creation.builder import mutations, origins, review, shop, starting_over, steps
from scrounge.games.mutant_future.creation.builder.context import Context
from scrounge.games.mutant_future.creation.builder.draft import Draft, Stage, unfinished
from scrounge.games.mutant_future.creation.findings import findings
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.wasteland.builder.blocks import Chip, Chips, Problem, Problems, Purse, Stages, Stop, tap
from scrounge.kit.game import Finding
from scrounge.kit.views import Block, Text
from scrounge.kit.world import World

_SCREENS: dict[Stage, Callable[[Context], Iterator[Block]]] = {
    "Start": origins.start,
    "Abilities": origins.abilities,
    "Race": origins.races,
    "Mutations": mutations.mutations,
    "Kit": shop.kit,
    "Shop": shop.shop,
    "Review": review.review,
}
_PUT_RIGHT_AT: dict[str, Stage] = {"races": "Mutations", "prices": "Shop", "M16": "Shop"}


def view(world: World, draft: Draft) -> Iterator[Block]:
    context = Context(world, draft)
    stages: list[Stage] = ["Start", "Review"] if draft.uploaded else list(_SCREENS)
    stage = draft.stage if draft.stage in stages else "Review"
    found = findings(context.figures) if draft.has_body else []
    errors = [_stage_of(draft, each) for each in found if each.severity == "error"]
    stops = [Stop(tap(steps.Go, it, stage=it), it == stage, _done(draft, it), errors.count(it)) for it in stages]
    later = stages[stages.index(stage) + 1 :]
    onward = tap(steps.Go, "Next ›", stage=later[0]) if later else None
    yield Stages(
        stops, list(_purses(context, stage)), onward, f"{draft.unpacking * (stage == 'Kit')} {bool(draft.scores)}"
    )
    if stage != "Start" and not (draft.scores or draft.uploaded):
        yield from origins.rolling(context)
    elif stage not in ("Start", "Abilities", "Race") and not draft.has_body:
        yield Text("Pick a race first.", "warn")
        yield from origins.races(context)
    else:
        if stage == "Review":
            yield _problems(context, found)
        yield from _SCREENS[stage](context)
        if stage == "Shop":
            # Under the list, which would otherwise jump as they come and go.
            yield Problems([Problem(it.message, it.fix, error=False) for it in found if _stage_of(draft, it) == stage])
    if draft.earlier and stage in ("Start", "Kit", "Review"):
        yield Chips("", [Chip(tap(starting_over.TakeBack, starting_over.TakeBack.title))])


def _stage_of(draft: Draft, finding: Finding) -> Stage:
    return "Review" if draft.uploaded else _PUT_RIGHT_AT.get(finding.rule, "Review")


def _problems(context: Context, found: list[Finding]) -> Problems:
    problems = [Problem(missing)] if (missing := unfinished(context.world, context.draft)) else []
    for each in found:
        stage = _stage_of(context.draft, each)
        fixes = [tap(steps.Go, f"Go to {stage}", stage=stage)] * (stage != "Review")
        problems.append(Problem(each.message, each.fix, fixes, each.severity == "error", each.rule))
    if not (context.figures.items or context.draft.uploaded):
        problems.append(Problem("You have no gear.", "", [tap(steps.Go, "Roll a kit", stage="Kit")], error=False))
    return Problems(problems)


def _purses(context: Context, stage: Stage) -> Iterator[Purse]:
    draft = context.draft
    if draft.uploaded or not draft.scores:
        return
    if stage == "Mutations" and draft.race and context.figures.character.kind.mutations == "picked":
        yield Purse("to pick", making.ANDROID_PICKS - len(draft.picks), making.ANDROID_PICKS)
    else:
        yield Purse("left", draft.left, draft.purse, money(draft.left))


def _done(draft: Draft, stage: Stage) -> bool:
    done = {"Abilities": draft.scores, "Race": draft.race, "Mutations": draft.race, "Kit": draft.basket}
    return bool(done.get(stage))
