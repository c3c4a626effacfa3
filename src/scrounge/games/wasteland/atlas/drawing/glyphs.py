"""The pen drawings that stand for terrain and places. Each is drawn once, about its middle, and used by its name."""

from collections.abc import Callable, Iterator
from hashlib import blake2s
from math import cos, sin, tau
from random import Random

VARIANTS = 4
"""Of each terrain, so that no pattern shows."""
RUIN_SIZES = (0, 5_000, 25_000, 100_000, 500_000)
"""The least old population of each size of ruin."""

_SETTLED, _BURIED = "M0-27a27 27 0 1 0 .01 0z", "M-19-24h38l5 5v38l-5 5h-38l-5-5v-38z"
_SYMBOLS = {
    "town": (_SETTLED, "M-18 13V-5h3v3h4v-3h3v-6L0-20l8 9v6h3v3h4v-3h3v18H4V6a4 4 0 0 0-8 0v7z"),
    "village": (_SETTLED, "M0-17 17-1h-5v14H4V3h-8v10h-8V-1h-5zM7-15h5v7l-5-5z"),
    "camp": (_SETTLED, "M0-11-4-18l-2 1 4 8-15 22h11L0 0l6 13h11L2-9l4-8-2-1z"),
    "ruin": (_BURIED, "M-16 16v-31h9l3 6 4-2 2 9 5 1 3 6 6-2v13zM-11-7v6h5v-6zM-11 4v6h5V4zM-1 4v6h5V4z"),
    "bunker": (_BURIED, "M-19 14v-4h2C-17-20 17-20 17 10h2v4H6V1H-6v13zM-7-7v3H7v-3z"),
    "cache": (_BURIED, "M-16-13h32v7h-32zM-14-4h10v6h8v-6h10v18h-28z"),
}
SYMBOLS = tuple(_SYMBOLS)
_TREFOIL = (
    "M-2.5-4.3-8-13.9a16 16 0 0 0-8 13.9h11zM2.5-4.3 8-13.9a16 16 0 0 1 8 13.9H5z"
    "M-2.5 4.3-8 13.9a16 16 0 0 0 16 0L2.5 4.3zM0-3a3 3 0 1 0 .01 0z"
)


def path(style: str, d: str) -> str:
    return f'<path class="hx-{style}" d="{d}"/>' if d else ""


def defined(d: str) -> tuple[str, str]:
    """An outline that is used several times, and its name. `NAME-in` clips to the inside of it."""
    name = f"hx-{blake2s(d.encode(), digest_size=5).hexdigest()}"
    return f'<defs><path id="{name}" d="{d}"/></defs><clipPath id="{name}-in"><use href="#{name}"/></clipPath>', name


def use(name: str, x: float, y: float) -> str:
    return f'<use href="#hx-{name}" x="{x:.0f}" y="{y:.0f}"/>'


def all_glyphs() -> str:
    return "".join(f'<g id="hx-{name}">{drawn}</g>' for name, drawn in _glyphs())


def _glyphs() -> Iterator[tuple[str, str]]:
    pens: dict[str, Callable[[Random], str]] = {
        "mountains": _mountains,
        "hills": _hills,
        "forest": lambda pen: _wood(pen, 0.2),
        "pines": lambda pen: _wood(pen, 0.85),
        "snags": _snags,
        "plains": _plains,
        "desert": _desert,
        "swamp": _swamp,
        "water": _waves,
        "crater": _crater,
    }
    for variant in range(VARIANTS):
        for name, draw in pens.items():
            yield f"{name}-{variant}", draw(Random(f"{name} {variant}"))
        for size in range(len(RUIN_SIZES)):
            yield f"ruins{size}-{variant}", _ruins(Random(f"ruins {size} {variant}"), size)
    for name, (plate, icon) in _SYMBOLS.items():
        kind = "settled" if plate == _SETTLED else "buried"
        yield name, path(kind, plate) + path(f"on-{kind}", icon)
        yield f"{name}-unheard", path("unheard", plate) + path(f"{kind}-unheard", icon)
    yield "visited", path("visited", "M20 9a10 10 0 1 0 .01 0z") + path("tick", "M15 19l4 4 6-8")
    for name in ("pin", "pin-private"):
        yield name, path(name, "M0 26C-26-4-17-26 0-26S26-4 0 26zM0-15a7 7 0 1 0 .01 0z")
    yield "cut", path("cut-rim", cross := "M-9-9 9 9M9-9-9 9") + path("cut", cross)
    yield "trefoil", path("trefoil", _TREFOIL)


def _about(pen: Random, *spots: tuple[int, int], by: int = 4) -> list[tuple[int, int]]:
    """Shaken, perhaps mirrored, and furthest first."""
    side = pen.choice((-1, 1))
    shaken = ((side * x + pen.randint(-by, by), y + pen.randint(-by, by)) for x, y in spots)
    return sorted(shaken, key=lambda spot: spot[1])


def _mountains(pen: Random) -> str:
    heights = pen.randint(52, 64), *pen.sample((32, 40), 2)
    spots = _about(pen, (4, 12), (-24, 29), (24, 35), by=3)
    return "".join(_peak(*spot, high, pen.uniform(-0.1, 0.1)) for spot, high in zip(spots, heights, strict=True))


def _peak(x: int, y: int, high: int, lean: float) -> str:
    """Lit from the west."""

    def through(*points: tuple[float, float]) -> str:
        return " ".join(f"{x + east * high * 0.68:.0f} {y - up * high:.0f}" for east, up in points)

    west, east = through((-1, 0), (-0.5, 0.55), (-0.33, 0.59)), through((lean, 1), (0.42, 0.52), (0.56, 0.48), (1, 0))
    ridge = through((0.2, 0), (-0.08, 0.34), (0.12, 0.6))
    return path("peak", f"M{west} {east}") + path("shade", f"M{east} {ridge}z") + path("pen", f"M{west} {east}")


def _hills(pen: Random) -> str:
    humps = shading = ""
    for x, y in _about(pen, (-12, -12), (18, 8), (-12, 30), by=3):
        wide, high = pen.randint(20, 25), pen.randint(18, 24)
        humps += f"M{x - wide} {y}c{wide // 2} {-high} {wide * 4 // 3} {-high} {2 * wide} 0"
        shading += f"M{x + 4} {y - 10}l-3 6M{x + 10} {y - 7}l-3 6M{x + 15} {y - 3}l-2 4"
    return path("hill", humps) + path("hair", shading)


_WOOD = ((-15, -19), (15, -21), (-32, 8), (0, 5), (31, 6), (-16, 34), (17, 33))


def _wood(pen: Random, pines: float) -> str:
    pine, oak = "v-6h-10l6-9h-4l8-16 8 16h-4l6 9h-10", "v-7c-11 3-15-8-8-12 0-11 16-11 16 0 7 4 3 15-8 12"
    spots = _about(pen, *pen.sample(_WOOD, 6), by=3)
    return path("tree", "".join(f"M{x} {y + 3}{pine if pen.random() < pines else oak}" for x, y in spots))


def _snags(pen: Random) -> str:
    shapes = ("v-26m0 15-7-8m7 2 6-7", "v-22m0 14 8-8v-5m-8 7-5-6", "l2-17m-1 8-6-5")
    return path("pen", "".join(f"M{x} {y + 3}{pen.choice(shapes)}" for x, y in _about(pen, *pen.sample(_WOOD, 6))))


def _plains(pen: Random) -> str:
    spots = _about(pen, *pen.sample(((-20, -14), (22, -4), (-4, 24)), 2), by=8)
    return path("hair", "".join(f"M{x} {y}v-8m-4 8-3-6m11 6 3-6" for x, y in spots))


def _desert(pen: Random) -> str:
    dunes = _about(pen, (-10, -14), (10, 20), by=7)
    sand = "".join(f"M{x + pen.randint(-4, 22)} {y + pen.randint(3, 13)}h.1" for x, y in dunes for _ in range(5))
    return path("hair", "".join(f"M{x - 22} {y + 3}q14-1 22-11 7 9 22 10" for x, y in dunes)) + path("dots", sand)


def _swamp(pen: Random) -> str:
    spots = _about(pen, (-14, -18), (22, 2), (-14, 24))
    pools = "".join(f"M{x - 17} {y + 2}h34m-26 6h18" for x, y in spots)
    return path("pool", pools) + path("pen", "".join(f"M{x} {y}v-15m-5 15-4-11m14 11 4-11" for x, y in spots))


def _waves(pen: Random) -> str:
    return path("wave", "".join(f"M{x - 18} {y}q6 6 12 0 6 6 12 0 6 6 12 0" for x, y in _about(pen, (0, 0), by=18)))


def _crater(pen: Random) -> str:
    def at(turn: float, reach: float) -> str:
        return f"{reach * cos(turn * tau):.0f} {reach * sin(turn * tau) * 0.9:.0f}"

    rays = "".join(f"M{at(each / 22, 37)} {at(each / 22, pen.randint(44, 62))}" for each in range(22))
    rim = " ".join(at(each / 18, pen.uniform(31, 37)) for each in range(18))
    slopes = "".join(f"M{at(each / 26, 31)} {at(each / 26, 25 - each % 2 * 4)}" for each in range(26))
    return path("pen", rays) + path("rim", f"M{rim}z") + path("hair", slopes) + path("pit", "M0-15a18 16 0 1 0 .01 0z")


_SKYLINES = (
    [(2, 17, 8)],
    [(3, 26, 12)],
    [(4, 38, 17)],
    [(5, 54, 12), (4, 22, 27)],
    [(6, 76, 12), (7, 32, 32)],
)
"""For each size of ruin, its rows of buildings: how many, the tallest, and where they stand."""


def _ruins(pen: Random, size: int) -> str:
    """A broken skyline, which is wider and taller for a larger town."""
    drawn = ""
    for count, tallest, y in _SKYLINES[size]:
        walls = windows = ""
        wide = 11 + size
        for number in range(count):
            x = round((number - count / 2) * (wide + 1))
            high = round(tallest * pen.uniform(0.7, 1) * (1 - 0.9 * abs((number + 0.5) / count - 0.5)))
            bite = pen.randint(3, 5 + size * 2)
            top = pen.choice(
                (f"h4l3 {bite} 2-2 {wide - 9} 4", f"l4-2 2 {bite}h{wide - 6}", f"l{wide - 5} {bite // 2}v4h5")
            )
            walls += f"M{x} {y}v{-high}{top}V{y}z"
            windows += "".join(f"M{x + 4} {y - up}h{wide - 8}" for up in range(6, high - bite - 3, 7))
        reach = count * (wide + 1) // 2 + 5
        drawn += path("wall", f"{walls}M{-reach} {y}H{reach}") + path("windows", windows)
    return drawn
