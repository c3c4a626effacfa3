"""The pickers of skills, abilities and complications."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from scrounge.games.hero.catalog import Offer
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.lines import chosen, read_line, title, write_line
from scrounge.games.hero.pricing import price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.games.hero.skill_rolls import bought_roll
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import background_named, house_rules, opener, times_taken
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.template import template
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.edits import Add, Drop, Edit, Raise, Toggle, has_choices
from scrounge.games.phoenix.creation.builder.modifying import likely_source, with_source
from scrounge.games.phoenix.creation.builder.quotes import quote
from scrounge.games.phoenix.creation.builder.steps import TakeBackground
from scrounge.games.phoenix.creation.builder.words import (
    about,
    characteristic_name,
    in_full,
    points,
    priced,
    rolling,
    words,
)
from scrounge.games.phoenix.creation.buying import can_be_raised
from scrounge.games.phoenix.creation.ledger import BRING_A_TF
from scrounge.games.phoenix.creation.restrictions import closed, lacking
from scrounge.games.phoenix.creation.roles import roles
from scrounge.games.wasteland.builder.blocks import Chip, Pick, Picker, PickGroup, Typed, tap
from scrounge.kit.views import Badge
from scrounge.names import capitalized, listed

_BY_CHARACTERISTIC = {"INT": "Wits", "PRE": "People", "": "Knowledge"}
_LEARNING = ("language", "literacy", "cramming", "scholar", "scientist", "linguist", "traveler", "jack-of-all-trades")
_FAMILIARITIES = ("wf", "tf")


def skill_picker(context: Context) -> Picker:
    def group(entry: Offer | Skill) -> str:
        if isinstance(entry, Skill):
            return _BY_CHARACTERISTIC.get(entry.characteristic, "Agility")
        return "Knowledge" if entry.id in _LEARNING else "Training"

    entries = context.terms.catalog.entries("skills")
    picks = {each.id: _pick(context, each, "skills") for each in entries}
    opened = (it.id for it in entries if (by := opener(Purchase(kind=it.id))) and times_taken(context.build, by.id))
    groups = [
        PickGroup(name, _sorted(picks[each.id] for each in entries if group(each) == name))
        for name in ("Training", "Agility", "Wits", "People", "Knowledge")
    ]
    return Picker("Search the skills", [_first(picks, (*words().first_skills, *opened)), *groups])


def ability_picker(context: Context) -> Picker:
    def of(section: str) -> dict[str, Pick]:
        entries = context.terms.catalog.entries(section)
        single = (it for it in entries if isinstance(it, Offer) and not it.framework and it.id != "compound-power")
        return {it.id: _pick(context, it, "powers" if section == "characteristics" else section) for it in single}

    talents, perks, powers = of("talents"), of("perks"), of("powers")
    grouped = {id for ids in words().powers.values() for id in ids}
    groups = [
        _first(talents | perks | powers, words().first_abilities),
        PickGroup("Talents", _sorted(talents.values())),
        PickGroup("Perks", _sorted(perks.values())),
        *(PickGroup(name, [powers[id] for id in ids]) for name, ids in words().powers.items()),
        PickGroup("Other powers", _sorted(pick for id, pick in powers.items() if id not in grouped)),
        PickGroup("Boosts", list(of("characteristics").values()), "More of a characteristic, as a power or from gear."),
        PickGroup("Martial arts", list(of("martial_arts").values())),
    ]
    return Picker("Search the abilities", groups)


def complication_picker(context: Context) -> Picker:
    catalog = context.terms.catalog
    ideas = []
    for line in (*roles().origin_complications.get(context.build.origin, ()), *roles().complications):
        idea = read_line(line, catalog)
        own = next((each for each in context.build.complications if each.key == idea.key), None)
        button = tap(Drop, "Drop", place=context.handle(own)) if own else tap(Add, "Take", line=line, opens=False)
        name, worth = (
            idea.subject or title(idea, catalog),
            priced("complications", price(own or idea, context.terms).real),
        )
        ideas.append(Pick(name, about(catalog.get(idea.kind)), worth, button, bool(own)))
    kinds = [_pick(context, each, "complications") for each in catalog.entries("complications")]
    return Picker("Search the complications", [PickGroup("Ideas", ideas), PickGroup("Make my own", kinds)])


def _sorted(picks: Iterable[Pick]) -> list[Pick]:
    return sorted(picks, key=lambda pick: pick.name)


def _first(picks: dict[str, Pick], ids: Iterable[str]) -> PickGroup:
    return PickGroup("Good to have", [picks[id] for id in dict.fromkeys(ids) if id in picks], repeats=True)


def _own(context: Context, kind: str) -> list[Purchase]:
    held = (*context.build.abilities, *context.build.complications)
    return [each for each in held if each.kind == kind and "everyman" not in each.options]


def _pick(context: Context, entry: Offer | Skill, section: str) -> Pick:
    name = characteristic_name(entry.id) if entry.id in NAMES else in_full(entry.name)
    pick = Pick(name, about(entry), words=" ".join((entry.name, *entry.aliases)))
    needed = background_named("martial-artist") if section == "martial_arts" else opener(Purchase(kind=entry.id))
    if shut := closed(context.build, Purchase(kind=entry.id)) or (
        needed and lacking(context.build, needed, entry.name)
    ):
        why = Badge(shut.message.removeprefix(entry.name).strip(" ."), "quiet")
        if not (needed and needed.open_to(context.build.origin)):
            return replace(pick, badges=[why])
        cost = points(house_rules().further_background if context.build.backgrounds else 0)
        sure = f"Take the {needed.name} background ({cost})?"
        return replace(pick, badges=[why], beside=[tap(TakeBackground, "Unlock", confirm=sure, background=needed.id)])
    if entry.id in _FAMILIARITIES or (isinstance(entry, Skill) and entry.categories):
        return _with_specialities(context, entry, pick)
    if has_choices(entry) or section == "powers":
        return _to_be_tuned(context, entry, section, pick)
    return _with_subjects(context, entry, pick) if entry.subject else _plain(context, entry, pick)


def _plain(context: Context, entry: Offer | Skill, pick: Pick) -> Pick:
    """A tap takes it, and another gives it up."""
    given = next((each.merged for each in template(context.build) if each.purchase.kind == entry.id), None)
    own = next(iter(_own(context, entry.id)), None)
    purchase, catalog = own or given or Purchase(kind=entry.id), context.terms.catalog
    roll = bought_roll(purchase, catalog, context.build.characteristics) if isinstance(entry, Skill) else None
    if roll:
        pick = replace(pick, badges=[Badge(rolling(roll.roll), "quiet")])
    if not (own or given):
        cost = price(purchase, context.terms).real
        if entry.id in BRING_A_TF and _own(context, "tf"):
            cost = quote(context, Add(line=entry.id), cost).cost
        return replace(pick, price=points(cost), button=tap(Add, "Take", line=entry.id))
    dropping = tap(Drop, "Drop", place=context.handle(own)) if own and not (given or context.as_kept(own)) else None
    raising = tap(Raise, "+1", what=title(purchase, catalog))
    if isinstance(entry, Skill) and roll:
        raised = quote(context, Raise(what=title(purchase, catalog)), entry.step)
        raising = replace(raising, label=f"+1 for {raised.cost}")
        if raised.skills:
            pick = replace(pick, about=f"{pick.about} Past {house_rules().skill_maximum}- it costs double.")
    return replace(pick, button=dropping, picked=True, beside=[raising] * can_be_raised(purchase, context.build))


def _to_be_tuned(context: Context, entry: Offer | Skill, section: str, pick: Pick) -> Pick:
    """A tap takes a fair amount of it, and opens it for changes."""
    own = _own(context, entry.id)
    taken = {each.subject for each in own if not each.name}
    subject = next((it for it in words().subjects.get(entry.id, ("",)) if it not in taken), None)
    if subject is None:
        unnamed = next(each for each in own if not each.name)
        return replace(pick, picked=True, button=tap(Edit, "Change", place=context.handle(unnamed)))
    least = entry.fewest_levels * entry.per if isinstance(entry, Offer) else 0
    purchase = Purchase(kind=entry.id, levels=words().starts.get(entry.id, least))
    line = write_line(purchase, context.terms.catalog, lasting=True)
    if section == "powers":
        purchase = with_source(purchase, likely_source(context.build), context.build)
    cost = price(purchase, context.terms).real
    button = tap(Add, "Take", line=line, subject=subject, section=section)
    return replace(pick, price=priced(section, cost) if cost else "varies", button=button, picked=bool(own))


def _with_subjects(context: Context, entry: Offer | Skill, pick: Pick) -> Pick:
    own = {each.subject: each for each in _own(context, entry.id)}
    cost = price(Purchase(kind=entry.id), context.terms).real

    def chips() -> Iterator[Chip]:
        for subject in filter(None, dict.fromkeys((*words().subjects.get(entry.id, ()), *own))):
            if (held := own.get(subject)) and not context.as_kept(held):
                yield Chip(tap(Drop, capitalized(subject), place=context.handle(held)), True)
            elif not held and not closed(context.build, Purchase(kind=entry.id, subject=subject)):
                yield Chip(tap(Add, capitalized(subject), line=entry.id, subject=subject), False)

    other = Typed(f"Another {entry.subject}", tap(Add, "Add", line=entry.id), "subject", adds=True)
    return replace(pick, price=f"{cost} each", picked=bool(own), chips=list(chips()), other=other)


def _with_specialities(context: Context, entry: Offer | Skill, pick: Pick) -> Pick:
    own = {name for each in _own(context, entry.id) for name in chosen(each)}
    names = entry.categories if isinstance(entry, Skill) else tuple(entry.options)
    had = [name for name in names if _has_for_good(context, entry.id, name)]
    # What is held already may make a speciality cheaper, or be replaced by it.
    entangled = own or had or (entry.id == "tf" and any(_own(context, kind) for kind in BRING_A_TF))
    chips = []
    for name in (each for each in names if each not in had):
        if isinstance(entry, Skill):
            label, cost = name, entry.further if had or own - {name} else 2
        else:
            label, cost = entry.options[name].name, int(entry.options[name].cost)
        if entangled and name not in own:
            cost = quote(context, Toggle(skill=entry.id, speciality=name), cost).cost
        button = tap(Toggle, in_full(capitalized(label)), skill=entry.id, speciality=name, drop=name in own)
        chips.append(Chip(button, name in own, points(cost)))
    given = [each for each in had if len(had) < 5 or (isinstance(entry, Offer) and each in entry.covers)]
    told = f"{pick.about} You have {listed(given)}." if given else pick.about
    return replace(
        pick, about=told, price="from 1" if isinstance(entry, Offer) else "from 2", picked=bool(own or had), chips=chips
    )


def _has_for_good(context: Context, skill: str, speciality: str) -> bool:
    """From their origin or, when experience is spent, from before."""
    build = context.kept or Build(origin=context.build.origin)
    if skill in _FAMILIARITIES:
        return (profile(build).familiar_with if skill == "wf" else profile(build).can_drive)(speciality)
    held = (*(each.purchase for each in template(build)), *build.skills)
    return any(each.kind == skill and speciality in each.options and "everyman" not in each.options for each in held)
