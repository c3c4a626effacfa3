"""Rolling an encounter for the demo party. Creatures are rated by the simulator, which is most of the time."""

from collections import defaultdict
from statistics import median
from time import process_time

from benchmarks.measure import duration, report
from scrounge import scratch_campaign

TERRAINS = ("plains", "forest", "hills", "ruins")


def main() -> None:
    for game in ("phoenix", "mutant-future"):
        times = defaultdict(list)
        with scratch_campaign(game, demo=True) as campaign:
            for seed in range(40):
                began = process_time()
                met = campaign.do("encounter", terrain=TERRAINS[seed % 4], sure=True, seed=seed).facts
                times["with creatures" if "foe" in met else "with none"].append(process_time() - began)
        for kind, taken in sorted(times.items()):
            report(f"{game}, {kind}", f"median {duration(median(taken))} of CPU, worst {duration(max(taken))}")
