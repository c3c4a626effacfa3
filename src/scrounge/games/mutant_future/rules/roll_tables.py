"""Reading the roll tables that the rules use. A campaign may have replaced any of them with its own words."""

import re

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.tables.rolling import roll_row
from scrounge.tables.table import RollTable


def roll_result(table: RollTable, dice: Dice) -> str:
    return roll_row(table, dice).result


def roll_number(table: RollTable, lowest: int, highest: int, dice: Dice) -> int:
    """The number in a result like 'Class 4'."""
    result = roll_result(table, dice)
    found = re.search(r"[0-9]{1,9}", result)
    if not found or not lowest <= int(found[0]) <= highest:
        raise Refusal(f"The table {table.name} gave '{result}'. Each row needs a number from {lowest} to {highest}.")
    return int(found[0])
