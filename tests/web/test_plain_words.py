"""The browser speaks the GM's words, and not the terminal's."""

import pytest

from scrounge.web.menus import offers


def test_an_import_asks_where_the_table_is_used_with_a_form_alone(table):
    reply = table.gm.post("/gm/do/import-table", data={"text": "d2,Item,Value\n1,Oar,2\n2,Buoy,1"})
    shown = reply.raise_for_status().json()["dialog"]
    assert ("Nobody finds what is on" in shown, "--used" in shown) == (True, False)


@pytest.mark.parametrize(
    ("word", "verb"), [("grant", "add-item"), *((each, "inflict") for each in ("poison", "radiation", "disease"))]
)
def test_an_action_is_found_by_what_a_gm_would_type(phoenix, word, verb):
    assert verb in [each.verb for each in offers(phoenix.world()) if word in f"{each.title} {each.summary}".lower()]
