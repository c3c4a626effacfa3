from tests.printout import printout


def test_the_printed_sheet_has_each_mutations_sentence_and_counts_it_in_the_attacks(ring):
    ring.vic("Gigantism (12 ft)", "Combat Empathy", "Spiny Growth (1d4)", "Shriek", STR=13, gear=["Long sword"])
    sheet = printout(ring.campaign, "sheet", who="Vic")
    # Three dice, each at +3, and +1 for STR.
    assert "1d8+2d8+10" in sheet
    assert "1d4+2d4+10" in sheet
    assert "Shriek 10' radius; save against stun 1d4" in sheet
    assert "Combat Empathy mental, reported † To hit +1 and +3 on each die of damage." in sheet
