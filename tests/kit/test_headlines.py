import pytest

from scrounge.kit.headlines import headline_of
from scrounge.kit.log import Told


@pytest.mark.parametrize(
    ("line", "headline"),
    [
        (
            "Ada rolls Stealth: 1 + 6 + 6 = 13 against 12- (Stealth 11-, +1 (GM)). Failed by 1.",
            "Ada rolls Stealth: failed by 1",
        ),
        ("Bramble forces a door, d6: 5, needing 2 or less with STR 11. It holds.", "Bramble forces a door: it holds"),
        ("Bramble haggles, 2d6: 2 + 3 = 5: indifferent.", "Bramble haggles: indifferent"),
        ("Encounter, plains: 2 on a d6, against 1 in 6. Nothing comes.", "Encounter, plains: nothing comes"),
        ("Rat has 9 hit points (2d8: 6 + 3 = 9).", "Rat has 9 hit points"),
        ("Ada rolls 2d6 (6, 5) + 1 = 12", "Ada rolls 2d6 + 1: 12"),
        ("Note: Dr. Pym lies.\nSo does Orrin.", "Note: Dr. Pym lies"),
    ],
)
def test_a_headline_has_the_outcome_and_no_arithmetic(line, headline):
    assert headline_of([Told(text=line)]) == headline


def test_a_headline_passes_over_the_working_to_what_came_of_it():
    lines = [
        Told(text="It is not Ada's turn. The GM goes ahead.", secret=True),
        Told(text="Ada scrounges: 1 + 1 + 1 = 3 against 10-. Made it by 7."),
        Told(text="Ada spends 1 END."),
        *(Told(text=f"Ada finds Tin {number}. It is dented.", event="found") for number in range(4)),
    ]
    assert headline_of(lines).splitlines() == [
        "Ada scrounges: made it by 7",
        "Ada finds Tin 0",
        "Ada finds Tin 1",
        "and 2 more",
    ]
