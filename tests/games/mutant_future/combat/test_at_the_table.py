import pytest

from scrounge.errors import Refusal


@pytest.fixture
def fight(table):
    table.rats()
    table.start(6, 1)
    return table


def test_a_corrected_attack_reaches_the_foes_on_the_table(table):
    table.do("paste-foe", block="Eel: AC 6, HD 2, #AT 1 (bite), DG 1d4 + slime")
    table.do("foe-attack", foe="eel", attack="bite", damage="2d4", poison_class=3, note="-")
    table.do("foe-attack", foe="eel", attack="tail", add=True, damage="1d8", routine=2)
    bite, tail = table["Eel"].foe.attacks
    assert (bite.damage, bite.poison_class, bite.note, tail.name, tail.routine) == ("2d4", 3, "", "tail", 2)
    table.do("foe-attack", foe="eel", attack="1", remove=True)
    assert table["Eel"].foe.attacks == (tail,)
    with pytest.raises(Refusal):
        table.do("foe-attack", foe="eel", attack="tail", damage="lots")


def test_several_pasted_blocks_all_come_to_the_table(table):
    pasted = table.do("paste-foe", block="Eel (2) [AC 6, HD 3]\nNewt [AC 2, HD 9]")
    assert pasted.facts["added"] == ["Eel 1", "Eel 2", "Newt"]


def test_a_flask_of_oil_is_thrown_by_its_ranges_and_is_gone(fight):
    fight.arm("Oil, 1-pint flask")
    thrown = fight.attack("Bramble", "Rat", 11, 4, with_="oil", range=45, damage="1d8")
    assert "long range" in thrown.text
    assert fight["Rat"].hp == 6
    with pytest.raises(Refusal):
        fight.item("Oil, 1-pint flask")


def test_an_imported_weapon_takes_its_three_ranges_from_one_cell(fight):
    fight.do("import-table", text="d2,Name,Damage,Range\n1,Nail gun,1d6+1,20'/40'/60'\n2,Peashooter,1d2,15 ft")
    fight.arm("Nail gun", "Peashooter")
    assert (fight.item("Nail gun").gear.ranges, fight.item("Peashooter").gear.ranges) == ((20, 40, 60), (15, 15, 15))
    fight.attack("Bramble", "Rat", 9, 3, with_="nail", range=20)
    assert fight["Rat"].hp == 6


def test_hit_points_that_a_module_lists_go_to_one_foe_each(table):
    added = table.do("paste-foe", block="Pig: AC 6, HD 2, hp 9, 11, 7, #AT 1, D 1d8").facts["added"]
    assert [table[name].max_hp for name in added] == [9, 11, 7]
