"""Matching a stat block's attacks to its damage: '3 or 1 (2 claws, bite, or tail)' to '1d4/1d4/1d8, or 2d6'."""

import re
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.games.mutant_future.foes.amounts import DICE, find_amount
from scrounge.games.mutant_future.foes.blows import CARRIED, read_attack
from scrounge.games.mutant_future.foes.brackets import aside, split_outside
from scrounge.games.mutant_future.foes.foe import MOST_ATTACKS, FoeAttack, mean
from scrounge.names import counted

_OR = r"\bor\b"
_AND = r"[,;/&]|\band\b"
_COUNTS = re.compile(rf"(?:{DICE}|\d+)(?:\s*(?:or|/|-|to)\s*\d+)*(?=\s*(?:$|[(\[]))", re.IGNORECASE)
_TIMES = re.compile(r"^(\d{1,3})\s*(?:x\s*)?(?=[a-ce-z]|d\D)|(?<![a-z])x\s*(\d{1,3})\b|^(\d{1,3})\s*x", re.IGNORECASE)
_NOTHING = re.compile(r"(?:0|none|nil|n/a|-*)$", re.IGNORECASE)
_RIDER = re.compile(r"(?:plus |with )?(?:poison|venom|disease|paralysis|radiation)$", re.IGNORECASE)


class Named(NamedTuple):
    times: int
    name: str
    damage: str = ""
    rider: str = ""

    def blow(self, term: str) -> tuple[str, str]:
        return self.name, term if self.rider.lower() in term.lower() else f"{term} + {self.rider}"


def read_attacks(attacks: str, damage: str, doubts: list[str]) -> tuple[FoeAttack, ...]:
    """What could not be matched, or was assumed, is added to `doubts`."""
    if _NOTHING.match(attacks) and _NOTHING.match(damage):
        return ()
    counts, named = _read_names(attacks, inline=not damage, doubts=doubts)
    harms = [_terms(routine) for routine in split_outside(_OR, damage)]
    if len(named) > 1 and harms and len(harms) != len(named):
        harms = _shared_out(harms, named)
    routines: list[list[tuple[str, str]]] = []
    for index in range(max(len(named), len(harms), 1)):
        names = named[index] if index < len(named) else []
        count = counts[min(index, len(counts) - 1)] if counts else 0
        if index >= len(counts) > 0 and len(names) == 1 < len(named[0]):
            count = names[0].times  # In '3 (2 claws, bite, or tail)', the tail strikes once.
        most = max(count, sum(one.times for one in names)) if count else MOST_ATTACKS
        harm = harms[index] if index < len(harms) else []
        if not count and names:
            most = max(sum(one.times for one in names), sum(bool(find_amount(term)[0]) for term in harm))
        for terms in _no_more_than(most, harm, doubts):
            routines.append(_paired(count, names, terms, doubts))
    return tuple(
        replace(read_attack(name, term, doubts), routine=number, count=min(MOST_ATTACKS, len(list(same))))
        for number, routine in enumerate(routines[:MOST_ATTACKS], 1)
        for (name, term), same in groupby(routine)
    )[: 2 * MOST_ATTACKS]


def read_damage(text: str) -> tuple[FoeAttack, ...]:
    """A routine from its damage alone, in dice notation: '1d8', or '1d4/1d4/1d8' for three attacks."""
    terms = [term.strip() for term in text.split("/")]
    if len(terms) > MOST_ATTACKS or not all(terms):
        raise Refusal(f"Write damage like 1d8, or 1d4/1d4/1d8 for up to {MOST_ATTACKS} attacks.", field="damage")
    return tuple(FoeAttack(damage=term, count=len(list(same))) for term, same in groupby(terms))


def _read_names(text: str, inline: bool, doubts: list[str]) -> tuple[list[int], list[list[Named]]]:
    """How many attacks each routine has, where that is said, and what they are."""
    counts: list[int] = []
    either = False
    if len(each := split_outside(_OR, text)) > 1 and all(_COUNTS.match(one) and aside(one)[1] for one in each):
        apart = [_read_names(one, inline, doubts) for one in each]
        return [count for some, _ in apart for count in some[:1]], [names for _, some in apart for names in some[:1]]
    if not inline:
        text = re.sub(rf"^({DICE}) ([a-z ]+)$", r"\1 (\2)", text, flags=re.IGNORECASE)
    if (stated := _COUNTS.match(text)) and not (inline and "d" in stated[0].lower()):
        if "d" in stated[0].lower():
            counts = [max(1, int(mean(find_amount(stated[0])[0] or "1")))]
            doubts.append(f"It has {stated[0]} attacks, so it is given {counts[0]}.")
        else:
            counts = [int(number[:3]) for number in re.findall(r"\d+", stated[0])]
            either = re.search(_OR, stated[0], re.IGNORECASE) is not None
            if len(counts) > 1 and not either and not re.search(_OR, text):
                doubts.append(f"It has {stated[0]} attacks, so it is given {counts[0]}.")
        outside, inside = aside(text[stated.end() :])
        text = f"{inside} {outside}"
    if max(counts, default=0) > MOST_ATTACKS:
        doubts.append(f"No routine can have more than {MOST_ATTACKS} attacks.")
    counts = [min(count, MOST_ATTACKS) for count in counts]
    routines = [names for each in split_outside(_OR, text) if (names := _names(each))]
    if either and len(routines) == 1 and len(routines[0]) == len(counts):
        routines = [[one] for one in routines[0]]
    within = [part for at, names in enumerate(routines) for part in _within(counts[at:] or counts[-1:], names, doubts)]
    return counts, within


def _names(routine: str) -> list[Named]:
    """In 'bite, poison', the poison is the bite's."""
    names: list[Named] = []
    for part in split_outside(_AND, routine):
        count, text = _counted(part)
        name, detail = aside(text)
        amount, name = find_amount(name, DICE)
        if names and not amount and _RIDER.match(name):
            names[-1] = names[-1]._replace(rider=text)
        elif amount and name.startswith("+"):
            names.append(Named(count, "", f"{amount} {name} {detail}".strip()))
        else:
            names.append(Named(count, name, f"{amount} {detail}".strip()))
    return names


def _within(counts: list[int], names: list[Named], doubts: list[str]) -> list[list[Named]]:
    """More names than it has attacks are a choice."""
    parts: list[list[Named]] = [[]]
    for one in names:
        if counts and parts[-1] and sum(each.times for each in (*parts[-1], one)) > max(1, counts[0]):
            parts.append([])
        parts[-1].append(one)
    if len(parts) > 1:
        choice = " or ".join(", ".join(one.name for one in part) for part in parts)
        doubts.append(f"It has {counted(counts[0], 'attack')} a round, so it uses {choice}.")
    return parts


def _no_more_than(most: int, terms: list[str], doubts: list[str]) -> list[list[str]]:
    """Damage for more blows than it has: plain dice are another choice, and the rest comes with its last blow."""
    own, others = terms[:most], []
    for term in terms[most:]:
        amount, words = find_amount(aside(term)[0])
        if amount and not words:
            others.append([term])
            doubts.append(f"It has {counted(most, 'attack')} a round, so '{term}' is taken to be another choice.")
        else:
            own[-1] += f" + {term}"
    return [own, *others]


def _counted(text: str) -> tuple[int, str]:
    found = _TIMES.search(text)
    if not found:
        return 1, text
    return max(1, min(MOST_ATTACKS, int(found[1] or found[2] or found[3]))), _TIMES.sub("", text, 1).strip()


def _terms(routine: str) -> list[str]:
    """One for each blow. Words like 'and poison' belong to the blow before."""
    terms: list[str] = []
    count = 1
    for between_slashes in split_outside("/", routine):
        for at, part in enumerate(split_outside(_AND, between_slashes)):
            if at and not find_amount(part)[0] and CARRIED.search(part):
                terms[-count:] = [terms[-1] + (f" {part}" if part[0] in "+-" else f" + {part}")] * count
            else:
                count, term = _counted(part) if re.search(r"\dd\d.{0,100}x\s*\d|\d\s*x", part) else (1, part)
                terms += [term] * count
    return terms


def _shared_out(harms: list[list[str]], named: list[list[Named]]) -> list[list[str]]:
    """Damage whose 'or's are not where the attacks have theirs."""
    terms = [term for routine in harms for term in routine]
    if len(terms) == 1:
        return [terms] * len(named)
    for sizes in ([sum(one.times for one in routine) for routine in named], list(map(len, named))):
        if sum(sizes) == len(terms):
            return [terms[sum(sizes[:index]) :][:size] for index, size in enumerate(sizes)]
    return harms


def _paired(count: int, names: list[Named], terms: list[str], doubts: list[str]) -> list[tuple[str, str]]:
    """A name and a damage for each blow of one routine."""
    if len(names) <= 1:
        only = names[0] if names else Named(1, "")
        blows = only.times if only.times > 1 else max(count, 1) if len(terms) <= 1 else len(terms)
        names = [only._replace(times=blows)]
    elif sum(one.times for one in names) < count and names[0].name.endswith("s"):
        names = [names[0]._replace(times=count - sum(one.times for one in names[1:])), *names[1:]]
    each = [one for one in names for _ in range(one.times)]
    if not terms:
        return [one.blow(one.damage) for one in each]
    if len(terms) == len(names) != len(each):
        terms = [term for term, one in zip(terms, names, strict=True) for _ in range(one.times)]
    if len(terms) == 1 < len(names):
        doubts.append(f"Only one damage is given, so each attack does {terms[0]}.")
    elif len(terms) not in (1, len(each)):
        doubts.append(f"{len(each)} attacks do not match the damage '{' / '.join(terms)}', so they are taken in order.")
    blows = max(len(each), len(terms))
    return [each[min(at, len(each) - 1)].blow(terms[min(at, len(terms) - 1)]) for at in range(blows)]
