"""A whole purchase as effects: those that are its buyer's, and those that go with its focus (P75, P76)."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from scrounge.games.hero.abilities import PORTABLE, attacks_in, is_accuracy, is_own, resistant
from scrounge.games.hero.attacks import characteristic_in
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.limits import condition_of
from scrounge.games.hero.lines import chosen, has_option, modifiers_of
from scrounge.games.hero.parts import has_focus, is_switched, is_weapon, parts_of
from scrounge.games.hero.pricing import Terms, price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.phoenix.build.plays import for_the_story, judged, landing, lasting, on_someone, plays_of
from scrounge.games.phoenix.rules.vocabulary import changes, shares
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Area, Cost, Effect, Lasting
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP, UNTIL_CURED

_CONTINUING = ("6 seconds", "1 turn", "1 minute", "5 minutes", "20 minutes", "1 hour", "6 hours", "1 day", "1 week")
_BESIDE_THE_PROFILE = ("hardened", "impenetrable", "power_defense")
_POOLS = ("STUN", "BODY", "END")
_METRES_A_POINT = 10
_WEATHER = 4


class Split(NamedTuple):
    """What its buyer has, and what goes with the item."""

    own: tuple[Effect, ...]
    gear: tuple[Effect, ...]


def effects_of(whole: Purchase, terms: Terms, weapons: Sequence[str] = (), *, paid: bool = True) -> Split:
    """Only its buyer can use what was paid for. All else that a focus or a piece of equipment does goes with it."""
    attacks = attacks_in(whole, terms)
    parts = [part for part in parts_of(whole) if not is_accuracy(part, whole, terms.catalog) or _innate(whole, paid)]
    effects = [effect for part in parts for effect in _of_part(part, whole, terms, weapons, paid)]
    is_item = not _innate(whole, paid)
    wielded = is_item and bool(attacks) and is_weapon(attacks[0][0], terms.catalog)
    if attacks and not paid and not wielded:
        effects[:0] = _thrown(attacks[0][1])
    # Those that are used go together, and are paid for once.
    end = min(sum(each.cost.end for each in effects if each.when == "used"), 1000)
    first = next((each for each in effects if each.when == "used"), None)
    effects = [replace(each, cost=Cost(end=end * (each is first))) if each.when == "used" else each for each in effects]
    riders = [*_constant(*attacks[0]), *(it for _, each in attacks[1:] for it in _rider(each))] if attacks else []
    own = [each for each in effects if paid and (each.when == "used" or not is_item)]
    gear = [each for each in effects if each not in own]
    (gear if wielded or not paid else own).extend(riders)
    return Split(tuple(own[:20]), tuple(gear[:10]))


def _innate(whole: Purchase, paid: bool) -> bool:
    return paid and not has_focus(whole)


def _of_part(part: Purchase, whole: Purchase, terms: Terms, weapons: Sequence[str], paid: bool) -> Iterator[Effect]:
    catalog, modifiers = terms.catalog, modifiers_of(part)
    found, does = plays_of(part, catalog), lasting(part, catalog, weapons)
    only = condition_of(part).circumstance or (found[0].only if found else "")
    cost = Cost(end=min(price(part, terms).end, 1000) * ("always-on" not in modifiers))
    hindrance = changes(rolls=-chosen(part).get("-1 to a roll", 0)) if part.kind == "change-environment" else ()
    held = paid and part.kind in PORTABLE and is_own(part, whole, terms)
    # Wounds are counted from the profile and from what has been started, so only those can enlarge a pool.
    pooled = not held and any(isinstance(each, data.Change) and each.figure in _POOLS for each in does)
    if does and ((found and found[0].lasts) or pooled or judged(part, catalog) or is_switched(part, terms)):
        on: Any = "target" if "usable-by-other" in modifiers else "self"
        yield _kept_up(part, Effect(does=does, when="used", on=on, cost=cost), found[0].lasts if found else "")
        cost = Cost()
    elif does:
        if held:
            does = tuple(each for each in does if _beside_the_profile(each, part))
        yield from [Effect(does=does, only=only)] * bool(does)
    if hindrance:
        area = Area(size=_area(part).size if "area-of-effect" in modifiers else _WEATHER, around_user=True)
        yield _kept_up(part, Effect(does=hindrance, when="used", on="area", area=area, cost=cost), "")
    if gift := on_someone(part, catalog):
        yield Effect(does=(gift,), when="used", cost=cost, **_reach(part, terms))
    if story := for_the_story(part, catalog):
        yield Effect(does=(story,), when="used", cost=cost)
    if catalog.offer(part.kind):
        yield from _by_itself(part)


def _beside_the_profile(does: Lasting, part: Purchase) -> bool:
    if isinstance(does, data.Change):
        return does.figure in _BESIDE_THE_PROFILE and (does.figure, part.kind) != ("hardened", "combat-luck")
    return not isinstance(does, data.Resist)


def _kept_up(part: Purchase, effect: Effect, lasts: str) -> Effect:
    """A plain charge keeps it going for a Turn (P77)."""
    modifiers = modifiers_of(part)
    has = partial(has_option, modifiers)

    if has("concentration", "throughout") and effect.on == "self":
        effect = replace(effect, does=(*effect.does, *shares(DCV="zero" if has("concentration", "0 DCV") else "half")))
    if "charges" in modifiers and not lasts:
        lasts = _CONTINUING[min(chosen(modifiers["charges"]).get("continuing") or 2, len(_CONTINUING)) - 1]
    paid_once = has("costs-end", "only to activate") or "end-only-to-activate" in modifiers
    persists = part.kind == "endurance-reserve" or not modifiers.keys().isdisjoint(
        ("persistent", "inherent", "uncontrolled")
    )
    stays = paid_once or (persists and not effect.cost.end)
    return replace(effect, lasts=lasts or (UNTIL_CURED if stays else KEPT_UP))


def _area(part: Purchase) -> Area:
    area = modifiers_of(part)["area-of-effect"]
    shape: Any = next((each for each in area.options if each in ("cone", "line")), "radius")
    return Area(size=max(1, area.levels), shape=shape)


def _reach(part: Purchase, terms: Terms) -> dict[str, Any]:
    modifiers = modifiers_of(part)
    if "self-only" in modifiers or re.search(r"(?i)\bself only\b", condition_of(part).words):
        return {}
    metres = _METRES_A_POINT * max(1, price(part, terms).base) * ("ranged" in modifiers)
    return {"range": metres} | (
        {"on": "area", "area": _area(part)} if "area-of-effect" in modifiers else {"on": "target"}
    )


def _by_itself(part: Purchase) -> Iterator[Effect]:
    """What needs no use, and is set off by a wound or by time (P78)."""
    if part.kind == "absorption" and part.levels > 0 and (fed := characteristic_in(part.subject, "STR")):
        yield Effect(
            does=(data.Special(rule=f"aid-{fed}", amount=f"{-(-min(part.levels, 300) // 6)}d6"),), when="when wounded"
        )
    stated = (re.fullmatch("([0-9]+) REC", name) for name in chosen(part) if part.kind == "endurance-reserve")
    if (rec := part.levels * (part.kind == "reserve-recovery") + sum(int(each[1]) for each in stated if each)) > 0:
        yield Effect(does=(data.Heal(dice=str(rec), figure="END"),), when="each round")
    lost = changes(resistant_pd=-(resistant(part, "PD") // 2), resistant_ed=-(resistant(part, "ED") // 2))
    if lost and "ablative" in modifiers_of(part):
        yield Effect(does=lost, when="when wounded", lasts="1 day")


def _thrown(attack: Attack) -> Iterator[Effect]:
    """Equipment that attacks, and is no plain weapon."""
    if does := landing(attack):
        area = Area(size=attack.area, shape=attack.shape, around_user=not attack.range) if attack.area else None
        yield Effect(
            does=(does,),
            when="used",
            on="area" if area else "target",
            area=area,
            range=attack.range,
            attack="mental" if attack.mental else "missile" if attack.range else "melee",
            cost=Cost(end=attack.end),
        )


def _rider(attack: Attack) -> Iterator[Effect]:
    if does := landing(attack):
        yield Effect(does=(does,), when="on a hit", on="target")


def _constant(part: Purchase, attack: Attack) -> Iterator[Effect]:
    """A Constant attack goes on hurting (P77)."""
    modifiers, hurt = modifiers_of(part), landing(attack)
    if "constant" in modifiers and isinstance(hurt, data.Damage):
        lasts, cost = ("1 minute", Cost()) if "uncontrolled" in modifiers else (KEPT_UP, Cost(end=attack.end))
        ongoing = data.Ongoing(dice=hurt.dice, type=hurt.type)
        yield Effect(does=(ongoing,), when="on a hit", on="target", lasts=lasts, cost=cost)
