"""Whether the party meets anything: on a journey, or when the GM asks."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, NamedTuple

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.wasteland.encounters import finding, rules
from scrounge.games.wasteland.encounters.course import begin, foremost, how_far, is_perceived, leave_encounter, show
from scrounge.games.wasteland.encounters.dealer import Dealer
from scrounge.games.wasteland.encounters.entries import Entry
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.own_tables import is_for_encounters
from scrounge.games.wasteland.encounters.records import Encounter, those_met
from scrounge.games.wasteland.encounters.setting import Setting, setting_at, terrain_of
from scrounge.games.wasteland.foes.creature import Strength, Terrain
from scrounge.games.wasteland.foes.dwellers import dwellers
from scrounge.games.wasteland.harm.surroundings import is_daylight
from scrounge.games.wasteland.region.events import Rerolling
from scrounge.games.wasteland.region.places import land_at, party_hex
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.table_uses import FoesDrawn
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.tables.rolling import draw
from scrounge.tables.table import RollTable

_UNSEEN_LAND: Terrain = "hills"
"""Of middling risk."""


class Checked(NamedTuple):
    met: bool

    def __str__(self) -> str:
        return "something comes" if self.met else "nothing comes"


def chance_of_encounter(world: World, hex: str, *, night: bool = False) -> Fraction:
    """Of one check, by what the seat knows."""
    land = land_at(world, hex)
    return Fraction(_in_six(world, terrain_of(land) if land else _UNSEEN_LAND, night), 6)


def check_for_encounter(
    scene: Scene, hex: str, *, night: bool = False, watch: Iterable[str] | None = None
) -> Encounter | None:
    """One secret check, which ends any earlier encounter. `watch` is the ids of those awake, if not everyone."""
    leave_encounter(scene)
    setting = setting_at(scene, hex, night, None if watch is None else tuple(watch))
    if not _comes(scene, setting.terrains[0], night):
        return None
    found = finding.anything(scene, Dealer(scene), setting)
    encounter = begin(scene, found, setting)
    at_once = scene.option("encounters_shown") == "at once" and is_perceived(encounter) and not found.unread
    return show(scene, encounter) if at_once else encounter


def _in_six(world: World, terrain: Terrain, in_camp: bool = False) -> int:
    """A camp at night is less in the way of things than a party on the move."""
    return rules.in_six("settlement" if in_camp else terrain, next(iter(world.built(_lure))))


def _lure(world: World) -> list[int]:
    """A route asks for it once for each hex."""
    return [encounter_rules(world).lure(world)]


def _comes(scene: Scene, terrain: Terrain, in_camp: bool = False) -> bool:
    in_six = _in_six(scene, terrain, in_camp)
    met, (roll,) = scene.secret_dice.named("for an encounter").watch(rules.comes_up, in_six)
    told = f"Encounter, {terrain}{' by night' * in_camp}: {roll.total} on a d6, against {in_six} in 6. "
    scene.whisper(told + ("Something comes." if met else "Nothing comes."), rule=encounter_rules(scene).CHECK_RULE)
    return met


def _here(world: World, terrain: Terrain | None, night: bool = False) -> Setting:
    """Where the party is, unless the GM names other ground."""
    setting = setting_at(world, party_hex(world), night or not is_daylight(world.clock))
    return setting._replace(terrains=(terrain,)) if terrain else setting


def _facts(world: World, encounter: Encounter) -> Facts:
    facts = {"met": True, "id": encounter.id, "name": encounter.name, "sort": encounter.sort, "text": encounter.text}
    if not ((fight := those_met(world, encounter)) and (foe := foremost(world, encounter))):
        return facts
    return facts | {
        "foe": foe.name,
        "count": fight.groups[0].count,
        "distance": how_far(world, encounter),
        "surprised": encounter.surprised,
        "reaction": encounter.stance,
        "prepared": fight.id,
    }


def _sum_up(scene: Scene, encounter: Encounter) -> Facts:
    if encounter.text:
        scene.whisper(f"To read aloud: {encounter.text}")
    scene.headline("", gm=f"An encounter: {encounter.name}")
    return _facts(scene, encounter)


class _Check(Action, frozen=True, kw_only=True):
    page = "foes"

    terrain: Annotated[Terrain | None, Ask("Where the party is, unless given", arg=True)] = None
    sure: Annotated[bool, Ask("Something comes, with no check", label="For certain")] = False

    def odds(self, world: World) -> Odds[Checked]:
        in_six = 6 if self.sure else _in_six(world, _here(world, self.terrain).terrains[0])
        return odds_of(rules.comes_up, in_six).map(Checked)


class RollEncounter(_Check, frozen=True, kw_only=True):
    """Check in secret for an encounter of any sort. It takes the place of the last, and waits until you show it."""

    verb = "encounter"
    title = "Roll an encounter"

    night: Annotated[bool, Ask("As at night, whatever the clock says")] = False
    entry: Annotated[
        str, Ask("This very one", suggest=lambda world: sorted(each.name for each in world.content(Entry).values()))
    ] = ""
    table: Annotated[
        str,
        Ask(
            "From this table of yours",
            suggest=lambda world: [each.name for each in world.content(RollTable).values() if is_for_encounters(each)],
        ),
    ] = ""

    def apply(self, scene: Scene) -> Facts:
        setting = _here(scene, self.terrain, self.night)
        entry = scene.listing(Entry, self.entry, "encounter") if self.entry else None
        table = scene.listing(RollTable, self.table, "table") if self.table else None
        if not (self.sure or entry or table or _comes(scene, setting.terrains[0])):
            return {"met": False}
        dealer = Dealer(scene)
        if entry:
            found = finding.from_entry(scene, dealer, setting, entry)
        elif table:
            found = finding.from_draw(scene, dealer, draw(table, scene.content(RollTable), scene.secret_dice))
        else:
            found = finding.anything(scene, dealer, setting)
        return _sum_up(scene, begin(scene, found, setting))


class Wander(_Check, frozen=True, kw_only=True):
    """Check in secret for an encounter that is of foes. They wait as a prepared fight, in place of the last."""

    verb = "wander"
    title = "Wandering foes"

    strength: Annotated[Strength | None, Ask("Of one of them. Rolled, unless given")] = None

    def apply(self, scene: Scene) -> Facts:
        setting = _here(scene, self.terrain)
        terrain, living = setting.terrains[0], dwellers(scene, setting.terrains)
        if not living:
            raise Refusal(f"No foe in the list has the terrain {terrain}.", field="terrain")
        if self.strength and self.strength not in living:
            raise Refusal(f"No {self.strength} foe in the list has the terrain {terrain}.", field="strength")
        if not (self.sure or _comes(scene, terrain)):
            return {"met": False}
        return _sum_up(scene, begin(scene, _foes(scene, setting, self.strength), setting, only_foes=True))


def _foes(scene: Scene, setting: Setting, strength: Strength | None = None) -> finding.Found:
    dealer = Dealer(scene)
    own = None if strength else finding.from_own_table(scene, dealer, setting)
    found = own if own and own.groups else finding.wandering(scene, dealer, setting, strength)
    return found or finding.anything(scene, dealer, setting)


def reroll(scene: Scene, rerolling: Rerolling) -> None:
    """What players had been shown is withdrawn, until the GM shows the new one."""
    if isinstance(old := rerolling.record, Encounter):
        setting = setting_at(scene, old.hex, old.night, old.watch)
        if old.terrain not in setting.terrains or not old.hex:
            setting = setting._replace(terrains=(old.terrain,))
        found = _foes(scene, setting) if old.only_foes else finding.anything(scene, Dealer(scene), setting)
        _sum_up(scene, begin(scene, found, setting, id=old.id, only_foes=old.only_foes))


def meet_what_was_drawn(scene: Scene, drawn: FoesDrawn) -> None:
    """An encounter table that is rolled by hand brings its foes too."""
    _sum_up(scene, begin(scene, finding.from_draw(scene, Dealer(scene), drawn.draw), _here(scene, None)))
