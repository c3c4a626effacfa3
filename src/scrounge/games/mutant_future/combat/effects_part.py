"""The commands, records and listeners that effects need in play."""

from scrounge.games.mutant_future.combat.commands import feats, lighting, morale, remedies
from scrounge.games.mutant_future.combat.model.events import GaveOff
from scrounge.games.mutant_future.combat.screen import targets
from scrounge.games.mutant_future.combat.tracker import bursting, clouds, order, stillness
from scrounge.games.mutant_future.combat.tracker.playing import end_lapsed_ties
from scrounge.games.mutant_future.figures.surroundings import Light
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.combat.events import Fled, Started
from scrounge.games.wasteland.combat.questions import questions
from scrounge.games.wasteland.maps.game import Moving
from scrounge.kit.events import Edited, Finished, Left, TimePassed
from scrounge.kit.game import Detail, Listener, Panel, Part
from scrounge.kit.seats import SEATED

PART = Part(
    includes=[questions("M34")],
    records=[Light],
    commands=[remedies.Remedy, remedies.LetGo, feats.Feat, lighting.SetLight],
    panels=[Panel("referee", lighting.exploring, order=12)],
    details=[
        Detail(Character, targets.pressing_buttons, SEATED, order=11),
        Detail(Character, feats.feats_on_the_sheet, SEATED, order=32),
    ],
    listeners=[
        Listener(Fled, order.notice_flight),
        *(Listener(event, morale.drop_needless_check, order=60) for event in (Fled, Started)),
        Listener(GaveOff, bursting.give_off),
        # Before the party looks about.
        *(Listener(Finished, each, order=0) for each in (lighting.follow_the_map, bursting.spring, clouds.lift_clouds)),
        Listener(Moving, stillness.on_moving),
        Listener(TimePassed, stillness.on_time_passing, order=5),
        Listener(TimePassed, end_lapsed_ties, order=35),
        *(Listener(event, end_lapsed_ties, order=65) for event in (Left, Edited)),
    ],
)
