from scrounge.kit.records import Owed


def test_a_fight_worked_through_from_the_rules_comes_out_the_same(table, samples):
    table.do("edit", what="Bramble", field="xp", value="11800")
    dawn = table.campaign.world().clock

    # The lurker's 4+1 Hit Dice give 3 + 3 + 3 + 2 + 1. The rats have a d8 each.
    table.do("paste-foe", block=(samples / "stat-blocks/blog.txt").read_text(encoding="utf-8"), dice=[3, 3, 3, 2])
    table.do("quick-foe", name="Rat", hd="1", ac=7, damage="1d4-1", morale=6, count=2, dice=[2, 5])
    assert [table[name].hp for name in ("Lurker", "Rat 1", "Rat 2")] == [12, 2, 5]

    # Surprise: the party's 3 is safe and the foes' 2 is not, so their 6 for initiative does them no good.
    table.do("start-fight", dice=[3, 2, 1, 6])
    assert table.turn == (1, "Bramble")

    # Level 3 needs 18 - 7 = 11. She has 9, +1 for DEX and +1 for short range.
    table.attack("Bramble", "Rat 1", 9, 2, with_="shortbow", range=40)
    assert (table["Rat 1"].status, table.item("quiver").charges) == ("dead", 19)

    # The first death calls for morale. A 7 breaks the rat's 6, and not the lurker's 8.
    (check,) = table.campaign.world().all(Owed)
    assert "Fleeing: Rat 2." in table.do("make", owed=check.id, dice=[3, 4]).text

    # 4+1 Hit Dice need 16 - 4 = 12. One claw misses, one does 3, and the bite does 6.
    # She makes her save of 12 against class 4 poison, and takes half of 1 + 2 + 3 + 5, rounded down.
    table.do("next", dice=[2, 5])
    assert table.turn == (2, "Culvert Lurker")
    table.attack("Lurker", "Bramble", 11, 12, 3, 20, 6, 12, 1, 2, 3, 5)
    assert table["Bramble"].hp == 47 - 3 - 6 - 5

    # Against AC 5 she needs 13, and has 12 + 1 for STR. The sword does 4 + 1.
    table.do("next")
    table.attack("Bramble", "Lurker", 12, 4)
    assert table["Lurker"].hp == 7

    # A tie. Her 6 + 1 would kill, but the lurker's tail still does 6 + 6 before it lands.
    table.do("next", dice=[4, 4])
    table.attack("Bramble", "Lurker", 15, 6)
    table.do("next")
    assert (table.turn, table["Lurker"].hp) == ((3, "Culvert Lurker"), 7)
    table.attack("Lurker", "Bramble", 13, 6, 6, with_="tail")

    # 290 for the lurker and 10 for each rat take her past 12,001. A 05 is +1 damage in melee.
    ending = table.do("end-fight", dice=[5])
    bramble = table["Bramble"]
    assert ending.facts["xp"] == 310
    assert (bramble.hp, bramble.xp, bramble.level, bramble.melee_damage) == (21, 12_110, 4, 1)
    assert table.campaign.world().clock == dawn + 30
