"""A phone renames a file that comes with no type, or with the type of plain text."""

from urllib.parse import quote

import pytest


@pytest.mark.parametrize(
    ("verb", "fields", "ending", "kind"),
    [
        ("sheet", {"who": "Irene"}, ".pdf", "application/pdf"),
        ("download", {"who": "Irene"}, ".toml", "application/toml"),
        ("export-inventory", {}, ".csv", "text/csv"),
        ("recap", {}, ".md", "text/markdown"),
    ],
)
def test_an_answers_file_has_its_type(table, verb, fields, ending, kind):
    file = table.gm.do(verb, fields)["file"]
    assert (file["name"].endswith(ending), file["type"]) == (True, kind)


def test_a_file_that_is_fetched_has_its_type_and_its_whole_name(serve, demos, tmp_path):
    (path := tmp_path / "Año uno.scrounge").write_bytes(demos("phoenix").read_bytes())
    table = serve(path=path)
    export = table.gm.get("/gm/campaign/export").headers
    assert export["content-type"] == "application/json"
    assert export["content-disposition"] == f"attachment; filename*=UTF-8''{quote('Año uno.json')}"
    player = table.player()
    draft = player.order("drafts")["id"]
    player.do("draft.make-one", draft=draft)
    assert player.get(f"/api/drafts/{draft}/file").headers["content-type"] == "application/toml"
