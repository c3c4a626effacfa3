"""What becomes of foes whose morale has broken (P87, P113)."""

from collections.abc import Mapping

from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.tracker import order
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.morale import Breaks
from scrounge.games.wasteland.combat.events import Fled, Seen
from scrounge.games.wasteland.combat.fight import change_entrants, the_fight
from scrounge.games.wasteland.foes.on_table import drop_gear
from scrounge.games.wasteland.maps.spacing import is_mapped
from scrounge.kit.scene import Scene
from scrounge.names import listed

HEADLINES: dict[Breaks, str] = {"surrenders": "Surrendered", "flees": "Fled"}


class Surrendered(Seen, frozen=True):
    pass


def break_ranks(scene: Scene, broken: Mapping[str, Breaks]) -> None:
    """On a map, whoever flees must first get off it."""
    running = [scene.get(Character, id) for id, way in broken.items() if way == "flees" and is_mapped(scene, id)]
    if running:
        scene.headline(f"Running away: {listed(each.name for each in running)}", about=running)
        for each in running:
            scene.say(f"{each.name} breaks, and turns to run.", rule="P113", about=[each])
        change_entrants(scene, *(each.id for each in running), routed=True)
    give_up(scene, {id: way for id, way in broken.items() if all(each.id != id for each in running)})


def give_up(scene: Scene, broken: Mapping[str, Breaks]) -> None:
    """They are out of the fight."""
    for how, headline in HEADLINES.items():
        if not (some := [scene.get(Character, id) for id, way in broken.items() if way == how]):
            continue
        scene.headline(f"{headline}: {listed(each.name for each in some)}", about=some)
        for each in some:
            scene.say(f"{each.name} {how}.", rule="P87", about=[each])
            if how == "surrenders":
                drop_gear(scene, each)
        scene.report([(Fled if how == "flees" else Surrendered)(each.id) for each in some])
        change_entrants(scene, *(each.id for each in some), gone="fled" if how == "flees" else "left", routed=False)
    # Whoever has the turn goes last, so that it passes to someone who is staying.
    for id in sorted(broken, key=lambda id: (id == the_fight(scene, Fight).acting, broken[id] == "flees")):
        order.notice_death(scene, scene.get(Character, id))
