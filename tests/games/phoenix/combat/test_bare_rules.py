def test_the_range_of_a_loose_attack_is_explained(cli):
    told = cli("phoenix attack --ocv 7 --dcv 2 --range 9 --autofire 5 --dice 2,3,4")
    assert "OCV 7, -2 range 9 m = 5, against DCV 2, needs 14-. Rolled 2 + 3 + 4 = 9. 3 hits of 5." in told


def test_killing_damage_takes_the_whole_dice_the_half_die_and_then_the_d3(cli):
    facts = cli.json("phoenix damage 1½d6 --killing --defense 2 --resistant 1 --dice 4,5,2")
    assert (facts["stun"], facts["body"]) == (11, 6)


def test_half_a_roll_of_damage_is_refused(cli):
    assert "Too few faces" in cli("phoenix damage 6d6 --dice 1,2", status=2)


def test_the_odds_of_damage_are_joint(cli):
    odds = cli.json("phoenix damage 1d6 --odds")["odds"]
    assert [(each["result"]["stun"], each["result"]["body"], each["chance"]) for each in odds] == [
        (face, body, "1/6") for face, body in zip(range(1, 7), (0, 1, 1, 1, 1, 2), strict=True)
    ]
