"""Reading a pasted stat block. What cannot be read is kept as text and reported, and so is every assumption."""

import re
from typing import NamedTuple

from scrounge.errors import Refusal
from scrounge.games.mutant_future.foes.amounts import DICE, find_amount, from_the_figure
from scrounge.games.mutant_future.foes.blows import asked_about, with_mutations
from scrounge.games.mutant_future.foes.brackets import split_outside
from scrounge.games.mutant_future.foes.foe import MOST_HIT_POINTS, USUAL_WILLPOWER, Foe, FoeAttack, mean
from scrounge.games.mutant_future.foes.layout import LONGEST_NAME, SAVES_AS, Layout, lay_out
from scrounge.games.mutant_future.foes.naming import take_name
from scrounge.games.mutant_future.foes.routines import read_attacks
from scrounge.games.mutant_future.rules.combat import UNARMORED
from scrounge.games.mutant_future.rules.experience import MOST_XP
from scrounge.games.mutant_future.rules.hit_dice import MOST_HIT_DICE
from scrounge.games.wasteland.foes.creature import Terrain
from scrounge.games.wasteland.foes.terrain import read_terrain
from scrounge.names import slug

LONGEST_BLOCK = 20_000
MOST_BLOCKS = 30

_LONGEST_FIELD = 600
_LONGEST_LIST = 40
_NONE = re.compile(r"$|(?:none|nil|n/?a|no|-+)(?:$|\s*[(\[])", re.IGNORECASE)
_NO_HIT_DICE = "With no Hit Dice or hit points that can be read, it has 1 Hit Die."
_HIT_POINTS = r"(?:hps?|hit ?points?)\b"
_HIT_DICE = re.compile(r"(?:1 ?/ ?[248]|0?[.,]2?5|< ?1|(\d+)(?:d8)?(?: ?([-+]) ?(\d*))?)(?![\dd])", re.IGNORECASE)
_STATED_HP = re.compile(
    rf"({DICE}|(?<!\d)\d[\d,]{{0,20}}+(?:-\d+)?)\s*{_HIT_POINTS}|{_HIT_POINTS}:?\s*([^)\]]+)", re.IGNORECASE
)
_EACH_HP = re.compile(r"[1-9]\d{0,2}(?:(?:, |,(?!\d{3})|,? and )[1-9]\d{0,2}){1,49}")
_XP = r"(\d{1,3}(?:[,. ] ?\d{3})+|\d+)(?: ?xp)?(?![,.]*\w)"
_SAVE = rf"(?:as |a )*(?:(?:{SAVES_AS})\W{{0,2}})*(\d+)(?:(?:st|nd|rd|th)?[ -]level)?"


class Reading(NamedTuple):
    foe: Foe
    number: int
    """How many the block says that there are, or 1."""
    doubts: tuple[str, ...]
    """What was not understood, and what was assumed."""
    each_hp: tuple[int, ...]
    """Where a module lists every one's hit points."""

    @property
    def is_guesswork(self) -> bool:
        return _NO_HIT_DICE in self.doubts


def read_blocks(text: str) -> list[Reading]:
    if len(text) > LONGEST_BLOCK:
        raise Refusal(f"That is over {LONGEST_BLOCK:,} characters long. Paste fewer stat blocks at a time.")
    layouts = lay_out(text)
    if len(layouts) > MOST_BLOCKS:
        raise Refusal(f"That is {len(layouts)} stat blocks. Paste {MOST_BLOCKS} at a time, at most.")
    if not any({"hd", "hp"} & layout.fields.keys() for layout in layouts):
        raise Refusal(
            "Found no Hit Dice or hit points, so this cannot be read as a stat block. "
            "The least that one needs is like: Giant rat, AC 7, HD 1, damage 1d4."
        )
    return list(map(read_layout, layouts))


def read_layout(layout: Layout) -> Reading:
    return _Reader(layout).read()


class _Reader:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.fields = {key: value[:_LONGEST_FIELD] for key, value in layout.fields.items()}
        self.doubts: list[str] = []
        self.kept: list[str] = []
        self.each_hp: tuple[int, ...] = ()

    def read(self) -> Reading:
        name, count = take_name(self.layout, self.doubts)
        hd, hp = self.hit_dice()
        mutations = self.items("mutations")
        foe = Foe(
            id=slug(name),
            name=name,
            source="campaign",
            ac=self.armor_class(),
            hd=hd,
            hp=hp,
            attacks=self.attacks(mutations),
            save_level=self.save_level(),
            morale=self.number("morale", "Morale", 2, 12, "it never checks morale"),
            wil=self.number("wil", "WIL", 1, 30, f"it has {USUAL_WILLPOWER}") or USUAL_WILLPOWER,
            xp=self.number("xp", "XP", 0, MOST_XP, "the table's is used", _XP),
            mutations=mutations,
            specials=self.items("specials"),
            gear=self.items("gear"),
            appearing=self.fields.get("appearing", "" if count.isdigit() else count),
            alignment=self.fields.get("alignment", ""),
            movement=", ".join(filter(None, map(self.fields.get, ("movement", "gait")))),
            hoard=self.fields.get("hoard", "").strip("-"),
            terrain=self.terrain(),
            description=self.description(),
        )
        if foe.worth != foe.table_xp:
            self.doubts.append(f"The stated {foe.worth:,} XP is kept. The table gives {foe.table_xp:,}.")
        number = int(count) if count.isdigit() else len(self.each_hp)
        return Reading(foe, max(1, number), tuple(dict.fromkeys(self.doubts)), self.each_hp)

    def keep(self, label: str, text: str, doubt: str) -> None:
        self.kept.append(f"{label}: {text}")
        self.doubts.append(doubt)

    def number(
        self, key: str, label: str, lowest: int, highest: int, otherwise: str, pattern: str = r"(-? ?\d+)(?![\dd])"
    ) -> int | None:
        """A field's figure. Whatever stands around it is kept as text."""
        text = self.fields.get(key, "")
        if _NONE.match(text):
            return None
        figure, before = from_the_figure(text)
        if not before or (key == "save" and re.match(pattern, text, re.IGNORECASE)):
            figure, before = text, ""
        found = re.match(pattern, figure, re.IGNORECASE)
        number = int(re.sub(r"[^-\d]", "", found[1])) if found else None
        if not found or number is None or not lowest <= number <= highest:
            self.keep(label, text, f"Did not understand {label} '{text}', so {otherwise}.")
            return None
        if (rest := f"{before} {figure[found.end() :]}".strip(" ,;")) and rest.lower() != "each":
            self.keep(label, text, f"{label} is read as {number:,}; '{rest}' is kept as text.")
        return number

    def items(self, key: str) -> tuple[str, ...]:
        text = self.layout.fields.get(key, "")
        parts = split_outside(r"[,;&]|\band\b" if key == "mutations" else r"[,;]", text)
        if len(parts) > _LONGEST_LIST:
            self.keep(key.capitalize(), text, f"Only the first {_LONGEST_LIST} {key} are read.")
            del parts[_LONGEST_LIST:]
        # The rulebook puts a comma inside a few names.
        for at in range(len(parts) - 1, 0, -1):
            if re.match(r"(?:greater|psionic|defective|self|others)\s*(?:$|\()", parts[at], re.IGNORECASE):
                parts[at - 1 : at + 1] = [f"{parts[at - 1]}, {parts[at]}"]
        return tuple(part.removeprefix("and ") for part in parts if not _NONE.match(part))

    def terrain(self) -> tuple[Terrain, ...]:
        terrain, unknown = read_terrain(self.fields.get("terrain", ""))
        if unknown:
            self.keep("Terrain", unknown, f"Terrain '{unknown}' is none of ours, and is kept as text.")
        return terrain

    def armor_class(self) -> int:
        otherwise = f"it has AC {UNARMORED}"
        if armor := self.fields.get("armor"):
            self.kept.append(f"Armor: {armor}")
            if given := re.search(r"(?:^|\bAC:? ?)(-?\d+)", armor):
                self.fields.setdefault("ac", given[1])
        if _NONE.match(self.fields.get("ac", "")):
            self.doubts.append(f"Found no Armor Class, so {otherwise}.")
        found = self.number("ac", "Armor Class", -20, 20, otherwise)
        return UNARMORED if found is None else found

    def save_level(self) -> int | None:
        text, otherwise = self.fields.get("save", ""), "it saves at the level of its Hit Dice"
        if re.match(r"nm\b|normal (?:hu)?man", text, re.IGNORECASE):
            return 0
        if _NONE.match(text):
            self.doubts.append(f"Found no Save, so {otherwise}.")
        level = self.number("save", "Save", 0, MOST_HIT_DICE, otherwise, _SAVE)
        if level is not None and re.match(rf"(?:as |a )*(?!l)(?:{SAVES_AS})\W{{0,2}}\d", text, re.IGNORECASE):
            self.doubts.append(f"Save '{text}' is by another game's class, and is read as level {level}.")
        return level

    def hit_dice(self) -> tuple[str, str]:
        """The hit dice and the hit points, of which one may be missing."""
        # '8 + 3 hit points' is an old way to write 8+3.
        text = re.sub(rf"^(\d+ ?\+ ?\d+) ?{_HIT_POINTS}", r"\1", self.fields.get("hd", ""), flags=re.IGNORECASE)
        stated = _STATED_HP.search(text)
        points = self.fields.get("hp", (stated[1] or stated[2]) if stated else "")
        dice = (text.replace(stated[0], "") if stated else text).strip()
        dice = re.sub(r"[(\[]\s*[)\]]", "", dice).strip(" ,;")
        if not points and re.fullmatch(DICE, dice, re.IGNORECASE) and not re.search(r"d8(?!\d)", dice, re.IGNORECASE):
            self.doubts.append(f"Hit Dice are d8s, so '{dice}' is read as dice of hit points.")
            dice, points = "", dice
        hd, hp = self.whole_dice(dice), self.hit_points(points)
        if not hd and not hp:
            self.doubts.append(_NO_HIT_DICE)
        return hd or ("" if hp else "1"), hp

    def whole_dice(self, text: str) -> str:
        if _NONE.match(text):
            return ""
        figure, before = from_the_figure(text)
        found = _HIT_DICE.match(figure)
        if not found or int(found[1] or 0) > MOST_HIT_DICE or len(found[3] or "") > 3:
            self.keep("Hit Dice", text, f"Did not understand Hit Dice '{text}'.")
            return ""
        whole, sign, plus = found.groups("")
        is_range = sign == "-" and (not plus or int(plus) > int(whole))
        hd = "1/2" if not int(whole or 0) else whole if is_range else whole + sign + plus
        if is_range or before or figure[found.end() :].strip():
            self.keep("Hit Dice", text, f"Hit Dice '{text}' are read as {hd}.")
        return hd

    def hit_points(self, text: str) -> str:
        if _NONE.match(text):
            return ""
        if _EACH_HP.fullmatch(text):
            self.each_hp = tuple(map(int, re.findall(r"\d+", text)))
            self.keep("Hit points", text, f"Hit points '{text}' go to one each, in order. Any more have the first.")
            return str(self.each_hp[0])
        figure, before = from_the_figure(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))
        hp, rest = find_amount(figure.replace(",", " ,"))
        if not hp or not 1 <= mean(hp) <= MOST_HIT_POINTS:
            self.keep("Hit points", text, f"Did not understand hit points '{text}'.")
            return ""
        if before or not re.fullmatch(rf"(?:{_HIT_POINTS})? ?(?:each)?", rest, re.IGNORECASE):
            self.keep("Hit points", text, f"Hit points '{text}' are read as {hp} each.")
        return hp

    def attacks(self, mutations: tuple[str, ...]) -> tuple[FoeAttack, ...]:
        attacks = read_attacks(self.fields.get("attacks", ""), self.fields.get("damage", ""), self.doubts)
        attacks = with_mutations(attacks, mutations, " ".join(self.layout.prose), self.doubts)
        if not attacks:
            self.doubts.append("Found no attacks.")
        for attack in attacks:
            if attack.note:
                self.doubts.append(asked_about(attack))
            elif not (attack.damage or attack.poison_class or attack.radiation_class or attack.disease):
                self.doubts.append(f"Found no damage for its {attack.name}.")
        return attacks

    def description(self) -> str:
        layout = self.layout
        for line in layout.prose + layout.heading:
            if re.match(r"[\w. #]{1,25}[:=\t]", line) and not line.lower().startswith("description"):
                self.doubts.append(f"Did not understand '{line[:LONGEST_NAME]}', which is kept as text.")
        self.doubts += [f"'{text}' repeats a field, and is kept as text." for text in layout.repeated]
        return "\n".join([*layout.heading, *layout.prose, *layout.repeated, *self.kept])
