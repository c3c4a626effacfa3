"""Asking around, and a week of the factions' moves: in a region of the usual size, and in one ten times as large."""

from benchmarks.measure import duration, report, seconds
from scrounge import Campaign, scratch_campaign

WORK: dict[str, tuple[str, dict[str, object]]] = {
    "asking around": ("ask-around", {}),
    "a week of moves": ("wait", {"days": 7}),
}


def at_home(campaign: Campaign, columns: int, rows: int) -> None:
    campaign.do("generate", count=4, seed=1)
    campaign.do("region", columns=columns, rows=rows, seed=1)


def ten_times_the_size(game: str) -> None:
    with scratch_campaign(game) as usual, scratch_campaign(game) as large:
        at_home(usual, 30, 22)
        at_home(large, 95, 70)
        for name, given in WORK.items():
            small, big = seconds(
                *(lambda it=it, given=given: (it.do(*given, seed=1), it.undo()) for it in (usual, large))
            )
            figures = f"{duration(small)} with 660 hexes, {duration(big)} with 6,650"
            report(f"{game}: {name}, undone", figures, big < 1.5 * small)


def main() -> None:
    for game in ("phoenix", "mutant-future"):
        ten_times_the_size(game)
