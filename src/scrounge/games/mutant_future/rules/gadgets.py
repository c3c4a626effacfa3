"""What some gear does to things, places and the camp, and not to a fighter. `play/gadgets.py` plays each."""

GADGETS = {
    "make_food": "makes {amount} days of food",
    "make_water": "makes {amount} days of clean water",
    "recharge": "puts {amount} charges back in the emptiest power source carried",
    "mend": "raises the most worn artifact carried by a grade, and makes it work",
    "copy": "copies the dearest thing carried that weighs under a pound",
    "forget_radiation": "forgets the day's failed radiation saves",
    "lose_mutation": "removes one mutation at random",
    "revive": "brings back the last of the party to die, if that was within {amount} minutes and they save against death",
    "diagnose": "tells their hit points, ailments and mutations",
    "find_foes": "tells how many unseen creatures are near, and in the sites that the party knows",
    "find_radiation": "tells the class of any radiation in the sites that the party knows",
    "find_poison": "tells the class of any poison in the sites that the party knows",
    "find_hazards": "tells the hazard of each site that the party knows",
    "find_site": "shows the way to a site that the party has not found",
    "open_door": "opens a door or a lock on {amount} in 6",
}
