"""What a game includes for its ruins to be explored."""

from pathlib import Path

from scrounge.games.wasteland.combat.events import FightBegan, FightEnded
from scrounge.games.wasteland.exploring import dealings, doors, moving, refereeing, searching, visiting
from scrounge.games.wasteland.exploring.game import Exploring, ExploringRules
from scrounge.games.wasteland.exploring.records import Chart, Delve
from scrounge.games.wasteland.exploring.view import RuinScreen, in_the_ruin, is_exploring
from scrounge.games.wasteland.fight_screen.game import Interlude
from scrounge.games.wasteland.maps.game import Halts
from scrounge.games.wasteland.region.events import Arrived
from scrounge.kit.events import Finished
from scrounge.kit.game import Happening, Listener, Panel
from scrounge.kit.seats import SEATED

HERE = Path(__file__).parent


def exploring(rules: ExploringRules) -> Exploring:
    return Exploring(
        rules=rules,
        includes=[Halts(at=visiting.is_new_ground), Interlude(is_on=is_exploring)],
        records=[Chart, Delve],
        commands=[
            *(moving.Explore, moving.Go, moving.Enter, moving.LeaveRuin),
            *(doors.Listen, doors.Force, doors.PickLock, doors.OpenWith),
            *(searching.SearchRoom, searching.LookCloser, searching.MakeSafe, searching.TakeFinds),
            *(refereeing.NextTurn, refereeing.MakeNoise, refereeing.Visitors),
            *(dealings.FightThem, dealings.Parley, dealings.LetThemBe),
            *(dealings.NameThem, dealings.TradeWithThem, dealings.TheyYield),
        ],
        panels=[Panel("fight", in_the_ruin, SEATED, order=5), Panel("screen", in_the_ruin, ("screen",), order=5)],
        happenings=[Happening("a ruin", lambda world: "fight" * bool(world.one(Delve)), order=15, summons=True)],
        listeners=[
            # Before the party looks about, and before a game follows the map's light.
            Listener(Finished, visiting.after_any_action, order=-10),
            Listener(FightBegan, visiting.as_a_fight_begins),
            Listener(FightEnded, visiting.as_a_fight_ends),
            Listener(Arrived, visiting.on_arriving, order=10),
        ],
        blocks=[RuinScreen],
        templates=HERE / "templates",
        static=HERE / "static",
        rulebook=[HERE / "rules.toml"],
    )
