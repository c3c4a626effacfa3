"""The lists that skills, abilities and complications are picked from."""

from collections.abc import Iterator

from scrounge.games.hero.catalog import Offer
from scrounge.games.hero.lines import read_line, title
from scrounge.games.hero.pricing import Terms, price
from scrounge.games.hero.skill import Skill
from scrounge.games.hero.skill_rolls import bought_roll
from scrounge.games.phoenix.build.origins import background_named
from scrounge.games.phoenix.build.template import template
from scrounge.games.phoenix.creation.builder.draft import Draft
from scrounge.games.phoenix.creation.builder.edits import Add, Drop, Edit
from scrounge.games.phoenix.creation.ledger import Entry, Ledger
from scrounge.games.phoenix.creation.orders import on_sale
from scrounge.games.phoenix.creation.points import entry_row
from scrounge.games.phoenix.creation.restrictions import closed, lacking
from scrounge.kit.buttons import button
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import counted

_SKILL_SHELVES = {
    "DEX": "Agility skills",
    "INT": "Intellect skills",
    "PRE": "Skills with people",
    "": "Knowledge and professions",
}
_SHELVES = {
    "skills": "Weapons, levels and languages",
    "perks": "Perks",
    "talents": "Talents",
    "martial_arts": "Martial arts",
    "powers": "Powers",
    "characteristics": "Characteristics as powers",
    "complications": "Kinds of complication",
}


def held(world: World, draft: Draft, ledger: Ledger, *sections: str) -> Rows:
    def buttons(entry: Entry) -> list[Button]:
        if entry.bought is None:
            return []
        place = draft.place_of(entry.bought.purchase)
        return [button(world, Edit, "Change", place=place), button(world, Drop, "Drop", place=place)]

    return Rows([entry_row(each, buttons(each)) for each in ledger.entries if each.section in sections], "Nothing yet.")


def shop(world: World, draft: Draft, ledger: Ledger, *sections: str) -> Iterator[Block]:
    terms = ledger.terms._replace(catalog=on_sale(world, draft.build))
    shelves: dict[str, list[Row]] = {name: [] for name in (*_SKILL_SHELVES.values(), *_SHELVES.values())}
    for section in sections:
        for entry in terms.catalog.entries(section):
            if isinstance(entry, Skill):
                shelves[_SKILL_SHELVES.get(entry.characteristic, _SKILL_SHELVES["DEX"])].append(
                    _row(world, draft, terms, entry, section)
                )
            elif not entry.framework and entry.id != "compound-power":
                shelves[_SHELVES[section]].append(_row(world, draft, terms, entry, section))
    for name, rows in shelves.items():
        if rows:
            yield Section(name, [Rows(sorted(rows, key=lambda row: row.title))], folded=sections != ("complications",))
    custom = ["line", "cost", *(["section"] if len(sections) > 1 else [])]
    yield Buttons([button(world, Add, "Something else", ask=custom, section=sections[0])])


def _row(world: World, draft: Draft, terms: Terms, entry: Offer | Skill, section: str) -> Row:
    build, purchase = draft.build, read_line(entry.id, terms.catalog)
    artist = background_named("martial-artist") if section == "martial_arts" else None
    if finding := lacking(build, artist, entry.name) if artist else closed(build, purchase):
        return Row(
            entry.name,
            entry.description,
            [Badge(finding.message.removeprefix(entry.name).strip(" ."), "quiet")],
            rule=finding.rule,
        )
    cost = price(purchase, terms).real
    varies = isinstance(entry, Offer) and (entry.options or entry.unit)
    badges = [Badge(f"{'from ' * bool(varies)}{counted(cost, 'point')}")] if cost else []
    if isinstance(entry, Skill) and (roll := bought_roll(purchase, terms.catalog, build.characteristics)):
        badges.append(Badge(f"{roll.roll}-", "quiet"))
    if not entry.subject and (
        own := next((each for each in build.abilities if title(each, terms.catalog) == entry.name), None)
    ):
        return Row(
            entry.name,
            entry.description,
            [Badge("yours", "good")],
            [button(world, Edit, "Change", place=draft.place_of(own))],
        )
    if (
        any(title(line.purchase, terms.catalog) == entry.name for line in template(build))
        and isinstance(entry, Skill)
        and not entry.categories
    ):
        raising = button(world, Add, "+1", line=f"{entry.id} +1")
        return Row(entry.name, entry.description, [Badge("in your template", "good")], [raising])
    asks = ["subject"] if entry.subject else []
    where = "powers" if section == "characteristics" else section
    label = f"Add {entry.name}…" if entry.subject else "Add"
    return Row(
        entry.name, entry.description, badges, [button(world, Add, label, line=entry.id, section=where, ask=asks)]
    )
