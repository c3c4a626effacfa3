"""A night's events, sorted into the legs of its story: a stretch of road, a stay or a ruin."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from scrounge.kit.log import Line, Named
from scrounge.kit.records import LOOT

_SETTLED = ("visited", "explored", "fight", "traded", "death", "job taken", "job paid", "arrived")
"""After one of these, setting out starts a new leg."""


@dataclass
class Clash:
    foes: dict[str, str] = field(default_factory=dict)
    """Their names, by id."""
    kills: list[Line] = field(default_factory=list)
    deaths: list[Line] = field(default_factory=list)
    end: Line | None = None


@dataclass
class Leg:
    lines: dict[str, list[Line]] = field(default_factory=lambda: defaultdict(list))
    """By event, in the order that each first happened."""
    clashes: list[Clash] = field(default_factory=list)

    def add(self, line: Line) -> None:
        event = "charted" if line.event == "found" and cast(line, "site", "settlement") else line.event
        if event == "handed" and line.detail.get("from") == LOOT and self.clashes:
            event = "found"
        if event in ("found", "clue"):
            # The haul is counted when the last of it is in.
            self.lines[event] = self.lines.pop(event, [])
        self.lines[event].append(line)

    def of(self, *events: str) -> list[Line]:
        return [line for event in events for line in self.lines.get(event, ())]

    def cast(self, kind: str, *events: str) -> list[Named]:
        return list({it.id: it for line in self.of(*events) for it in cast(line, kind)}.values())


def cast(line: Line, *kinds: str) -> list[Named]:
    return [it for it in line.cast if it.kind in kinds]


def legs_of(lines: Iterable[Line]) -> list[Leg]:
    legs, clash = [Leg()], None
    for line in lines:
        if not line.event:
            continue
        if clash is None and _turns_a_page(legs[-1], line):
            legs.append(Leg())
        leg = legs[-1]
        # A fight may have begun on an earlier night.
        if clash is None and line.event in ("fight", "fought"):
            leg.clashes.append(clash := Clash())
            leg.lines["fight"].append(line)
        if clash is None or not _took_in(clash, line):
            leg.add(line)
        if line.event == "fought":
            clash = None
    return legs


def _turns_a_page(leg: Leg, line: Line) -> bool:
    if line.event == "travelled":
        return bool(leg.of(*_SETTLED))
    if line.event == "explored":
        return bool(leg.of("explored", "fight", "visited"))
    if line.event == "fight":
        return len(leg.clashes) > 2
    return line.event == "visited" and bool(leg.of("visited", "explored", "fight"))


def _took_in(clash: Clash, line: Line) -> bool:
    if line.event in ("killed", "death") and line.cast:
        (clash.deaths if line.cast[0].kind == "party" else clash.kills).append(line)
    elif line.event == "fought":
        clash.end = line
    elif line.event != "fight":
        return False
    clash.foes |= {it.id: it.name for it in cast(line, "foe")}
    return True
