"""One blow of a stat block: its damage, and what comes with it."""

import re

from msgspec.structs import replace

from scrounge.games.mutant_future.foes.amounts import DICE, find_amount
from scrounge.games.mutant_future.foes.brackets import aside
from scrounge.games.mutant_future.foes.foe import MOST_ATTACKS, Delivery, FoeAttack
from scrounge.games.mutant_future.rules.vocabulary import WORDS

USUAL_WEAPON = "1d6"
PARALYZING = 10
CARRIED = re.compile(r"poison|venom|toxi|paraly|disease|^[-+] ?\d+$", re.IGNORECASE)
"""What comes with a blow, and is no blow itself."""

_SHOT = re.compile(
    r"bow|gun|rifle|pistol|laser|blaster|\bray|beam|sling|spit|thrown|dart|cannon|blast|breath|spray|vomit",
    re.IGNORECASE,
)
_MENTAL = re.compile(r"mind|mental|psychic|psionic", re.IGNORECASE)
_POISON = re.compile(r"poison|venom|toxi|paraly", re.IGNORECASE)
_ONLY_POISON = re.compile(r"\W*(?:(?:and|with) )?(poison|venom|(?P<paralysis>paralysis))\W*", re.IGNORECASE)
_CLASS = re.compile(r"class\s*(\d{1,2})\b", re.IGNORECASE)
_FILLER = re.compile(
    r"^(?:[+, ]|-+$|(?:plus|each|damage|hp|hit points?)\b|per (?!round|turn|hour|day|week)\w+|\(each.*?\))*",
    re.IGNORECASE,
)
_DISEASE = re.compile(r"\W{0,10}(?:(?:and|plus|with) )?\bdiseased?\b\)?", re.IGNORECASE)


def read_attack(name: str, term: str, doubts: list[str]) -> FoeAttack:
    """One blow, from its name and a damage like '1d8 + class 4 poison'."""
    damage, rest = find_amount(term)
    damage = "" if damage == "0" else damage
    rest = _FILLER.sub("", rest).strip()
    disease, rest = bool(_DISEASE.search(f"{name} {rest}")), _DISEASE.sub("", rest).strip("+, ")
    kind = rest.lower().removesuffix(" damage").strip("()")
    kind = kind if damage and kind in WORDS.damage_types and kind not in ("poison", "radiation") else ""
    if kind or rest.lower() == name.lower():
        rest = ""
    if not name and re.fullmatch(r"\([a-z -]+\)", rest, re.IGNORECASE) and not _POISON.search(rest):
        name, rest = rest[1:-1], ""
    armed = "weapon" in f"{name} {term}".lower()
    name = name.lower().removeprefix("by ")[:60] or ("weapon" if armed else "attack")
    if not damage and armed:
        bonus = re.search(r"[-+]\d{1,2}$", term.replace(" ", ""))
        damage, rest = USUAL_WEAPON + (bonus[0] if bonus else ""), ""
        doubts.append(f"No weapon is named, so 'by weapon' does {USUAL_WEAPON}.")
    attack = FoeAttack(name=name, damage=damage, damage_type=kind, delivery=_delivery(name), disease=disease, note=rest)
    if (hazard := _CLASS.search(f"{name} {rest}")) and "radi" in f"{name} {rest}".lower():
        return replace(attack, radiation_class=int(hazard[1]), note="") if int(hazard[1]) <= 10 else attack
    return poisoned(attack, int(hazard[1])) if hazard else attack


def _delivery(name: str) -> Delivery:
    return "mental" if _MENTAL.search(name) else "missile" if _SHOT.search(name) else "melee"


def poisoned(attack: FoeAttack, poison_class: int) -> FoeAttack:
    if not 1 <= poison_class <= 20:
        return attack
    said = re.sub(r"poison|venom|class\s*\d+|\W", "", attack.note, flags=re.IGNORECASE)
    return replace(attack, poison_class=poison_class, note=attack.note if said else "")


def asked_about(attack: FoeAttack) -> str:
    return f"'{attack.note}' ({attack.name}) is kept as text, and you are asked about it on a hit."


def with_venom(attack: FoeAttack, own_class: int, hit_dice: int, doubts: list[str]) -> FoeAttack:
    """A blow that only says 'poison' or 'paralysis' is given a class (M66)."""
    if attack.poison_class or not (said := _ONLY_POISON.fullmatch(attack.note)):
        return attack
    poison_class = own_class or (PARALYZING if said["paralysis"] else max(1, min(8, hit_dice // 2)))
    doubts.append(f"No class is given for the {said[1].lower()} of its {attack.name}, so it is class {poison_class}.")
    return replace(attack, poison_class=poison_class, note="")


def with_mutations(
    attacks: tuple[FoeAttack, ...], mutations: tuple[str, ...], prose: str, doubts: list[str]
) -> tuple[FoeAttack, ...]:
    """Find the class of each attack's poison, and add the mutations whose damage is given."""
    venoms = [text for text in mutations if _POISON.search(text) and _CLASS.search(text)]
    in_prose = [line for line in prose.split(".") if _POISON.search(line) and _CLASS.search(line)]
    found = []
    for attack in attacks:
        sources = [text for text in venoms if attack.name.rstrip("s") in text.lower()]
        if _POISON.search(f"{attack.name} {attack.note}"):
            sources += venoms + in_prose
        if sources and not attack.poison_class:
            attack = poisoned(attack, int(_CLASS.findall(sources[0])[0]))
        found.append(attack)
    for text in mutations:
        name, detail = aside(text)
        damage, _ = find_amount(detail, rf"{DICE}(?!\s*(?:rounds?|turns?|hours?|days?|times))")
        routine = max((attack.routine for attack in found), default=0) + 1
        if damage and routine <= MOST_ATTACKS and name.lower() not in [attack.name for attack in found]:
            feet = re.search(r"(?<!\d)(\d{1,4}) ?(?:'|ft|feet)", detail)
            attack = read_attack(name, damage, doubts)
            found.append(replace(attack, routine=routine, range=int(feet[1]) if feet else 0))
            doubts.append(f"{name} is taken to be an attack for {damage}.")
    return tuple(found)
