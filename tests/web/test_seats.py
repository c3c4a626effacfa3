from tests.web.harness import words


def test_each_of_the_party_has_a_seat_and_so_does_a_newcomer(table):
    party = table.gm.data("seats")["main"]["party"]
    assert [(seat["name"], seat["characters"]) for seat in table.seats()] == [
        (name, [id]) for id, name in party.items()
    ]
    table.gm.do("generate", {"name": "Newcomer"})
    assert table.seats()[-1]["name"] == "Newcomer"


def test_one_device_holds_several_characters(table):
    phone, other = table.player(0), table.player(1)
    table.gm.order(f"seats/{phone.id}/change", {"name": "The couch", "characters": phone.characters + other.characters})
    tabs = phone.data("sheet")["main"]["tabs"]
    assert tabs == ["Irene Okafor", "Walter Szabo"]
    assert other.characters[0] in words(phone.data(f"sheet?tab={tabs[1]}")["main"])
    phone.do("roll", {"expression": "d6", "who": other.characters[0]})


def test_a_seat_needs_a_name_of_its_own_and_holds_only_the_party(table):
    assert table.gm.order("seats/new", {"name": "irene okafor"}, status=400)["field"] == "name"
    assert table.gm.order("seats/new", {"name": "x" * 61}, status=400)["field"] == "name"
    assert table.gm.order("seats/new", {"name": "Sam", "characters": ["clock"]}, status=400)["field"] == "characters"


def test_a_draft_is_its_makers_alone_until_the_gm_approves_it(table):
    sam, other = table.sit(table.gm.order("seats/new", {"name": "Sam"})["link"]), table.player()
    draft = sam.order("drafts")["id"]
    sam.do("draft.make-one", draft=draft)
    sam.do("draft.name", {"name": "Cinder"}, draft=draft)
    assert sam.order("drafts")["id"] == draft
    assert "Cinder" in sam.get(f"/api/drafts/{draft}/file").text

    assert other.do("draft.name", {"name": "Fool"}, 400, draft=draft) == other.do("draft.name", status=400, draft="x")
    assert other.get(f"/api/drafts/{draft}/file").status_code == 400
    assert "Cinder" not in words(other.data(f"builder?draft={draft}"))

    sam.order(f"drafts/{draft}/submit")
    assert table.gm.data("party")["notices"]["drafts"] == [{"id": draft, "name": "Cinder"}]
    table.gm.order(f"drafts/{draft}/approve")
    table.gm.order(f"drafts/{draft}/approve", status=400)
    assert sam.data("sheet")["main"]["title"] == "Cinder"
    assert [seat["name"] for seat in table.seats()][4:] == ["Sam"]


def sent(table, player, name):
    draft = player.order("drafts")["id"]
    player.do("draft.make-one", draft=draft)
    player.do("draft.name", {"name": name}, draft=draft)
    player.order(f"drafts/{draft}/submit")
    return draft, table.gm.data(f"builder?draft={draft}")["main"]["draft"]


def test_an_approval_is_of_what_the_gm_saw_and_replaces_a_namesake_only_when_told_to(table):
    sam = table.sit(table.gm.order("seats/new", {"name": "Sam"})["link"])
    draft, first = sent(table, sam, "Cinder")
    sam.order("drafts", status=400)
    sam.do("draft.name", {"name": "irene okafor"}, draft=draft)
    table.gm.order(f"drafts/{draft}/approve", {"version": first["version"]}, status=409)
    assert table.gm.order(f"drafts/{draft}/approve", status=400)["field"] == "replace"

    irene = table.gm.data(f"builder?draft={draft}")["main"]["draft"]["updates"]["id"]
    table.gm.order(f"drafts/{draft}/approve", {"replace": irene}, anyway=True)
    sam.do("roll", {"expression": "d6", "who": irene})
    table.gm.order("undo")
    table.gm.order("undo")
    sam.do("roll", {"expression": "d6", "who": irene}, status=403)
    assert sam.data("builder")["main"]["draft"]["id"] == draft


def test_the_gm_sees_the_dice_of_every_draft_that_a_seat_has_started(table):
    sam = table.sit(table.gm.order("seats/new", {"name": "Sam"})["link"])
    first, _ = sent(table, sam, "Cinder")
    table.gm.order(f"drafts/{first}/discard")
    _, shown = sent(table, sam, "Ash")
    assert [(it["name"], it["fate"], it["rolls"]) for it in shown["tries"]] == [
        ("Cinder", "discarded", 1),
        ("Ash", "open", 1),
    ]
    table.gm.order(f"drafts/{first}/bring-back")
    assert [it["name"] for it in sam.data("builder")["main"]["drafts"]] == ["Cinder", "Ash"]


def test_a_draft_named_after_someone_hidden_neither_betrays_nor_replaces_them(serve):
    table = serve("mutant-future")
    (hidden,) = table.gm.do("generate", {"name": "Nix"})["facts"]["added"]
    table.gm.do("edit", {"what": "Nix", "field": "hidden", "value": "yes"})
    sam = table.sit(table.gm.order("seats/new", {"name": "Sam"})["link"])
    draft = sam.order("drafts")["id"]
    for verb, fields in (("roll", {}), ("race", {"race": "pure-human"}), ("name", {"name": "Nix"})):
        sam.do(f"draft.{verb}", fields, draft=draft)
    sam.order(f"drafts/{draft}/submit")
    assert "already" not in words(sam.data("builder")["main"]).replace("Already", "")
    assert table.gm.order(f"drafts/{draft}/approve")["added"][0]["id"] != hidden["id"]
