from pathlib import Path

from scrounge.kit.captions import UNSHOWN, Caption, Captions, one_of, prose
from scrounge.kit.game import Detail, Part
from scrounge.kit.records import Character, Clock, Item, Note, Record
from scrounge.kit.values.asking import ValueForm, ValueList, Values, bare_page
from scrounge.kit.values.correcting import Correct

HERE = Path(__file__).parent

_SIDES = {"party": "The party", "foe": "Foes", "npc": "Bystanders"}
_CAPTIONS = (
    Captions(Record, {"": {"hidden": "Hidden from the players", "notes": prose("The GM's notes")}}),
    Captions(
        Character,
        {
            "": {
                "side": Caption("Side", among=lambda *_: _SIDES),
                "status": "Standing",
                "away": "Their player is away",
            },
            "Story": {
                "backstory": prose("Backstory"),
                "backstory_shared": "Everyone may read the backstory",
                "epitaph": prose("Epitaph"),
                "heir": one_of("Who took their place", "character"),
            },
        },
    ),
    Captions(Item, {"": {"count": "How many", "remarks": prose("Its owner's remarks")}}),
    Captions(Clock, {"": {"seconds": Caption("The time", form="moment", help="Nothing happens in the time between.")}}),
    Captions(Note, {"": {"text": prose("Text"), "rule": UNSHOWN}}),
)

PART = Part(
    commands=(Values, Correct),
    details=(Detail(Record, bare_page, order=100, tab="Values"),),
    blocks=(ValueForm, ValueList),
    captions=_CAPTIONS,
    templates=HERE / "templates",
    static=HERE / "static",
)
