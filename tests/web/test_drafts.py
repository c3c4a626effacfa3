"""The GM's side of the builder, in both games."""

import json

import pytest

STEPS = {"phoenix": "draft.make-one", "mutant-future": "draft.concept"}


@pytest.fixture(params=STEPS)
def sent(request, serve):
    table = serve(request.param)
    table.sam = table.sit(table.gm.order("seats/new", {"name": "Sam"})["link"])
    assert table.sam.data("builder")["main"]["blank"]["blocks"]
    assert table.gm.data("builder")["main"]["drafts"] == []
    table.sam.do(STEPS[request.param], draft="new")
    table.draft = table.sam.data("builder")["main"]["draft"]["id"]
    table.sam.do("draft.name", {"name": "Cinder"}, draft="new")
    table.sam.do("draft.go", {"stage": "Review"}, draft=table.draft)
    table.sam.order(f"drafts/{table.draft}/submit")
    return table


def test_the_gm_looks_and_turns_pages_and_the_players_phone_stays_as_it_is(sent):
    before = sent.sam.data("builder")["main"]
    looked = sent.gm.data(f"builder?draft={sent.draft}")["main"]["draft"]
    assert looked["blocks"]
    assert '"verb"' not in json.dumps(looked["blocks"])

    sent.gm.do("draft.go", {"stage": "Abilities"}, draft=sent.draft)
    stops = sent.gm.data(f"builder?draft={sent.draft}&tab=change")["main"]["draft"]["blocks"][0]["stops"]
    assert [it["button"]["label"] for it in stops if it.get("current")] == ["Abilities"]
    assert sent.sam.data("builder")["main"] == before
    assert before["draft"]["submitted"]


def test_a_draft_goes_back_with_a_reason_until_it_is_sent_again(sent):
    back = f"drafts/{sent.draft}/return"
    assert sent.gm.order(back, {"reason": "x" * 1001}, status=400)["field"] == "reason"
    sent.gm.order(back, {"reason": "We have a Cinder."})
    draft = sent.sam.data("builder")["main"]["draft"]
    assert (draft["submitted"], draft["reason"]) == (False, "We have a Cinder.")
    sent.sam.order(f"drafts/{sent.draft}/submit")
    assert "We have a Cinder." not in json.dumps(sent.sam.data("builder"))
