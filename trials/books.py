"""A campaign that can be audited from outside.

Each note is written once, each square of a map is revealed once, and a stack is shared out.
"""

import json
import sqlite3
import zlib
from base64 import b64decode
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from scrounge import new_campaign
from scrounge.kit.records import Character, Item
from trials.midgame import MAP, SQUARES, enter_a_ruin, lay_a_map, leave_dice_waiting

STACK = "Bottle caps"
STACK_SIZE = 1_000_000
CELLS = 8


class Books(NamedTuple):
    """Ids."""

    stack: str
    taker: str
    map: str


class Audit(NamedTuple):
    marks: set[str]
    """Each note's first word, and each square that has been revealed, as 'x,y'."""
    handed: int
    turns: int
    """Spent in the ruin."""
    faces: list[int]
    """Of real dice: those in the log, and then those that wait."""


def open_books(path: Path, title: str) -> Books:
    """The party is in the ruin, and the map with a picture is kept."""
    with new_campaign(path, title, demo=True) as campaign:
        world = campaign.world()
        stack = next(item for item in world.all(Item) if item.count > 1)
        campaign.do("edit", what=stack.id, field="name", value=STACK)
        campaign.do("edit", what=stack.id, field="count", value=str(STACK_SIZE))
        campaign.do("give", item=stack.id, to="stash")
        campaign.do("set", option="ruin_visitors", value="0")
        map = lay_a_map(campaign)
        enter_a_ruin(campaign, seed=1)
        leave_dice_waiting(campaign, 7)
        return Books(stack.id, world.party(Character)[0].id, map)


def audit(path: Path) -> Audit:
    """It uses none of our code, and fails on half an action."""

    def unpacked(body: bytes):
        return json.loads(zlib.decompress(body))

    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        records = {id: unpacked(body) for id, body in db.execute("SELECT id, body FROM records")}
        log = [tuple(map(unpacked, row)) for row in db.execute("SELECT body, changes FROM log ORDER BY number")]
        stacked = [number for (number,) in db.execute("SELECT number FROM stack WHERE NOT undone ORDER BY number")]
        waiting = [unpacked(body) for (body,) in db.execute("SELECT body FROM waiting")]
        pictures = dict(db.execute("SELECT hash, data FROM pictures"))
    assert [entry["number"] for entry, _ in log] == list(range(1, len(log) + 1))
    assert _replayed(log) == (records, stacked), "The log does not add up to the records."
    assert all(sha256(data).hexdigest() == hash for hash, data in pictures.items())
    (map_,) = (record for id, record in records.items() if id.startswith("map.") and record["name"] == MAP)
    notes = [record for id, record in records.items() if id.startswith("note.")]
    ever = (change["after"] for _, changes in log for change in changes if change["noun"] == "note")
    named = {*map_["backdrop"]["picture"]["tiles"], *(note.get("picture") for note in ever if note)}
    assert named - {"", None} == set(pictures), "A picture was stored without its record, or a record without it."
    stacks = [record for record in records.values() if record["name"] == STACK]
    assert sum(stack["count"] for stack in stacks) == STACK_SIZE
    board = records[map_["id"].replace("map", "board")]
    real = [*(roll for entry, _ in log for roll in entry["real"]), *(it for w in waiting for it in w["begun"]["rolls"])]
    return Audit(
        {note["text"].split()[0] for note in notes} | _revealed(board["seen"]),
        sum(stack["count"] for stack in stacks if stack["holder"] != "stash"),
        sum(log[number - 1][0]["verb"] == "ruin-turn" for number in stacked),
        [face for roll in real for face in roll[1]],
    )


def _replayed(log: list[tuple[dict, list[dict]]]) -> tuple[dict[str, dict], list[int]]:
    """The records, and the actions that stand."""
    records, standing = {}, []
    for entry, _ in log:
        number, undoing = entry["target"] or entry["number"], entry["kind"] == "undo"
        if undoing:
            assert standing.pop() == number
        else:
            standing.append(number)
        for change in log[number - 1][1]:
            old, new = (change[it] for it in (("after", "before") if undoing else ("before", "after")))
            assert records.pop(change["id"], None) == old, change
            if new is not None:
                records[change["id"]] = new
    return records, standing


def _revealed(seen: str) -> set[str]:
    """A row of a square's cells is one byte."""
    data, (across, down) = zlib.decompress(b64decode(seen)), SQUARES
    cells = {(x, y): set(data[y * CELLS * across + x :: across][:CELLS]) for x in range(across) for y in range(down)}
    assert all(rows in ({0}, {255}) for rows in cells.values()), "Part of a square is revealed."
    return {f"{x},{y}" for (x, y), rows in cells.items() if rows == {255}}
