"""A whole site of each kind, with its band sized by the simulator for a party of four."""

from statistics import median

from benchmarks.measure import duration, once, report, within
from scrounge import scratch_campaign
from scrounge.games.wasteland.region.sites import DANGERS
from scrounge.games.wasteland.sites.tables import Blueprint


def every_kind(game: str, party: int) -> list[float]:
    """In one campaign, so that the last is made with all the others remembered. The first also reads the tables."""
    with scratch_campaign(game) as campaign:
        if party:
            campaign.do("generate", count=party, seed=1)
        return [
            once(lambda at=at, kind=kind: campaign.do("site", kind=kind, danger=DANGERS[at % 4], seed=at))
            for at, kind in enumerate(campaign.world().content(Blueprint))
        ]


def main() -> None:
    for game in ("phoenix", "mutant-future"):
        times = every_kind(game, 4)
        within(f"{game}: the median site", median(times), 1)
        within(f"{game}: the slowest of {len(times)}", max(times), 1)
        report(f"{game}: with no party to simulate", duration(median(every_kind(game, 0))))
