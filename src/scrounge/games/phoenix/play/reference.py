"""The gear tables for the reference, worked out from the rules that play them."""

from collections.abc import Iterator

from scrounge.forecast.odds import odds_of
from scrounge.games.phoenix.play.finds import condition_die
from scrounge.games.phoenix.rules.condition import read_condition
from scrounge.games.phoenix.rules.found import condition_at, roll_condition
from scrounge.games.phoenix.rules.gear import Salvage
from scrounge.games.phoenix.rules.hindrances import effect, explained
from scrounge.games.phoenix.rules.printed import printed
from scrounge.games.phoenix.rules.repair import repair_bonus
from scrounge.games.phoenix.rules.salvage import POINTS_FOR_MONEY, salvage_tables
from scrounge.games.phoenix.rules.search import search_bonus
from scrounge.games.phoenix.rules.wear import Care, outcomes_of
from scrounge.kit.views import Table, percent
from scrounge.kit.world import World
from scrounge.tables import table
from scrounge.tables.table import RollTable

_ITEMS = ("pristine", "A4", "A8", "A4+C1", "B4", "B8", "C1", "C3", "B8+C3")
_ARMOR = ("pristine", "A2", "A2+B1", "A8+B8", "A2+B1+C1")
_FAILURES = (Care.FAILURE, Care.TWO_SIXES, Care.EIGHTEEN)


def tables(world: World) -> Iterator[Table]:
    yield _conditions(world)
    yield _maintenance("Maintenance", _ITEMS, armor=False)
    yield _maintenance("Armor maintenance", _ARMOR, armor=True)
    yield Table(
        "Time for repair and scrounging",
        ("Hours", "Repair", "Scrounging"),
        [(str(hours), f"{repair_bonus(hours):+}", f"{search_bonus(hours):+}") for hours in range(2, 11)],
        note="Repair, and advanced Scrounging, give one more level for each full 2 points of margin.",
        source="original",
    )
    yield Table(
        "Ammo rolls",
        ("Charges, up to", "Starting roll"),
        [(str(charges), f"{roll}-") for charges, roll in printed().ammo_rolls],
        note="After a fight, success lowers the roll by 1. Failure leaves it dry, or at roll + stockpile - 1.",
        source="original",
    )
    yield Table(
        "Starting gear",
        ("Table", "Gear points"),
        [(table.name, str(table.cost)) for table in printed().salvage],
        note=f"{world.number('gear_points')} gear points, and {POINTS_FOR_MONEY} more for each point of Money.",
        source="original",
    )


def _conditions(world: World) -> Table:
    die = condition_die(world)
    chances = dict(odds_of(roll_condition, die).items())
    found = {roll: condition_at(roll) for roll in range(1, len(printed().found) + 1)}
    rows = [
        (str(roll), str(each), effect(each, armor=False), effect(each, armor=True), percent(chances.get(each, 0)))
        for roll, each in found.items()
    ]
    note = "Burnout is rolled after each use and Jammed before. A failure stops the item and adds a level."
    return Table("Condition", (die, "Condition", "Effect", "On armor", "Chance"), rows, note, source="original")


def _maintenance(title: str, examples: tuple[str, ...], armor: bool) -> Table:
    def after(example: str, care: Care) -> str:
        return " or ".join(map(str, outcomes_of(read_condition(example, armor), care, armor)))

    rows = [(example, *(after(example, care) for care in _FAILURES)) for example in examples]
    note = "Success changes nothing. Of two results, the owner picks."
    return Table(title, ("From", "Fails", "Fails with two sixes", "18"), rows, note, source="original")


def roll_tables(world: World) -> dict[str, RollTable]:
    """The salvage tables as the campaign's items make them, and the condition of a find."""
    die = condition_die(world)
    rolls = range(1, 21) if die == "1d20" else range(3, 19)
    rows = tuple(table.Row(low=roll, high=roll, result=explained(condition_at(roll), armor=False)) for roll in rolls)
    found = RollTable(id="found-condition", name="Found condition", source="original", die=die, rows=rows)
    return {**salvage_tables(world.content(Salvage)), found.id: found}
