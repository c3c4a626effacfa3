"""A character's points as people and programs see them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import structs

from scrounge.games.hero.abilities import with_powers
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import house_rules
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.settings import Settings
from scrounge.games.phoenix.creation.ledger import Entry, Ledger
from scrounge.kit.commands import Facts
from scrounge.kit.game import Finding
from scrounge.kit.views import Badge, Block, Button, Row, Rows, Section, Stat, Stats

SECTIONS = {
    "origin": "Origin and backgrounds",
    "characteristics": "Characteristics",
    "skills": "Skills",
    "perks": "Perks",
    "talents": "Talents",
    "martial_arts": "Martial arts",
    "powers": "Powers",
    "complications": "Complications",
    "equipment": "Equipment",
}


def totals(build: Build, ledger: Ledger) -> Stats:
    left = Stat("Left to spend", str(ledger.left), tone="good" if ledger.left else "")
    return Stats(
        [
            Stat("Points spent", str(ledger.total), f"of {ledger.budget}"),
            left if ledger.left >= 0 else Stat("Overspent", str(-ledger.left), tone="bad"),
            Stat("Complications", str(ledger.complications), f"up to {house_rules().complications}"),
            *([Stat("Experience", str(build.experience))] if build.experience else []),
            *([Stat("The GM's corrections", f"{build.corrections:+}")] if build.corrections else []),
        ]
    )


def subtotals(ledger: Ledger) -> dict[str, int]:
    """Of each section that has anything in it."""
    costs = {section: [entry.cost for entry in ledger.entries if entry.section == section] for section in SECTIONS}
    return {section: sum(each) for section, each in costs.items() if each}


def entry_row(entry: Entry) -> Row:
    badges = [Badge(f"{entry.cost} {'point' if abs(entry.cost) == 1 else 'points'}")]
    if entry.bought and entry.bought.purchase.modifiers:
        badges.append(Badge(f"{entry.bought.price.active} Active", "quiet"))
    if entry.bought and entry.bought.price.end:
        badges.append(Badge(f"{entry.bought.price.end} END", "quiet"))
    return Row(entry.name, " · ".join(entry.working), badges)


def workings(ledger: Ledger, row: Callable[[Entry], Row] = entry_row) -> Iterator[Block]:
    """Each subtotal, which opens to show how it was reached."""
    for section, points in subtotals(ledger).items():
        rows = [row(entry) for entry in ledger.entries if entry.section == section]
        yield Section(f"{SECTIONS[section]}: {points}", [Rows(rows)], folded=True)


def finding_rows(found: Iterable[Finding], buttons: Callable[[Finding], Sequence[Button]] = lambda finding: ()) -> Rows:
    return Rows(
        [
            Row(
                each.message,
                each.fix,
                [Badge(each.severity, "bad" if each.severity == "error" else "warn")],
                buttons(each),
                rule=each.rule,
            )
            for each in found
        ],
        "Nothing breaks the rules.",
    )


def facts(build: Build, ledger: Ledger, settings: Settings, ids: Iterable[tuple[str, str]] = ()) -> Facts:
    """The characteristics count every power, as Hero Designer's totals do."""
    played, parts = profile(build), [part for each in build.abilities for part in each.with_parts()]
    return {
        "origin": build.origin or None,
        "characteristics": structs.asdict(with_powers(build.characteristics, parts)),
        "points": {
            "total": ledger.total,
            "budget": ledger.budget,
            "unspent": ledger.left,
            "gear": settings.gear_allowance(build),
            **subtotals(ledger),
            "complications": ledger.complications,
        },
        "items": _items(ledger, ids),
        "skills": {skill.name: skill.roll for skill in played.skills},
    }


def _items(ledger: Ledger, ids: Iterable[tuple[str, str]]) -> list[Facts]:
    """What an import had and the ledger has no entry for, such as a list, costs nothing."""
    items = [_item(entry) for entry in ledger.entries]
    for name, id in ids:
        at = next((at for at, item in enumerate(items) if item["name"] == name and "id" not in item), len(items))
        items[at : at + 1] = [{**(items[at] if at < len(items) else _item(Entry("", name, 0, ()))), "id": id}]
    return items


def _item(entry: Entry) -> Facts:
    item = {
        "name": entry.name,
        "section": entry.section,
        "cost": entry.cost,
        "active": entry.cost,
        "working": entry.working,
    }
    if entry.bought is None:
        return item
    _, purchase, price = entry.bought
    return (
        item
        | {"active": price.active, "real": price.real, "end": price.end}
        | ({"id": purchase.id} if purchase.id else {})
    )
