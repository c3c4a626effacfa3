"""A campaign of Phoenix's Last Rise, stopped in the middle of a fight."""

from scrounge.kit.records import Item
from trials.formats.evening import Evening

JUNO = """
game = "phoenix"
name = "Juno Flats"
player = "Sam"
notes = "Raised in a lighthouse."
origin = "Topsider"

[[gear]]
name = "Tin whistle"
notes = "Her father's."
"""


def play(table: Evening) -> None:
    _own_content(table)
    table.add("juno", JUNO)
    table.do("add-item", name="Tallow candle", to="Irene", count=4)
    candles = next(it for it in table.campaign.world().held_by(Item, table.id("Irene")) if it.name == "Tallow candle")
    table.keep_books("Irene", "Doomed", candles.id)
    table.do("invoke", who="Irene", complication="Grieves", how="She will not leave the nursery")
    _drafts(table)
    _owed(table)
    _fight(table)
    table.second_thoughts("Feral dog")


def _own_content(table: Evening) -> None:
    do = table.do
    do("set", option="hit_locations", value="yes")
    do("custom-skill", name="Dowsing", characteristic="EGO", cost=3, step=2)
    do("custom-skill", name="Lockpicking", characteristic="INT")
    do("custom-item", name="Nail rifle", damage="2d6 killing", range=200, ammo_type="nails", charges=8)
    do("custom-item", name="Tallow candle", value=9)
    do("custom-foe", name="Bog hound", ocv=5, attacks="Bite | damage: 1d6 killing")
    do("custom-foe", name="Road raider", body=14)
    do("award", points=20, why="For the bridge")
    do("learn", who="Tally", what="Dowsing")
    do("learn", who="Irene", what="Lockpicking")
    do("learn", who="Moth", what="Ranged Killing 1d6", name="Bone darts", source="mutation")
    do("add-item", name="Nail rifle", to="Tally")


def _drafts(table: Evening) -> None:
    table.draft("Ash")
    table.draft(
        "Bo",
        ("name", {"name": "Half Done"}),
        ("backstory", {"text": "Afraid of geese."}),
        ("origin", {"origin": "TMP"}),
    )
    steps = [("make-one", {"role": "mechanic"}), ("add", {"line": "Dowsing"}), ("go", {"stage": "Skills"})]
    table.draft("Cy", *steps)
    steps = [
        ("make-one", {"role": "medic"}),
        ("name", {"name": "Cass Ready"}),
        ("backstory", {"text": "Owes the Widow."}),
    ]
    table.draft("Di", *steps, submit=True)


def _owed(table: Evening) -> None:
    do = table.do
    do("make-item", name="Old winch", kind="tool", condition="A5", to="Irene")
    do("maintain", item="Old winch", dice=[6, 6, 5])
    do("make-item", name="Bent crank", kind="tool", condition="A3", to="Tally")
    do("repair", who="Tally", items=["Bent crank"], hours=8, modifier=5, dice=[1, 1, 2])
    do("learn", who="Irene", what="Advanced Scrounging")
    do("search", who="Irene", hours=2, dice=[2, 2, 2])
    do("use", item="Nail rifle")
    rolls = [["roll", "2d6"], ["skill", "Dowsing"], ["job", "forage"], ["improve", "STR"], ["learn", "Riding"]]
    table.ask_for("Tally", [*rolls, ["haggle", "trader=Tinker Jo"]])


def _fight(table: Evening) -> None:
    do = table.do
    do("foe", foe="Road raider")
    do("foe", foe="Bog hound", count=2)
    do("foe", foe="Water tower sniper", hidden=True)
    do("quick-foe", name="Big Lou", ocv=4, dcv=3)
    do("start-fight")
    do("attack", who="Irene", target=["Road raider"], maneuver="grab", dice=[1, 1, 1])
    do("attack", who="Tally", target=["Big Lou"], with_="Nail rifle", dice=[2, 2, 2])
    do("attack", who="Moth", target=["Bog hound 1"], with_="Bone darts", dice=[2, 2, 2])
    do("maneuver", maneuver="Dodge", who="Juno")
    do("attack", who="Heir Apparent", target=["Bog hound 2"], maneuver="haymaker")
    do("effect", name="Smoke", who=["Moth", "Road raider"], lasts=2, unit="turns", ocv=-2)
    do("hurt", damage="3d6 killing", who=["Walter"], dice=[5, 5, 5])
    do("hold")
    table.ask_for(
        "Moth", [["attack", "target=Bog hound 2", "with=Bone darts"], ["recover"], ["presence", "Bog hound 2"]]
    )
