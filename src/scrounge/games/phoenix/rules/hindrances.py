"""What a condition does to whoever uses or wears the item, in figures and in words."""

from typing import Literal, NamedTuple

from scrounge.games.phoenix.rules.condition import PRISTINE, Condition
from scrounge.games.phoenix.rules.gear import Defence, Gear

Share = Literal["full", "half", "zero"]

_DCV: tuple[Share, ...] = ("full", "half", "zero", "zero")
_ARMOR_OCV: tuple[Share, ...] = ("full", "full", "half", "half")
_ARMOR_DCV: tuple[Share, ...] = ("full", "half", "half", "zero")


class Hindrance(NamedTuple):
    """What Concentration leaves of the user's combat values."""

    ocv: Share
    dcv: Share
    full_phase: bool = False

    def __str__(self) -> str:
        shares = {"OCV": self.ocv, "DCV": self.dcv}
        losses = [f"half {cv}" if left == "half" else f"{cv} 0" for cv, left in shares.items() if left != "full"]
        return ", ".join([*losses, "a Full Phase"] if self.full_phase else losses)


def hindrance(condition: Condition, armor: bool) -> Hindrance:
    if armor:
        return Hindrance(_ARMOR_OCV[condition.c], _ARMOR_DCV[condition.c])
    return Hindrance("full", _DCV[condition.c], full_phase=condition.c == 3)


def protection(gear: Gear, condition: Condition, dents: tuple[Defence, ...]) -> tuple[int, int]:
    """The PD and ED that armor has left. A level of A with no dent on record, as after an edit, takes them in turn."""
    if condition.broken:
        return 0, 0
    taken = (*dents, *("PD", "ED") * condition.a)[: condition.a]
    return max(0, gear.pd - taken.count("PD")), max(0, gear.ed - taken.count("ED"))


def running_in_armor(running: int, levels_of_b: int) -> int:
    return max(running - levels_of_b, (running + 1) // 2)


def effect(condition: Condition, armor: bool) -> str:
    """In the rulebook's terms: 'Burnout 11-, half DCV'."""
    if condition.broken:
        return "parts"
    if armor:
        a, b = f"-{condition.a} defence", f"-{condition.b}m Running"
    else:
        a, b = f"Burnout {condition.reliability}-", f"Jammed {condition.reliability}-"
    effects = {"A": a, "B": b, "C": str(hindrance(condition, armor))}
    return ", ".join(effects[letter] for letter in condition.letters)


def explained(condition: Condition, armor: bool) -> str:
    """'A4 (Burnout 11-)'."""
    return str(condition) if condition == PRISTINE else f"{condition} ({effect(condition, armor)})"
