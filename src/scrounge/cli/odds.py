"""Odds on the terminal. Only a chart needs rich, which is slow to import."""

from typing import TYPE_CHECKING, Any

from scrounge.cli.output import print_json

if TYPE_CHECKING:
    from scrounge.forecast.odds import Odds


def print_odds(odds: "Odds[Any]", as_json: bool) -> None:
    from scrounge.kit.plain import plain

    if as_json:
        print_json({"odds": [{"result": plain(result), "chance": str(chance)} for result, chance in odds.items()]})
        return
    from scrounge.cli.drawing import draw
    from scrounge.kit.charts import odds_chart

    draw([odds_chart(odds)])
