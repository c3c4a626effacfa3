"""Caves, and a warren that something grew."""

from collections.abc import Callable
from math import cos, dist, sin, sqrt, tau

from scrounge.games.wasteland.plans.draft import WIDE_OPEN, Crowded, Draft, Room
from scrounge.games.wasteland.plans.layouts.parts import hollow
from scrounge.games.wasteland.plans.shapes import Cell, blob, bounds, box, disc, grown, joined, middle_of, rim

_TRIES = 120


def caves(draft: Draft) -> None:
    """Ragged chambers at the ends of winding passages, some of which meet again."""
    draft.spread(draft.rng.randint(12, 18), -1)
    _burrow(draft, _cavern)


def warren(draft: Draft) -> None:
    """Round cells, packed like spawn."""
    draft.spread(draft.rng.randint(14, 20), -1)
    _burrow(draft, _cell)
    draft.loops = 0.3


def _burrow(draft: Draft, grow: Callable[[Draft, Room, Room], bool]) -> None:
    rng, entrance = draft.rng, draft.entrance
    draft.natural, draft.loops = True, 1
    cells = blob(0.5, 0.5, _radius(entrance), rng, 0.1) | box(-1, 0, 2, round(_radius(entrance)) + 3)
    draft.put(entrance, cells, opening=3)
    hollow(draft, (0, bounds(cells)[3] - 1))
    draft.kept_clear[0] |= box(-60, bounds(cells)[3] + 2, 60, 60) | grown(draft.apron.cells)
    dug = {0: [entrance]}
    # Each chamber brings its own passage, so only the foot of a shaft needs a way.
    del draft.spare[len(draft.levels) - 1 :]
    for level in draft.levels:
        draft.level = level
        if level:
            above = min(reversed(dug[level - (1 if level > 0 else -1)]), key=lambda room: bool(room.behind))
            x, y = min(above.cells, key=lambda cell: dist(cell, middle_of(above.cells)))
            dug[level] = [draft.put(draft.way("tunnel", above), blob(x + 0.5, y + 0.5, 2.6, rng))]
        rooms = draft.waiting()
        rng.shuffle(rooms)
        rooms.sort(key=lambda room: {"front": 0, "back": 2}.get(room.wanted.role, 1))
        for room in [
            *draft.closets(entrance) * (not level),
            *(each for it in rooms for each in (it, *draft.closets(it))),
        ]:
            hosts = [each for each in dug[level] if not each.barred and not each.host] or dug[level]
            for attempt in range(_TRIES):
                recent = hosts[-3:] if attempt < 12 and room.wanted.role != "front" else hosts
                if grow(draft, room, room.host if room.host and attempt < _TRIES // 2 else rng.choice(recent)):
                    break
            else:
                raise Crowded
            dug[level].append(room)
    for room in draft.rooms:
        room.curved = True


def _radius(room: Room) -> float:
    return max(2.2, sqrt(room.area / 2.7))


def _cavern(draft: Draft, room: Room, host: Room) -> bool:
    rng, (x, y), angle = draft.rng, middle_of(host.cells), draft.rng.uniform(0, tau)
    far = _radius(host) + _radius(room) + rng.uniform(2.5, 5.5)
    goal = x + far * cos(angle) * 1.15, y + far * sin(angle) * 0.9
    if not draft.is_free(disc(*goal, _radius(room) + 1)):
        return False
    cells = blob(*goal, _radius(room), rng)
    passage = _passage((x + 0.5, y + 0.5), goal, rng.uniform(-2, 2)) - host.cells
    others = grown(passage) - host.cells
    if not draft.is_free(grown(cells)) or not draft.is_free(others):
        return False
    cells = joined(min(cells), cells | passage)
    if not any(other in host.cells for _, other in rim(cells)):
        return False
    draft.put(room, cells, host, WIDE_OPEN)
    if room.area > 30 and rng.random() < 0.4:
        draft.lay("water", blob(goal[0] + 1.5, goal[1] - 1, _radius(room) / 2, rng) & cells)
    _meet_again(draft, room, goal)
    return True


def _meet_again(draft: Draft, room: Room, start: tuple[float, float]) -> None:
    for other in draft.rooms:
        if other.level == draft.level and other.cells and other not in (room, room.parent) and not room.host:
            end = middle_of(other.cells)
            if dist(start, end) < _radius(room) + _radius(other) + 7 and other.behind is room.behind and not other.host:
                passage = _passage(start, end, 1) - room.cells - other.cells
                if draft.is_free(grown(passage) - room.cells - other.cells):
                    draft.put(room, joined(min(room.cells), room.cells | passage))
                    return


def _passage(start: tuple[float, float], end: tuple[float, float], bend: float) -> set[Cell]:
    length = dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    cells: set[Cell] = set()
    for step in range(round(length * 2) + 1):
        aside = bend * sin(step / 2 / length * tau / 2)
        x, y = round(start[0] + dx * step / 2 - dy * aside), round(start[1] + dy * step / 2 + dx * aside)
        cells |= box(x - 1, y - 1, x + 1, y + 1)
    return cells


def _cell(draft: Draft, room: Room, host: Room) -> bool:
    (x, y), angle, radius = middle_of(host.cells), draft.rng.uniform(0, tau), _radius(room) + 0.3
    far = _radius(host) + radius - 0.7
    x, y = x + 0.5 + far * cos(angle), y + 0.5 + far * sin(angle)
    whole = disc(x, y, radius)
    cells = draft.free(whole) - draft.kept_clear[draft.level]
    if len(cells) < 0.82 * len(whole) or (start := (int(x // 1), int(y // 1))) not in cells:
        return False
    cells = joined(start, cells)
    if sum(other in host.cells for _, other in rim(cells)) < 3:
        return False
    draft.put(room, cells, host, 2)
    return True
