"""A whole fight, worked out by hand from the rules.

Ada:   OCV 5, DCV 5, PD 6, CON 15, REC 8; STUN 40, BODY 13, END 35. A pristine pistol, 1d6+1 killing, ammo 14-.
Rook:  OCV 6, DCV 5, PD 7 and 3 from his vest, CON 15, REC 8; 34, 14, 40. A rifle at A4, 2d6 killing, ammo 8- with +5.
Thugs: OCV 4, DCV 4, PD 4 and 2 resistant, CON 12, REC 4; 24, 10, 20. Guns of 2d6 killing.
"""

from scrounge.kit.records import Owed


def test_a_fight_from_the_first_shot_to_the_last_maintenance_roll(table):
    health, start = (lambda name: tuple(table.who(name).health)), table.campaign.world().clock

    # At 12 m Ada needs 11 + 5 - 2 - 4 = 10. 6 BODY × 3 is 18 STUN; 12 get through, which only equals CON.
    assert table.turn == (12, "Ada Quill")
    table.attack("Thug 1", (3, 3, 4), (5,), (3,), range=12)
    assert (health("Thug 1"), health("Ada")) == ((12, 6, 20), (40, 13, 34))
    assert not table.state("Thug 1").stance.stunned

    # The rifle passes Burnout 11-, and the burst fails its ammo roll. An 11 against 13 lands two shots: 6 × 3 does
    # 12 STUN and 4 BODY; 8 × 1 does 6 BODY, and so 6 STUN. That is over half of his BODY, and he fails DEX 11-.
    table.attack("Thug 2", (2, 2, 2), (4, 4, 4), (3, 4, 4), (3, 3), (3,), (4, 4), (1,), (4, 4, 4), burst=True)
    assert (health("Thug 2"), table.item("rifle").ammo) == ((6, 0, 20), (7, 5))
    assert table.dcv("Thug 2") == 2

    # The first thug has come within 8 m.
    # 9 BODY × 3 is 27 STUN, less 10: more than Rook's CON. 6 BODY are not half of his.
    table.attack("Rook", (2, 3, 4), (5, 4), (3,), range=8)
    assert (health("Rook"), table.dcv("Rook")) == ((17, 8, 39), 3)

    # The dying thug gets up and misses. Then everyone recovers, and he bleeds. Rook stays Stunned.
    table.attack("Ada", (6, 5, 4))
    assert [health(name) for name in ("Ada", "Rook", "Thug 1", "Thug 2")] == [
        (40, 13, 35),
        (25, 8, 40),
        (16, 6, 20),
        (10, -1, 20),
    ]
    assert (table.turn, table.dcv("Rook")) == ((3, "Ada Quill"), 3)

    # 7 × 3 - 6 is 15 STUN, which Stuns. Rook and that thug spend Segment 4 clearing their heads.
    table.attack("Thug 1", (1, 2, 3), (6,), (3,))
    assert (health("Thug 1"), table.turn) == ((1, 1, 20), (4, "Thug 2"))

    # An 11 would have hit a Stunned Rook.
    assert table.attack("Rook", (4, 4, 3)).facts["hits"] == 0
    assert table.turn == (6, "Ada Quill")
    table.attack("Thug 2", (2, 2, 2), (4,), (3,))
    assert (health("Thug 2"), table.turn) == ((1, -4, 19), (8, "Rook Ibáñez"))

    # The rifle burns out, after a shot of 12 BODY. The thug is out at -9 STUN, with no Recovery in this Segment.
    table.attack("Thug 1", (5, 5, 5), (3, 3, 3), (6, 6), (1,))
    assert (health("Thug 1"), table.turn) == ((-9, -9, 20), (8, "Thug 2"))
    assert (table.item("rifle").condition, table.item("rifle").stopped) == ("A5", True)

    table.do("leave", who=["Thug 2"])
    assert table.turn == (9, "Ada Quill")
    table.do("end-fight")
    assert table.campaign.world().clock == start + 9
    assert sorted(owed.name for owed in table.campaign.world().all(Owed)) == [
        "Ammo roll of Old assault rifle",
        "Ammo roll of Service pistol",
        "Maintenance of Old assault rifle",
        "Maintenance of Service pistol",
        "Maintenance of Tyre-tread vest",
    ]

    # Failing 7- takes the stockpile: 7 + 5 - 1. Two sixes on the vest add the letter after B.
    table.do("make", owed="ammo rifle", dice=[4, 4, 4])
    table.do("make", owed="ammo pistol", dice=[4, 4, 4])
    table.do("make", owed="maintenance rifle", dice=[1, 2, 3])
    table.do("make", owed="maintenance pistol", dice=[6, 5, 5])
    table.do("make", owed="maintenance vest", dice=[6, 6, 3])
    rifle, pistol = table.item("rifle"), table.item("pistol")
    assert (rifle.ammo, rifle.condition, rifle.stopped) == ((11, 0), "A5", False)
    assert (pistol.ammo, pistol.condition, table.item("vest").condition) == ((13, 0), "A1", "A2+B1+C1")
    assert not table.campaign.world().all(Owed)
