"""The whole campaign as JSON, out and back in."""

from collections.abc import Callable, Container
from hashlib import sha256

import msgspec
from msgspec import Raw, Struct, json, structs

from scrounge.campaign import pictures, versions
from scrounge.campaign.campaign import Campaign
from scrounge.campaign.decoding import is_unknown, whole
from scrounge.campaign.journal import NOTHING, Change, Entry
from scrounge.campaign.ledger import listing_of, read_record
from scrounge.campaign.store import newer, pack, unpack
from scrounge.campaign.stored_drafts import StoredDraft, read_drafts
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


class _Identified(Struct):
    id: str


class _Stored(Struct):
    noun: str
    rank: int
    record: Raw

    @property
    def id(self) -> str:
        return json.decode(self.record, type=_Identified).id


class _Logged(Struct):
    entry: Entry
    changes: list[Change]


class _Archive(_Version):
    game: str
    name: str
    records: list[_Stored]
    log: list[_Logged]
    drafts: list[StoredDraft] = []
    pictures: dict[str, bytes] = {}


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
            read_drafts(campaign.store),
            dict(rows("SELECT hash, data FROM pictures ORDER BY hash")),
        )
    if hash := _altered(archive.pictures):
        raise campaign.store.damage(f"the picture {hash} has been altered")
    return json.encode(archive)


def unarchive(file: Upload, games: Callable[[str], Game]) -> Campaign:
    """The campaign, in memory."""
    text = decode(file.within(LIMIT).data)
    try:
        versions.refuse_newer(file.name, json.decode(text, type=_Version).scrounge)
        archive = whole(text, _Archive)
        campaign = Campaign.blank(games(archive.game), archive.name)
        if versions.since(archive.scrounge):
            archive = _upgraded(archive, campaign.game)
        _fill(campaign, _checked(archive, campaign.game))
    except (msgspec.DecodeError, Damaged, Unfit, RecursionError) as error:
        # An export has no checksum, so a later release and a slip of the hand can look alike.
        if is_unknown(error):
            sign = f"unless it was edited by hand, it holds something that this one does not know ({error})"
            raise newer(file.name, sign) from None
        cause = str(error).removeprefix("The campaign is damaged: ").rstrip(".")
        raise Refusal(f"{file.name} is not a campaign that Scrounge exported: {cause}.") from None
    return campaign


def _upgraded(old: _Archive, game: Game) -> _Archive:
    upgrader = Upgrader(
        game,
        versions.since(old.scrounge),
        lambda: ((it.entry.verb, it.changes) for it in old.log),
        lambda: ((it.noun, it.record) for it in old.records),
    )
    bodies, folding = (
        upgrader.folding().present((it.noun, it.rank, it.record) for it in old.records),
        upgrader.folding(),
    )
    return structs.replace(
        old,
        records=[
            _Stored(it.noun, it.rank, body) for it, body in zip(old.records, bodies, strict=True) if body is not None
        ],
        log=[_Logged(it.entry, folding.entry(it.changes)) for it in old.log],
        drafts=[structs.replace(it, body=upgrader.record(Draft.noun, it.body)) for it in old.drafts],
    )


def _checked(archive: _Archive, game: Game) -> _Archive:
    """The same without any reformatting, if each record, draft and picture in it is sound."""

    def sound(holder: _Stored | Change, body: Raw) -> Raw:
        if body != NOTHING:
            record = read_record(holder.noun, body, game)
            if record.id != holder.id or not record.id or not 0 <= holder.rank < 2**62:
                raise Damaged(f"the record {holder.id[:40]!r} has a wrong id or rank")
            _check(record, game, archive.pictures)
        return Raw(json.format(bytes(body), indent=-1))

    def change(it: Change) -> Change:
        return structs.replace(it, before=sound(it, it.before), after=sound(it, it.after))

    for draft in archive.drafts:
        whole(draft.body, game.builder.draft)
    if hash := _altered(archive.pictures):
        raise Damaged(f"the picture {hash} has been altered")
    return structs.replace(
        archive,
        records=[structs.replace(it, record=sound(it, it.record)) for it in archive.records],
        log=[_Logged(it.entry, list(map(change, it.changes))) for it in archive.log],
    )


def _check(record: Record, game: Game, kept: Container[str]) -> None:
    record.check()
    if any(hash not in kept for hash in record.pictures()):
        raise Damaged(f"the picture of {record.name[:40]} is missing")
    if isinstance(record, Setting) and record.id != f"setting.{record.name}":
        raise Damaged(f"the setting {record.name[:40]} has a wrong id")
    if isinstance(record, Homebrew) and listing_of(record.shelf, record.body, game).id != record.listing:
        raise Damaged(f"this game has no {record.shelf[:40]} like {record.listing[:40]!r}")


def _altered(kept: dict[str, bytes]) -> str:
    """The start of the first hash that is not its picture's."""
    wrong = (hash for hash, data in kept.items() if not isinstance(data, bytes) or sha256(data).hexdigest() != hash)
    return next((f"{hash!s:.12}…" for hash in wrong), "")


def _fill(campaign: Campaign, archive: _Archive) -> None:
    records = [Change(it.noun, it.id, it.rank, NOTHING, it.record) for it in archive.records]
    if _replayed(archive.log) != {change.id: (change.noun, change.rank) for change in records}:
        raise Damaged("its records are not the ones that its log has made")
    with campaign.writing():
        campaign.journal.apply(records)
        # Appending each entry in turn rebuilds the stack of undo.
        for logged in archive.log:
            number, heard = campaign.journal.next_numbers()
            if logged.entry.number != number or logged.entry.heard not in (None, heard):
                raise Damaged(f"entry {number} of its log is missing or misnumbered")
            campaign.journal.append(logged.entry, logged.changes)
        for draft in archive.drafts:
            campaign.store.rows("INSERT INTO drafts VALUES (?, ?)", draft.id, pack(draft))
        pictures.keep(campaign.store, archive.pictures)
        _refuse_rings(campaign.world())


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
