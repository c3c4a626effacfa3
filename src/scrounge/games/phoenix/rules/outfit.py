"""A starting kit that its owner can use (P46)."""

from collections.abc import Sequence

from scrounge.games.hero.profile import Profile
from scrounge.games.phoenix.rules.gear import Gear, Owned, feeds
from scrounge.games.phoenix.rules.salvage import Lists

_TRANSPORT = ("vehicle", "mount")


def can_use(user: Profile, gear: Gear, carried: Sequence[Gear]) -> bool:
    """Whether they have the training and the STR for it or, if it is ammunition, something that fires it."""
    if gear.kind == "ammo":
        return any(feeds(gear, each) for each in carried)
    if gear.kind in _TRANSPORT:
        return user.can_drive(gear.familiarity)
    return gear.kind != "weapon" or (user.familiar_with(gear.familiarity) and gear.str_min <= user.characteristics.STR)


def refit(kit: Sequence[Owned], user: Profile, held: Sequence[Gear], lists: Lists) -> tuple[Owned, ...]:
    """The kit in its order, with a swap for whatever they cannot use. Ammunition goes last, to suit the weapons."""
    fitted = list(kit)
    for at in sorted(range(len(kit)), key=lambda at: kit[at].kind == "ammo"):
        if not can_use(user, kit[at], carried := (*held, *fitted)):
            fitted[at] = _swapped(kit[at], user, carried, lists)
    return tuple(fitted)


def _swapped(owned: Owned, user: Profile, carried: Sequence[Gear], lists: Lists) -> Owned:
    """For the nearest in value of its kind, in the same condition, or failing that for trade goods."""
    stock = [item for item in lists.items.values() if item.weight]
    if alike := [item for item in stock if _alike(item, owned) and can_use(user, item, carried)]:
        gear = _nearest(alike, owned.value).figures()
        return Owned(**gear, condition=owned.condition, count=owned.count if owned.kind == "ammo" else 1)
    goods = [item for item in stock if item.category == "trade" and item.kind == "goods"]
    return Owned(**_nearest(goods, owned.value * owned.count).figures()) if goods else owned


def _alike(one: Gear, other: Gear) -> bool:
    return (one.kind, one.one_use) == (other.kind, other.one_use)


def _nearest(among: Sequence[Gear], value: float) -> Gear:
    return min(among, key=lambda gear: abs(gear.value - value))
