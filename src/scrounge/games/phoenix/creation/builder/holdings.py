"""What a character has bought, each thing with what it does and its arithmetic."""

from collections.abc import Sequence

from scrounge.games.hero.catalog import Offer
from scrounge.games.hero.lines import describe, unpriced_line
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill_rolls import bought_roll
from scrounge.games.hero.working import options_of
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import catalog_of
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.edits import Drop, Edit
from scrounge.games.phoenix.creation.builder.words import about, in_full, points, priced, rolling
from scrounge.games.phoenix.creation.ledger import Entry
from scrounge.games.phoenix.play.powers.abilities import abilities_of
from scrounge.games.wasteland.builder.blocks import Held, Holdings, tap
from scrounge.kit.views import Badge, Button
from scrounge.names import capitalized

ABILITIES = ("perks", "talents", "martial_arts", "powers", "equipment")


def does(build: Build, purchase: Purchase) -> str:
    """In the words of the sheet or, where that has none, of the catalog."""
    catalog = catalog_of(build)
    if (entry := catalog.get(purchase.kind)) and catalog.section(entry.id) == "complications":
        picked = options_of(purchase, entry) if isinstance(entry, Offer) and purchase.cost is None else []
        terms = (f"{it.group}: {it.name}" if it and it.group else each.name for each, it in picked)
        return capitalized("; ".join(terms)) or about(entry)
    if catalog.skill(purchase.kind) and not purchase.modifiers:
        return about(entry)
    line = describe(purchase, catalog)
    return in_full(next((each.told for each in abilities_of(build) if each.line == line), "")) or about(entry)


def held(build: Build, entry: Entry, buttons: Sequence[Button] = ()) -> Held:
    working = [in_full(line) for line in entry.working]
    if entry.name.startswith("Surcharge: "):
        return Held(in_full(entry.name), f"{working[0]}.", points(entry.cost))
    if entry.bought is None:
        return Held(in_full(entry.name), "", points(entry.cost), working, buttons)
    purchase, catalog = entry.bought.purchase, catalog_of(build)
    name, badges = purchase.name or in_full(unpriced_line(purchase, catalog)), []
    if entry.section == "complications" and purchase.subject:
        name = purchase.name or in_full(f"{catalog.name(purchase.kind)}: ") + purchase.subject
    if catalog.skill(purchase.kind) and (roll := bought_roll(purchase, catalog, build.characteristics)):
        badges = [Badge(rolling(roll.roll), "quiet")]
    return Held(name, does(build, purchase), priced(entry.section, entry.cost), working, buttons, badges)


def holdings(context: Context, *sections: str, empty: str = "") -> Holdings:
    def buttons(entry: Entry) -> list[Button]:
        if entry.bought is None or (context.in_play and entry.section == "equipment"):
            return []
        place = context.handle(entry.bought.purchase)
        dropping = [] if context.as_kept(entry.bought.purchase) else [tap(Drop, "Drop", place=place)]
        return [tap(Edit, "Change", place=place), *dropping]

    entries = (each for each in context.ledger.entries if each.section in sections)
    return Holdings([held(context.build, each, buttons(each)) for each in entries], empty)
