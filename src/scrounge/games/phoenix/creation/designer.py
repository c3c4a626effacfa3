"""A Hero Designer character as a Phoenix one. The house rules arrive as custom items, and are known by name."""

import re

from msgspec.structs import replace

from scrounge.formats.upload import Upload
from scrounge.games.hero.designer.document import read_designed
from scrounge.games.hero.pricing import at_price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.build import Build, OriginName
from scrounge.games.phoenix.build.origins import background_named, catalog_of, origin_name
from scrounge.games.phoenix.creation.buying import with_origin
from scrounge.games.phoenix.creation.file import Sheet
from scrounge.names import fold

_FILLER = re.compile(
    r"\b(custom|fringe benefit|perks?|talent|skill|power|backgrounds?|special|origin|template|package|the)\b"
)
_ORIGINS: dict[str, OriginName] = {
    "tmp": "TMP",
    "tmp member": "TMP",
    "tmp personnel": "TMP",
    "morrow project": "TMP",
    "morrow project member": "TMP",
    "topsider": "Topsider",
}
_SIGNS: dict[str, OriginName] = {"tmp team member": "TMP", "anachronism": "TMP", "rudimentary knowledge": "Topsider"}
_SOURCES = {"mutation": r"\bmuta(nt|tion)", "psionic": r"\b(psi|esper)", "robot": r"\brobot", "animal": r"\banimal"}


def read_hdc(file: Upload) -> Sheet:
    designed = read_designed(file, catalog_of(Build()))
    origin: OriginName = ""
    signs, backgrounds, ids, money_ids = [], [], list(designed.ids), []
    lists: dict[str, list[Purchase]] = {section: [] for section in designed.sections}
    money = 0
    for section, purchases in designed.sections.items():
        for purchase in purchases:
            signs += [name for sign, name in _SIGNS.items() if sign in _wording(purchase)]
            names = _house_names(purchase) if section in ("skills", "perks", "talents", "powers") else []
            if named := next(filter(None, map(_ORIGINS.get, names)), None):
                origin = named
                ids.append((f"{origin_name(named)} template", purchase.id))
            elif background := next(filter(None, map(background_named, names)), None):
                backgrounds += [background.id] * purchase.copies
                ids.append((f"Background: {background.name}", purchase.id))
            elif {"money", "wealth"} & set(names):
                money += int(purchase.cost or 1)
                money_ids.append(purchase.id)
            else:
                lists[section].append(_sourced(purchase))
    build = Build(
        backgrounds=tuple(backgrounds),
        money=money,
        experience=designed.experience,
        characteristics=designed.characteristics,
    )
    build = with_origin(
        replace(build, **{name: tuple(each) for name, each in lists.items()}), origin or next(iter(signs), "")
    )
    return Sheet(
        name=designed.name,
        player=designed.player,
        notes=designed.notes,
        build=replace(build, skills=tuple(_as_house_skill(each, build) for each in build.skills)),
        ids=tuple((name, id) for name, id in (*ids, *((f"Money {money}", id) for id in money_ids)) if id),
    )


def _wording(purchase: Purchase) -> str:
    return fold(f"{purchase.kind} {purchase.subject} {purchase.name}")


def _house_names(purchase: Purchase) -> list[str]:
    """What a custom item is called, without words like 'Background' and 'Perk'."""
    labelled = re.search("background|origin|tmp|topsider", fold(f"{_wording(purchase)} {purchase.options}"))
    custom = purchase.cost is not None and purchase.kind not in ("positive-reputation", "Naked Advantage")
    if not custom and not (purchase.kind == "fringe-benefit" and labelled):
        return []
    wordings = (
        purchase.kind,
        purchase.name,
        purchase.subject,
        *(each.partition(" = ")[0] for each in purchase.options),
    )
    return [" ".join(_FILLER.sub("", fold(wording)).split()) for wording in wordings]


def _sourced(purchase: Purchase) -> Purchase:
    hints = fold(f"{purchase.source} {purchase.name}") if purchase.source else ""
    return replace(purchase, source=next((name for name, sign in _SOURCES.items() if re.search(sign, hints)), ""))


def _as_house_skill(purchase: Purchase, build: Build) -> Purchase:
    """Custom Scrounging becomes the real skill, with as many levels as its cost pays for."""
    wording = _wording(purchase)
    if "scrounging" not in wording or purchase.cost is None or purchase.kind.endswith("-levels"):
        return purchase
    kind = "advanced-scrounging" if "advanced" in wording or "autofire" in wording else "scrounging"
    catalog = catalog_of(build)
    skill = catalog.skill(kind)
    assert skill is not None
    lesser = {0: ("everyman",), 1: ("familiarity",), 2: ("proficiency",)}.get(int(purchase.cost), ())
    levels = max(0, int(purchase.cost - skill.cost) // skill.step)
    known = replace(purchase, kind=kind, name="", subject="", levels=levels, options=lesser, cost=None)
    return at_price(known, purchase.cost, catalog)
