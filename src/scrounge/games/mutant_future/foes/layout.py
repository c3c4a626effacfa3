"""Finding the labelled fields of a pasted stat block, however it is laid out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from scrounge.games.mutant_future.foes.brackets import depths, unclosed

LONGEST_NAME = 60

SAVES_AS = r"level|lvl?|l|fighter|ftr|f|thief|th?|magic[- ]?user|m-?u?|cleric|cl?|dwarf|d|elf|e|halfling|h|monster"
"""What may stand before the level of a save. Modules for other games name a class."""

_NUMBER = r"[-+<]?\s*\d|n/a\b|none\b|nil\b"
_ANYTHING = r"\S"

# Each field's labels, and how its value must start when no colon follows the label.
_FIELDS = {
    "name": (r"name|monster|creature", r"(?!)"),
    "appearing": (r"(?:no|num|number|#)\.? ?(?:enc|app)(?:ountered|earing)?|appearing|na|ne", _NUMBER),
    "alignment": (r"alignment|align|aln?", r"(?:[lnc]|law|lawful|neutral|chaos|chaotic|any|none)\b"),
    "movement": (r"movement(?: rate)?|move|mvt?|mov|mo|speed|m(?=[ :=]+(?:\d+ ?['(]|[2-9]\d|1[3-9]|\d{3}))", _NUMBER),
    "gait": (r"fly(?:ing)?|swim(?:ming)?|burrow(?:ing)?|climb|glide|hover|leap", r"\d+ ?'"),
    "ac": (r"armou?r ?class|a\.? ?c", _NUMBER + r"|by\b"),
    "armor": (r"armou?r", _NUMBER),
    "hd": (r"hit ?di[c]?e|h\.? ?d", _NUMBER),
    "hp": (r"hit ?points?|hits|h\.?ps?", _NUMBER),
    "attacks": (
        r"(?:(?:no|num|number)\.? (?:of )?|# ?(?:of )?)?(?:attacks?|attk?s?|atks?)|# ?at?|at|a(?=[ :=]+\d)",
        _NUMBER,
    ),
    "damage": (r"damage(?: ?/ ?attack)?|dmg|dam|dg|d", _NUMBER + r"|d\d|(?:by |as )?weapon|special"),
    "save": (r"saving throws?|saves?(?: as)?|sv|st|s", rf"(?:as )?(?:{SAVES_AS})?\.? ?\d|nm\b"),
    "morale": (r"morale?|mor|mr?l|m", _NUMBER),
    "wil": (r"will ?power|will?", _NUMBER),
    "hoard": (r"ho(?:ard|rde?)(?: class)?|treasure(?: type)?|hc|tt", r"(?:[ivx]+|none|nil)\b"),
    "xp": (r"(?:experience|exp|x\.?pv?)\.?(?: points?| value)?", _NUMBER),
    "mutations": (r"(?:(?:physical|mental|plant) )?(?:mutations?(?:\(s\))?|drawbacks?)|muts?", _ANYTHING),
    "specials": (r"special(?: abilit(?:y|ies)| attacks?| defen[sc]es?)?|abilities|sa|sd", r"(?!)"),
    "terrain": (r"terrain|habitat", r"(?!)"),
    "gear": (r"gear|equipment|possessions|carries", r"(?!)"),
}
_LISTS = {"mutations", "specials", "gear", "gait"}
_LABELS = "|".join(f"(?P<{key}>{labels})" for key, (labels, _) in _FIELDS.items())
_LABEL = re.compile(
    rf"(?<![\w#/'])(?:{_LABELS})(?:(?![a-z])|(?=[lf]\d))\.?(?P<colon> *[:=]| *\t| +- )?\s*", re.IGNORECASE
)
_BARE_LABEL = re.compile(rf"(?:{_LABELS})[.: ]*", re.IGNORECASE)
_PLAIN = str.maketrans("’‘′`“”″−–—⁄×|：，；（）", "''''\"\"\"---/x\t:,;()", "\u200b\ufeff\u00ad") | {ord("½"): "1/2"}
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f]")
_MARKUP = re.compile(r"\*+|__|</?(?:b|i|p|em|strong|span|div|br)\b[^<>]{0,200}>|\[/?[bi]\]|^ *(?:#+ |>)", re.MULTILINE)
_BULLET = re.compile(r"^(?:[•·]\s*|-\s+|-(?=[A-Za-z]))")
_TABS = re.compile(r" {0,2}\t\s*")
_OPENING = {"name", "appearing", "alignment", "movement", "gait"}
_NAME_ENDS = tuple("([{:,;.-\t")
_LONGEST_WRAP = 6


@dataclass
class Layout:
    fields: dict[str, str] = field(default_factory=dict)
    heading: list[str] = field(default_factory=list)
    """The lines before the first field."""
    prose: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)
    """Fields given a second time."""


def lay_out(text: str) -> list[Layout]:
    """One for each stat block in the text."""
    lines = list(_unwrapped(list(_lines(text))))
    layouts: list[Layout] = []
    start = 0
    while True:
        layout, length = _first_block(lines[start:])
        if start + length == len(lines):
            return [*layouts, layout]
        end = start + _where_the_next_begins(lines[start:], length)
        layouts.append(_first_block(lines[start:end])[0])
        start = end


def field_named(label: str) -> str:
    """The field that a label such as 'No. Enc.' stands for, if any."""
    found = _BARE_LABEL.fullmatch(label.strip())
    return _key(found) if found else ""


def plain(text: str) -> str:
    """Without the marks that a word processor or a web page adds."""
    return _MARKUP.sub("", _CONTROLS.sub("", text.translate(_PLAIN)))


def _first_block(lines: list[str]) -> tuple[Layout, int]:
    """It is read up to the line that gives a second Armor Class or Hit Dice."""
    layout = Layout()
    for at, line in enumerate(lines):
        labels = list(_labels(line))
        keys, is_stat_line = set(map(_key, labels)), _is_stat_line(line, labels, layout)
        is_whole = "ac" in keys and keys & {"hd", "hp"} and line[: labels[0].start()].rstrip(" ").endswith(_NAME_ENDS)
        again = _begins_again(keys, layout)
        if again and (is_stat_line or is_whole):
            return layout, at
        if is_stat_line:
            _take_fields(line, labels, layout)
        else:
            (layout.prose if layout.fields else layout.heading).append(line)
    return layout, len(lines)


def _begins_again(keys: set[str], layout: Layout) -> bool:
    had = set(layout.fields)
    if {"ac", "hp"} <= had and layout.prose:
        had.add("hd")
    return bool(keys & had & {"ac", "hd"}) and (len(had) > 2 or not had.isdisjoint({"hd", "hp"}))


def _where_the_next_begins(lines: list[str], at: int) -> int:
    """Back from its Armor Class or Hit Dice, over the fields that come before those, to its name."""
    while at > 1 and _opens(lines[at]) and _key(next(_labels(lines[at]))) != "name":
        above = lines[at - 1]
        if not _opens(above):
            return at - (len(above) <= LONGEST_NAME and not above.endswith((".", "!", "?")))
        if not set(map(_key, _labels(above))) <= _OPENING:
            break
        at -= 1
    return at


def _lines(text: str) -> Iterator[str]:
    for line in plain(text).splitlines():
        bare = re.sub(r"[^\S\t]+", lambda gap: " " * min(2, len(gap[0])), line)
        if re.search(r"\w", bare):
            yield bare.strip()


def _unwrapped(lines: list[str]) -> Iterator[str]:
    """Put together what a page's width or a table's cells took apart."""
    while lines:
        line = _BULLET.sub("", lines.pop(0))
        heads = _TABS.split(line)
        if lines and _is_header(line):
            yield from map(": ".join, zip(heads, re.split(r" {0,2}\t *", lines.pop(0)), strict=False))
            if lines and len(_TABS.split(lines[0])) == len(heads) and not (_is_header(lines[0]) or _opens(lines[0])):
                lines.insert(0, line)
            continue
        if _BARE_LABEL.fullmatch(line) and lines and not _LABEL.fullmatch(lines[0]) and not _opens(lines[0]):
            line = f"{line.rstrip('.: ')}: {_BULLET.sub('', lines.pop(0))}"
            while lines and _BULLET.match(lines[0]) and not _opens(_BULLET.sub("", lines[0])):
                line += _BULLET.sub(", ", lines.pop(0))
        for _ in range(_LONGEST_WRAP):
            closes = unclosed(line) and not unclosed(" ".join([line, *lines[:_LONGEST_WRAP]]))
            if lines and (closes or _runs_on(line, lines[0])):
                line = f"{line} {lines.pop(0)}"
        yield line


def _is_header(line: str) -> bool:
    heads = _TABS.split(line)
    return len(heads) > 2 and all(map(_BARE_LABEL.fullmatch, heads))


def _runs_on(line: str, following: str) -> bool:
    """A field that is cut short, or a list of mutations that wraps in the middle of a name."""
    if not _opens(line):
        return False
    in_a_list = _key([*_labels(line)][-1]) == "mutations" and "," in line and not line.endswith(".")
    return line.endswith((",", "/", " or", " and")) or (in_a_list and following[0].islower() and not _opens(following))


def _key(label: re.Match[str]) -> str:
    return next(key for key in _FIELDS if label[key])


def _labels(line: str) -> Iterator[re.Match[str]]:
    """Those as deep in brackets as the first: the AC in 'Natural Armor (AC 4)' is no field."""
    depth, level = depths(line), None
    for label in _LABEL.finditer(line):
        if level in (None, depth[label.start()]) and _is_label(line, label):
            level = depth[label.start()]
            yield label


def _is_label(line: str, label: re.Match[str]) -> bool:
    key, before, value = _key(label), line[: label.start()], line[label.end() :]
    word = label[key]
    set_apart = not before.strip() or re.search(r"(?:[,;.:(\[\t]|  ) {0,3}$", before[-4:]) is not None
    if len(word) == 1:
        fits = re.match(_FIELDS[key][1], value, re.IGNORECASE) is not None
        return set_apart and word.isupper() and label.end() > label.end(key) and fits
    if label["colon"] and not label["colon"].isspace():
        return set_apart or label["colon"].endswith(":")
    if label["colon"] and set_apart and key != "name":
        return bool(value)
    if key == "mutations" and not set_apart:
        return False
    fits = re.match(_FIELDS[key][1], value, re.IGNORECASE) is not None
    return fits and (set_apart or word.isupper() or word.istitle() or key in ("ac", "hd", "hp"))


def _opens(line: str) -> bool:
    first = next(_labels(line), None)
    return first is not None and first.start() == 0


def _is_stat_line(line: str, labels: list[re.Match[str]], layout: Layout) -> bool:
    """A sentence may mention an Armor Class without being a stat line."""
    if not labels:
        return False
    if labels[0].start() == 0:
        return bool(labels[0]["colon"]) or len(labels) > 1 or not line.endswith(".") or len(line) < 30
    return len(labels) > 1 and not {_key(label) for label in labels} & layout.fields.keys()


def _take_fields(line: str, labels: list[re.Match[str]], layout: Layout) -> None:
    depth = depths(line)
    start = labels[0].start()
    if before := line[:start].rstrip(" \t([{:,;-."):
        # The bracket around the figures may open with a count: 'Eels (2d6, AC 7)'.
        (layout.prose if layout.fields else layout.heading).append(before + ")" * unclosed(before))
    end = next((at for at in range(start, len(line)) if depth[at] < depth[start]), len(line))
    labels = [label for label in labels if label.start() < end]
    for label, stop in zip(labels, [*(label.start() for label in labels[1:]), end], strict=True):
        key = _key(label)
        value = " ".join(line[label.end() : stop].split()).strip(" ,;.")
        if key == "gait":
            value = f"{label[key].lower()} {value}"
        if key not in layout.fields:
            layout.fields[key] = value
        elif key in _LISTS:
            layout.fields[key] += f", {value}"
        else:
            layout.repeated.append(line[label.start() : stop].strip(" ,;."))
    if after := line[end + 1 :].lstrip(" .,;:"):
        layout.prose.append(after)
