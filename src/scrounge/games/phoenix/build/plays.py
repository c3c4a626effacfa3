"""What one part of a purchase does, in the words of effects (P75, P78)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal

from msgspec import Struct

from scrounge.formats import toml
from scrounge.games.hero.abilities import reduction, resistant
from scrounge.games.hero.attacks import characteristic_in, dice_in
from scrounge.games.hero.catalog import Catalog
from scrounge.games.hero.characteristics import NAMES
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.levels import CLASSES_A_LEVEL, weapon_classes
from scrounge.games.hero.lines import chosen, modifiers_of
from scrounge.games.hero.parts import chose
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.working import options_of
from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.rules.vocabulary import changes
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Does, Lasting
from scrounge.names import fold

DAMAGE_TYPES = {"PD": "physical", "ED": "energy", "mental": "mental", "none": "no-defense"}
_RESISTANT = {"PD": "resistant_pd", "ED": "resistant_ed", "mental": "mental_defense", "flash": "flash_defense"}
_MOST = 10_000


class Play(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    each: dict[str, int] = {}
    """Figures that change by so much for each level."""
    steps: int = 0
    """What an option counts as, in levels."""
    changes: dict[str, int] = {}
    gift: str = ""
    status: str = ""
    immune: tuple[str, ...] = ()
    only: str = ""
    """The circumstance in which all of that holds."""
    lasts: str = ""
    """With a duration, it has to be used."""
    asks: str = ""
    """The question that using it puts to the GM."""
    subject: str = ""
    """For the question, where the buyer named none."""
    rolls: str = ""
    """What must be made first: Perception, a characteristic, or 'its own' roll."""
    once: bool = False
    says: str = ""
    """What it does besides, through the profile or in the story."""
    lacks: str = ""
    """What of it is not applied."""
    standing: Literal["", "ours", "recalled"] = ""
    options: "dict[str, Play]" = {}


@cache
def plays() -> Mapping[str, Play]:
    return toml.load(CONTENT / "abilities.toml", dict[str, Play])


def plays_of(part: Purchase, catalog: Catalog) -> list[Play]:
    """Its kind's, and then its options'."""
    play, offer = plays().get(part.kind), catalog.offer(part.kind)
    if not (play and offer):
        return []
    return [play, *(play.options[each.name] for each, _ in options_of(part, offer) if each.name in play.options)]


def lasting(part: Purchase, catalog: Catalog, weapons: Sequence[str]) -> tuple[Lasting, ...]:
    found, modifiers = plays_of(part, catalog), modifiers_of(part)
    levels = sum(play.steps for play in found) or part.levels
    does: list[Lasting] = list(_worked_out(part, catalog, weapons)) if catalog.offer(part.kind) else []
    for play in found:
        does += changes(**{id: by * min(levels, _MOST // abs(by)) for id, by in play.each.items()}, **play.changes)
        does += [data.Status(status=play.status)] * bool(play.status)
        does += [data.Immune(to=each) for each in play.immune]
        if play.gift:
            offer = catalog.offer(part.kind)
            gift = "gliding" if play.gift == "flight" and "gliding" in modifiers else play.gift
            does.append(data.Grant(gift=gift, range=max(0, levels) if offer and offer.unit == "m" else 0))
    return tuple(dict.fromkeys(does))


def _worked_out(part: Purchase, catalog: Catalog, weapons: Sequence[str]) -> Iterator[Lasting]:
    modifiers, levels, subject = modifiers_of(part), part.levels, fold(part.subject)
    yield from changes(**{id: resistant(part, name) for name, id in _RESISTANT.items()})
    yield from changes(power_defense=resistant(part, "power"))
    armor = max(resistant(part, "PD"), resistant(part, "ED"))
    yield from changes(
        **{id: armor for id in ("hardened", "impenetrable") if id in modifiers or part.kind == "combat-luck"}
    )
    match part.kind:
        case kind if kind in NAMES and not armor:
            yield from changes(**{kind: levels})
        case "damage-reduction":
            against, percent = reduction(part, catalog)
            yield data.Resist(percent=100 - percent, types=(DAMAGE_TYPES[against],))
        case "enhanced-perception" if chose(part, "with", catalog) == "all senses":
            yield from changes(perception=levels)
        case "enhanced-perception":
            senses = [each for each in ("sight", "hearing", "smell") if each in (subject or "sight")]
            yield from changes(**dict.fromkeys(senses, levels))
        case "lightning-reflexes":
            yield from changes(quickness=levels)
        case "weapon-master" | "deadly-blow" if not weapon_classes(part, weapons, catalog):
            yield from changes(melee_classes=CLASSES_A_LEVEL * levels, ranged_classes=CLASSES_A_LEVEL * levels)
        case "invisibility" if chose(part, "against", catalog) == "sight":
            yield data.Status(status="invisible")
            yield from changes(stealth=2 * ("no fringe" in chosen(part)))
        case "invisibility":
            yield from changes(stealth=4)
        case "images" if makes_light(part):
            yield data.Grant(gift="light")
        case "change-environment":
            for name in (name for name in chosen(part) if "temperature" in name.lower()):
                yield from (data.Immune(to=to) for to, other in (("cold", "-"), ("heat", "+")) if name[0] != other)


def makes_light(part: Purchase) -> bool:
    return part.kind == "images" and "only-to-create-light" in modifiers_of(part)


def judged(part: Purchase, catalog: Catalog) -> str:
    """When it holds, for a talent whose player must say so."""
    narrow = {"lightning-reflexes": ("for", "all actions"), "striking-appearance": ("audience", "everyone")}
    if not catalog.offer(part.kind):
        return ""
    if part.kind in narrow and (breadth := chose(part, narrow[part.kind][0], catalog)) != narrow[part.kind][1]:
        return part.subject or breadth
    return part.subject or "the right circumstances" if part.kind in ("weapon-master", "deadly-blow") else ""


def on_someone(part: Purchase, catalog: Catalog) -> Does | None:
    """An Aid or a Healing."""
    if part.kind not in ("aid", "healing") or not catalog.offer(part.kind) or not (dice := dice_in(part)):
        return None
    if part.kind == "healing" and "simplified" in fold(part.subject or "simplified"):
        return data.Heal(dice=dice)
    figure = characteristic_in(part.subject, "STR")
    return data.Special(rule=f"{part.kind}-{figure}", amount=dice) if figure else None


def for_the_story(part: Purchase, catalog: Catalog) -> Does | None:
    if part.kind == "luck" and (dice := dice_in(part)):
        return data.Special(rule="luck", amount=dice)
    found = plays_of(part, catalog)
    if not (found and found[0].asks) or makes_light(part):
        return None
    asks = [play.asks.format(subject=part.subject or found[0].subject) for play in found if play.asks]
    hard = (times if name == "-1 PER" else 0 for name, times in chosen(part).items())
    asks += [f"Seeing through it takes a PER roll at -{penalty}." for penalty in hard if penalty]
    return data.Question(text=" ".join(asks)[:2000])


def landing(attack: Attack) -> Does | None:
    """What a hit with it does, where effects have a word for that."""
    match attack.effect:
        case "damage" if attack.against in DAMAGE_TYPES:
            damage = read_damage(attack.damage)
            dice = damage.notation.removesuffix(" pip") + " [killing]" * damage.killing
            return data.Damage(dice=dice, type=DAMAGE_TYPES[attack.against])
        case "flash":
            return data.Special(rule="deafen" if attack.subject else "flash", amount=attack.damage)
        case "entangle":
            return data.Special(rule="entangle", amount=attack.damage)
        case "darkness" if not attack.subject:
            return data.Special(rule="darkness")
        case "drain":
            return data.Special(rule=f"drain-{attack.subject}", amount=attack.damage)
        case "barrier" if attack.body:
            return data.Special(rule="barrier", amount=str(attack.body))
        case "telekinesis":
            return data.Special(rule="grab", amount=str(attack.might))
        case "mental power" if attack.subject == "mind-control":
            return data.Special(rule="mind-control", amount=attack.damage)
    return None
