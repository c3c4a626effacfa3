"""The course of an encounter: it opens, the party perceives it, and it ends."""

import re

from msgspec import structs

from scrounge.games.wasteland.encounters import rules
from scrounge.games.wasteland.encounters.finding import Found
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.encounters.records import Encounter, open_encounter, those_met
from scrounge.games.wasteland.encounters.setting import Setting
from scrounge.games.wasteland.encounters.wording import said_of
from scrounge.games.wasteland.foes.creature import Creature
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.prepared import Group, PreparedFight, foes_told
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.people.news import make_known
from scrounge.games.wasteland.people.records import Faction
from scrounge.games.wasteland.people.standing import reaction_steps
from scrounge.games.wasteland.trade.records import Trader
from scrounge.games.wasteland.trade.trader import PartWays
from scrounge.kit.events import Finished
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import lowered

SURPRISES: dict[rules.Surprised, str] = {
    "nobody": "Nobody is surprised",
    "party": "The party is surprised",
    "foes": "They have|has not noticed the party",
}
_DISTANCE = re.compile(r"(?<=\b[Aa]bout )[\d,.]+ \w+(?= off\.)")


def begin(scene: Scene, found: Found, setting: Setting, *, id: str = "", only_foes: bool = False) -> Encounter:
    """It takes the place of any other, and is hidden as yet."""
    leave_encounter(scene)
    entry = found.entry
    own = next((each for each in setting.terrains if each in entry.terrain), setting.terrains[0])
    encounter = Encounter(
        id=id,
        name=entry.name,
        text=entry.text,
        notes=entry.note,
        sign=entry.sign if found.groups else "",
        sort=entry.sort,
        hex=setting.hex,
        terrain=own,
        night=setting.night,
        watch=setting.watch,
        only_foes=only_foes,
        faction=setting.holder.id if setting.holder else "",
        doing=found.doing,
        wares=entry.trader,
        offers=entry.offers,
        either=entry.either,
    )
    scene.whisper(f"{entry.name}. {entry.note}".strip(), rule="encounters")
    return scene.put(_face_to_face(scene, encounter, found, setting) if found.groups else encounter)


def _face_to_face(scene: Scene, encounter: Encounter, found: Found, setting: Setting) -> Encounter:
    game, foe = encounter_rules(scene), _foremost(scene, found.groups)
    assert foe
    cover = rules.gives_cover(setting.terrains[0]) or bool(encounter.sign)
    surprised = game.surprise(scene, foe, setting.watch, dark=setting.night, cover=cover)
    if surprised == "foes" and not found.entry.busy:
        surprised = "nobody"
    sudden = setting.night or surprised != "nobody" or bool(encounter.sign)
    feet = rules.roll_feet(setting.terrains[0], sudden, scene.secret_dice.named("for how far off"))
    kinder = found.entry.reaction + rules.ILL_WILL * (encounter.sort == "foes")
    if setting.holder and game.nature(foe) == "people" and (steps := reaction_steps(setting.holder.regard)):
        kinder += steps * (2 if encounter.sort == "patrol" else 1)
        scene.whisper(f"They know how {lowered(setting.holder.name)} regards the party.", rule="encounter-reaction")
    fight = scene.put(PreparedFight(name=f"Wandering: {foe.name}", groups=found.groups, wandering=True))
    stance = game.react(scene, foe, kinder)
    encounter = structs.replace(encounter, fight=fight.id, feet=feet, surprised=surprised, stance=stance)
    surprise = of_them(scene, encounter, SURPRISES[surprised])
    told = f"{foes_told(scene, fight)}, {how_far(scene, encounter)} away, {stance}. {surprise}."
    scene.whisper(told, rule=game.CHECK_RULE, about=[fight])
    return encounter


def is_perceived(encounter: Encounter) -> bool:
    """A party that is taken in by bait sees the bait. One that is asleep sees nothing."""
    return encounter.watch != () and (encounter.surprised != "party" or bool(encounter.sign))


def show(scene: Scene, encounter: Encounter) -> Encounter:
    """Tell the table what the party perceives, if it has not been told."""
    if not (encounter := scene.get(Encounter, encounter.id)).hidden:
        return encounter
    encounter = scene.change(encounter, hidden=False)
    scene.say(encounter.text or "Something is there.", event="sighted", detail={"sight": encounter.text})
    if encounter.sort == "patrol" and (faction := scene.maybe(Faction, encounter.faction)):
        make_known(scene, faction)
    if (fight := those_met(scene, encounter)) and encounter.surprised != "party":
        # A look may be of one of them, and only wanderers' numbers are plain to see.
        count = sum(group.count for group in fight.groups)
        about = f"There are {count} in all, about" if encounter.doing and count > 1 else "About"
        unaware = " The party has not been noticed." * (encounter.surprised == "foes")
        encounter = tell(
            scene, encounter, f"{encounter.sign} {about} {how_far(scene, encounter)} off.{unaware}".strip()
        )
    return encounter


def tell(scene: Scene, encounter: Encounter, text: str, *, rule: str = "") -> Encounter:
    """Say something, and keep it on the players' screens."""
    encounter = scene.get(Encounter, encounter.id)
    if not text:
        return encounter
    scene.say(text, rule=rule)
    return scene.change(encounter, told=(*encounter.told, text))


def follow_the_distance(scene: Scene, _: Finished) -> None:
    """What the table was told of how far off they are stays true as they close in."""
    encounter = open_encounter(scene)
    if encounter and (encounter.noun, encounter.id) in scene.touched and those_met(scene, encounter):
        told = tuple(_DISTANCE.sub(how_far(scene, encounter), each) for each in encounter.told)
        if told != encounter.told:
            scene.change(encounter, told=told)


def send_away(scene: Scene, encounter: Encounter) -> Encounter:
    """Those who were met are out of it."""
    if fight := scene.maybe(PreparedFight, encounter.fight):
        scene.remove(fight)
    return scene.change(encounter, fight="", stance=None, surprised="nobody")


def leave_encounter(scene: Scene) -> None:
    """End the one that is going on, if any."""
    for encounter in scene.all(Encounter):
        if (trader := scene.maybe(Trader, encounter.trader)) and not trader.hidden:
            PartWays(trader=trader.id).apply(scene)
        scene.remove(encounter)
    for fight in scene.all(PreparedFight):
        if fight.wandering:
            scene.remove(fight)


def how_far(world: World, encounter: Encounter) -> str:
    return map_rules(world).distance(encounter_rules(world).metres(encounter.feet))


def of_them(world: World, encounter: Encounter, text: str) -> str:
    fight, foe = those_met(world, encounter), foremost(world, encounter)
    count = sum(group.count for group in fight.groups) if fight else 0
    return said_of(encounter_rules(world).nature(foe) if foe else "people", count, text)


def foremost(world: World, encounter: Encounter) -> Creature | None:
    """The kind that speaks for those who are met."""
    fight = those_met(world, encounter)
    return _foremost(world, fight.groups) if fight else None


def _foremost(world: World, groups: tuple[Group, ...]) -> Creature | None:
    shelf = world.content(foe_rules(world).foe)
    return next((shelf[group.foe] for group in groups if group.foe in shelf), None)
