from scrounge.games.wasteland.people.records import Errand, Faction, News, Person, Rumour, Settlement
from scrounge.kit.game import Part

PART = Part(records=(Settlement, Faction, Person, Rumour, Errand, News))
