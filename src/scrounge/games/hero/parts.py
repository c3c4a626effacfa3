"""Purchases as the things that play knows: each with a name of its own, and with its parts laid out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from scrounge.games.hero.catalog import Catalog
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.limits import condition_of
from scrounge.games.hero.lines import SLOTS, heading, modifiers_of, read_modifier, title
from scrounge.games.hero.pricing import Terms, price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.working import choice

_PAID_AS_USED = (*NAMES, "flight", "teleportation", "tunneling", "swinging", "stretching", "deflection", "reflection")
"""Their END goes with moving or striking, so there is nothing to switch on."""
_STARTED = {
    *("charges", "costs-end", "requires-a-roll", "concentration", "extra-time", "gestures", "incantations"),
    *("side-effects", "lockout", "linked", "no-conscious-control", "usable-by-other"),
}


def has_focus(purchase: Purchase) -> bool:
    return any("focus" in modifiers_of(part) for part in purchase.with_parts())


def chose(purchase: Purchase, group: str, catalog: Catalog) -> str:
    offer = catalog.offer(purchase.kind)
    return choice(purchase, offer, group) if offer else ""


def id_of(whole: Purchase) -> str:
    return whole.name or whole.key


def parts_of(whole: Purchase) -> list[Purchase]:
    """Itself and all within it, each with the modifiers of the whole too."""
    return [
        replace(part, modifiers=tuple(dict.fromkeys((*whole.modifiers, *part.modifiers))), parts=())
        for part in whole.with_parts()
        if part.kind != "compound-power" or not part.parts
    ]


def is_weapon(part: Purchase, catalog: Catalog) -> bool:
    offer = catalog.offer(part.kind)
    return bool(offer and offer.damage and offer.attack != "mental")


def aided_skill(part: Purchase, catalog: Catalog) -> str:
    """The one skill that a tool's levels add to."""
    if "levels only" in part.options:
        return heading(part, catalog, lasting=True)
    one_roll = part.kind == "skill-levels" and chose(part, "breadth", catalog) == "one roll"
    return re.sub(r"^with ", "", part.subject) if one_roll else ""


def is_switched(part: Purchase, terms: Terms) -> bool:
    """Whether something that lasts has to be switched on, since it costs, can fail or holds only at times (P75)."""
    modifiers = modifiers_of(part)
    if "always-on" in modifiers:
        return False
    if part.kind == "resistant-protection" and "focus" in modifiers:
        return not modifiers.keys().isdisjoint(("charges", "costs-end"))
    offer = terms.catalog.offer(part.kind)
    tires = (
        offer and offer.end and part.kind not in _PAID_AS_USED and ("focus" not in modifiers or price(part, terms).end)
    )
    return bool(tires or _STARTED & modifiers.keys() or condition_of(part).words or "not in totals" in part.options)


def arranged(purchases: Sequence[Purchase], catalog: Catalog) -> list[Purchase]:
    """No two powers share an id, since charges and gear are matched to them by it."""
    seen: Counter[str] = Counter()
    wholes = []
    for whole in _framed(purchases, catalog):
        counts = whole.modifiers or catalog.section(whole.kind) in ("powers", "perks", "talents")
        times = seen[id_of(whole)] = seen[id_of(whole)] + bool(counts)
        wholes.append(replace(whole, name=f"{title(whole, catalog)[:190]} {times}") if counts and times > 1 else whole)
    return wholes


def _framed(purchases: Sequence[Purchase], catalog: Catalog) -> Iterator[Purchase]:
    """A framework that is a focus, such as a shield, keeps its idle slots. Each other is a thing, with its charges."""
    wholes: list[Purchase] = []
    at = None
    for purchase in purchases:
        offer = catalog.offer(purchase.kind)
        if at is None or not set(SLOTS) & set(purchase.options):
            at = len(wholes) if offer and offer.framework and has_focus(purchase) else None
            wholes.append(purchase)
        elif purchase.kind in NAMES or (offer and not (offer.end or offer.defense or purchase.parts)):
            wholes[at] = replace(wholes[at], parts=(*wholes[at].parts, purchase))
        else:
            shared = (line for line in wholes[at].modifiers if read_modifier(line).kind == "charges")
            name = f"{title(wholes[at], catalog)}: {title(purchase, catalog)}"
            wholes.append(replace(purchase, name=name[:200], modifiers=(*shared, *purchase.modifiers)))
    return iter(wholes)
