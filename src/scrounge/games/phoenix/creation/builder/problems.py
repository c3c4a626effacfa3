"""Each finding as a problem: the stage that it belongs to, and its fixes to tap."""

from collections.abc import Iterable, Iterator

from scrounge.games.hero.characteristics import NAMES, PRIMARY
from scrounge.games.hero.lines import title, worded
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.origins import background_named, house_rules, times_taken
from scrounge.games.phoenix.creation.builder import steps
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.draft import Stage
from scrounge.games.phoenix.creation.builder.edits import Change, Drop, Edit, SetOption
from scrounge.games.phoenix.creation.builder.modifying import SetModifier
from scrounge.games.phoenix.creation.builder.words import characteristic_name, in_full, words
from scrounge.games.phoenix.creation.findings import WAIVED, overspent
from scrounge.games.phoenix.creation.power_limits import MAINTENANCE
from scrounge.games.wasteland.builder.blocks import Problem, Problems, tap
from scrounge.kit.game import Finding
from scrounge.kit.views import Button

_SOURCES = {
    "gear": "Gear",
    "mutation": "A mutation",
    "psionic": "Psionics",
    "robot": "A robot's body",
    "animal": "An animal's body",
}
_BY_RULE: dict[str, Stage] = {
    "P2": "Complications",
    "complication-types": "Complications",
    "P3": "Characteristics",
    "P32": "Characteristics",
    "P6": "Abilities",
    "martial-styles": "Abilities",
    "starting-gear": "Gear",
}


def subject_of(context: Context, finding: Finding) -> Purchase | None:
    """A finding about a purchase opens with its name or, where that is unknown, quotes it."""
    catalog = context.ledger.terms.catalog
    named = (
        each.purchase
        for each in context.ledger.bought
        if finding.message.startswith((title(each.purchase, catalog), f"'{each.purchase.kind[:40]}"))
    )
    return max(named, key=lambda each: len(title(each, catalog)), default=None)


def stage_of(context: Context, finding: Finding) -> Stage:
    if finding.message == overspent(context.ledger) or finding.message.startswith(WAIVED):
        return "Review"
    if purchase := subject_of(context, finding):
        section = context.draft.place_of(purchase).partition(".")[0]
        return "Skills" if section == "skills" else "Complications" if section == "complications" else "Abilities"
    if finding.message.startswith(("Money", "Buying martial arts")):
        return "Gear" if finding.message.startswith("Money") else "Abilities"
    return _BY_RULE.get(finding.rule, "Origin")


def problems(context: Context, found: Iterable[Finding]) -> Problems:
    def problem(finding: Finding) -> Problem:
        # Advice on what to type is for files.
        advice = "" if " like '" in finding.fix else in_full(finding.fix)
        fixes = [] if finding.message.startswith(WAIVED) else list(_fixes(context, finding))
        return Problem(in_full(finding.message), advice, fixes, finding.severity == "error", finding.rule)

    return Problems([problem(each) for each in found])


def sources(context: Context, power: Purchase) -> dict[str, Button]:
    """Those that their origin allows."""
    origin, place = context.build.origin, context.handle(power)
    labels = {"gear": _SOURCES["gear"]}
    for each in house_rules().background:
        if each.source and (not origin or each.open_to(origin)):
            needs = "" if times_taken(context.build, each.id) else f" (needs {each.name})"
            labels[each.source] = _SOURCES[each.source] + needs
    return {source: tap(Change, label, place=place, source=source) for source, label in labels.items()}


def _fixes(context: Context, finding: Finding) -> Iterator[Button]:
    """A finding's fix names the background or the limitation that it wants."""
    for each in house_rules().background:
        if f"ake the {each.name} background" in finding.fix:
            again = " again" * bool(times_taken(context.build, each.id))
            yield tap(steps.TakeBackground, f"Take {each.name}{again}", background=each.id)
    if purchase := subject_of(context, finding):
        yield from _of_a_purchase(context, finding, purchase)
    elif whole := list(_of_the_whole(context, finding)):
        yield from whole
    elif (stage := stage_of(context, finding)) != context.draft.stage and stage != "Review":
        yield tap(steps.Go, f"Go to {stage}", stage=stage)


def _of_a_purchase(context: Context, finding: Finding, purchase: Purchase) -> Iterator[Button]:
    place = context.handle(purchase)
    editing = context.draft.place_of(purchase) == context.draft.editing
    if worded(MAINTENANCE) in finding.fix:
        yield tap(SetModifier, "Add it", place=place, line=MAINTENANCE)
    if finding.fix.startswith("Give it a Focus") and not editing:
        yield from sources(context, purchase).values()
    if "everyman" in purchase.options:
        yield tap(SetOption, "Pay for it", place=place, option="everyman", times=0)
    if not editing:
        yield tap(Edit, "Change", place=place)
        yield from [] if context.as_kept(purchase) else [tap(Drop, "Drop", place=place)]


def _of_the_whole(context: Context, finding: Finding) -> Iterator[Button]:
    build, message = context.build, finding.message
    if message == overspent(context.ledger):
        yield from (tap(steps.Go, f"Go to {it}", stage=it) for it in ("Characteristics", "Skills", "Abilities"))
    elif finding.rule == "origins" and not build.origin:
        yield from (tap(steps.Origin, each.name, origin=each.id) for each in house_rules().origin)
    elif "high maximum" in finding.fix:
        yield from (tap(steps.Origin, characteristic_name(it), origin=build.origin, high_maximum=it) for it in PRIMARY)
    elif "vocation" in message:
        yield from (tap(steps.Origin, it, origin=build.origin, vocation=it) for it in words().vocations)
    elif message.startswith("Money"):
        yield tap(steps.SetMoney, "Drop the Money", money=0)
    for excess in context.ledger.excesses:
        if message.startswith(excess.name) and (name := excess.name.partition(" ")[0]) in NAMES:
            yield tap(
                steps.SetCharacteristic, f"Lower it to {excess.maximum}", characteristic=name, value=int(excess.maximum)
            )
    for id in dict.fromkeys(build.backgrounds):
        known = background_named(id)
        if f"he {known.name} background " in message if known else f"'{id[:40]}" in message:
            yield tap(steps.TakeBackground, f"Drop {known.name if known else 'it'}", background=id, drop=True)
