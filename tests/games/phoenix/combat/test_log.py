"""Headlines, events, and the names of rolls."""

from scrounge.kit import log
from scrounge.kit.seats import GM, SCREEN

HIT, MISS = (1, 1, 2), (6, 6, 6)


def headlines(table):
    return [log.headline(table.campaign.log()[-1].headlines, seat) for seat in (GM, SCREEN)]


def test_a_headline_gives_the_outcome_and_players_none_of_a_foes_figures(table):
    table.do("set", option="hit_locations", value="yes")
    table.attack("Thug 2", HIT, (4, 3, 3), (6,))
    start = "Ada Quill hits Thug 2 in the chest"
    assert headlines(table) == [f"{start}: 15 STUN, 5 BODY, Stunned", f"{start}: Stunned"]


def test_a_bursts_headline_is_its_hits(table):
    table.do("next")
    table.attack("Thug 1", HIT, MISS, (4, 4, 3), (2, 2), (2,), (2, 2), (2,), burst=True)
    assert headlines(table)[0] == "Rook Ibáñez hits Thug 1 twice: 4 STUN, 4 BODY"


def test_other_deeds_have_headlines_too(table):
    steps = {
        "Ada Quill misses Thug 1": lambda: table.attack("Thug 1", MISS),
        "Rook Ibáñez uses Dodge": lambda: table.do("maneuver", maneuver="dodge"),
        "Turn 1, Segment 12: Thug 2's Phase": lambda: table.do("next"),
        "Ada Quill: 4 STUN": lambda: table.do("hurt", damage="2d6", who=["Ada"], dice=[5, 5]),
        "The fight is over": lambda: table.do("end-fight"),
    }
    for headline, step in steps.items():
        step()
        assert headlines(table) == [headline] * 2


def test_players_get_the_events_of_an_attack_without_a_foes_figures(table):
    table.until("Thug 1")
    table.attack("Ada", HIT, (2, 2), (2,))
    known = {event["type"]: event for event in log.events(table.campaign.log()[-1].events, SCREEN)}
    assert list(known) == ["attacked", "hit", "wounded", "fared", "phasebegan"]
    assert (known["attacked"]["weapon"], known["wounded"]["body"], known["wounded"]["working"]) == ("", 4, None)


def test_a_players_miss_stands_though_damage_was_typed_too(table):
    table.attack("Thug 1", MISS, (4,), (2,), seat=table.seat("Ada"))
    assert (headlines(table)[0], table.turn) == ("Ada Quill misses Thug 1", (12, "Rook Ibáñez"))


def test_each_roll_of_a_burst_is_named_with_its_roller(table):
    table.do("next")
    events = table.attack("Thug 1", HIT, HIT, (4, 4, 4), (4, 4), (1,), HIT, burst=True).events
    usage = next(each["usage"] for each in events if each["type"] == "usedgear")
    rolls = [*usage["use_rolls"], *usage["ammo_rolls"], *(roll for each in events for roll in each.get("rolls", ()))]
    rifle, rook, thug = table.item("rifle").id, table.who("Rook").id, table.who("Thug 1").id
    assert [(roll["name"], roll["by"]) for roll in rolls] == [
        ("for Old assault rifle to work", rifle),
        ("for the ammunition of Old assault rifle", rifle),
        ("to hit", rook),
        ("damage", rook),
        ("for the STUN multiplier", rook),
        ("for DEX, to stay up", thug),
    ]
