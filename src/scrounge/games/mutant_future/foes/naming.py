"""Finding a pasted foe's name among the lines above its figures."""

import re

from scrounge.games.mutant_future.foes.brackets import aside
from scrounge.games.mutant_future.foes.layout import LONGEST_NAME, Layout
from scrounge.names import fold

NAMELESS = "Nameless foe"

_COUNT = re.compile(r"^(\d{1,3})\s*x?\s+| ?[(\[] ?x?(\d{1,3}|\d*d\d+(?:[-+]\d+)?|\d+-\d+) ?[)\]]$| x ?(\d{1,3})$")
_DATELINE = re.compile(r"^posted\b|\b(?:19|20)\d\d$", re.IGNORECASE)
_SUBTITLE = re.compile(r"""[a-z(\["']|(?i:an?|by|aka|also|from|for|art|image|created|written) |[\w ]{1,25}[:=] ?\S""")
_A_KIND = re.compile(
    r"(?:(?:tiny|small|medium|large|huge|giant|mutant|mutated|intelligent)\W+)*"
    r"(?:animal|plant|human(?:oid)?|robot|android|insect|reptile|bird|fish|beast)",
    re.IGNORECASE,
)


def take_name(layout: Layout, doubts: list[str]) -> tuple[str, str]:
    """The name, and any count beside it. Its line leaves the heading."""
    titles = [line for line in layout.heading if len(line) <= LONGEST_NAME and not _DATELINE.search(line)]
    titles = [line for line in titles if not line.endswith((".", "!", "?"))] or titles
    if "name" in layout.fields:
        title = layout.fields["name"]
    elif titles:
        title = _likeliest(titles, fold(" ".join(layout.prose)))
        layout.heading.remove(title)
        if len(titles) > 1:
            doubts.append(f"Of the lines above the figures, '{title}' is taken to be the name.")
    else:
        doubts.append("Found no name. Put one on the first line.")
        return NAMELESS, ""
    title = re.sub(r'^"?\w"? is for "(.*)"$', r"\1", " ".join(title.split()).strip(":. "))
    count = _COUNT.search(title)
    return _COUNT.sub("", title, 1)[:LONGEST_NAME] or NAMELESS, next(filter(None, count.groups())) if count else ""


def _likeliest(titles: list[str], prose: str) -> str:
    """The nearest to the figures that is no subtitle. Above all, one that a heading or the prose repeats."""

    def evidence(at: int) -> tuple[bool, bool, int]:
        title = titles[at]
        name = fold(aside(title)[0])
        repeated = bool(name) and any(name in text for text in (prose, *map(fold, titles[:at])))
        return not (_SUBTITLE.match(title) or _A_KIND.fullmatch(title)), repeated, at

    best = max(range(len(titles)), key=evidence)
    return titles[best] if any(evidence(best)[:2]) else titles[0]
