"""The whole campaign as JSON, out and back in."""

from collections.abc import Callable

import msgspec
from msgspec import Raw, Struct, json, structs

from scrounge.campaign import versions
from scrounge.campaign.campaign import Campaign
from scrounge.campaign.filed import Filed
from scrounge.campaign.journal import NOTHING, Change, Entry
from scrounge.campaign.store import pack, unpack
from scrounge.campaign.upgrading import Unfit, Upgrader
from scrounge.errors import Damaged, Refusal
from scrounge.formats.text import decode
from scrounge.formats.upload import MB, Upload
from scrounge.kit.game import Game
from scrounge.kit.records import Draft, Homebrew, Record, Setting
from scrounge.kit.world import World

LIMIT = 1_000 * MB


class _Version(Struct):
    scrounge: int


class _Stored(Struct):
    noun: str
    rank: int
    record: Raw


class _Logged(Struct):
    entry: Entry
    changes: list[Change]


class _Archive(_Version):
    game: str
    name: str
    records: list[_Stored]
    log: list[_Logged]
    drafts: list[Filed] = []


def export(campaign: Campaign) -> bytes:
    """Everything but the seats, whose links are passwords."""
    rows = campaign.store.rows
    with campaign.store.reading():
        log = zip(campaign.log(), rows("SELECT changes FROM log ORDER BY number"), strict=True)
        archive = _Archive(
            versions.current(),
            campaign.game.id,
            campaign.name,
            [_Stored(noun, rank, unpack(body, Raw)) for _, noun, rank, body in campaign.store.records()],
            [_Logged(entry, unpack(changes, list[Change])) for entry, (changes,) in log],
            [unpack(body, Filed) for (body,) in rows("SELECT body FROM drafts ORDER BY rowid")],
        )
    return json.encode(archive)


def unarchive(file: Upload, games: Callable[[str], Game]) -> Campaign:
    """The campaign, in memory."""
    text = decode(file.within(LIMIT).data)
    try:
        versions.refuse_newer(file.name, json.decode(text, type=_Version).scrounge)
        archive = json.decode(text, type=_Archive)
        campaign = Campaign.blank(games(archive.game), archive.name)
        if versions.since(archive.scrounge):
            archive = _upgraded(archive, campaign.game)
        with campaign.writing():
            _fill(campaign, archive)
    except (msgspec.DecodeError, Damaged, Unfit, RecursionError) as error:
        cause = str(error).removeprefix("The campaign is damaged: ").rstrip(".")
        raise Refusal(f"{file.name} is not a campaign that Scrounge exported: {cause}.") from None
    return campaign


def _upgraded(old: _Archive, game: Game) -> _Archive:
    upgrader = Upgrader(game, versions.since(old.scrounge), lambda: ((it.entry.verb, it.changes) for it in old.log))
    return structs.replace(
        old,
        records=[_Stored(it.noun, it.rank, upgrader.record(it.noun, it.record)) for it in old.records],
        log=[_Logged(it.entry, [upgrader.change(change) for change in it.changes]) for it in old.log],
        drafts=[structs.replace(it, body=upgrader.record(Draft.noun, it.body)) for it in old.drafts],
    )


def _fill(campaign: Campaign, archive: _Archive) -> None:
    def present(noun: str, rank: int, body: Raw) -> Change:
        return _sound(Change(noun, json.decode(body, type=_Identified).id, rank, NOTHING, body), campaign.game)

    records = [present(it.noun, it.rank, it.record) for it in archive.records]
    log = [_Logged(it.entry, [_sound(change, campaign.game) for change in it.changes]) for it in archive.log]
    if _replayed(log) != {change.id: (change.noun, change.rank) for change in records}:
        raise Damaged("its records are not the ones that its log has made")
    campaign.journal.apply(records)
    # Appending each entry in turn rebuilds the stack of undo.
    for logged in log:
        number, heard = campaign.journal.next_numbers()
        if logged.entry.number != number or logged.entry.heard not in (None, heard):
            raise Damaged(f"entry {number} of its log is missing or misnumbered")
        campaign.journal.append(logged.entry, logged.changes)
    for draft in archive.drafts:
        json.decode(draft.body, type=campaign.game.builder.draft)
        campaign.store.rows("INSERT INTO drafts VALUES (?, ?)", draft.id, pack(draft))
    _refuse_rings(campaign.world())


def _sound(change: Change, game: Game) -> Change:
    """Checks the record before and after, and undoes any reformatting."""
    if change.noun not in game.records:
        raise Damaged(f"this game has no record called {change.noun[:40]!r}")
    before, after = (Raw(json.format(bytes(body), indent=-1)) for body in (change.before, change.after))
    for body in (before, after):
        if body != NOTHING:
            record = json.decode(body, type=game.records[change.noun])
            if record.id != change.id or not record.id or not 0 <= change.rank < 2**62:
                raise Damaged(f"the record {change.id[:40]!r} has a wrong id or rank")
            record.check()
            _check_by_game(record, game)
    return Change(change.noun, change.id, change.rank, before, after)


def _check_by_game(record: Record, game: Game) -> None:
    match record:
        case Setting():
            option = game.rulebook.options.get(record.id.removeprefix("setting."))
            if option is None or option.id != record.name or option.read(record.value) != record.value:
                raise Damaged(f"this game has no setting {record.name[:40]} = {record.value[:40]}")
        case Homebrew():
            kind = next((shelf.type for shelf in game.shelves if shelf.kind == record.shelf), None)
            if kind is None or json.decode(record.body, type=kind).id != record.listing:
                raise Damaged(f"this game has no {record.shelf[:40]} like {record.listing[:40]!r}")


def _replayed(log: list[_Logged]) -> dict[str, tuple[str, int]]:
    """The noun and rank of each record that the log leaves. Every undo and redo must have been possible."""
    records: dict[str, tuple[str, int]] = {}
    done: list[_Logged] = []
    undone: list[_Logged] = []
    for logged in log:
        entry, changes = logged.entry, logged.changes
        if entry.kind == "action":
            done.append(logged)
            undone.clear()
        else:
            source, target = (done, undone) if entry.kind == "undo" else (undone, done)
            if not source or source[-1].entry.number != entry.target:
                raise Damaged(f"entry {entry.number} has nothing to {entry.kind}")
            target.append(source.pop())
            changes = [it.reversed() if entry.kind == "undo" else it for it in target[-1].changes]
        for change in changes:
            if records.pop(change.id, None) != (None if change.before == NOTHING else (change.noun, change.rank)):
                raise Damaged(f"entry {entry.number} does not follow from those before it")
            if change.after != NOTHING:
                records[change.id] = change.noun, change.rank
    return records


def _refuse_rings(world: World) -> None:
    for record in world.all(Record):
        holders = {record.id}
        holder: Record | None = record
        while holder and (holder := world.record(holder.belongs_to())):
            if holder.id in holders:
                raise Damaged(f"{holder.name[:40]} holds itself")
            holders.add(holder.id)


class _Identified(Struct):
    id: str
