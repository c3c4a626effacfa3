"""What some gear does to things, places and the camp, and not to a fighter (M59). `play/gadgets.py` plays each."""

from scrounge.kit.clock import MINUTE, duration
from scrounge.names import counted

GADGETS = {
    "make_food": "makes {days} of food",
    "make_water": "makes {days} of clean water, filling any empty skins first",
    "recharge": "puts {charges} back in the emptiest power source or energy weapon carried",
    "mend": "raises the most worn artifact carried by a grade, and makes it work",
    "copy": "copies the dearest thing carried that weighs under a pound",
    "forget_radiation": "forgets the day's failed radiation saves",
    "revive": "brings back the last of the party to die, if that was within {time} and they save against death",
    "regrow": "brings back the last of the party to die, if that was within {time}",
    "diagnose": "tells someone's hit points, ailments and mutations",
    "find_foes": "tells how many unseen creatures are near: beyond each door in a ruin, or in each site at hand",
    "find_radiation": "tells the class of any radiation nearby",
    "find_poison": "tells the class of any poison nearby",
    "find_hazards": "tells of each hazard nearby",
    "find_site": "shows the way to a site that the party has not found",
    "clear_traps": "makes safe the nearest trap, fall, fire or live wire",
    "clear_radiation": "makes safe the nearest radiation",
    "open_door": "opens a door or a lock on {amount} in 6",
}
FOR_SOMEONE = ("forget_radiation", "diagnose")
"""These can be used on another."""


def gadget_in_words(gadget: str, amount: int) -> str:
    return (
        GADGETS[gadget]
        .removesuffix(" on {amount} in 6" * (amount >= 6))
        .format(
            amount=amount,
            days=counted(amount, "day"),
            charges=counted(amount, "charge"),
            time=duration(amount * MINUTE),
        )
    )
