"""How those who are met are spoken of, whether they are one or many."""

import re

from scrounge.games.wasteland.encounters.entries import Nature

SEEMS: dict[Nature, str] = {"people": "Stranger", "beast": "Creature", "machine": "Machine", "rooted": "Thing"}
"""What anyone can tell at a glance."""

_EITHER = re.compile(r"\b(\w+)\|(\w+)")


def said_of(nature: Nature, count: int, text: str) -> str:
    """'They mean|means to fight' is 'They mean to fight', 'The stranger means to fight' or 'It means to fight'."""
    if count != 1:
        return _EITHER.sub(r"\1", text)
    return re.sub(r"^They\b", "The stranger" if nature == "people" else "It", _EITHER.sub(r"\2", text))
