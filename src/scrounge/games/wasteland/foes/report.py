"""A simulation's result, for people and for programs."""

from collections import Counter
from math import ceil

from scrounge.forecast.results import Forecast
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.kit.commands import Answer, Facts
from scrounge.kit.views import Bar, Block, Chart, Table, Text, chance_bar, percent
from scrounge.kit.world import World
from scrounge.names import capitalized, counted

_MOST_BARS = 16


def report(world: World, forecast: Forecast) -> Answer:
    unit = foe_rules(world).length_unit
    endings = {_wins(side): share for side, share in forecast.wins.items()}
    rare = {"Both sides fall": forecast.mutual_kills, "Nobody can win": forecast.draws}
    endings |= {ending: share for ending, share in rare.items() if share.times}
    side, wins = next(iter(forecast.wins.items()))
    low, high = wins.interval
    blocks: list[Block] = [
        Text(
            f"{_wins(side)} {wins.share:.1%} of {counted(forecast.fights, 'fight')}: with 95% confidence, the true "
            f"chance is from {low:.1%} to {high:.1%}. A fight lasts {forecast.mean_length:.1f} {unit}s on average."
        ),
        Chart("How it ends", [Bar(ending, share.share, str(share)) for ending, share in endings.items()]),
        Table(
            "Chance to die",
            ("Who", "Side", "Dies"),
            [(fate.name, fate.side, percent(fate.dies.share)) for fate in forecast.fates],
        ),
        Chart(f"Length, in {unit}s", _lengths(forecast)),
    ]
    if forecast.tallies:
        spent = [(capitalized(name), f"{mean:.2f}") for name, mean in forecast.tallies.items()]
        blocks.append(Table("What it costs", ("What", "In an average fight"), spent))
    blocks.append(Text(f"{foe_rules(world).tactics} The seed was {forecast.seed}.", "quiet"))
    return Answer(blocks=blocks, facts=facts(forecast))


def facts(forecast: Forecast) -> Facts:
    return {
        "fights": forecast.fights,
        "seed": forecast.seed,
        "wins": {side: wins.share for side, wins in forecast.wins.items()},
        "intervals": {side: wins.interval for side, wins in forecast.wins.items()},
        "draws": forecast.draws.share,
        "mutual_kills": forecast.mutual_kills.share,
        "deaths": [{"name": fate.name, "side": fate.side, "chance": fate.dies.share} for fate in forecast.fates],
        "mean_length": forecast.mean_length,
        "tallies": forecast.tallies,
    }


def _lengths(forecast: Forecast) -> list[Bar]:
    shortest = min(forecast.lengths)
    width = ceil((max(forecast.lengths) - shortest + 1) / _MOST_BARS)
    bins: Counter[int] = Counter()
    for length, fights in forecast.lengths.items():
        bins[length - (length - shortest) % width] += fights
    shares = {start: fights / forecast.fights for start, fights in bins.items()}
    return [
        chance_bar(f"{start}-{start + width - 1}" if width > 1 else str(start), share)
        for start, share in shares.items()
    ]


def _wins(side: str) -> str:
    return f"{side} {'win' if side.endswith('s') and not side.endswith('ss') else 'wins'}"
