"""What a game includes to be played on maps."""

from pathlib import Path

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.prepared import BroughtOn, PreparedFight
from scrounge.games.wasteland.maps import doors, editing, importing, moving, pages, placing, shelving, sight
from scrounge.games.wasteland.maps.fields.making import MakeField
from scrounge.games.wasteland.maps.game import MapRules, OnMaps
from scrounge.games.wasteland.maps.records import Board, Map
from scrounge.games.wasteland.maps.view import MapView
from scrounge.games.wasteland.maps.watching import after_any_action
from scrounge.kit.events import Finished, Removed
from scrounge.kit.game import Detail, Listener, Panel
from scrounge.kit.menu import THE_FOES, MenuPage
from scrounge.kit.seats import SEATED

HERE = Path(__file__).parent


def on_maps(rules: MapRules) -> OnMaps:
    return OnMaps(
        rules=rules,
        pages=[MenuPage("maps", "Maps", 55, under=THE_FOES)],
        records=[Map, Board],
        commands=[
            *(importing.ImportMap, importing.LineUp, MakeField, pages.Preview),
            *(shelving.UseMap, shelving.PutMapAway, shelving.DiscardMap, shelving.FightOn),
            *(editing.Draw, editing.Erase, editing.SetLight, editing.SetFog),
            *(placing.PlaceToken, placing.PlaceSide, placing.Unplace, placing.ShowToken, placing.Lurk),
            *(placing.SetRange, placing.Portrait),
            *(moving.WalkTo, moving.CloseIn, doors.SwingDoor, sight.CheckSight, moving.ShowReach),
        ],
        panels=[Panel("maps", pages.shelf)],
        details=[
            Detail(Map, pages.map_page, tab="Map"),
            Detail(PreparedFight, pages.map_of_the_fight, order=60),
            Detail(Character, pages.portrait, SEATED, order=96, tab="Story"),
        ],
        blocks=[MapView],
        templates=HERE / "templates",
        static=HERE / "static",
        listeners=[
            Listener(Finished, after_any_action),
            Listener(Removed, shelving.let_go),
            Listener(BroughtOn, placing.set_the_stage),
        ],
        rulebook=[HERE / "rulebook.toml"],
    )
