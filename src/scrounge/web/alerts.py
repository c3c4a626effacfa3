"""What has happened to a player. Their phone remembers which of it they have seen."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import blake2s

from msgspec import Struct

from scrounge.campaign.inboxes import Delivered
from scrounge.kit.clock import HOUR, moment
from scrounge.kit.menu import GEAR, SHEET
from scrounge.kit.records import LOOT, STASH, Item, Note
from scrounge.kit.views import Tone
from scrounge.kit.world import World
from scrounge.web.menus import menu_pages
from scrounge.web.views import ViewContext

MOST_ALERTS = 30
MOST_MARKS = 120
_VERB = re.compile(r"(?<=^ )\w+s\b|(?<=, and )(?:is|has|comes)\b")
_YOURS = {"is": "are", "has": "have"}


class Alert(Struct, frozen=True, kw_only=True):
    key: str
    """Once it is seen, the phone shows none with this key."""
    text: str
    when: str = ""
    """Only for what is no longer fresh."""
    detail: str = ""
    link: str
    tab: str = ""
    tone: Tone = ""


class Mark(Struct, frozen=True):
    """Something new, until it has been looked at."""

    key: str
    thing: str
    page: str
    entry: str
    """The menu's."""

    @property
    def row(self) -> tuple[str, ...]:
        return self.key, self.thing, self.page, self.entry


class Alerts(Struct, frozen=True):
    seat: str
    """What the phone keeps its memory under."""
    alerts: Sequence[Alert]
    marks: Sequence[Mark]


def alerts(context: ViewContext) -> Alerts:
    """The latest first."""
    campaign, seat, world = context.table.campaign, context.visitor.seat, context.world
    delivered = context.table.inboxes.of(campaign, seat)
    news = (
        each for each in _still_so(world, delivered) if each.notice.text and not (each.own or _was_read(world, each))
    )
    told = [*_sent_back(context), *(_alert(world, each) for each in news)]
    marks = {mark.thing: mark for each in reversed(delivered) for mark in _marks(world, each)}
    return Alerts(f"{campaign.name}/{seat.name}", told[:MOST_ALERTS], list(marks.values())[-MOST_MARKS:])


def _still_so(world: World, delivered: Sequence[Delivered]) -> Iterator[Delivered]:
    """Not what later news has overtaken, nor finds that others have taken since."""
    subjects = set[str]()
    for each in delivered:
        notice = each.notice
        things = map(world.record, notice.new) if notice.page == GEAR.id and not notice.to else ()
        lying = [isinstance(it, Item) and it.holder in (STASH, LOOT) for it in things]
        if notice.subject not in subjects and (any(lying) or not lying):
            yield each
        subjects |= {notice.subject} - {""}


def _sent_back(context: ViewContext) -> Iterator[Alert]:
    for draft in context.moment.drafts:
        if draft.owner == context.visitor.id and draft.sent_back:
            text = f"The GM sent {draft.name or 'your character'} back."
            yield Alert(
                key=_key(draft.id, draft.sent_back), text=text, detail=draft.reason, link="builder", tone="warn"
            )


@lru_cache(maxsize=4096)
def _key(*parts: object) -> str:
    return blake2s(repr(parts).encode(), digest_size=5).hexdigest()


def _was_read(world: World, delivered: Delivered) -> bool:
    """A whisper has its own 'Got it', above the page."""
    note = world.record(delivered.notice.new[0]) if delivered.notice.new else None
    return isinstance(note, Note) and bool(note.reader) and not note.unread


def _alert(world: World, delivered: Delivered) -> Alert:
    notice = delivered.notice
    link, whose = notice.page, world.record(notice.to[0]) if notice.to else None
    if notice.page not in (GEAR.id, SHEET.id) and len(notice.new) == 1 and world.record(notice.new[0]):
        link = notice.new[0]
    tab = whose.name if whose and link in (GEAR.id, SHEET.id) and len(world.seat.characters) > 1 else ""
    key = _key(delivered.place, notice.text)
    alone = whose and world.seat.characters == (whose.id,)
    text = _to_you(notice.text, whose.name) if whose and alone else notice.text
    # 'To the stash: Rope' adds nothing to 'In the stash: Rope'.
    repeats = delivered.why.removesuffix(".").split(": ", 1)[-1] == notice.text.split(": ", 1)[-1]
    detail = "" if repeats else delivered.why
    when = moment(delivered.clock) * (world.clock - delivered.clock >= HOUR)
    return Alert(key=key, text=text, when=when, detail=detail, link=link, tab=tab, tone=notice.tone)


def _to_you(text: str, name: str) -> str:
    """'Ada loses 3 STUN, and is out cold' gives 'You lose 3 STUN, and are out cold'. A phone's line is short."""
    if not text.startswith(f"{name} "):
        return text
    return "You" + _VERB.sub(lambda it: _YOURS.get(it[0], it[0][:-1]), text.removeprefix(name))


def _marks(world: World, delivered: Delivered) -> Iterator[Mark]:
    """A player knows of what they wrote or put down themselves, and what has left them is new no longer."""
    notice = delivered.notice
    if not (page := menu_pages(world.game).get(notice.page)) or (delivered.own and not (notice.to and page is GEAR)):
        return
    for thing in notice.new:
        record = world.record(thing)
        if page is SHEET or (record and (not isinstance(record, Item) or record.holder in (*notice.to, STASH, LOOT))):
            # A note with no title is listed by its words.
            row = record.text[:40] if isinstance(record, Note) and not record.title else thing
            yield Mark(_key(delivered.place, thing), row, page.id, page.under.title)
