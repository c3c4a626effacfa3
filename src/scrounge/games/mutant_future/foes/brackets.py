"""Reading around brackets: a comma inside them separates nothing."""

import re


def depths(text: str) -> list[int]:
    """How many brackets enclose each character. A bracket is outside itself."""
    found, depth = [], 0
    for letter in text:
        depth = max(0, depth - (letter in ")]}"))
        found.append(depth)
        depth += letter in "([{"
    return found


def unclosed(text: str) -> bool:
    return depths(text + " ")[-1] > 0


def split_outside(separator: str, text: str) -> list[str]:
    """The parts between separators that no bracket encloses."""
    depth, parts, start = depths(text), [], 0
    for found in re.finditer(separator, text, re.IGNORECASE):
        if not depth[found.start()]:
            parts.append(text[start : found.start()])
            start = found.end()
    return [bare for part in (*parts, text[start:]) if (bare := part.strip(" ,;."))]


def aside(text: str) -> tuple[str, str]:
    """'Shriek (twice a day)' is 'Shriek' and 'twice a day'."""
    found = re.match(r"([^(\[]*)[(\[](.*)[)\]](.*)", text, re.DOTALL)
    if not found:
        return text.strip(), ""
    return f"{found[1].strip()} {found[3].strip()}".strip(), found[2].strip()
