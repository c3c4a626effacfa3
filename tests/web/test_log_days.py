"""The latest of the log has times, so it says where the day changes."""

import re


def test_each_earlier_day_is_named_once(table):
    for _ in range(2):
        table.gm.do("roll", {"expression": "d6"})
        table.gm.do("wait", {"hours": 24})
    assert re.findall(r'class="earlier-day"[^>]*>([^<]*)', table.gm.get("/gm/party").text) == ["Day 2", "Day 1"]
