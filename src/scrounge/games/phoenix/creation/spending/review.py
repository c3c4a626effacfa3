"""What a plan changes, in words and with prices."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from scrounge.games.hero.characteristics import NAMES
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.creation.builder.context import same_thing
from scrounge.games.phoenix.creation.builder.holdings import held
from scrounge.games.phoenix.creation.builder.words import characteristic_name, points
from scrounge.games.phoenix.creation.ledger import Entry, Ledger
from scrounge.games.wasteland.builder.blocks import Held


def changes(old: Build, before: Ledger, new: Build, after: Ledger) -> Iterator[Held]:
    """Their prices add up to the plan's."""
    for id in NAMES:
        if (was := old.characteristics[id]) != (now := new.characteristics[id]):
            cost = _spent_on(id, after) - _spent_on(id, before)
            yield Held(f"{characteristic_name(id)} {now}", f"It was {was}.", points(cost))
    had, has = _purchases(before), _purchases(after)
    gone = list((had - has).elements())
    for entry in (has - had).elements():
        earlier = next((each for each in gone if _alike(each, entry)), None)
        gone = [each for each in gone if each is not earlier]
        yield replace(held(new, entry), price=points(entry.cost - (earlier.cost if earlier else 0)))
    for entry in gone:
        yield Held(f"No more {held(old, entry).name}", price=points(-entry.cost))


def _spent_on(id: str, ledger: Ledger) -> int:
    own = (each for each in ledger.entries if each.section == "characteristics")
    return sum(each.cost for each in own if each.name.removeprefix("Surcharge: ").startswith(f"{id} "))


def _purchases(ledger: Ledger) -> Counter[Entry]:
    return Counter(each for each in ledger.entries if each.section != "characteristics")


def _alike(one: Entry, other: Entry) -> bool:
    if one.bought and other.bought:
        return same_thing(one.bought.purchase, other.bought.purchase)
    return not (one.bought or other.bought) and one.name.rstrip("0123456789-") == other.name.rstrip("0123456789-")
