"""Expected figures are worked out by hand from the sample files."""

import pytest

from tests.printout import printout


def pieces_of(campaign, who):
    """Every piece of a sheet's layout, however deep."""

    def within(pieces):
        for piece in pieces:
            yield piece
            for inner in (getattr(piece, "pieces", ()), *getattr(piece, "stacks", ())):
                yield from within(inner)

    return list(within(campaign.ask("sheet", who=who).file.data["sheets"][0].pieces))


def test_rooks_sheet_has_what_he_needs_in_play(phoenix):
    sheet = printout(phoenix, "sheet", who="Rook")
    assert "121 of 175" in sheet
    # END 1 and OCV 6; 2 less for each doubling past 8 m; then 11 + 6 - DCV, from DCV 2 to 8.
    assert "2d6 killing 1 6 4 2 0 -2 -4 15- 14- 13- 12- 11- 10- 9-" in sheet
    assert "A4 (Burnout 11-)" in sheet
    assert "B8 (Jammed 7-)" in sheet
    assert "Running 11m" in sheet
    assert "Stunned by one hit of more than 15" in sheet
    assert "Trading 13-" in sheet
    # He maintains gear with Scrounging: 12- from INT 15, and +1 bought.
    assert "rifle, DC 6. 13-" in sheet


def test_armor_adds_what_is_left_of_it(phoenix):
    phoenix.do("edit", what="Tyre-tread", field="condition", value="C1")
    sheet = printout(phoenix, "sheet", who="Rook")
    assert all(figure in sheet for figure in ("PD 11", "4 resistant", "ED 8", "3 resistant", "DCV 3"))


def test_the_tracks_show_phases_wounds_condition_and_ammunition(phoenix):
    phoenix.do("edit", what="Rook Ibáñez", field="stun", value="31")
    pieces = pieces_of(phoenix, "Rook")
    tracks = {piece.figure.label: piece.runs for piece in pieces if hasattr(piece, "runs")}
    assert tracks["SPD"][0].marked == ["4", "8", "12"]
    assert tracks["STUN"][0].crossed == ["34", "33", "32"]
    assert [len(run.boxes) for run in tracks["BODY"]] == [14, 14]
    gear = next(piece for piece in pieces if getattr(piece, "title", "") == "Gear that wears")
    marked = {run.label: [box for box in run.boxes if box in run.marked] for run in gear.pieces[0].rows[0][2]}
    assert marked == {"A": ["4"], "B": [], "C": [], "": [], "Ammo": ["8"], "Stock": ["+5"]}


def test_errors_and_waivers_are_on_the_sheet(phoenix, samples):
    phoenix.do("add", files=[samples / "characters/illegal.toml"])
    phoenix.do("waive", who="Too Good", finding="Mechanics", note="Raised in a garage")
    sheet = printout(phoenix, "sheet", who="Too Good")
    assert (sheet.count("Against the rules:"), sheet.count("Waived by the GM:")) == (3, 1)
    assert "Raised in a garage" in sheet


@pytest.mark.parametrize(("item", "worst"), [("Old assault rifle", "D"), ("Tyre-tread vest", "A8+B8+C3")])
@pytest.mark.parametrize(("verb", "field"), [("sheet", "who"), ("cards", "of")])
def test_paper_is_the_same_whatever_a_hidden_condition_is(phoenix, item, worst, verb, field):
    phoenix.do("edit", what=item, field="seen", value="3; 4")
    papers = set()
    for condition in ("A4", "B3", worst):
        phoenix.do("edit", what=item, field="condition", value=condition)
        papers.add(printout(phoenix, verb, **{field: "Rook"}).data)
    assert len(papers) == 1


@pytest.mark.parametrize("verb", ["player-reference", "gm-screen"])
def test_references_follow_the_options(phoenix, verb):
    assert "Vitals" not in printout(phoenix, verb)
    phoenix.do("set", option="hit_locations", value="yes")
    phoenix.do("set", option="gear_points", value="60")
    pages = printout(phoenix, verb)
    assert "13 Vitals" in pages
    assert "Gear points for a new character 60" in pages


def test_the_screen_can_have_every_salvage_table(phoenix):
    assert "Parking-meter maul" not in printout(phoenix, "gm-screen")
    assert "Parking-meter maul" in printout(phoenix, "gm-screen", all_tables=True)


def test_a_blank_sheet_is_two_sides(phoenix):
    assert len(printout(phoenix, "blank-sheets", count=2, paper="letter").pages) == 4


@pytest.mark.parametrize(
    ("armor", "figure"), [("Goalie's pads", "Presence 4½d6"), ("Reactor diver's suit", "Perception 10-")]
)
def test_what_is_worn_counts_toward_presence_and_perception(phoenix, armor, figure):
    """By PRE 18 and INT 15 alone, they are 3½d6 and 12-."""
    phoenix.do("add-item", name=armor, to="Rook", condition="pristine")
    phoenix.do("wear", armor=armor)
    assert figure in printout(phoenix, "sheet", who="Rook")
