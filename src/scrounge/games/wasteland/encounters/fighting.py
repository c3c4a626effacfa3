"""One tap from an encounter to a fight, on ground that suits it, at its distance and with its surprise."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.combat.roster import start_fight
from scrounge.games.wasteland.encounters.course import how_far, leave_encounter, show
from scrounge.games.wasteland.encounters.dealer import seed_for
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.records import Encounter, open_encounter
from scrounge.games.wasteland.encounters.responses import Response, facing
from scrounge.games.wasteland.foes.prepared import PreparedFight, bring_on
from scrounge.games.wasteland.maps.fields.making import FieldKind, field_of_terrain, for_meeting, keep_field
from scrounge.games.wasteland.maps.records import board_in_play, the_board
from scrounge.games.wasteland.maps.spacing import set_range
from scrounge.games.wasteland.maps.watching import look
from scrounge.games.wasteland.people.records import Faction
from scrounge.games.wasteland.people.regard import enlist
from scrounge.games.wasteland.region.places import land_at
from scrounge.kit.commands import Facts
from scrounge.kit.events import Finished
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Engage(Response, frozen=True, kw_only=True):
    """Fight those whom the party has met, on a field of that terrain, at their distance and with any surprise."""

    verb = "engage"
    title = "Fight them"
    page = "fight"
    opens_page = True

    no_map: Annotated[bool, Ask("Keep only the range")] = False

    def apply(self, scene: Scene) -> Facts | None:
        encounter, fight = facing(scene)
        if scene.one(Fight):
            raise Refusal("A fight is going on already. To add them to it, use bring-on.")
        show(scene, encounter)
        metres = encounter_rules(scene).metres(encounter.feet)
        if board := board_in_play(scene):
            scene.change(board, in_play=False)
        foes = bring_on(scene, fight)
        if encounter.sort == "patrol" and (faction := scene.maybe(Faction, encounter.faction)):
            enlist(scene, faction, foes)
        if self.no_map:
            scene.say(f"They are {how_far(scene, encounter)} off.")
        else:
            _lay_out(scene, encounter, metres)
        facts = start_fight(scene, encounter.surprised)
        for foe in foes if self.no_map else ():
            set_range(scene, foe.id, metres, None)
        return facts


def _lay_out(scene: Scene, encounter: Encounter, metres: float) -> None:
    map = for_meeting(scene, _ground(scene, encounter), seed_for(scene, "for the field"), apart=metres)
    keep_field(scene, map, later=False)
    if encounter.night:
        scene.change(the_board(scene), light="dim")
    look(scene)


def _ground(world: World, encounter: Encounter) -> FieldKind:
    land = land_at(world, encounter.hex)
    if land and land.terrain != "water" and land.roads and land.rivers and encounter.terrain == "water":
        return "bridge"
    is_crater = land and land.terrain == "crater" and encounter.terrain == "desert"
    return field_of_terrain("crater" if is_crater else encounter.terrain)


def notice_the_fight(scene: Scene, _: Finished) -> None:
    """However they came to be on the table, only what outlasts them is still on offer."""
    encounter = open_encounter(scene)
    if not (encounter and (PreparedFight.noun, encounter.fight) in scene.touched):
        return
    if (fight := scene.maybe(PreparedFight, encounter.fight)) and fight.fought:
        offers = tuple(each for each in encounter.offers if each.afterwards)
        scene.change(encounter, offers=offers, stance=None)
        if not offers:
            leave_encounter(scene)
