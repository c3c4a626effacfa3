"""The part for foes' tricks, attitudes and morale."""

from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.combat.model.events import Attacked, PhaseBegan
from scrounge.games.phoenix.play import attitudes, morale, strangers, tricks
from scrounge.games.phoenix.records import Character
from scrounge.kit.game import Detail, Listener, Panel, Part
from scrounge.kit.seats import SEATED

PART = Part(
    commands=(tricks.UseTrick, attitudes.RollAttitude, attitudes.TalkRound, morale.CheckMorale),
    panels=(
        Panel("party", strangers.strangers, SEATED, order=30),
        Panel("fight", strangers.strangers, SEATED, order=52),
    ),
    details=(
        Detail(Character, strangers.attitude, SEATED, order=8),
        Detail(Character, tricks.on_the_sheet, order=26),
    ),
    listeners=(Listener(Attacked, attitudes.take_offence), Listener(PhaseBegan, morale.check_when_due)),
    rulebook=(CONTENT / "people-rulebook.toml",),
)
