"""The course of a meeting: it opens, the party perceives it, and it ends."""

import re

from msgspec import structs

from scrounge.games.wasteland.encounters.arena import arena
from scrounge.games.wasteland.encounters.creature import Creature
from scrounge.games.wasteland.encounters.prepared import Group, PreparedFight, roster
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.meetings import rules
from scrounge.games.wasteland.meetings.finding import Found
from scrounge.games.wasteland.meetings.game import meeting_rules
from scrounge.games.wasteland.meetings.records import Meeting, open_meeting, those_met
from scrounge.games.wasteland.meetings.setting import Setting
from scrounge.games.wasteland.meetings.wording import said_of
from scrounge.games.wasteland.people.news import make_known
from scrounge.games.wasteland.people.records import Faction, named_by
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


def begin(scene: Scene, found: Found, setting: Setting, *, id: str = "", only_foes: bool = False) -> Meeting:
    """It takes the place of any other, and is hidden as yet."""
    leave_meeting(scene)
    entry = found.entry
    own = next((each for each in setting.terrains if each in entry.terrain), setting.terrains[0])
    meeting = Meeting(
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
    scene.whisper(f"{entry.name}. {entry.note}".strip(), rule="meetings")
    return scene.put(_face_to_face(scene, meeting, found, setting) if found.groups else meeting)


def _face_to_face(scene: Scene, meeting: Meeting, found: Found, setting: Setting) -> Meeting:
    game, foe = meeting_rules(scene), _foremost(scene, found.groups)
    assert foe
    cover = rules.gives_cover(setting.terrains[0]) or bool(meeting.sign)
    surprised = game.surprise(scene, foe, setting.watch, dark=setting.night, cover=cover)
    if surprised == "foes" and not found.entry.busy:
        surprised = "nobody"
    sudden = setting.night or surprised != "nobody" or bool(meeting.sign)
    feet = rules.roll_feet(setting.terrains[0], sudden, scene.secret_dice.named("for how far off"))
    kinder = found.entry.reaction + rules.ILL_WILL * (meeting.sort == "foes")
    if setting.holder and game.nature(foe) == "people" and (steps := reaction_steps(setting.holder.regard)):
        kinder += steps * (2 if meeting.sort == "patrol" else 1)
        scene.whisper(f"They know how {lowered(setting.holder.name)} regards the party.", rule="meeting-reaction")
    fight = scene.put(PreparedFight(name=f"Wandering: {foe.name}", groups=found.groups, wandering=True))
    stance = game.react(scene, foe, kinder)
    meeting = structs.replace(meeting, fight=fight.id, feet=feet, surprised=surprised, stance=stance)
    surprise = of_them(scene, meeting, SURPRISES[surprised])
    told = f"{roster(scene, fight)}, {how_far(scene, meeting)} away, {stance}. {surprise}."
    scene.whisper(told, rule=game.CHECK_RULE, about=[fight])
    return meeting


def is_perceived(meeting: Meeting) -> bool:
    """A party that is taken in by bait sees the bait. One that is asleep sees nothing."""
    return meeting.watch != () and (meeting.surprised != "party" or bool(meeting.sign))


def show(scene: Scene, meeting: Meeting) -> Meeting:
    """Tell the table what the party perceives, if it has not been told."""
    if not (meeting := scene.get(Meeting, meeting.id)).hidden:
        return meeting
    meeting = scene.change(meeting, hidden=False)
    scene.say(meeting.text or "Something is there.", event="sighted", detail={"sight": meeting.text})
    if meeting.sort == "patrol" and (faction := named_by(scene, Faction, meeting.faction)):
        make_known(scene, faction)
    if (fight := those_met(scene, meeting)) and meeting.surprised != "party":
        # A look may be of one of them, and only wanderers' numbers are plain to see.
        count = sum(group.count for group in fight.groups)
        about = f"There are {count} in all, about" if meeting.doing and count > 1 else "About"
        unaware = " The party has not been noticed." * (meeting.surprised == "foes")
        meeting = tell(scene, meeting, f"{meeting.sign} {about} {how_far(scene, meeting)} off.{unaware}".strip())
    return meeting


def tell(scene: Scene, meeting: Meeting, text: str, *, rule: str = "") -> Meeting:
    """Say something, and keep it on the players' screens."""
    meeting = scene.get(Meeting, meeting.id)
    if not text:
        return meeting
    scene.say(text, rule=rule)
    return scene.change(meeting, told=(*meeting.told, text))


def follow_the_distance(scene: Scene, _: Finished) -> None:
    """What the table was told of how far off they are stays true as they close in."""
    meeting = open_meeting(scene)
    if meeting and (meeting.noun, meeting.id) in scene.touched and those_met(scene, meeting):
        told = tuple(_DISTANCE.sub(how_far(scene, meeting), each) for each in meeting.told)
        if told != meeting.told:
            scene.change(meeting, told=told)


def send_away(scene: Scene, meeting: Meeting) -> Meeting:
    """Those who were met are out of it."""
    if fight := named_by(scene, PreparedFight, meeting.fight):
        scene.remove(fight)
    return scene.change(meeting, fight="", stance=None, surprised="nobody")


def leave_meeting(scene: Scene) -> None:
    """End the one that is going on, if any."""
    for meeting in scene.all(Meeting):
        if (trader := named_by(scene, Trader, meeting.trader)) and not trader.hidden:
            PartWays(trader=trader.id).apply(scene)
        scene.remove(meeting)
    for fight in scene.all(PreparedFight):
        if fight.wandering:
            scene.remove(fight)


def how_far(world: World, meeting: Meeting) -> str:
    return map_rules(world).distance(meeting_rules(world).metres(meeting.feet))


def of_them(world: World, meeting: Meeting, text: str) -> str:
    fight, foe = those_met(world, meeting), foremost(world, meeting)
    count = sum(group.count for group in fight.groups) if fight else 0
    return said_of(meeting_rules(world).nature(foe) if foe else "people", count, text)


def foremost(world: World, meeting: Meeting) -> Creature | None:
    """The kind that speaks for those who are met."""
    fight = those_met(world, meeting)
    return _foremost(world, fight.groups) if fight else None


def _foremost(world: World, groups: tuple[Group, ...]) -> Creature | None:
    shelf = world.content(arena(world).foe)
    return next((shelf[group.foe] for group in groups if group.foe in shelf), None)
