"""What a release says of a campaign. A later one must say the same of it."""

from collections.abc import Iterator
from contextlib import suppress
from zlib import crc32

from msgspec import Struct, json, structs

from scrounge import Campaign, Refusal
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.seating import Seating
from scrounge.kit.records import Character
from scrounge.kit.seats import GM
from scrounge.kit.views import Stat

_LASTING = ("id", "name", "hidden", "holder", "count", "status", "hp", "xp", "body", "stun", "seconds")


def account(campaign: Campaign) -> dict:
    places = Seating(campaign).all()
    seats = {GM.name: GM} | {place.id: place.seat for place in places}
    said = {
        "show": campaign.show(),
        "figures": {who.id: _figures(campaign, who) for who in campaign.world().party(Character)},
        "seats": [[place.id, place.token, place.name, place.characters] for place in places],
        "drafts": [[draft.id, draft.owner, draft.name, draft.submitted] for draft in Drafts(campaign).all()],
        "logs": {
            id: [[it.number, it.clock, it.undone, [line.text for line in it.lines]] for it in campaign.heard(seat, -1)]
            for id, seat in seats.items()
        },
    }
    return json.decode(json.encode(said))


def trail(campaign: Campaign) -> list[int]:
    """Redoes all that waits, then undoes everything. Gives a digest of the plainest facts after each step."""
    digests = []
    for step in (campaign.redo, campaign.undo):
        with suppress(Refusal):
            while True:
                step()
                digests.append(_digest(campaign))
    return digests


def _digest(campaign: Campaign) -> int:
    records = campaign.show()["records"]
    plainest = [each for noun in ("character", "item", "owed", "clock") for each in records[noun]]
    return crc32(json.encode([[record.get(field) for field in _LASTING] for record in plainest]))


def _figures(campaign: Campaign, who: Character) -> dict[str, str]:
    """The first figure under each label of their sheet."""
    return {stat.label: stat.value for stat in reversed(list(_stats(campaign.page(who.id))))}


def _stats(view: object) -> Iterator[Stat]:
    if isinstance(view, Stat):
        yield view
    elif isinstance(view, Struct | list | tuple):
        for part in structs.astuple(view) if isinstance(view, Struct) else view:
            yield from _stats(part)
