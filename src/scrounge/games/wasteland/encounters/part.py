from pathlib import Path

from scrounge.games.wasteland.encounters import checking, escaping, fighting, own_tables, responses, views
from scrounge.games.wasteland.encounters.course import follow_the_distance, leave_encounter
from scrounge.games.wasteland.encounters.game import EncounterRules, Encounters, shelves
from scrounge.games.wasteland.encounters.records import Encounter, History
from scrounge.games.wasteland.region.events import Arrived, Clearing, Rerolling
from scrounge.kit.events import Finished, Removed
from scrounge.kit.game import Detail, Listener, Panel
from scrounge.kit.homebrew import table_uses
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SEATED


def _move_on(scene: Scene, _: Arrived | Clearing) -> None:
    leave_encounter(scene)


def _let_go(scene: Scene, removed: Removed) -> None:
    if isinstance(removed.record, Encounter):
        leave_encounter(scene)


def on_the_way(rules: EncounterRules, content: Path) -> Encounters:
    """For a game to include, with the folder of its tables and rulings."""
    return Encounters(
        rules=rules,
        shelves=shelves(content),
        records=[Encounter, History],
        commands=[
            *(checking.RollEncounter, checking.Wander, own_tables.AddEncounterTable, fighting.Engage),
            *(responses.ShowEncounter, responses.TakeUp, responses.Barter, responses.Parley),
            *(escaping.SlipAway, escaping.RunForIt, responses.PassOn),
        ],
        panels=[Panel("foes", views.rolling_buttons, order=25), Panel("fight", views.foes_of_the_place, order=82)],
        details=[Detail(Encounter, views.encounter_page, SEATED), Detail(Encounter, views.other_ways, order=55)],
        listeners=[
            Listener(Arrived, _move_on, order=10),
            Listener(Clearing, _move_on, order=10),
            Listener(Removed, _let_go),
            Listener(Rerolling, checking.reroll),
            Listener(table_uses.FoesDrawn, checking.meet_what_was_drawn),
            Listener(Finished, fighting.notice_the_fight, order=20),
            Listener(Finished, follow_the_distance),
            Listener(Finished, own_tables.report_on_tables),
        ],
        table_uses=[own_tables.encounter_uses],
        foe_tables=[own_tables.use_for_foes],
        listing_panels=[own_tables.how_it_is_read],
        rulebook=[Path(__file__).parent / "rules.toml", content / "rules.toml"],
    )
