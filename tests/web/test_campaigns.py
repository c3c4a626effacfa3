from pathlib import Path

from scrounge import list_backups, open_campaign


def test_the_start_page_makes_lists_and_opens_campaigns_in_the_gms_folder(serve, tmp_path):
    gm = serve().gm
    assert gm.get("/gm/party", headers={"accept": "text/html"}).headers["location"] == "/gm/start"
    assert gm.order("campaigns/new", {"game": "phoenix", "name": "x" * 81}, status=400)["field"] == "name"
    first = gm.order("campaigns/new", {"game": "phoenix", "name": "../../CON"})["path"]
    assert Path(first).parent == tmp_path / "home"
    gm.order("campaigns/new", {"game": "mutant-future", "demo": True})
    listed = [(it["name"], it["game"]) for it in gm.data("start")["campaigns"]]
    assert listed == [("Mutant Future demo", "Mutant Future"), ("../../CON", "Phoenix's Last Rise")]
    gm.order("campaigns/open", {"path": f'"{first}"'})
    assert gm.data("party")["menu"]["campaign"] == "../../CON"


def test_a_link_to_one_campaign_does_not_open_another(table):
    player = table.player()
    table.gm.order("campaigns/new", {"game": "phoenix", "demo": True})
    assert player.get("/player/sheet").status_code == 401


def test_an_export_has_no_links_and_imports_equal(table):
    export = table.gm.get("/gm/campaign/export").content
    assert table.player().token.encode() not in export
    path = table.gm.post("/gm/campaigns/import", files={"file": ("old.json", export)}).json()["path"]
    with open_campaign(path) as imported, open_campaign(table.path) as original:
        assert imported.show() == original.show()


def test_opening_a_table_backs_it_up_and_the_page_restores_that(table):
    with table.gm.watching("campaign") as stream:
        stream.until("main", "table opened")
    player, (backup,) = table.player(), table.gm.data("campaign")["main"]["backups"]
    assert backup["reason"] == "table opened"
    then = player.data("sheet")["clock"]
    table.gm.do("wait", {"days": 3})
    table.gm.order("campaigns/restore", {"path": str(table.path), "backup": "../demo.scrounge"}, status=400)
    table.gm.order("campaigns/restore", {"path": str(table.path), "backup": backup["name"]})
    assert player.data("sheet")["clock"] == then
    assert "The campaign is back as it was on" in table.gm.get("/gm/table").text


def test_a_damaged_file_is_offered_its_last_good_backup(serve):
    first = serve("phoenix")
    first.stop()
    (backup,) = list_backups(first.path)
    first.path.write_bytes(first.path.read_bytes()[:5000])
    gm = serve().gm
    assert "Restore the last good backup" in gm.get("/gm/start").text
    assert gm.order("campaigns/open", {"path": str(first.path)}, status=400)["backup"] == backup.name
    gm.order("campaigns/restore", {"path": str(first.path), "backup": backup.name})
    assert "Irene" in gm.get("/gm/party").text


def test_a_read_only_campaign_can_be_looked_at_and_says_why_it_cannot_be_changed(table):
    table.path.chmod(0o444)
    assert "read-only" in table.gm.do("wait", {"hours": 1}, status=400)["error"]
    assert table.gm.get("/gm/party").status_code == 200
