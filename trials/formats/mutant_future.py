"""A campaign of Mutant Future, stopped in the middle of a fight."""

from contextlib import suppress

from scrounge import Refusal
from trials.formats.evening import Evening

JUNO = """
game = "mutant-future"
name = "Juno Flats"
player = "Sam"
notes = "Raised in a lighthouse."
race = "mutant-human"
mutations = ["Echolocation", "Glass Skin"]
abilities = { STR = 12, DEX = 16, CON = 11, INT = 9, WIL = 13, CHA = 10 }
hit_points = 40

[[gear]]
name = "Dagger"
notes = "Her father's."
"""
BLOCK = "Mud Skipper\nArmor Class: 7\nHit Dice: 6\nAttacks: 1 (bite)\nDamage: 1d6\nMorale: 8\nMutations: Echolocation"


def play(table: Evening) -> None:
    _own_content(table)
    table.add("juno", JUNO)
    table.do("grant", item="Sling bullets", to="Bramble", count=4)
    table.keep_books("Bramble", "Doomed", table.newest("item").id)
    table.do("generate", npc=True, name="Porter", race="mutant-animal")
    table.do("hire", who="Bramble", candidate="Porter", dice=[1, 1])
    _drafts(table)
    _fight(table)
    _owed(table)
    _self_hire(table)
    table.second_thoughts("Cable rat")


def _own_content(table: Evening) -> None:
    do = table.do
    do("custom-mutation", name="Glass Skin", kind="physical", natural_armor=4, energy_save=2)
    do("custom-mutation", name="Sour Breath", kind="physical", attack="missile", damage="1d6", range=30, uses_a_day=2)
    do("custom-mutation", name="Mind Thrust", attack="mental", damage="2d6", range=60, uses_a_day=3)
    do("custom-item", name="Sign axe", kind="weapon", damage="1d10", gp=12)
    do("custom-item", name="Dagger", damage="1d6")
    do("custom-foe", name="Bog hound", ac=6, hd="8", attacks="Bite | damage: 1d6", mutations="Glass Skin")
    do("custom-foe", name="Cinder hound", ac=3)
    do("mutate", who="Odile", mutation="Sour Breath")
    do("mutate", who="Bramble", mutation="Echolocation")
    do("grant", item="Sign axe", to="Odile")
    do("equip", item="Sign axe")
    do("find", to="Bramble")
    do("hoard")
    do("xp", amount=4_000, each=True)


def _self_hire(table: Evening) -> None:
    """Only the first release allows it. It comes last, since that release then fails its players."""
    table.do("generate", npc=True, name="Nix", race="pure-human")
    with suppress(Refusal):
        table.do("hire", who="Nix", candidate="Nix", dice=[1, 1])


def _drafts(table: Evening) -> None:
    table.draft("Ash")
    rolled = [("roll", {}), ("race", {"race": "mutant-human"})]
    table.draft("Bo", rolled[0], ("name", {"name": "Half Done"}), ("backstory", {"text": "Afraid of geese."}))
    table.draft("Cy", *rolled, ("buy", {"item": "Dagger"}))
    table.draft(
        "Di", *rolled, ("name", {"name": "Cass Ready"}), ("backstory", {"text": "Owes the Widow."}), submit=True
    )


def _fight(table: Evening) -> None:
    do = table.do
    do("foe", foe="Bog hound")
    do("foe", foe="Toll raider", count=2)
    do("foe", foe="Cinder hound", hidden=True)
    do("paste-foe", block=BLOCK, count=1)
    do("start-fight")
    do("declare", who="Concierge", step="missile")
    do("afflict", who="Mud Skipper", effect="slowed", rounds=5)
    do("afflict", who="Patient Kudzu", effect="paralysis", rounds=3)
    do("poison", who=["Juno"], class_=11, dice=[1])
    do("attack", who="Odile", target=["Bog hound"], with_="Sour Breath", dice=[19, 3])
    do("hurt", who="Toll raider 1", amount="50")


def _owed(table: Evening) -> None:
    do = table.do
    table.edit("Bramble", "failed_radiation_saves", 4)
    do("radiation", who=["Bramble"], class_=1, dice=[1])
    do("radiation", who=["Odile"], class_=2, ask=True)
    do("poison", who=["Odile"], class_=1, ask=True)
    rolls = [["roll", "2d6"], ["save", "stun"], ["door"], ["attack", "target=Bog hound", "with=Mind Thrust"]]
    table.ask_for("Bramble", [*rolls, ["use-mutation", "Mind Thrust"], ["buy", "Sign axe"], ["heal", "1d4"]])
    for _ in range(20):
        with suppress(Refusal):
            table.campaign.do("attack", who="Odile", target=["Bog hound"], dice=[20], seat=table.seat("Odile"))
            return
        do("next")
    raise AssertionError("Odile never had a turn.")
