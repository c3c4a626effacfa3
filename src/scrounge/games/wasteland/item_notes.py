"""What the name and the notes of a GM's item say of it, in a spreadsheet that has no column for that."""

import re
from typing import NamedTuple

from scrounge.games.wasteland.wording import NUMBERS, days_of
from scrounge.names import counted


class RangedKind(NamedTuple):
    """A family of weapons that reach. The ranges are ours, and near those of the built-in lists."""

    words: str
    metres: int
    feet: int
    """Its long range."""
    ammunition: str = ""
    """With none, it is thrown."""
    familiarity: str = ""


_SHOOTS = RangedKind(r"shoots?|fires|ranged|shots?|gun", 40, 120, "pistol")
_THROWN = RangedKind(r"thrown|throwing|throwable|javelin|dart|shuriken|boomerang|bolas?", 20, 60)
_ARMS = (
    RangedKind(r"flare ?(?:gun|pistol)", 60, 150, "flares", "Handguns"),
    RangedKind(r"crossbow|(?:spear|harpoon) ?gun", 100, 240, "arrows", "Crossbows"),
    RangedKind(r"(?:long|short)?bow(?! ?saw)", 150, 210, "arrows", "Bows"),
    RangedKind(r"sling(?:shot)?|blow(?:gun|pipe)", 40, 120, "shot"),
    RangedKind(r"launcher|cannon|bazooka", 200, 600, "heavy"),
    RangedKind(r"grenade|(?:fire|pipe)?bomb|molotov|dynamite", 20, 60, "", "Thrown Grenades"),
    RangedKind(r"flame ?thrower", 12, 30, "fuel", "Flamethrowers"),
    RangedKind(r"blaster|ray ?gun|(?:laser|plasma) (?:gun|pistol|rifle)", 150, 300, "energy cells", "Energy Weapons"),
    RangedKind(r"musket|flintlock|blunderbuss", 50, 150, "black powder", "Early Firearms"),
    RangedKind(r"shotgun|sawn.off|sawed.off", 40, 90, "shotgun", "Shotguns"),
    RangedKind(r"sub.?machine ?gun|smg", 80, 210, "pistol", "Submachine Guns"),
    RangedKind(r"rifle|carbine|machine ?gun", 300, 600, "rifle", "Rifles"),
    RangedKind(r"pistol|revolver|handgun|derringer", 100, 150, "pistol", "Handguns"),
)
_PART_OF_ONE = re.compile(r"\b(?:butt|stock|bayonet|barrel|club)$")
_NUMBERS = {
    **{word: at for at, word in enumerate(NUMBERS[1:], 1)},
    "a": 1,
    "an": 1,
    "single": 1,
    "half a": 0.5,
    "a dozen": 12,
}
_MANY = rf"(?<![\w.])(\d{{1,3}}(?:\.\d\d?)?|{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})"
_DAYS = {"day": 1, "week": 7}
_SPAN = rf"{_MANY}[- ](day|week)s?\b(?:['’]s?)?"
_NEEDS = {"food": r"food|rations?|meals|feeds (?:one|someone|a person)", "water": r"water|drink"}
_DENIAL = re.compile(r"\b(?:no|not|never|needs?|spoils?|poisons?|fouls?|under)\b")


class Guess(NamedTuple):
    food: float = 0
    water: float = 0
    two_handed: bool = False
    shots: int = 0
    arm: RangedKind | None = None

    @property
    def thrown(self) -> bool:
        return bool(self.arm and not self.arm.ammunition)

    @property
    def bursts(self) -> bool:
        return bool(self.arm and self.arm.familiarity == "Thrown Grenades")

    def in_words(self, reach: str) -> dict[str, str]:
        """By what is guessed. `reach` is the range that the game gives it."""
        return {
            "food": days_of(self.food, "food"),
            "water": days_of(self.water, "water"),
            "hands": "two-handed",
            "shots": counted(self.shots, "shot"),
            "once": "gone once used",
            "range": f"{'thrown' if self.thrown else 'shooting'} up to {reach}",
        }


def guess_from(name: str, notes: str, *, weapon: bool) -> Guess:
    """Each clause is read by itself, and one that denies something is left as words."""
    name, notes = (text.lower().replace("\u00a0", " ") for text in (name[:200], notes[:2_000]))
    parts = re.split(r"[;,()]|\.(?!\d)", notes)
    text = "; ".join(part for part in (*parts, name) if not _DENIAL.search(part))
    if not weapon:
        return Guess(_days_in("food", text), _days_in("water", text))
    shots = re.search(rf"{_MANY}[- ](?:shots?|uses?|charges?)\b", text)
    named = (arm for arm in _ARMS if re.search(rf"\b(?:{arm.words})s?\b", name) and not _PART_OF_ONE.search(name))
    told = (arm for arm in (_THROWN, _SHOOTS) if re.search(rf"\b(?:{arm.words})s?\b", text))
    return Guess(
        two_handed=bool(re.search(r"\b(?:two|2|both)[- ]hand(?:ed|s)\b", f"{name}; {notes}")),
        shots=int(_number(shots[1])) if shots else 0,
        arm=next(named, None) or (None if _PART_OF_ONE.search(name) else next(told, None)),
    )


def _number(text: str) -> float:
    return _NUMBERS.get(text) or float(text)


def _days_in(need: str, text: str) -> float:
    """'Food for a day', "3 days' water", 'a week of food and water'."""
    what, other = f"(?:{_NEEDS[need]})", "(?:food|water|drink)"
    found = re.search(rf"\b{what}(?: and {other})? for {_SPAN}", text) or re.search(
        rf"{_SPAN}(?: worth| supply)?(?: of)?(?: clean| fresh| drinking)? (?:{other} and )?{what}\b", text
    )
    return _number(found[1]) * _DAYS[found[2]] if found else 0
