"""A character's points, on their page."""

from collections.abc import Iterator

from scrounge.games.hero.catalog import offers
from scrounge.games.hero.lines import title
from scrounge.games.phoenix.build.origins import background_name, origin_of
from scrounge.games.phoenix.creation import points
from scrounge.games.phoenix.creation.balance import knows_balance
from scrounge.games.phoenix.creation.buying import can_be_raised, improved, raisable
from scrounge.games.phoenix.creation.experience import Award, Improve, Learn, SetOrigin, Unlearn, Waive
from scrounge.games.phoenix.creation.findings import WAIVED, new_errors
from scrounge.games.phoenix.creation.ledger import Entry
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.encounters.foes import fighting
from scrounge.kit.buttons import button
from scrounge.kit.game import Finding
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section, Stat, Stats
from scrounge.kit.world import World
from scrounge.names import counted


def points_panel(world: World, who: Character) -> Iterator[Block]:
    if who.foe:
        return
    ledger, found = audit(world, who.build, whole=world.confides(who.id))
    steps = {offer.id: offer.per for offer in offers()["characteristics"]}

    def waiving(finding: Finding) -> list[Button]:
        waived = finding.message.startswith(WAIVED)
        return [] if waived else [button(world, Waive, "Waive", who=who.id, finding=finding.message, ask=["note"])]

    def raising(entry: Entry) -> list[Button]:
        name = entry.name.partition(" ")[0]
        if (
            entry.bought
            and can_be_raised(entry.bought.purchase, who.build)
            and entry.section not in ("complications", "equipment")
        ):
            name = title(entry.bought.purchase, ledger.terms.catalog)
        elif name not in steps or entry.bought:
            return []
        by = steps.get(name, 1)
        return [button(world, Improve, f"+{by}", who=who.id, what=name, by=by)] if ledger.left > 0 else []

    yield (
        points.totals(who.build, ledger)
        if knows_balance(world, who)
        else Stats([Stat("Points spent", str(ledger.total))])
    )
    if found:
        yield points.finding_rows(found, waiving)
    if who.status == "active":
        yield Buttons(
            [
                button(world, Learn, "Buy something new", who=who.id, ask=["what", "name", "modifier", "source"]),
                button(world, Improve, who=who.id, ask=["what", "by"]),
                button(world, Award, who=[who.id], ask=["points", "why"]),
                button(world, Unlearn, "Take something away", who=who.id),
                button(
                    world, SetOrigin, who=who.id, ask=["origin", "background", "high_maximum", "vocation", "source"]
                ),
            ]
        )
    yield from points.workings(ledger, raising)


def points_summary(world: World, who: Character) -> Iterator[Block]:
    """On the sheet itself: what there is to spend, and the GM's waivers (P9)."""
    if who.foe:
        return
    ledger, found = audit(world, who.build, whole=world.confides(who.id))
    errors = sum(finding.severity == "error" for finding in found)
    known = knows_balance(world, who)
    spent = f"{ledger.total} of {ledger.budget} points" if known else f"{ledger.total} points"
    badges = [Badge(f"{ledger.left} to spend", "good")] if known and ledger.left > 0 else []
    badges += [Badge(counted(errors, "error"), "bad")] if errors else []
    origin = origin_of(who.build)
    backgrounds = [*([origin.background] if origin else []), *who.build.backgrounds]
    history = ", ".join([*([origin.name] if origin else []), *map(background_name, backgrounds)])
    waived = [Row(finding.message, rule=finding.rule) for finding in found if finding.message.startswith(WAIVED)]
    total = Rows([Row(spent, history, badges, link=who.id), *waived])
    yield Section("Points", [total])


def spending(world: World, who: Character) -> Iterator[Block]:
    """All that their unspent points could raise within the rules, each with its price and a tap away."""
    if who.foe or who.status != "active" or not world.is_mine(who) or fighting(world):
        return
    ledger, known = audit(world, who.build)
    if ledger.left <= 0:
        return
    steps = {offer.id: offer.per for offer in offers()["characteristics"]}
    skills = (name for name in raisable(who.build) if who.profile.skill(name))
    raises = []
    for name, by in (steps | dict.fromkeys(skills, 1)).items():
        raised, found = audit(world, improved(who.build, name, by))
        cost = raised.total - ledger.total
        if cost <= ledger.left and not new_errors(known, found):
            price = counted(cost, "point")
            tap = button(world, Improve, f"{name} +{by} ({price})", who=who.id, what=name, by=by)
            raises.append(Stat(name, f"+{by}", price, button=tap))
    new = button(world, Learn, "Buy something new", who=who.id, primary=True)
    yield Section(f"Spend experience ({counted(ledger.left, 'point')})", [Stats(raises), Buttons([new])], folded=True)
