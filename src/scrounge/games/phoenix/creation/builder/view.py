"""The builder's page: the running total, the findings, and one stage at a time."""

from collections.abc import Callable, Iterator
from typing import get_args

from scrounge.games.hero.catalog import offers
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.lines import figure, read_line, title
from scrounge.games.phoenix.build.origins import Background, house_rules, maximum, origin_name, times_taken
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.creation import points
from scrounge.games.phoenix.creation.builder import steps
from scrounge.games.phoenix.creation.builder.draft import Draft, Stage
from scrounge.games.phoenix.creation.builder.editor import editor, source_buttons
from scrounge.games.phoenix.creation.builder.edits import Add
from scrounge.games.phoenix.creation.builder.remedies import remedies, subject_of
from scrounge.games.phoenix.creation.builder.shops import held, shop
from scrounge.games.phoenix.creation.builder.versions import before_changing_origin, before_replacing, earlier_versions
from scrounge.games.phoenix.creation.foci import with_foci
from scrounge.games.phoenix.creation.ledger import Ledger
from scrounge.games.phoenix.creation.power_limits import unsourced
from scrounge.games.phoenix.creation.roles import roles
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.play.describing import in_plain_words
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.phoenix.rules.printed import printed
from scrounge.games.phoenix.rules.salvage import POINTS_FOR_MONEY
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Buttons, Card, Form, Meter, Row, Rows, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import counted, several

STAGES: tuple[Stage, ...] = get_args(Stage)


def builder_view(world: World, draft: Draft) -> Iterator[Block]:
    ledger, found = audit(world, draft.build)
    yield Buttons([button(world, steps.Go, stage, stage=stage, primary=stage == draft.stage) for stage in STAGES])
    if draft.stage != "Start":
        yield points.totals(draft.build, ledger)
    editors = [
        editor(world, draft, entry, entry.bought.purchase)
        for entry in ledger.entries
        if entry.bought and entry.bought.purchase is draft.places.get(draft.editing)
    ]
    if editors:
        # The other findings would push the card off a phone's screen.
        yield editors[0]
        if own := [finding for finding in found if subject_of(finding, ledger) is draft.at(draft.editing)]:
            yield points.finding_rows(own)
        return
    if (found and draft.stage != "Start") or draft.stage == "Review":
        rows = points.finding_rows(found, lambda finding: remedies(world, draft, ledger, finding))
        yield Section(f"To look at ({len(found)})", [rows], folded=len(found) > 3 and draft.stage != "Review")
    yield from _VIEWS[draft.stage](world, draft, ledger)
    yield from earlier_versions(world, draft)
    for stage in STAGES[STAGES.index(draft.stage) + 1 :][:1] if draft.stage != "Start" else ():
        yield Buttons([button(world, steps.Go, f"Next: {stage}", stage=stage, primary=True)])


def _start(world: World, draft: Draft, ledger: Ledger) -> Iterator[Block]:
    sure = before_replacing(draft)
    ready = [
        Row(role.name, role.description, buttons=[button(world, steps.MakeOne, "Make one", confirm=sure, role=role.id)])
        for role in roles().role
    ]
    yield Card(
        "Make one for me",
        [
            Buttons([button(world, steps.MakeOne, "Surprise me", primary=True, confirm=sure)]),
            Section("Or pick a role", [Rows(ready)], folded=True),
        ],
        "A whole, legal character. You can change anything afterwards.",
    )
    yield Card(
        "Build my own",
        [Buttons([button(world, steps.Go, "Begin", stage="Origin")])],
        f"Spend {ledger.budget} points, a step at a time.",
    )
    yield Card(
        "I have a file",
        [Form(button(world, steps.UploadFile, "Open it", confirm=sure))],
        "From Hero Designer (.hdc) or from Scrounge (.toml).",
    )


def _origin(world: World, draft: Draft, ledger: Ledger) -> Iterator[Block]:
    build = draft.build
    for origin in house_rules().origin:
        mine = build.origin == origin.id
        blocks: list[Block] = [Text(origin.description)]
        if not mine:
            label, sure = f"Choose {origin.name}", before_changing_origin(draft)
            choose = button(world, steps.Origin, label, origin=origin.id, primary=not build.origin, confirm=sure)
            blocks.append(Buttons([choose]))
        elif origin.template:
            vocation = button(world, steps.Origin, "Name it", origin=origin.id, ask=["vocation"])
            blocks.append(
                Rows([Row("Vocation", build.vocation or "What did they do before the war?", buttons=[vocation])])
            )
        else:
            picks = [
                button(
                    world, steps.Origin, name, origin=origin.id, high_maximum=name, primary=name == build.high_maximum
                )
                for name in PRIMARY
            ]
            blocks.append(
                Rows([Row("High maximum", "This one can reach 20 at the plain price; the rest, 15", buttons=picks)])
            )
        terms = "27 points, for a template of skills" if origin.template else "Free"
        yield Card(origin.name, blocks, terms, [Badge("chosen", "good")] if mine else [], current=mine)
    rows = [_background(world, draft, background) for background in house_rules().background]
    known = {background.id for background in house_rules().background}
    rows += [
        Row(name, "Unknown", buttons=[button(world, steps.TakeBackground, "Drop", background=name, drop=True)])
        for name in build.backgrounds
        if name not in known
    ]
    yield Section(
        "Backgrounds",
        [Text("Your origin gives you one. One more is free, and each after that costs 5.", rule="P1"), Rows(rows)],
    )
    if powers := unsourced(build, ledger):
        asked = [
            Row(title(power, ledger.terms.catalog), buttons=source_buttons(world, draft, power)) for power in powers
        ]
        yield Section("Where do these powers come from?", [Rows(asked)])


def _background(world: World, draft: Draft, background: Background) -> Row:
    build, name = draft.build, background.id
    times, open_to_them = times_taken(build, name), background.origin in ("", build.origin)
    badges = [Badge("yours" if times == 1 else f"yours × {times}", "good")] if times else []
    buttons = []
    if not open_to_them:
        badges.append(Badge(f"needs the {origin_name(background.origin)} origin", "quiet"))
    elif not times or background.repeat:
        cost = counted(house_rules().further_background, "point") if build.backgrounds else "free"
        buttons.append(button(world, steps.TakeBackground, f"Take{' again' * bool(times)} ({cost})", background=name))
    if name in build.backgrounds:
        buttons.append(button(world, steps.TakeBackground, "Drop", background=name, drop=True))
    return Row(background.name, background.description, badges, buttons)


def _characteristics(world: World, draft: Draft, ledger: Ledger) -> Iterator[Block]:
    yield Text("Most characters put about 100 points here. OCV 5, DCV 5, SPD 3, CON 13 and STUN 30 will do in a fight.")
    values, rows = draft.build.characteristics, []
    for offer in offers()["characteristics"]:
        name, value, top = offer.id, values[offer.id], maximum(draft.build, offer.id)
        badges = [Badge(f"rolls {values.roll(name)}-", "quiet")] if name in PRIMARY else []
        if top and value >= top:
            badges.append(
                Badge(f"{'no more than' if settings_of(world).hard_maxima else 'double price above'} {top}", "warn")
            )
        targets = {f"{by:+}": value + by for by in (-offer.per, offer.per) if value + by >= 1}
        buttons = [
            button(world, steps.SetCharacteristic, label, characteristic=name, value=to)
            for label, to in targets.items()
        ]
        buttons.append(button(world, steps.SetCharacteristic, "Set", characteristic=name))
        rows.append(
            Row(
                f"{name} {value}",
                f"{offer.description} Each +{offer.per} costs {figure(offer.price)}.",
                badges,
                buttons,
            )
        )
    yield Rows(rows)


def _skills(world: World, draft: Draft, ledger: Ledger) -> Iterator[Block]:
    yield Section("Your skills", [held(world, draft, ledger, "skills")])
    yield Section("Every roll, with those that your origin gives", [_rolls(draft)], folded=True)
    yield from shop(world, draft, ledger, "skills")


def _rolls(draft: Draft) -> Stats:
    return Stats(
        [
            Stat(skill.name, f"{skill.roll}-", tone="quiet" if skill.everyman else "")
            for skill in profile(draft.build).skills
        ]
    )


def _abilities(world: World, draft: Draft, ledger: Ledger) -> Iterator[Block]:
    sections = ("perks", "talents", "martial_arts", "powers")
    yield Text(
        "None of these is needed. A power must be gear, or come from a background such as Mutant or Esper.", rule="P7"
    )
    yield Section("Your abilities", [held(world, draft, ledger, *sections, "equipment")])
    yield from shop(world, draft, ledger, *sections, "characteristics")


def _complications(world: World, draft: Draft, ledger: Ledger) -> Iterator[Block]:
    yield Text(
        "Troubles that follow you. They cost nothing, and bringing one into play is a main way to earn experience.",
        rule="P2",
    )
    yield Section("Your complications", [held(world, draft, ledger, "complications")])
    lines = (*roles().origin_complications.get(draft.build.origin, ()), *roles().complications)
    catalog = ledger.terms.catalog
    ideas = [Row(title(read_line(line, catalog), catalog), buttons=[button(world, Add, line=line)]) for line in lines]
    yield Section("Ideas", [Rows(ideas)], folded=True)
    yield from shop(world, draft, ledger, "complications")


def _gear(world: World, draft: Draft, ledger: Ledger) -> Iterator[Block]:
    build, allowance = draft.build, settings_of(world).gear_allowance(draft.build)
    left = max(0, allowance - build.gear_points_spent)
    yield Meter("Gear points left", left, allowance)
    if left:
        yield Text("Pick a table, pay, and take what comes. There are no rerolls.", rule="phoenix-starting-gear")
        tables = [
            button(world, steps.RollGear, f"{each.name} ({each.cost})", category=each.id)
            for each in printed().salvage
            if each.cost <= left
        ]
        yield Buttons([*tables, button(world, steps.RollGear, "Spend the rest for me")])
    merchant = times_taken(build, "merchant")
    amounts = [by for by in (-1, 1) if 0 <= build.money + by <= 15 and (merchant or by < 0)]
    money = [button(world, steps.SetMoney, f"{by:+}", money=build.money + by) for by in amounts]
    badges = [] if merchant else [Badge("needs the Merchant background", "quiet")]
    yield Rows([Row(f"Money {build.money}", f"Each point gives {POINTS_FOR_MONEY} more gear points.", badges, money)])
    yield _pack(draft)


def _pack(draft: Draft) -> Section:
    def row(owned: Owned) -> Row:
        armor = owned.kind == "armor"
        wear = read_condition(owned.condition, armor)
        detail = f"{owned.description} {in_plain_words(wear, armor)}".strip() if owned.usable else owned.description
        untrained = owned.kind == "weapon" and not profile(draft.build).familiar_with(owned.familiarity)
        figures = (owned.damage, f"{owned.pd} PD, {owned.ed} ED" * armor, str(wear) * owned.usable)
        badges = [
            *(Badge(text) for text in figures if text),
            *([Badge(f"-3 OCV without WF: {owned.familiarity}", "warn")] * untrained),
        ]
        return Row(several(owned.name, owned.count), detail, badges)

    gear = (*reversed(draft.rolled), *with_foci(draft.build, draft.brought))
    return Section("Your gear", [Rows([row(owned) for owned in gear], "Only the clothes that you stand in.")])


def _review(world: World, draft: Draft, ledger: Ledger) -> Iterator[Block]:
    yield Form(
        button(world, steps.Name, "Save the name", ask=["name", "notes"], name=draft.name, notes=draft.backstory)
    )
    if ledger.left > 0:
        yield Text(
            f"You have {counted(ledger.left, 'character point')} still to spend, now or once you are playing.", "warn"
        )
    if (left := settings_of(world).gear_allowance(draft.build) - draft.build.gear_points_spent) > 0:
        yield Text(f"You have {counted(left, 'gear point')} still to spend, now or once you are playing.", "warn")
    values = profile(draft.build).characteristics
    yield Section(
        "Characteristics", [Stats([Stat(offer.name, str(values[offer.id])) for offer in offers()["characteristics"]])]
    )
    yield Section("Skills", [_rolls(draft)])
    yield from points.workings(ledger)
    yield _pack(draft)
    yield Section(
        "Start over",
        [
            Text("Every choice is cleared. Gear that you rolled stays."),
            Buttons([button(world, steps.StartOver, confirm=before_replacing(draft))]),
        ],
        folded=True,
    )


_VIEWS: dict[Stage, Callable[[World, Draft, Ledger], Iterator[Block]]] = {
    "Start": _start,
    "Origin": _origin,
    "Characteristics": _characteristics,
    "Skills": _skills,
    "Abilities": _abilities,
    "Complications": _complications,
    "Gear": _gear,
    "Review": _review,
}
