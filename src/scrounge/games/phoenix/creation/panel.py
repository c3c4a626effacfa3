"""A character's points, on their page."""

from collections.abc import Iterator

from scrounge.games.hero.lines import title
from scrounge.games.phoenix.build.origins import background_name, origin_of
from scrounge.games.phoenix.creation import points
from scrounge.games.phoenix.creation.balance import knows_balance
from scrounge.games.phoenix.creation.builder.holdings import held
from scrounge.games.phoenix.creation.builder.words import in_full
from scrounge.games.phoenix.creation.experience import Award, SetOrigin, Unlearn, Waive
from scrounge.games.phoenix.creation.findings import WAIVED
from scrounge.games.phoenix.creation.ledger import Entry
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.creation.spending.commands import PlanSpending
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.builder.flag import against_the_rules
from scrounge.games.wasteland.foes.on_table import fighting
from scrounge.kit.buttons import button
from scrounge.kit.game import Finding
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section, Stat, Stats
from scrounge.kit.world import World
from scrounge.names import counted


def points_panel(world: World, who: Character) -> Iterator[Block]:
    if who.foe:
        return
    ledger, found = audit(world, who.build, whole=world.confides(who.id))

    def waiving(finding: Finding) -> list[Button]:
        waived = finding.message.startswith(WAIVED)
        return [] if waived else [button(world, Waive, "Waive", who=who.id, finding=finding.message, ask=["note"])]

    def taking(entry: Entry) -> list[Button]:
        if not entry.bought or entry.section == "equipment" or who.status != "active":
            return []
        name = title(entry.bought.purchase, ledger.terms.catalog)
        sure = f"Take {in_full(name)} from {who.name}, and give back its points?"
        return [button(world, Unlearn, "Take away", confirm=sure, who=who.id, what=name)]

    def row(entry: Entry) -> Row:
        it = held(who.build, entry)
        return Row(it.name, it.does, [*it.badges, Badge(it.price)], taking(entry), working=it.working)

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
                button(world, PlanSpending, who=who.id, primary=ledger.left > 0),
                button(world, Award, who=[who.id], ask=["points", "why"]),
                button(
                    world, SetOrigin, who=who.id, ask=["origin", "background", "high_maximum", "vocation", "source"]
                ),
            ]
        )
    yield from points.workings(ledger, row)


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


def broken_rules(world: World, who: Character) -> Iterator[Block]:
    if who.side == "party" and not who.foe:
        yield from against_the_rules(audit(world, who.build, whole=world.confides(who.id))[1])


def spending(world: World, who: Character) -> Iterator[Block]:
    if who.foe or who.status != "active" or not world.is_mine(who) or fighting(world):
        return
    if (left := audit(world, who.build)[0].left) > 0:
        yield Buttons([button(world, PlanSpending, f"Spend experience ({counted(left, 'point')})", who=who.id)])
