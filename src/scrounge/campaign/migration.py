"""Rewriting a file of an older format, inside a transaction."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

from msgspec import Raw

from scrounge.campaign.journal import Change
from scrounge.campaign.store import Store, checksum, pack, unpack
from scrounge.campaign.upgrading import Upgrader
from scrounge.kit.game import Game
from scrounge.kit.records import Draft

# Entries held in memory at once.
_BATCH = 500


def rewrite(store: Store, game: Game, versions: range) -> None:
    # Read first: the new seal must not vouch for rows that the old one did not.
    records = store.records()
    _add_tables(store)
    upgrader = Upgrader(
        game, versions, lambda: _history(store), lambda: ((noun, unpack(body, Raw)) for _, noun, _, body in records)
    )
    bodies = upgrader.folding().present((noun, rank, unpack(body, Raw)) for _, noun, rank, body in records)
    for (id, *_), upgraded in zip(records, bodies, strict=True):
        if upgraded is None:
            store.rows("DELETE FROM records WHERE id = ?", id)
        else:
            store.rows("UPDATE records SET body = ? WHERE id = ?", pack(upgraded), id)
    sealed = store.rows("SELECT * FROM meta") + store.rows("SELECT * FROM records")
    store.rows("UPDATE seal SET records = ?", checksum(sealed))
    for id, body in store.rows("SELECT id, body FROM drafts"):
        filed = unpack(body, dict[str, Raw])
        filed["body"] = upgrader.record(Draft.noun, filed["body"])
        store.rows("UPDATE drafts SET body = ? WHERE id = ?", pack(filed), id)
    _rewrite_log(store, upgrader)
    # They hold screens as they were drawn, and no phone repeats a tap across an upgrade.
    store.rows("DELETE FROM receipts")


def _add_tables(store: Store) -> None:
    present = {name for (name,) in store.rows("SELECT name FROM sqlite_master")}
    with closing(Store.blank(0, {})) as model:
        for name, sql in model.rows("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL ORDER BY rowid"):
            if name not in present:
                store.rows(sql)


def _rewrite_log(store: Store, upgrader: Upgrader) -> None:
    """The log is replaced only at the end, because a step may ask about the past at any time until then."""
    store.rows("CREATE TEMP TABLE upgraded (number INTEGER PRIMARY KEY, changes BLOB NOT NULL)")
    folding = upgrader.folding()
    for number, _, changes in _log(store):
        if (upgraded := folding.entry(changes)) != changes:
            store.rows("INSERT INTO upgraded VALUES (?, ?)", number, pack(upgraded))
    store.rows("UPDATE log SET changes = upgraded.changes FROM upgraded WHERE upgraded.number = log.number")
    store.rows("DROP TABLE upgraded")


def _history(store: Store) -> Iterator[tuple[str, list[Change]]]:
    for _, body, changes in _log(store):
        yield unpack(body, dict[str, Any])["verb"], changes


def _log(store: Store) -> Iterator[tuple[int, bytes, list[Change]]]:
    number = 0
    query = "SELECT number, body, changes FROM log WHERE number > ? ORDER BY number LIMIT ?"
    while rows := store.rows(query, number, _BATCH):
        for number, body, changes in rows:
            yield number, body, unpack(changes, list[Change])
