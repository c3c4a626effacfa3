"""Terrain as other people's lists write it."""

import re

from scrounge.games.wasteland.foes.creature import TERRAINS, Terrain

# Beside the words, the two-letter codes of Wizardawn's lists: a climate, then the land.
_WRITTEN: dict[Terrain, str] = {
    "water": r"sea|ocean|river|lake|coast(?:al)?|aquatic|(?:fresh|salt) ?water|[fs]w",
    "plains": r"plain|grass(?:land)?|prairie|steppe|tundra|farm(?:land)?|[pct]p",
    "forest": r"wood(?:land|ed)?|jungle|[pct]f",
    "hills": r"hill|[pct]h",
    "mountains": r"mountain|[pct]m",
    "desert": r"waste(?:land)?|badland|[pct]d",
    "swamp": r"marsh|bog|fen|wetland|[pct]s",
    "ruins": r"ruin|urban|city|rd",
    "underground": r"cave(?:rn)?|dungeon|tunnel|subterranean|dg",
    "road": r"highway",
    "settlement": r"town|village|tw",
}


def read_terrain(text: str) -> tuple[tuple[Terrain, ...], str]:
    """Those that it names, and the words that name none."""
    if text.lower() in ("any", "all", "anywhere"):
        return TERRAINS, ""
    found = []
    for terrain, written in _WRITTEN.items():
        text, times = re.subn(rf"\b(?:{terrain}|{written})(?:e?s)?\b", "", text, flags=re.IGNORECASE)
        found += [terrain] * bool(times)
    return tuple(found), " ".join(word for word in re.findall(r"\w+", text) if word.lower() not in ("and", "or"))
