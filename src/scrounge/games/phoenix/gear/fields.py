"""Fields that several commands ask for in the same way."""

from typing import Annotated

from scrounge.dice.hero_roll import read_target
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.ammo import HIGHEST_ROLL, LOWEST_ROLL
from scrounge.games.phoenix.rules.gear import MOST_UNITS
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, STASH, active, in_party

MOST_HOURS = 72
MOST_MODIFIER = 20
MOST_SKILL = 50

Who = Annotated[str, Ask("Who does it", arg=True, pick=Character, where=in_party, own=True)]
Recipient = Annotated[str, Ask("Who gets it", pick=Character, where=active, places=(STASH, LOOT))]
Hours = Annotated[float, Ask("Hours spent, at least 2", low=0, high=MOST_HOURS)]
Modifier = Annotated[int, Ask("Added to the target", low=-MOST_MODIFIER, high=MOST_MODIFIER)]
Place = Annotated[int, Ask("The modifier for the place", low=-MOST_MODIFIER, high=MOST_MODIFIER)]
Stockpile = Annotated[int, Ask("Units in the stockpile", low=0, high=MOST_UNITS)]
DamageClasses = Annotated[int, Ask("The ammunition's Damage Classes", label="DC", low=1, high=100)]
Margin = Annotated[int, Ask("What an advanced Scrounging roll was made by", low=0, high=100)]

SKILL = Ask("The skill's roll, like 11 or 11-", low=0, high=MOST_SKILL, read=read_target)
AMMO_ROLL = Ask("The ammo roll, like 11 or 11-", low=LOWEST_ROLL, high=HIGHEST_ROLL, read=read_target)
