def test_monster_reads_a_file_or_standard_input(cli, samples):
    block = samples / "stat-blocks" / "terse.txt"
    facts = cli.json(f"mf monster '{block}'")
    expected = {"name": "Parking Warden Mk II", "ac": 3, "hd": None, "morale": None, "save_level": 6, "xp": 1320}
    assert facts.items() >= (expected | {"mutations": []}).items()
    assert "AC 3, 60 hp" in cli("mf monster -", input=block.read_bytes())


def test_monster_names_the_cause_when_there_is_no_stat_block(cli):
    assert "no Hit Dice" in cli("mf monster -", status=2, input="Dear diary")
