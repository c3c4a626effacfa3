import pytest

from scrounge.errors import Objection, Refusal


def test_a_reaction_counts_charisma_and_race_and_is_the_gms_secret(wastes):
    outcome = wastes.do("reaction", who="bramble", meets="pure-human", dice=[3, 3])
    assert outcome.facts == {"total": 9, "reaction": "unfriendly"}
    assert "unfriendly" not in str(wastes.campaign.heard(wastes.seat("bramble")))


def test_a_stranger_who_accepts_joins_as_a_retainer(wastes):
    wastes.add(CHA=13)
    outcome = wastes.do("hire", who="vic", dice=[3, 4, 1, 2], seed=1)
    retainer = wastes.who(outcome.facts["added"][0]["id"])
    assert (retainer.employer, retainer.morale, retainer.race) == (wastes.who("vic").id, 9, "mutant-human")
    assert "Saved" in wastes.do("save", who=retainer.id, against="stun", dice=[14], seat=wastes.seat("vic")).text


def test_race_makes_hiring_harder_and_morale_worse(wastes):
    wastes.add(npc=True)
    assert wastes.do("hire", who="bramble", candidate="vic", dice=[3, 3]).facts["answer"] == "declines"
    assert wastes.do("hire", who="bramble", candidate="vic", dice=[1, 1]).facts["answer"] == "accepts"
    assert wastes.do("loyalty", who="vic", dice=[2, 3]).facts == {"holds": True}
    assert wastes.do("loyalty", who="vic", dice=[3, 3]).facts == {"holds": False}


def test_charisma_limits_retainers_until_one_is_dismissed(wastes):
    wastes.add(CHA=3)
    wastes.add(name="Pim", employer="Vic", morale=4)
    with pytest.raises(Objection, match="allows 1 retainer"):
        wastes.do("hire", who="vic")
    wastes.do("dismiss", who="pim", seat=wastes.seat("vic"))
    assert wastes.who("pim").side == "npc"
    assert wastes.do("hire", who="vic", dice=[6, 6]).facts["answer"] == "declines"


def test_strength_helps_with_a_door(wastes):
    assert [wastes.do("door", who="bramble", dice=[face]).facts["opened"] for face in (3, 4)] == [True, False]


def test_no_edit_can_make_two_characters_each_others_retainer(wastes):
    wastes.add(employer="Bramble")
    with pytest.raises(Refusal, match="employer would do nothing"):
        wastes.do("edit", what="bramble", field="employer", value=wastes.who("vic").id)
