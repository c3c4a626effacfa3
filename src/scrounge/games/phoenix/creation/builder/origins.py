"""The first two screens: a concept or nothing, and then the origin and backgrounds."""

from collections.abc import Iterator

from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.lines import read_line
from scrounge.games.phoenix.build.origins import Background, house_rules, origin_name, origin_of, times_taken
from scrounge.games.phoenix.creation.builder import steps
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.versions import before_changing_origin, before_replacing
from scrounge.games.phoenix.creation.builder.words import characteristic_name, in_full, points, words
from scrounge.games.phoenix.creation.roles import Role, roles
from scrounge.games.wasteland.builder.blocks import Chip, Chips, Choice, Choices, Pick, Picker, PickGroup, Typed, tap
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Form, Section
from scrounge.names import counted


def start(context: Context) -> Iterator[Block]:
    sure, blank = before_replacing(context.draft), context.draft.version.blank
    own = Choice(
        "From nothing" if blank else "Carry on",
        f"Spend {context.ledger.budget} points your own way." if blank else "Go on with what you have.",
        tap(steps.Go, "From nothing", stage="Origin", primary=True),
    )
    surprise = Choice("Surprise me", "Any concept, whole and legal.", tap(steps.MakeOne, "Surprise me", confirm=sure))
    yield Choices([own, surprise])
    concepts = [_concept(context, role, sure) for role in roles().role]
    yield Section("Or start from a concept", [Choices(concepts)])
    opening = button(context.world, steps.UploadFile, "Open it", confirm=sure)
    yield Section("I have a file from Hero Designer or Scrounge", [Form(opening)], folded=True)


def _concept(context: Context, role: Role, sure: str) -> Choice:
    catalog = context.terms.catalog
    kinds = [read_line(line, catalog).kind for line in role.core]
    skills = [it.name for kind in dict.fromkeys(kinds) if (it := catalog.skill(kind)) and not it.subject]
    strengths = [characteristic_name(kind) for kind in kinds if kind in PRIMARY]
    known_for = " · ".join((*strengths[:1], *skills, *strengths[1:])[:3])
    badges = [Badge(origin_name(role.origin), "quiet")] * bool(role.origin)
    making = tap(steps.MakeOne, role.name, confirm=sure, role=role.id)
    return Choice(role.name, role.description, making, badges, [known_for] * bool(known_for))


def origin(context: Context) -> Iterator[Block]:
    build, sure = context.build, before_changing_origin(context.draft)
    yield Choices(
        [
            Choice(
                it.name,
                it.description,
                None if it.id == build.origin else tap(steps.Origin, it.name, origin=it.id, confirm=sure),
                [Badge("27 points, for a set of skills" if it.template else "free")],
                picked=it.id == build.origin,
            )
            for it in house_rules().origin
        ]
    )
    if not (chosen := origin_of(build)):
        return
    if chosen.template:
        jobs = [
            Chip(tap(steps.Origin, it, origin=chosen.id, vocation=it), it == build.vocation) for it in words().vocations
        ]
        yield Chips("What did you do before the war?", jobs)
        yield Typed("Or in your own words", tap(steps.Origin, "Save", origin=chosen.id), "vocation", build.vocation)
    else:
        gifts = [
            Chip(
                tap(steps.Origin, characteristic_name(it), origin=chosen.id, high_maximum=it), it == build.high_maximum
            )
            for it in PRIMARY
        ]
        limits = f"It can reach {house_rules().high_maximum} at the plain price, and the rest {chosen.primary_maximum}."
        yield Chips("What were you born with?", gifts, limits)
    yield backgrounds(context)


def backgrounds(context: Context) -> Section:
    within_reach = sorted(house_rules().background, key=lambda each: not each.open_to(context.build.origin))
    terms = (
        f"Each opens things to buy. The first is free, and each after that costs {house_rules().further_background}."
    )
    return Section(
        "Backgrounds",
        [Picker("Backgrounds", [PickGroup("", [_background(context, it) for it in within_reach], terms)])],
    )


def _background(context: Context, background: Background) -> Pick:
    build, id = context.build, background.id
    name, told, times = background.name, in_full(background.description), times_taken(build, id)
    dropping = tap(steps.TakeBackground, "Drop", background=id, drop=True)
    droppable = build.backgrounds.count(id) > (context.kept.backgrounds.count(id) if context.kept else 0)
    cost = points(house_rules().further_background if build.backgrounds else 0)
    if times:
        badges = [Badge(counted(times, "time"), "good")] * (times > 1)
        badges += [Badge("from your origin", "quiet")] * (id not in build.backgrounds)
        again = [tap(steps.TakeBackground, "Again", background=id)] * bool(background.repeat)
        return Pick(name, told, "", dropping if droppable else None, True, badges, again)
    if not background.open_to(build.origin):
        return Pick(name, told, badges=[Badge(f"needs the {origin_name(background.origin)} origin", "quiet")])
    return Pick(name, told, cost, tap(steps.TakeBackground, "Take", background=id))
