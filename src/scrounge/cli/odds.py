"""Odds on the terminal. Only a chart needs rich, which is slow to import."""

from typing import TYPE_CHECKING, Any

from scrounge.cli.output import print_json

if TYPE_CHECKING:
    from scrounge.forecast.odds import Odds


def print_odds(odds: "Odds[Any]", as_json: bool) -> None:
    from scrounge.kit.plain import odds_as_data

    if as_json:
        print_json({"odds": odds_as_data(odds)})
        return
    from scrounge.cli.drawing import draw
    from scrounge.kit.charts import odds_chart

    draw([odds_chart(odds)])
